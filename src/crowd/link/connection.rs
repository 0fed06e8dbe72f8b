//! Getting connected, and staying so.

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::Link;
use super::socket::{Signal, Socket};
use crate::crowd::protocol::host::{Command, Event, Greeting, MAX_MESSAGE_BYTES, News, Opened};
use crate::crowd::protocol::{Refusal, VERSION, encode};

const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_secs(4);

pub enum Connection {
    /// Until the next attempt.
    Waiting(Instant),
    Greeting(Socket),
    Open(Socket),
    Failed(String),
}

impl Link {
    /// Takes in what has arrived, and reconnects if it is time to. Call it once a frame.
    pub fn poll(&mut self) {
        while let Connection::Greeting(socket) | Connection::Open(socket) = &mut self.connection
            && let Some(signal) = socket.receive()
        {
            match signal {
                Signal::Connected => {
                    let secret = self.ticket.or(self.earlier).map(|ticket| ticket.secret);
                    let reopen = self.ticket.is_some();
                    socket.send(encode(&Greeting::Host { version: VERSION, secret, reopen }));
                }
                Signal::Event(event) => self.handle(event),
                Signal::Garbled => self.fail(Refusal::WrongVersion.to_string()),
                Signal::Lost => self.lose(),
            }
        }
        if matches!(self.connection, Connection::Waiting(until) if until <= Instant::now()) {
            let url =
                self.server.socket_url(self.ticket.or(self.earlier).map(|ticket| ticket.code));
            match Socket::connect(url, Arc::clone(&self.wake)) {
                Some(socket) => self.connection = Connection::Greeting(socket),
                None => self.lose(),
            }
        }
    }

    /// How soon to poll again even if `wake` is not called: for a retry, or to notice silence.
    pub fn poll_within(&self) -> Option<Duration> {
        let due = match &self.connection {
            Connection::Waiting(until) => *until,
            Connection::Greeting(socket) | Connection::Open(socket) => socket.deadline(),
            Connection::Failed(_) => return None,
        };
        Some(due.saturating_duration_since(Instant::now()))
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
            Event::Refused { .. } if self.earlier.take().is_some() => {
                self.connection = Connection::Waiting(Instant::now());
            }
            Event::Refused { reason: Refusal::NoRoom | Refusal::NotHost } => {
                self.fail(Refusal::RoomClosed.to_string())
            }
            Event::Refused {
                reason: Refusal::ServerFull | Refusal::TooManyRooms | Refusal::TooManyGuesses,
            } if self.ticket.is_some() => self.lose(),
            Event::Refused { reason } => self.fail(reason.to_string()),
        }
    }

    fn opened(&mut self, Opened { ticket, locked, instance, question }: Opened) {
        self.connection =
            match mem::replace(&mut self.connection, Connection::Waiting(Instant::now())) {
                Connection::Greeting(socket) => Connection::Open(socket),
                other => other,
            };
        if self.ticket.is_none() {
            self.inherit(question);
        } else if self.instance != instance {
            self.roster = super::Roster::default();
        }
        self.instance = instance;
        (self.ticket, self.earlier, self.retries) = (Some(ticket), None, 0);
        self.locked.get_or_insert(locked);
        self.repeat_state();
    }

    /// A server that never answered is a wrong address, to be reported. One that did is retried.
    pub(super) fn lose(&mut self) {
        if self.ticket.is_none() {
            let place = self.server.place();
            return self.fail(format!("No room server answers at {place}. Check the address."));
        }
        let delay = FIRST_RETRY.saturating_mul(2u32.saturating_pow(self.retries));
        self.retries = self.retries.saturating_add(1);
        self.connection = Connection::Waiting(Instant::now() + delay.min(SLOWEST_RETRY));
    }

    fn fail(&mut self, why: String) {
        self.connection = Connection::Failed(why);
        self.roster = super::Roster::default();
    }

    /// Sends nothing while the room is not open: [`Link::repeat_state`] makes up for it.
    pub(super) fn send(&mut self, command: &Command) {
        if let Connection::Open(socket) = &mut self.connection {
            match encode(command) {
                text if text.len() <= MAX_MESSAGE_BYTES => socket.send(text),
                _ => self.fail(Refusal::TooLarge.to_string()),
            }
        }
    }
}
