//! Rate limits, by the generic cell rate algorithm: a token bucket kept as a single instant.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::client::Client;

/// A rate allows `burst` at once, and then one more for each `refill`.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u32,
    pub refill: Duration,
}

#[derive(Clone, Copy, Debug)]
pub struct Bucket {
    rate: Rate,
    full_at: Instant,
}

impl Bucket {
    pub fn new(rate: Rate, now: Instant) -> Self {
        Self { rate, full_at: now }
    }

    fn is_empty(&self, now: Instant) -> bool {
        self.full_at.saturating_duration_since(now) > self.rate.refill * (self.rate.burst - 1)
    }

    /// Takes a token, if there is one.
    pub fn take(&mut self, now: Instant) -> bool {
        let allowed = !self.is_empty(now);
        if allowed {
            self.full_at = self.full_at.max(now) + self.rate.refill;
        }
        allowed
    }
}

/// A bucket for each client.
#[derive(Debug)]
pub struct Throttle {
    rate: Rate,
    buckets: HashMap<Client, Bucket>,
}

impl Throttle {
    pub fn new(rate: Rate) -> Self {
        Self { rate, buckets: HashMap::new() }
    }

    pub fn take(&mut self, client: Client, now: Instant) -> bool {
        self.buckets.entry(client).or_insert(Bucket::new(self.rate, now)).take(now)
    }

    /// Undoes one [`take`](Self::take).
    pub fn give_back(&mut self, client: Client) {
        if let Some(bucket) = self.buckets.get_mut(&client)
            && let Some(sooner) = bucket.full_at.checked_sub(self.rate.refill)
        {
            bucket.full_at = sooner;
        }
    }

    /// Drops the buckets that are full, because a full bucket is the same as none.
    pub fn forget_full(&mut self, now: Instant) {
        self.buckets.retain(|_, bucket| bucket.full_at > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_passes_then_one_for_each_refill_and_rest_saves_no_more_than_a_burst() {
        let start = Instant::now();
        let mut bucket = Bucket::new(Rate { burst: 3, refill: Duration::from_secs(2) }, start);
        let mut passed_at =
            |seconds| (0..10).filter(|_| bucket.take(start + Duration::from_secs(seconds))).count();
        assert_eq!([0, 1, 2, 6, 100].map(&mut passed_at), [3, 0, 1, 2, 3]);
    }
}
