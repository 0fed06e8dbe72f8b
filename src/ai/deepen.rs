//! Iterative deepening at the root, for the engines that search by alpha-beta.

use super::{Appraisal, Budget, Meter, Spent, Value};

/// This is beyond every value that a search can find.
pub const INFINITY: i32 = 1 << 30;

/// The game tree below one position.
pub trait GameTree {
    type Move: Copy + Eq + Send + Sync;

    /// How far a value usually moves from one depth to the next.
    const DRIFT: i32;

    /// Finds what playing `line` is worth to the mover, looking `depth` moves ahead. A value
    /// outside `alpha..beta` is only a bound.
    fn value(
        &mut self,
        line: &[Self::Move],
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent>;

    /// Whether a deeper search would only find `value` again.
    fn is_final(&self, value: i32, depth: u8) -> bool;

    /// Returns the play that is expected from `first` on, just after that move was found to have
    /// this `value`.
    fn line(&mut self, first: Self::Move, value: i32) -> Vec<Self::Move>;
}

/// What to search: the moves to choose from, likeliest first, and the lines to value as well.
pub struct Root<'a, M> {
    pub moves: Vec<M>,
    pub candidates: &'a [Vec<M>],
}

#[derive(Clone, Debug)]
pub struct Finding<M> {
    pub best: M,
    pub value: i32,
    /// There is one value for each candidate.
    pub values: Vec<i32>,
    /// This is the last depth that was searched in full.
    pub depth: u8,
    pub is_final: bool,
}

impl<M> Finding<M> {
    pub fn appraisal(self, exact: bool, value: impl Fn(i32) -> Value) -> Appraisal<M> {
        let values = self.values.into_iter().map(&value).collect();
        Appraisal { best: self.best, best_value: value(self.value), values, exact }
    }
}

impl<M: Copy + Eq + Send + Sync> Root<'_, M> {
    /// Searches on every thread of the budget. The trees help each other through their table.
    pub fn race<'b>(
        &self,
        budget: &'b Budget,
        search: impl Fn(Root<M>, Meter) -> Option<Finding<M>> + Sync + 'b,
    ) -> Option<Finding<M>> {
        let findings = budget.race(|thread, meter| {
            // Threads that try the moves in different orders repeat less of each other's work.
            let mut moves = self.moves.clone();
            let rest = &mut moves[1..];
            rest.rotate_left(thread % rest.len().max(1));
            search(Root { moves, candidates: self.candidates }, meter)
        });
        findings.into_iter().rev().flatten().max_by_key(|found| (found.is_final, found.depth))
    }

    /// Searches at each of the `depths` in turn, until the budget is spent. Returns `None` if the
    /// budget did not last for the first.
    pub fn deepen<T: GameTree<Move = M>>(
        mut self,
        tree: &mut T,
        depths: impl IntoIterator<Item = u8>,
        mut guess: Option<i32>,
    ) -> Option<Finding<M>> {
        let mut finding: Option<Finding<M>> = None;
        for depth in depths {
            match self.search(tree, depth, guess) {
                Ok(found) if found.is_final => return Some(found),
                Ok(found) => guess = Some(finding.insert(found).value),
                // An unfinished search may already have found a better move, but its values
                // cannot be compared with the candidates'.
                Err(Spent) if self.candidates.is_empty() => {
                    return finding.map(|found| Finding { best: self.moves[0], ..found });
                }
                Err(Spent) => break,
            }
        }
        finding
    }

    fn search<T: GameTree<Move = M>>(
        &mut self,
        tree: &mut T,
        depth: u8,
        guess: Option<i32>,
    ) -> Result<Finding<M>, Spent> {
        let mut value = aspire(guess, T::DRIFT, |alpha, beta| self.best(tree, depth, alpha, beta))?;
        let mut best = self.moves[0];
        let mut values = Vec::new();
        for line in self.candidates {
            let search = |alpha, beta| tree.value(line, depth, alpha, beta);
            let own = if line == &[best] { value } else { aspire(Some(value), T::DRIFT, search)? };
            // A candidate gets a closer look than its rivals did, which may show it to be better.
            if own > value {
                best = line[0];
                value = own;
            }
            values.push(own);
        }
        let is_final = values.iter().chain([&value]).all(|&value| tree.is_final(value, depth));
        Ok(Finding { best, value, values, depth, is_final })
    }

    /// Finds the best move's value. Each move that proves better goes to the front at once.
    fn best(
        &mut self,
        tree: &mut impl GameTree<Move = M>,
        depth: u8,
        mut alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        let mut best = -INFINITY;
        for index in 0..self.moves.len() {
            let line = [self.moves[index]];
            let mut value =
                tree.value(&line, depth, alpha, if index == 0 { beta } else { alpha + 1 })?;
            if index > 0 && value > alpha && value < beta {
                value = tree.value(&line, depth, alpha, beta)?;
            }
            best = best.max(value);
            if value > alpha {
                self.moves[..=index].rotate_right(1);
                alpha = value;
            }
            if alpha >= beta {
                break;
            }
        }
        Ok(best)
    }
}

/// Searches a narrow window round a guess, and widens it until the value lies inside.
fn aspire(
    guess: Option<i32>,
    mut width: i32,
    mut search: impl FnMut(i32, i32) -> Result<i32, Spent>,
) -> Result<i32, Spent> {
    let (mut alpha, mut beta) = guess.map_or((-INFINITY, INFINITY), |at| (at - width, at + width));
    loop {
        let value = search(alpha, beta)?;
        width = width.saturating_mul(2);
        if value <= alpha {
            alpha = value.saturating_sub(width).max(-INFINITY);
        } else if value >= beta {
            beta = value.saturating_add(width).min(INFINITY);
        } else {
            return Ok(value);
        }
    }
}
