//! A connection to a server that is tried again when it is lost, on either platform.

use std::mem;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ewebsock::{WsEvent, WsMessage, WsSender};
use serde::de::DeserializeOwned;
use web_time::Instant;

use super::sleep::{Interruption, SleepWatch};
use super::{Notice, SILENCE, ServerAddress, encode};
use crate::i18n::Phrase;

/// A server has this long to answer at all.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// A connection that is being tested has this long to show that it works.
const PING_PATIENCE: Duration = Duration::from_secs(2);
const FIRST_RETRY: Duration = Duration::from_millis(250);
/// A connection that nobody waits for costs a frame at most this often.
const BACKGROUND_INTERVAL: Duration = Duration::from_mins(5);
/// No message of a server's is longer than this.
const MAX_MESSAGE_BYTES: usize = 1 << 20;

/// How much it matters that a lost connection comes back soon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// A player's clock may be running.
    Countdown,
    Usual,
    /// Nothing on the screen depends on the connection.
    Background,
}

impl Urgency {
    fn slowest_retry(self) -> Duration {
        match self {
            Self::Countdown => Duration::from_secs(1),
            Self::Usual => Duration::from_secs(4),
            Self::Background => BACKGROUND_INTERVAL,
        }
    }
}

pub enum Signal<E> {
    /// It is time to greet the server.
    Connected,
    Event(E),
    /// What answered is no server that this game understands.
    Garbled,
    Lost,
}

pub struct Socket {
    wake: Arc<dyn Fn() + Send + Sync>,
    state: State,
    urgency: Urgency,
    /// The server answers this message at once. Without one, a test is a new connection.
    ping: Option<String>,
    sleep: SleepWatch,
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
    /// Each event comes with the time at which it arrived.
    events: Receiver<(Instant, WsEvent)>,
    /// The pieces of a long message are joined here until its last has arrived.
    pieces: String,
    last_heard: Instant,
    /// After so much silence, the connection is taken for lost.
    patience: Duration,
    /// A ping was sent at this time, and nothing has arrived since.
    pinged: Option<Instant>,
    is_admitted: bool,
}

impl Socket {
    /// `wake` is called, from any thread, when there is something to [`receive`](Self::receive).
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            wake: Arc::new(wake),
            state: State::Waiting(Instant::now()),
            urgency: Urgency::Usual,
            ping: None,
            sleep: SleepWatch::new(),
            failures: 0,
            is_untrusted: false,
        }
    }

    /// Lets the socket test its connection with this message, which the server must answer.
    pub fn with_ping(self, ping: String) -> Self {
        Self { ping: Some(ping), ..self }
    }

    pub fn set_urgency(&mut self, urgency: Urgency) {
        self.urgency = urgency;
        if let State::Waiting(until) = &mut self.state {
            *until = (Instant::now() + urgency.slowest_retry()).min(*until);
        }
    }

    /// Gives the next thing that has happened, and connects to `url` if an attempt is due.
    pub fn receive<E: DeserializeOwned>(&mut self, url: impl Fn() -> String) -> Option<Signal<E>> {
        match self.sleep.check() {
            None => {}
            Some(_) if matches!(self.state, State::Waiting(_)) => self.try_now(),
            Some(_) if !self.is_admitted() => {}
            Some(Interruption::Doubt) if self.ping.is_some() => self.test(),
            // What was known of the server's clock is void after sleep, so a ping would not do.
            Some(Interruption::Sleep | Interruption::Doubt) => return Some(Signal::Lost),
        }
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
            State::Trying(attempt) if self.urgency == Urgency::Background && attempt.is_calm() => {
                attempt.last_heard + BACKGROUND_INTERVAL
            }
            State::Trying(attempt) => attempt.deadline(),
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

    pub fn is_admitted(&self) -> bool {
        matches!(&self.state, State::Trying(attempt) if attempt.is_admitted)
    }

    /// Gives the time at which the last signal arrived, which may be long before it was received.
    pub fn last_heard(&self) -> Option<Instant> {
        if let State::Trying(attempt) = &self.state { Some(attempt.last_heard) } else { None }
    }

    /// Sends the ping. The connection is lost unless something arrives soon afterwards.
    pub fn test(&mut self) {
        if let State::Trying(attempt) = &mut self.state
            && let Some(ping) = &self.ping
        {
            attempt.pinged.get_or_insert_with(Instant::now);
            attempt.sender.send(WsMessage::Text(ping.clone()));
        }
    }

    /// Schedules another attempt. Each failure in a row doubles the wait.
    pub fn retry(&mut self) {
        let doubled = FIRST_RETRY.saturating_mul(2u32.saturating_pow(self.failures));
        // Chance spreads out the clients that a restarted server has lost all at once.
        let delay = doubled.min(self.urgency.slowest_retry()).mul_f64(rand::random_range(0.5..1.0));
        self.failures = self.failures.saturating_add(1);
        self.state = State::Waiting(Instant::now() + delay);
    }

    /// Makes an attempt due at once, unless one is under way. A socket that had failed starts anew.
    pub fn try_now(&mut self) {
        if !matches!(self.state, State::Trying(_)) {
            self.failures = 0;
            self.state = State::Waiting(Instant::now());
        }
    }

    #[cfg(test)]
    pub fn pretend_sleep(&mut self) {
        self.sleep.pretend_sleep();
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
        let beat = encode(&Notice::Beat);
        let on_event = Box::new(move |event| {
            // A sign of life is no news, so it waits in the queue for a frame that is needed.
            let is_news = match &event {
                WsEvent::Message(WsMessage::Text(text)) => text.trim_end() != beat,
                WsEvent::Message(_) => false,
                WsEvent::Opened | WsEvent::Error(_) | WsEvent::Closed => true,
            };
            if queue.send((Instant::now(), event)).is_ok() && is_news {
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
            pinged: None,
            is_admitted: false,
        })
    }

    fn is_calm(&self) -> bool {
        self.is_admitted && self.pinged.is_none()
    }

    /// Gives the time at which the connection is taken for lost, unless something arrives.
    fn deadline(&self) -> Instant {
        match self.pinged {
            Some(pinged) => pinged + PING_PATIENCE,
            None => self.last_heard + self.patience,
        }
    }

    fn receive<E: DeserializeOwned>(&mut self, is_untrusted: &mut bool) -> Option<Signal<E>> {
        for (arrived, event) in self.events.try_iter() {
            self.last_heard = arrived;
            self.pinged.take_if(|pinged| *pinged <= arrived);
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
        (self.deadline() <= Instant::now()).then_some(Signal::Lost)
    }
}
