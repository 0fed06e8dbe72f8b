//! A position as text: `B:W21,K22:B1-4` is the side to move, then each side's pieces.

use std::fmt;

use super::{BLACK, Board, RuleSet, Square, WHITE};
use crate::excerpt::quote;
use crate::i18n::{Phrase, tr};
use crate::rules::grid::read_number;
use crate::rules::{Seat, SetupError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fen {
    pub board: Board,
    pub mover: Seat,
}

impl Fen {
    /// Reads a FEN whose squares are named as these `rules` name them.
    pub fn read(rules: RuleSet, text: &str) -> Result<Self, SetupError> {
        let text: String = text.to_ascii_uppercase().split_whitespace().collect();
        // In America the side that starts is Red.
        let text = if text.contains('B') { text } else { text.replace('R', "B") };
        read_fields(rules, text.trim_end_matches('.')).map_err(SetupError::BadPosition)
    }

    /// Puts a piece on a square, or takes it away if it is already there. A man on the far end
    /// is crowned.
    pub fn toggle_piece(&mut self, square: Square, seat: Seat, is_king: bool) {
        let before = self.board;
        let mask = square.mask();
        self.board.pieces = before.pieces.map(|own| own & !mask);
        self.board.kings &= !mask;
        let bare = self.board;
        put(&mut self.board, square, seat, is_king);
        if self.board == before {
            self.board = bare;
        }
    }

    /// The same game with the colours swapped, and the board turned round.
    #[inline]
    pub fn turned(self) -> Self {
        let Board { pieces: [black, white], kings, rules } = self.board;
        let turned = |set| rules.layout().turned(set);
        let board = Board { pieces: [turned(white), turned(black)], kings: turned(kings), rules };
        Self { board, mover: self.mover.opponent() }
    }
}

fn read_fields(rules: RuleSet, text: &str) -> Result<Fen, Phrase> {
    let mut fields = text.split(':');
    let mover = fields.next().and_then(side).ok_or(tr!("rules-fen-no-mover"))?;
    let mut board = Board::cleared(rules);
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
        "W" => Some(WHITE),
        _ => None,
    }
}

fn put(board: &mut Board, square: Square, seat: Seat, is_king: bool) {
    board.pieces[seat.index()] |= square.mask();
    if is_king || square.mask() & board.layout().far_end(seat) != 0 {
        board.kings |= square.mask();
    }
}

/// Places `12`, `K12`, `12K`, `Kc3`, or a range such as `1-4`.
fn place(board: &mut Board, seat: Seat, item: &str) -> Result<(), Phrase> {
    let range = item.strip_prefix('K').or(item.strip_suffix('K')).unwrap_or(item);
    let is_king = range != item;
    let (first, last) = range.split_once('-').unwrap_or((range, range));
    let rules = board.rules;
    let number = |name| Some(Square::read(rules, name)?.ok()?.number());
    let (first, last) = number(first)
        .zip(number(last))
        .filter(|(first, last)| first <= last)
        .ok_or_else(|| bad_square(rules, item))?;
    for square in (first..=last).filter_map(|number| Square::numbered(rules, number)) {
        if board.owner(square) == Some(seat.opponent()) {
            return Err(tr!("rules-fen-shared-square", square = square.to_string()));
        }
        put(board, square, seat, is_king);
    }
    Ok(())
}

fn bad_square(rules: RuleSet, item: &str) -> Phrase {
    if rules.definition().notation.uses_letters {
        tr!("rules-fen-bad-lettered-square", item = quote(item))
    } else {
        tr!("rules-fen-bad-square", item = quote(item), last = rules.layout().count())
    }
}

impl fmt::Display for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |seat: Seat| {
            let piece = |at| format!("{}{at}", if self.board.is_king(at) { "K" } else { "" });
            let squares = self.board.rules.squares_in_order(self.board.of(seat));
            Vec::from_iter(squares.into_iter().map(piece)).join(",")
        };
        let mover = if self.mover == BLACK { "B" } else { "W" };
        write!(f, "{mover}:W{}:B{}", list(WHITE), list(BLACK))
    }
}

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
            assert_eq!(
                Fen::read(RuleSet::English, text).unwrap().to_string(),
                "B:W21,K22:B1,2,3,K32"
            );
        }
        for (rules, text) in [
            (RuleSet::English, "B:W21-32:B1-12"),
            (RuleSet::International, "W:W31-50:B1-20"),
            (RuleSet::Russian, "W:W21-32:B1-12"),
            (RuleSet::Italian, "W:W21-32:B1-12"),
            (RuleSet::Spanish, "W:W1-12:B21-32"),
        ] {
            assert_eq!(Fen::read(rules, text).unwrap().board, Board::opening(rules));
        }
        let lettered = Fen::read(RuleSet::Russian, "w:wA1,c3K:bb8,Kh8,e1").unwrap();
        assert_eq!(lettered.to_string(), "W:WKc3,a1:Bb8,Kh8,Ke1");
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
            let message = Fen::read(RuleSet::English, text).unwrap_err().to_string();
            assert!(message.contains(fault), "{text}: {message}");
        }
    }
}
