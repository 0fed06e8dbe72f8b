//! The squares of a written move, in numbers or in letter coordinates, and the moves that they mean.

use super::lexer::SEPARATORS;
use super::movetext::WrittenMove;
use crate::rules::checkers::{Attempt, BLACK, Move, Position, RuleSet, Square};
use crate::rules::{self, MoveError, Refusal, Rules, Seat};

/// Letter coordinates cover a board with this many rows.
const LETTERED_SIDE: u8 = 8;
/// This number stands for a place that is not played on.
const NO_SQUARE: u8 = u8::MAX;

/// How a game names its squares: by the numbers of its rules, or by letters that lie in some way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SquareNames {
    pub rules: RuleSet,
    /// The side whose back row is rank 1.
    pub bottom: Seat,
    /// The pieces stand on the other colour, as if the board were seen in a mirror.
    pub is_mirrored: bool,
}

impl SquareNames {
    /// The square that has this letter and digit. The letter is in lower case.
    pub fn square(self, file: u8, rank: u8) -> Option<Square> {
        if self.rules.layout().side != LETTERED_SIDE {
            return None;
        }
        let column =
            if self.is_mirrored { file.wrapping_sub(b'a') } else { b'h'.wrapping_sub(file) };
        let square = Square::at(self.rules, column, rank.wrapping_sub(b'1'))?;
        Some(if self.bottom == BLACK { square } else { square.turned() })
    }
}

pub fn has_letters(written: &str) -> bool {
    written.starts_with(char::is_alphabetic)
}

/// Whether a written move has the number 0, which no square has.
pub fn has_zero(written: &str) -> bool {
    written.split(SEPARATORS).any(|number| number.trim().parse() == Ok(0))
}

/// The squares that one move is written with.
pub struct Path {
    rules: RuleSet,
    numbers: Vec<u8>,
    /// Shorthand such as `cd4` gives only the file that the move starts on. This holds that file's
    /// squares as a bitboard, and the first of the `numbers` is then no square.
    start_file: Option<u64>,
}

impl Path {
    pub fn read(written: &str, names: SquareNames) -> Self {
        let rules = names.rules;
        if !has_letters(written) {
            let number = |text: &str| text.trim().parse().unwrap_or(NO_SQUARE);
            let numbers = written.split(SEPARATORS).map(number).collect();
            return Self { rules, numbers, start_file: None };
        }
        let signs =
            written.replace(SEPARATORS, "").replace(char::is_whitespace, "").to_ascii_lowercase();
        let number = |file, rank| names.square(file, rank).map_or(NO_SQUARE, Square::number);
        if let &[start, file, rank] = signs.as_bytes() {
            let squares = (b'1'..=b'8').filter_map(|rank| names.square(start, rank));
            let start_file = squares.map(Square::mask).sum();
            return Self {
                rules,
                numbers: vec![NO_SQUARE, number(file, rank)],
                start_file: rules.definition().notation.uses_letters.then_some(start_file),
            };
        }
        let (pairs, _) = signs.as_bytes().as_chunks();
        let numbers = pairs.iter().map(|&[file, rank]| number(file, rank)).collect();
        Self { rules, numbers, start_file: None }
    }

    pub fn starts_on(&self, square: Square) -> bool {
        match self.start_file {
            Some(file) => file & square.mask() != 0,
            None => self.numbers.first() == Some(&square.number()),
        }
    }

    /// The legal moves that the path could mean.
    pub fn candidates(&self, position: &Position) -> Vec<Move> {
        if self.start_file.is_some() {
            let mut moves = position.legal_moves();
            moves.retain(|it| self.starts_on(it.from) && self.numbers[1] == it.to.number());
            return moves;
        }
        let squares = self.numbers.iter().map(|&number| Square::numbered(self.rules, number));
        if squares.clone().any(|square| square.is_none()) {
            return Vec::new();
        }
        let mut moves = Attempt::along(squares.clone().flatten()).candidates(position);
        if moves.is_empty() && self.numbers.len() > 2 {
            let squares = Vec::from_iter(squares.flatten());
            let mut routes = position.legal_routes();
            routes.retain(|&route| passes(route, &squares) || lists_victims(route, &squares));
            moves = position.legal_moves();
            moves.retain(|legal| routes.iter().any(|route| route.bare() == legal.bare()));
        }
        moves
    }

    /// Says why the path means no one move.
    pub fn refusal(&self, position: &Position) -> MoveError {
        if self.candidates(position).len() > 1 {
            return Refusal::Ambiguous.into();
        }
        let text = Vec::from_iter(self.numbers.iter().map(u8::to_string)).join("-");
        match rules::Position::Checkers(*position).after_text(&text) {
            Err(error) if self.start_file.is_none() => error,
            _ if position.must_capture() => Refusal::MustCapture.into(),
            _ => Refusal::CannotReach.into(),
        }
    }

    /// Whether `next` is a further hop of the same chain. No reply can start where a move landed.
    fn goes_on_with(&self, next: &Self) -> bool {
        let is_shorthand = self.start_file.or(next.start_file).is_some();
        let is_joined = !is_shorthand && self.numbers.last() == next.numbers.first();
        is_joined && !self.is_step() && !next.is_step()
    }

    fn is_step(&self) -> bool {
        let row = |number| Square::numbered(self.rules, number).map(Square::row);
        let [from, to] = self.numbers[..] else { return false };
        row(from).zip(row(to)).is_some_and(|(from, to)| from.abs_diff(to) == 1)
    }
}

/// Whether the squares are a route's start and end, and between those some that it lands on or
/// jumps, in their order.
fn passes(route: Move, squares: &[Square]) -> bool {
    let [from, middle @ .., to] = squares else { return false };
    let jumps = route.victims().into_iter().zip(route.path().into_iter().skip(1));
    let mut passed = jumps.flat_map(|(victim, landing)| [victim, landing]);
    *from == route.from
        && *to == route.to
        && middle.iter().all(|&square| passed.any(|it| it == square))
}

/// Whether the squares are a route's start and end, and then all its victims, as engines write.
fn lists_victims(route: Move, squares: &[Square]) -> bool {
    let [from, to, victims @ ..] = squares else { return false };
    let captured = victims.iter().fold(0, |set, victim| set | victim.mask());
    *from == route.from && *to == route.to && captured == route.captured
}

/// Each whole move's path, with the index of its first piece. A chain may be written hop by hop.
pub fn whole_moves<'a, 'b: 'a>(
    moves: impl Iterator<Item = (usize, &'a WrittenMove<'b>)>,
    names: SquareNames,
) -> Vec<(usize, Path)> {
    let mut paths = Vec::<(usize, Path)>::new();
    for (index, next) in moves {
        let next = Path::read(next.written.text, names);
        match paths.last_mut() {
            Some((_, last)) if last.goes_on_with(&next) => {
                last.numbers.extend(&next.numbers[1..]);
            }
            _ => paths.push((index, next)),
        }
    }
    paths
}
