//! The squares of a written move, in numbers or in letter coordinates.

use super::lexer::SEPARATORS;
use super::movetext::WrittenMove;
use crate::rules::Seat;
use crate::rules::checkers::{BLACK, RuleSet, Square};

/// How letter coordinates lie on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LetterLayout {
    /// The side whose back row is rank 1.
    pub bottom: Seat,
    /// The pieces stand on the light squares, as if the board were seen in a mirror.
    pub is_mirrored: bool,
}

/// `a1` is at Black's left hand, so `c3-d4` is 11-15.
impl Default for LetterLayout {
    fn default() -> Self {
        Self { bottom: BLACK, is_mirrored: false }
    }
}

impl LetterLayout {
    /// The square that has this letter and digit. The letter is in lower case.
    pub fn square(self, file: u8, rank: u8) -> Option<Square> {
        let column =
            if self.is_mirrored { file.wrapping_sub(b'a') } else { b'h'.wrapping_sub(file) };
        let square = Square::at(RuleSet::English, column, rank.wrapping_sub(b'1'))?;
        Some(if self.bottom == BLACK { square } else { square.turned() })
    }
}

pub fn has_letters(written: &str) -> bool {
    written.starts_with(char::is_alphabetic)
}

/// The numbers of a written move's squares. A light square gets a number that is off the board.
pub fn read(written: &str, layout: LetterLayout) -> Vec<u8> {
    if !has_letters(written) {
        return written.split(SEPARATORS).map(|it| it.trim().parse().unwrap_or(u8::MAX)).collect();
    }
    let signs =
        written.replace(SEPARATORS, "").replace(char::is_whitespace, "").to_ascii_lowercase();
    let number =
        |&[file, rank]: &[u8; 2]| layout.square(file, rank).map_or(u8::MAX, Square::number);
    signs.as_bytes().as_chunks().0.iter().map(number).collect()
}

/// Each whole move's squares, with the index of its first piece. A chain may be written hop by hop.
pub fn whole_moves<'a, 'b: 'a>(
    moves: impl Iterator<Item = (usize, &'a WrittenMove<'b>)>,
    layout: LetterLayout,
) -> Vec<(usize, Vec<u8>)> {
    let mut paths = Vec::<(usize, Vec<u8>)>::new();
    for (index, next) in moves {
        let next = read(next.written.text, layout);
        match paths.last_mut() {
            Some((_, last)) if goes_on(last, &next) => last.extend(&next[1..]),
            _ => paths.push((index, next)),
        }
    }
    paths
}

/// A path in the notation that the rules read.
pub fn notation(path: &[u8]) -> String {
    Vec::from_iter(path.iter().map(u8::to_string)).join("-")
}

/// Whether `next` is a further hop of the same chain. No reply can start where a move landed.
fn goes_on(path: &[u8], next: &[u8]) -> bool {
    path.last() == next.first() && !is_step(path) && !is_step(next)
}

pub fn is_step(path: &[u8]) -> bool {
    let row = |number| Square::numbered(RuleSet::English, number).map(Square::row);
    matches!(*path, [from, to] if row(from).zip(row(to)).is_some_and(|(a, b)| a.abs_diff(b) == 1))
}
