//! What PDN's tags and results mean.

use std::borrow::Cow;

use crate::record::error::quote;
use crate::record::{Declared, ReadError};
use crate::rules::checkers::{BLACK, RED};

pub const ENGLISH: &str = "21";

/// The tags that a record's own fields hold. Any other is carried through as it is.
const OWN: [&str; 7] = ["Event", "Black", "White", "Result", "GameType", "SetUp", "FEN"];

#[derive(Debug)]
pub struct Tag<'a> {
    pub name: &'a str,
    pub value: Cow<'a, str>,
    pub line: usize,
}

impl Tag<'_> {
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// The value, unless it stands for "unknown".
    pub fn known(&self) -> Option<&str> {
        Some(&*self.value).filter(|value| !matches!(value.trim(), "" | "?"))
    }
}

pub fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

pub fn is_carried(name: &str) -> bool {
    !name.is_empty()
        && name.chars().all(is_name_character)
        && !OWN.iter().any(|own| own.eq_ignore_ascii_case(name))
}

/// Each spelling of a result. Some archives count two points for a win.
pub const RESULTS: [(&str, Option<Declared>); 11] = [
    ("1-0", Some(Declared::PdnWin(BLACK))),
    ("0-1", Some(Declared::PdnWin(RED))),
    ("1/2-1/2", Some(Declared::PdnDraw)),
    ("*", None),
    ("2-0", Some(Declared::PdnWin(BLACK))),
    ("0-2", Some(Declared::PdnWin(RED))),
    ("1-1", Some(Declared::PdnDraw)),
    ("1/2", Some(Declared::PdnDraw)),
    ("½-½", Some(Declared::PdnDraw)),
    ("0.5-0.5", Some(Declared::PdnDraw)),
    ("0-0", None),
];

/// The result that the value of a `Result` tag declares.
pub fn declared(value: &str) -> Option<Declared> {
    let value = value.replace(char::is_whitespace, "").replace('–', "-");
    RESULTS.iter().find(|(spelling, _)| *spelling == value)?.1
}

/// Accepts `21`, and its long form `21,B,8,8,N1,0`.
pub fn check_game_type(value: &str) -> Result<(), ReadError> {
    let number = value.split(',').next().unwrap_or_default().trim();
    let name = match number {
        ENGLISH => return Ok(()),
        "0" => "chess",
        "20" => "international draughts (10×10)",
        "22" => "Italian draughts",
        "23" => "American pool checkers",
        "24" => "Spanish draughts",
        "25" => "Russian draughts",
        "26" => "Brazilian draughts",
        "27" => "Canadian draughts (12×12)",
        "28" => "Portuguese draughts",
        "29" => "Czech draughts",
        "30" => "Turkish draughts",
        "31" => "Thai draughts",
        "40" => "Frisian draughts (10×10)",
        "41" => "Spantsiretti draughts (10×8)",
        _ => "another game",
    };
    Err(other_game(&format!("GameType {} is {name}", quote(number))))
}

/// Files of international draughts often have no `GameType`, and give themselves away by their
/// squares, which run to 50.
pub fn check_board_size(text: &str) -> Result<(), ReadError> {
    let squares =
        text.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse::<u8>().ok());
    match squares.max() {
        Some(33..=50) => Err(other_game(&format!(
            "{} has a square above 32, as in international draughts (10×10)",
            quote(text)
        ))),
        _ => Ok(()),
    }
}

fn other_game(finding: &str) -> ReadError {
    let message = format!("{finding}. Quadrille reads English draughts (GameType {ENGLISH}).");
    ReadError::new("unsupported", message)
}
