//! Writes imported and restored games, a batch at a time.

use super::games::to_bytes;
use super::{BATCH, Service};
use crate::record::Record;
use crate::store::backend::explain;
use crate::store::{
    Backend, Event, GameId, ImportCounts, Incoming, Key, Settings, Summary, Written,
};

impl<B: Backend, S: Settings> Service<B, S> {
    pub(super) async fn import_some(&mut self) {
        // A backup may bring back the very games that are being deleted.
        let Some(mut queue) = self.unimported.take_if(|_| self.undeleted.is_empty()) else {
            return;
        };
        let (mut counts, mut cause) = (ImportCounts::default(), None);
        let (mut items, mut games, mut listed) = (Vec::new(), Vec::new(), Vec::new());
        for (id, incoming) in queue.drain(..queue.len().min(BATCH)) {
            let (bytes, record) = match incoming {
                Incoming::Game(record) => (to_bytes(&record), Some(record)),
                Incoming::Damaged(bytes) => (Ok(bytes), None),
            };
            match bytes {
                Ok(bytes) => {
                    items.push((Key::Game(id.clone()), bytes));
                    games.push((id, record));
                }
                Err(why) => (counts.failed, cause) = (counts.failed + 1, Some(why)),
            }
        }
        let results = self.backend.write_new(&items).await;
        for (((id, record), (_, bytes)), result) in games.into_iter().zip(items).zip(results) {
            let stored = match result {
                Ok(Written::Done) => Ok(Some(id)),
                Ok(Written::Conflict) => self.merge(id, record.as_deref(), &bytes).await,
                Err(error) => Err(explain(&error)),
            };
            match stored {
                Ok(Some(id)) => {
                    counts.stored += 1;
                    self.known.insert(id.clone(), None);
                    match record.map_or_else(|| self.parse(&id, &bytes), |record| Ok(*record)) {
                        Ok(record) => listed.push(Summary::new(id, &record)),
                        Err(damaged) => self.tell(Event::Damaged(damaged)),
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
        self.tell(Event::Listed(listed));
        self.tell(Event::Imported(counts, cause));
        self.unimported = Some(queue).filter(|queue| !queue.is_empty());
    }

    /// Stores a game whose id is taken. Gives the id that it got, or none if it adds nothing.
    async fn merge(
        &self,
        mut id: GameId,
        incoming: Option<&Record>,
        bytes: &[u8],
    ) -> Result<Option<GameId>, String> {
        loop {
            let held = self.read(&id).await?;
            let own = held.as_deref().map(Record::from_bytes);
            match (own, incoming) {
                (None, _) => {}
                (Some(Ok(own)), Some(it)) if is_later_state(it, &own) => {}
                (Some(Ok(own)), Some(it)) if own.includes(it) => return Ok(None),
                _ if held.as_deref() == Some(bytes) => return Ok(None),
                _ => {
                    id = GameId::generate();
                    continue;
                }
            }
            if self.write(&id, bytes, held.as_deref()).await? == Written::Done {
                return Ok(Some(id));
            }
        }
    }
}

/// Notes on a finished game leave its date as it was.
fn is_later_state(one: &Record, other: &Record) -> bool {
    let has_more_notes = one.last_played == other.last_played && !other.includes(one);
    one.includes(other) && (one.last_played > other.last_played || has_more_notes)
}
