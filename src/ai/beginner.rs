//! Scripts that play as people do in their first games, to measure the lowest levels against.
//! They know the rules, and share nothing with the engines.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Random;
use crate::rules::tribe::{SQUARES, bit_index};
use crate::rules::{Move, Point, Position, Rules, checkers, dots, tribe};

/// Returns the beginner's move, or `None` if the game has ended.
pub fn choose(position: &Position, random: &mut Random) -> Option<Move> {
    match position {
        Position::Dots(position) => dots_move(position, random).map(Move::Dots),
        Position::Tribe(position) => tribe_move(position, random).map(Move::Tribe),
        Position::Checkers(position) => checkers_move(position, random).map(Move::Checkers),
    }
}

/// Picks at random among the moves that appeal most.
fn favourite<R: Rules, A: Ord>(
    position: &R,
    random: &mut Random,
    appeal: impl Fn(R::Move) -> A,
) -> Option<R::Move> {
    let mut moves = position.legal_moves();
    moves.shuffle(random);
    moves.into_iter().max_by_key(|&legal| appeal(legal))
}

/// This beginner takes any box, avoids a third side four times in five, and opens chains without
/// counting them.
fn dots_move(position: &dots::Position, random: &mut Random) -> Option<dots::Line> {
    let is_careful = random.random_bool(0.8);
    favourite(position, random, |line| {
        let fewest = position.options().boxes_beside(line).map(|at| position.open_sides(at)).min();
        (fewest == Some(1), is_careful && fewest > Some(2))
    })
}

/// This beginner sees only upright squares of up to three cells a side. It finishes its own, blocks
/// the opponent's half the time, and otherwise builds where it has begun.
fn tribe_move(position: &tribe::Position, random: &mut Random) -> Option<Point> {
    let own = position.pieces(position.mover());
    let theirs = position.pieces(position.mover().opponent());
    let blocks = random.random_bool(0.5);
    favourite(position, random, |cell| {
        let seen = SQUARES.iter().filter(|square| !square.rotated && square.value <= 9);
        let mut points = 0;
        let mut blocked = 0;
        let mut building = 0;
        for square in seen.filter(|square| square.mask >> bit_index(cell) & 1 == 1) {
            let count = |pieces: u64| (square.mask & pieces).count_ones();
            match (count(own), count(theirs), count(position.empty())) {
                (3, ..) => points += square.value,
                (_, 3, _) if blocks => blocked += square.value,
                (pieces, 0, empty) if pieces + empty == 4 => building = building.max(pieces + 1),
                _ => {}
            }
        }
        (points, blocked, building)
    })
}

/// This beginner takes the most pieces, and half the time checks what can be jumped in reply. It
/// likes a crown, and otherwise moves any piece.
fn checkers_move(position: &checkers::Position, random: &mut Random) -> Option<checkers::Move> {
    let is_careful = random.random_bool(0.5);
    favourite(position, random, |legal| {
        let mut next = *position;
        let crowned = next.play(legal).crowned;
        let is_safe = next.board().jumpers(position.mover().opponent()) == 0;
        (legal.captured.count_ones(), is_careful && is_safe, crowned)
    })
}
