//! Each reason against squares that are found by plain geometry.

use super::fault::Comparison;
use crate::ai::coach::tests::{ExaminedFault, Seen, find, played, replay, says};
use crate::ai::coach::{Coach, Continuation, Fault, Figure, Idea, Reason};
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

/// The worth of the squares that would lack one corner, once a seat had `cell` too.
fn half_built(position: &Position, seat: Seat, cell: Point) -> usize {
    let own = pieces(position, seat);
    let worth = |pieces: &[Point]| squares(pieces, cell).iter().sum::<usize>();
    let others = position.legal_moves().into_iter().filter(|&it| it != cell);
    others.map(|last| worth(&[&own[..], &[last]].concat()) - worth(&own)).sum()
}

/// Whether `cell` is a corner of a square that the last move of a reason's line forms.
fn is_needed(position: &Position, reason: &Reason, cell: Point) -> bool {
    let &(before, last) = replay(position, reason).0.last().unwrap();
    let mut own = pieces(&before, before.mover());
    let formed = squares(&own, last).len();
    own.retain(|&it| it != cell);
    last == cell || squares(&own, last).len() < formed
}

/// Checks the story against both moves, and that the nudge rings the pieces of the side that it is
/// about.
fn fault_holds(position: &Position, finding: &ExaminedFault) -> bool {
    let Fault { title, reason, better, .. } = &finding.fault;
    let seat = position.mover();
    let enemy = seat.opponent();
    let [bad, good] = [reason, &better.reason].map(|it| replay(position, it).0[0].1);
    let both_say = |count| says(reason, count) && says(&better.reason, count);
    let rings = |owner| {
        let Figure::Area(focus) = &better.focus else { return false };
        reason.figures == [better.focus.clone()]
            && focus.iter().all(|it| pieces(position, owner).contains(it))
    };
    let scores_more = |owner| {
        let points = scoring(position, owner, good).1;
        points > scoring(position, owner, bad).1 && both_say(points) && rings(owner)
    };
    let threatens_more = |owner| {
        let count = threats(position, owner, good);
        count >= 2 && count > threats(position, owner, bad) && both_say(count) && rings(owner)
    };
    let builds_more = |owner| {
        let worth = half_built(position, owner, good);
        worth > half_built(position, owner, bad) && both_say(worth) && rings(owner)
    };
    match title.id() {
        "coach-title-concedes" => {
            let is_streak = reason.idea == Some(Idea::StopStreak);
            scores_more(enemy) && ends_on_its_score(position, reason, enemy, is_streak)
        }
        "coach-title-misses-squares" => {
            let is_streak = reason.idea != Some(Idea::Square);
            let goes_on = is_streak && position.multipliers()[seat.index()] > 1;
            scores_more(seat)
                && ends_on_its_score(position, &better.reason, seat, is_streak)
                && goes_on == (reason.idea == Some(Idea::KeepStreak))
        }
        "coach-title-allows-double-threat" => {
            let count = threats(&position.after(bad), enemy, good);
            count >= 2 && both_say(count) && rings(enemy)
        }
        "coach-title-misses-double-threat" => threatens_more(seat),
        "coach-title-allows-streak" => {
            ends_on_its_score(position, reason, enemy, true)
                && is_needed(position, reason, good)
                && rings(enemy)
        }
        "coach-title-misses-streak" => {
            let (squares, points) = richest(position, &finding.better);
            2 * richest(position, &finding.played).1 <= points
                && both_say(squares)
                && both_say(points)
                && ends_on_its_score(position, &better.reason, seat, true)
                && is_needed(position, &better.reason, good)
                && rings(seat)
        }
        "coach-title-lets-build" => builds_more(enemy),
        "coach-title-misses-threat" => builds_more(seat),
        "coach-title-little-room" => {
            says(reason, room(position, bad)) && both_say(room(position, good))
        }
        _ => reason.idea.is_none(),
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
            ["tribe size=5", "tribe size=6", "tribe size=7", "tribe size=8"][seed as usize % 4],
            [Some(Level::whole(2)); 2],
            seed,
        );
        for (index, ply) in game.line().iter().enumerate().skip(2) {
            let (position, cell) =
                (game.position_at(index).tribe().unwrap(), ply.played.tribe().unwrap());
            if let Some(mut finding) = find(position, cell) {
                let fault = &finding.fault;
                assert!(fault_holds(position, &finding), "{fault:?} in {}", position.as_start());
                faults.add(&fault.reason);

                let [bad, good] = [&finding.played, &finding.better].map(|line| {
                    let moves = replay(position, line).0.into_iter().map(|it| it.1).collect();
                    Continuation { moves, proven: None, lead: None }
                });
                // A simpler story nearly always goes before these two, so they are asked for.
                let lines = Comparison::new(position, &bad, &good);
                for story in [lines.allows_streak(), lines.misses_streak()].into_iter().flatten() {
                    finding.fault = story.into_fault(finding.fault.severity);
                    assert!(fault_holds(position, &finding), "{:?}", finding.fault);
                    faults.add(&finding.fault.reason);
                }

                // A hint explains the better move by itself.
                let merit = position.merit(&good).reason;
                assert!(merit_holds(position, &merit), "{merit:?} in {}", position.as_start());
                merits.add(&merit);
            }
        }
    }
    faults.assert_says(&["chance to build", "lets the opponent build", "add a third corner"]);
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
