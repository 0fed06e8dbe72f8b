//! Writing to a path that the player named, whatever is there already.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::iter::successors;
use std::path::{Path, PathBuf, is_separator};

use super::error::{FileError, io_error};
use super::files::write;
use super::retry::retry_while_held;
use crate::i18n::tr;

/// More links in a row than any system follows.
const MAX_LINKS: usize = 64;

/// Writes a file whole or not at all, through any symbolic links, and keeps its mode. A device or
/// a pipe is written to as it is.
pub fn write_named_file(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    export(path, bytes).map_err(|error| FileError::Unwritable(path.into(), error))
}

fn export(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => write(&link_end(path)?, bytes),
        Err(error) => Err(error),
        Ok(found) if found.is_dir() => Err(folder()),
        // The mode is checked here, because the system would let root write the file.
        Ok(found) if found.permissions().readonly() => Err(read_only()),
        Ok(found) if found.is_file() => {
            // A rename asks only the folder's permission, so the file's is asked first.
            drop(open(path)?);
            write(&path.canonicalize()?, bytes)
        }
        Ok(_) => open(path)?.write_all(bytes),
    }
}

/// Where a new file belongs: at `path`, or at the end of the dangling links that start there.
fn link_end(path: &Path) -> io::Result<PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let end = successors(Some(path.into()), follow).take(MAX_LINKS).last();
    end.filter(|end| !end.to_string_lossy().ends_with(is_separator)).ok_or_else(folder)
}

fn open(path: &Path) -> io::Result<File> {
    let name_the_file = |error: io::Error| {
        if error.kind() == ErrorKind::PermissionDenied { read_only() } else { error }
    };
    retry_while_held(|| File::options().write(true).open(path)).map_err(name_the_file)
}

fn read_only() -> io::Error {
    io_error(tr!("files-file-read-only"))
}

fn folder() -> io::Error {
    io_error(tr!("files-is-folder"))
}
