//! Files that come from outside, and go outside.

use std::sync::{Mutex, PoisonError, mpsc};

use bevy::prelude::*;

use super::{Waker, current};
use crate::i18n::{Phrase, tr};
use crate::record::{self, Backup, Import};

/// What a file dialog, a drop or the command line came to.
pub enum Arrival {
    Games {
        name: String,
        import: Import,
    },
    /// Text or a link, from the clipboard or the page's address.
    Pasted(Import),
    Backup {
        name: String,
        backup: Backup,
    },
    News(Phrase),
    Problem(Phrase),
}

impl Arrival {
    pub fn file(name: String, bytes: &[u8]) -> Self {
        if !Backup::is_in(bytes) {
            return Self::Games { import: Import::new(&name, bytes), name };
        }
        match Backup::read(bytes) {
            Ok(backup) => Self::Backup { name, backup },
            Err(error) => {
                Self::Problem(tr!("platform-unreadable-backup", name = name, why = error.phrase()))
            }
        }
    }

    /// The games that have arrived, if any, and the name of their file unless they were pasted.
    pub fn games(&mut self) -> Option<(&mut Import, Option<&str>)> {
        match self {
            Self::Games { name, import } => Some((import, Some(name))),
            Self::Pasted(import) => Some((import, None)),
            Self::Backup { .. } | Self::News(_) | Self::Problem(_) => None,
        }
    }
}

/// Brings an [`Arrival`] to the app from any thread.
#[derive(Clone)]
pub struct FileSender {
    sender: mpsc::Sender<Arrival>,
    waker: Waker,
}

impl FileSender {
    pub fn send(&self, arrival: Arrival) {
        if self.sender.send(arrival).is_ok() {
            self.waker.wake();
        }
    }
}

#[derive(Resource)]
pub struct FileDialogs {
    pub sender: FileSender,
    /// These two functions are the platform's own, unless a test has replaced them.
    pub pick_files: fn(FileSender),
    pub offer_file: Box<dyn Fn(String, Vec<u8>, FileSender) + Send + Sync>,
    arrivals: Mutex<mpsc::Receiver<Arrival>>,
}

impl FromWorld for FileDialogs {
    fn from_world(world: &mut World) -> Self {
        let (sender, arrivals) = mpsc::channel();
        Self {
            sender: FileSender { sender, waker: world.resource::<Waker>().clone() },
            pick_files: current::pick_files,
            offer_file: Box::new(current::offer_file),
            arrivals: Mutex::new(arrivals),
        }
    }
}

impl FileDialogs {
    pub fn import(&self) {
        (self.pick_files)(self.sender.clone());
    }

    pub fn paste(&self, import: Import) {
        self.sender.send(Arrival::Pasted(import));
    }

    /// Offers a file to save. The name that is suggested for it holds nothing that a player typed.
    pub fn export(&self, subject: &'static str, extension: &str, bytes: impl Into<Vec<u8>>) {
        let name = format!("{subject}-{}.{extension}", record::now().format("%Y-%m-%d-%H%M"));
        (self.offer_file)(name, bytes.into(), self.sender.clone());
    }

    pub fn next_arrival(&self) -> Option<Arrival> {
        self.arrivals.lock().unwrap_or_else(PoisonError::into_inner).try_recv().ok()
    }
}
