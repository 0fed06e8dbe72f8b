//! What the coach says of a move, and shows on the board.

use serde::{Deserialize, Serialize};

use super::Idea;
use crate::rules::Point;

/// How a reason names the mover's opponent. The window puts a name in its place.
pub const OPPONENT: &str = "the opponent";

/// Its points are boxes, cells or squares.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Figure {
    Area(Vec<Point>),
    Path(Vec<Point>),
    /// An area that means something only once the reason's line has been played.
    Later(Vec<Point>),
}

/// Why a move is good or bad.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    pub idea: Option<Idea>,
    /// It goes on from the move, as in "blocks a 25-point square". That of a bad move does not give
    /// the better one away.
    pub phrase: String,
    /// The move, and as much of the play after it as makes the point.
    pub line: Vec<String>,
    pub figures: Vec<Figure>,
}

impl Reason {
    pub fn new(
        idea: impl Into<Option<Idea>>,
        phrase: impl Into<String>,
        line: &[impl ToString],
    ) -> Self {
        let line = line.iter().map(ToString::to_string).collect();
        Self { idea: idea.into(), phrase: phrase.into(), line, figures: Vec::new() }
    }

    pub fn showing(self, figures: impl IntoIterator<Item = Figure>) -> Self {
        Self { figures: figures.into_iter().collect(), ..self }
    }

    /// For a good move: what to say first, and where to look.
    pub fn nudging(self, nudge: &str, focus: Vec<Point>) -> Advice {
        Advice { reason: self, nudge: nudge.into(), focus: Figure::Area(focus) }
    }

    pub fn subject(&self) -> &str {
        self.line.first().map_or("", String::as_str)
    }

    pub fn sentence(&self) -> String {
        format!("{} {}.", self.subject(), self.phrase)
    }
}

/// A good move, with a nudge towards it that does not name it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub reason: Reason,
    pub nudge: String,
    pub focus: Figure,
}

/// "two", "12".
pub fn number(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.into())
}

/// "one box", "two boxes".
pub fn so_many(count: usize, one: &str, many: &str) -> String {
    format!("{} {}", number(count), if count == 1 { one } else { many })
}
