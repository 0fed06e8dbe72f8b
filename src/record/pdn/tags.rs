//! What PDN's tags mean.

use std::borrow::Cow;

use super::LineError;
use crate::i18n::{Phrase, tr};
use crate::record::error::quote;
use crate::record::{ReadError, Record};
use crate::rules::Seat;
use crate::rules::checkers::{BLACK, WHITE};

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

    /// A question mark stands for "unknown".
    fn is_known(&self) -> bool {
        !matches!(self.value.trim(), "" | "?")
    }
}

#[derive(Debug, Default)]
pub struct Tags<'a>(pub Vec<Tag<'a>>);

impl<'a> Tags<'a> {
    pub fn get(&self, name: &str) -> Option<&Tag<'a>> {
        self.0.iter().find(|tag| tag.is(name))
    }

    pub fn known(&self, name: &str) -> Option<&Tag<'a>> {
        self.get(name).filter(|tag| tag.is_known())
    }

    /// Red starts against White, as in America, and follows against Black.
    pub fn red(&self) -> Seat {
        if self.get("Black").is_some() && self.get("White").is_none() { WHITE } else { BLACK }
    }

    /// The colour that the tags name first, if they name either.
    pub fn first_colour(&self) -> Option<Seat> {
        self.0.iter().find_map(|tag| match tag.name.to_ascii_lowercase().as_str() {
            "white" => Some(WHITE),
            "black" | "red" => Some(BLACK),
            _ => None,
        })
    }

    /// Refuses any game but English draughts.
    pub fn check_game(&self) -> Result<(), LineError> {
        for tag in ["GameType", "Variant"].iter().filter_map(|name| self.known(name)) {
            let is_number = tag.value.trim_start().starts_with(|it: char| it.is_ascii_digit());
            let checked = if is_number && tag.is("GameType") {
                check_game_type(&tag.value)
            } else {
                check_variant(tag)
            };
            checked.map_err(|error| LineError { line: tag.line, error })?;
        }
        // The tags Game and Rules have other uses too, so they count only if they name a known
        // game.
        const OTHERS: [&str; 10] = [
            "international",
            "italian",
            "pool",
            "spanish",
            "russian",
            "brazilian",
            "canadian",
            "czech",
            "turkish",
            "frisian",
        ];
        let is_other =
            |tag: &&Tag| tag.value.to_lowercase().split(' ').any(|it| OTHERS.contains(&it));
        let other = ["Game", "Rules"].iter().filter_map(|name| self.get(name)).find(is_other);
        match other {
            Some(tag) => Err(LineError { line: tag.line, error: named_other_game(tag) }),
            None => Ok(()),
        }
    }

    /// Gives a record its name, its players' names, and the other tags.
    pub fn describe(&self, record: &mut Record) {
        record.name = self.known("Event").map(|tag| tag.value.to_string());
        let mut used = Vec::new();
        for (seat, names) in
            Seat::all(2).zip([["Black", "P1", "Player1"], ["White", "P2", "Player2"]])
        {
            let mut names = names.into_iter().chain((seat == self.red()).then_some("Red"));
            if let Some(tag) = names.find_map(|name| self.known(name)) {
                record.players[seat.index()].name = tag.value.to_string();
                used.push(tag.name);
            }
        }
        let carried = self.0.iter().filter(|tag| is_carried(tag.name) && !used.contains(&tag.name));
        record.tags = carried.map(|tag| (tag.name.into(), tag.value.to_string())).collect();
    }
}

pub fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// Whether a line in square brackets that begins with this word must be meant as a tag.
pub fn is_common_name(name: &str) -> bool {
    let others = ["Site", "Date", "Round", "Red", "Variant"];
    OWN.iter().chain(&others).any(|common| common.eq_ignore_ascii_case(name))
}

/// Whether a record can keep a tag of this name among its others.
pub fn is_carried(name: &str) -> bool {
    !name.is_empty()
        && name.chars().all(is_name_character)
        && !OWN.iter().any(|own| own.eq_ignore_ascii_case(name))
}

/// Accepts the names of English draughts, and of ways to open it.
fn check_variant(tag: &Tag) -> Result<(), ReadError> {
    const WORDS: &str = "american anglo british english straight checkers draughts standard normal \
                         from position gayp go as you please two three 2 3 11 man move ballot 8x8";
    let value = tag.value.to_lowercase();
    let mut words = value.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    if words.all(|word| WORDS.split(' ').any(|known| known == word)) {
        return Ok(());
    }
    Err(named_other_game(tag))
}

fn named_other_game(tag: &Tag) -> ReadError {
    other_game(tr!("files-pdn-other-variant", tag = tag.name, text = quote(&tag.value)))
}

/// Accepts `21`, and its long form `21,B,8,8,N1,0`.
fn check_game_type(value: &str) -> Result<(), ReadError> {
    let written = value.split(',').next().unwrap_or_default().trim();
    if written == ENGLISH {
        return Ok(());
    }
    // The message names the games that it knows by their numbers, and no game has the number -1.
    let number = written.parse::<i32>().ok().filter(|number| number.to_string() == written);
    let finding = tr!("files-pdn-other-type", number = number.unwrap_or(-1), text = quote(written));
    Err(other_game(finding))
}

/// Files of international draughts often have no `GameType`, and give themselves away by their
/// squares, which run to 50.
pub fn check_board_size(text: &str) -> Result<(), ReadError> {
    let squares =
        text.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse::<u8>().ok());
    match squares.max() {
        Some(33..=50) => Err(other_game(tr!("files-pdn-larger-board", text = quote(text)))),
        _ => Ok(()),
    }
}

pub fn other_game(finding: Phrase) -> ReadError {
    ReadError::unsupported(tr!("files-pdn-other-game", problem = finding))
}
