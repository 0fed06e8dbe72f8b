//! The best few lines from a position, looked into for as long as someone watches.

use serde::{Deserialize, Serialize};

use super::{Budget, Value};

/// An analyser goes on from where its last call ended, within a budget, and gives the best lines
/// that it knows.
pub type Analyser<M> = Box<dyn FnMut(&Budget) -> Analysis<M>>;

/// Builds the line that begins with `first`. `reply` plays a move, and gives the next one.
pub fn follow<M: Copy>(first: M, mut reply: impl FnMut(M) -> Option<M>) -> Vec<M> {
    const LONGEST_LINE: usize = 20;
    std::iter::successors(Some(first), |&played| reply(played)).take(LONGEST_LINE).collect()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis<M> {
    pub depth: u16,
    /// The best line comes first, and no two begin with the same move.
    pub lines: Vec<Variation<M>>,
    /// Whether more time would change nothing.
    pub is_final: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variation<M> {
    pub moves: Vec<M>,
    /// The value is the mover's.
    pub value: Value,
    /// Whether the value is proven.
    pub exact: bool,
    /// In a game of no fixed length, a proven win or loss comes after this many moves of both
    /// sides.
    pub ends_in: Option<u16>,
}
