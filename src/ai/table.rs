//! A transposition table that threads share without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

const MAX_BYTES: usize = if cfg!(target_family = "wasm") { 32 << 20 } else { 128 << 20 };

/// The key is stored xor the data, so that a slot which two threads tore matches no key.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    #[inline]
    fn read(&self) -> (u64, u64) {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ data, data)
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

/// Maps well-mixed 64-bit keys to 64 bits of data, which must not be 0. A full bucket forgets its
/// smallest data, so the top bits should say how much work an entry saves.
pub struct Table(Box<[Bucket]>);

impl Table {
    /// A table for about so many `entries`, within the memory limit.
    pub fn new(entries: u64) -> Self {
        let buckets = (entries / 4).clamp(1, (MAX_BYTES / size_of::<Bucket>()) as u64);
        Self((0..buckets).map(|_| Bucket::default()).collect())
    }

    /// Spreads the bits of a word, one to one, to make a key of it.
    #[inline]
    pub const fn mix(word: u64) -> u64 {
        let word = (word ^ word >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let word = (word ^ word >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        word ^ word >> 32
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[Slot; 4] {
        &self.0[(((key >> 32) * self.0.len() as u64) >> 32) as usize].0
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<u64> {
        let mut entries = self.bucket(key).iter().map(Slot::read);
        entries.find(|&(stored, data)| stored == key && data != 0).map(|(_, data)| data)
    }

    #[inline]
    pub fn put(&self, key: u64, data: u64) {
        let worth = |slot: &&Slot| match slot.read() {
            (stored, _) if stored == key => 0,
            (_, data) => data,
        };
        if let Some(slot) = self.bucket(key).iter().min_by_key(worth) {
            slot.check.store(key ^ data, Relaxed);
            slot.data.store(data, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_bucket_forgets_its_smallest_entry() {
        let table = Table::new(4);
        assert_eq!(table.get(0), None);
        for (key, data) in [(1, 50), (2, 10), (3, 30), (4, 40), (1, 60), (5, 5)] {
            table.put(key, data);
        }
        let kept = [1, 2, 3, 4, 5].map(|key| table.get(key));
        assert_eq!(kept, [Some(60), None, Some(30), Some(40), Some(5)]);
    }
}
