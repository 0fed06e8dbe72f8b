//! What PDN's tags mean.

use std::borrow::Cow;

use super::game_type::first_mover;
use crate::record::Record;
use crate::rules::Seat;
use crate::rules::checkers::{BLACK, RuleSet, WHITE};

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

    /// Gives a record its name, its players' names, and the other tags.
    pub fn describe(&self, record: &mut Record, rules: RuleSet) {
        record.name = self.known("Event").map(|tag| tag.value.to_string());
        let mut used = Vec::new();
        for seat in Seat::all(2) {
            let colour = if seat == BLACK { ["Black", "Nero"] } else { ["White", "Bianco"] };
            let is_first = seat == first_mover(rules);
            let order = if is_first { ["P1", "Player1"] } else { ["P2", "Player2"] };
            let red = (seat == self.red()).then_some("Red");
            let mut names = colour.into_iter().chain(order).chain(red);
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
