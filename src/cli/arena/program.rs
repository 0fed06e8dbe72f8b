//! Another program, spoken to line by line.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::excerpt;

/// A program has this long to obey `quit`.
const FAREWELL: Duration = Duration::from_millis(500);

pub struct Program {
    child: Child,
    input: ChildStdin,
    /// A thread reads the output, so that a silent program can be given up on.
    lines: Receiver<String>,
}

impl Program {
    pub fn start(program: &str, arguments: &[String]) -> Result<Self, String> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command
            .spawn()
            .map_err(|error| format!("{} cannot be started: {error}", excerpt::line(program)))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (sender, lines) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let lines = BufReader::new(output).lines().map_while(Result::ok);
            lines.filter(|line| !line.trim().is_empty()).try_for_each(|line| sender.send(line))
        });
        Ok(Self { child, input, lines })
    }

    /// Sends a command, and returns the reply, or else what the program did instead.
    pub fn ask(&mut self, command: &str, timeout: Duration) -> Result<String, &'static str> {
        self.input.write_all(format!("{command}\n").as_bytes()).or(Err("had ended"))?;
        self.lines.recv_timeout(timeout).map_err(|error| match error {
            RecvTimeoutError::Timeout => "did not reply in time",
            RecvTimeoutError::Disconnected => "had ended",
        })
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // Each of these fails if the program has already gone, which is all that is wanted.
        let _ = self.ask("quit", FAREWELL);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
