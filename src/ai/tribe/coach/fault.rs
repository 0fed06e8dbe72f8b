//! What is wrong with a move, beside a better one.

use super::{Haul, richest, room, threats};
use crate::ai::coach::{Figure, Idea, Line, Reason, number, so_many};
use crate::rules::tribe::Position;
use crate::rules::{Point, Rules};

type Play = Line<Point>;

pub fn fault(position: &Position, played: &Play, better: &Play) -> Option<Reason> {
    at_once(position, played, better)
        .or_else(|| later_streak(position, played, better))
        .or_else(|| double_threat(position, played, better))
        .or_else(|| left_open(position, played, better))
        .or_else(|| cramped(position, played, better))
}

/// The points of this move and of the reply.
fn at_once(position: &Position, played: &Play, better: &Play) -> Option<Reason> {
    let (seat, enemy) = (position.mover(), position.mover().opponent());
    let [scored, missed] = [played, better].map(|it| Haul::of(position, seat, it.first()));
    let gain = missed.points().saturating_sub(scored.points());
    // Only what the better move blocks, and the opponent then takes.
    let blocked = Haul::of(position, enemy, better.first());
    let mut replies = (1..).zip(played.steps(position)).skip(1).step_by(2);
    let taken = replies.find(|(_, (_, cell))| *cell == blocked.cell && blocked.points() > gain);
    let about = |haul: &Haul, idea, phrase, moves| {
        Some(Reason::new(idea, phrase, played.up_to(moves)).showing([Figure::Area(haul.corners())]))
    };
    match (taken, position.multipliers()[seat.index()]) {
        (Some((moves, (before, cell))), _) => {
            let conceded = Haul::of(&before, enemy, cell);
            let idea = if conceded.is_streak() { Idea::StopStreak } else { Idea::Block };
            about(
                &conceded,
                idea,
                format!("leaves the opponent to form {}", conceded.words()),
                moves,
            )
        }
        _ if gain == 0 => None,
        (_, streak @ 2..) if missed.is_streak() && !scored.is_streak() => about(
            &missed,
            Idea::KeepStreak,
            format!("breaks a streak of ×{streak}, which could go on with {}", missed.words()),
            2,
        ),
        _ => {
            let idea = if missed.is_streak() && !scored.is_streak() {
                Idea::StartStreak
            } else {
                Idea::Square
            };
            about(&missed, idea, format!("misses {}", missed.words()), 2)
        }
    }
}

/// A streak that comes in one line and not in the other. Of one for each side, the larger is told.
fn later_streak(position: &Position, played: &Play, better: &Play) -> Option<Reason> {
    let only_in = |line: &Play, other: &Play, seat| {
        let (moves, haul) = richest(position, line, seat).filter(|(_, haul)| haul.is_streak())?;
        let otherwise = richest(position, other, seat).map_or(0, |(_, it)| it.points());
        (haul.points() >= 2 * otherwise).then(|| (haul.points() - otherwise, moves, haul))
    };
    let allowed = only_in(played, better, position.mover().opponent());
    let missed = only_in(better, played, position.mover());
    match (allowed, missed) {
        (Some((points, moves, haul)), missed)
            if missed.as_ref().is_none_or(|it| it.0 <= points) =>
        {
            let phrase = format!(
                "lets the opponent build a streak. In the engine's line that comes to {}",
                haul.words()
            );
            Some(
                Reason::new(Idea::StopStreak, phrase, played.up_to(moves)).showing(haul.outlines()),
            )
        }
        (_, missed) => missed.map(|(_, _, haul)| {
            let phrase = format!(
                "misses the chance to build a streak. The engine's line comes to {}",
                haul.words()
            );
            let idea = if haul.multiplier as usize > haul.squares.len() {
                Idea::KeepStreak
            } else {
                Idea::StartStreak
            };
            Reason::new(idea, phrase, played.up_to(2))
        }),
    }
}

fn double_threat(position: &Position, played: &Play, better: &Play) -> Option<Reason> {
    let (seat, good) = (position.mover(), better.first());
    let reply = played.steps(position).nth(1);
    let allowed =
        reply.map_or_else(Vec::new, |(before, cell)| threats(&before, seat.opponent(), cell));
    let is_stopped = |haul: &Haul| haul.squares.iter().any(|square| square.corners.contains(&good));
    let [made, missed] = [played, better].map(|it| threats(position, seat, it.first()).len());
    if allowed.len() >= 2 && allowed.iter().any(is_stopped) {
        let phrase = format!(
            "lets the opponent threaten to score on {} cells at once, and only one can be blocked",
            number(allowed.len())
        );
        Some(
            Reason::new(Idea::StopDoubleThreat, phrase, played.up_to(4))
                .showing(allowed.iter().flat_map(Haul::outlines)),
        )
    } else {
        let phrase =
            format!("misses a move that threatens to score on {} cells at once", number(missed));
        (missed >= 2 && made < missed)
            .then(|| Reason::new(Idea::DoubleThreat, phrase, played.up_to(2)))
    }
}

/// What the better move takes from the opponent, though the line has them wait with it.
fn left_open(position: &Position, played: &Play, better: &Play) -> Option<Reason> {
    let (enemy, cell) = (position.mover().opponent(), better.first());
    let blocked = Haul::of(position, enemy, cell);
    let threats = threats(&position.after(played.first()), enemy, cell);
    let (idea, what, corners) =
        if blocked.points() > Haul::of(position, enemy, played.first()).points() {
            (
                if blocked.is_streak() { Idea::StopStreak } else { Idea::Block },
                format!("form {}", blocked.words()),
                blocked.corners(),
            )
        } else if threats.len() >= 2 {
            (
                Idea::StopDoubleThreat,
                format!("threaten to score on {} cells at once", number(threats.len())),
                Vec::new(),
            )
        } else {
            return None;
        };
    Some(
        Reason::new(
            idea,
            format!("leaves open a cell where the opponent can {what}"),
            played.up_to(1),
        )
        .showing([Figure::Area(corners)]),
    )
}

fn cramped(position: &Position, played: &Play, better: &Play) -> Option<Reason> {
    let [own, other] = [played, better].map(|it| room(position, it.first()));
    let phrase = format!(
        "has little room: it can be a corner of {}, and a better cell of {other}",
        so_many(own, "square", "squares")
    );
    (other >= own + 5 && 2 * other >= 3 * own)
        .then(|| Reason::new(Idea::Room, phrase, played.up_to(2)))
}
