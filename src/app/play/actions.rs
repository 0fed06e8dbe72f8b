//! Carries out actions: moving through a game's history, ending it, and going on to the next.

use bevy::prelude::*;

use super::activity::NextActivity;
use super::{Action, Activity, Chance, CurrentGame, Flipped, GameEnded, OpenGame, Shown};
use crate::app::lineup::Lineup;
use crate::app::pacing::Pacing;
use crate::record::{Controller, Record};
use crate::rules::{Game, Seat, Starting};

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
