//! What is wrong with a move, beside a better one.

use super::{Scoring, richest, room, threats};
use crate::ai::coach::{Continuation, Figure, Idea, Reason};
use crate::i18n::tr;
use crate::rules::tribe::Position;
use crate::rules::{Point, Rules};

type Play = Continuation<Point>;

pub fn fault(position: &Position, played: &Play, better: &Play) -> Option<Reason> {
    at_once(position, played, better)
        .or_else(|| later_streak(position, played, better))
        .or_else(|| double_threat(position, played, better))
        .or_else(|| left_open(position, played, better))
        .or_else(|| cramped(position, played, better))
}

/// Finds fault with the points that the move misses, or that it leaves to the opponent.
fn at_once(position: &Position, played: &Play, better: &Play) -> Option<Reason> {
    let seat = position.mover();
    let enemy = position.mover().opponent();
    let [scored, missed] = [played, better].map(|it| Scoring::of(position, seat, it.first()));
    let gain = missed.points().saturating_sub(scored.points());
    // The opponent's points count only if the better move blocks them, and the opponent then takes
    // them.
    let blocked = Scoring::of(position, enemy, better.first());
    let mut replies = (1..).zip(played.steps(position)).skip(1).step_by(2);
    let taken = replies.find(|(_, (_, cell))| *cell == blocked.cell && blocked.points() > gain);
    let about = |scoring: &Scoring, idea, phrase, moves| {
        let reason = Reason::new(idea, scoring.describe_in(phrase), played.up_to(moves));
        Some(reason.showing([Figure::Area(scoring.corners())]))
    };
    if let Some((moves, (before, cell))) = taken {
        let conceded = Scoring::of(&before, enemy, cell);
        let idea = if conceded.is_streak() { Idea::StopStreak } else { Idea::Block };
        return about(&conceded, idea, tr!("coach-tribe-concedes"), moves);
    }
    if gain == 0 {
        return None;
    }
    let streak = position.multipliers()[seat.index()];
    let misses_streak = missed.is_streak() && !scored.is_streak();
    if misses_streak && streak >= 2 {
        about(&missed, Idea::KeepStreak, tr!("coach-tribe-breaks-streak", streak = streak), 2)
    } else {
        let idea = if misses_streak { Idea::StartStreak } else { Idea::Square };
        about(&missed, idea, tr!("coach-tribe-misses"), 2)
    }
}

/// Finds a streak that comes in one line and not in the other. If each side has one, the larger is
/// told.
fn later_streak(position: &Position, played: &Play, better: &Play) -> Option<Reason> {
    let only_in = |line: &Play, other: &Play, seat| {
        let (moves, scoring) =
            richest(position, line, seat).filter(|(_, scoring)| scoring.is_streak())?;
        let otherwise = richest(position, other, seat).map_or(0, |(_, it)| it.points());
        (scoring.points() >= 2 * otherwise).then(|| (scoring.points() - otherwise, moves, scoring))
    };
    let allowed = only_in(played, better, position.mover().opponent());
    let missed = only_in(better, played, position.mover());
    if let Some((points, moves, scoring)) = allowed
        && missed.as_ref().is_none_or(|&(missed_points, ..)| missed_points <= points)
    {
        let phrase = scoring.describe_in(tr!("coach-tribe-allows-streak"));
        let reason = Reason::new(Idea::StopStreak, phrase, played.up_to(moves));
        return Some(reason.showing(scoring.outlines()));
    }
    let (_, _, scoring) = missed?;
    let goes_on = scoring.multiplier as usize > scoring.squares.len();
    let idea = if goes_on { Idea::KeepStreak } else { Idea::StartStreak };
    Some(Reason::new(idea, scoring.describe_in(tr!("coach-tribe-misses-streak")), played.up_to(2)))
}

fn double_threat(position: &Position, played: &Play, better: &Play) -> Option<Reason> {
    let seat = position.mover();
    let good = better.first();
    let reply = played.steps(position).nth(1);
    let allowed =
        reply.map_or_else(Vec::new, |(before, cell)| threats(&before, seat.opponent(), cell));
    let is_stopped =
        |scoring: &Scoring| scoring.squares.iter().any(|square| square.corners.contains(&good));
    let [made, missed] = [played, better].map(|it| threats(position, seat, it.first()).len());
    if allowed.len() >= 2 && allowed.iter().any(is_stopped) {
        let phrase = tr!("coach-tribe-allows-double-threat", count = allowed.len());
        let reason = Reason::new(Idea::StopDoubleThreat, phrase, played.up_to(4));
        Some(reason.showing(allowed.iter().flat_map(Scoring::outlines)))
    } else if missed >= 2 && made < missed {
        let phrase = tr!("coach-tribe-misses-double-threat", count = missed);
        Some(Reason::new(Idea::DoubleThreat, phrase, played.up_to(2)))
    } else {
        None
    }
}

/// Finds fault with leaving a cell that the better move takes from the opponent, even if the
/// opponent puts off using it.
fn left_open(position: &Position, played: &Play, better: &Play) -> Option<Reason> {
    let enemy = position.mover().opponent();
    let cell = better.first();
    let blocked = Scoring::of(position, enemy, cell);
    let threats = threats(&position.after(played.first()), enemy, cell);
    let about = |idea, phrase, corners| {
        Some(Reason::new(idea, phrase, played.up_to(1)).showing([Figure::Area(corners)]))
    };
    if blocked.points() > Scoring::of(position, enemy, played.first()).points() {
        let idea = if blocked.is_streak() { Idea::StopStreak } else { Idea::Block };
        about(idea, blocked.describe_in(tr!("coach-tribe-leaves-square")), blocked.corners())
    } else if threats.len() >= 2 {
        let phrase = tr!("coach-tribe-leaves-double-threat", count = threats.len());
        about(Idea::StopDoubleThreat, phrase, Vec::new())
    } else {
        None
    }
}

/// Finds fault with a cell that can be a corner of far fewer squares than the better one.
fn cramped(position: &Position, played: &Play, better: &Play) -> Option<Reason> {
    let [own, other] = [played, better].map(|it| room(position, it.first()));
    if other < own + 5 || 2 * other < 3 * own {
        return None;
    }
    let phrase = tr!("coach-tribe-little-room", count = own, second = other);
    Some(Reason::new(Idea::Room, phrase, played.up_to(2)))
}
