//! What all the phones of a room are told.

use std::time::Instant;

use crate::crowd::protocol::Clock;
use crate::crowd::protocol::phone::PhoneEvent;
use crate::server::socket::EncodedMessage;

/// The newest message of each kind.
#[derive(Clone, Debug, Default)]
pub struct Feed {
    pub verdict: Option<EncodedMessage>,
    pub view: Option<EncodedMessage>,
    pub ballot: Option<EncodedMessage>,
    pub tally: Option<EncodedMessage>,
    /// The clock is kept with the time that it was read, so that a late joiner gets the time that
    /// is really left.
    pub clock: Option<(Clock, Instant)>,
}

impl Feed {
    /// Lists the messages that a phone still needs after it has had `sent`.
    pub fn since(&self, sent: &Self, now: Instant) -> Vec<EncodedMessage> {
        let fresh = |new: &Option<EncodedMessage>, old: &Option<EncodedMessage>| {
            new.as_ref().filter(|new| !old.as_ref().is_some_and(|old| old.is_copy_of(new))).cloned()
        };
        let clock = (self.clock != sent.clock).then(|| {
            let clock = self.clock.map(|(clock, read)| clock.after(now - read));
            EncodedMessage::new(&PhoneEvent::Clock { clock })
        });
        let messages = [
            fresh(&self.verdict, &sent.verdict),
            fresh(&self.view, &sent.view),
            clock,
            fresh(&self.ballot, &sent.ballot),
            fresh(&self.tally, &sent.tally),
        ];
        messages.into_iter().flatten().collect()
    }
}
