//! What the game's history allows: whose it is, what may be done with it, and where Undo leads.

use std::time::Duration;

use super::{Activity, CurrentGame, Role};
use crate::record::{Cause, Controller, Declared};
use crate::rules::Seat;

/// The least that Undo puts back on a clock that has run out.
const TIME_TO_PLAY_ON: Duration = Duration::from_secs(5);

impl CurrentGame {
    pub fn is_finished(&self) -> bool {
        self.record().final_result().is_some()
    }

    /// The seats of those who watch this screen.
    pub fn home_seats(&self) -> impl Iterator<Item = Seat> + Clone {
        let is_home = |&seat: &Seat| {
            matches!(self.record().controller(seat), Controller::Person | Controller::Crowd)
        };
        Seat::all(self.record().players.len()).filter(is_home)
    }

    /// Whether the game has been won by someone who watches this screen.
    pub fn is_home_win(&self) -> bool {
        let winner = self.record().final_result().and_then(|result| result.winner);
        self.home_seats().any(|seat| Some(seat) == winner)
    }

    /// The one person who plays at this screen, and whom it can call "you".
    pub fn lone_person(&self) -> Option<Seat> {
        match Vec::from_iter(self.home_seats())[..] {
            [only] if self.record().controller(only) == Controller::Person => Some(only),
            _ => None,
        }
    }

    /// Hints, aids and the engine are off while a game with a friend goes on.
    pub fn allows_help(&self) -> bool {
        !self.record().has_friend() || self.is_finished() || self.record().flags.imported
    }

    pub fn can_study(&self, activity: Activity) -> bool {
        (activity.is_live() || activity.is_replay())
            && self.allows_help()
            && self.role != Role::Watcher
    }

    pub fn can_review(&self, activity: Activity) -> bool {
        let is_over = activity.is_replay() || (activity.is_live() && self.is_finished());
        let game = self.record().game();
        is_over && self.allows_help() && game.seats() == 2 && !game.line().is_empty()
    }

    /// Where a take-back for this seat leads: to before its last move.
    pub fn take_back_target(&self, seat: Seat) -> Option<usize> {
        self.record().game().played().iter().rposition(|ply| ply.seat == seat)
    }

    /// Where Undo leads. After a declared result, that is where the game stands, unless that would
    /// leave no time to move.
    pub fn undo_target(&self) -> Option<usize> {
        let live = self.record().game().cursor();
        match self.record().result().map(|result| result.cause) {
            Some(Cause::Declared(Declared::OutOfTime(seat))) => {
                Some(self.record().last_moment_with(seat, TIME_TO_PLAY_ON))
            }
            Some(Cause::Declared(_)) => Some(live),
            _ => (0..live).rev().find(|&moves| self.was_chosen(moves)),
        }
    }

    pub fn redo_target(&self) -> Option<usize> {
        let (live, end) = (self.record().game().cursor(), self.record().game().line().len());
        (live + 1..=end).find(|&moves| moves == end || self.was_chosen(moves))
    }

    /// Whether people chose the move after so many. Any other would be played again at once.
    fn was_chosen(&self, moves: usize) -> bool {
        let (record, position) = (self.record(), self.record().game().position_at(moves));
        match record.controller(position.mover()) {
            Controller::Person | Controller::Friend => true,
            Controller::Computer(_) => false,
            Controller::Crowd if record.note(moves + 1).ballot.is_some() => true,
            // A game that went on from another has none of its ballots.
            Controller::Crowd => {
                let last_mover = record.game().line()[..moves].last().map(|ply| ply.seat);
                last_mover != Some(position.mover()) && position.legal_moves().len() > 1
            }
        }
    }

    /// Whether Restart drops the game from the library.
    pub fn is_lost_by_restart(&self) -> bool {
        !self.is_finished() && self.record().name().is_none()
    }

    pub(super) fn undo_to(&mut self, moves: usize) {
        match self.record().result().map(|result| result.cause) {
            None => self.change().go_to(moves),
            // The finished game keeps its place in the library and the top ten.
            Some(Cause::Rules(_) | Cause::Declared(Declared::OutOfTime(_))) => {
                *self = Self::new(self.record().clone());
                self.change().reopen(moves);
                self.change().forget_ballots();
            }
            Some(Cause::Declared(_)) => self.change().reopen(moves),
        }
    }
}
