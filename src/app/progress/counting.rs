//! Counts each of the player's finished games once, wherever it ended.

use bevy::prelude::*;

use super::own_game::OwnGame;
use crate::app::library::Library;
use crate::app::play::{CurrentGame, GameEnded, Learner};
use crate::store::Summary;

/// The open game is counted as it ends, so that its result has the new rating from the first frame.
pub fn count_ending(
    mut endings: MessageReader<GameEnded>,
    current: Single<&CurrentGame>,
    mut learner: ResMut<Learner>,
) {
    if endings.read().count() == 0 {
        return;
    }
    let summary = Summary::new(current.id.clone(), current.record());
    if let Some(game) = OwnGame::of(&summary) {
        learner.add_latest_game(game.started, game.to_finished());
    }
}

/// The library also has games that ended elsewhere: on a server, in a backup, or in a version that
/// had no ratings.
pub fn count_library(
    library: Res<Library>,
    current: Option<Single<&CurrentGame>>,
    mut learner: ResMut<Learner>,
    mut counted_edition: Local<u64>,
) {
    // A running clock changes the library every second, and a large library takes time to go through.
    let is_in_play = current.is_some_and(|current| current.record().is_in_progress());
    if !library.is_listed || is_in_play || *counted_edition == library.edition() {
        return;
    }
    *counted_edition = library.edition();
    for game in library.games().filter_map(OwnGame::of) {
        // Adding a known game would change nothing, but would have the ratings worked out again.
        if !learner.knows_game(game.started) {
            learner.add_game(game.started, game.to_finished());
        }
    }
}
