//! Keeps the library's copy of a game that a server referees up to date, while it is not open.

use super::{Library, Purpose};
use crate::app::settings::Settings;
use crate::record::{Digest, Record};
use crate::store::{GameId, Save, StoreCommand, StoreEvent};

impl Library {
    /// Brings a stored game to the server's state, or stores that state if there is no such game.
    /// The stored game is read first, since another window may have made or changed it.
    pub fn mirror(&mut self, id: GameId, refereed: Record, purpose: Option<Purpose>) {
        if let Some(purpose) = purpose {
            self.awaited.insert(id.clone(), purpose);
        } else if self.damaged.contains_key(&id) {
            return;
        }
        if self.mirrors.insert(id.clone(), refereed).is_none() {
            self.store.send(StoreCommand::Open(id));
        }
    }

    /// Stores the state that was waiting for this answer of the store's, if one was. The answer is
    /// given back as if that state had been read.
    pub(super) fn finish_mirror(
        &mut self,
        event: StoreEvent<Settings>,
        open_game: Option<&GameId>,
    ) -> StoreEvent<Settings> {
        let (StoreEvent::Opened(id, _) | StoreEvent::NotOpened(id, _)) = &event else {
            return event;
        };
        let Some(refereed) = self.mirrors.remove(id) else { return event };
        // The open game follows its server, and saves itself.
        if open_game == Some(id) || self.damaged.contains_key(id) {
            return event;
        }
        let id = id.clone();
        let StoreEvent::Opened(_, mut record) = event else {
            let record = Box::new(refereed);
            self.save_mirrored(&id, &record, None);
            return StoreEvent::Opened(id, record);
        };
        let base = record.digest();
        if record.mirror(&refereed) {
            self.save_mirrored(&id, &record, Some(base));
        }
        StoreEvent::Opened(id, record)
    }

    fn save_mirrored(&self, id: &GameId, record: &Record, base: Option<Digest>) {
        let save = Save { id: id.clone(), record: Box::new(record.clone()), base };
        self.store.send(StoreCommand::Save(save));
    }
}
