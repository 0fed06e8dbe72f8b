//! Exports and deletes many games at once.

use super::games::to_bytes;
use super::{BATCH, Service};
use crate::record::{Backup, Format};
use crate::store::{Backend, Event, GameId, Key, Settings};

impl<B: Backend, S: Settings> Service<B, S> {
    pub(super) async fn export(&mut self, ids: &[GameId], format: Format) {
        self.write_games().await;
        self.tell(match self.join(ids, format).await {
            Ok(text) => Event::Exported(format, text),
            Err(cause) => Event::Problem(format!("The games could not be exported. {cause}")),
        });
    }

    /// A saved game's file holds one, so several go in a backup.
    async fn join(&self, ids: &[GameId], format: Format) -> Result<String, String> {
        let (mut texts, mut games) = (Vec::new(), Vec::new());
        for id in ids {
            let record = match self.unsaved.get(id) {
                Some(unsaved) => (*unsaved.record).clone(),
                None => self.read_game(id).await?.0,
            };
            match format {
                Format::Ron if ids.len() > 1 => {
                    games.push((Key::Game(id.clone()).to_string(), to_bytes(&record)?))
                }
                _ => texts.push(format.write(&record).map_err(|error| error.to_string())?),
            }
        }
        if games.is_empty() {
            return Ok(texts.join("\n"));
        }
        Backup { settings: None, progress: None, games }.write().map_err(|error| error.to_string())
    }

    pub(super) async fn delete_some(&mut self) {
        for _ in 0..BATCH {
            let Some((id, seen)) = self.undeleted.pop_first() else { return };
            if !self.delete(id.clone(), seen).await {
                // The rest would fail in the same way. The app has dropped them, so they are listed again.
                let rest = std::mem::take(&mut self.undeleted).into_keys();
                rest.chain([id]).for_each(|id| _ = self.known.remove(&id));
                self.begin_listing().await;
            }
        }
    }
}
