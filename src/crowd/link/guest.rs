//! A guest's connection to a room: it takes a free seat, hears the host's table, and sends notes.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::ServerAddress;
use super::socket::{Signal, Socket};
use crate::crowd::protocol::phone::{Greeting, Join, Request, Standing, Tally};
use crate::crowd::protocol::{Refusal, RoomCode, Secret, SideId, encode};

/// All that it takes to come back to a room as the same guest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pass {
    pub code: RoomCode,
    token: Secret,
    /// The room's fingerprint, once the guest has been in it.
    pub room: Option<Secret>,
    pub side: Option<SideId>,
}

impl Pass {
    pub fn new(code: RoomCode) -> Self {
        Self { code, token: Secret::random(), room: None, side: None }
    }

    /// The same guest, in whichever room has the code now.
    pub fn for_any_room(self) -> Self {
        Self { room: None, side: None, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Seated(SideId),
    Watching,
}

/// A guest's reading of what the server sends to phones.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Event {
    You(Standing),
    Table {
        table: Value,
    },
    View {},
    Tally(Tally),
    Refused {
        reason: Refusal,
        fatal: bool,
    },
    #[serde(other)]
    Other,
}

/// It comes back by itself for as long as the host might.
pub struct GuestLink {
    pub server: ServerAddress,
    socket: Socket,
    name: String,
    pass: Pass,
    /// What this connection has heard.
    you: Option<Standing>,
    tally: Option<Tally>,
    has_table: bool,
    /// The latest, until it is taken.
    table: Option<Value>,
    /// The room has only a picture for phones.
    pub is_for_phones: bool,
    pub is_replaced: bool,
    /// The server answered the last attempt, but has no such room.
    pub is_shut_out: bool,
    /// The sides to take one of, once the table has said which are for friends.
    wanted: Option<Vec<SideId>>,
    note: Option<Arc<Value>>,
}

impl GuestLink {
    /// `wake` is called, from any thread, when there is something to [`poll`](Self::poll).
    pub fn open(
        server: ServerAddress,
        pass: Pass,
        name: String,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        Self {
            server,
            socket: Socket::new(wake),
            name,
            pass,
            you: None,
            tally: None,
            has_table: false,
            table: None,
            is_for_phones: false,
            is_replaced: false,
            is_shut_out: false,
            wanted: None,
            note: None,
        }
    }

    pub fn pass(&self) -> &Pass {
        &self.pass
    }

    pub fn is_connected(&self) -> bool {
        self.socket.is_admitted()
    }

    pub fn is_hosted(&self) -> bool {
        self.tally.as_ref().is_some_and(|tally| tally.hosted)
    }

    /// Why it has given up, as a sentence.
    pub fn failure(&self) -> Option<&str> {
        self.socket.failure()
    }

    pub fn take_table(&mut self) -> Option<Value> {
        self.table.take()
    }

    /// The note that the server had of this guest when it came in. It is given once.
    pub fn take_earlier_note(&mut self) -> Option<Arc<Value>> {
        self.you.as_mut()?.note.take().filter(|_| self.note.is_none())
    }

    /// Takes a free one of these sides, or the one that it had. With none free, it watches from then on.
    pub fn sit_at(&mut self, sides: Vec<SideId>) {
        if self.wanted.is_none() {
            self.wanted = Some(sides);
            self.sit_down();
        }
    }

    /// `None` until it is known.
    pub fn place(&self) -> Option<Place> {
        match self.you.as_ref()?.side {
            Some(side) => Some(Place::Seated(side)),
            None => self.wanted.as_ref()?.is_empty().then_some(Place::Watching),
        }
    }

    /// Replaces the last note. It is sent again after each reconnection.
    pub fn tell(&mut self, note: Value) {
        if self.note.as_deref() != Some(&note) {
            self.note = Some(Arc::new(note));
            self.send_note();
        }
    }

    /// Takes in what has arrived, and reconnects if it is time to. Gives how soon to poll again.
    pub fn poll(&mut self) -> Option<Duration> {
        while let Some(signal) =
            self.socket.receive(|| self.server.guest_socket_url(self.pass.code))
        {
            match signal {
                Signal::Connected => {
                    let Pass { token, room, .. } = self.pass;
                    let join = Join { name: self.name.clone(), token, room, guest: true };
                    self.socket.send(encode(&Greeting::Join(join)));
                }
                Signal::Event(event) => self.handle(event),
                Signal::Garbled => self.socket.fail(Refusal::WrongVersion),
                Signal::Lost => self.lose(self.socket.why_lost(&self.server), false),
            }
        }
        self.socket.receive_within()
    }

    fn handle(&mut self, event: Event) {
        let could_tell = self.can_tell();
        match event {
            Event::You(you) => {
                self.socket.admit();
                if let Some(side) = you.side {
                    (self.pass.side, self.wanted) = (Some(side), Some(vec![side]));
                }
                self.you = Some(you);
            }
            Event::Table { table } => {
                (self.table, self.has_table, self.is_for_phones) = (Some(table), true, false);
                self.sit_down();
            }
            Event::View {} => self.is_for_phones = true,
            Event::Tally(tally) => {
                (self.pass.room, self.tally) = (tally.room, Some(tally));
                self.sit_down();
            }
            Event::Refused { reason: Refusal::TooFast, .. } => self.send_note(),
            Event::Refused { fatal: false, .. } | Event::Other => {}
            Event::Refused { reason: Refusal::NoRoom, .. } => {
                self.lose("There is no room with that code. Its game may have been closed.", true)
            }
            Event::Refused {
                reason: reason @ (Refusal::RoomClosed | Refusal::ServerFull), ..
            } => self.lose(reason, reason == Refusal::RoomClosed),
            Event::Refused { reason, .. } => {
                self.is_replaced = reason == Refusal::Replaced;
                self.socket.fail(reason);
            }
        }
        if !could_tell {
            self.send_note();
        }
    }

    /// A room that the guest has been in may be opened again. Any other is a mistake, to be reported.
    fn lose(&mut self, why: impl ToString, is_shut_out: bool) {
        self.is_shut_out = is_shut_out;
        (self.you, self.tally, self.has_table) = (None, None, false);
        if self.pass.room.is_some() { self.socket.retry() } else { self.socket.fail(why) }
    }

    fn sit_down(&mut self) {
        let is_standing = self.has_table && self.you.as_ref().is_some_and(|you| you.side.is_none());
        let (true, Some(wanted), Some(tally)) = (is_standing, &mut self.wanted, &self.tally) else {
            return;
        };
        let is_free = |side| tally.members.iter().all(|&(taken, _)| taken != side);
        wanted.retain(|&side| is_free(side) && self.pass.side.is_none_or(|own| own == side));
        if let Some(&side) = wanted.first() {
            self.socket.send(encode(&Request::Pick { side }));
        }
    }

    /// Only a server that has sent a table knows notes.
    fn can_tell(&self) -> bool {
        self.has_table && matches!(self.place(), Some(Place::Seated(_)))
    }

    fn send_note(&mut self) {
        if let Some(note) = self.note.clone().filter(|_| self.can_tell()) {
            self.socket.send(encode(&Request::Note { note }));
        }
    }
}
