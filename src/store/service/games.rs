//! Opens, saves, renames and deletes one game.

use super::Service;
use crate::record::{Record, ron_text};
use crate::store::backend::explain;
use crate::store::{Backend, Event, GameId, Key, Settings, Summary, Written};

pub struct Unsaved {
    record: Box<Record>,
    /// Whether the app has had its summary. A retry sends no second one.
    answered: bool,
}

impl<B: Backend, S: Settings> Service<B, S> {
    pub(super) fn queue_save(&mut self, mut id: GameId, record: Box<Record>) {
        while let Some(fork) = self.forks.get(&id) {
            id = fork.clone();
        }
        self.take_import(&id);
        self.unsaved.insert(id, Unsaved { record, answered: false });
    }

    pub(super) async fn write_games(&mut self) {
        for (asked, Unsaved { record, answered }) in std::mem::take(&mut self.unsaved) {
            let mut id = asked.clone();
            let written = self.write_game(&mut id, &record).await.map_err(|cause| {
                let file = self.backend.describe(&Key::Game(id.clone()));
                format!("The game could not be saved as {file}. {cause} You can play on.")
            });
            let is_written = self.check_write(Key::Game(id.clone()), written);
            if !answered || id != asked {
                self.announce(id.clone(), &record);
            }
            if !is_written {
                self.unsaved.insert(id, Unsaved { record, answered: true });
            }
        }
    }

    /// Changes `id` if the file holds something that this window has not seen.
    async fn write_game(&mut self, id: &mut GameId, record: &Record) -> Result<(), String> {
        let bytes = record.to_ron().map_err(|error| error.to_string())?.into_bytes();
        while self.write(id, &bytes, self.seen.get(id)).await? == Written::Conflict {
            let from = std::mem::replace(id, GameId::generate());
            self.forks.insert(from.clone(), id.clone());
            self.tell(Event::Forked { from, to: id.clone() });
        }
        self.seen.insert(id.clone(), bytes);
        Ok(())
    }

    async fn write(
        &self,
        id: &GameId,
        bytes: &[u8],
        expected: Option<&Vec<u8>>,
    ) -> Result<Written, String> {
        let (key, expected) = (Key::Game(id.clone()), expected.map(Vec::as_slice));
        self.backend.write(&key, bytes, expected).await.map_err(|error| explain(&error))
    }

    fn announce(&mut self, id: GameId, record: &Record) {
        self.known.insert(id.clone(), None);
        self.tell(Event::Saved(Box::new(Summary::new(id, record))));
    }

    /// A stored game with its bytes, if there is one. An error is a sentence that names the file.
    pub(super) async fn read(&self, id: &GameId) -> Result<Option<(Record, Vec<u8>)>, String> {
        let key = Key::Game(id.clone());
        let unreadable = |cause: String| {
            format!(
                "{} cannot be opened, and is kept as it is. {cause}",
                self.backend.describe(&key)
            )
        };
        let bytes = self.backend.read(&key).await.map_err(|error| unreadable(explain(&error)))?;
        let Some(bytes) = bytes else { return Ok(None) };
        let record = ron_text::decode(&bytes).and_then(|text| Record::from_ron(&text));
        Ok(Some((record.map_err(|error| unreadable(error.to_string()))?, bytes)))
    }

    async fn read_existing(&self, id: &GameId) -> Result<(Record, Vec<u8>), String> {
        self.read(id).await?.ok_or_else(|| "That game is no longer in the library.".into())
    }

    /// Writes what earlier commands left waiting, so that a later one finds it.
    async fn catch_up(&mut self, id: &GameId) {
        if let Some(record) = self.take_import(id) {
            self.queue_save(id.clone(), Box::new(record));
        }
        self.write_games().await;
    }

    pub(super) async fn open(&mut self, id: GameId) {
        self.catch_up(&id).await;
        if let Some(unsaved) = self.unsaved.get(&id) {
            return self.tell(Event::Opened(id, unsaved.record.clone()));
        }
        match self.read_existing(&id).await {
            Ok((record, bytes)) => {
                self.forks.remove(&id);
                self.seen.insert(id.clone(), bytes);
                self.tell(Event::Opened(id, Box::new(record)));
            }
            Err(problem) => self.tell(Event::NotOpened(id, problem)),
        }
    }

    pub(super) async fn rename(&mut self, id: GameId, name: Option<String>) {
        self.catch_up(&id).await;
        if let Some(unsaved) = self.unsaved.get_mut(&id) {
            (unsaved.record.name, unsaved.answered) = (name, false);
        } else if let Err(cause) = self.rename_stored(id, name).await {
            self.tell(Event::Problem(format!("The game could not be renamed. {cause}")));
        }
    }

    async fn rename_stored(&mut self, id: GameId, name: Option<String>) -> Result<(), String> {
        let (mut record, old) = self.read_existing(&id).await?;
        record.name = name;
        let new = record.to_ron().map_err(|error| error.to_string())?.into_bytes();
        if self.write(&id, &new, Some(&old)).await? == Written::Conflict {
            return Err("Another window has just changed it. Try again.".into());
        }
        // If another window has played on, this window's copy is still out of date.
        if let Some(seen) = self.seen.get_mut(&id).filter(|seen| **seen == old) {
            *seen = new;
        }
        self.announce(id, &record);
        Ok(())
    }

    pub(super) async fn delete(&mut self, id: GameId) {
        self.take_import(&id);
        self.unsaved.remove(&id);
        if let Err(error) = self.backend.remove(&Key::Game(id.clone())).await {
            let cause = explain(&error);
            return self.tell(Event::Problem(format!("The game could not be deleted. {cause}")));
        }
        self.seen.remove(&id);
        self.known.remove(&id);
        self.tell(Event::Removed(id));
    }
}
