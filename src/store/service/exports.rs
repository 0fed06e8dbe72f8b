//! Writes many games as one file.

use super::Service;
use super::games::to_bytes;
use crate::i18n::{Phrase, tr};
use crate::record::{self, Backup, Format};
use crate::store::{Backend, GameId, StorageKey, StoreEvent, StoredSettings};

impl<B: Backend, S: StoredSettings> Service<B, S> {
    pub(super) async fn export(&mut self, ids: &[GameId], format: Format, hides_voters: bool) {
        self.write_games().await;
        self.tell(match self.join(ids, format, hides_voters).await {
            Ok(text) => StoreEvent::Exported(format, text),
            Err(cause) => StoreEvent::Problem(tr!("library-not-exported", cause = cause)),
        });
    }

    /// Gives the text of the file. A saved game's file holds only one game, so several games in RON
    /// are written as a backup.
    async fn join(
        &self,
        ids: &[GameId],
        format: Format,
        hides_voters: bool,
    ) -> Result<String, Phrase> {
        let mut texts = Vec::new();
        let mut games = Vec::new();
        for id in ids {
            let mut record = match self.unsaved.get(id) {
                Some(unsaved) => (*unsaved.record).clone(),
                None => self.read_game(id).await?.0,
            };
            if hides_voters {
                record.hide_voters_names();
            }
            match format {
                Format::Ron if ids.len() > 1 => {
                    games.push((StorageKey::Game(id.clone()).to_string(), to_bytes(&record)?))
                }
                _ => texts.push(format.write(&record).map_err(Phrase::from)?),
            }
        }
        let file = if games.is_empty() {
            record::join_games(&texts)
        } else {
            Backup { settings: None, progress: None, games }.write()
        };
        file.map_err(Phrase::from)
    }
}
