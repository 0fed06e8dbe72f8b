//! How a crowd chose a move.

use std::sync::Arc;

/// A closed ballot. A choice is a move in notation, or a run of moves joined by spaces.
#[derive(Clone, Debug, PartialEq)]
pub struct Ballot {
    /// One for each voter. A file gives them back in order of [`Vote::voter`].
    pub votes: Vec<Vote>,
    pub chosen: String,
    /// The choices among which lots were drawn, or none.
    pub tied: Vec<String>,
}

/// The texts are shared, because a large room repeats each of them thousands of times.
#[derive(Clone, Debug, PartialEq)]
pub struct Vote {
    /// Stands for the same voter throughout a game.
    pub voter: u32,
    /// A file keeps one name for each voter: the latest.
    pub name: Arc<str>,
    pub choice: Arc<str>,
    pub weight: f32,
}
