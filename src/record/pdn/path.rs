//! The squares of a written move, in numbers or in letter coordinates.

use super::lexer::SEPARATORS;
use crate::rules::checkers::Square;

/// Which end of the board letter coordinates count from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Corner {
    /// `a1` is at Black's left hand, so `c3-d4` is 11-15.
    #[default]
    Blacks,
    Whites,
}

pub fn has_letters(written: &str) -> bool {
    written.starts_with(char::is_alphabetic)
}

/// Its squares' numbers. One that is on no dark square gets a number that is off the board.
pub fn read(written: &str, corner: Corner) -> Vec<u8> {
    if !has_letters(written) {
        return written.split(SEPARATORS).map(|it| it.trim().parse().unwrap_or(u8::MAX)).collect();
    }
    let signs =
        written.replace(SEPARATORS, "").replace(char::is_whitespace, "").to_ascii_lowercase();
    let number = |&[file, rank]: &[u8; 2]| {
        let square = Square::at(b'h'.wrapping_sub(file), rank.wrapping_sub(b'1'));
        square
            .map_or(u8::MAX, |it| if corner == Corner::Whites { it.turned() } else { it }.number())
    };
    signs.as_bytes().as_chunks().0.iter().map(number).collect()
}

/// In the notation that the rules read.
pub fn notation(path: &[u8]) -> String {
    Vec::from_iter(path.iter().map(u8::to_string)).join("-")
}

/// Whether `next` is a further hop of the same chain. No reply can start where a move landed.
pub fn goes_on(path: &[u8], next: &[u8]) -> bool {
    path.last() == next.first() && !is_step(path) && !is_step(next)
}

pub fn is_step(path: &[u8]) -> bool {
    let row = |number| Square::numbered(number).map(Square::row);
    matches!(*path, [from, to] if row(from).zip(row(to)).is_some_and(|(a, b)| a.abs_diff(b) == 1))
}
