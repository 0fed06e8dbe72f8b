//! Reads and renames one stored game.

use super::Service;
use crate::i18n::{Phrase, tr};
use crate::record::{Clocks, Digest, Fingerprint, Record};
use crate::store::error::explain;
use crate::store::{
    Backend, Damaged, GameId, StorageKey, StoreEvent, StoredSettings, Summary, WriteOutcome,
};

/// What a change to a game must know of its file.
#[derive(Clone)]
pub struct StoredState {
    pub bytes: Vec<u8>,
    pub digest: Digest,
    /// A damaged file has no clocks.
    pub clocks: Option<Clocks>,
    /// The [`Record::history`] of the state that takes this one's place.
    pub next_history: Vec<Fingerprint>,
}

impl StoredState {
    fn found(bytes: Vec<u8>) -> Self {
        match Record::from_bytes(&bytes) {
            Ok(record) => Self {
                next_history: record.history_through_now(),
                ..Self::just_written(bytes, &record)
            },
            Err(_) => {
                let digest = Digest::of_bytes(&bytes);
                Self { bytes, digest, clocks: None, next_history: Vec::new() }
            }
        }
    }

    /// A state that this window writes and then replaces is left out of the history. Otherwise each
    /// move, and each letter of a comment, would add to it.
    pub fn just_written(bytes: Vec<u8>, record: &Record) -> Self {
        Self {
            bytes,
            digest: record.digest(),
            clocks: Some(record.clocks().clone()),
            next_history: record.history.clone(),
        }
    }
}

pub fn to_bytes(record: &Record) -> Result<Vec<u8>, Phrase> {
    record.to_ron().map(String::into_bytes).map_err(Phrase::from)
}

/// Errors are sentences for the player.
impl<B: Backend, S: StoredSettings> Service<B, S> {
    pub(super) async fn read(&self, id: &GameId) -> Result<Option<Vec<u8>>, Phrase> {
        self.backend.read(&StorageKey::Game(id.clone())).await.map_err(|error| explain(&error))
    }

    pub(super) async fn write(
        &self,
        id: &GameId,
        bytes: &[u8],
        expected: Option<&[u8]>,
    ) -> Result<WriteOutcome, Phrase> {
        let written = self.backend.write(&StorageKey::Game(id.clone()), bytes, expected).await;
        written.map_err(|error| explain(&error))
    }

    pub(super) async fn inspect(&self, id: &GameId) -> Result<Option<StoredState>, Phrase> {
        Ok(self.read(id).await?.map(|bytes| self.inspect_bytes(bytes)))
    }

    fn inspect_bytes(&self, bytes: Vec<u8>) -> StoredState {
        match &self.last_written {
            Some(own) if own.bytes == bytes => own.clone(),
            _ => StoredState::found(bytes),
        }
    }

    /// The digest of a game's file, for a caller that needs no more of it.
    pub(super) fn digest_of(&self, bytes: &[u8]) -> Digest {
        match &self.last_written {
            Some(own) if own.bytes == bytes => own.digest,
            _ => match Record::from_bytes(bytes) {
                Ok(record) => record.digest(),
                Err(_) => Digest::of_bytes(bytes),
            },
        }
    }

    pub(super) fn parse(&self, id: &GameId, bytes: &[u8]) -> Result<Record, Damaged> {
        Record::from_bytes(bytes).map_err(|cause| Damaged {
            id: id.clone(),
            problem: self.unreadable(id, cause.phrase()),
            digest: Digest::of_bytes(bytes),
        })
    }

    pub(super) fn unreadable(&self, id: &GameId, cause: Phrase) -> Phrase {
        let file = self.backend.describe(&StorageKey::Game(id.clone()));
        tr!("library-game-unreadable", file = file, cause = cause)
    }

    async fn read_existing(&self, id: &GameId) -> Result<Vec<u8>, Phrase> {
        let bytes = self.read(id).await.map_err(|cause| self.unreadable(id, cause))?;
        bytes.ok_or(tr!("library-game-gone"))
    }

    pub(super) async fn read_game(&self, id: &GameId) -> Result<(Record, Vec<u8>), Phrase> {
        let bytes = self.read_existing(id).await?;
        Ok((self.parse(id, &bytes).map_err(|damaged| damaged.problem)?, bytes))
    }

    pub(super) async fn open(&mut self, id: GameId) {
        self.write_games().await;
        if let Some(unsaved) = self.unsaved.get(&id) {
            return self.tell(StoreEvent::Opened(id, unsaved.record.clone()));
        }
        self.forks.remove(&id);
        // Another window may have backed the game up as it stands.
        self.last_written = None;
        self.tell(match self.read_game(&id).await {
            Ok((record, _)) => StoreEvent::Opened(id, Box::new(record)),
            Err(problem) => StoreEvent::NotOpened(id, problem),
        });
    }

    pub(super) async fn read_bytes(&self, id: GameId) {
        self.tell(match self.read_existing(&id).await {
            Ok(bytes) => StoreEvent::Bytes(bytes),
            Err(problem) => StoreEvent::NotOpened(id, problem),
        });
    }

    pub(super) async fn rename(&mut self, id: GameId, name: Option<String>) {
        self.write_games().await;
        if let Some(unsaved) = self.unsaved.get_mut(&id) {
            unsaved.record.rename(name);
        } else if let Err(cause) = self.rename_stored(id, name).await {
            self.tell(StoreEvent::Problem(tr!("library-not-renamed", cause = cause)));
        }
    }

    async fn rename_stored(&mut self, id: GameId, name: Option<String>) -> Result<(), Phrase> {
        loop {
            let (mut record, old) = self.read_game(&id).await?;
            record.history = record.history_through_now();
            record.rename(name.clone());
            if self.write(&id, &to_bytes(&record)?, Some(&old)).await? == WriteOutcome::Done {
                self.known.insert(id.clone(), None);
                self.tell(StoreEvent::Saved(Box::new(Summary::new(id, &record))));
                return Ok(());
            }
        }
    }

    pub(super) fn forget(&mut self, id: GameId) {
        self.known.remove(&id);
        self.tell(StoreEvent::Removed(id));
    }
}
