//! What the coach says of a bad move and of a better one, as two sides of one idea.

use super::{Fault, Figure, Idea, Reason, Severity};
use crate::i18n::Phrase;
use crate::rules::Point;

/// A story has a single idea, so its reason, its nudge and its better move cannot go different ways.
/// A game's coach tells one only if it holds for both moves.
pub struct Story {
    pub idea: Option<Idea>,
    /// The title heads the story in a list, as in "You gave away five boxes".
    pub title: Phrase,
    /// This is about the move that was played, and does not give the better move away.
    pub wrong: Account,
    /// This is about the better move.
    pub right: Account,
    pub nudge: Phrase,
    /// The nudge points at these places.
    pub focus: Vec<Point>,
}

/// A sentence about a move, with the play and the figures that show it on the board.
pub struct Account {
    phrase: Phrase,
    line: Vec<String>,
    figures: Vec<Figure>,
}

impl Account {
    pub fn new(
        phrase: Phrase,
        line: &[impl ToString],
        figures: impl IntoIterator<Item = Figure>,
    ) -> Self {
        let line = line.iter().map(ToString::to_string).collect();
        Self { phrase, line, figures: figures.into_iter().collect() }
    }

    fn about(self, idea: Option<Idea>) -> Reason {
        Reason::new(idea, self.phrase, &self.line).showing(self.figures)
    }
}

impl Story {
    pub fn into_fault(self, severity: Severity) -> Fault {
        let better = self.right.about(self.idea).nudging(self.nudge, self.focus);
        Fault { severity, title: self.title, reason: self.wrong.about(self.idea), better }
    }
}
