//! A connection to a room server that is tried again when it is lost, on either platform.

use std::mem;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ewebsock::{WsEvent, WsMessage, WsSender};
use serde::de::DeserializeOwned;
use web_time::Instant;

use super::{SILENCE, ServerAddress};
use crate::i18n::Phrase;

/// A server has this long to answer at all.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_secs(4);
/// No message of a server's is longer than this.
const MAX_MESSAGE_BYTES: usize = 1 << 20;

pub enum Signal<E> {
    /// It is time to greet the server.
    Connected,
    Event(E),
    /// What answered is no room server that this game understands.
    Garbled,
    Lost,
}

pub struct Socket {
    wake: Arc<dyn Fn() + Send + Sync>,
    state: State,
    /// This counts the failed attempts since the server last admitted this client.
    failures: u32,
    /// The last attempt ended at the server's certificate.
    is_untrusted: bool,
}

enum State {
    /// The next attempt is due at this time.
    Waiting(Instant),
    Trying(Attempt),
    /// The socket has given up for good, for this reason.
    Failed(Phrase),
}

struct Attempt {
    sender: WsSender,
    events: Receiver<WsEvent>,
    /// The pieces of a long message are joined here until its last has arrived.
    pieces: String,
    last_heard: Instant,
    /// After so much silence, the connection is taken for lost.
    patience: Duration,
    is_admitted: bool,
}

impl Socket {
    /// `wake` is called, from any thread, when there is something to [`receive`](Self::receive).
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        let state = State::Waiting(Instant::now());
        Self { wake: Arc::new(wake), state, failures: 0, is_untrusted: false }
    }

    /// Gives the next thing that has happened, and connects to `url` if an attempt is due.
    pub fn receive<E: DeserializeOwned>(&mut self, url: impl Fn() -> String) -> Option<Signal<E>> {
        match &mut self.state {
            State::Waiting(until) if *until <= Instant::now() => {
                let Some(attempt) = Attempt::start(url(), Arc::clone(&self.wake)) else {
                    return Some(Signal::Lost);
                };
                self.state = State::Trying(attempt);
                None
            }
            State::Trying(attempt) => attempt.receive(&mut self.is_untrusted),
            State::Waiting(_) | State::Failed(_) => None,
        }
    }

    /// Says how soon to receive again even if `wake` is not called, for a retry or to notice
    /// silence.
    pub fn receive_within(&self) -> Option<Duration> {
        let due = match &self.state {
            State::Waiting(until) => *until,
            State::Trying(attempt) => attempt.last_heard + attempt.patience,
            State::Failed(_) => return None,
        };
        Some(due.saturating_duration_since(Instant::now()))
    }

    pub fn send(&mut self, text: String) {
        if let State::Trying(attempt) = &mut self.state {
            attempt.sender.send(WsMessage::Text(text));
        }
    }

    /// Notes that the server has accepted the greeting.
    pub fn admit(&mut self) {
        if let State::Trying(attempt) = &mut self.state {
            attempt.is_admitted = true;
            self.failures = 0;
        }
    }

    /// Says how long ago the server was last heard, if it has admitted this client.
    pub fn silence(&self) -> Option<Duration> {
        let State::Trying(attempt) = &self.state else { return None };
        attempt.is_admitted.then(|| attempt.last_heard.elapsed())
    }

    pub fn is_admitted(&self) -> bool {
        self.silence().is_some()
    }

    /// Schedules another attempt. Each failure in a row doubles the wait.
    pub fn retry(&mut self) {
        let delay = FIRST_RETRY.saturating_mul(2u32.saturating_pow(self.failures));
        self.failures = self.failures.saturating_add(1);
        self.state = State::Waiting(Instant::now() + delay.min(SLOWEST_RETRY));
    }

    /// Explains the loss of a server that has never admitted this client.
    pub fn why_lost(&self, server: &ServerAddress) -> Phrase {
        if self.is_untrusted { server.untrusted() } else { server.unanswered() }
    }

    pub fn fail(&mut self, why: Phrase) {
        self.state = State::Failed(why);
    }

    pub fn failure(&self) -> Option<&Phrase> {
        if let State::Failed(why) = &self.state { Some(why) } else { None }
    }
}

impl Attempt {
    fn start(url: String, wake: Arc<dyn Fn() + Send + Sync>) -> Option<Self> {
        let (queue, events) = mpsc::channel();
        // ewebsock's own receiver wakes before it queues, so a window could look too early and go
        // back to sleep. It also stops at once when dropped, with the last commands unsent.
        let on_event = Box::new(move |event| {
            if queue.send(event).is_ok() {
                wake();
            }
            ControlFlow::Continue(())
        });
        let sender = ewebsock::ws_connect(url, ewebsock::Options::default(), on_event).ok()?;
        Some(Self {
            sender,
            events,
            pieces: String::new(),
            last_heard: Instant::now(),
            patience: CONNECT_TIMEOUT,
            is_admitted: false,
        })
    }

    fn receive<E: DeserializeOwned>(&mut self, is_untrusted: &mut bool) -> Option<Signal<E>> {
        for event in self.events.try_iter() {
            self.last_heard = Instant::now();
            self.patience = SILENCE;
            // ewebsock gives its errors only as text.
            *is_untrusted = matches!(&event, WsEvent::Error(why) if why.contains("certificate"));
            match event {
                WsEvent::Opened => return Some(Signal::Connected),
                WsEvent::Message(WsMessage::Text(piece)) => self.pieces.push_str(&piece),
                WsEvent::Message(_) => {}
                WsEvent::Error(_) | WsEvent::Closed => return Some(Signal::Lost),
            }
            if self.pieces.ends_with('\n') || self.pieces.len() > MAX_MESSAGE_BYTES {
                let text = mem::take(&mut self.pieces);
                return Some(serde_json::from_str(&text).map_or(Signal::Garbled, Signal::Event));
            }
        }
        (self.last_heard.elapsed() >= self.patience).then_some(Signal::Lost)
    }
}
