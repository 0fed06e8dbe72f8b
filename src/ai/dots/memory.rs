//! The solver's transposition table. It holds margins over the coins still in play, so an entry
//! serves whatever the score and whoever is to move.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::bounds::Bounds;
use crate::ai::TranspositionTable;

const CLAIMS: usize = 1024;
/// This is beyond any margin. Bounds are kept as distances from it, so that a missing entry reads
/// as no bound.
const FAR: i32 = 256;

pub struct SolverTable {
    table: Arc<TranspositionTable>,
    /// The claims are the keys of webs that some thread is searching. A lost claim only doubles
    /// some work.
    claims: [AtomicU64; CLAIMS],
}

/// A thread's claim on a web, which ends when this is dropped.
pub struct SearchClaim<'a>(&'a AtomicU64);

impl Drop for SearchClaim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

impl SolverTable {
    pub fn new(table: Arc<TranspositionTable>) -> Self {
        Self { table, claims: [const { AtomicU64::new(0) }; CLAIMS] }
    }

    pub fn claim(&self, key: u64) -> SearchClaim<'_> {
        let slot = &self.claims[key as usize % CLAIMS];
        slot.store(key, Relaxed);
        SearchClaim(slot)
    }

    pub fn is_claimed(&self, key: u64) -> bool {
        self.claims[key as usize % CLAIMS].load(Relaxed) == key
    }

    #[inline]
    pub fn prefetch(&self, key: u64) {
        self.table.prefetch(key);
    }

    /// Recalls what is known of a web that has no more than this many `coins`.
    #[inline]
    pub fn recall(&self, key: u64, coins: i32) -> Bounds {
        let data = self.table.get(key).unwrap_or(0);
        let low = i32::from(data as u16) - FAR;
        let high = FAR - i32::from((data >> 16) as u16);
        Bounds { low, high }.and(Bounds::within(coins))
    }

    /// A full table forgets the entries of least `worth`.
    #[inline]
    pub fn record(&self, key: u64, worth: u32, Bounds { low, high }: Bounds) {
        let bounds = ((FAR - high) as u64) << 16 | (FAR + low) as u64;
        self.table.put(key, TranspositionTable::data(worth.min(255) as u8, bounds));
    }
}
