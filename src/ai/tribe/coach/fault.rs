//! The story of a move that is worse than another. Each story is about squares that have the better
//! move's cell as a corner.

use super::{
    Scoring, begun_squares, columns_round, outline, pieces_in, possible_squares, richest, room,
    threats, worth,
};
use crate::ai::coach::{Account, Continuation, Figure, Idea, Story};
use crate::i18n::{Phrase, tr};
use crate::rules::tribe::{Position, Square};
use crate::rules::{Point, Rules, Seat};

type Play = Continuation<Point>;

/// The line that was played and a better one, with their first moves.
pub(super) struct Comparison<'a> {
    position: &'a Position,
    played: &'a Play,
    better: &'a Play,
    bad: Point,
    good: Point,
    seat: Seat,
    enemy: Seat,
}

impl<'a> Comparison<'a> {
    pub(super) fn new(position: &'a Position, played: &'a Play, better: &'a Play) -> Self {
        Self {
            position,
            played,
            better,
            bad: played.first(),
            good: better.first(),
            seat: position.mover(),
            enemy: position.mover().opponent(),
        }
    }
}

pub fn fault(position: &Position, played: &Play, better: &Play) -> Option<Story> {
    let lines = Comparison::new(position, played, better);
    lines
        .at_once()
        .or_else(|| lines.allows_double_threat())
        .or_else(|| lines.misses_double_threat())
        .or_else(|| lines.allows_streak())
        .or_else(|| lines.misses_streak())
        .or_else(|| lines.half_built())
        .or_else(|| lines.cramped())
}

/// These stories are about squares that one piece would finish.
impl Comparison<'_> {
    /// Tells of the points that the move misses, or of those that it allows if they are more.
    fn at_once(&self) -> Option<Story> {
        let points = |seat, cell| Scoring::of(self.position, seat, cell).points();
        let extra = |seat| points(seat, self.good).saturating_sub(points(seat, self.bad));
        if extra(self.enemy) > extra(self.seat) {
            Some(self.concedes())
        } else if extra(self.seat) > 0 {
            Some(self.misses())
        } else {
            None
        }
    }

    fn concedes(&self) -> Story {
        let scoring = Scoring::of(self.position, self.enemy, self.good);
        let wrong = scoring.describe_in(tr!("coach-tribe-concedes"));
        let right = scoring.describe_in(tr!("coach-tribe-blocks"));
        Story {
            idea: Some(if scoring.is_streak() { Idea::StopStreak } else { Idea::Block }),
            title: scoring.describe_in(tr!("coach-title-concedes")),
            wrong: Account::new(wrong, &[self.bad, self.good], [Figure::Area(scoring.corners())]),
            right: Account::new(right, &[self.good], scoring.outlines()),
            nudge: tr!("coach-tribe-nudge-block"),
            focus: scoring.corners(),
        }
    }

    fn misses(&self) -> Story {
        let scoring = Scoring::of(self.position, self.seat, self.good);
        let streak = self.position.multipliers()[self.seat.index()];
        let is_streak_kept = Scoring::of(self.position, self.seat, self.bad).is_streak();
        let wrong = if scoring.is_streak() && streak >= 2 && !is_streak_kept {
            tr!("coach-tribe-breaks-streak", streak = streak)
        } else {
            tr!("coach-tribe-misses")
        };
        let (idea, nudge) = if !scoring.is_streak() {
            (Idea::Square, tr!("coach-tribe-nudge-square"))
        } else if streak >= 2 {
            (Idea::KeepStreak, tr!("coach-tribe-nudge-keep-streak"))
        } else {
            (Idea::StartStreak, tr!("coach-tribe-nudge-start-streak"))
        };
        let right = scoring.describe_in(tr!("coach-tribe-forms"));
        Story {
            idea: Some(idea),
            title: scoring.describe_in(tr!("coach-title-misses-squares")),
            wrong: self.overlooking(scoring.describe_in(wrong), scoring.corners()),
            right: Account::new(right, &[self.good], scoring.outlines()),
            nudge,
            focus: scoring.corners(),
        }
    }

    /// Shows the move beside the `pieces` that it overlooks. The reply is shown only if it takes the
    /// chance away, since any other would be about something else.
    fn overlooking(&self, phrase: Phrase, pieces: Vec<Point>) -> Account {
        let is_taken = self.played.moves.get(1) == Some(&self.good);
        let line = self.played.up_to(if is_taken { 2 } else { 1 });
        Account::new(phrase, line, [Figure::Area(pieces)])
    }
}

/// These stories are about squares that need two more pieces, or several.
impl Comparison<'_> {
    fn allows_double_threat(&self) -> Option<Story> {
        let after = self.position.after(self.bad);
        let allowed = threats(&after, self.enemy, self.good);
        let count = allowed.len();
        if count < 2 || count <= threats(self.position, self.enemy, self.bad).len() {
            return None;
        }
        let squares = squares_through(&allowed, self.good);
        let pieces = pieces_in(self.position, &squares);
        let wrong = tr!("coach-tribe-allows-double-threat", count = count);
        let right = tr!("coach-tribe-stops-double-threat", count = count);
        Some(Story {
            idea: Some(Idea::StopDoubleThreat),
            title: tr!("coach-title-allows-double-threat", count = count),
            wrong: Account::new(wrong, &[self.bad, self.good], [Figure::Area(pieces.clone())]),
            right: Account::new(right, &[self.good], squares.iter().map(outline)),
            nudge: tr!("coach-tribe-nudge-stop-double-threat"),
            focus: pieces,
        })
    }

    fn misses_double_threat(&self) -> Option<Story> {
        let missed = threats(self.position, self.seat, self.good);
        let count = missed.len();
        if count < 2 || count <= threats(self.position, self.seat, self.bad).len() {
            return None;
        }
        let squares = squares_through(&missed, self.good);
        let pieces = pieces_in(self.position, &squares);
        let wrong = tr!("coach-tribe-misses-double-threat", count = count);
        let right = tr!("coach-tribe-double-threat", count = count);
        Some(Story {
            idea: Some(Idea::DoubleThreat),
            title: tr!("coach-title-misses-double-threat", count = count),
            wrong: self.overlooking(wrong, pieces.clone()),
            right: Account::new(right, &[self.good], squares.iter().map(outline)),
            nudge: tr!("coach-tribe-nudge-double-threat"),
            focus: pieces,
        })
    }

    /// Finds a streak that a seat begins in one `line` and not in the `other`, which needs the better
    /// move's cell and has pieces on the board already. It comes with the number of moves it takes.
    fn streak_only_in(&self, line: &Play, other: &Play, seat: Seat) -> Option<(usize, Scoring)> {
        let (moves, scoring) = richest(self.position, line, seat)?;
        let otherwise = richest(self.position, other, seat).map_or(0, |(_, it)| it.points());
        let needs_cell = scoring.squares.iter().any(|square| square.corners.contains(&self.good));
        let is_begun = !pieces_in(self.position, &scoring.squares).is_empty();
        let is_large = scoring.is_streak() && scoring.points() >= 2 * otherwise;
        (needs_cell && is_begun && is_large).then_some((moves, scoring))
    }

    pub(super) fn allows_streak(&self) -> Option<Story> {
        let (moves, scoring) = self.streak_only_in(self.played, self.better, self.enemy)?;
        let pieces = pieces_in(self.position, &scoring.squares);
        let wrong = scoring.describe_in(tr!("coach-tribe-allows-streak"));
        let right = scoring.describe_in(tr!("coach-tribe-stops-streak"));
        Some(Story {
            idea: Some(Idea::StopStreak),
            title: scoring.describe_in(tr!("coach-title-allows-streak")),
            wrong: Account::new(wrong, self.played.up_to(moves), [Figure::Area(pieces.clone())]),
            right: Account::new(right, &[self.good], scoring.outlines()),
            nudge: tr!("coach-tribe-nudge-spoil"),
            focus: pieces,
        })
    }

    pub(super) fn misses_streak(&self) -> Option<Story> {
        let (moves, scoring) = self.streak_only_in(self.better, self.played, self.seat)?;
        let pieces = pieces_in(self.position, &scoring.squares);
        let wrong = scoring.describe_in(tr!("coach-tribe-misses-streak"));
        let right = scoring.describe_in(tr!("coach-tribe-builds"));
        let goes_on = scoring.multiplier as usize > scoring.squares.len();
        Some(Story {
            idea: Some(if goes_on { Idea::KeepStreak } else { Idea::StartStreak }),
            title: scoring.describe_in(tr!("coach-title-misses-streak")),
            wrong: self.overlooking(wrong, pieces.clone()),
            right: Account::new(right, self.better.up_to(moves), scoring.outlines()),
            nudge: tr!("coach-tribe-nudge-build"),
            focus: pieces,
        })
    }

    /// Tells of the squares with two pieces that the better move builds on, or that it spoils.
    fn half_built(&self) -> Option<Story> {
        let squares = |seat, cell| begun_squares(self.position, seat, cell, 2);
        let extra =
            |seat| worth(&squares(seat, self.good)).saturating_sub(worth(&squares(seat, self.bad)));
        let is_spoiling = extra(self.enemy) > extra(self.seat);
        let owner = if is_spoiling { self.enemy } else { self.seat };
        if extra(owner) == 0 {
            return None;
        }
        let squares = squares(owner, self.good);
        let pieces = pieces_in(self.position, &squares);
        let counted =
            |phrase: Phrase| phrase.with("squares", squares.len()).with("points", worth(&squares));
        let right =
            |phrase| Account::new(counted(phrase), &[self.good], squares.iter().map(outline));
        Some(if is_spoiling {
            let wrong = counted(tr!("coach-tribe-lets-build"));
            Story {
                idea: Some(Idea::Block),
                title: tr!("coach-title-lets-build"),
                wrong: Account::new(wrong, &[self.bad, self.good], [Figure::Area(pieces.clone())]),
                right: right(tr!("coach-tribe-spoils")),
                nudge: tr!("coach-tribe-nudge-spoil"),
                focus: pieces,
            }
        } else {
            Story {
                idea: Some(Idea::Square),
                title: tr!("coach-title-misses-threat"),
                wrong: self.overlooking(counted(tr!("coach-tribe-misses-threat")), pieces.clone()),
                right: right(tr!("coach-tribe-threatens")),
                nudge: tr!("coach-tribe-nudge-third-corner"),
                focus: pieces,
            }
        })
    }

    /// Tells of a cell that can be a corner of far fewer squares than the better one.
    fn cramped(&self) -> Option<Story> {
        let squares = possible_squares(self.position, self.seat, self.bad);
        let own = squares.len();
        let other = room(self.position, self.good);
        if other < own + 3 || 4 * other < 5 * own {
            return None;
        }
        let wrong = tr!("coach-tribe-little-room", count = own, second = other);
        let right = tr!("coach-tribe-has-room", count = other);
        Some(Story {
            idea: Some(Idea::Room),
            title: tr!("coach-title-little-room"),
            wrong: Account::new(wrong, &[self.bad], [Figure::Area(vec![self.bad])]),
            right: Account::new(right, &[self.good], []),
            nudge: tr!("coach-tribe-nudge-room"),
            focus: columns_round(self.position, self.good),
        })
    }
}

/// Lists those squares of some threats that have a corner on `cell`.
fn squares_through(threats: &[Scoring], cell: Point) -> Vec<Square> {
    let all = threats.iter().flat_map(|scoring| &scoring.squares);
    all.filter(|square| square.corners.contains(&cell)).copied().collect()
}
