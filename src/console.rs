//! Standard output and standard error, either of which may be full or closed.

use std::fmt::Display;
use std::io::{self, Write};

use thiserror::Error;

use crate::excerpt;

/// This is more than any message needs, unless it repeats an input whole.
const LONGEST_COMPLAINT: usize = 1000;

#[derive(Debug, Error)]
#[error("The output cannot be written: {0}.")]
pub struct OutputError(#[from] io::Error);

impl OutputError {
    /// Whether a reader such as `head` has seen enough, which is no fault.
    pub fn is_closed_pipe(&self) -> bool {
        self.0.kind() == io::ErrorKind::BrokenPipe
    }
}

/// Writes a line to standard output at once.
pub fn print(line: impl Display) -> Result<(), OutputError> {
    let mut output = io::stdout().lock();
    output.write_all(format!("{line}\n").as_bytes())?;
    Ok(output.flush()?)
}

/// Writes a line to standard error, after the program's name.
pub fn complain(message: impl Display) {
    let message = excerpt::abridge(&message.to_string(), LONGEST_COMPLAINT);
    // There is nowhere left to report a failure, and the exit status still tells.
    let _ = io::stderr().write_all(format!("quadrille: {message}\n").as_bytes());
}

/// Closes the console that Windows has opened for this program alone, as it does on a double click.
///
/// The program is a console program, so that a shell waits for a command and passes it input. Its
/// manifest spares it a console of its own from Windows 11 24H2 on, and this is for those before.
#[cfg(all(windows, feature = "app"))]
#[expect(unsafe_code)]
pub fn close_if_unshared() {
    use std::io::IsTerminal;

    use windows_sys::Win32::System::Console::{
        FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
        SetStdHandle,
    };

    let mut processes = [0; 2];
    // SAFETY: the list has the length that is given.
    if unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) } != 1 {
        return;
    }
    // Windows would keep the closed handles' numbers, and a later file might be given one of them.
    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    for (stream, _) in streams.into_iter().filter(|&(_, is_console)| is_console) {
        // SAFETY: the standard library takes a null handle for a closed stream.
        unsafe { SetStdHandle(stream, std::ptr::null_mut()) };
    }
    // SAFETY: nothing refers to the console any more.
    unsafe { FreeConsole() };
}
