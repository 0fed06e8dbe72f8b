//! Each reason against squares that are found by plain geometry.

use crate::ai::coach::tests::{ExaminedFault, Seen, find, played, replay, says};
use crate::ai::coach::{Fault, Idea, Reason};
use crate::rules::tribe::{Position, cell_at};
use crate::rules::{Level, Point, Rules, Seat, bits};

fn pieces(position: &Position, seat: Seat) -> Vec<Point> {
    bits(position.pieces(seat)).map(cell_at).collect()
}

/// The worth of each square that `cell` would finish. Every side from it is turned a quarter left.
fn squares(pieces: &[Point], cell: Point) -> Vec<usize> {
    let place = |it: &Point| (i32::from(it.column), i32::from(it.row));
    let ((x, y), pieces) = (place(&cell), Vec::from_iter(pieces.iter().map(place)));
    let sides = pieces.iter().map(|it| (it.0 - x, it.1 - y));
    let whole = sides.filter(|&(dx, dy)| {
        pieces.contains(&(x - dy, y + dx)) && pieces.contains(&(x + dx - dy, y + dy + dx))
    });
    whole.map(|(dx, dy)| (dx.abs() + dy.abs() + 1).pow(2) as usize).collect()
}

/// How many squares a seat would form on a cell, and for how many points.
fn scoring(position: &Position, seat: Seat, cell: Point) -> (usize, usize) {
    let (squares, before) =
        (squares(&pieces(position, seat), cell), position.multipliers()[seat.index()] as usize);
    let multiplier =
        if squares.len() < 2 { 1 } else { squares.len() + if before > 1 { before } else { 0 } };
    (squares.len(), multiplier * squares.iter().sum::<usize>())
}

/// On how many cells a seat could score more, once it had `cell`.
fn threats(position: &Position, seat: Seat, cell: Point) -> usize {
    let (before, others) =
        (pieces(position, seat), position.legal_moves().into_iter().filter(|&it| it != cell));
    others
        .filter(|&it| {
            squares(&[&before[..], &[cell]].concat(), it).len() > squares(&before, it).len()
        })
        .count()
}

/// The squares that `cell` would finish if the mover had every other empty cell too.
fn room(position: &Position, cell: Point) -> usize {
    let empty = position.legal_moves().into_iter().filter(|&it| it != cell);
    squares(&Vec::from_iter(empty.chain(pieces(position, position.mover()))), cell).len()
}

/// Its line ends on a move of the seat's that scores what it says.
fn ends_on_its_score(position: &Position, reason: &Reason, seat: Seat, is_streak: bool) -> bool {
    let &(before, cell) = replay(position, reason).0.last().unwrap();
    let (count, points) = scoring(&before, seat, cell);
    before.mover() == seat && (count >= 2) == is_streak && points > 0 && says(reason, points)
}

/// The squares and points of the mover's richest move in a line.
fn richest(position: &Position, line: &Reason) -> (usize, usize) {
    let own = replay(position, line).0.into_iter().filter(|it| it.0.mover() == position.mover());
    own.map(|(at, cell)| scoring(&at, at.mover(), cell)).max_by_key(|it| it.1).unwrap()
}

fn fault_holds(position: &Position, finding: &ExaminedFault) -> bool {
    let Fault { reason, better, .. } = &finding.fault;
    let (seat, enemy, (steps, _)) =
        (position.mover(), position.mover().opponent(), replay(position, reason));
    let (bad, good) = (steps[0].1, replay(position, &better.reason).0[0].1);
    let (scored, missed) = (scoring(position, seat, bad), scoring(position, seat, good));
    match reason.idea {
        Some(Idea::StartStreak | Idea::KeepStreak)
            if reason.predicate().contains("chance to build") =>
        {
            let (squares, points) = richest(position, &finding.better);
            let is_lost = 2 * richest(position, &finding.played).1 <= points;
            squares >= 2 && is_lost && says(reason, squares) && says(reason, points)
        }
        Some(Idea::StopDoubleThreat) if reason.predicate().contains("leaves open") => {
            says(reason, threats(&position.after(bad), enemy, good))
        }
        Some(_) if reason.predicate().contains("leaves open") => {
            says(reason, scoring(position, enemy, good).1)
        }
        Some(Idea::Room) => says(reason, room(position, bad)) && says(reason, room(position, good)),
        Some(Idea::Square) => missed.1 > scored.1 && says(reason, missed.1),
        Some(Idea::StartStreak) => missed.0 >= 2 && scored.0 < 2 && says(reason, missed.1),
        Some(Idea::KeepStreak) => {
            missed.0 >= 2
                && scored.0 < 2
                && says(reason, missed.1)
                && says(reason, position.multipliers()[seat.index()] as usize)
        }
        Some(idea @ (Idea::Block | Idea::StopStreak)) => {
            ends_on_its_score(position, reason, enemy, idea == Idea::StopStreak)
        }
        Some(Idea::DoubleThreat) => {
            threats(position, seat, bad) < threats(position, seat, good)
                && threats(position, seat, good) >= 2
                && says(reason, threats(position, seat, good))
        }
        Some(Idea::StopDoubleThreat) => {
            let count = threats(&steps[1].0, enemy, steps[1].1);
            count >= 2 && says(reason, count)
        }
        idea => idea.is_none(),
    }
}

fn merit_holds(position: &Position, reason: &Reason) -> bool {
    let (seat, enemy, cell) =
        (position.mover(), position.mover().opponent(), replay(position, reason).0[0].1);
    let (blocked, is_double) =
        (scoring(position, enemy, cell), |count| count >= 2 && says(reason, count));
    match reason.idea {
        Some(idea @ (Idea::Square | Idea::StartStreak | Idea::KeepStreak)) => {
            ends_on_its_score(position, reason, seat, idea != Idea::Square)
        }
        Some(idea @ (Idea::Block | Idea::StopStreak)) => {
            (blocked.0 >= 2) == (idea == Idea::StopStreak) && says(reason, blocked.1)
        }
        Some(Idea::Room) => says(
            reason,
            position.legal_moves().into_iter().map(|it| room(position, it)).max().unwrap(),
        ),
        Some(Idea::DoubleThreat) => is_double(threats(position, seat, cell)),
        Some(Idea::StopDoubleThreat) => is_double(threats(position, enemy, cell)),
        idea => idea.is_none(),
    }
}

#[test]
fn every_reason_is_true() {
    let (mut faults, mut merits) = (Seen::default(), Seen::default());
    for seed in 0..36 {
        let game = played(
            ["tribe size=5", "tribe size=6"][seed as usize % 2],
            [Some(Level::whole(2)); 2],
            seed,
        );
        for (index, ply) in game.line().iter().enumerate().skip(2) {
            let (position, cell) =
                (game.position_at(index).tribe().unwrap(), ply.played.tribe().unwrap());
            if let Some(finding) = find(position, cell) {
                let fault = &finding.fault;
                assert!(
                    fault_holds(position, &finding) && merit_holds(position, &fault.better.reason),
                    "{fault:?} in {}",
                    position.as_start()
                );
                faults.add(&fault.reason);
                merits.add(&fault.better.reason);
            }
        }
    }
    faults.assert_says(&["chance to build", "lets the opponent build", "leaves open"]);
    use Idea::*;
    for seen in [faults, merits] {
        seen.assert_has(&[
            Square,
            Block,
            Room,
            DoubleThreat,
            StopDoubleThreat,
            StartStreak,
            KeepStreak,
            StopStreak,
        ]);
    }
}
