//! Moving through a game's history, and on to the next game.

use bevy::prelude::*;

use super::{Action, Lineup, Mode, MoveRefused, OpenGame, Session, Starting, Status};
use crate::app::Phase;
use crate::app::library::Library;
use crate::app::pacing::Pacing;
use crate::record::{Cause, Controller};
use crate::rules::Seat;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, act.in_set(Phase::Referee));
}

impl Session {
    /// Where Undo leads: the last position in which a person or a crowd had to choose.
    fn undo_target(&self) -> Option<usize> {
        let mut earlier = (0..self.game().cursor()).rev();
        earlier.find(|&moves| self.stops_at(moves)).filter(|_| self.mode == Mode::Play)
    }

    fn can_withdraw(&self) -> bool {
        self.mode == Mode::Play
            && self
                .record()
                .outcome()
                .is_some_and(|verdict| matches!(verdict.cause, Cause::Declared(_)))
    }

    pub fn can_undo(&self) -> bool {
        self.can_withdraw() || self.undo_target().is_some()
    }

    pub fn redo_target(&self) -> Option<usize> {
        let end = self.game().line().len();
        (self.game().cursor() + 1..=end).find(|&moves| moves == end || self.stops_at(moves))
    }

    fn stops_at(&self, moves: usize) -> bool {
        let is_computer = |seat| matches!(self.controller(seat), Controller::Computer(_));
        !is_computer(self.game().position_at(moves).mover())
            || Seat::all(self.game().seats()).all(is_computer)
    }

    fn step_to(&mut self, moves: usize) {
        self.seek(moves);
        let is_computers_turn =
            matches!(self.controller(self.game().position().mover()), Controller::Computer(_));
        self.is_browsing = is_computers_turn && moves < self.game().line().len();
    }

    fn restarted(&self) -> Option<Self> {
        let record = Lineup::repeating(self.record()).begin().ok()?;
        let mut next = Self::new(record);
        (next.series, next.flipped) =
            (self.series.with(self.record().final_result()), self.flipped);
        Some(next)
    }

    /// The next game of the series, which the next player starts.
    fn rematch(&self) -> Option<Self> {
        let mut lineup = Lineup::repeating(self.record());
        let mut series = self.series.with(self.record().final_result());
        let keeps_seats = lineup.starting() == Starting::Die;
        lineup.starter =
            Some(if keeps_seats { self.game().position_at(0).mover().opponent() } else { Seat(1) });
        let mut next = Self::new(lineup.begin().ok()?);
        if keeps_seats {
            next.flipped = self.flipped;
        } else {
            series.rotate();
        }
        next.series = series;
        Some(next)
    }
}

pub fn act(
    mut actions: MessageReader<Action>,
    mut session: ResMut<Session>,
    library: Res<Library>,
    status: Res<Status>,
    mut refusals: MessageWriter<MoveRefused>,
    mut openings: MessageWriter<OpenGame>,
    mut pacing: ResMut<Pacing>,
) {
    for &action in actions.read() {
        pacing.keep_drawing();
        let mut next = None;
        match action {
            Action::Undo if session.can_withdraw() => session.withdraw(),
            Action::Undo if let Some(moves) = session.undo_target() => {
                session.flag(|flags| flags.used_undo = true);
                session.step_to(moves);
            }
            Action::Redo if let Some(moves) = session.redo_target() => session.step_to(moves),
            Action::Show(moves) if status.has_votes && moves < session.game().cursor() => {
                refusals.write(MoveRefused("Close the vote before looking back.".into()));
            }
            Action::Show(moves) if !matches!(session.mode, Mode::Lesson(_)) => {
                session.seek(moves);
                session.is_browsing = moves < session.game().line().len();
            }
            Action::PlayOnFromHere if session.mode == Mode::Play && !session.is_finished() => {
                session.is_browsing = false
            }
            Action::PlayOnFromHere => {
                let mut branch = Session::new(session.record().branch());
                branch.flipped = session.flipped;
                branch.series = session.series.clone();
                branch.save_time();
                next = Some(branch);
            }
            Action::Restart => {
                next = session.restarted();
                session.abandon(&library);
            }
            Action::Rematch => next = session.rematch(),
            Action::SeatFriendsHere => session.seat_friends_here(),
            Action::Flip => session.flipped ^= true,
            _ => {}
        }
        openings.write_batch(next.map(OpenGame));
    }
}
