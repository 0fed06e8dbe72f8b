//! The score of a run of rematches, and the teams that play it.

use serde::{Deserialize, Serialize};

use super::GameResult;
use crate::rules::Seat;

/// Those who play together through a series, whichever seat they hold. Phones join a team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Team(pub u8);

/// Wins belong to teams, because a rematch may move the players round the seats.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Series {
    /// The team in each seat.
    teams: Vec<Team>,
    /// The wins of the team in each seat.
    wins: Vec<u16>,
    #[serde(default)]
    pub draws: u16,
}

impl Series {
    pub fn new(seats: usize) -> Self {
        let teams = Seat::all(seats).map(|seat| Team(seat.0)).collect();
        Self { teams, wins: vec![0; seats], draws: 0 }
    }

    /// Whether the series lists each team of a game with so many seats once, with its wins.
    pub(super) fn fits(&self, seats: usize) -> bool {
        self.teams.len() == seats
            && self.wins.len() == seats
            && Self::new(seats).teams.iter().all(|team| self.teams.contains(team))
    }

    pub fn team(&self, seat: Seat) -> Team {
        self.teams[seat.index()]
    }

    pub fn wins(&self, seat: Seat) -> u16 {
        self.wins[seat.index()]
    }

    pub fn has_results(&self) -> bool {
        self.draws > 0 || self.wins.iter().any(|&wins| wins > 0)
    }

    /// The series with one more result, if there is one.
    pub fn with(&self, result: Option<GameResult>) -> Self {
        let mut series = self.clone();
        if let Some(GameResult { winner, .. }) = result {
            let count = winner.map_or(&mut series.draws, |seat| &mut series.wins[seat.index()]);
            *count = count.saturating_add(1);
        }
        series
    }

    /// Follows the players as each moves up by so many seats.
    pub fn rotate(&mut self, places: usize) {
        self.teams.rotate_left(places);
        self.wins.rotate_left(places);
    }
}
