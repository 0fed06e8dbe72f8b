//! Something true to say of a good move.

use super::node::open_squares;
use crate::rules::tribe::{Position, Square, bit_index};
use crate::rules::{Point, Rules};

pub fn reason(position: &Position, cell: Point) -> String {
    let (seat, enemy) = (position.mover(), position.mover().opponent());
    let mut next = *position;
    let effects = next.play(cell);
    let blocked: Vec<_> = position.squares_formed(enemy, cell).collect();
    let mut through = open_squares(position);
    through.retain(|square| square.mask >> bit_index(cell) & 1 == 1);
    let holding = |seat, pieces| -> Vec<Square> {
        let holds = |square: &&Square| (square.mask & position.pieces(seat)).count_ones() == pieces;
        let is_open = |square: &&Square| square.mask & position.pieces(seat.opponent()) == 0;
        through.iter().filter(holds).filter(is_open).copied().collect()
    };
    let (threatened, spoiled) = (holding(seat, 2), holding(enemy, 2));
    let kept: Vec<_> = [0, 1].into_iter().flat_map(|pieces| holding(seat, pieces)).collect();

    if effects.multiplier > 1 {
        let (count, points) = (effects.squares.len(), effects.points());
        format!("forms {count} squares at once, for {points} points at ×{}", effects.multiplier)
    } else if worth(&blocked) > effects.sum() {
        format!("blocks {}", describe(&blocked))
    } else if effects.sum() > 0 {
        format!("forms {}", describe(&effects.squares))
    } else if !threatened.is_empty() && worth(&threatened) >= worth(&spoiled) {
        format!("threatens {}", describe(&threatened))
    } else if !spoiled.is_empty() {
        format!("spoils {} that the opponent had half built", describe(&spoiled))
    } else if !kept.is_empty() {
        format!("takes a corner of {}", describe(&kept))
    } else if !through.is_empty() {
        format!("takes {} away from the opponent", describe(&through))
    } else {
        "waits on a cell that is of no use to either side".into()
    }
}

fn worth(squares: &[Square]) -> u32 {
    squares.iter().map(|square| square.value).sum()
}

fn describe(squares: &[Square]) -> String {
    match squares {
        [square] => format!("a {}-point square", square.value),
        _ => format!("{} squares worth {} points", squares.len(), worth(squares)),
    }
}
