//! What clap has to say: help, the version, or why the arguments are refused.

use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};

use super::Exit;
use crate::console::OutputError;
use crate::excerpt;

/// clap's own status for arguments that it refuses.
const REFUSED: u8 = 2;

pub fn explain(mut error: clap::Error) -> Exit {
    shorten(&mut error);
    let printed = error.print();
    if error.use_stderr() {
        return Ok(ExitCode::from(REFUSED));
    }
    printed.map_err(OutputError::from)?;
    Ok(ExitCode::SUCCESS)
}

/// Shortens the argument that clap refuses, since clap repeats it however long it is.
fn shorten(error: &mut clap::Error) {
    let shortened = Vec::from_iter(error.context().filter_map(|(kind, value)| match value {
        ContextValue::String(text) => {
            Some((kind, excerpt::line(text))).filter(|(_, short)| short != text)
        }
        _ => None,
    }));
    for (kind, short) in shortened {
        error.insert(kind, ContextValue::String(short));
        // A tip would repeat it again.
        error.remove(ContextKind::Suggested);
    }
}
