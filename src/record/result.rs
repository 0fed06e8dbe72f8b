//! How a game ended, by the rules or by the players' word.

use serde::{Deserialize, Serialize};

use crate::rules::{Ending, Outcome, Seat};

/// A result that does not follow from the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Declared {
    /// The best score among the other seats wins.
    Resigned(Seat),
    /// It ends as if the seat had resigned.
    OutOfTime(Seat),
    AgreedDraw,
    /// A PDN file says that this seat won, and not why.
    PdnWin(Seat),
    PdnDraw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Rules(Ending),
    Declared(Declared),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// `None` is a draw.
    pub winner: Option<Seat>,
    pub cause: Cause,
}

impl Declared {
    /// The result, given the `scores` that the game stopped at.
    pub(super) fn result(self, scores: &[u32]) -> GameResult {
        let winner = match self {
            Self::Resigned(loser) | Self::OutOfTime(loser) => {
                let others = || Seat::all(scores.len()).filter(move |&seat| seat != loser);
                let best = others().map(|seat| scores[seat.index()]).max();
                let mut leaders = others().filter(|seat| Some(scores[seat.index()]) == best);
                leaders.next().filter(|_| leaders.next().is_none())
            }
            Self::PdnWin(winner) => Some(winner),
            Self::AgreedDraw | Self::PdnDraw => None,
        };
        GameResult { winner, cause: Cause::Declared(self) }
    }
}

impl From<Outcome> for GameResult {
    fn from(Outcome { winner, ending }: Outcome) -> Self {
        Self { winner, cause: Cause::Rules(ending) }
    }
}
