//! The secrets that lead back into the rooms of games with friends. They lie beside the games, and
//! are never exported or backed up.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::crowd::link::Pass;
use crate::crowd::protocol::RoomCode;
use crate::crowd::protocol::host::Ticket;
use crate::net::ServerAddress;
use crate::record::ron_text;
use crate::store::GameId;

const VERSION: u32 = 1;
/// Past so many rooms, the one that was used longest ago is forgotten.
const MOST_KEYS: usize = 100;

/// The place where the keyring's text is kept. A failure costs only a new link, so none is
/// reported.
pub trait KeyStorage: Send + Sync {
    fn read(&self) -> Option<String>;
    fn write(&self, text: String);
}

/// This storage lasts only as long as the program runs.
impl KeyStorage for Mutex<Option<String>> {
    fn read(&self) -> Option<String> {
        self.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn write(&self, text: String) {
        *self.lock().unwrap_or_else(PoisonError::into_inner) = Some(text);
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RoomKey {
    Host(Ticket),
    Guest { server: String, pass: Pass },
}

impl RoomKey {
    fn is_for_same_room(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Host(one), Self::Host(other)) => one == other,
            (Self::Guest { server, pass }, Self::Guest { server: theirs, pass: other }) => {
                server == theirs && pass.code == other.code
            }
            _ => false,
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct KeyFile {
    version: u32,
    /// Each key comes with the id of its room's latest game. The newest is first.
    keys: Vec<(String, RoomKey)>,
}

/// The keyring is read afresh for every use, because another window may have changed it.
#[derive(Resource, Clone)]
pub struct Keyring(pub Arc<dyn KeyStorage>);

impl Default for Keyring {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(None)))
    }
}

impl Keyring {
    fn keys(&self) -> Vec<(String, RoomKey)> {
        let file = self.0.read().and_then(|text| ron_text::read::<KeyFile>(&text, VERSION).ok());
        file.unwrap_or_default().keys
    }

    pub fn of_game(&self, game: &GameId) -> Option<RoomKey> {
        let game = game.to_string();
        self.keys().into_iter().find(|(id, _)| *id == game).map(|(_, key)| key)
    }

    /// Finds the pass from an earlier visit to this room, and the game of that visit.
    pub fn of_visit(&self, at: &ServerAddress, code: RoomCode) -> Option<(GameId, Pass)> {
        self.keys().into_iter().find_map(|(game, key)| match key {
            RoomKey::Guest { server, pass } if server == at.to_string() && pass.code == code => {
                Some((GameId::from_file_name(&format!("{game}.ron"))?, pass))
            }
            _ => None,
        })
    }

    /// Keeps a key for a game, or forgets the game's key if none is given.
    pub fn set(&self, game: &GameId, key: Option<RoomKey>) {
        let game = game.to_string();
        let mut keys = self.keys();
        keys.retain(|(id, old)| *id != game && !key.iter().any(|key| key.is_for_same_room(old)));
        if let Some(key) = key {
            keys.insert(0, (game, key));
        }
        keys.truncate(MOST_KEYS);
        if let Ok(text) = ron_text::write(&KeyFile { version: VERSION, keys }, 2) {
            self.0.write(text);
        }
    }
}
