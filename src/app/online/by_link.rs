//! Takes in a game that has come in a link, for play turn by turn with no server.

use super::OpenLink;
use crate::app::library::Purpose;
use crate::app::play::OpenGame;
use crate::i18n::tr;
use crate::record::{Controller, Record};

impl OpenLink<'_> {
    pub(super) fn take_game(&mut self, record: Box<Record>) {
        let sender = record.seats_of(Controller::Friend).next();
        let id_of = |record: &Record| self.library.copy_of(record).map(|game| game.id.clone());
        match (id_of(&record), id_of(&record.seen_from(sender))) {
            (Some(own), _) => self.library.read(own, Purpose::TakeReply(record)),
            (None, Some(senders)) => {
                self.notices.tell(tr!("link-is-own"));
                self.library.read(senders, Purpose::Open);
            }
            (None, None) => {
                self.openings.write(OpenGame::new(*record));
            }
        }
    }
}
