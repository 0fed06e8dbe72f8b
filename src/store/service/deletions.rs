//! Deletes games, all at once or not at all.

use std::collections::HashSet;
use std::io;

use super::Service;
use crate::i18n::tr;
use crate::record::Digest;
use crate::store::error::explain;
use crate::store::{Backend, GameId, StorageKey, StoreEvent, StoredSettings, WriteOutcome};

/// So many files are read and checked at a time. A browser draws a frame only between two batches.
const BATCH: usize = 256;

impl<B: Backend, S: StoredSettings> Service<B, S> {
    pub(super) async fn delete(&mut self, games: Vec<(GameId, Digest)>) {
        let mut stored = Vec::new();
        for (id, seen) in &games {
            // What has yet to be written is not in the file, and a game that was never stored has
            // none.
            let base = self.unsaved.get(id).map_or(Some(*seen), |unsaved| unsaved.base);
            if let Some(base) = base {
                stored.push((id.clone(), base));
            }
        }
        match self.remove_unchanged(&stored).await {
            Ok(changed) => {
                for (id, _) in games {
                    self.unsaved.remove(&id);
                    if changed.contains(&id) {
                        self.known.remove(&id);
                        self.tell(StoreEvent::Kept(id));
                    } else {
                        self.forget(id);
                    }
                }
                if !changed.is_empty() {
                    self.begin_listing().await;
                }
            }
            Err(error) => {
                let problem =
                    tr!("library-not-deleted", count = games.len(), cause = explain(&error));
                self.tell(StoreEvent::Problem(problem));
            }
        }
        self.tell(StoreEvent::DeletionEnded);
    }

    /// Removes the games whose files are still in the state that is named, and gives the others.
    async fn remove_unchanged(&self, games: &[(GameId, Digest)]) -> io::Result<HashSet<GameId>> {
        loop {
            let mut unchanged = Vec::new();
            let mut changed = HashSet::new();
            for batch in games.chunks(BATCH) {
                let keys = Vec::from_iter(batch.iter().map(|(id, _)| StorageKey::Game(id.clone())));
                for ((id, base), bytes) in batch.iter().zip(self.backend.read_all(&keys).await?) {
                    let Some(bytes) = bytes else { continue };
                    if self.digest_of(&bytes) == *base {
                        unchanged.push((id.clone(), bytes));
                    } else {
                        changed.insert(id.clone());
                    }
                }
            }
            if unchanged.is_empty() || self.backend.remove(&unchanged).await? == WriteOutcome::Done
            {
                return Ok(changed);
            }
        }
    }
}
