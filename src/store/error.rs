//! Puts the failures of a disk or a browser's storage into words for the player.

use std::io;
use std::path::PathBuf;

use thiserror::Error;

use crate::excerpt;
use crate::i18n::{Phrase, tr};

/// Why a file that the player named, or the folder of saved games, cannot be used.
#[derive(Debug, Error)]
#[error("{}", self.phrase())]
pub enum FileError {
    NoHomeFolder,
    Unreadable(PathBuf, io::Error),
    Unwritable(PathBuf, io::Error),
}

impl FileError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::NoHomeFolder => tr!("files-no-home"),
            Self::Unreadable(path, error) => {
                tr!(
                    "files-unreadable",
                    path = path.display().to_string(),
                    message = error.to_string()
                )
            }
            Self::Unwritable(path, error) => {
                tr!("files-unwritable", path = excerpt::path(path), cause = explain(error))
            }
        }
    }
}

impl From<FileError> for Phrase {
    fn from(error: FileError) -> Self {
        error.phrase()
    }
}

/// The payload of an [`io::Error`] that the store makes itself, and so has its own words for.
#[derive(Debug, Error)]
#[error("{0}")]
struct ExplainedFailure(Phrase);

/// An error that [`explain`] turns back into this phrase.
pub(super) fn io_error(cause: Phrase) -> io::Error {
    io::Error::other(ExplainedFailure(cause))
}

/// The cause of a failure, as a sentence.
pub(super) fn explain(error: &io::Error) -> Phrase {
    use io::ErrorKind::{PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull};
    if let Some(ExplainedFailure(cause)) = error.get_ref().and_then(|inner| inner.downcast_ref()) {
        return cause.clone();
    }
    match error.kind() {
        StorageFull | QuotaExceeded => tr!("files-disk-full"),
        PermissionDenied | ReadOnlyFilesystem => tr!("files-folder-protected"),
        _ => tr!("files-foreign-message", message = error.to_string().trim_end_matches('.')),
    }
}
