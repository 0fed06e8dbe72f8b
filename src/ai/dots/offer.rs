//! Boxes that lie open for the taking, and the choice between them and control.

use super::bounds::Bounds;
use crate::rules::dots::{Line, Position};
use crate::rules::{Point, Rules};

/// What one player has left for the next to take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BoxOffer {
    pub coins: i32,
    /// The taker can hand back this many coins, to make the other player move first in the rest of
    /// the game: 2 of a chain, 4 of a loop, or 0 where there is no such choice.
    pub fee: i32,
}

impl BoxOffer {
    /// Two coins are cut in the middle, so only three or more can be declined.
    pub fn chain(coins: i32) -> Self {
        Self { coins, fee: if coins > 2 { 2 } else { 0 } }
    }

    pub fn ring(coins: i32) -> Self {
        Self { coins, fee: 4 }
    }

    /// Whether the taker chooses who moves next, which the game's theory calls "loony".
    pub fn is_loony(self) -> bool {
        self.fee > 0
    }

    /// Returns the taker's margin, given the margin of whoever moves first in the `rest`.
    pub fn worth(self, rest: i32) -> i32 {
        let all = self.coins + rest;
        if self.is_loony() { all.max(self.coins - 2 * self.fee - rest) } else { all }
    }

    /// Does as [`Self::worth`] does, for a rest that is only known within bounds.
    pub fn worth_within(self, rest: Bounds) -> Bounds {
        let all = rest + self.coins;
        if !self.is_loony() {
            return all;
        }
        let either = all.or(-rest + (self.coins - 2 * self.fee));
        Bounds { low: either.low.max(self.least_worth(rest.low)), ..either }
    }

    /// Returns the least that a loony offer is worth, given any number with the parity of the
    /// rest's margin. The two choices add up to a constant, so the better is at least their mean.
    pub fn least_worth(self, parity: i32) -> i32 {
        self.coins - self.fee + (parity & 1)
    }
}

/// The open boxes of a position.
#[derive(Clone, Debug)]
pub struct Harvest {
    pub offer: BoxOffer,
    /// The rest is the position once every open box is taken.
    pub rest: Position,
    /// The deal is the cheapest way to decline some of the boxes.
    pub deal: Option<Deal>,
}

/// A double-dealing move, which leaves the last two boxes of a chain or the last four of a loop.
#[derive(Clone, Debug)]
pub struct Deal {
    pub line: Line,
    /// These lines close the boxes that are to be left. Drawing one forgoes the deal.
    pub spared: Vec<Line>,
}

impl Harvest {
    pub fn of(position: &Position) -> Self {
        let mut rest = *position;
        let mut coins = 0;
        let mut pending: Vec<Point> = boxes(position).collect();
        while let Some(at) = pending.pop() {
            if let Some(line) = last_side(&rest, at) {
                coins += rest.play(line).claimed().count() as i32;
                pending.extend(position.options().boxes_beside(line));
            }
        }
        let harvested = position.legal_moves().into_iter().filter(|&line| !rest.is_open(line));
        let deals = harvested.filter_map(|line| Deal::at(position, &rest, line));
        let deal = deals.min_by_key(Deal::fee);
        Self { offer: BoxOffer { coins, fee: deal.as_ref().map_or(0, Deal::fee) }, rest, deal }
    }

    /// Finds a capture that gives up no choice, and so is as good as any move.
    pub fn free_capture(&self, position: &Position) -> Option<Line> {
        let is_spared = |line: &Line| self.deal.iter().any(|deal| deal.spared.contains(line));
        captures(position).find(|line| !is_spared(line))
    }
}

impl Deal {
    /// The open coins form trees. A deal cuts a string of one, and leaves a pair of coins on each
    /// side of it where the tree goes on.
    fn at(position: &Position, rest: &Position, line: Line) -> Option<Self> {
        let beside = || position.options().boxes_beside(line);
        let spared = beside()
            .filter(|&at| rest.open_sides(at) == 0)
            .map(|at| {
                let onward = |&side: &Line| {
                    let mut ends = position.options().boxes_beside(side);
                    side != line && ends.any(|other| other != at && rest.open_sides(other) == 0)
                };
                open_sides(position, at).find(onward)
            })
            .collect::<Option<Vec<Line>>>()?;
        Some(Self { line, spared })
    }

    fn fee(&self) -> i32 {
        2 * self.spared.len() as i32
    }
}

pub fn boxes(position: &Position) -> impl Iterator<Item = Point> + use<> {
    let options = position.options();
    Point::all(options.columns - 1, options.rows - 1)
}

fn open_sides(position: &Position, at: Point) -> impl Iterator<Item = Line> {
    Line::around(at).into_iter().filter(|&side| position.is_open(side))
}

fn last_side(position: &Position, at: Point) -> Option<Line> {
    let mut sides = open_sides(position, at);
    sides.next().filter(|_| sides.next().is_none())
}

/// Gives the lines that close a box.
pub fn captures(position: &Position) -> impl Iterator<Item = Line> {
    boxes(position).filter_map(|at| last_side(position, at))
}

/// Whether a line is neither the third nor the fourth side of a box.
pub fn is_safe(position: &Position, line: Line) -> bool {
    position.options().boxes_beside(line).all(|at| position.open_sides(at) > 2)
}

pub fn safe_lines(position: &Position) -> Vec<Line> {
    position.legal_moves().into_iter().filter(|&line| is_safe(position, line)).collect()
}
