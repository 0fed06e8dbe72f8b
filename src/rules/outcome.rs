//! Who plays, and how a game ends.

use serde::{Deserialize, Serialize};

use super::checkers::DrawRule;

/// A place at the table, numbered from 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The next seat round a table of `seats`.
    pub fn next(self, seats: usize) -> Self {
        Self((self.0 + 1) % seats as u8)
    }

    /// The other seat of a two-player game.
    pub fn opponent(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub fn all(seats: usize) -> impl Iterator<Item = Self> + Clone {
        (0..seats as u8).map(Self)
    }
}

/// The rule that ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// Nothing is left to play, and the scores decide.
    BoardFull,
    NoPieces,
    /// The loser cannot move.
    NoMoves,
    /// In house checkers, two turns in a row were skipped.
    BothBlocked,
    /// A position has stood this many times.
    Repetition(#[serde(skip)] u8),
    /// This rule's count of moves has run out.
    NoProgress(#[serde(skip)] DrawRule),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    /// A draw has no winner.
    pub winner: Option<Seat>,
    pub ending: Ending,
}

impl Outcome {
    pub fn win(winner: Seat, ending: Ending) -> Self {
        Self { winner: Some(winner), ending }
    }

    pub fn draw(ending: Ending) -> Self {
        Self { winner: None, ending }
    }

    /// The top score wins a full board, and a shared top score draws.
    pub fn by_scores(scores: &[u32]) -> Self {
        Self { winner: sole_leader(Seat::all(scores.len()), scores), ending: Ending::BoardFull }
    }
}

/// The one of these seats that has the top score among them, unless that score is shared.
pub fn sole_leader(seats: impl Iterator<Item = Seat> + Clone, scores: &[u32]) -> Option<Seat> {
    let top = seats.clone().map(|seat| scores[seat.index()]).max()?;
    let mut leaders = seats.filter(|seat| scores[seat.index()] == top);
    let leader = leaders.next()?;
    let is_shared = leaders.next().is_some();
    if is_shared { None } else { Some(leader) }
}
