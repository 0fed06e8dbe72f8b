//! The best lines of a game for two: estimated at first, and then proven one by one.

use rand::SeedableRng;

use super::bounds::Bounds;
use super::duel::{survey_budget, value};
use super::memory::SolverTable;
use super::offer::captures;
use super::proof::{Proof, memory_for};
use super::prospect::{Prospect, choices, first_twins};
use super::solver::DotsSolver;
use super::survey;
use super::tree::WinStats;
use crate::ai::analysis::follow;
use crate::ai::{Analyser, Analysis, Budget, Limits, Random, Value, Variation};
use crate::rules::Rules;
use crate::rules::dots::{Line, Position};

/// A web of more strands would take the solver many minutes.
const PROVEN_UP_TO: u32 = 40;
/// After this many playouts, more of them change no estimate.
const ENOUGH_GAMES: u32 = 1 << 26;
/// This many nodes are enough to follow a line that is already proven, and so is mostly in the
/// table.
const LINE_NODES: u64 = 20_000;
/// With more lines left than these, a move is hardly ever forced unless it captures.
const WIDE_OPEN: u64 = 40;

/// The lines that lead to the same game.
struct Group {
    lines: Vec<Line>,
    prospect: Prospect,
    bounds: Bounds,
    stats: WinStats,
}

struct LineAnalysis {
    position: Position,
    wanted: usize,
    /// Each of these lines is proven to be at least as good as every line after it, and as every
    /// group.
    proven: Vec<Variation<Line>>,
    /// The most promising group comes first.
    groups: Vec<Group>,
    games: u32,
    memory: SolverTable,
    random: Random,
}

pub fn analyser(position: Position, wanted: usize, budget: &Budget) -> Analyser<Line> {
    let lines = position.legal_moves();
    let after = |&line: &Line| Prospect::new(&position.after(line), position.mover());
    let all = Vec::from_iter(lines.iter().map(after));
    let twins = first_twins(&all);
    let group = |(first, prospect): (usize, Prospect)| {
        let own = lines.iter().zip(&twins).filter(|&(_, &twin)| twin == first);
        let lines = Vec::from_iter(own.map(|(&line, _)| line));
        let bounds = prospect.plain_bounds();
        let stats = WinStats::default();
        (!lines.is_empty()).then_some(Group { lines, prospect, bounds, stats })
    };
    let mut groups = Vec::from_iter(all.into_iter().enumerate().filter_map(group));
    groups.sort_by_key(|group| survey::gift(&group.prospect));
    let memory = memory_for(&prospects(&groups), budget);
    let random = Random::seed_from_u64(0);
    let mut state =
        LineAnalysis { position, wanted, proven: Vec::new(), groups, games: 0, memory, random };
    Box::new(move |budget| {
        state.go_on(budget);
        state.analysis()
    })
}

fn prospects(groups: &[Group]) -> Vec<&Prospect> {
    groups.iter().map(|group| &group.prospect).collect()
}

impl LineAnalysis {
    fn is_proven(&self) -> bool {
        self.proven.len() >= self.wanted || self.groups.is_empty()
    }

    fn tries_proof(&self) -> bool {
        self.groups.iter().all(|group| group.prospect.rest.size() <= PROVEN_UP_TO)
    }

    fn go_on(&mut self, budget: &Budget) {
        if !self.is_proven() && self.games < ENOUGH_GAMES {
            let share = self.tries_proof().then(|| survey_budget(&prospects(&self.groups), budget));
            self.estimate(share.as_ref().unwrap_or(budget));
        }
        while !self.is_proven() && self.tries_proof() && self.prove_the_next(budget).is_some() {}
    }

    fn estimate(&mut self, budget: &Budget) {
        let stats =
            survey::explore(&prospects(&self.groups), self.wanted, budget, &mut self.random);
        for (group, stats) in self.groups.iter_mut().zip(stats) {
            group.stats += stats;
            self.games += stats.games();
        }
        self.groups.sort_by(|one, other| other.stats.compare(&one.stats));
    }

    fn prove_the_next(&mut self, budget: &Budget) -> Option<()> {
        let known = self.groups.iter().map(|group| group.bounds).collect();
        let guess =
            self.proven.last().map(|line| line.value.lead).or(self.groups[0].stats.margin());
        let proof = Proof { moves: known, others: Vec::new() };
        let guess = guess.unwrap_or(0.0).round() as i32;
        let proof = proof.narrow(&prospects(&self.groups), &[], guess, &self.memory, budget);
        for (group, own) in self.groups.iter_mut().zip(&proof.moves) {
            group.bounds = *own;
        }
        let margin = proof.best().exact()?;
        let lines = self.groups.remove(proof.best_index()).lines;
        for first in lines.into_iter().take(self.wanted - self.proven.len()) {
            let moves = self.line(first, Some(margin));
            let value = Value::certain(margin as f32);
            self.proven.push(Variation { moves, value, exact: true, ends_in: None });
        }
        Some(())
    }

    /// Returns the play that holds a proven `margin`, or without one, the moves that are forced.
    fn line(&self, first: Line, margin: Option<i32>) -> Vec<Line> {
        let budget = Limits::nodes(LINE_NODES).start();
        let random = &mut Random::seed_from_u64(0);
        let mut solver = DotsSolver::new(&self.memory, budget.meter());
        let mut position = self.position;
        let next = |played| {
            position.play(played);
            // Listing the choices of a large board for each of its lines would outlast the search.
            let is_wide_open =
                position.count_moves() > WIDE_OPEN && captures(&position).count() == 0;
            if margin.is_none() && is_wide_open {
                return None;
            }
            let choices = position.outcome().is_none().then(|| choices(&position, random))?;
            if let [forced] = &choices[..] {
                return Some(forced.line);
            }
            let target = if position.mover() == self.position.mover() { margin? } else { -margin? };
            let mut holds =
                |prospect| solver.test(prospect, target).is_ok_and(|it| it.low >= target);
            choices.iter().find(|choice| holds(&choice.prospect)).map(|choice| choice.line)
        };
        follow(first, next)
    }

    fn analysis(&self) -> Analysis<Line> {
        let mut rest = Vec::from_iter(&self.groups);
        rest.sort_by_key(|group| (group.bounds.low <= 0, group.bounds.high < 0));
        let mut lines = self.proven.clone();
        let rest =
            rest.into_iter().flat_map(|group| group.lines.iter().map(move |&it| (it, group)));
        for (first, group) in rest.take(self.wanted - lines.len()) {
            let mut value = value(&group.prospect, group.bounds, group.stats);
            // The order is surer than the averages of the moves that had fewer games.
            if let Some(Variation { value: better, .. }) = lines.last() {
                value = value.at_most(*better);
            }
            lines.push(Variation {
                moves: self.line(first, None),
                value,
                exact: false,
                ends_in: None,
            });
        }
        let to_the_end = self.position.count_moves() as u16;
        let doublings = (self.games.max(2).ilog2() as u16).min(to_the_end);
        Analysis {
            depth: if self.proven.is_empty() { doublings } else { to_the_end },
            lines,
            is_final: self.is_proven() || !self.tries_proof() && self.games >= ENOUGH_GAMES,
        }
    }
}
