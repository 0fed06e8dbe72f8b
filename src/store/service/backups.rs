//! Gathers everything into one file.

use super::Service;
use super::games::to_bytes;
use crate::record::Backup;
use crate::store::backend::explain;
use crate::store::{Backend, Event, GameId, Key, Settings};

impl<B: Backend, S: Settings> Service<B, S> {
    pub(super) async fn back_up(&mut self, settings: &S) {
        self.write_games().await;
        // Every state in the backup must go into the history of the state that follows it.
        self.last_written = None;
        self.tell(match self.gather(settings).await {
            Ok(text) => Event::BackedUp(text),
            Err(cause) => Event::Problem(format!("No backup could be made. {cause}")),
        });
    }

    async fn gather(&self, settings: &S) -> Result<String, String> {
        let name = |id: &GameId| Key::Game(id.clone()).to_string();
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
                self.tell(Event::Problem(format!(
                    "The backup has only this window's games. {cause}"
                )));
                Vec::new()
            }
        };
        for entry in entries.iter().filter(|entry| !self.unsaved.contains_key(&entry.id)) {
            let bytes = self.read(&entry.id).await.map_err(|it| self.unreadable(&entry.id, &it))?;
            games.extend(bytes.map(|bytes| (name(&entry.id), bytes)));
        }
        games.sort();
        let settings = Some(super::settings::to_ron(settings)?);
        let progress = self.progress_to_back_up().await?;
        Backup { settings, progress, games }.write().map_err(|error| error.to_string())
    }
}
