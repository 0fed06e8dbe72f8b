//! What a game with a friend is waiting for, and until when.

use chrono::TimeDelta;

use super::{Controller, Date, Record};
use crate::rules::Seat;

/// What has to happen next in a game with a friend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    /// Someone at this device has to move.
    OwnMove,
    /// The player has to open the game, since this device makes the moves of the computer in this seat.
    ComputerHere(Seat),
    /// The player has to send the game's link to this seat.
    LinkTo(Seat),
    /// This seat has to move, or to accept its invitation.
    Other(Seat),
}

impl Awaited {
    /// Whether the game stands still until the player at this device does something.
    pub fn needs_player(self) -> bool {
        !matches!(self, Self::Other(_))
    }
}

impl Record {
    /// Gives `None` for a game that has no friend in it, or that needs nothing more.
    pub fn awaited(&self) -> Option<Awaited> {
        let friend = self.seats_of(Controller::Friend).next()?;
        if self.flags.imported || self.flags.study {
            return None;
        }
        let must_send = self.by_link && self.link_unsent;
        let Some(mover) = self.turn().filter(|_| self.is_in_progress()) else {
            // The friend learns of the ending only from the last link.
            return must_send.then_some(Awaited::LinkTo(friend));
        };
        Some(match self.controller(mover) {
            Controller::Friend if must_send => Awaited::LinkTo(mover),
            Controller::Friend => Awaited::Other(mover),
            _ if self.has_open_invitation => Awaited::Other(friend),
            Controller::Computer(_) if self.hosts_computers => Awaited::ComputerHere(mover),
            Controller::Computer(_) => Awaited::Other(mover),
            Controller::Person | Controller::Crowd => Awaited::OwnMove,
        })
    }

    /// When the mover's time runs out, in a game whose clock has run since `last_played`.
    pub fn deadline(&self) -> Option<Date> {
        if !self.has_clock_started() {
            return None;
        }
        let allowed = self.time_to_move()? + self.clocks.thinking();
        self.last_played?.checked_add_signed(TimeDelta::from_std(allowed).ok()?)
    }

    /// Notes that a seat has moved or resigned. If that happened here, a new link is due.
    pub(super) fn note_act_of(&mut self, seat: Seat) {
        self.link_unsent = self.by_link && self.controller(seat) == Controller::Person;
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::record::samples::{play, played, rng};
    use crate::record::{Declared, Lineup, SlowPace};

    const FRIEND: Seat = Seat(1);

    fn against_friend(moves: &str) -> Record {
        let mut record = played("tribe", moves);
        record.players[FRIEND.index()].controller = Controller::Friend;
        record
    }

    #[test]
    fn a_game_waits_for_its_mover_unless_its_invitation_is_open() {
        assert_eq!(played("tribe", "a1").awaited(), None);
        assert_eq!(against_friend("a1").awaited(), Some(Awaited::Other(FRIEND)));
        let mut record = against_friend("");
        assert_eq!(record.awaited(), Some(Awaited::OwnMove));
        record.has_open_invitation = true;
        assert_eq!(record.awaited(), Some(Awaited::Other(FRIEND)));
        record.flags.imported = true;
        assert_eq!(record.awaited(), None);
    }

    #[test]
    fn a_computers_turn_needs_only_the_device_that_hosts_it() {
        let mut record = played("dots players=3", "a1-b1 a2-b2");
        record.players[1].controller = Controller::Friend;
        record.players[2].controller = Controller::Computer(crate::rules::Level::GENTLEST);
        record.hosts_computers = true;
        let stored = Record::from_ron(&record.to_ron().unwrap()).unwrap();
        assert_eq!(stored.awaited(), Some(Awaited::ComputerHere(Seat(2))));
        assert_eq!(record.seen_from(Some(FRIEND)).awaited(), Some(Awaited::Other(Seat(2))));
    }

    #[test]
    fn a_link_is_due_after_each_own_act_and_does_not_say_so_itself() {
        let mut record = against_friend("");
        record.by_link = true;
        play(&mut record, "a1", None);
        assert_eq!(record.awaited(), Some(Awaited::LinkTo(FRIEND)));
        let in_link = record.seen_from(Some(FRIEND)).to_ron().unwrap();
        assert!(in_link.contains("version: 3") && !in_link.contains("link_unsent"), "{in_link}");

        let unsent = record.digest();
        record.link_unsent = false;
        assert_eq!(record.awaited(), Some(Awaited::Other(FRIEND)));
        assert_ne!(record.digest(), unsent);

        record.declare(Declared::Resigned(Seat(0))).unwrap();
        assert_eq!(record.awaited(), Some(Awaited::LinkTo(FRIEND)));
        record.link_unsent = false;
        assert_eq!(record.awaited(), None);
    }

    #[test]
    fn a_link_is_due_at_once_if_the_friend_starts() {
        let mut lineup = Lineup::repeating(&against_friend(""));
        lineup.by_link = true;
        assert_eq!(lineup.begin(&mut rng(1)).unwrap().awaited(), Some(Awaited::OwnMove));
        lineup.starter = Some(FRIEND);
        assert_eq!(lineup.begin(&mut rng(1)).unwrap().awaited(), Some(Awaited::LinkTo(Seat(0))));
    }

    #[test]
    fn a_slow_move_is_due_so_many_days_after_its_position_arose() {
        let due_after = |moves, pace| {
            let mut record = against_friend(moves);
            record.slow = Some(pace);
            record.tick(Duration::from_hours(5));
            Some(record.deadline()? - record.last_played?)
        };
        assert_eq!(due_after("a1 b1", SlowPace::ThreeDays), Some(TimeDelta::days(3)));
        assert_eq!(due_after("a1 b1", SlowPace::NoLimit), None);
        assert_eq!(due_after("a1", SlowPace::OneDay), None);
    }
}
