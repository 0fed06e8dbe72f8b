//! Deletes games, all at once or not at all.

use std::collections::HashSet;
use std::io;

use super::Service;
use crate::record::Digest;
use crate::store::backend::explain;
use crate::store::{Backend, Event, GameId, Key, Settings, Written};

/// So many files are read and checked at a time. A browser draws a frame only between two batches.
const BATCH: usize = 256;

impl<B: Backend, S: Settings> Service<B, S> {
    pub(super) async fn delete(&mut self, games: Vec<(GameId, Digest)>) {
        let mut stored = Vec::new();
        for (id, seen) in &games {
            // What has yet to be written is not in the file, and a game that was never stored has none.
            let base = self.unsaved.get(id).map_or(Some(*seen), |unsaved| unsaved.base);
            stored.extend(base.map(|base| (id.clone(), base)));
        }
        match self.remove_unchanged(&stored).await {
            Ok(changed) => {
                for (id, _) in games {
                    self.unsaved.remove(&id);
                    if changed.contains(&id) {
                        self.known.remove(&id);
                        self.tell(Event::Kept(id));
                    } else {
                        self.forget(id);
                    }
                }
                if !changed.is_empty() {
                    self.begin_listing().await;
                }
            }
            Err(error) => {
                let subject = if games.len() == 1 { "The game" } else { "The games" };
                let cause = explain(&error);
                self.tell(Event::Problem(format!("{subject} could not be deleted. {cause}")));
            }
        }
        self.tell(Event::DeletionEnded);
    }

    /// Gives the games that are left, because their files are no longer in the state that is named.
    async fn remove_unchanged(&self, games: &[(GameId, Digest)]) -> io::Result<HashSet<GameId>> {
        loop {
            let (mut unchanged, mut changed) = (Vec::new(), HashSet::new());
            for batch in games.chunks(BATCH) {
                let keys = Vec::from_iter(batch.iter().map(|(id, _)| Key::Game(id.clone())));
                for ((id, base), bytes) in batch.iter().zip(self.backend.read_all(&keys).await?) {
                    let Some(bytes) = bytes else { continue };
                    let stored = self.inspect_bytes(bytes);
                    if stored.digest == *base {
                        unchanged.push((id.clone(), stored.bytes));
                    } else {
                        changed.insert(id.clone());
                    }
                }
            }
            if unchanged.is_empty() || self.backend.remove(&unchanged).await? == Written::Done {
                return Ok(changed);
            }
        }
    }
}
