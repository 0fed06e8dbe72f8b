//! The Hub protocol's lines, positions and moves, as text.

use crate::excerpt::quote;
use crate::rules::Rules;
use crate::rules::checkers::{BLACK, Board, Fen, Move, Position, RuleSet, Square, WHITE};

/// A line such as `pos pos=W… moves="32-28 17-22"`.
pub struct Command<'a> {
    pub name: &'a str,
    /// An argument that is a flag has an empty value.
    arguments: Vec<(&'a str, &'a str)>,
}

impl<'a> Command<'a> {
    pub fn read(line: &'a str) -> Result<Self, String> {
        let (name, mut rest) = split_word(line);
        let mut arguments = Vec::new();
        while !rest.is_empty() {
            let key_end =
                rest.find(|it: char| it == '=' || it.is_whitespace()).unwrap_or(rest.len());
            let (key, after_key) = rest.split_at(key_end);
            let (value, after_value) = match after_key.trim_start().strip_prefix('=') {
                Some(written) => split_value(written.trim_start())?,
                None => ("", after_key),
            };
            arguments.push((key, value));
            rest = after_value.trim_start();
        }
        Ok(Self { name, arguments })
    }

    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.arguments.iter().find(|&&(own, _)| own == key).map(|&(_, value)| value)
    }
}

fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

fn split_value(text: &str) -> Result<(&str, &str), String> {
    match text.strip_prefix('"') {
        Some(quoted) => quoted.split_once('"').ok_or_else(|| "A quote is not closed.".into()),
        None => Ok(split_word(text)),
    }
}

/// Reads the side to move, and then one letter for each square.
pub fn read_position(rules: RuleSet, text: &str) -> Result<Fen, String> {
    let squares = rules.squares_in_order(rules.layout().squares);
    let faulty = || {
        let count = squares.len();
        format!("A position is W or B, and then {count} of the letters w, b, W, B and e.")
    };
    let (mover, pieces) = match text.as_bytes() {
        [b'W', pieces @ ..] if pieces.len() == squares.len() => (WHITE, pieces),
        [b'B', pieces @ ..] if pieces.len() == squares.len() => (BLACK, pieces),
        _ => return Err(faulty()),
    };
    let mut fen = Fen { board: Board::cleared(rules), mover };
    for (&square, letter) in squares.iter().zip(pieces) {
        match letter {
            b'w' | b'W' => fen.toggle_piece(square, WHITE, letter.is_ascii_uppercase()),
            b'b' | b'B' => fen.toggle_piece(square, BLACK, letter.is_ascii_uppercase()),
            b'e' => {}
            _ => return Err(faulty()),
        }
    }
    Ok(fen)
}

/// Reads `32-28`, or a capture's start, its end and then its victims in any order.
pub fn read_move(position: &Position, text: &str) -> Result<Move, String> {
    let illegal = || format!("{} is not a legal move.", quote(text));
    let squares = text.split(['-', 'x']).map(|name| Square::read(position.rules(), name)?.ok());
    let squares = squares.collect::<Option<Vec<_>>>().ok_or_else(illegal)?;
    let [from, to, ref victims @ ..] = squares[..] else { return Err(illegal()) };
    let captured = victims.iter().fold(0, |captured, victim| captured | victim.mask());
    let mut meant = position.legal_moves();
    meant.retain(|it| {
        it.from == from && it.to == to && (victims.is_empty() || it.captured == captured)
    });
    match meant[..] {
        [only] => Ok(only),
        [] => Err(illegal()),
        _ => Err(format!("{} needs its captured pieces.", quote(text))),
    }
}

pub fn write_move(legal: Move) -> String {
    if !legal.is_capture() {
        return legal.to_string();
    }
    let mut squares = vec![legal.from, legal.to];
    squares.extend(legal.from.rules().squares_in_order(legal.captured));
    Vec::from_iter(squares.iter().map(Square::to_string)).join("x")
}

/// Writes an error's line. The protocol has no way to put a quote or an equals sign in a value safely.
pub fn write_error(message: &str) -> String {
    format!("error message=\"{}\"", message.replace('"', "'").replace('=', " "))
}
