//! The last lines of a game for three or four, in every order in which they can be drawn.
//!
//! The shortcuts of the game for two do not hold, since it may pay to give one rival boxes that
//! would otherwise go to another.

use super::Scores;
use crate::ai::{Budget, Meter, Spent, TranspositionTable, mix_bits};
use crate::rules::dots::{Line, Position};
use crate::rules::{Rules, bits};

/// One thread searches about this many nodes in a millisecond, and each further line multiplies the
/// work by [`GROWTH`].
const NODES_PER_MS: u64 = 2000;
const GROWTH: f64 = 2.5;
/// The table has no room for an ending of more lines.
const MOST_LINES: u64 = 16;

/// Finds the best line and the final scores, if each player does the best for itself. Returns
/// `None` if too many lines are left for the budget.
pub fn solve(position: &Position, budget: &Budget) -> Option<(Line, Scores)> {
    let count = position.count_moves();
    let budget = budget.on_one_thread();
    if count > MOST_LINES || GROWTH.powi(count as i32) > budget.expected_nodes(NODES_PER_MS) as f64
    {
        return None;
    }
    let lines = position.legal_moves();
    let sides = |at| {
        let is_side = |&index: &usize| Line::around(at).contains(&lines[index]);
        (0..lines.len()).filter(is_side).map(|index| 1 << index).sum()
    };
    let beside = |&line: &Line| {
        let mut boxes = position.options().boxes_beside(line).map(sides);
        [(); 2].map(|()| boxes.next().unwrap_or(0))
    };
    let mut search = Search {
        beside: lines.iter().map(beside).collect(),
        seats: position.scores().len(),
        table: TranspositionTable::new(32 << lines.len()),
        meter: budget.meter(),
    };
    let (index, end) = search.best((1 << lines.len()) - 1, Scores::of(position)).ok()?;
    Some((lines[usize::from(index)], end))
}

/// A set of lines has a bit for each that was open at the start.
struct Search<'a> {
    /// For each line, these are the sides of the two boxes beside it.
    beside: Vec<[u64; 2]>,
    seats: usize,
    table: TranspositionTable,
    meter: Meter<'a>,
}

impl Search<'_> {
    fn best(&mut self, open: u64, scores: Scores) -> Result<(u8, Scores), Spent> {
        self.meter.tick()?;
        let mut best = None;
        for index in bits(open) {
            let line = 1 << index;
            let boxes = self.beside[usize::from(index)];
            let closed = boxes.into_iter().filter(|sides| sides & open == line).count() as i32;
            let end = match closed {
                0 => self.end(open ^ line, scores.passed_on(self.seats))?.passed_back(self.seats),
                _ => self.end(open ^ line, scores.plus(closed))?,
            };
            // Of lines that come to the same, a person expects one that takes a box.
            best = best.max(Some((end.merit(), closed, index, end.0)));
        }
        Ok(best.map_or((0, scores), |(.., index, end)| (index, Scores(end))))
    }

    fn end(&mut self, open: u64, scores: Scores) -> Result<Scores, Spent> {
        let key = mix_bits(open << 32 | u64::from(scores.0));
        if let Some(data) = self.table.get(key) {
            return Ok(Scores(data as u32));
        }
        let (_, end) = self.best(open, scores)?;
        self.table.put(key, TranspositionTable::data(open.count_ones() as u8 + 1, end.0.into()));
        Ok(end)
    }
}
