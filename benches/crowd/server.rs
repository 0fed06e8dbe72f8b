//! The server under test, and what it has cost. The figures come from Linux's `/proc`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use crate::Result;

/// Makes a folder for a database. The system's temporary folder may be in memory, so it is not used.
pub fn data_folder() -> Result<TempDir> {
    Ok(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?)
}

pub struct Server(Child);

impl Server {
    pub fn start_in(folder: &Path) -> Result<(Self, SocketAddr)> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_quadrille"));
        command.args(["serve", "--bind", "127.0.0.1:0", "--proxy", "127.0.0.1"]);
        command.arg("--data").arg(folder.join("server.sqlite"));
        let mut server = Self(command.stdout(Stdio::piped()).spawn()?);
        let mut line = String::new();
        BufReader::new(server.0.stdout.take().ok_or("no output")?).read_line(&mut line)?;
        Ok((server, line.trim().trim_start_matches("Listening on http://").parse()?))
    }

    /// The last columns of a table's row: median, 99%, slowest, peak memory, CPU time and load.
    pub fn figures(&self, mut delays: Vec<Duration>) -> String {
        delays.sort();
        let [median, most, slowest] =
            [50, 99, 100].map(|percent| delays[(delays.len() * percent).div_ceil(100) - 1]);
        let [memory, cpu, load] =
            [self.peak_memory(), self.cpu_time(), load()].map(|it| it.unwrap_or("?".into()));
        format!("{median:.1?} | {most:.1?} | {slowest:.1?} | {memory} | {cpu} | {load}")
    }

    pub fn peak_memory(&self) -> Option<String> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).ok()?;
        let kibibytes: f64 =
            status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
        Some(format!("{:.0} MB", kibibytes * 1024.0 / 1e6))
    }

    fn cpu_time(&self) -> Option<String> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.0.id())).ok()?;
        // After the name come eleven fields, then user and system time in hundredths of a second.
        let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
        let ticks: f64 = times.map(|ticks| ticks.parse::<f64>().ok()).sum::<Option<_>>()?;
        Some(format!("{:.2} s", ticks / 100.0))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn load() -> Option<String> {
    Some(fs::read_to_string("/proc/loadavg").ok()?.split_whitespace().next()?.to_owned())
}
