//! A position as text: `B:W21,K22:B1-4` is the side to move, then each side's pieces.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::square::{Square, far_end, turned};
use super::{BLACK, Board, RED};
use crate::excerpt::quote;
use crate::i18n::{Phrase, tr};
use crate::rules::grid::read_number;
use crate::rules::{Seat, SetupError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Fen {
    pub board: Board,
    pub mover: Seat,
}

impl Fen {
    /// Puts a piece on a square, or takes it away if it is already there. A man on the far end
    /// is crowned.
    pub fn toggle_piece(&mut self, square: Square, seat: Seat, is_king: bool) {
        let before = self.board;
        let mask = square.mask();
        let bare =
            Board { pieces: before.pieces.map(|own| own & !mask), kings: before.kings & !mask };
        self.board = bare;
        put(&mut self.board, square, seat, is_king);
        if self.board == before {
            self.board = bare;
        }
    }

    /// The same game with the colours swapped, and the board turned round.
    #[inline]
    pub fn turned(self) -> Self {
        let Board { pieces: [black, red], kings } = self.board;
        let mover = self.mover.opponent();
        Self { board: Board { pieces: [turned(red), turned(black)], kings: turned(kings) }, mover }
    }
}

impl FromStr for Fen {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let text: String = text.to_ascii_uppercase().split_whitespace().collect();
        // In America the side that starts is Red.
        let text = if text.contains('B') { text } else { text.replace('R', "B") };
        read(text.trim_end_matches('.')).map_err(SetupError::BadPosition)
    }
}

fn read(text: &str) -> Result<Fen, Phrase> {
    let mut fields = text.split(':');
    let mover = fields.next().and_then(side).ok_or(tr!("rules-fen-no-mover"))?;
    let mut board = Board::default();
    let mut fields = fields.filter(|field| !field.is_empty() && !is_counter(field)).peekable();
    if fields.peek().is_none() {
        return Err(tr!("rules-fen-no-pieces"));
    }
    for field in fields {
        let (seat, list) = field
            .split_at_checked(1)
            .and_then(|(letter, list)| Some((side(letter)?, list)))
            .ok_or_else(|| tr!("rules-fen-no-side", item = quote(field)))?;
        for item in list.split(',').filter(|item| !item.is_empty()) {
            place(&mut board, seat, item)?;
        }
    }
    Ok(Fen { board, mover })
}

/// Some sites add the counts of quiet moves and of whole moves, as in `:H0:F1`.
fn is_counter(field: &str) -> bool {
    field.strip_prefix(['H', 'F']).and_then(read_number).is_some()
}

fn side(letter: &str) -> Option<Seat> {
    match letter {
        "B" => Some(BLACK),
        "W" => Some(RED),
        _ => None,
    }
}

fn put(board: &mut Board, square: Square, seat: Seat, is_king: bool) {
    board.pieces[seat.index()] |= square.mask();
    if is_king || square.mask() & far_end(seat) != 0 {
        board.kings |= square.mask();
    }
}

/// Places `12`, `K12`, `12K`, or a range such as `1-4`.
fn place(board: &mut Board, seat: Seat, item: &str) -> Result<(), Phrase> {
    let range = item.strip_prefix('K').or(item.strip_suffix('K')).unwrap_or(item);
    let is_king = range != item;
    let (first, last) = range.split_once('-').unwrap_or((range, range));
    let square = |digits| read_number(digits).and_then(Square::numbered);
    let (first, last) = square(first)
        .zip(square(last))
        .filter(|(first, last)| first <= last)
        .ok_or_else(|| tr!("rules-fen-bad-square", item = quote(item)))?;
    for square in (first.number()..=last.number()).filter_map(Square::numbered) {
        if board.owner(square) == Some(seat.opponent()) {
            return Err(tr!("rules-fen-shared-square", square = square.number()));
        }
        put(board, square, seat, is_king);
    }
    Ok(())
}

impl fmt::Display for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |seat: Seat| {
            let piece = |at| format!("{}{at}", if self.board.is_king(at) { "K" } else { "" });
            Square::each(self.board.pieces[seat.index()]).map(piece).collect::<Vec<_>>().join(",")
        };
        write!(f, "{}:W{}:B{}", if self.mover == BLACK { "B" } else { "W" }, list(RED), list(BLACK))
    }
}

crate::rules::diagram::stored_as_text!(Fen);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn loose_spellings_read_as_the_same_position() {
        for text in [
            "B:W21,K22:B1-3,32",
            "b:b1,2,3,k32:wk22,21.",
            " B : W 21, K22, : B 1-3, 32 ",
            "R:W21,22K:R1-3,32:H0:F1",
        ] {
            assert_eq!(text.parse::<Fen>().unwrap().to_string(), "B:W21,K22:B1,2,3,K32");
        }
        assert_eq!("B:W21-32:B1-12".parse::<Fen>().unwrap().board, Board::OPENING);
    }

    #[test]
    fn a_bad_fen_names_its_fault() {
        for (text, fault) in [
            ("", "side to move"),
            ("B", "no side"),
            ("B:W33", "\"33\""),
            ("B:W5:B5", "on 5"),
            ("B:é1", "B or W"),
            ("B:W9-2", "\"9-2\""),
        ] {
            let message = text.parse::<Fen>().unwrap_err().to_string();
            assert!(message.contains(fault), "{text}: {message}");
        }
    }
}
