//! Why a move or a set-up is not accepted.

use thiserror::Error;

use super::GameKind;
use crate::excerpt::quote;
use crate::i18n::{Phrase, tr};

/// Why a move that could be read cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{}", self.phrase())]
pub enum Refusal {
    GameOver,
    OffBoard,
    NotAdjacent,
    NotYourPiece,
    LineTaken,
    Occupied,
    NotDiagonal,
    Backward,
    /// A man steps backward, under rules that let him only capture that way.
    StepsBackward,
    CannotReach,
    /// A man goes too far, under rules that let a king go further.
    ManCannotReach,
    /// Something is in a flying king's way, or it goes on after its move has ended.
    CannotFly,
    ManTakesKing,
    MustCapture,
    MustContinue,
    /// Another capture takes this many pieces, which is more.
    MustTakeMost(u32),
    MustTakeWithKing,
    /// Another capture takes this many kings, which is more.
    MustTakeMostKings(u32),
    MustTakeKingSooner,
    Ambiguous,
    OtherPosition,
}

impl Refusal {
    /// The reason, for the player who tried the move.
    pub fn phrase(self) -> Phrase {
        match self {
            Self::GameOver => tr!("rules-refusal-game-over"),
            Self::OffBoard => tr!("rules-refusal-off-board"),
            Self::NotAdjacent => tr!("rules-refusal-not-adjacent"),
            Self::NotYourPiece => tr!("rules-refusal-not-your-piece"),
            Self::LineTaken => tr!("rules-refusal-line-taken"),
            Self::Occupied => tr!("rules-refusal-occupied"),
            Self::NotDiagonal => tr!("rules-refusal-not-diagonal"),
            Self::Backward => tr!("rules-refusal-backward"),
            Self::CannotReach => tr!("rules-refusal-cannot-reach"),
            Self::StepsBackward => tr!("rules-refusal-steps-backward"),
            Self::ManCannotReach => tr!("rules-refusal-man-cannot-reach"),
            Self::CannotFly => tr!("rules-refusal-cannot-fly"),
            Self::ManTakesKing => tr!("rules-refusal-man-takes-king"),
            Self::MustTakeMost(count) => tr!("rules-refusal-must-take-most", count = count),
            Self::MustTakeWithKing => tr!("rules-refusal-must-take-with-king"),
            Self::MustTakeMostKings(count) => tr!("rules-refusal-must-take-kings", count = count),
            Self::MustTakeKingSooner => tr!("rules-refusal-must-take-king-sooner"),
            Self::MustCapture => tr!("rules-refusal-must-capture"),
            Self::MustContinue => tr!("rules-refusal-must-continue"),
            Self::Ambiguous => tr!("rules-refusal-ambiguous"),
            Self::OtherPosition => tr!("rules-refusal-other-position"),
        }
    }

    /// The engine protocol's name for the refusal.
    pub fn code(self) -> &'static str {
        match self {
            Self::GameOver => "game-over",
            Self::OffBoard => "off-board",
            Self::NotAdjacent => "not-adjacent",
            Self::NotYourPiece => "not-your-piece",
            Self::LineTaken | Self::Occupied => "taken",
            Self::NotDiagonal => "not-diagonal",
            Self::Backward | Self::StepsBackward => "backward",
            Self::CannotReach
            | Self::ManCannotReach
            | Self::CannotFly
            | Self::ManTakesKing
            | Self::OtherPosition => "cannot-reach",
            Self::MustCapture => "must-capture",
            Self::MustContinue => "must-continue",
            Self::MustTakeMost(_)
            | Self::MustTakeWithKing
            | Self::MustTakeMostKings(_)
            | Self::MustTakeKingSooner => "must-capture-more",
            Self::Ambiguous => "ambiguous",
        }
    }
}

/// Text that is not a move in the game's notation. The error holds examples of moves that are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{}", self.phrase())]
pub enum NotationError {
    Unlike(&'static str),
    UnlikeEither(&'static str, &'static str),
}

impl NotationError {
    pub fn phrase(self) -> Phrase {
        match self {
            Self::Unlike(example) => tr!("rules-notation", example = example),
            Self::UnlikeEither(example, other) => {
                tr!("rules-notation-either", example = example, other = other)
            }
        }
    }
}

/// Why a move that was given as text cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum MoveError {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Refused(#[from] Refusal),
}

impl MoveError {
    pub fn phrase(self) -> Phrase {
        match self {
            Self::Notation(error) => error.phrase(),
            Self::Refused(refusal) => refusal.phrase(),
        }
    }

    /// The engine protocol's name for the error.
    pub fn code(self) -> &'static str {
        match self {
            Self::Notation(_) => "syntax",
            Self::Refused(refusal) => refusal.code(),
        }
    }
}

/// A set-up that describes no game.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", self.phrase())]
pub enum SetupError {
    UnknownGame(String),
    UnknownOption(String),
    /// An option has a value that it cannot take. The game's own phrase says which values it can.
    BadValue(Phrase),
    /// A FEN or a diagram cannot be read, or does not fit the board. The phrase says why.
    BadPosition(Phrase),
}

impl SetupError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::UnknownGame(name) => {
                let mut games = Vec::from_iter(GameKind::ALL.iter().map(|kind| kind.word()));
                let last = games.pop().unwrap_or_default();
                tr!("rules-unknown-game", name = quote(name), games = games.join(", "), last = last)
            }
            Self::UnknownOption(name) => tr!("rules-unknown-option", name = quote(name)),
            Self::BadValue(why) | Self::BadPosition(why) => why.clone(),
        }
    }
}

impl From<Refusal> for Phrase {
    fn from(error: Refusal) -> Self {
        error.phrase()
    }
}

impl From<NotationError> for Phrase {
    fn from(error: NotationError) -> Self {
        error.phrase()
    }
}

impl From<MoveError> for Phrase {
    fn from(error: MoveError) -> Self {
        error.phrase()
    }
}

impl From<SetupError> for Phrase {
    fn from(error: SetupError) -> Self {
        error.phrase()
    }
}
