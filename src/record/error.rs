//! Why a game cannot be read or written.

use std::fmt::Display;

use thiserror::Error;

use super::{MAX_FILE_BYTES, MAX_MOVES};
pub(super) use crate::excerpt::{clip, quote};
use crate::rules::{MoveError, Position};

/// Why a file, or one game in it, cannot be read. It displays as sentences for the player.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{message}")]
pub struct ReadError {
    /// A refused move's code, or `syntax`, `unsupported`, `newer-version` or `too-large`.
    pub code: &'static str,
    message: String,
}

impl ReadError {
    pub(super) fn new(code: &'static str, message: impl Display) -> Self {
        Self { code, message: message.to_string() }
    }

    pub(super) fn syntax(message: impl Display) -> Self {
        Self::new("syntax", message)
    }

    pub(super) fn too_large(message: impl Display) -> Self {
        Self::new("too-large", message)
    }

    pub(super) fn file_too_large() -> Self {
        Self::too_large(format_args!("The file is over the limit of {} MB.", MAX_FILE_BYTES >> 20))
    }

    pub(super) fn too_many_moves() -> Self {
        Self::too_large(format_args!("The game is over the limit of {MAX_MOVES} moves."))
    }

    /// `mover` names whoever is to move in the position.
    pub(super) fn bad_move(text: &str, error: MoveError, position: &Position, mover: &str) -> Self {
        let cause = match error {
            MoveError::Notation(_) => "it is not in the game's notation",
            MoveError::Refused(refusal) => refusal.in_a_file(),
        };
        let legal = Vec::from_iter(position.legal_moves().iter().take(4).map(ToString::to_string));
        let expected = match &legal[..] {
            [] => "no more moves".into(),
            [one, other, _, _] => format!("a move by {mover}, such as {one} or {other}"),
            all => format!("{} by {mover}", all.join(" or ")),
        };
        Self::new(
            error.code(),
            format_args!(
                "The move {} cannot be played: {cause}. Expected {expected}.",
                quote(text)
            ),
        )
    }

    /// Puts the place of the fault, such as `Game 3, line 40`, before the message.
    pub(super) fn at(self, place: impl Display) -> Self {
        Self::new(self.code, format_args!("{place}: {}", self.message))
    }
}

#[derive(Debug, Error)]
pub enum ExportError {
    #[error("PDN holds only English draughts, and this is {0}. Save it as RON (.ron) instead.")]
    NotPdn(&'static str),
    /// The readers would refuse the file.
    #[error("It was not written, since it could not be read back. {0}")]
    OverLimit(ReadError),
    #[error("It cannot be written as RON: {0}.")]
    Ron(#[from] ron::Error),
}
