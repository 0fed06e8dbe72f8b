//! A guest's connection to a room: it takes a free seat, hears the host's table, and sends notes.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::crowd::protocol::phone::{Join, PhoneGreeting, PhoneRequest, RoomTally, VoterStatus};
use crate::crowd::protocol::{RoomCode, SideId};
use crate::i18n::{Phrase, tr};
use crate::net::socket::{Signal, Socket};
use crate::net::{Refused, Secret, ServerAddress, ServerRefusal, encode};

/// A pass holds all that a guest needs to come back to a room as the same guest.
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

    /// Makes a pass for the same guest, to whichever room has the code now.
    pub fn for_any_room(self) -> Self {
        Self { room: None, side: None, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuestRole {
    Seated(SideId),
    Watching,
}

/// The server's messages to phones, as far as a guest reads them.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum GuestEvent {
    You(VoterStatus),
    Table {
        table: Value,
    },
    View {},
    Tally(RoomTally),
    Refused(Refused),
    /// The guest ignores the phones' other messages, and any type that a later server may add.
    #[serde(other)]
    Other,
}

/// A guest's connection. It reconnects by itself for as long as the host might come back.
pub struct GuestConnection {
    pub server: ServerAddress,
    socket: Socket,
    name: String,
    pass: Pass,
    /// These three hold what the server has said since the last reconnection.
    you: Option<VoterStatus>,
    tally: Option<RoomTally>,
    has_table: bool,
    /// The host's latest table waits here until it is taken.
    table: Option<Value>,
    /// The room has only a picture for phones.
    pub is_for_phones: bool,
    pub is_replaced: bool,
    /// The server answered the last attempt, but has no such room.
    pub is_shut_out: bool,
    /// The guest will take one of these sides. The host's table says which sides are for friends.
    wanted: Option<Vec<SideId>>,
    note: Option<Arc<Value>>,
}

impl GuestConnection {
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

    /// Says why the connection has given up, if it has.
    pub fn failure(&self) -> Option<&Phrase> {
        self.socket.failure()
    }

    pub fn take_table(&mut self) -> Option<Value> {
        self.table.take()
    }

    /// Takes the note that the server still had from this guest, such as one from before a reload.
    pub fn take_earlier_note(&mut self) -> Option<Arc<Value>> {
        let earlier = self.you.as_mut()?.note.take();
        // A note that this connection has made is newer than the server's.
        if self.note.is_none() { earlier } else { None }
    }

    /// Takes a free one of these sides, or the side that the guest had before. If none is free, the
    /// guest watches from then on.
    pub fn sit_at(&mut self, sides: Vec<SideId>) {
        if self.wanted.is_none() {
            self.wanted = Some(sides);
            self.sit_down();
        }
    }

    /// Says whether the guest plays or watches, once that is known.
    pub fn role(&self) -> Option<GuestRole> {
        match self.you.as_ref()?.side {
            Some(side) => Some(GuestRole::Seated(side)),
            None => self.wanted.as_ref()?.is_empty().then_some(GuestRole::Watching),
        }
    }

    /// Sends a note in place of the last one. The note is sent again after each reconnection.
    pub fn tell(&mut self, note: Value) {
        if self.note.as_deref() != Some(&note) {
            self.note = Some(Arc::new(note));
            self.send_note();
        }
    }

    /// Takes in what has arrived, and reconnects if it is time to. Gives how soon to poll again.
    pub fn poll(&mut self) -> Option<Duration> {
        while let Some(signal) =
            self.socket.receive(|| self.server.socket_url(format!("join/{}", self.pass.code)))
        {
            match signal {
                Signal::Connected => {
                    let Pass { token, room, .. } = self.pass;
                    let join = Join { name: self.name.clone(), token, room, guest: true };
                    self.socket.send(encode(&PhoneGreeting::Join(join)));
                }
                Signal::Event(event) => self.handle(event),
                Signal::Garbled => self.socket.fail(ServerRefusal::WrongVersion.phrase()),
                Signal::Lost => self.lose(self.socket.why_lost(&self.server), false),
            }
        }
        self.socket.receive_within()
    }

    fn handle(&mut self, event: GuestEvent) {
        let was_seated = self.is_seated();
        match event {
            GuestEvent::You(you) => {
                self.socket.admit();
                if let Some(side) = you.side {
                    self.pass.side = Some(side);
                    self.wanted = Some(vec![side]);
                }
                self.you = Some(you);
            }
            GuestEvent::Table { table } => {
                self.table = Some(table);
                self.has_table = true;
                self.is_for_phones = false;
                self.sit_down();
            }
            GuestEvent::View {} => self.is_for_phones = true,
            GuestEvent::Tally(tally) => {
                self.pass.room = tally.room;
                self.tally = Some(tally);
                self.sit_down();
            }
            GuestEvent::Refused(refused) => self.handle_refusal(&refused),
            GuestEvent::Other => {}
        }
        if !was_seated {
            self.send_note();
        }
    }

    fn handle_refusal(&mut self, refused: &Refused) {
        match refused.reason {
            // The server has dropped a message, which may have been the note.
            ServerRefusal::TooFast => self.send_note(),
            _ if !refused.fatal => {}
            ServerRefusal::NoRoom => self.lose(tr!("room-gone"), true),
            ServerRefusal::RoomClosed => self.lose(refused.phrase(), true),
            ServerRefusal::ServerFull => self.lose(refused.phrase(), false),
            reason => {
                self.is_replaced = reason == ServerRefusal::Replaced;
                self.socket.fail(refused.phrase());
            }
        }
    }

    /// Retries a room that the guest has been in, because its host may open it again. Any other room
    /// is a mistake, and is reported.
    fn lose(&mut self, why: Phrase, is_shut_out: bool) {
        self.is_shut_out = is_shut_out;
        self.you = None;
        self.tally = None;
        self.has_table = false;
        if self.pass.room.is_some() {
            self.socket.retry();
        } else {
            self.socket.fail(why);
        }
    }

    fn sit_down(&mut self) {
        let has_no_side = self.you.as_ref().is_some_and(|you| you.side.is_none());
        if !self.has_table || !has_no_side {
            return;
        }
        let Some(wanted) = &mut self.wanted else { return };
        let Some(tally) = &self.tally else { return };
        let is_free = |side| tally.members.iter().all(|&(taken, _)| taken != side);
        wanted.retain(|&side| is_free(side) && self.pass.side.is_none_or(|own| own == side));
        if let Some(&side) = wanted.first() {
            self.socket.send(encode(&PhoneRequest::Pick { side }));
        }
    }

    fn is_seated(&self) -> bool {
        matches!(self.role(), Some(GuestRole::Seated(_)))
    }

    fn send_note(&mut self) {
        if self.is_seated()
            && let Some(note) = self.note.clone()
        {
            self.socket.send(encode(&PhoneRequest::Note { note }));
        }
    }
}
