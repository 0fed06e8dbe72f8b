//! Counts move sequences on the bare board, compiled once for each seat and rule set.

use super::{BLACK, Board, RED, RuleSet};
use crate::rules::Seat;

/// Counts the sequences of `depth` moves in a game that has not ended. `depth` is at least 1.
pub fn count(board: &Board, mover: Seat, rules: RuleSet, depth: u32) -> u64 {
    match (mover, rules) {
        (BLACK, RuleSet::House) => count_for::<true, true>(board, depth),
        (BLACK, RuleSet::English) => count_for::<true, false>(board, depth),
        (_, RuleSet::House) => count_for::<false, true>(board, depth),
        (_, RuleSet::English) => count_for::<false, false>(board, depth),
    }
}

const fn constants<const IS_BLACK: bool, const IS_HOUSE: bool>() -> (Seat, RuleSet) {
    (if IS_BLACK { BLACK } else { RED }, if IS_HOUSE { RuleSet::House } else { RuleSet::English })
}

fn count_for<const IS_BLACK: bool, const IS_HOUSE: bool>(board: &Board, depth: u32) -> u64 {
    let (mover, rules) = constants::<IS_BLACK, IS_HOUSE>();
    if depth == 1 {
        return board.count_moves(mover, rules);
    }
    let mut nodes = 0;
    board.for_each_move(mover, rules, &mut |legal| {
        // If the closure captured these two, the compiler would no longer see them as constants.
        let (mover, rules) = constants::<IS_BLACK, IS_HOUSE>();
        let mut next = *board;
        next.apply(mover, legal);
        nodes += if next.skips(mover.opponent(), rules) {
            count(&next, mover, rules, depth - 1)
        } else if depth == 2 {
            next.count_moves(mover.opponent(), rules)
        } else {
            count(&next, mover.opponent(), rules, depth - 1)
        };
    });
    nodes
}

#[cfg(test)]
mod tests {
    use crate::rules::checkers::Position;
    use crate::rules::{Rules, Setup};

    fn by_playing(position: Position, depth: u32) -> u64 {
        let count = |&legal| by_playing(position.after(legal), depth - 1);
        if depth == 0 { 1 } else { position.legal_moves().iter().map(count).sum() }
    }

    #[test]
    fn the_counts_agree_with_playing_every_move() {
        // Kings and long chains; two men that can land on one square; a side that gets blocked.
        let fens = ["B:W14,15,22,23,K27:BK10,K11,2,5", "W:W22,24,30:B18,19,10,K1", "B:W5:B2,K6"];
        for (fen, rules) in fens.into_iter().flat_map(|fen| [(fen, "house"), (fen, "english")]) {
            let setup: Setup = format!("checkers rules={rules} fen={fen}").parse().unwrap();
            let position = *setup.start().unwrap().checkers().unwrap();
            for depth in 0..6 {
                assert_eq!(position.perft(depth), by_playing(position, depth), "{setup}");
            }
        }
    }
}
