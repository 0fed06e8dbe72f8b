//! Writes imported and restored games, a batch at a time.

use super::games::to_bytes;
use super::{BATCH, Service};
use crate::i18n::Phrase;
use crate::record::Record;
use crate::store::error::explain;
use crate::store::{
    Backend, GameId, ImportCounts, Incoming, StorageKey, StoreEvent, StoredSettings, Summary,
    WriteOutcome,
};

impl<B: Backend, S: StoredSettings> Service<B, S> {
    pub(super) async fn import_some(&mut self) {
        let Some(mut queue) = self.unimported.take() else { return };
        let mut counts = ImportCounts::default();
        let mut cause = None;
        let mut items = Vec::new();
        let mut games = Vec::new();
        for (id, incoming) in queue.drain(..queue.len().min(BATCH)) {
            let (bytes, record) = match incoming {
                Incoming::Game(record) => (to_bytes(&record), Some(record)),
                Incoming::Damaged(bytes) => (Ok(bytes), None),
            };
            match bytes {
                Ok(bytes) => {
                    items.push((StorageKey::Game(id.clone()), bytes));
                    games.push((id, record));
                }
                Err(why) => {
                    counts.failed += 1;
                    cause = Some(why);
                }
            }
        }
        let mut listed = Vec::new();
        let results = self.backend.write_new(&items).await;
        for (((id, record), (_, bytes)), result) in games.into_iter().zip(items).zip(results) {
            let record = record.map(|record| *record);
            let stored = match result {
                Ok(WriteOutcome::Done) => Ok(Some((id, record))),
                Ok(WriteOutcome::Conflict) => self.merge(id, record, &bytes).await,
                Err(error) => Err(explain(&error)),
            };
            match stored {
                Ok(Some((id, record))) => {
                    self.known.insert(id.clone(), None);
                    match record.map_or_else(|| self.parse(&id, &bytes), Ok) {
                        Ok(record) => {
                            counts.stored += 1;
                            listed.push(Summary::new(id, &record));
                        }
                        Err(damaged) => {
                            counts.damaged += 1;
                            self.tell(StoreEvent::Damaged(damaged));
                        }
                    }
                }
                Ok(None) => counts.repeats += 1,
                Err(why) => {
                    // The rest would fail in the same way.
                    counts.failed += 1 + std::mem::take(&mut queue).len();
                    cause = Some(why);
                }
            }
        }
        self.tell(StoreEvent::Listed(listed));
        self.tell(StoreEvent::Imported(counts, cause));
        self.unimported = Some(queue).filter(|queue| !queue.is_empty());
    }

    /// Stores a game whose id is taken. A damaged one has only its `bytes`. Gives the id that it
    /// got and the game as it is now stored, or nothing if it added nothing.
    async fn merge(
        &self,
        mut id: GameId,
        incoming: Option<Record>,
        bytes: &[u8],
    ) -> Result<Option<(GameId, Option<Record>)>, Phrase> {
        loop {
            let Some(held) = self.read(&id).await? else {
                if self.write(&id, bytes, None).await? == WriteOutcome::Done {
                    return Ok(Some((id, incoming)));
                }
                continue;
            };
            if held == bytes {
                return Ok(None);
            }
            let own = Record::from_bytes(&held).ok();
            let both = own.as_ref().zip(incoming.as_ref());
            match both.and_then(|(own, incoming)| own.merged_with(incoming)) {
                // Both are kept, each under an id of its own.
                None => id = GameId::generate(),
                merged if merged == own => return Ok(None),
                Some(merged) => {
                    if self.write(&id, &to_bytes(&merged)?, Some(&held)).await?
                        == WriteOutcome::Done
                    {
                        return Ok(Some((id, Some(merged))));
                    }
                }
            }
        }
    }
}
