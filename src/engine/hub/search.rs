//! One search of the Hub protocol, on a thread of its own so that it can be stopped.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rand::SeedableRng;

use super::level::SearchLevel;
use super::syntax::write_move;
use super::{Output, Parameters};
use crate::ai::{Budget, Engine, KeptTable, Limits, Lookup, Random, Variation, checkers};
use crate::rules::Rules;
use crate::rules::checkers::{Move, Position};

/// An analysis reports no more often than this.
const REPORT_EVERY: Duration = Duration::from_millis(250);
/// The reply that is expected comes from a search of this many nodes.
const REPLY_NODES: u64 = 5000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SearchMode {
    Think,
    /// The opponent is still to play the last move, and the engine's clock is not running.
    Ponder,
    Analyse,
}

#[derive(Clone)]
pub struct SearchRequest {
    pub mode: SearchMode,
    pub position: Position,
    pub earlier: Vec<Position>,
    pub level: SearchLevel,
    pub parameters: Parameters,
    pub table: KeptTable,
    pub output: Output,
}

pub struct RunningSearch {
    request: SearchRequest,
    stop: Arc<AtomicBool>,
    /// The thread gives back the line that it found, if it has not sent it as its answer.
    thread: JoinHandle<Option<Vec<Move>>>,
}

impl RunningSearch {
    pub fn start(request: SearchRequest) -> Self {
        let stop = Arc::<AtomicBool>::default();
        let work = {
            let request = request.clone();
            let stop = stop.clone();
            move || request.run(&stop)
        };
        Self { request, stop, thread: thread::spawn(work) }
    }

    pub fn is_pondering(&self) -> bool {
        self.request.mode == SearchMode::Ponder
    }

    /// Ends the search, and waits until it has answered.
    pub fn stop(self) {
        self.stop.store(true, Relaxed);
        if let Some(line) = join(self.thread) {
            self.request.answer(&line);
        }
    }

    /// Turns pondering into thinking, which finds in the table all that has been learnt.
    pub fn start_clock(self) -> Self {
        self.stop.store(true, Relaxed);
        join(self.thread);
        Self::start(SearchRequest { mode: SearchMode::Think, ..self.request })
    }
}

fn join<T>(thread: JoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

impl SearchRequest {
    fn run(&self, stop: &AtomicBool) -> Option<Vec<Move>> {
        let level = self.level;
        if self.mode == SearchMode::Ponder {
            return Some(self.analyse(&self.budget(None, None, stop)));
        }
        let budget = self.budget(level.time(), level.nodes, stop);
        // An analysis cannot stop at an exact depth.
        let analyses = self.mode == SearchMode::Analyse && level.depth.is_none();
        self.answer(&if analyses { self.analyse(&budget) } else { self.think(&budget) });
        None
    }

    fn budget<'a>(
        &self,
        time: Option<Duration>,
        nodes: Option<u64>,
        stop: &'a AtomicBool,
    ) -> Budget<'a> {
        let Parameters { threads, uses_book, uses_tables } = self.parameters;
        let limits = Limits {
            time,
            nodes,
            threads,
            lookup: if uses_tables { Lookup::Ready } else { Lookup::Never },
            uses_book: uses_book && self.mode == SearchMode::Think,
        };
        limits.start_until(stop).keeping(&self.table)
    }

    fn think(&self, budget: &Budget) -> Vec<Move> {
        let started = Instant::now();
        let random = &mut Random::seed_from_u64(rand::random());
        let depth = self.level.depth.unwrap_or(u8::MAX);
        let decision = match self.position.legal_moves()[..] {
            [forced] if self.mode == SearchMode::Think => checkers::Decision::unvalued(forced),
            _ => checkers::decide(&self.position, &self.earlier, depth, budget, random),
        };
        let mut line = vec![decision.best];
        let next = self.position.after(decision.best);
        if next.outcome().is_none() {
            line.push(next.advise(&[], &Limits::nodes(REPLY_NODES).start(), random));
        }
        if let Some(variation) = decision.variation(&self.position, line.clone()) {
            self.report(decision.depth.into(), &variation, budget, started);
        }
        line
    }

    fn analyse(&self, budget: &Budget) -> Vec<Move> {
        let started = Instant::now();
        let mut analyser = self.position.analyser(&self.earlier, 1, budget);
        let mut line = Vec::new();
        let mut reported_depth = 0;
        loop {
            let analysis = analyser(&budget.slice(REPORT_EVERY));
            if let Some(best) = analysis.lines.first() {
                if analysis.depth > reported_depth || analysis.is_final {
                    self.report(analysis.depth, best, budget, started);
                    reported_depth = analysis.depth;
                }
                line.clone_from(&best.moves);
            }
            if analysis.is_final || budget.is_spent() {
                break;
            }
        }
        // A search that was stopped at once must still give a move.
        if line.is_empty() { self.think(budget) } else { line }
    }

    fn report(&self, depth: u16, variation: &Variation<Move>, budget: &Budget, started: Instant) {
        // Clients read a score near 100 as a win, which is a hundredth less for each move to go.
        let lead = variation.value.lead;
        let score =
            variation.ends_in.map_or(lead, |it| (100.0 - f32::from(it) / 100.0).copysign(lead));
        let nodes = budget.nodes();
        let time = started.elapsed().as_secs_f64();
        let speed = nodes as f64 / 1e6 / time.max(1e-6);
        let moves = Vec::from_iter(variation.moves.iter().copied().map(write_move)).join(" ");
        (self.output)(&format!(
            "info depth={depth} score={score:.2} nodes={nodes} time={time:.3} nps={speed:.1} pv=\"{moves}\""
        ));
    }

    fn answer(&self, line: &[Move]) {
        let mut answer = format!("done move={}", write_move(line[0]));
        if let Some(&reply) = line.get(1) {
            answer += &format!(" ponder={}", write_move(reply));
        }
        (self.output)(&answer);
    }
}
