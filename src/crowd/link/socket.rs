//! One attempt at a connection, on either platform.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ewebsock::{WsEvent, WsMessage, WsSender};
use web_time::Instant;

use crate::crowd::protocol::SILENCE;
use crate::crowd::protocol::host::Event;

/// How long a server has to answer at all.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

pub type Wake = Arc<dyn Fn() + Send + Sync>;

pub enum Signal {
    Connected,
    Event(Event),
    /// What answered is no room server that this game understands.
    Garbled,
    Lost,
}

pub struct Socket {
    sender: WsSender,
    events: Receiver<WsEvent>,
    /// When silence comes to mean that the connection is lost.
    deadline: Instant,
}

impl Socket {
    pub fn connect(url: String, wake: Wake) -> Option<Self> {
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
        Some(Self { sender, events, deadline: Instant::now() + CONNECT_TIMEOUT })
    }

    pub fn deadline(&self) -> Instant {
        self.deadline
    }

    pub fn send(&mut self, text: String) {
        self.sender.send(WsMessage::Text(text));
    }

    pub fn receive(&mut self) -> Option<Signal> {
        for event in self.events.try_iter() {
            self.deadline = Instant::now() + SILENCE;
            return Some(match event {
                WsEvent::Opened => Signal::Connected,
                WsEvent::Message(WsMessage::Text(text)) => {
                    serde_json::from_str(&text).map_or(Signal::Garbled, Signal::Event)
                }
                WsEvent::Message(_) => continue,
                WsEvent::Error(_) | WsEvent::Closed => Signal::Lost,
            });
        }
        (Instant::now() >= self.deadline).then_some(Signal::Lost)
    }
}
