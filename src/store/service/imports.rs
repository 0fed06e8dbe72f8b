//! Writes imported games, a batch at a time.

use super::{BATCH, Service};
use crate::record::{Record, now};
use crate::store::backend::explain;
use crate::store::{Backend, Event, GameId, Key, Settings, Summary, Written};

impl<B: Backend, S: Settings> Service<B, S> {
    /// Takes a game out of the queue, for a command that cannot wait for its turn.
    pub(super) fn take_import(&mut self, id: &GameId) -> Option<Record> {
        let queue = self.unimported.as_mut()?;
        let index = queue.iter().position(|(queued, _)| queued == id)?;
        queue.remove(index).map(|(_, record)| dated(record))
    }

    pub(super) async fn import_some(&mut self) {
        let Some(mut queue) = self.unimported.take() else { return };
        let (mut items, mut summaries, mut failures) = (Vec::new(), Vec::new(), Vec::new());
        for (id, record) in queue.drain(..queue.len().min(BATCH)) {
            let record = dated(record);
            match record.to_ron() {
                Ok(text) => {
                    items.push((Key::Game(id.clone()), text));
                    summaries.push(Summary::new(id, &record));
                }
                Err(error) => failures.push(error.to_string()),
            }
        }
        let (mut added, mut abandoned) = (Vec::new(), 0);
        for (summary, result) in summaries.into_iter().zip(self.backend.write_new(&items).await) {
            match result {
                Ok(Written::Done) => {
                    self.known.insert(summary.id.clone(), None);
                    added.push(summary);
                }
                Ok(Written::Conflict) => failures.push("Another game has that file name.".into()),
                Err(error) => {
                    // The rest would fail in the same way.
                    abandoned += std::mem::take(&mut queue).len();
                    failures.push(explain(&error));
                }
            }
        }
        if !added.is_empty() {
            self.tell(Event::Listed(added));
        }
        if let Some(cause) = failures.last() {
            let count = failures.len() + abandoned;
            self.tell(Event::Problem(format!("{count} of the games could not be added. {cause}")));
        }
        if queue.is_empty() {
            self.tell(Event::ImportDone);
        } else {
            self.unimported = Some(queue);
        }
    }
}

/// A game with no date of its own takes its place in the library by when it came in.
fn dated(mut record: Record) -> Record {
    record.last_played = record.last_played.or(record.started).or_else(|| Some(now()));
    record
}
