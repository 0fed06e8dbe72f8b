//! Takes in a game that has come in a link, for play turn by turn with no server.

use bevy::prelude::*;

use super::OpenLink;
use crate::app::library::Purpose;
use crate::record::{Controller, Record};

pub fn plugin(app: &mut App) {
    app.add_message::<UnknownGameArrived>();
}

/// A link holds a game that this device has no copy of, so either of its players may have opened
/// it. The record is as the link's receiver plays it.
#[derive(Message)]
pub struct UnknownGameArrived(pub Box<Record>);

impl OpenLink<'_> {
    pub(super) fn take_game(&mut self, record: Box<Record>) {
        let sender = record.seats_of(Controller::Friend).next();
        let as_sent = Box::new(record.seen_from(sender));
        let id_of = |record: &Record| self.library.copy_of(record).map(|game| game.id.clone());
        match (id_of(&record), id_of(&as_sent)) {
            (Some(id), _) => self.library.read(id, Purpose::TakeReply(record)),
            (None, Some(id)) => self.library.read(id, Purpose::TakeOwnLink(as_sent)),
            (None, None) => {
                self.unknown_games.write(UnknownGameArrived(record));
            }
        }
    }
}
