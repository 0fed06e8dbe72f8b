//! Carries out actions: moving through a game's history, ending it, and going on to the next.

use bevy::prelude::*;

use super::activity::NextActivity;
use super::{Action, Activity, Chance, CurrentGame, Flipped, GameEnded, OpenGame, Role, Shown};
use crate::app::lineup::Lineup;
use crate::app::pacing::Pacing;
use crate::record::{Cause, Controller, Declared, Record};
use crate::rules::{Game, Seat, Starting};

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

    /// Where Undo leads. After a declared result, that is where the game stands.
    pub fn undo_target(&self) -> Option<usize> {
        let live = self.record().game().cursor();
        match self.record().result().map(|result| result.cause) {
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
            Controller::Crowd => record.note(moves + 1).ballot.is_some(),
        }
    }

    /// Whether Restart drops the game from the library.
    pub fn is_lost_by_restart(&self) -> bool {
        !self.is_finished() && self.record().name().is_none()
    }

    fn undo_to(&mut self, moves: usize) {
        match self.record().result().map(|result| result.cause) {
            None => self.change().go_to(moves),
            // The finished game keeps its place in the library and the top ten.
            Some(cause @ (Cause::Rules(_) | Cause::Declared(Declared::OutOfTime(_)))) => {
                *self = Self::new(self.record().clone());
                self.change().reopen(moves);
                self.change().time_control.take_if(|_| matches!(cause, Cause::Declared(_)));
            }
            Some(Cause::Declared(_)) => self.change().reopen(moves),
        }
    }
}

/// The next game of the series, with the same starter or, in a rematch, the next.
fn next_game(record: &Record, is_rematch: bool, chance: &mut Chance) -> Option<Record> {
    let mut lineup = Lineup::repeating(record);
    if is_rematch {
        lineup.starter = Some(match lineup.setup.starting() {
            Starting::Die => record.game().position_at(0).mover().opponent(),
            Starting::FirstSeat | Starting::FixedColour => Seat(1),
        });
    }
    lineup.begin_after(record.series.with(record.final_result()), &mut **chance).ok()
}

/// A branch is for trying things out, so friends' seats are played at this screen.
fn branch_here(record: &Record, line: &Game) -> Record {
    let mut branch = record.branch(line);
    let friends = branch.players.iter_mut().filter(|it| it.controller == Controller::Friend);
    friends.for_each(|player| player.controller = Controller::Person);
    branch
}

pub(super) fn act(
    mut actions: MessageReader<Action>,
    mut current: ResMut<CurrentGame>,
    mut shown: ResMut<Shown>,
    mut flipped: ResMut<Flipped>,
    mut chance: ResMut<Chance>,
    mut activity: NextActivity,
    mut openings: MessageWriter<OpenGame>,
    mut endings: MessageWriter<GameEnded>,
    mut pacing: ResMut<Pacing>,
) {
    // Another window may have changed the game.
    shown.follow(&current, &mut activity);
    for &action in actions.read() {
        pacing.keep_drawing();
        let (now, live) = (activity.get(), current.record().game().cursor());
        let (is_live, is_exercise) = (now.is_live(), now == Activity::Exercise);
        let is_in_play = is_live && !current.is_finished();
        // With a friend, only a take-back that both agree to changes what has been played.
        let may_rewrite = is_live && !current.record().has_friend();
        let mut open = |record: Option<Record>, keeps_sides: bool, discards: bool| {
            for mut opening in record.into_iter().map(OpenGame::new) {
                (opening.flipped, opening.discards) = (keeps_sides.then_some(*flipped), discards);
                opening.is_rematch = action == Action::Rematch;
                openings.write(opening);
            }
        };
        match action {
            Action::Undo if let Some(moves) = current.undo_target().filter(|_| may_rewrite) => {
                current.undo_to(moves);
                shown.seek(moves);
            }
            Action::Redo if let Some(moves) = current.redo_target().filter(|_| may_rewrite) => {
                current.change().go_to(moves);
                shown.seek(moves);
            }
            Action::TakeBack(seat)
                if let Some(moves) = current.take_back_target(seat).filter(|_| is_in_play) =>
            {
                current.change().reopen(moves);
                shown.seek(moves);
            }
            Action::Show(moves) if !is_exercise => shown.seek(moves),
            Action::ShowLatest if !is_exercise => {
                shown.seek(if is_live { live } else { usize::MAX })
            }
            Action::PlayOnFromHere if is_in_play && may_rewrite && !shown.is_live(&current) => {
                current.change().go_to(shown.game().cursor());
            }
            Action::PlayOnFromHere
                if !is_in_play && !is_exercise && shown.game().turn().is_some() =>
            {
                open(Some(branch_here(current.record(), shown.game())), true, false);
            }
            Action::Restart if may_rewrite => {
                let next = next_game(current.record(), false, &mut chance);
                open(next, true, current.is_lost_by_restart());
            }
            Action::Rematch if !is_exercise => {
                let keeps_seats = shown.game().setup().starting() == Starting::Die;
                open(next_game(current.record(), true, &mut chance), keeps_seats, false);
            }
            Action::Declare(result) if is_in_play => {
                _ = endings.write_batch(current.declare(result))
            }
            Action::HandOver(seat, controller) if is_in_play => {
                current.change().hand_over(seat, controller);
            }
            Action::Pause if is_live && current.can_pause() => activity.set(Activity::Paused),
            Action::Resume if is_live => activity.set(Activity::Playing),
            Action::Replay if !is_exercise => activity.set(Activity::Replaying),
            Action::Review if current.can_review(now) => activity.set(Activity::Reviewing),
            Action::Study if current.can_study(now) => {
                // Its clock stops while the board stays in view, so even a look is help.
                if current.record().is_in_progress() {
                    current.note_hint();
                }
                activity.set(Activity::Studying);
            }
            Action::EditPosition if now == Activity::Studying => activity.set(Activity::Editing),
            Action::CloseStudy if now == Activity::Studying => {
                let (mut game, is_in_progress) =
                    (current.record().game().clone(), current.record().is_in_progress());
                let shared = game
                    .line()
                    .iter()
                    .zip(shown.game().played())
                    .take_while(|(own, it)| own == it)
                    .count();
                game.seek(if is_in_progress { live } else { shared });
                shown.show(game, &current);
                activity.set(if is_in_progress { Activity::Playing } else { Activity::Replaying });
            }
            Action::Flip => flipped.0 ^= true,
            _ => {}
        }
        if activity.get().is_running() {
            let is_at_live = shown.is_live(&current);
            activity.set(if is_at_live { Activity::Playing } else { Activity::LookingBack });
        }
        shown.follow(&current, &mut activity);
    }
}
