//! A transposition table that threads share without locks.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU64};
use std::sync::{Arc, Mutex, PoisonError};

use super::processor;

/// This limits one table. Two may be in use at once: the one that is kept, and one for a single
/// search.
const MAX_BYTES: usize = if cfg!(target_family = "wasm") { 24 << 20 } else { 96 << 20 };
/// The data ends with a byte for its worth. The table adds one for the generation.
const WORTH_AT: u32 = 48;
const GENERATION_AT: u32 = 56;
/// An entry loses this much worth with each generation.
const AGEING: i32 = 4;

/// Spreads the bits of a word, one to one, to make a key of it.
#[inline(always)]
pub const fn mix_bits(word: u64) -> u64 {
    let word = (word ^ word >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word ^ word >> 32
}

/// The key is stored xor the data, so that a slot which two threads tore matches no key.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    #[inline(always)]
    fn read(&self) -> (u64, u64) {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ data, data)
    }
}

/// A bucket fills one cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

/// Maps well-mixed 64-bit keys to 56 bits of data, which must not be 0. The top 8 say how much
/// work an entry saves. A full bucket forgets the entry that saves least, allowing for its age.
pub struct TranspositionTable {
    buckets: Box<[Bucket]>,
    generation: AtomicU8,
}

impl TranspositionTable {
    /// Makes a table for about this many `entries`, within the memory limit.
    pub fn new(entries: u64) -> Self {
        let mut buckets = Vec::with_capacity(Self::buckets_for(entries));
        processor::prefer_large_pages(buckets.spare_capacity_mut());
        buckets.resize_with(Self::buckets_for(entries), Bucket::default);
        Self { buckets: buckets.into(), generation: AtomicU8::new(0) }
    }

    fn buckets_for(entries: u64) -> usize {
        (entries / 4).clamp(1, (MAX_BYTES / size_of::<Bucket>()) as u64) as usize
    }

    /// Lets what is stored so far make way for the entries of a new search.
    fn age(&self) {
        self.generation.fetch_add(1, Relaxed);
    }

    /// Packs an entry's data: 48 bits of `contents`, under the work that they save.
    #[inline(always)]
    pub const fn data(worth: u8, contents: u64) -> u64 {
        (worth as u64) << WORTH_AT | contents
    }

    #[inline(always)]
    pub const fn worth(data: u64) -> u8 {
        (data >> WORTH_AT) as u8
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[Slot; 4] {
        &self.buckets[(((key >> 32) * self.buckets.len() as u64) >> 32) as usize].0
    }

    /// Has the key's bucket fetched from memory, while the search does something else.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        processor::prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<u64> {
        // The loop has no branch, since which slot holds the key cannot be predicted.
        let mut found = 0;
        for slot in self.bucket(key) {
            let (stored, data) = slot.read();
            found = std::hint::select_unpredictable(stored == key, data, found);
        }
        (found != 0).then_some(found & !(u64::MAX << GENERATION_AT))
    }

    #[inline(always)]
    pub fn put(&self, key: u64, data: u64) {
        let bucket = self.bucket(key);
        let now = self.generation.load(Relaxed);
        let mut least = i32::MAX;
        for (index, slot) in (0..).zip(bucket) {
            let (stored, old) = slot.read();
            let age = now.wrapping_sub((old >> GENERATION_AT) as u8);
            let worth = i32::from(Self::worth(old)) - AGEING * i32::from(age);
            let worth = std::hint::select_unpredictable(stored == key, i32::MIN >> 2, worth);
            least = least.min(worth << 2 | index);
        }
        let slot = &bucket[least as usize % 4];
        let data = u64::from(now) << GENERATION_AT | data;
        slot.check.store(key ^ data, Relaxed);
        slot.data.store(data, Relaxed);
    }
}

/// The two tables that one thread uses. Positions near the horizon, which are most of them, go to a
/// small table of the thread's own that fits the processor's cache.
pub struct ThreadTables<'a> {
    pub near: TranspositionTable,
    pub far: &'a TranspositionTable,
}

impl<'a> ThreadTables<'a> {
    pub fn new(far: &'a TranspositionTable, near_entries: u64) -> Self {
        Self { near: TranspositionTable::new(near_entries), far }
    }

    #[inline(always)]
    pub fn pick(&self, is_near: bool) -> &TranspositionTable {
        std::hint::select_unpredictable(is_near, &self.near, self.far)
    }
}

/// A table that lasts from one search to the next. Every game's searches share it, so a key must
/// stand for all that its entry depends on. A clone is the same table.
#[derive(Clone, Default)]
pub struct KeptTable(Arc<Mutex<Option<Arc<TranspositionTable>>>>);

impl KeptTable {
    /// Lends the table to a search that may add this many `entries`. A table that is too small is
    /// replaced.
    pub fn lend(&self, entries: u64) -> Arc<TranspositionTable> {
        /// A new table has room for this many such searches.
        const SEARCHES: u64 = 4;
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|table| table.buckets.len() < TranspositionTable::buckets_for(entries));
        let table = kept.get_or_insert_with(|| {
            TranspositionTable::new(entries.saturating_mul(SEARCHES)).into()
        });
        table.age();
        table.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filled(entries: &[(u64, u8)]) -> TranspositionTable {
        let table = TranspositionTable::new(4);
        for &(key, worth) in entries {
            table.put(key, TranspositionTable::data(worth, 0));
        }
        table
    }

    fn worths(table: &TranspositionTable) -> [Option<u8>; 6] {
        [1, 2, 3, 4, 5, 6].map(|key| table.get(key).map(TranspositionTable::worth))
    }

    #[test]
    fn a_full_bucket_forgets_the_entry_that_is_worth_least() {
        assert_eq!(filled(&[]).get(0), None);
        let table = filled(&[(1, 50), (2, 10), (3, 30), (4, 40), (1, 60), (5, 5)]);
        assert_eq!(worths(&table), [Some(60), None, Some(30), Some(40), Some(5), None]);
    }

    #[test]
    fn old_entries_make_way_for_new_ones_of_less_worth() {
        let table = filled(&[(1, 13), (2, 12), (3, 11), (4, 10)]);
        for _ in 0..3 {
            table.age();
        }
        for key in [5, 6] {
            table.put(key, TranspositionTable::data(1, 0));
        }
        assert_eq!(worths(&table), [Some(13), Some(12), None, None, Some(1), Some(1)]);
    }
}
