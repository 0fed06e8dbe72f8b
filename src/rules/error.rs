//! Why a move or a set-up is not accepted.

use thiserror::Error;

use super::GameKind;
use crate::excerpt::quote;

/// Why a move that could be read cannot be played. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Refusal {
    #[error("The game has ended.")]
    GameOver,
    #[error("That is not on the board.")]
    OffBoard,
    #[error("A line joins two neighbouring dots, across or down.")]
    NotAdjacent,
    #[error("Start from one of your own pieces.")]
    NotYourPiece,
    #[error("That line is already drawn.")]
    LineTaken,
    #[error("A piece already stands there.")]
    Occupied,
    #[error("Pieces move diagonally, on the dark squares.")]
    NotDiagonal,
    #[error("Only a king may move backward.")]
    Backward,
    #[error("A piece steps one square, or jumps an enemy piece next to it.")]
    CannotReach,
    #[error("You can capture, so you must.")]
    MustCapture,
    #[error("That piece can jump again, so it must.")]
    MustContinue,
    #[error("Several routes lead there. Give every landing square.")]
    Ambiguous,
    #[error("That move belongs to another position.")]
    OtherPosition,
}

impl Refusal {
    /// The cause, for someone who reads a recorded move and is not making one.
    pub fn in_a_file(self) -> &'static str {
        match self {
            Self::GameOver => "the game has already ended",
            Self::OffBoard => "it is off the board",
            Self::NotAdjacent => "its dots are not neighbours",
            Self::NotYourPiece => "the side to move has no piece on its first square",
            Self::LineTaken => "that line is already drawn",
            Self::Occupied => "it lands where a piece stands",
            Self::NotDiagonal => "it is not along a diagonal",
            Self::Backward => "it takes a man backward",
            Self::CannotReach | Self::OtherPosition => {
                "it is neither a step nor a jump over an enemy"
            }
            Self::MustCapture => "a capture is open, and must be made",
            Self::MustContinue => "the piece can jump again, and must",
            Self::Ambiguous => "several routes fit, and the later moves do not tell which",
        }
    }

    /// The engine protocol's name for it.
    pub fn code(self) -> &'static str {
        match self {
            Self::GameOver => "game-over",
            Self::OffBoard => "off-board",
            Self::NotAdjacent => "not-adjacent",
            Self::NotYourPiece => "not-your-piece",
            Self::LineTaken | Self::Occupied => "taken",
            Self::NotDiagonal => "not-diagonal",
            Self::Backward => "backward",
            Self::CannotReach | Self::OtherPosition => "cannot-reach",
            Self::MustCapture => "must-capture",
            Self::MustContinue => "must-continue",
            Self::Ambiguous => "ambiguous",
        }
    }
}

/// Text that is not a move in the game's notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("That is not a move. Write it like {example}.")]
pub struct NotationError {
    pub example: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum MoveError {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Refused(#[from] Refusal),
}

impl MoveError {
    /// The engine protocol's name for it.
    pub fn code(self) -> &'static str {
        match self {
            Self::Notation(_) => "syntax",
            Self::Refused(refusal) => refusal.code(),
        }
    }
}

/// A set-up that describes no game.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum SetupError {
    #[error("There is no game called {}. Choose {}.", quote(.0), game_words())]
    UnknownGame(String),
    #[error("This game has no option {}.", quote(.0))]
    UnknownOption(String),
    #[error("The option {option} must be {expected}.")]
    BadValue { option: &'static str, expected: &'static str },
    #[error("The FEN cannot be read: {0}.")]
    BadFen(String),
    #[error("The position cannot be read: {0}.")]
    BadDiagram(String),
}

/// "dots, tribe or checkers".
fn game_words() -> String {
    let mut words = Vec::from_iter(GameKind::ALL.iter().map(|kind| kind.word()));
    let last = words.pop().unwrap_or_default();
    format!("{} or {last}", words.join(", "))
}
