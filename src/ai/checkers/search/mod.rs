//! Alpha-beta with a table, reductions, quiescence and draws by repetition.
//!
//! `RULES` is the rule set as a constant, which [`Position::under`] shows to the compiler.

mod pruning;
mod root;

use fearless_simd::Simd;

use super::bias::Bias;
use super::endgames::{EndgameProbe, EndgameResult};
use super::evaluate::Evaluator;
use super::keys::{circumstances, key, repeated};
use super::network::Network;
use super::order::{MoveStack, name};
use super::wins::{WIN, moves_to_end, shift_end, worth};
use crate::ai::deepen::INFINITY;
use crate::ai::entry::TableEntry;
use crate::ai::processor::compiled_for;
use crate::ai::table::ThreadTables;
use crate::ai::{Meter, Spent, TranspositionTable};
use crate::rules::Rules;
use crate::rules::checkers::{BareMove, Position};
use pruning::{margin, reduction};

pub const MAX_DEPTH: u8 = 100;
const MAX_PLY: i32 = 160;
/// Nearer to the horizon than this, an evaluation may cut a search short. Further from it, only a
/// shallow search may.
const GLANCE_BELOW: i32 = 3;
/// Entries of less depth go to the near table.
const NEAR_BELOW: i32 = 4;
const NEAR_ENTRIES: u64 = 1 << 15;

/// How far a search has come, and how far it has to go.
#[derive(Clone, Copy)]
struct Step {
    depth: i32,
    ply: i32,
    /// This names the move that led here.
    last: u16,
}

pub struct CheckersSearch<'a, S> {
    simd: S,
    root: Position,
    tables: ThreadTables<'a>,
    /// The salt is mixed into each key in the tables.
    salt: u64,
    meter: Meter<'a>,
    evaluator: Evaluator<'a>,
    bias: Bias,
    probe: Option<EndgameProbe>,
    moves: MoveStack,
    /// The path holds the keys of the positions that led to this one, in the game and in the
    /// search.
    path: Vec<u64>,
}

impl<'a, S: Simd> CheckersSearch<'a, S> {
    pub fn new(
        simd: S,
        root: &Position,
        earlier: &[Position],
        network: &'a Network,
        bias: Bias,
        table: &'a TranspositionTable,
        meter: Meter<'a>,
    ) -> Self {
        let evaluator = Evaluator::new(network);
        let moves = MoveStack::new();
        let path = repeated(root, earlier);
        let tables = ThreadTables::new(table, NEAR_ENTRIES);
        let salt = circumstances(root, &path) ^ bias.salt();
        Self { simd, root: *root, tables, salt, meter, evaluator, bias, probe: None, moves, path }
    }

    pub(super) fn probing(self, probe: Option<EndgameProbe>) -> Self {
        Self { probe, ..self }
    }

    /// Turns to a later position of the game, and keeps all that the search has learnt.
    #[cfg(not(target_family = "wasm"))]
    pub fn move_on(&mut self, root: &Position, earlier: &[Position]) {
        self.root = *root;
        self.path = repeated(root, earlier);
    }

    /// Brings the budget's count of nodes up to date.
    #[cfg(not(target_family = "wasm"))]
    pub fn report(&mut self) -> Result<(), Spent> {
        self.meter.check()
    }

    #[inline(always)]
    fn table_for(&self, depth: i32) -> &TranspositionTable {
        self.tables.pick(depth < NEAR_BELOW)
    }

    #[inline(always)]
    fn evaluate<const RULES: usize>(&mut self, position: &Position, key: u64) -> i32 {
        self.evaluator.value::<RULES>(self.simd, position, key) + self.bias.at(position, key)
    }

    /// Finds what a move is worth to its maker, who moves again if the opponent is skipped.
    #[inline(always)]
    fn play<const RULES: usize>(
        &mut self,
        position: &Position,
        legal: BareMove,
        step: Step,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        let next = position.under::<RULES>().after_bare(legal);
        let step = Step { ply: step.ply + 1, last: name(legal), ..step };
        let (sign, alpha, beta) =
            if next.mover() == position.mover() { (1, alpha, beta) } else { (-1, -beta, -alpha) };
        Ok(sign * self.visit::<RULES>(&next, step, alpha, beta)?)
    }

    #[inline(always)]
    fn visit<const RULES: usize>(
        &mut self,
        position: &Position,
        step: Step,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        self.meter.tick()?;
        let key = key(position);
        let quiet = position.quiet_moves();
        self.evaluator.prefetch(key);
        if step.depth > 0 {
            self.table_for(step.depth).prefetch(key ^ self.salt);
        }
        if let Some(outcome) = position.outcome() {
            let Some(winner) = outcome.winner else { return Ok(self.bias.draw(position)) };
            return Ok(if winner == position.mover() { 1 } else { -1 } * (WIN - step.ply));
        }
        // A line that is worth repeating once is worth repeating twice, which draws.
        if position.is_drawn_by_count()
            || self.path.iter().rev().take(quiet as usize).any(|&old| old == key)
        {
            return Ok(self.bias.draw(position));
        }
        match self.probe.and_then(|probe| probe.verdict(position)) {
            Some(EndgameResult::Draw) => return Ok(self.bias.draw(position)),
            Some(verdict) => return Ok(worth(verdict, step.ply)),
            None => {}
        }
        let board = position.board();
        let mover = position.mover();
        // With no capture on either side, a glance tells how the game stands.
        if step.depth < GLANCE_BELOW && board.jumpers(mover) == 0 || step.ply >= MAX_PLY {
            let is_calm = || board.jumpers(mover.opponent()) == 0;
            if step.depth < 0 || step.ply >= MAX_PLY || step.depth == 0 && is_calm() {
                return Ok(self.evaluate::<RULES>(position, key));
            }
            if alpha + 1 == beta && moves_to_end(beta).is_none() && is_calm() {
                let value = self.evaluate::<RULES>(position, key) - margin(step.depth);
                if value >= beta {
                    return Ok(value);
                }
            }
        }
        self.path.push(key);
        // Only a copy is lent to the calls below, so that the position itself can stay in registers.
        let position = &{ *position };
        let value = if step.depth > 0 {
            compiled_for!(self.simd, self.expand::<RULES>(position, key, step, alpha, beta))
        } else {
            compiled_for!(self.simd, self.quiesce::<RULES>(position, key, step, alpha, beta))
        };
        self.path.pop();
        value
    }

    /// Plays out a capture, or else answers a threat, so that only quiet positions are evaluated.
    #[inline(always)]
    fn quiesce<const RULES: usize>(
        &mut self,
        position: &Position,
        key: u64,
        step: Step,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        let position = &position.under::<RULES>();
        let can_capture = position.board().jumpers(position.mover()) != 0;
        let must_capture = can_capture && position.board().definition().forces_captures;
        let may_stand = can_capture && !must_capture;
        let mut best = if may_stand { self.evaluate::<RULES>(position, key) } else { -INFINITY };
        if best >= beta {
            return Ok(best);
        }
        let moves = self.moves.push(position, can_capture);
        if moves.len() > 1 {
            self.moves.rank(moves.clone(), position, 0, step.last);
        }
        // A forced capture does not use up the one answer to a threat.
        let step = Step { depth: if must_capture { step.depth } else { -1 }, ..step };
        for index in moves.clone() {
            let legal = self.moves.next(index..moves.end);
            best = best.max(self.play::<RULES>(position, legal, step, alpha.max(best), beta)?);
            if best >= beta {
                break;
            }
        }
        self.moves.pop(moves.start);
        Ok(best)
    }

    #[inline(always)]
    fn expand<const RULES: usize>(
        &mut self,
        position: &Position,
        key: u64,
        step: Step,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        let position = &position.under::<RULES>();
        let Step { depth, ply, last } = step;
        let is_scout = alpha + 1 == beta;
        let mut favourite = 0;
        if let Some(mut entry) = self.table_for(depth).get(key ^ self.salt).map(TableEntry::unpack)
        {
            entry.value = shift_end(entry.value, ply);
            if is_scout && entry.settles(depth as u8, alpha, beta) {
                return Ok(entry.value);
            }
            favourite = entry.best;
        }
        if is_scout && let Some(value) = self.cut_early::<RULES>(position, key, step, beta)? {
            return Ok(value);
        }

        if favourite == 0 && depth >= NEAR_BELOW {
            favourite = self
                .tables
                .near
                .get(key ^ self.salt)
                .map_or(0, |data| TableEntry::unpack(data).best);
        }
        let moves = self.moves.push(position, false);
        self.moves.rank(moves.clone(), position, favourite, last);
        // With no move known to be good, a full search would be slow, and is seldom needed.
        let depth = depth - i32::from(favourite == 0 && depth >= 4 && moves.len() > 1);
        if depth > NEAR_BELOW {
            for legal in self.moves.list(moves.clone()) {
                self.tables.far.prefetch(self::key(&position.after_bare(legal)) ^ self.salt);
            }
        }
        // A forced move costs no depth.
        let onward = Step { depth: depth - i32::from(moves.len() > 1), ..step };
        let mut best = -INFINITY;
        for (tried, index) in moves.clone().enumerate() {
            let legal = self.moves.next(index..moves.end);
            let floor = alpha.max(best);
            let reduction = reduction(position, legal, depth, tried.min(64), is_scout);
            // A move that passes a cheap test gets a dearer one: first in depth, then in width.
            let mut trial = Step { depth: onward.depth - reduction, ..step };
            let mut ceiling = if tried > 0 { floor + 1 } else { beta };
            let value = loop {
                let value = self.play::<RULES>(position, legal, trial, floor, ceiling)?;
                if value > floor && trial.depth < onward.depth {
                    trial = onward;
                } else if value > floor && ceiling < beta {
                    ceiling = beta;
                } else {
                    break value;
                }
            };
            best = best.max(value);
            if value > floor {
                favourite = name(legal);
            }
            if value >= beta {
                if moves.len() > 1 {
                    self.moves.reward(moves.start..index + 1, position, depth, last);
                }
                break;
            }
        }
        self.moves.pop(moves.start);
        let mut entry = TableEntry::new(depth as u8, favourite, best, alpha, beta);
        entry.value = shift_end(best, -ply);
        self.table_for(depth).put(key ^ self.salt, entry.pack());
        Ok(best)
    }

    /// Returns a value of at least `beta`, if a shallow search finds far more than that.
    #[inline(always)]
    fn cut_early<const RULES: usize>(
        &mut self,
        position: &Position,
        key: u64,
        step: Step,
        beta: i32,
    ) -> Result<Option<i32>, Spent> {
        if step.depth < GLANCE_BELOW
            || moves_to_end(beta).is_some()
            || position.board().jumpers(position.mover()) != 0
        {
            return Ok(None);
        }
        let position = &{ *position };
        let shallow = Step { depth: step.depth / 4, ..step };
        let bar = beta + margin(step.depth);
        let value =
            compiled_for!(self.simd, self.expand::<RULES>(position, key, shallow, bar - 1, bar))?;
        Ok((value >= bar).then(|| moves_to_end(value).map_or(value - (bar - beta), |_| value)))
    }
}
