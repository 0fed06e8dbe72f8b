//! Storage that lasts as long as the process.

use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Backend, GameId, ListedGame, StorageKey, WriteOutcome};

/// Clones share their contents, as two windows share a folder.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    /// Each key's bytes, and the number of the write that left them.
    items: HashMap<StorageKey, (Vec<u8>, u128)>,
    writes: u128,
    write_failure: Option<io::ErrorKind>,
}

impl Memory {
    /// Makes every write fail in this way, or with `None` work again.
    pub fn fail_writes(&self, failure: Option<io::ErrorKind>) {
        self.contents().write_failure = failure;
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
impl Memory {
    pub fn get(&self, key: &StorageKey) -> Option<Vec<u8>> {
        self.contents().held(key).map(Vec::from)
    }

    pub fn put(&self, key: StorageKey, bytes: impl Into<Vec<u8>>) {
        self.contents().put(key, bytes.into());
    }
}

impl Contents {
    fn held(&self, key: &StorageKey) -> Option<&[u8]> {
        self.items.get(key).map(|(bytes, _)| bytes.as_slice())
    }

    fn put(&mut self, key: StorageKey, bytes: Vec<u8>) {
        self.writes += 1;
        self.items.insert(key, (bytes, self.writes));
    }
}

impl Backend for Memory {
    async fn list(&self) -> io::Result<Vec<ListedGame>> {
        let entry = |(key, &(_, written)): (&StorageKey, &(_, _))| match key {
            StorageKey::Game(id) => Some(ListedGame { id: id.clone(), written }),
            StorageKey::Settings | StorageKey::Progress => None,
        };
        Ok(self.contents().items.iter().filter_map(entry).collect())
    }

    async fn read(&self, key: &StorageKey) -> io::Result<Option<Vec<u8>>> {
        Ok(self.contents().held(key).map(Vec::from))
    }

    async fn write(
        &self,
        key: &StorageKey,
        bytes: &[u8],
        expected: Option<&[u8]>,
    ) -> io::Result<WriteOutcome> {
        let mut contents = self.contents();
        if let Some(failure) = contents.write_failure {
            return Err(failure.into());
        }
        if contents.held(key) != expected {
            return Ok(WriteOutcome::Conflict);
        }
        contents.put(key.clone(), bytes.to_vec());
        Ok(WriteOutcome::Done)
    }

    async fn remove(&self, games: &[(GameId, Vec<u8>)]) -> io::Result<WriteOutcome> {
        let mut contents = self.contents();
        // A full disk can still be cleared.
        if let Some(failure) = contents.write_failure.filter(|&it| it != io::ErrorKind::StorageFull)
        {
            return Err(failure.into());
        }
        if games
            .iter()
            .any(|(id, bytes)| contents.held(&StorageKey::Game(id.clone())) != Some(bytes))
        {
            return Ok(WriteOutcome::Conflict);
        }
        for (id, _) in games {
            contents.items.remove(&StorageKey::Game(id.clone()));
        }
        Ok(WriteOutcome::Done)
    }
}
