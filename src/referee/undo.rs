//! Going back and forth in a game: undo, redo, and a take-back that the players have agreed to.

use std::time::Duration;

use super::{ActRefusal, Match, MatchEvent, Ruling};
use crate::record::{Cause, Controller, Declared};
use crate::rules::{Game, Refusal, Seat};

/// The least that Undo puts back on a clock that has run out.
const TIME_TO_PLAY_ON: Duration = Duration::from_secs(5);

/// The moves that ended a game, after Undo has taken them back. A record that kept them on its main
/// line would count as finished, so the match keeps them for Redo.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct UndoneEnding {
    /// The finished game, with its cursor where Undo went back to.
    game: Game,
    /// The time that each of the undone moves took.
    times: Vec<Duration>,
}

impl Match {
    /// After how many moves the game stands once Undo has acted. Undo takes back a declared result
    /// and no move, unless that would leave no time to move.
    pub fn undo_target(&self) -> Option<usize> {
        let live = self.record.game().cursor();
        match self.cause_of_ending() {
            Some(Cause::Declared(Declared::OutOfTime(seat))) => {
                Some(self.record.last_moment_with(seat, TIME_TO_PLAY_ON))
            }
            Some(Cause::Declared(_)) => Some(live),
            Some(Cause::Rules(_)) | None => (0..live).rev().find(|&moves| self.was_chosen(moves)),
        }
    }

    pub fn redo_target(&self) -> Option<usize> {
        if let Some(ending) = self.ending_to_redo() {
            return Some(ending.game.line().len());
        }
        let live = self.record.game().cursor();
        let end = self.record.game().line().len();
        (live + 1..=end).find(|&moves| moves == end || self.was_chosen(moves))
    }

    pub(super) fn undo(&mut self) -> Ruling {
        self.check_needs_no_agreement()?;
        let moves = self.undo_target().ok_or(ActRefusal::NoSuchPosition)?;
        match self.cause_of_ending() {
            None => self.record.go_to(moves),
            // The finished game keeps its place in the library and the top ten.
            Some(Cause::Rules(_) | Cause::Declared(Declared::OutOfTime(_))) => {
                self.keep_ending(moves);
                self.record.reopen(moves);
                self.record.forget_ballots();
                return Ok(vec![MatchEvent::Branched, MatchEvent::Jumped]);
            }
            Some(Cause::Declared(_)) => self.record.reopen(moves),
        }
        Ok(vec![MatchEvent::Jumped])
    }

    pub(super) fn redo(&mut self) -> Ruling {
        self.check_needs_no_agreement()?;
        if let Some(ending) = self.ending_to_redo().cloned() {
            return self.play_ending_again(&ending);
        }
        let moves = self.redo_target().ok_or(ActRefusal::NoSuchPosition)?;
        self.record.go_to(moves);
        Ok(vec![MatchEvent::Jumped])
    }

    /// Keeps what follows so many moves, if those further moves ended the game.
    fn keep_ending(&mut self, moves: usize) {
        let mut game = self.record.game().clone();
        game.seek(moves);
        let undone = moves + 1..=game.line().len();
        let times = undone.map(|number| self.record.note(number).spent).collect();
        self.undone_ending = game.final_outcome().map(|_| UndoneEnding { game, times });
    }

    /// The ending that was undone, while play stands where Undo left it.
    fn ending_to_redo(&self) -> Option<&UndoneEnding> {
        let ending = self.undone_ending.as_ref()?;
        let game = self.record.game();
        let stands_before_it = game.line() == ending.game.played() && game.played() == game.line();
        (stands_before_it && self.record.is_in_progress()).then_some(ending)
    }

    fn play_ending_again(&mut self, ending: &UndoneEnding) -> Ruling {
        let undone = &ending.game.line()[ending.game.cursor()..];
        for (ply, &time) in undone.iter().zip(&ending.times) {
            self.record.set_thinking(time);
            self.record.play(ply.played, None)?;
        }
        let mut events = vec![MatchEvent::Jumped];
        events.extend(self.record.result().map(MatchEvent::Ended));
        Ok(events)
    }

    pub(super) fn play_on_after(&mut self, moves: usize) -> Ruling {
        self.check_needs_no_agreement()?;
        if self.record.final_result().is_some() {
            return Err(Refusal::GameOver.into());
        }
        if moves > self.record.game().line().len() {
            return Err(ActRefusal::NoSuchPosition);
        }
        self.record.go_to(moves);
        Ok(vec![MatchEvent::Jumped])
    }

    /// Goes back to before a seat's last move. What is taken back cannot be redone.
    pub(super) fn take_back(&mut self, seat: Seat) -> Ruling {
        let last_move = self.record.game().played().iter().rposition(|ply| ply.seat == seat);
        self.record.reopen(last_move.ok_or(ActRefusal::NoSuchPosition)?);
        Ok(vec![MatchEvent::Jumped])
    }

    fn check_needs_no_agreement(&self) -> Result<(), ActRefusal> {
        if self.record.has_friend() { Err(ActRefusal::NeedsAgreement) } else { Ok(()) }
    }

    fn cause_of_ending(&self) -> Option<Cause> {
        self.record.result().map(|result| result.cause)
    }

    /// Whether people chose the move that follows so many. Undo passes over any other move, since it
    /// would be played again at once.
    fn was_chosen(&self, moves: usize) -> bool {
        let game = self.record.game();
        let position = game.position_at(moves);
        match self.record.controller(position.mover()) {
            Controller::Person | Controller::Friend => true,
            Controller::Computer(_) => false,
            Controller::Crowd if self.record.note(moves + 1).ballot.is_some() => true,
            // A game that went on from another has none of its ballots.
            Controller::Crowd => {
                let last_mover = game.line()[..moves].last().map(|ply| ply.seat);
                last_mover != Some(position.mover()) && position.legal_moves().len() > 1
            }
        }
    }
}
