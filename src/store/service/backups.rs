//! Gathers everything into one file.

use super::Service;
use super::games::to_bytes;
use crate::i18n::{Phrase, tr};
use crate::record::Backup;
use crate::store::error::explain;
use crate::store::{Backend, GameId, StorageKey, StoreEvent, StoredSettings};

impl<B: Backend, S: StoredSettings> Service<B, S> {
    pub(super) async fn back_up(&mut self, settings: &S) {
        self.write_games().await;
        // Every state in the backup must go into the history of the state that follows it.
        self.last_written = None;
        self.tell(match self.gather(settings).await {
            Ok(text) => StoreEvent::BackedUp(text),
            Err(cause) => StoreEvent::Problem(tr!("library-no-backup", cause = cause)),
        });
    }

    async fn gather(&self, settings: &S) -> Result<String, Phrase> {
        let name = |id: &GameId| StorageKey::Game(id.clone()).to_string();
        let mut games = Vec::new();
        // Games that could not be stored need a backup most.
        for (id, unsaved) in &self.unsaved {
            games.push((name(id), to_bytes(&unsaved.record)?));
        }
        let entries = match self.backend.list().await {
            Ok(entries) => entries,
            Err(error) if games.is_empty() => return Err(explain(&error)),
            Err(error) => {
                let cause = explain(&error);
                self.tell(StoreEvent::Problem(tr!("library-backup-lacks-games", cause = cause)));
                Vec::new()
            }
        };
        for entry in entries.iter().filter(|entry| !self.unsaved.contains_key(&entry.id)) {
            let bytes = self.read(&entry.id).await.map_err(|it| self.unreadable(&entry.id, it))?;
            if let Some(bytes) = bytes {
                games.push((name(&entry.id), bytes));
            }
        }
        games.sort();
        let settings = Some(super::settings::to_ron(settings)?);
        let progress = self.progress_to_back_up().await?;
        Backup { settings, progress, games }.write().map_err(Phrase::from)
    }
}
