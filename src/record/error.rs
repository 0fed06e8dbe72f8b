//! Why a game cannot be read or written.

use thiserror::Error;

use super::{MAX_FILE_BYTES, MAX_MOVES};
pub(super) use crate::excerpt::{clip, quote};
use crate::i18n::{Phrase, tr};
use crate::rules::{GameKind, MoveError, Position, Refusal};

/// Why a file, or one game in it, cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{message}")]
pub struct ReadError {
    /// The name that the commands print for this kind of error. It is a refused move's code, or
    /// `syntax`, `ambiguous`, `unsupported`, `newer-version` or `too-large`.
    pub code: &'static str,
    message: Phrase,
}

impl ReadError {
    pub fn phrase(&self) -> Phrase {
        self.message.clone()
    }

    pub(super) fn syntax(message: impl Into<Phrase>) -> Self {
        Self { code: "syntax", message: message.into() }
    }

    pub(super) fn ambiguous(message: Phrase) -> Self {
        Self { code: "ambiguous", message }
    }

    pub(super) fn is_ambiguous(&self) -> bool {
        self.code == "ambiguous"
    }

    pub(super) fn unsupported(message: Phrase) -> Self {
        Self { code: "unsupported", message }
    }

    pub(super) fn too_large(message: Phrase) -> Self {
        Self { code: "too-large", message }
    }

    pub(super) fn newer_version(version: u64, newest: u32) -> Self {
        // The version is text, since a file may name one that is too large for a Fluent number.
        let message = tr!("files-newer-version", version = version.to_string(), newest = newest);
        Self { code: "newer-version", message }
    }

    pub(super) fn file_too_large() -> Self {
        Self::too_large(tr!("files-file-too-large", limit = MAX_FILE_BYTES >> 20))
    }

    pub(super) fn too_many_moves() -> Self {
        Self::too_large(tr!("files-too-many-moves", limit = MAX_MOVES))
    }

    /// `mover` names whoever is to move in the position.
    pub(super) fn bad_move(
        text: &str,
        error: MoveError,
        position: &Position,
        mover: Phrase,
    ) -> Self {
        let problem = why_not_played(quote(text), error);
        let expectation = expected_moves(position, mover);
        let message = tr!("files-bad-move", problem = problem, expectation = expectation);
        Self { code: error.code(), message }
    }

    /// Says where in the file the problem is. `locate` puts the problem in a phrase that names the
    /// place.
    pub(super) fn at(self, locate: impl FnOnce(Phrase) -> Phrase) -> Self {
        Self { code: self.code, message: locate(self.message) }
    }
}

impl From<ReadError> for Phrase {
    fn from(error: ReadError) -> Self {
        error.message
    }
}

/// Words a refusal for someone who reads a recorded move, and is not making one.
fn why_not_played(text: String, error: MoveError) -> Phrase {
    let MoveError::Refused(refusal) = error else { return tr!("files-move-notation", text = text) };
    match refusal {
        Refusal::GameOver => tr!("files-move-game-over", text = text),
        Refusal::OffBoard => tr!("files-move-off-board", text = text),
        Refusal::NotAdjacent => tr!("files-move-not-adjacent", text = text),
        Refusal::NotYourPiece => tr!("files-move-no-piece", text = text),
        Refusal::LineTaken => tr!("files-move-line-taken", text = text),
        Refusal::Occupied => tr!("files-move-occupied", text = text),
        Refusal::NotDiagonal => tr!("files-move-not-diagonal", text = text),
        Refusal::Backward | Refusal::StepsBackward => tr!("files-move-backward", text = text),
        Refusal::CannotReach
        | Refusal::ManCannotReach
        | Refusal::CannotFly
        | Refusal::ManTakesKing
        | Refusal::OtherPosition => {
            tr!("files-move-cannot-reach", text = text)
        }
        Refusal::MustCapture => tr!("files-move-must-capture", text = text),
        Refusal::MustContinue => tr!("files-move-must-continue", text = text),
        Refusal::MustTakeMost(_)
        | Refusal::MustTakeWithKing
        | Refusal::MustTakeMostKings(_)
        | Refusal::MustTakeKingSooner => {
            tr!("files-move-must-capture-more", text = text)
        }
        Refusal::Ambiguous => tr!("files-move-ambiguous", text = text),
    }
}

/// Lists the legal moves if there are few, and else gives two as examples.
fn expected_moves(position: &Position, mover: Phrase) -> Phrase {
    let legal = Vec::from_iter(position.legal_moves().iter().take(4).map(ToString::to_string));
    match &legal[..] {
        [] => tr!("files-expected-nothing"),
        [first] => tr!("files-expected-one", first = first, mover = mover),
        [first, second] => tr!("files-expected-two", first = first, second = second, mover = mover),
        [first, second, third] => {
            tr!(
                "files-expected-three",
                first = first,
                second = second,
                third = third,
                mover = mover
            )
        }
        [first, second, ..] => {
            tr!("files-expected-many", first = first, second = second, mover = mover)
        }
    }
}

/// Why a game, a backup or the settings cannot be written as text.
#[derive(Debug, Error)]
#[error("{}", self.phrase())]
pub enum ExportError {
    /// PDN cannot hold this kind of game.
    NotPdnGame(GameKind),
    /// PDN cannot hold a game under house rules.
    NotPdnRules,
    /// The readers would refuse the file.
    OverLimit(ReadError),
    Ron(#[from] ron::Error),
}

impl ExportError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::NotPdnGame(kind) => tr!("files-not-pdn-game", game = kind.phrase()),
            Self::NotPdnRules => tr!("files-not-pdn-house-rules"),
            Self::OverLimit(error) => tr!("files-not-written", problem = error.phrase()),
            Self::Ron(error) => tr!("files-not-ron", message = error.to_string()),
        }
    }
}

impl From<ExportError> for Phrase {
    fn from(error: ExportError) -> Self {
        error.phrase()
    }
}
