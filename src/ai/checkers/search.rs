//! Alpha-beta with a table, reductions, quiescence and draws by repetition.

use super::endgames::{Probe, Verdict};
use super::evaluate::{Evaluator, MAN};
use super::network::Network;
use super::order::{MoveStack, name};
use crate::ai::deepen::{INFINITY, Tree};
use crate::ai::entry::Entry;
use crate::ai::noise::Noise;
use crate::ai::{Meter, Spent, Table};
use crate::rules::Rules;
use crate::rules::checkers::{Move, Position, QUIET_LIMIT, RuleSet};

/// A win now. A win in so many moves is worth that much less.
pub const WIN: i32 = 100_000;
pub const MAX_DEPTH: u8 = 100;
const MAX_PLY: i32 = 160;

/// In how many moves a value says that the game is won or lost.
pub fn moves_to_end(value: i32) -> Option<i32> {
    (value.abs() > WIN / 2).then(|| WIN - value.abs())
}

/// What a table's verdict is worth, so many moves into a search.
pub fn worth(verdict: Verdict, ply: i32) -> i32 {
    match verdict {
        Verdict::Win(distance) => WIN - ply - i32::from(distance.to_end),
        Verdict::Draw => 0,
        Verdict::Loss(distance) => ply + i32::from(distance.to_end) - WIN,
    }
}

#[inline]
pub fn key(position: &Position) -> u64 {
    let board = position.board();
    let mover = u64::from(position.mover().0);
    let black_and_kings = board.pieces[0] | board.kings << 35;
    Table::mix(
        Table::mix(black_and_kings) ^ (board.pieces[1] | board.kings >> 29 << 35 | mover << 63),
    )
}

/// The keys of the positions since the last move that cannot be undone. Only one that has stood
/// twice draws if the search comes to it, so the others are 0.
fn repeated(root: &Position, earlier: &[Position]) -> Vec<u64> {
    let recent = &earlier[earlier.len().saturating_sub(root.quiet_moves() as usize)..];
    let keys: Vec<_> = recent.iter().map(key).collect();
    let stood_twice = |key: &u64| keys.iter().filter(|&other| other == key).count() > 1;
    keys.iter().map(|key| if stood_twice(key) { *key } else { 0 }).collect()
}

/// How far a search has come, and how far it has to go.
#[derive(Clone, Copy)]
struct Step {
    depth: i32,
    ply: i32,
    /// The name of the move that led here.
    last: u16,
}

pub struct Search<'a> {
    root: Position,
    table: &'a Table,
    meter: Meter<'a>,
    evaluator: Evaluator<'a>,
    noise: Noise,
    probe: Option<Probe>,
    moves: MoveStack,
    /// The keys of the positions that led to this one, in the game and in the search.
    path: Vec<u64>,
}

impl<'a> Search<'a> {
    pub fn new(
        root: &Position,
        earlier: &[Position],
        network: &'a Network,
        noise: Noise,
        table: &'a Table,
        meter: Meter<'a>,
    ) -> Self {
        let (evaluator, moves) = (Evaluator::new(network), MoveStack::new());
        let path = repeated(root, earlier);
        Self { root: *root, table, meter, evaluator, noise, probe: None, moves, path }
    }

    pub(super) fn probing(self, probe: Option<Probe>) -> Self {
        Self { probe, ..self }
    }

    /// Turns to a later position of the game, with all that it has learnt.
    #[cfg(not(target_family = "wasm"))]
    pub fn move_on(&mut self, root: &Position, earlier: &[Position]) {
        (self.root, self.path) = (*root, repeated(root, earlier));
    }

    /// Brings the budget's count of nodes up to date.
    #[cfg(not(target_family = "wasm"))]
    pub fn report(&mut self) -> Result<(), Spent> {
        self.meter.check()
    }

    #[inline]
    fn evaluate(&mut self, position: &Position, key: u64) -> i32 {
        let noise = if self.noise.amplitude == 0 { 0 } else { self.noise.at(key) };
        self.evaluator.value(position, key) + noise
    }

    /// What a move is worth to its maker, who moves again if the opponent is skipped.
    #[inline]
    fn play(
        &mut self,
        position: &Position,
        legal: Move,
        step: Step,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        let next = position.after(legal);
        let step = Step { ply: step.ply + 1, last: name(legal), ..step };
        if next.mover() == position.mover() {
            self.visit(&next, step, alpha, beta)
        } else {
            Ok(-self.visit(&next, step, -beta, -alpha)?)
        }
    }

    fn visit(
        &mut self,
        position: &Position,
        step: Step,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        self.meter.tick()?;
        if let Some(outcome) = position.outcome() {
            let sign = |winner| if winner == position.mover() { 1 } else { -1 };
            return Ok(outcome.winner.map_or(0, sign) * (WIN - step.ply));
        }
        // A line that is worth repeating once is worth repeating twice, which draws.
        let (key, quiet) = (key(position), position.quiet_moves());
        if quiet >= QUIET_LIMIT
            || self.path.iter().rev().take(quiet as usize).any(|&old| old == key)
        {
            return Ok(0);
        }
        if let Some(verdict) = self.probe.and_then(|probe| probe.verdict(position)) {
            return Ok(worth(verdict, step.ply));
        }
        if step.ply >= MAX_PLY {
            return Ok(self.evaluate(position, key));
        }
        self.path.push(key);
        let value = if step.depth > 0 {
            self.expand(position, key, step, alpha, beta)
        } else {
            self.quiesce(position, key, step, alpha, beta)
        };
        self.path.pop();
        value
    }

    /// Plays out captures, and answers one threat, so that only quiet positions are evaluated.
    fn quiesce(
        &mut self,
        position: &Position,
        key: u64,
        step: Step,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        let (board, mover) = (position.board(), position.mover());
        let can_capture = board.jumpers(mover) != 0;
        let must_capture = can_capture && position.rules() == RuleSet::English;
        let must_answer = !can_capture && step.depth == 0 && board.jumpers(mover.opponent()) != 0;
        let mut best =
            if must_capture || must_answer { -INFINITY } else { self.evaluate(position, key) };
        if best >= beta || !(can_capture || must_answer) {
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
            best = best.max(self.play(position, legal, step, alpha.max(best), beta)?);
            if best >= beta {
                break;
            }
        }
        self.moves.pop(moves.start);
        Ok(best)
    }

    fn expand(
        &mut self,
        position: &Position,
        key: u64,
        step: Step,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        let Step { depth, ply, last } = step;
        let is_scout = alpha + 1 == beta;
        let mut favourite = 0;
        if let Some(mut entry) = self.table.get(key).map(Entry::unpack) {
            entry.value = shift_end(entry.value, ply);
            if is_scout && entry.settles(depth as u8, alpha, beta) {
                return Ok(entry.value);
            }
            favourite = entry.best;
        }
        if is_scout && let Some(value) = self.cut_early(position, key, step, beta)? {
            return Ok(value);
        }

        let moves = self.moves.push(position, false);
        self.moves.rank(moves.clone(), position, favourite, last);
        // A forced move costs no depth.
        let onward = Step { depth: depth - i32::from(moves.len() > 1), ..step };
        let mut best = -INFINITY;
        for (tried, index) in moves.clone().enumerate() {
            let legal = self.moves.next(index..moves.end);
            let floor = alpha.max(best);
            let mut value = INFINITY;
            let reduction = if legal.is_capture() { 0 } else { reduction(depth, tried, is_scout) };
            if reduction > 0 {
                let shallow = Step { depth: onward.depth - reduction, ..step };
                value = self.play(position, legal, shallow, floor, floor + 1)?;
            }
            if value > floor && tried > 0 && !is_scout {
                value = self.play(position, legal, onward, floor, floor + 1)?;
            }
            if value > floor {
                value = self.play(position, legal, onward, floor, beta)?;
            }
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
        let mut entry = Entry::new(depth as u8, favourite, best, alpha, beta);
        entry.value = shift_end(best, -ply);
        self.table.put(key, entry.pack());
        Ok(best)
    }

    /// A value of at least `beta`, if a glance or a shallow search finds far more than that.
    fn cut_early(
        &mut self,
        position: &Position,
        key: u64,
        step: Step,
        beta: i32,
    ) -> Result<Option<i32>, Spent> {
        let (board, mover) = (position.board(), position.mover());
        if moves_to_end(beta).is_some() || board.jumpers(mover) != 0 {
            return Ok(None);
        }
        let margin = MAN / 8 + MAN / 16 * step.depth;
        let bar = beta + margin;
        let value = if step.depth >= 3 {
            self.expand(position, key, Step { depth: step.depth * 2 / 5, ..step }, bar - 1, bar)?
        } else if board.jumpers(mover.opponent()) == 0 {
            self.evaluate(position, key)
        } else {
            return Ok(None);
        };
        Ok((value >= bar).then(|| moves_to_end(value).map_or(value - margin, |_| value)))
    }
}

/// How much less deeply to look at a step, after so many moves were `tried` in vain.
#[inline]
fn reduction(depth: i32, tried: usize, is_scout: bool) -> i32 {
    if depth < 2 || tried < if is_scout { 1 } else { 3 } {
        return 0;
    }
    (1 + i32::from(is_scout && tried >= 3 && depth >= 4) + i32::from(tried >= 5 && depth >= 8))
        .min(depth - 1)
}

/// Puts a win or loss so many `moves` further off. The table counts from its own position.
fn shift_end(value: i32, moves: i32) -> i32 {
    moves_to_end(value).map_or(value, |_| value - value.signum() * moves)
}

impl Tree for Search<'_> {
    type Move = Move;

    const DRIFT: i32 = MAN / 12;

    fn value(&mut self, line: &[Move], depth: u8, alpha: i32, beta: i32) -> Result<i32, Spent> {
        let (&legal, before) = line.split_last().expect("a line has a move");
        let (mut position, known) = (self.root, self.path.len());
        for &legal in before {
            self.path.push(key(&position));
            position.play(legal);
        }
        self.path.push(key(&position));
        let step = Step { depth: i32::from(depth) - 1, ply: before.len() as i32, last: 0 };
        let value = self.play(&position, legal, step, alpha, beta);
        self.path.truncate(known);
        value
    }

    fn is_final(&self, value: i32, depth: u8) -> bool {
        moves_to_end(value).is_some_and(|moves| moves <= i32::from(depth))
    }
}
