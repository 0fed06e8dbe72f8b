//! `quadrille serve`, as hosts, phones and browsers meet it on loopback.

mod clients;
mod games;
mod rooms;
#[cfg(all(feature = "app", target_os = "linux"))]
mod tls;
mod web;

use std::io::{BufRead, BufReader};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

/// Only a test that would otherwise hang waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Server {
    process: Child,
    address: SocketAddr,
    /// A data folder that is deleted with the server, unless the test has named one of its own.
    home: Option<tempfile::TempDir>,
}

impl Server {
    fn start(arguments: &[&str]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut command = crate::quadrille();
        command.env("QUADRILLE_HOME", home.path());
        let mut server = Self::run(command, arguments);
        server.home = Some(home);
        server
    }

    fn run(mut command: Command, arguments: &[&str]) -> Self {
        command.args(["serve", "--bind", "127.0.0.1:0"]).args(arguments).stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let address = line.strip_prefix("Listening on http://").unwrap().parse().unwrap();
        Self { process, address, home: None }
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

#[test]
fn a_server_that_cannot_start_says_why() {
    let running = Server::start(&[]);
    let busy = running.address.to_string();
    for (arguments, complaint) in [
        (&["--bind", &busy][..], "is busy"),
        (&["--bind", "nowhere"], "write it like"),
        (&["--bind", "127.0.0.1:0", "--web", "Cargo.toml"], "cannot be served"),
        (&["--bind", "127.0.0.1:0", "--initials", "A"], "choose from"),
        (&["--bind", "127.0.0.1:0", "--data", "Cargo.toml"], "is not a database"),
        (&["--bind", "127.0.0.1:0", "--data", "src"], "cannot be opened"),
    ] {
        let output = crate::quadrille().arg("serve").args(arguments).output().unwrap();
        assert!(!output.status.success());
        assert!(String::from_utf8_lossy(&output.stderr).contains(complaint), "{output:?}");
    }
}
