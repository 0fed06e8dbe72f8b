//! Reads a line of play in terms of squares, threats and streaks.

mod fault;
mod merit;
#[cfg(test)]
mod tests;

use super::node::open_squares;
use super::plan::NODES_PER_MS;
use crate::ai::Engine;
use crate::ai::coach::{Advice, Coach, Continuation, Figure, Scale, Story};
use crate::i18n::Phrase;
use crate::rules::tribe::{Position, Square, bit_index, cell_at, next_multiplier};
use crate::rules::{Point, Rules, Seat, bits};

/// A line gives each side four moves, which is room to build a streak and to begin it.
const MOVES_READ: usize = 8;

impl Coach for Position {
    const SCALE: Scale = Scale { unit: "point", decided: f32::INFINITY };
    const NODES_PER_MS: u64 = NODES_PER_MS;

    fn needs_more(&self, line: &Continuation<Point>) -> bool {
        line.moves.len() < MOVES_READ
    }

    /// The points to be had grow with about the square of the number of cells.
    fn mistake_size(&self) -> f32 {
        let share_of_cells = f32::from(self.options().size.pow(2)) / 64.0;
        Self::MISTAKE * share_of_cells * share_of_cells
    }

    fn merit(&self, good: &Continuation<Point>) -> Advice {
        merit::merit(self, good)
    }

    fn fault_in(
        &self,
        played: &Continuation<Point>,
        better: &Continuation<Point>,
    ) -> Option<Story> {
        fault::fault(self, played, better)
    }
}

/// What a seat would score on a cell.
struct Scoring {
    cell: Point,
    squares: Vec<Square>,
    multiplier: u32,
}

impl Scoring {
    fn of(position: &Position, seat: Seat, cell: Point) -> Self {
        let squares = Vec::from_iter(position.squares_formed(seat, cell));
        let multiplier =
            next_multiplier(position.multipliers()[seat.index()], squares.len() as u32);
        Self { cell, squares, multiplier }
    }

    fn points(&self) -> u32 {
        worth(&self.squares) * self.multiplier
    }

    fn is_streak(&self) -> bool {
        self.multiplier > 1
    }

    /// Gives a sentence the numbers that the message `coach-scoring` reads.
    fn describe_in(&self, phrase: Phrase) -> Phrase {
        phrase
            .with("squares", self.squares.len())
            .with("points", self.points())
            .with("multiplier", self.multiplier)
    }

    fn outlines(&self) -> impl Iterator<Item = Figure> {
        self.squares.iter().map(outline)
    }

    /// Returns the squares' other corners, which lead the eye to the cell.
    fn corners(&self) -> Vec<Point> {
        self.squares.iter().flat_map(|it| it.corners).filter(|&it| it != self.cell).collect()
    }
}

/// Finds the cells on which `seat` would newly threaten to score, with a piece on `cell`.
fn threats(position: &Position, seat: Seat, cell: Point) -> Vec<Scoring> {
    let mut start = position.as_start();
    if let Some(diagram) = &mut start.position {
        diagram.toggle_piece(cell, seat);
    }
    let Ok(after) = Position::start(&start) else { return Vec::new() };
    let scorings = bits(after.empty()).map(|it| Scoring::of(&after, seat, cell_at(it)));
    scorings.filter(|scoring| scoring.corners().contains(&cell)).collect()
}

/// Lists the squares with a corner on `cell` that a seat could still form.
fn possible_squares(position: &Position, seat: Seat, cell: Point) -> Vec<Square> {
    let enemy = position.pieces(seat.opponent());
    let mut squares = open_squares(position);
    squares.retain(|square| square.mask & enemy == 0 && square.corners.contains(&cell));
    squares
}

/// Lists those of the [`possible_squares`] in which the seat has this many `pieces` already.
fn begun_squares(position: &Position, seat: Seat, cell: Point, pieces: u32) -> Vec<Square> {
    let mut squares = possible_squares(position, seat, cell);
    squares.retain(|square| (square.mask & position.pieces(seat)).count_ones() == pieces);
    squares
}

/// Counts the squares that the mover could still form with a corner on `cell`.
fn room(position: &Position, cell: Point) -> usize {
    possible_squares(position, position.mover(), cell).len()
}

/// Finds the corners of some squares that have a piece on them.
fn pieces_in<'a>(position: &Position, squares: impl IntoIterator<Item = &'a Square>) -> Vec<Point> {
    let corners = squares.into_iter().fold(0, |all, square| all | square.mask);
    bits(corners & !position.empty()).map(cell_at).collect()
}

/// Lists the cells of a column and of those beside it, which lead the eye without naming a cell.
fn columns_round(position: &Position, cell: Point) -> Vec<Point> {
    let size = position.options().size;
    let is_empty = |it: &Point| position.empty() >> bit_index(*it) & 1 == 1;
    Point::all(size, size)
        .filter(|it| it.column.abs_diff(cell.column) <= 1)
        .filter(is_empty)
        .collect()
}

fn outline(square: &Square) -> Figure {
    Figure::Path(square.corners.into_iter().cycle().take(5).collect())
}

/// Finds a seat's highest-scoring move in a line, and counts the moves up to and including it.
fn richest(start: &Position, line: &Continuation<Point>, seat: Seat) -> Option<(usize, Scoring)> {
    let own = (1..).zip(line.steps(start)).filter(|(_, (before, _))| before.mover() == seat);
    own.map(|(count, (before, cell))| (count, Scoring::of(&before, seat, cell)))
        .max_by_key(|(_, it)| it.points())
}

fn worth(squares: &[Square]) -> u32 {
    squares.iter().map(|square| square.value).sum()
}
