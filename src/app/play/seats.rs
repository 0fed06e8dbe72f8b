//! Whose game the open one is, and so what those at this screen may do with it.

use super::{CurrentGame, Mode, Role};
use crate::record::{self, Controller};
use crate::rules::Seat;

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
        record::lone_person(&self.record().players)
    }

    /// Whether the game is for a server to referee.
    pub fn is_online(&self) -> bool {
        self.role != Role::Referee
    }

    /// Whether this window makes the seat's moves.
    pub fn plays(&self, seat: Seat) -> bool {
        match self.record().controller(seat) {
            Controller::Person => true,
            Controller::Computer(_) | Controller::Crowd => {
                matches!(self.role, Role::Referee | Role::Creator)
            }
            Controller::Friend => false,
        }
    }

    pub fn moves_by_ballot(&self, seat: Seat) -> bool {
        self.record().controller(seat) == Controller::Crowd && self.plays(seat)
    }

    /// A friend does not wait for this window's dialogs, unless a crowd has to as well.
    pub fn can_pause(&self) -> bool {
        !self.is_online() || self.record().has_crowd()
    }

    /// Hints, aids and the engine are off while a game with a friend goes on.
    pub fn allows_help(&self) -> bool {
        !self.record().has_friend() || self.is_finished() || self.record().flags.imported
    }

    pub fn can_study(&self, mode: &Mode) -> bool {
        (mode.is_playing() || mode.is_replay()) && self.allows_help() && self.role != Role::Watcher
    }

    /// Whether the coach can review this game, once it is no longer being played.
    pub(super) fn is_reviewable(&self) -> bool {
        let game = self.record().game();
        self.allows_help() && game.seats() == 2 && !game.line().is_empty()
    }

    pub fn can_review(&self, mode: &Mode) -> bool {
        let is_over = mode.is_replay() || (mode.is_playing() && self.is_finished());
        is_over && self.is_reviewable()
    }

    /// Whether Restart drops the game from the library.
    pub fn is_lost_by_restart(&self) -> bool {
        !self.is_finished() && self.record().name().is_none()
    }
}
