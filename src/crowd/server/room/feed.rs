//! What all the phones of a room are told.

use std::time::Instant;

use crate::crowd::protocol::Clock;
use crate::crowd::protocol::phone::Event;
use crate::crowd::server::wire::Letter;

/// The newest message of each kind.
#[derive(Clone, Debug, Default)]
pub struct Feed {
    pub verdict: Option<Letter>,
    pub view: Option<Letter>,
    pub table: Option<Letter>,
    pub ballot: Option<Letter>,
    pub tally: Option<Letter>,
    /// With when it was read, so that a late joiner gets the time that is really left.
    pub clock: Option<(Clock, Instant)>,
}

impl Feed {
    /// The part that is for a guest, or else for a phone. With no table, a guest gets the view.
    pub fn part(&self, is_guest: bool) -> Self {
        match (is_guest, self.table.clone()) {
            (true, Some(table)) => {
                Self { table: Some(table), tally: self.tally.clone(), ..Self::default() }
            }
            _ => Self { table: None, ..self.clone() },
        }
    }

    /// What a phone that has had `sent` still needs.
    pub fn since(&self, sent: &Self, now: Instant) -> Vec<Letter> {
        let fresh = |new: &Option<Letter>, old: &Option<Letter>| {
            new.as_ref().filter(|new| !old.as_ref().is_some_and(|old| old.is(new))).cloned()
        };
        let clock = (self.clock != sent.clock).then(|| {
            let clock = self.clock.map(|(clock, read)| clock.after(now - read));
            Letter::new(&Event::Clock { clock })
        });
        let letters = [
            fresh(&self.verdict, &sent.verdict),
            fresh(&self.view, &sent.view),
            fresh(&self.table, &sent.table),
            clock,
            fresh(&self.ballot, &sent.ballot),
            fresh(&self.tally, &sent.tally),
        ];
        letters.into_iter().flatten().collect()
    }
}
