//! Reads a stored game for work in the background, without opening it or troubling the player.

use super::Library;
use crate::app::settings::Settings;
use crate::record::Record;
use crate::store::{GameId, StoreCommand, StoreEvent};

pub enum Peek {
    Awaited(GameId),
    Read(Box<Record>),
    Failed,
}

impl Library {
    /// Asks for a game in place of any that was asked for before.
    pub fn peek_at(&mut self, id: GameId) {
        self.peek = Some(Peek::Awaited(id.clone()));
        self.store.send(StoreCommand::Open(id));
    }

    /// Gives the store's answer once, when it has come.
    pub fn take_peek(&mut self) -> Option<Peek> {
        self.peek.take_if(|peek| !matches!(peek, Peek::Awaited(_)))
    }

    /// Keeps the store's answer if it is the awaited one, and gives back any other. The store answers
    /// each request, so a player who is opening the same game gets the next answer.
    pub(super) fn finish_peek(
        &mut self,
        event: StoreEvent<Settings>,
    ) -> Option<StoreEvent<Settings>> {
        let Some(Peek::Awaited(awaited)) = &self.peek else { return Some(event) };
        self.peek = match event {
            StoreEvent::Opened(id, record) if id == *awaited => Some(Peek::Read(record)),
            StoreEvent::NotOpened(id, _) if id == *awaited => Some(Peek::Failed),
            other => return Some(other),
        };
        None
    }
}
