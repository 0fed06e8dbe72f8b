//! Getting the host's room, and keeping it.

use std::time::Duration;

use super::socket::Signal;
use super::{Link, Roster};
use crate::crowd::protocol::host::{Command, Event, Greeting, MAX_MESSAGE_BYTES, News, Opened};
use crate::crowd::protocol::{Refusal, VERSION, encode};

impl Link {
    /// Takes in what has arrived, and reconnects if it is time to. Call it once a frame.
    pub fn poll(&mut self) {
        while let wanted = self.ticket.or(self.earlier)
            && let Some(signal) =
                self.socket.receive(|| self.server.socket_url(wanted.map(|ticket| ticket.code)))
        {
            match signal {
                Signal::Connected => {
                    let (secret, reopen) = (wanted.map(|it| it.secret), self.ticket.is_some());
                    self.socket.send(encode(&Greeting::Host { version: VERSION, secret, reopen }));
                }
                Signal::Event(event) => self.handle(event),
                Signal::Garbled => self.fail(Refusal::WrongVersion),
                Signal::Lost => self.lose(),
            }
        }
    }

    /// How soon to poll again even if `wake` is not called: for a retry, or to notice silence.
    pub fn poll_within(&self) -> Option<Duration> {
        self.socket.receive_within()
    }

    /// While the room is open, how long ago the server was last heard.
    pub fn silence(&self) -> Option<Duration> {
        self.socket.silence()
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Opened(opened) => self.opened(opened),
            Event::News(News { voters, removed, count }) => {
                self.roster.apply(voters, removed);
                if let Some((ballot, count)) = self.ballot.as_mut().zip(count) {
                    ballot.receive(count);
                }
            }
            Event::Beat => {}
            Event::Refused { .. } if self.earlier.take().is_some() => self.socket.retry(),
            Event::Refused { reason: Refusal::NoRoom | Refusal::NotHost } => {
                self.fail(Refusal::RoomClosed)
            }
            Event::Refused {
                reason: Refusal::ServerFull | Refusal::TooManyRooms | Refusal::TooManyGuesses,
            } if self.ticket.is_some() => self.lose(),
            Event::Refused { reason } => {
                self.is_replaced = reason == Refusal::Replaced;
                self.fail(reason);
            }
        }
    }

    fn opened(&mut self, mut opened: Opened) {
        self.socket.admit();
        match &self.opened {
            None => self.inherit(opened.question.take()),
            Some(earlier) if earlier.instance != opened.instance => self.roster.restart(),
            Some(_) => {}
        }
        (self.ticket, self.earlier) = (Some(opened.ticket), None);
        self.locked.get_or_insert(opened.locked);
        self.opened = Some(opened);
        self.repeat_state();
    }

    /// A server that never answered is a wrong address, to be reported. One that did is retried.
    pub(super) fn lose(&mut self) {
        match self.ticket {
            Some(_) => self.socket.retry(),
            None => self.fail(self.socket.why_lost(&self.server)),
        }
    }

    fn fail(&mut self, why: impl ToString) {
        self.socket.fail(why);
        self.roster = Roster::default();
    }

    /// Sends nothing while the room is not open: [`Link::repeat_state`] makes up for it.
    pub(super) fn send(&mut self, command: &Command) {
        let is_known = !(self.is_too_old_to_relay() && matches!(command, Command::Share { .. }));
        if self.socket.is_admitted() && is_known {
            match encode(command) {
                text if text.len() <= MAX_MESSAGE_BYTES => self.socket.send(text),
                _ => self.fail(Refusal::TooLarge),
            }
        }
    }
}
