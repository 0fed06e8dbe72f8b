//! The app's end of the store: the saved games, the settings, progress, imports and backups.

mod autosave;
#[cfg(any(test, target_family = "wasm"))]
mod bookmark;
mod browsing;
mod clearing;
mod events;
mod friend_games;
mod import;
mod import_job;
mod mirror;
mod peek;
mod reply;
mod rules_question;
mod scan;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use bevy::prelude::*;

#[cfg(any(test, target_family = "wasm"))]
pub use bookmark::Bookmark;
pub use browsing::Browsing;
pub use events::{GameFollowed, receive};
pub use friend_games::FriendGames;
pub use import::{ImportShown, Imports};
pub use peek::Peek;
pub use scan::Scan;

use super::notices::Notices;
use super::platform::FileDialogs;
use super::play::CurrentGame;
use super::settings::Settings;
use crate::learn::Progress;
use crate::record::{Controller, Digest, Format, Player, Record};
use crate::store::{Damaged, GameId, Store, StoreCommand, Summary};

pub fn plugin(app: &mut App) {
    app.init_resource::<Browsing>().add_plugins((
        autosave::plugin,
        clearing::plugin,
        events::plugin,
        friend_games::plugin,
        import::plugin,
    ));
}

/// Why a stored game is being read.
pub enum Purpose {
    Open,
    /// The player has just joined the game on a server.
    Join,
    /// The game opens on the study board after so many moves, unless it is in progress.
    Study(usize),
    Review,
    /// A finished game opens on its result, as it was before a reload.
    #[cfg(any(test, target_family = "wasm"))]
    Result,
    /// The game goes on as a friend has sent it back, in this record.
    TakeReply(Box<Record>),
    /// The player has opened a link that they made themselves, whose game is this record.
    TakeOwnLink(Box<Record>),
    Export(Format),
}

#[derive(Resource)]
pub struct Library {
    store: Store<Settings>,
    games: HashMap<GameId, Arc<Summary>>,
    damaged: BTreeMap<GameId, Damaged>,
    /// This number goes up with every change to the games, so that a list knows when it is stale.
    edition: u64,
    awaited: HashMap<GameId, Purpose>,
    /// A server's states of games, which wait for the stored copies to be read.
    mirrors: HashMap<GameId, Record>,
    /// A game that is being read for work in the background.
    peek: Option<Peek>,
    /// How many deletions the store has yet to answer.
    deletions: usize,
    /// A new name, which is confirmed once it is stored.
    renamed: Option<(GameId, Option<String>)>,
    /// The settings as they were last read or sent.
    stored_settings: Option<Settings>,
    /// All the progress that the store is known to have, or has been sent.
    stored_progress: Progress,
    pub is_listed: bool,
}

impl Library {
    pub fn new(store: Store<Settings>) -> Self {
        Self {
            store,
            games: HashMap::new(),
            damaged: BTreeMap::new(),
            edition: 0,
            awaited: HashMap::new(),
            mirrors: HashMap::new(),
            peek: None,
            deletions: 0,
            renamed: None,
            stored_settings: None,
            stored_progress: Progress::default(),
            is_listed: false,
        }
    }

    pub fn has_settings(&self) -> bool {
        self.stored_settings.is_some()
    }

    pub fn games(&self) -> impl Iterator<Item = &Summary> + Clone {
        self.shared().map(Arc::as_ref)
    }

    /// The games, for a list that outlasts the frame.
    fn shared(&self) -> impl ExactSizeIterator<Item = &Arc<Summary>> + Clone {
        self.games.values()
    }

    pub fn edition(&self) -> u64 {
        self.edition
    }

    pub fn get(&self, id: &GameId) -> Option<&Summary> {
        self.games.get(id).map(Arc::as_ref)
    }

    /// This library's copy of a game with a friend, in which the same seats are played here.
    pub fn copy_of(&self, record: &Record) -> Option<&Summary> {
        let here = |players: &[Player]| {
            Vec::from_iter(players.iter().map(|player| player.controller == Controller::Person))
        };
        let copies = self.games().filter(|game| {
            record.started.is_some()
                && !game.is_imported
                && game.started == record.started
                && game.setup == *record.game().setup()
                && here(&game.players) == here(&record.players)
        });
        copies.max_by_key(|game| game.date)
    }

    /// The stored files that cannot be opened.
    pub fn damaged(&self) -> &BTreeMap<GameId, Damaged> {
        &self.damaged
    }

    /// Whether a game's last write failed, so that it lasts only as long as this window.
    pub fn is_unstored(&self, id: &GameId) -> bool {
        self.get(id).is_some_and(|game| !game.is_stored)
    }

    pub fn read(&mut self, id: GameId, purpose: Purpose) {
        self.awaited.insert(id.clone(), purpose);
        self.store.send(StoreCommand::Open(id));
    }

    /// Exports a stored file byte for byte.
    pub fn export_file(&self, id: GameId) {
        self.store.send(StoreCommand::ReadBytes(id));
    }

    pub fn rename(&mut self, id: GameId, name: Option<String>, current: Option<&mut CurrentGame>) {
        self.renamed = Some((id.clone(), name.clone()));
        match current.filter(|current| current.id == id) {
            Some(current) => current.rename(name),
            None => self.store.send(StoreCommand::Rename(id, name)),
        }
    }

    /// Deletes a game or a damaged file, unless it has changed since it was listed.
    pub fn delete(&mut self, id: GameId) {
        let listed = self.games.get(&id).map(|game| game.digest);
        if let Some(digest) = listed.or(self.damaged.get(&id).map(|file| file.digest)) {
            self.delete_games(vec![(id, digest)]);
        }
    }

    fn delete_games(&mut self, games: Vec<(GameId, Digest)>) {
        self.deletions += 1;
        self.store.send(StoreCommand::Delete(games));
    }

    pub fn is_deleting(&self) -> bool {
        self.deletions > 0
    }

    pub fn back_up(&self, settings: &Settings) {
        self.store.send(StoreCommand::BackUp(settings.clone()));
    }

    /// Waits until the store has answered all that it was sent.
    #[cfg(test)]
    pub fn settle(&self) {
        self.store.settle();
    }

    fn list(&mut self, game: Summary) {
        self.edition += 1;
        self.damaged.remove(&game.id);
        self.games.insert(game.id.clone(), game.into());
    }

    fn unlist(&mut self, id: &GameId) {
        self.games.remove(id);
        self.damaged.remove(id);
        self.edition += 1;
    }
}

pub fn export_game(
    mut record: Record,
    format: Format,
    settings: &Settings,
    files: &FileDialogs,
    notices: &mut Notices,
) {
    if settings.voting.hide_names {
        record.hide_voters_names();
    }
    match format.write(&record) {
        Ok(text) => files.export(record.game().kind().word(), format.extension(), text),
        Err(error) => notices.problem(error.phrase()),
    }
}
