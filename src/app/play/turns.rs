//! Who may do what in the game on the screen.

use std::time::Duration;

use super::{Mode, Session};
use crate::record::Controller;
use crate::rules::{MoveError, Refusal, Seat};

impl Session {
    pub fn controller(&self, seat: Seat) -> Controller {
        self.record().players[seat.index()].kind
    }

    /// The seat that is expected to move now.
    pub fn seat_to_play(&self) -> Option<Seat> {
        self.record().turn().filter(|_| self.mode != Mode::Replay && !self.is_browsing)
    }

    /// The seat to move, if this screen takes its moves or its votes.
    pub fn seat_at_screen(&self) -> Option<Seat> {
        let is_done = matches!(self.mode, Mode::Lesson(lesson) if lesson.expected(self).is_empty());
        self.seat_to_play().filter(|&seat| {
            matches!(self.controller(seat), Controller::Person | Controller::Crowd) && !is_done
        })
    }

    /// A person at this screen is to move in a real game.
    pub fn is_persons_turn(&self) -> bool {
        self.mode == Mode::Play
            && self.seat_to_play().is_some_and(|seat| self.controller(seat) == Controller::Person)
    }

    pub fn can_review(&self) -> bool {
        let is_over = self.mode == Mode::Replay || (self.mode == Mode::Play && self.is_finished());
        is_over && self.game().seats() == 2 && !self.game().line().is_empty()
    }

    pub fn has_ballots(&self) -> bool {
        self.record().notes().iter().any(|note| note.ballot.is_some())
    }

    /// The standard notation of the legal move that `text` means.
    pub fn read_move(&self, text: &str) -> Result<String, MoveError> {
        Ok(self.game().clone().play(text)?.notation.clone())
    }

    /// How long a move that nobody at the screen makes should wait, for the last one to be seen.
    pub fn pause_before_move(&self) -> Duration {
        let mover = self.game().position().mover();
        // A long chain gathers speed.
        match self.game().played().iter().rev().take_while(|ply| ply.seat == mover).count() as u32 {
            0 => Duration::from_millis(450),
            run => Duration::from_millis(1200) / (6 + run),
        }
    }

    /// Why the board takes no move from this screen just now.
    pub fn why_not_now(&self) -> String {
        match (self.record().turn(), self.seat_to_play()) {
            (None, _) => Refusal::GameOver.to_string(),
            (_, None) => "To move, choose \"Play on from here\".".into(),
            _ if matches!(self.mode, Mode::Lesson(lesson) if lesson.expected(self).is_empty()) => {
                "This step is done.".into()
            }
            _ => "It is not your turn.".into(),
        }
    }
}
