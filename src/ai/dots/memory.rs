//! The solver's transposition table. It holds margins over the coins still in play, so an entry
//! serves whatever the score and whoever is to move.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::bounds::Bounds;
use super::web::{Summary, Web};
use crate::ai::Table;

const CLAIMS: usize = 1024;

/// What the table needs to know of a web.
#[derive(Clone, Copy)]
pub struct Label {
    key: u64,
    coins: i32,
    /// A full table forgets the entries with the least of this.
    worth: u32,
}

impl Label {
    /// By the running key.
    #[inline]
    pub fn new(Summary { key, coins, size }: Summary) -> Self {
        Self { key, coins, worth: size + 1 }
    }

    #[inline]
    pub fn of(web: &Web) -> Self {
        Self::new(web.summary())
    }

    /// By a key that many webs share, which makes the entry worth more.
    pub fn with_key(self, key: u64) -> Self {
        Self { key, worth: self.worth + 8, ..self }
    }
}

pub struct Memory {
    table: Arc<Table>,
    /// The keys of webs that some thread is searching. A lost claim only doubles some work.
    claims: [AtomicU64; CLAIMS],
}

/// Ends a claim when it is dropped.
pub struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

impl Memory {
    pub fn new(table: Arc<Table>) -> Self {
        Self { table, claims: [const { AtomicU64::new(0) }; CLAIMS] }
    }

    pub fn claim(&self, label: Label) -> Claim<'_> {
        let slot = &self.claims[label.key as usize % CLAIMS];
        slot.store(label.key, Relaxed);
        Claim(slot)
    }

    pub fn is_claimed(&self, label: Label) -> bool {
        self.claims[label.key as usize % CLAIMS].load(Relaxed) == label.key
    }

    #[inline]
    pub fn prefetch(&self, label: Label) {
        self.table.prefetch(label.key);
    }

    #[inline]
    pub fn recall(&self, label: Label) -> Bounds {
        let unpack =
            |data| Bounds { low: (data as i16).into(), high: ((data >> 16) as i16).into() };
        self.table.get(label.key).map_or(Bounds::within(label.coins), unpack)
    }

    #[inline]
    pub fn record(&self, label: Label, Bounds { low, high }: Bounds) {
        let bounds = u64::from(high as u16) << 16 | u64::from(low as u16);
        self.table.put(label.key, Table::data(label.worth.min(255) as u8, bounds));
    }
}
