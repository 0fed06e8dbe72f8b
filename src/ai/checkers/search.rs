//! Alpha-beta with a table, reductions, quiescence and draws by repetition.

use fearless_simd::Simd;

use super::bias::Bias;
use super::endgames::{EndgameProbe, EndgameResult};
use super::evaluate::{Evaluator, MAN};
use super::keys::{circumstances, key, repeated};
use super::network::Network;
use super::order::{MoveStack, name};
use super::wins::{WIN, moves_to_end, shift_end, worth};
use crate::ai::analysis::follow;
use crate::ai::deepen::{GameTree, INFINITY};
use crate::ai::entry::TableEntry;
use crate::ai::processor::compiled_for;
use crate::ai::table::ThreadTables;
use crate::ai::{Meter, Spent, TranspositionTable};
use crate::rules::Rules;
use crate::rules::checkers::{ANY_RULES, BareMove, Move, Position, with_constant_rules};

pub const MAX_DEPTH: u8 = 100;
const MAX_PLY: i32 = 160;
/// Nearer to the horizon than this, an evaluation may cut a search short. Further from it, only a
/// shallow search may.
const GLANCE_BELOW: i32 = 3;
/// Entries of less depth go to the near table.
const NEAR_BELOW: i32 = 4;
const NEAR_ENTRIES: u64 = 1 << 15;
/// The search is compiled for each rule set, except where a quick build or a small download counts
/// for more: in the tests, and in the worker for browsers without vector instructions.
const HAS_COPY_FOR_EACH_RULE_SET: bool =
    !cfg!(any(debug_assertions, all(target_family = "wasm", not(target_feature = "simd128"))));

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

    #[inline(never)]
    fn play_at_root<const RULES: usize>(
        &mut self,
        position: &Position,
        legal: Move,
        step: Step,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        self.play::<RULES>(position, legal.bare(), step, alpha, beta)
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

/// A search of this depth seldom brings a value down by more than this margin.
#[inline(always)]
fn margin(depth: i32) -> i32 {
    MAN / 8 + MAN / 16 * depth
}

/// Says how much less deeply to look at a move, after this many were `tried` in vain.
#[inline(always)]
fn reduction(
    position: &Position,
    legal: BareMove,
    depth: i32,
    tried: usize,
    is_scout: bool,
) -> i32 {
    if legal.is_capture() || depth < 2 || tried < if is_scout { 1 } else { 3 } {
        return 0;
    }
    let quarter_bits = |number: u64| number.pow(4).ilog2() as i32;
    let usual =
        quarter_bits(depth as u64) * quarter_bits(tried as u64 + 1) / 28 + i32::from(is_scout);
    // A shot is a run of forced moves, which cost no depth, so even a glance finds it.
    let offers = position.after_bare(legal).board().jumpers(position.mover().opponent()) != 0;
    (usual + 2 * i32::from(offers && usual > 0)).min(depth - 1)
}

impl<S: Simd> GameTree for CheckersSearch<'_, S> {
    type Move = Move;

    const DRIFT: i32 = MAN / 12;

    fn value(&mut self, line: &[Move], depth: u8, alpha: i32, beta: i32) -> Result<i32, Spent> {
        let (&legal, before) = line.split_last().expect("a line has a move");
        let mut position = self.root;
        let known = self.path.len();
        for &legal in before {
            self.path.push(key(&position));
            position.play(legal);
        }
        self.path.push(key(&position));
        let step = Step { depth: i32::from(depth) - 1, ply: before.len() as i32, last: 0 };
        let value = if const { HAS_COPY_FOR_EACH_RULE_SET } {
            with_constant_rules!(position.rules(), |RULES| {
                self.play_at_root::<RULES>(&position, legal, step, alpha, beta)
            })
        } else {
            self.play_at_root::<ANY_RULES>(&position, legal, step, alpha, beta)
        };
        self.path.truncate(known);
        value
    }

    fn is_final(&self, value: i32, depth: u8) -> bool {
        moves_to_end(value).is_some_and(|moves| moves <= i32::from(depth))
    }

    fn line(&mut self, first: Move, _: i32) -> Vec<Move> {
        let mut position = self.root;
        let next = |played| {
            position.play(played);
            let key = key(&position) ^ self.salt;
            let favourite = self
                .tables
                .far
                .get(key)
                .or(self.tables.near.get(key))
                .map(|it| TableEntry::unpack(it).best);
            let moves = position.legal_moves();
            let is_expected =
                |&legal: &Move| moves.len() == 1 || Some(name(legal.bare())) == favourite;
            let known = self.probe.and_then(|probe| probe.best_move(&position));
            known.or(moves.iter().copied().find(is_expected))
        };
        follow(first, next)
    }
}
