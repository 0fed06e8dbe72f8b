//! What a search may spend: time, nodes and threads, until someone says stop.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;
use std::time::Duration;

use web_time::Instant;

use super::threads::{result_of, with_ample_stack};
use super::{KeptTable, TranspositionTable};

/// A meter looks at the clock only once in this many nodes, since that is slow.
const CHECK_EVERY: u64 = 256;

/// Which endgame tables a search looks positions up in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    Never,
    /// The search uses only the small tables, and waits for them so that its result repeats.
    Small,
    /// The search uses the tables that are ready, and has the others begun.
    Ready,
}

/// The limits of a search that has not begun. `None` is no limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
    pub threads: usize,
    pub lookup: Lookup,
    /// Whether a move may come from an opening book.
    pub uses_book: bool,
}

impl Limits {
    /// These limits suit a search that ends by itself, and soon.
    pub const NONE: Self =
        Self { time: None, nodes: None, threads: 1, lookup: Lookup::Never, uses_book: true };

    /// Makes the limits that a command asks for. With a count of nodes, a search on one thread
    /// repeats.
    pub fn asked(time: Option<Duration>, nodes: Option<u64>, threads: usize) -> Self {
        Self {
            time,
            nodes,
            threads,
            lookup: nodes.map_or(Lookup::Ready, |_| Lookup::Small),
            ..Self::NONE
        }
    }

    /// Allows `nodes` on one thread and no endgame tables, which is repeatable and quick to begin.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::NONE }
    }

    /// Counts the processor's cores. A browser does not say, and counts as one.
    pub fn cores() -> usize {
        thread::available_parallelism().map_or(1, usize::from)
    }

    /// Starts the clock, for a search that nobody will cancel.
    pub fn start(self) -> Budget<'static> {
        static NEVER: AtomicBool = AtomicBool::new(false);
        self.start_until(&NEVER)
    }

    /// Starts the clock. Setting `stop` spends the budget at once.
    pub fn start_until(self, stop: &AtomicBool) -> Budget<'_> {
        Budget {
            stop,
            deadline: self.time.and_then(|time| Instant::now().checked_add(time)),
            last_node: self.nodes,
            threads: self.threads.max(1),
            lookup: self.lookup,
            uses_book: self.uses_book,
            nodes: Arc::default(),
            kept: None,
        }
    }
}

/// The budget has run out. A search passes this up with `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spent;

/// Limits whose clock is running. A part of a budget draws on the whole.
#[derive(Clone)]
pub struct Budget<'a> {
    stop: &'a AtomicBool,
    deadline: Option<Instant>,
    last_node: Option<u64>,
    threads: usize,
    lookup: Lookup,
    uses_book: bool,
    nodes: Arc<AtomicU64>,
    kept: Option<KeptTable>,
}

impl Budget<'_> {
    /// Lets the budget's searches use what earlier searches have learnt. Their results then depend
    /// on those.
    pub fn keeping(self, table: &KeptTable) -> Self {
        Self { kept: Some(table.clone()), ..self }
    }

    /// Returns a transposition table for a search that may store this many `entries`.
    pub fn table(&self, entries: u64) -> Arc<TranspositionTable> {
        self.kept
            .as_ref()
            .map_or_else(|| TranspositionTable::new(entries).into(), |kept| kept.lend(entries))
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    pub fn lookup(&self) -> Lookup {
        self.lookup
    }

    pub fn uses_book(&self) -> bool {
        self.uses_book
    }

    /// Counts the nodes that meters have reported so far.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn is_spent(&self) -> bool {
        self.stop.load(Relaxed)
            || self.nodes_left() == Some(0)
            || self.time_left() == Some(Duration::ZERO)
    }

    fn nodes_left(&self) -> Option<u64> {
        self.last_node.map(|last| last.saturating_sub(self.nodes()))
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// Estimates the nodes that are left, for a search that visits `per_ms` of them a millisecond
    /// on each thread.
    pub fn expected_nodes(&self, per_ms: u64) -> u64 {
        let by_time = self
            .time_left()
            .map(|time| (time.as_secs_f64() * 1000.0 * per_ms as f64 * self.threads as f64) as u64);
        by_time.into_iter().chain(self.nodes_left()).min().unwrap_or(u64::MAX)
    }

    /// Returns a `fraction`, from 0 to 1, of what is left of the budget.
    pub fn portion(&self, fraction: f64) -> Self {
        let nodes = |left: u64| self.nodes().saturating_add((left as f64 * fraction) as u64);
        Self {
            deadline: self.time_left().map(|left| Instant::now() + left.mul_f64(fraction)),
            last_node: self.nodes_left().map(nodes),
            ..self.clone()
        }
    }

    /// Returns the budget's next stretch of `time`. A count of nodes is not divided, so that a
    /// search repeats.
    pub fn slice(&self, time: Duration) -> Self {
        let time = self.time_left().map_or(time, |left| left.min(time));
        let deadline = self.last_node.map_or(Some(Instant::now() + time), |_| self.deadline);
        Self { deadline, ..self.clone() }
    }

    /// Allows at most `nodes` more, on one thread and with a table of its own, so that a level is
    /// as strong on every machine. `None` leaves the budget as it is.
    pub fn capped(&self, nodes: Option<u64>) -> Self {
        let Some(nodes) = nodes else { return self.clone() };
        let nodes = self.nodes_left().map_or(nodes, |left| left.min(nodes));
        let last_node = Some(self.nodes().saturating_add(nodes));
        Self { last_node, threads: 1, kept: None, ..self.clone() }
    }

    /// Whether the budget is a count of nodes, so that its searches give the same result every
    /// time.
    pub fn repeats(&self) -> bool {
        self.last_node.is_some()
    }

    /// Returns a budget whose searches find the same on every machine, whatever was searched before.
    /// It counts nodes on one thread, keeps no table, and waits for the small endgame tables.
    pub fn repeatable(&self) -> Self {
        Self {
            deadline: None,
            last_node: Some(self.last_node.unwrap_or(u64::MAX)),
            threads: 1,
            lookup: if self.lookup == Lookup::Never { Lookup::Never } else { Lookup::Small },
            nodes: Arc::default(),
            kept: None,
            ..self.clone()
        }
    }

    pub fn without_endgames(self) -> Self {
        Self { lookup: Lookup::Never, ..self }
    }

    /// Returns a fresh budget of `time`, whatever has been spent of this one. If this one repeats,
    /// the fresh one has the nodes of that time at `per_ms`, and no more than this one began with.
    pub fn anew(&self, time: Duration, per_ms: u64) -> Self {
        let nodes = (time.as_secs_f64() * 1000.0 * per_ms as f64) as u64;
        Self {
            deadline: (!self.repeats()).then(|| Instant::now() + time),
            last_node: self.last_node.map(|most| most.min(nodes)),
            nodes: Arc::default(),
            ..self.clone()
        }
    }

    /// Returns the same budget for a search that cannot be shared among threads.
    pub fn on_one_thread(&self) -> Self {
        Self { threads: 1, ..self.clone() }
    }

    /// Makes a meter for a search on this thread alone.
    pub fn meter(&self) -> Meter<'_> {
        Meter { budget: self, finished: None, unreported: 0 }
    }

    /// Runs `search` on every thread, each with its number and a meter, and returns the results
    /// in that order. The first to return spends the others' meters.
    pub fn race<T: Send>(&self, search: impl Fn(usize, Meter) -> T + Sync) -> Vec<T> {
        let finished = AtomicBool::new(false);
        let run = |number| {
            let meter = Meter { budget: self, finished: Some(&finished), unreported: 0 };
            let result = with_ample_stack(|| search(number, meter));
            finished.store(true, Relaxed);
            result
        };
        if self.threads == 1 {
            return vec![run(0)];
        }
        thread::scope(|scope| {
            // A thread that the system refuses only makes the search slower.
            let spawn = |number| thread::Builder::new().spawn_scoped(scope, move || run(number));
            let others: Vec<_> = (1..self.threads).flat_map(spawn).collect();
            let first = run(0);
            std::iter::once(first).chain(others.into_iter().map(result_of)).collect()
        })
    }
}

/// One thread's count of nodes against a budget.
pub struct Meter<'a> {
    budget: &'a Budget<'a>,
    finished: Option<&'a AtomicBool>,
    unreported: u64,
}

impl Meter<'_> {
    /// Counts a node.
    #[inline]
    pub fn tick(&mut self) -> Result<(), Spent> {
        self.charge(1)
    }

    /// Counts work that takes as long as this many `nodes`.
    #[inline]
    pub fn charge(&mut self, nodes: u64) -> Result<(), Spent> {
        self.unreported += nodes;
        if self.unreported < CHECK_EVERY { Ok(()) } else { self.check() }
    }

    /// Looks at the budget now.
    #[cold]
    pub fn check(&mut self) -> Result<(), Spent> {
        self.budget.nodes.fetch_add(std::mem::take(&mut self.unreported), Relaxed);
        let beaten = self.finished.is_some_and(|finished| finished.load(Relaxed));
        if beaten || self.budget.is_spent() { Err(Spent) } else { Ok(()) }
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.budget.nodes.fetch_add(self.unreported, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn exhaust(mut meter: Meter) {
        while meter.tick().is_ok() {}
    }

    #[test]
    fn a_part_draws_on_the_whole() {
        let whole = Limits::nodes(4096).start();
        exhaust(whole.portion(0.25).meter());
        assert_eq!((whole.nodes(), whole.is_spent()), (1024, false));
        exhaust(whole.capped(Some(1_000_000)).meter());
        assert_eq!((whole.nodes(), whole.is_spent()), (4096, true));
    }

    #[test]
    fn the_first_thread_to_finish_ends_a_race() {
        let endless = Limits { threads: 3, ..Limits::NONE }.start();
        let numbers = endless.race(|number, meter| {
            if number != 1 {
                exhaust(meter);
            }
            number
        });
        assert_eq!(numbers, [0, 1, 2]);
    }
}
