//! A dark square, and the names that the rule sets give it.

use std::fmt;

use super::RuleSet;
use crate::rules::grid::read_number;
use crate::rules::{Point, Refusal, bits};

/// How a rule set shows and names its squares, with White at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation {
    /// Whether the bottom left corner is light. Such a board is the usual one in a mirror.
    pub is_mirrored: bool,
    /// Whether square 1 is at the bottom right. Otherwise the numbers run in reading order.
    pub counts_from_bottom: bool,
    /// Whether squares are written as `c3`. Their numbers are then still read.
    pub uses_letters: bool,
    /// A step and a capture, for a message that explains the notation.
    pub examples: [&'static str; 2],
}

/// A dark square of one rule set's board. It displays as that rule set names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    bit: u8,
    rules: RuleSet,
}

impl RuleSet {
    /// The squares of a bitboard, from Black's end on.
    #[inline(always)]
    pub fn squares(self, set: u64) -> impl Iterator<Item = Square> {
        bits(set).map(move |bit| Square::on_bit(self, bit))
    }

    /// The squares of a bitboard in the order of their numbers.
    pub fn squares_in_order(self, set: u64) -> Vec<Square> {
        let mut squares = Vec::from_iter(self.squares(set));
        squares.sort_by_key(|square| square.number());
        squares
    }
}

impl Square {
    #[inline(always)]
    pub(super) fn on_bit(rules: RuleSet, bit: u8) -> Self {
        Self { bit, rules }
    }

    /// The first square of a bitboard that has one.
    #[inline(always)]
    pub(super) fn lowest(rules: RuleSet, set: u64) -> Self {
        Self::on_bit(rules, set.trailing_zeros() as u8)
    }

    pub fn numbered(rules: RuleSet, number: u8) -> Option<Self> {
        let layout = rules.layout();
        let place = number.checked_sub(1).filter(|&place| place < layout.count())?;
        Some(Self::on_bit(rules, layout.bit(renumbered(rules, place))))
    }

    /// The square in a column and row counted from the top left, if that is a dark one.
    pub fn at(rules: RuleSet, column: u8, row: u8) -> Option<Self> {
        let layout = rules.layout();
        if column >= layout.side || row >= layout.side {
            return None;
        }
        let column = mirrored(rules, column);
        let is_dark = (column + row) % 2 == 1;
        is_dark.then(|| Self::on_bit(rules, layout.bit(row * layout.per_row + column / 2)))
    }

    /// Reads a square's name. Text that is no name gives `None`, and the name of a place that is not
    /// played on gives the reason.
    pub fn read(rules: RuleSet, text: &str) -> Option<Result<Self, Refusal>> {
        if let Some(number) = read_number(text.trim()) {
            return Some(Self::numbered(rules, number).ok_or(Refusal::OffBoard));
        }
        let point = Point::read(text).filter(|_| rules.definition().notation.uses_letters)?;
        let side = rules.layout().side;
        if point.column >= side || point.row >= side {
            return Some(Err(Refusal::OffBoard));
        }
        Some(Self::at(rules, point.column, side - 1 - point.row).ok_or(Refusal::NotDiagonal))
    }

    #[inline(always)]
    pub fn rules(self) -> RuleSet {
        self.rules
    }

    pub fn number(self) -> u8 {
        renumbered(self.rules, self.index()) + 1
    }

    /// The same square, with the board turned round.
    pub fn turned(self) -> Self {
        Self::lowest(self.rules, self.rules.layout().turned(self.mask()))
    }

    /// Rows count from the top, where Black starts.
    pub fn row(self) -> u8 {
        self.index() / self.rules.layout().per_row
    }

    /// Columns count from White's left.
    pub fn column(self) -> u8 {
        let along = self.index() % self.rules.layout().per_row;
        mirrored(self.rules, 2 * along + (self.row() + 1) % 2)
    }

    /// The square's place, counted from the bottom left.
    pub fn point(self) -> Point {
        Point::new(self.column(), self.rules.layout().side - 1 - self.row())
    }

    #[inline(always)]
    pub fn bit(self) -> u8 {
        self.bit
    }

    #[inline(always)]
    pub fn mask(self) -> u64 {
        1 << self.bit
    }

    /// The squares that lie between this one and another, or `None` if no diagonal joins the two.
    pub fn between(self, other: Self) -> Option<u64> {
        let distance = self.row().abs_diff(other.row());
        if distance == 0 || distance != self.column().abs_diff(other.column()) {
            return None;
        }
        let first = self.bit.min(other.bit);
        let stride = self.bit.abs_diff(other.bit) / distance;
        Some((1..distance).fold(0, |between, steps| between | 1 << (first + steps * stride)))
    }

    /// Whether a hop from one square to another passes over this one.
    pub fn is_between(self, from: Self, to: Self) -> bool {
        from.between(to).is_some_and(|between| between & self.mask() != 0)
    }

    fn index(self) -> u8 {
        self.rules.layout().index(self.bit)
    }
}

/// Turns a column of the usual board into the one that is shown, or back.
fn mirrored(rules: RuleSet, column: u8) -> u8 {
    if rules.definition().notation.is_mirrored { rules.layout().side - 1 - column } else { column }
}

/// Turns a square's index on the usual board into its number less one, or back.
fn renumbered(rules: RuleSet, index: u8) -> u8 {
    let notation = &rules.definition().notation;
    let layout = rules.layout();
    let along = index % layout.per_row;
    let row_start = index - along;
    let shown = if notation.is_mirrored { row_start + layout.per_row - 1 - along } else { index };
    if notation.counts_from_bottom { layout.count() - 1 - shown } else { shown }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rules.definition().notation.uses_letters {
            self.point().fmt(f)
        } else {
            self.number().fmt(f)
        }
    }
}
