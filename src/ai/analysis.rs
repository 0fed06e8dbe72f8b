//! The best few lines from a position, looked into for as long as someone watches.

use serde::{Deserialize, Serialize};

use super::{Budget, Value};

/// Goes on from where its last call ended, within a budget, and gives the best that it knows.
pub type Analyser<M> = Box<dyn FnMut(&Budget) -> Analysis<M>>;

/// The line that begins with `first`, where `reply` plays a move and gives the next.
pub fn follow<M: Copy>(first: M, mut reply: impl FnMut(M) -> Option<M>) -> Vec<M> {
    const LONGEST_LINE: usize = 20;
    std::iter::successors(Some(first), |&played| reply(played)).take(LONGEST_LINE).collect()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis<M> {
    pub depth: u16,
    /// Best first. Each begins with another move.
    pub lines: Vec<Variation<M>>,
    /// Whether more time would change nothing.
    pub is_final: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variation<M> {
    pub moves: Vec<M>,
    /// For the mover.
    pub value: Value,
    /// Whether the value is proven.
    pub exact: bool,
    /// The moves of both sides until a proven win or loss, in a game that has no fixed length.
    pub ends_in: Option<u16>,
}
