//! What a position comes to under best play.

use std::cmp::Ordering;

use super::limit::{is_outrun_by_other_rule, moves_left};
use crate::rules::checkers::Position;

/// How far off a result is, in moves of both sides. The winner hurries, and the loser delays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Distance {
    /// This counts to the move that ends the count of the [deciding rule](super::limit), or to the end
    /// if that is nearer. Usually that move is a capture, or a move by a man.
    pub to_progress: u8,
    pub to_end: u8,
}

/// A position's result for the mover. The greater of two is the better: a quicker win, or a slower
/// loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndgameResult {
    Loss(Distance),
    Draw,
    Win(Distance),
}

impl EndgameResult {
    pub const LOST: Self = Self::Loss(Distance { to_progress: 0, to_end: 0 });

    /// Returns the same result as the other side sees it.
    #[inline]
    pub fn reversed(self) -> Self {
        match self {
            Self::Loss(distance) => Self::Win(distance),
            Self::Draw => Self::Draw,
            Self::Win(distance) => Self::Loss(distance),
        }
    }

    #[inline]
    pub fn distance(self) -> Option<Distance> {
        match self {
            Self::Loss(distance) | Self::Win(distance) => Some(distance),
            Self::Draw => None,
        }
    }

    /// Returns the same side's result one move earlier.
    #[inline]
    pub fn before_move(self, count_goes_on: bool) -> Self {
        let earlier = |Distance { to_progress, to_end }| Distance {
            to_progress: if count_goes_on { to_progress + 1 } else { 1 },
            to_end: to_end.saturating_add(1),
        };
        match self {
            Self::Loss(distance) => Self::Loss(earlier(distance)),
            Self::Draw => Self::Draw,
            Self::Win(distance) => Self::Win(earlier(distance)),
        }
    }

    /// Returns the result when the count towards a draw has only this many moves left.
    #[inline]
    pub fn within(self, moves_left: u32) -> Self {
        let is_too_far = |it: Distance| u32::from(it.to_progress) > moves_left;
        if self.distance().is_some_and(is_too_far) { Self::Draw } else { self }
    }

    /// Returns a table's result for a position whose counts have begun. A win that a rule outside the
    /// tables may cut short gives `None`, and is left to the search, which knows every rule.
    #[inline]
    pub fn under_counts_of(self, position: &Position) -> Option<Self> {
        let result = self.within(moves_left(position));
        let is_outrun = |it: Distance| is_outrun_by_other_rule(position, it.to_end.into());
        if result.distance().is_some_and(is_outrun) { None } else { Some(result) }
    }

    /// Returns the result of a choice between two moves. Each distance is the best by itself, since
    /// the quickest way to the end need not be the quickest to progress.
    #[inline]
    pub fn or(self, other: Self) -> Self {
        let each = |one: Distance, other: Distance, pick: fn(u8, u8) -> u8| Distance {
            to_progress: pick(one.to_progress, other.to_progress),
            to_end: pick(one.to_end, other.to_end),
        };
        match (self, other) {
            (Self::Win(one), Self::Win(other)) => Self::Win(each(one, other, u8::min)),
            (Self::Loss(one), Self::Loss(other)) => Self::Loss(each(one, other, u8::max)),
            _ => self.max(other),
        }
    }

    #[inline]
    pub(super) fn pack(self) -> [u8; 2] {
        match self {
            Self::Draw => [0, 0],
            Self::Loss(Distance { to_progress, to_end }) => [1 + to_progress, to_end],
            Self::Win(Distance { to_progress, to_end }) => [128 + to_progress, to_end],
        }
    }

    #[inline]
    pub(super) fn unpack([first, to_end]: [u8; 2]) -> Self {
        match first {
            0 => Self::Draw,
            1..128 => Self::Loss(Distance { to_progress: first - 1, to_end }),
            128.. => Self::Win(Distance { to_progress: first - 128, to_end }),
        }
    }

    #[inline]
    fn merit(self) -> i32 {
        let delay = |it: Distance| i32::from(it.to_end) << 8 | i32::from(it.to_progress);
        match self {
            Self::Loss(distance) => delay(distance) - (1 << 16),
            Self::Draw => 0,
            Self::Win(distance) => (1 << 16) - delay(distance),
        }
    }
}

impl Ord for EndgameResult {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.merit().cmp(&other.merit())
    }
}

impl PartialOrd for EndgameResult {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
