//! Reads, renames and deletes one stored game.

use super::Service;
use crate::record::{Clocks, Digest, Record};
use crate::store::backend::explain;
use crate::store::{Backend, Damaged, Event, GameId, Key, Settings, Summary, Written};

const GONE: &str = "That game is no longer in the library.";

/// What a change to a game must know of its file.
#[derive(Clone)]
pub struct Stored {
    pub bytes: Vec<u8>,
    pub digest: Digest,
    /// A damaged file has none.
    pub clocks: Option<Clocks>,
}

impl Stored {
    pub fn new(bytes: Vec<u8>, record: Option<&Record>) -> Self {
        let digest = record.map_or_else(|| Digest::of_bytes(&bytes), Record::digest);
        Self { bytes, digest, clocks: record.map(|record| record.clocks().clone()) }
    }
}

pub fn to_bytes(record: &Record) -> Result<Vec<u8>, String> {
    record.to_ron().map(String::into_bytes).map_err(|error| error.to_string())
}

/// Errors are sentences for the player.
impl<B: Backend, S: Settings> Service<B, S> {
    pub(super) async fn read(&self, id: &GameId) -> Result<Option<Vec<u8>>, String> {
        self.backend.read(&Key::Game(id.clone())).await.map_err(|error| explain(&error))
    }

    pub(super) async fn write(
        &self,
        id: &GameId,
        bytes: &[u8],
        expected: Option<&[u8]>,
    ) -> Result<Written, String> {
        let written = self.backend.write(&Key::Game(id.clone()), bytes, expected).await;
        written.map_err(|error| explain(&error))
    }

    pub(super) async fn inspect(&self, id: &GameId) -> Result<Option<Stored>, String> {
        Ok(self.read(id).await?.map(|bytes| match &self.last_written {
            Some(own) if own.bytes == bytes => own.clone(),
            _ => {
                let record = Record::from_bytes(&bytes).ok();
                Stored::new(bytes, record.as_ref())
            }
        }))
    }

    pub(super) fn parse(&self, id: &GameId, bytes: &[u8]) -> Result<Record, Damaged> {
        Record::from_bytes(bytes).map_err(|cause| Damaged {
            id: id.clone(),
            problem: self.unreadable(id, &cause.to_string()),
            digest: Digest::of_bytes(bytes),
        })
    }

    pub(super) fn unreadable(&self, id: &GameId, cause: &str) -> String {
        let file = self.backend.describe(&Key::Game(id.clone()));
        format!("{file} cannot be opened, and is kept as it is. {cause}")
    }

    async fn read_existing(&self, id: &GameId) -> Result<Vec<u8>, String> {
        self.read(id).await.map_err(|cause| self.unreadable(id, &cause))?.ok_or(GONE.into())
    }

    pub(super) async fn read_game(&self, id: &GameId) -> Result<(Record, Vec<u8>), String> {
        let bytes = self.read_existing(id).await?;
        Ok((self.parse(id, &bytes).map_err(|damaged| damaged.problem)?, bytes))
    }

    pub(super) async fn open(&mut self, id: GameId) {
        self.write_games().await;
        if let Some(unsaved) = self.unsaved.get(&id) {
            return self.tell(Event::Opened(id, unsaved.record.clone()));
        }
        self.forks.remove(&id);
        self.tell(match self.read_game(&id).await {
            Ok((record, _)) => Event::Opened(id, Box::new(record)),
            Err(problem) => Event::NotOpened(id, problem),
        });
    }

    pub(super) async fn read_bytes(&self, id: GameId) {
        self.tell(match self.read_existing(&id).await {
            Ok(bytes) => Event::Bytes(bytes),
            Err(problem) => Event::NotOpened(id, problem),
        });
    }

    pub(super) async fn rename(&mut self, id: GameId, name: Option<String>) {
        self.write_games().await;
        if let Some(unsaved) = self.unsaved.get_mut(&id) {
            unsaved.record.rename(name);
        } else if let Err(cause) = self.rename_stored(id, name).await {
            self.tell(Event::Problem(format!("The game could not be renamed. {cause}")));
        }
    }

    async fn rename_stored(&mut self, id: GameId, name: Option<String>) -> Result<(), String> {
        loop {
            let (mut record, old) = self.read_game(&id).await?;
            record.rename(name.clone());
            if self.write(&id, &to_bytes(&record)?, Some(&old)).await? == Written::Done {
                self.known.insert(id.clone(), None);
                self.tell(Event::Saved(Box::new(Summary::new(id, &record))));
                return Ok(());
            }
        }
    }

    /// Says whether the storage could be used.
    pub(super) async fn delete(&mut self, id: GameId, seen: Digest) -> bool {
        // What has yet to be written is not in the file.
        let base = self.unsaved.remove(&id).map_or(Some(seen), |unsaved| unsaved.base);
        match self.remove_if_unchanged(&id, base).await {
            Ok(Written::Done) => self.forget(id),
            Ok(Written::Conflict) => {
                self.known.remove(&id);
                self.begin_listing().await;
                self.tell(Event::Kept(id));
            }
            Err(cause) => {
                self.tell(Event::Problem(format!("The game could not be deleted. {cause}")));
                return false;
            }
        }
        true
    }

    async fn remove_if_unchanged(
        &self,
        id: &GameId,
        base: Option<Digest>,
    ) -> Result<Written, String> {
        // A game that was never stored has no file.
        let Some(base) = base else { return Ok(Written::Done) };
        while let Some(stored) = self.inspect(id).await? {
            if stored.digest != base {
                return Ok(Written::Conflict);
            }
            let removed = self.backend.remove(&Key::Game(id.clone()), &stored.bytes).await;
            if removed.map_err(|error| explain(&error))? == Written::Done {
                break;
            }
        }
        Ok(Written::Done)
    }

    pub(super) fn forget(&mut self, id: GameId) {
        self.known.remove(&id);
        self.tell(Event::Removed(id));
    }
}
