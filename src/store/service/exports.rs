//! Writes many games as one file.

use super::Service;
use super::games::to_bytes;
use crate::record::{self, Backup, Format};
use crate::store::{Backend, Event, GameId, Key, Settings};

impl<B: Backend, S: Settings> Service<B, S> {
    pub(super) async fn export(&mut self, ids: &[GameId], format: Format, hides_voters: bool) {
        self.write_games().await;
        self.tell(match self.join(ids, format, hides_voters).await {
            Ok(text) => Event::Exported(format, text),
            Err(cause) => Event::Problem(format!("The games could not be exported. {cause}")),
        });
    }

    /// A saved game's file holds one, so several go in a backup.
    async fn join(
        &self,
        ids: &[GameId],
        format: Format,
        hides_voters: bool,
    ) -> Result<String, String> {
        let (mut texts, mut games) = (Vec::new(), Vec::new());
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
                    games.push((Key::Game(id.clone()).to_string(), to_bytes(&record)?))
                }
                _ => texts.push(format.write(&record).map_err(|error| error.to_string())?),
            }
        }
        let file = if games.is_empty() {
            record::join_games(&texts)
        } else {
            Backup { settings: None, progress: None, games }.write()
        };
        file.map_err(|error| error.to_string())
    }
}
