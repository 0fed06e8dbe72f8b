//! How a crowd chose a move.

use std::sync::Arc;
use std::time::Duration;

/// A closed ballot. A choice is a move in notation, or a run of moves joined by spaces.
#[derive(Clone, Debug, PartialEq)]
pub struct Ballot {
    /// There is one vote for each voter. A file gives them back in order of [`Vote::voter`].
    pub votes: Vec<Vote>,
    pub chosen: String,
    /// The choices among which lots were drawn, or none.
    pub tied: Vec<String>,
    pub run_off: Option<RunOff>,
}

impl Ballot {
    /// What each voter chose from all the moves, before any run-off.
    pub fn first_votes(&self) -> &[Vote] {
        self.run_off.as_ref().map_or(&self.votes, |run_off| &run_off.first_votes)
    }
}

/// What makes a ballot the second on its move: the first had no clear winner.
#[derive(Clone, Debug, PartialEq)]
pub struct RunOff {
    /// The only choices that the second ballot allows.
    pub finalists: Vec<String>,
    /// The votes of the first ballot, without their weights.
    pub first_votes: Vec<Vote>,
}

/// The ballot for the coming move.
#[derive(Clone, Debug, PartialEq)]
pub enum PendingBallot {
    Open {
        votes: Vec<Vote>,
        countdown: Countdown,
        run_off: Option<RunOff>,
    },
    /// The ballot has closed and any lots are drawn, but its move has yet to be played.
    Decided(Ballot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    pub left: Duration,
    pub total: Duration,
    /// The host has paused the countdown. A stop for a dialog does not count.
    pub is_paused: bool,
}

/// The texts are shared, because a large room repeats each of them thousands of times.
#[derive(Clone, Debug, PartialEq)]
pub struct Vote {
    /// This number stands for the same voter throughout a game.
    pub voter: u32,
    /// A file keeps one name for each voter: the latest.
    pub name: Arc<str>,
    pub choice: Arc<str>,
    pub weight: f32,
}
