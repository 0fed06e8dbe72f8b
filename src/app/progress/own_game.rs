//! Which games are the player's own, and which of those are rated.

use crate::learn::{FinishedGame, Standing, opponent_rating};
use crate::record::{Controller, Date};
use crate::rules::{Level, Seat, Setup};
use crate::store::Summary;

/// A game that ends before both sides have moved was called off, and not played.
const LEAST_MOVES: usize = 2;

/// A finished game that one person played at this device.
pub struct OwnGame<'a> {
    pub summary: &'a Summary,
    pub seat: Seat,
    pub started: Date,
    winner: Option<Seat>,
}

impl<'a> OwnGame<'a> {
    pub fn of(summary: &'a Summary) -> Option<Self> {
        if summary.is_handed_over || summary.count_moves() < LEAST_MOVES {
            return None;
        }
        let seat = summary.own_seat?;
        let winner = summary.result?.winner;
        Some(Self { summary, seat, started: summary.started?, winner })
    }

    /// The coach judges only games for two, and a hint's move is not the player's own.
    pub fn can_have_accuracy(&self) -> bool {
        self.summary.is_unaided && self.summary.players.len() == 2
    }

    fn ended(&self) -> Date {
        self.summary.date.unwrap_or(self.started)
    }

    /// The computer's level, if it was the one opponent and the two began on equal terms.
    fn opponent(&self) -> Option<Level> {
        if self.summary.players.len() != 2 || self.summary.setup.is_set_position() {
            return None;
        }
        match self.summary.players[self.seat.opponent().index()].controller {
            Controller::Computer(level) => Some(level),
            Controller::Person | Controller::Crowd | Controller::Friend => None,
        }
    }

    fn standing(&self) -> Standing {
        // With more than two players, a tie for first place is a loss for whoever is not in it.
        let scores = &self.summary.scores;
        let is_behind = scores.len() > 2 && scores.iter().any(|&it| it > scores[self.seat.index()]);
        match self.winner {
            Some(winner) if winner == self.seat => Standing::Won,
            None if !is_behind => Standing::Drawn,
            _ => Standing::Lost,
        }
    }

    pub fn to_finished(&self) -> FinishedGame {
        let variant = self.summary.setup.variant();
        let opponent = self.opponent();
        let is_rated = self.summary.is_unaided && is_large_enough_to_rate(&self.summary.setup);
        FinishedGame {
            ended: self.ended(),
            game: variant.kind,
            rules: variant.rules,
            standing: self.standing(),
            opponent,
            ordered_at: None,
            opponent_rating: opponent
                .filter(|_| is_rated)
                .map(|level| opponent_rating(variant, level)),
        }
    }
}

/// The opponents were measured on the usual board. On one with less than half its choice of first
/// moves, a player who knows the winning recipe beats them all.
pub fn is_large_enough_to_rate(setup: &Setup) -> bool {
    let first_moves = |setup: &Setup| setup.start().map_or(0, |start| start.legal_moves().len());
    2 * first_moves(setup) >= first_moves(&setup.kind().default_setup())
}
