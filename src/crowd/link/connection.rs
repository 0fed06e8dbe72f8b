//! How the host gets its room, and gets it back after a lost connection.

use std::time::Duration;

use super::{HostConnection, Roster};
use crate::crowd::protocol::VERSION;
use crate::crowd::protocol::host::{
    HostCommand, HostEvent, HostGreeting, MAX_MESSAGE_BYTES, News, Opened,
};
use crate::i18n::Phrase;
use crate::net::socket::Signal;
use crate::net::{Refused, ServerRefusal, encode};

impl HostConnection {
    /// Takes in what has arrived, and reconnects if it is time to. Call it once a frame.
    pub fn poll(&mut self) {
        while let wanted = self.ticket.or(self.earlier)
            && let Some(signal) = self.socket.receive(|| match wanted {
                // The code is in the path, so that a proxy can route by it.
                Some(ticket) => self.server.socket_url(format!("host/{}", ticket.code)),
                None => self.server.socket_url("host"),
            })
        {
            match signal {
                Signal::Connected => {
                    let secret = wanted.map(|ticket| ticket.secret);
                    let reopen = self.ticket.is_some();
                    self.socket.send(encode(&HostGreeting::Host {
                        version: VERSION,
                        secret,
                        reopen,
                    }));
                }
                Signal::Event(event) => self.handle(event),
                Signal::Garbled => self.fail(ServerRefusal::WrongVersion.phrase()),
                Signal::Lost => self.lose(),
            }
        }
    }

    /// Says how soon to poll again even if `wake` is not called, for a retry or to notice silence.
    pub fn poll_within(&self) -> Option<Duration> {
        self.socket.receive_within()
    }

    fn handle(&mut self, event: HostEvent) {
        match event {
            HostEvent::Opened(opened) => self.opened(opened),
            HostEvent::News(News { voters, removed, count }) => {
                self.roster.apply(voters, removed);
                if let Some((ballot, count)) = self.ballot.as_mut().zip(count) {
                    ballot.receive(count);
                }
            }
            HostEvent::Refused(refused) if refused.fatal => self.handle_refusal(&refused),
            HostEvent::Refused(_) | HostEvent::Other => {}
        }
    }

    fn handle_refusal(&mut self, refused: &Refused) {
        use ServerRefusal::{NoRoom, NotHost, ServerFull, TooManyGuesses, TooManyRooms};

        // The room of an earlier run is gone, so the next attempt asks for a new one.
        if self.earlier.take().is_some() {
            self.socket.retry();
            return;
        }
        match refused.reason {
            NoRoom | NotHost => self.fail(ServerRefusal::RoomClosed.phrase()),
            // These limits pass with time, so a host who has had the room keeps trying.
            ServerFull | TooManyRooms | TooManyGuesses if self.ticket.is_some() => self.lose(),
            _ => self.fail(refused.phrase()),
        }
    }

    fn opened(&mut self, mut opened: Opened) {
        self.socket.admit();
        match &self.opened {
            None => self.inherit(opened.question.take()),
            Some(earlier) if earlier.instance != opened.instance => self.roster.restart(),
            Some(_) => {}
        }
        self.ticket = Some(opened.ticket);
        self.earlier = None;
        self.locked.get_or_insert(opened.locked);
        self.opened = Some(opened);
        self.repeat_state();
    }

    /// Handles a lost connection. A server that has answered before is tried again, and one that
    /// never has is reported as a wrong address.
    pub(super) fn lose(&mut self) {
        match self.ticket {
            Some(_) => self.socket.retry(),
            None => self.fail(self.socket.why_lost(&self.server)),
        }
    }

    fn fail(&mut self, why: Phrase) {
        self.socket.fail(why);
        self.roster = Roster::default();
    }

    /// Sends nothing while the room is not open: [`HostConnection::repeat_state`] makes up for it.
    pub(super) fn send(&mut self, command: &HostCommand) {
        if !self.socket.is_admitted() {
            return;
        }
        let text = encode(command);
        if text.len() <= MAX_MESSAGE_BYTES {
            self.socket.send(text);
        } else {
            self.fail(ServerRefusal::TooLarge.phrase());
        }
    }
}
