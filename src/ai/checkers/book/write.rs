//! Makes a book: the positions that sensible play is likeliest to reach, each searched at length.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Book;
use crate::ai::{Engine, Limits, Variation};
use crate::rules::Rules;
use crate::rules::checkers::{Move, Options, Position, RuleSet};

/// A position lists at most this many moves, each within [`TOLERANCE`] men of the best.
const MOST_MOVES: usize = 3;
const TOLERANCE: f32 = 0.08;
/// At the first move variety counts for more.
const FIRST_TOLERANCE: f32 = 0.25;
/// Going one move further into the game is as unlikely as giving up this many men.
const MOVE_COST: f32 = 0.15;

/// Makes the text of a book with this many `positions`, each searched for `nodes`.
pub fn write(rules: RuleSet, positions: usize, nodes: u64) -> String {
    let start = Position::start(&Options::under(rules));
    let mut reached = vec![start.expect("the usual opening is valid")];
    // Positions wait in order of the thousandths of a man given up on the way, and then of their
    // discovery.
    let mut waiting = BinaryHeap::from([Reverse((0, 0))]);
    let mut book = Book::new();
    while book.len() < positions
        && let Some(Reverse((cost, index))) = waiting.pop()
    {
        let position = reached[index];
        let fen = reached[index].fen().to_string();
        if book.contains_key(&fen) || position.outcome().is_some() {
            continue;
        }
        let all = losses(&position, usize::MAX, nodes / 16);
        let is_forced = all.len() == 1;
        for &(legal, loss) in &all {
            let step = if is_forced { 0.0 } else { MOVE_COST + loss };
            waiting.push(Reverse((cost + (1000.0 * step) as u32, reached.len())));
            reached.push(position.after(legal));
        }
        if !is_forced {
            let tolerance = if index == 0 { FIRST_TOLERANCE } else { TOLERANCE };
            let sound =
                losses(&position, MOST_MOVES, nodes).into_iter().filter(|it| it.1 <= tolerance);
            book.insert(fen, sound.map(|(legal, _)| legal.to_string()).collect());
        }
    }
    let entries =
        String::from_iter(book.iter().map(|(fen, moves)| format!("    {fen:?}: {moves:?},\n")));
    format!("// Written by `quadrille lab book`.\n{{\n{entries}}}\n")
}

/// Finds the best moves, each with the men by which it falls short of the first.
fn losses(position: &Position, count: usize, nodes: u64) -> Vec<(Move, f32)> {
    if let [forced] = position.legal_moves()[..] {
        return vec![(forced, 0.0)];
    }
    let budget = Limits::nodes(nodes).start();
    let lines = position.analyser(&[], count, &budget)(&budget).lines;
    let loss = |line: &Variation<Move>| (line.moves[0], lines[0].value.lead - line.value.lead);
    lines.iter().map(loss).collect()
}
