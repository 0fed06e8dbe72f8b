//! Saves a game without harming what another window has made of it.

use super::Service;
use super::games::{StoredState, to_bytes};
use crate::i18n::{Phrase, tr};
use crate::record::{Digest, Record};
use crate::store::{
    Backend, GameId, Save, StorageKey, StoreEvent, StoredSettings, Summary, WriteOutcome,
};

/// A save that is waiting, or that failed and will be tried again.
pub struct PendingSave {
    pub record: Box<Record>,
    /// What the file should hold.
    pub base: Option<Digest>,
    /// The state whose write failed last. The app has already been told of that failure.
    failed: Option<Digest>,
}

enum SaveOutcome {
    Saved,
    /// Another window has changed the game, or deleted it.
    Outdated(Option<StoredState>),
}

impl<B: Backend, S: StoredSettings> Service<B, S> {
    pub(super) fn queue_save(&mut self, Save { mut id, record, base }: Save) {
        while let Some(fork) = self.forks.get(&id) {
            id = fork.clone();
        }
        let unsaved = match self.unsaved.remove(&id) {
            Some(earlier) if Some(earlier.record.digest()) == base => {
                PendingSave { record, ..earlier }
            }
            _ => PendingSave { record, base, failed: None },
        };
        self.unsaved.insert(id, unsaved);
    }

    pub(super) async fn write_games(&mut self) {
        for (mut id, mut unsaved) in std::mem::take(&mut self.unsaved) {
            let outcome = self.write_game(&mut id, &mut unsaved).await;
            let key = StorageKey::Game(id.clone());
            let failure = outcome.as_ref().map(drop).map_err(|cause| {
                let file = self.backend.describe(&key);
                tr!("library-not-saved", file = file, cause = cause.clone())
            });
            let is_stored = self.note_write(key, failure);
            if let Ok(SaveOutcome::Outdated(stored)) = outcome {
                self.give_way(id, stored);
                continue;
            }
            let summary = Summary { is_stored, ..Summary::new(id.clone(), &unsaved.record) };
            let digest = Some(summary.digest);
            // A running clock is saved every second, and the window must rest meanwhile.
            let is_old_news = match unsaved.failed {
                None => is_stored && unsaved.base == digest,
                failed => !is_stored && failed == digest,
            };
            let event = StoreEvent::Saved(Box::new(summary));
            if is_old_news {
                self.tell_quietly(event);
            } else {
                self.tell(event);
            }
            self.known.insert(id.clone(), None);
            if !is_stored {
                self.unsaved.insert(id, PendingSave { failed: digest, ..unsaved });
            }
        }
    }

    /// Writes one game. It changes `id` if the game has to go on in another file.
    async fn write_game(
        &mut self,
        id: &mut GameId,
        unsaved: &mut PendingSave,
    ) -> Result<SaveOutcome, Phrase> {
        let digest = unsaved.record.digest();
        // Moves that could not be written for a while are too much to give up.
        let has_backlog = unsaved.failed.is_some_and(|failed| Some(failed) != unsaved.base);
        loop {
            let stored = match self.inspect(id).await? {
                None if unsaved.base.is_none() => None,
                Some(stored) if [unsaved.base, Some(digest)].contains(&Some(stored.digest)) => {
                    Some(stored)
                }
                Some(stored)
                    if has_backlog || stored.clocks.is_none() || unsaved.base.is_none() =>
                {
                    let from = std::mem::replace(id, GameId::generate());
                    self.forks.insert(from.clone(), id.clone());
                    self.tell(StoreEvent::Forked { from, to: id.clone() });
                    unsaved.base = None;
                    continue;
                }
                changed => return Ok(SaveOutcome::Outdated(changed)),
            };
            if let Some(clocks) = stored.as_ref().and_then(|stored| stored.clocks.as_ref()) {
                let before = unsaved.record.clocks().total();
                unsaved.record.catch_up(clocks);
                if unsaved.record.clocks().total() > before {
                    self.tell_quietly(StoreEvent::ClocksRan(id.clone(), clocks.clone()));
                }
            }
            unsaved.record.history =
                stored.as_ref().map(|stored| stored.next_history.clone()).unwrap_or_default();
            let bytes = to_bytes(&unsaved.record)?;
            let expected = stored.as_ref().map(|stored| stored.bytes.as_slice());
            if self.write(id, &bytes, expected).await? == WriteOutcome::Done {
                self.last_written = Some(StoredState::just_written(bytes, &unsaved.record));
                return Ok(SaveOutcome::Saved);
            }
        }
    }

    pub(super) async fn check(&mut self, id: GameId, seen: Digest) {
        // A waiting save makes the same check.
        if self.unsaved.contains_key(&id) || self.forks.contains_key(&id) {
            return;
        }
        match self.inspect(&id).await {
            Ok(Some(StoredState { digest, clocks: Some(clocks), .. })) if digest == seen => {
                self.tell(StoreEvent::ClocksRan(id, clocks));
            }
            Ok(changed) => self.give_way(id, changed),
            // The listing that goes with a check reports the failure.
            Err(_) => {}
        }
    }

    /// Tells the app what another window has made of a game.
    fn give_way(&mut self, id: GameId, stored: Option<StoredState>) {
        match stored.map(|stored| self.parse(&id, &stored.bytes)) {
            None => self.forget(id),
            Some(Ok(record)) => {
                self.tell(StoreEvent::Listed(vec![Summary::new(id.clone(), &record)]));
                self.tell(StoreEvent::Superseded(id, Box::new(record)));
            }
            Some(Err(damaged)) => self.tell(StoreEvent::Damaged(damaged)),
        }
    }
}
