//! What is good about a move.

use super::{Haul, describe, richest, room, threats, worth};
use crate::ai::coach::{Advice, Idea, Line, Reason, number};
use crate::ai::tribe::node::open_squares;
use crate::rules::tribe::{Position, Square, bit_index};
use crate::rules::{Point, Rules};

/// With fewer squares than this, their number says little of a cell.
const ROOMY: usize = 8;

pub fn merit(position: &Position, good: &Line<Point>) -> Advice {
    let (seat, cell) = (position.mover(), good.first());
    let (own, blocked) =
        (Haul::of(position, seat, cell), Haul::of(position, seat.opponent(), cell));
    let about = |haul: &Haul, idea, phrase, moves, nudge| {
        Reason::new(idea, phrase, good.up_to(moves))
            .showing(haul.outlines())
            .nudging(nudge, haul.corners())
    };
    if own.is_streak() {
        let (idea, nudge) = match position.multipliers()[seat.index()] {
            1 => (Idea::StartStreak, "One cell is the last corner of more than one square."),
            _ => (Idea::KeepStreak, "The streak can go on. Look for two more squares at once."),
        };
        about(&own, idea, format!("forms {}", own.words()), 1, nudge)
    } else if blocked.points() > own.points() {
        let idea = if blocked.is_streak() { Idea::StopStreak } else { Idea::Block };
        about(
            &blocked,
            idea,
            format!("blocks {}", blocked.words()),
            1,
            "See what these pieces are about to finish.",
        )
    } else if own.points() > 0 {
        about(
            &own,
            Idea::Square,
            format!("forms {}", own.words()),
            1,
            "These are three corners of a square.",
        )
    } else {
        quiet(position, good)
    }
}

fn quiet(position: &Position, good: &Line<Point>) -> Advice {
    let (seat, cell) = (position.mover(), good.first());
    let about = |hauls: &[Haul], idea, phrase, moves, nudge| {
        let pieces = hauls
            .iter()
            .flat_map(Haul::corners)
            .filter(|&it| position.empty() >> bit_index(it) & 1 == 0);
        Reason::new(idea, phrase, good.up_to(moves))
            .showing(hauls.iter().flat_map(Haul::outlines))
            .nudging(nudge, pieces.collect())
    };
    let [own, theirs] = [seat, seat.opponent()].map(|it| threats(position, it, cell));
    let streak = richest(position, good, seat)
        .filter(|(_, it)| it.is_streak() && it.corners().contains(&cell));
    if let Some((moves, haul)) = streak {
        let phrase = format!("builds towards {}", haul.words());
        about(
            &[haul],
            Idea::StartStreak,
            phrase,
            moves,
            "These pieces can become two squares that share their last corner.",
        )
    } else if own.len() >= 2 {
        let phrase = format!(
            "threatens to score on {} cells, and only one can be blocked",
            number(own.len())
        );
        about(
            &own,
            Idea::DoubleThreat,
            phrase,
            3,
            "One piece can be the third corner of two squares.",
        )
    } else if theirs.len() >= 2 {
        let phrase = format!(
            "takes the cell from which the opponent would threaten to score on {} others",
            number(theirs.len())
        );
        about(
            &theirs,
            Idea::StopDoubleThreat,
            phrase,
            1,
            "One more piece would give these a double threat.",
        )
    } else {
        let near = |it: &Point| it.column.abs_diff(cell.column) <= 1;
        let size = position.options().size;
        let columns = Point::all(size, size).filter(near).collect();
        let count = room(position, cell);
        let reason = match count >= ROOMY
            && position.legal_moves().into_iter().all(|it| room(position, it) <= count)
        {
            true => Reason::new(
                Idea::Room,
                format!(
                    "is a corner of {count} squares that can still be formed, and no cell has more"
                ),
                good.up_to(1),
            ),
            false => Reason::new(None, plain(position, cell), good.up_to(1)),
        };
        reason.nudging("The best move scores nothing yet. It is in these columns.", columns)
    }
}

/// Something true of a move that has no idea to its name.
fn plain(position: &Position, cell: Point) -> String {
    let (seat, enemy) = (position.mover(), position.mover().opponent());
    let mut through = open_squares(position);
    through.retain(|square| square.mask >> bit_index(cell) & 1 == 1);
    let holding = |seat, pieces| -> Vec<Square> {
        let holds = |square: &&Square| (square.mask & position.pieces(seat)).count_ones() == pieces;
        let is_open = |square: &&Square| square.mask & position.pieces(seat.opponent()) == 0;
        through.iter().filter(holds).filter(is_open).copied().collect()
    };
    let (threatened, spoiled) = (holding(seat, 2), holding(enemy, 2));
    let kept: Vec<_> = [0, 1].into_iter().flat_map(|pieces| holding(seat, pieces)).collect();
    if !threatened.is_empty() && worth(&threatened) >= worth(&spoiled) {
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
