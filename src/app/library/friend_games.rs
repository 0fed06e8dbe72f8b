//! The games with friends that are still going on, the most urgent first.

use std::sync::Arc;

use bevy::prelude::*;

use super::Library;
use crate::store::Summary;

pub fn plugin(app: &mut App) {
    app.init_resource::<FriendGames>().add_systems(PreUpdate, collect);
}

#[derive(Resource, Default)]
pub struct FriendGames {
    games: Vec<Arc<Summary>>,
    /// The edition of the library that the games were collected from.
    edition: u64,
}

impl FriendGames {
    pub fn all(&self) -> &[Arc<Summary>] {
        &self.games
    }

    /// How many of the games wait for the player. They are the first in the list.
    pub fn count_needing_player(&self) -> usize {
        self.games.partition_point(|game| game.needs_player())
    }

    pub fn has_slow_game(&self) -> bool {
        self.games.iter().any(|game| game.is_slow)
    }
}

fn collect(library: Res<Library>, mut friend_games: ResMut<FriendGames>) {
    if friend_games.edition == library.edition() {
        return;
    }
    let mut games = Vec::from_iter(library.shared().filter(|it| it.awaited.is_some()).cloned());
    games.sort_by_cached_key(|game| (game.urgency(), game.recency(), game.id.clone()));
    *friend_games = FriendGames { games, edition: library.edition() };
}
