//! Positions to test on, and a brute-force search to check the solver against.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::offer::{captures, safe_lines};
use crate::ai::{Budget, Engine, Random, Value};
use crate::rules::dots::{Line, Options, Position};
use crate::rules::{Level, Rules};

pub fn start(columns: u8, rows: u8) -> Position {
    Position::start(&Options::sized(columns, rows, 2)).unwrap()
}

/// Takes a box, else draws a random line that gives none away, else any, until so many are left.
pub fn casual(mut position: Position, lines_left: u64, random: &mut Random) -> Position {
    while position.count_moves() > lines_left {
        let kinds = [captures(&position).collect(), safe_lines(&position), position.legal_moves()];
        position.play(*kinds.iter().find_map(|lines| lines.choose(random)).unwrap());
    }
    position
}

/// Draws any lines at all, which leaves open boxes in every shape.
fn scribbled(mut position: Position, lines_left: u64, random: &mut Random) -> Position {
    while position.count_moves() > lines_left {
        position.play(*position.legal_moves().choose(random).unwrap());
    }
    position
}

fn lead(position: &Position) -> i32 {
    let score = |seat: usize| position.scores()[seat] as i32;
    score(position.mover().index()) - score(position.mover().opponent().index())
}

/// Minimax over every subset of a position's open lines, which knows nothing of chains.
pub struct BruteForce {
    pub lines: Vec<Line>,
    /// The mover's margin over the boxes left, by the set of open lines.
    pub margins: Vec<i32>,
}

impl BruteForce {
    pub fn new(position: &Position) -> Self {
        let lines = position.legal_moves();
        let sides = |at| set_of(&lines, |line| Line::around(at).contains(&line));
        let beside = |&line| position.options().boxes_beside(line).map(sides).collect();
        let beside: Vec<Vec<usize>> = lines.iter().map(beside).collect();
        let mut margins = vec![0; 1 << lines.len()];
        for open in 1..margins.len() {
            let margin = |index: usize| {
                let left = open ^ 1 << index;
                match beside[index].iter().filter(|&sides| sides & left == 0).count() {
                    0 => -margins[left],
                    closed => closed as i32 + margins[left],
                }
            };
            let moves = (0..lines.len()).filter(|index| open >> index & 1 == 1);
            margins[open] = moves.map(margin).max().unwrap();
        }
        Self { lines, margins }
    }

    /// The mover's final margin after a line, under best play.
    pub fn margin(&self, position: &Position, line: Line) -> i32 {
        let after = position.after(line);
        let margin = lead(&after) + self.margins[set_of(&self.lines, |line| after.is_open(line))];
        if after.mover() == position.mover() { margin } else { -margin }
    }
}

fn set_of(lines: &[Line], includes: impl Fn(Line) -> bool) -> usize {
    (0..lines.len()).filter(|&index| includes(lines[index])).map(|index| 1 << index).sum()
}

pub fn check_against_brute_force(position: &Position, budget: impl Fn() -> Budget<'static>) {
    let brute = BruteForce::new(position);
    let lines = position.legal_moves();
    let margins: Vec<i32> = lines.iter().map(|&line| brute.margin(position, line)).collect();
    let best = *margins.iter().max().unwrap();

    let solution = position.solve(&[], &budget()).unwrap();
    assert_eq!((solution.exact, solution.margin.unwrap()), (true, best), "{position:?}");
    assert_eq!(brute.margin(position, solution.best), best, "{position:?}");

    let chosen = position.choose(&[], Level::BEST, &budget(), &mut Random::seed_from_u64(1));
    assert_eq!(brute.margin(position, chosen), best, "{position:?}");

    let candidates: Vec<_> = lines.iter().map(|&line| vec![line]).collect();
    let appraisal = position.appraise(&[], &candidates, &budget());
    let values: Vec<_> = margins.iter().map(|&margin| Value::certain(margin as f32)).collect();
    assert_eq!((appraisal.exact, appraisal.values), (true, values), "{position:?}");
    assert_eq!(appraisal.best_value, Value::certain(best as f32));
}

/// A seeded position of one of several sizes and styles.
pub fn sample_position(seed: u64, lines_left: u64) -> Position {
    let random = &mut Random::seed_from_u64(seed);
    let sizes = [(2, 7), (3, 4), (3, 5), (4, 4), (5, 4), (6, 6), (13, 3)];
    let (columns, rows) = sizes[seed as usize % sizes.len()];
    let style = [casual, scribbled][seed as usize % 2];
    style(start(columns, rows), lines_left, random)
}
