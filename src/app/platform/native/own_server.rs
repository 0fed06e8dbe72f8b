//! The server inside the desktop game, which holds its rooms and its games. It starts when it is
//! first needed, and stays until the window closes.

use std::fs::{self, File, TryLockError};
use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::app::settings::Voting;
use crate::i18n::{Phrase, tr};
use crate::net::ServerAddress;
use crate::server::{Server, ServerOptions, StartError, packaged_site};
use crate::whole_file::is_unsupported;

#[derive(Resource, Default)]
pub struct OwnServer {
    /// The database's file. Without one, no game outlasts the window.
    data: Option<PathBuf>,
    running: Option<Server>,
    /// Of several windows, the one that holds this lock runs the server. It is declared after the
    /// server, so that it is released only once the port and the database are free.
    lock: Option<File>,
}

impl OwnServer {
    pub fn keeping(data: PathBuf) -> Self {
        Self { data: Some(data), ..default() }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Gives the address at which this computer reaches the server.
    pub fn address(&mut self, voting: &Voting) -> Result<ServerAddress, Phrase> {
        self.listening_at(voting).map(ServerAddress::from)
    }

    /// Starts the server, unless this window or another one runs it already.
    pub(super) fn listening_at(&mut self, voting: &Voting) -> Result<SocketAddr, Phrase> {
        if let Some(server) = &self.running {
            return Ok(server.address());
        }
        let system_error = |error| StartError::System(error).phrase();
        let address_file = self.data.as_ref().map(|data| data.with_extension("address"));
        let mut lock = None;
        if let Some(file) = &address_file {
            lock = try_lock(&file.with_extension("lock")).map_err(system_error)?;
            if lock.is_none() {
                let address = fs::read_to_string(file).ok().and_then(|text| text.parse().ok());
                return address.ok_or(tr!("own-server-starting"));
            }
        }
        let options = ServerOptions { data: self.data.clone(), web: packaged_site(), ..default() };
        let server = Server::start(voting.listen, options).map_err(|error| error.phrase())?;
        let address = server.address();
        if let Some(file) = address_file {
            fs::write(file, address.to_string()).map_err(system_error)?;
        }
        self.running = Some(server);
        self.lock = lock;
        Ok(address)
    }
}

/// Gives `None` if another window has the lock. The system releases that of a process that dies.
fn try_lock(path: &Path) -> io::Result<Option<File>> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let file = File::options().create(true).write(true).truncate(false).open(path)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) if !is_unsupported(&error) => Err(error),
        Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(file)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_window_uses_the_first_ones_server_and_takes_over_when_that_closes() {
        let folder = tempfile::tempdir().unwrap();
        let voting = Voting { listen: ([127, 0, 0, 1], 0).into(), ..default() };
        let [mut first, mut second] =
            [(); 2].map(|()| OwnServer::keeping(folder.path().join("data/desktop-server.sqlite")));
        let address = first.address(&voting).unwrap();
        assert_eq!(second.address(&voting).unwrap(), address);
        assert!(first.is_running() && !second.is_running());

        drop(first);
        second.address(&voting).unwrap();
        assert!(second.is_running());
    }
}
