//! Where the player is in the library: which shelf is open, and which list a game was taken from.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;

use super::Library;
use crate::app::settings::Settings;
use crate::record::{Collection, Format};
use crate::store::{Finder, GameId, Matches, Query, Shelf, StoreCommand};

#[derive(Resource, Default)]
pub struct Browsing {
    /// The collection that [`Screen::Collection`](crate::app::schedule::Screen::Collection) shows.
    pub collection: Option<Arc<Collection>>,
    /// The list that the player last chose a game from, in its order.
    pub list: Vec<GameId>,
}

impl Browsing {
    /// The games before and after one in the list, of those that are still there.
    pub fn neighbours(&self, id: &GameId, library: &Library) -> [Option<&GameId>; 2] {
        let Some(index) = self.list.iter().position(|it| it == id) else { return [None; 2] };
        let is_there = |id: &&GameId| library.get(id).is_some();
        [self.list[..index].iter().rfind(is_there), self.list[index + 1..].iter().find(is_there)]
    }
}

impl Library {
    /// Each shelf that has any games, with their number.
    pub fn shelves(&self) -> BTreeMap<Shelf, usize> {
        let mut counts = BTreeMap::new();
        for game in self.games() {
            *counts.entry(&game.shelf).or_default() += 1;
        }
        counts.into_iter().map(|(shelf, count)| (shelf.clone(), count)).collect()
    }

    /// A shelf's games, in the order that they were saved or imported in.
    pub fn on_shelf(&self, shelf: &Shelf) -> Matches {
        let mut matches = Matches::new(&Query { shelf: Some(shelf.clone()), ..Query::default() });
        matches.look_through(self.shared());
        matches
    }

    /// Exports a shelf's games as one file, which is PDN if that can hold them all.
    pub fn export_shelf(&self, shelf: &Shelf, settings: &Settings) {
        let matches = self.on_shelf(shelf);
        let is_pdn = matches.games().all(|game| Format::Pdn.holds(&game.setup));
        self.store.send(StoreCommand::Export {
            games: matches.games().map(|game| game.id.clone()).collect(),
            format: if is_pdn { Format::Pdn } else { Format::Ron },
            hides_voters: settings.voting.hide_names,
        });
    }

    /// Deletes a shelf's games. They stay in the lists until the store says that they are gone.
    pub fn delete_shelf(&mut self, shelf: &Shelf) {
        let games = self.games().filter(|game| game.shelf == *shelf);
        self.delete_games(games.map(|game| (game.id.clone(), game.digest)).collect());
    }
}
