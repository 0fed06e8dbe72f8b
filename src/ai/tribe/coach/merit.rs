//! What is good about a move.

use super::{
    Scoring, begun_squares, columns_round, pieces_in, possible_squares, richest, room, threats,
    worth,
};
use crate::ai::coach::{Advice, Continuation, Idea, Reason};
use crate::i18n::{Phrase, tr};
use crate::rules::tribe::Position;
use crate::rules::{Point, Rules};

/// With fewer squares than this, their number says little of a cell.
const ROOMY: usize = 8;

pub fn merit(position: &Position, good: &Continuation<Point>) -> Advice {
    let seat = position.mover();
    let cell = good.first();
    let own = Scoring::of(position, seat, cell);
    let blocked = Scoring::of(position, seat.opponent(), cell);
    let about = |scoring: &Scoring, idea, phrase, nudge| {
        Reason::new(idea, scoring.describe_in(phrase), good.up_to(1))
            .showing(scoring.outlines())
            .nudging(nudge, scoring.corners())
    };
    if own.is_streak() {
        let (idea, nudge) = match position.multipliers()[seat.index()] {
            1 => (Idea::StartStreak, tr!("coach-tribe-nudge-start-streak")),
            _ => (Idea::KeepStreak, tr!("coach-tribe-nudge-keep-streak")),
        };
        about(&own, idea, tr!("coach-tribe-forms"), nudge)
    } else if blocked.points() > own.points() {
        let idea = if blocked.is_streak() { Idea::StopStreak } else { Idea::Block };
        about(&blocked, idea, tr!("coach-tribe-blocks"), tr!("coach-tribe-nudge-block"))
    } else if own.points() > 0 {
        about(&own, Idea::Square, tr!("coach-tribe-forms"), tr!("coach-tribe-nudge-square"))
    } else {
        quiet(position, good)
    }
}

/// Explains a move that neither scores nor blocks a square.
fn quiet(position: &Position, good: &Continuation<Point>) -> Advice {
    let seat = position.mover();
    let cell = good.first();
    let about = |scorings: &[Scoring], idea, phrase, moves, nudge| {
        let pieces = pieces_in(position, scorings.iter().flat_map(|it| &it.squares));
        Reason::new(idea, phrase, good.up_to(moves))
            .showing(scorings.iter().flat_map(Scoring::outlines))
            .nudging(nudge, pieces)
    };
    let [own, theirs] = [seat, seat.opponent()].map(|it| threats(position, it, cell));
    let streak = richest(position, good, seat)
        .filter(|(_, it)| it.is_streak() && it.corners().contains(&cell));
    if let Some((moves, scoring)) = streak {
        let phrase = scoring.describe_in(tr!("coach-tribe-builds"));
        about(&[scoring], Idea::StartStreak, phrase, moves, tr!("coach-tribe-nudge-build"))
    } else if own.len() >= 2 {
        let phrase = tr!("coach-tribe-double-threat", count = own.len());
        about(&own, Idea::DoubleThreat, phrase, 3, tr!("coach-tribe-nudge-double-threat"))
    } else if theirs.len() >= 2 {
        let phrase = tr!("coach-tribe-stops-double-threat", count = theirs.len());
        let nudge = tr!("coach-tribe-nudge-stop-double-threat");
        about(&theirs, Idea::StopDoubleThreat, phrase, 1, nudge)
    } else {
        let count = room(position, cell);
        let has_most_room = count >= ROOMY
            && position.legal_moves().into_iter().all(|other| room(position, other) <= count);
        let reason = if has_most_room {
            Reason::new(Idea::Room, tr!("coach-tribe-most-room", count = count), good.up_to(1))
        } else {
            Reason::new(None, plain(position, cell), good.up_to(1))
        };
        reason.nudging(tr!("coach-tribe-nudge-columns"), columns_round(position, cell))
    }
}

/// Says something true of a move to which no idea applies.
fn plain(position: &Position, cell: Point) -> Phrase {
    let seat = position.mover();
    let enemy = position.mover().opponent();
    let threatened = begun_squares(position, seat, cell, 2);
    let spoiled = begun_squares(position, enemy, cell, 2);
    let kept = possible_squares(position, seat, cell);
    let denied = possible_squares(position, enemy, cell);
    let (phrase, squares) = if !threatened.is_empty() && worth(&threatened) >= worth(&spoiled) {
        (tr!("coach-tribe-threatens"), threatened)
    } else if !spoiled.is_empty() {
        (tr!("coach-tribe-spoils"), spoiled)
    } else if !kept.is_empty() {
        (tr!("coach-tribe-takes-corner"), kept)
    } else if !denied.is_empty() {
        (tr!("coach-tribe-takes-away"), denied)
    } else {
        return tr!("coach-tribe-waits");
    };
    phrase.with("squares", squares.len()).with("points", worth(&squares))
}
