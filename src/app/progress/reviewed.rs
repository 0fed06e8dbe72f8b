//! Adds a complete review to the player's progress.

use bevy::prelude::*;

use super::own_game::OwnGame;
use crate::ai::coach::Review;
use crate::app::play::{CurrentGame, GameReview, Learner, Reviewing};
use crate::learn::{Branch, Progress, Retry, Reviewed, Scene};
use crate::record::{self, Record};
use crate::rules::Seat;
use crate::store::{GameId, Summary};

/// With fewer choices than these, a game's accuracy says little of the player.
const LEAST_CHOICES: usize = 10;
const LEAST_CHOICES_IF_PLAYED_OUT: usize = 3;

/// Only a review that the player has opened brings its turning points back as puzzles.
pub fn note_open_review(
    game: Single<(Ref<Reviewing>, &CurrentGame)>,
    review: Res<GameReview>,
    mut learner: ResMut<Learner>,
) {
    let (reviewing, current) = game.into_inner();
    let record = current.record();
    let is_news = reviewing.is_added() || review.is_changed();
    if !is_news || !review.is_complete() || !review.is_of(record.game()) {
        return;
    }
    if let Some(seat) = record.own_seat().filter(|_| !record.flags.handed_over) {
        note_turning_points(&mut learner, current, seat, &review);
    }
    if earns_accuracy(&current.id, record) {
        note_accuracy(&mut learner, &current.id, record, &review);
    }
}

fn note_turning_points(
    progress: &mut Progress,
    current: &CurrentGame,
    seat: Seat,
    review: &Review,
) {
    let mut game = current.record().game().clone();
    for index in review.turning_points(&[seat]) {
        let Some((verdict, fault)) = review.verdict(index).zip(review.fault(index)) else {
            continue;
        };
        game.seek(index);
        let retry = Retry {
            learnt: false,
            tries: 0,
            seen: record::now(),
            game: game.kind(),
            scene: Scene::of(&game),
            solution: Branch::script_for(&fault.better.reason.line),
            result: verdict.proven().map(|result| result as i8),
        };
        progress.add_retry((current.id.to_string(), index), retry);
    }
}

/// Accuracy says something of a player only if the moves were all their own, and enough of them.
pub fn earns_accuracy(id: &GameId, record: &Record) -> bool {
    let summary = Summary::new(id.clone(), record);
    let Some(own) = OwnGame::of(&summary).filter(OwnGame::can_have_accuracy) else { return false };
    let game = record.game();
    let is_choice = |&moves: &usize| {
        let position = game.position_at(moves);
        position.mover() == own.seat && position.legal_moves().len() > 1
    };
    let choices = (0..game.line().len()).filter(is_choice).count();
    let is_played_out = game.final_outcome().is_some();
    let least = if is_played_out { LEAST_CHOICES_IF_PLAYED_OUT } else { LEAST_CHOICES };
    choices >= least
}

pub fn note_accuracy(progress: &mut Progress, id: &GameId, record: &Record, review: &Review) {
    let summary = Summary::new(id.clone(), record);
    let Some(own) = OwnGame::of(&summary) else { return };
    let Some(accuracy) = review.accuracy(own.seat) else { return };
    // A game from before a reset does not count again by being reviewed.
    if progress.game(own.started).is_none() {
        return;
    }
    let line = record.game().line();
    let faults = review.faults().filter(|&(index, _)| line[index].seat == own.seat);
    let reviewed = Reviewed {
        judged: review.count_judged(),
        game: record.game().kind(),
        played: own.started,
        accuracy: (accuracy * 100.0).round() as u8,
        missed: faults.filter_map(|(_, fault)| fault.reason.idea).collect(),
    };
    progress.add_review(id.to_string(), reviewed);
}
