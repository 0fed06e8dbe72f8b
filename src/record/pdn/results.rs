//! The ways in which files give a result.

use crate::record::Declared;
use crate::rules::Seat;
use crate::rules::checkers::{BLACK, WHITE};

/// A result as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrittenResult {
    Unfinished,
    Draw,
    Win(Seat),
    /// Figures name no colour, only the side whose points come first.
    FirstWins,
    SecondWins,
    /// Red is either side, by what the tags call the other.
    RedWins,
    RedLoses,
}

impl WrittenResult {
    /// `first` is the side whose points come first in figures.
    pub fn declared(self, first: Seat, red: Seat) -> Option<Declared> {
        match self {
            Self::Unfinished => None,
            Self::Draw => Some(Declared::PdnDraw),
            Self::Win(seat) => Some(Declared::PdnWin(seat)),
            Self::FirstWins => Some(Declared::PdnWin(first)),
            Self::SecondWins => Some(Declared::PdnWin(first.opponent())),
            Self::RedWins => Some(Declared::PdnWin(red)),
            Self::RedLoses => Some(Declared::PdnWin(red.opponent())),
        }
    }

    /// Reads the value of a `Result` tag.
    pub fn of_tag(value: &str) -> Option<Self> {
        Self::in_figures(value).or_else(|| Self::in_words(value))
    }

    /// Reads figures such as `1-0`. Some archives count two points for a win.
    pub fn in_figures(text: &str) -> Option<Self> {
        match text.replace(char::is_whitespace, "").replace(['–', ':'], "-").as_str() {
            "1-0" | "2-0" => Some(Self::FirstWins),
            "0-1" | "0-2" => Some(Self::SecondWins),
            "1/2-1/2" | "1/2" | "½-½" | "0.5-0.5" | "1-1" => Some(Self::Draw),
            // Some tournaments note which side had the better of a draw.
            "1+-1-" | "1--1+" => Some(Self::Draw),
            "*" | "0-0" => Some(Self::Unfinished),
            _ => None,
        }
    }

    /// Reads a whole phrase, such as "Drawn." or "and Black wins".
    pub fn in_words(phrase: &str) -> Option<Self> {
        const FILLERS: &str = "and then a the game is was agreed result etc for by on time default \
                               resignation repetition agreement";
        let phrase = phrase.to_lowercase();
        let words = phrase.split(|it: char| !it.is_alphanumeric());
        let words = Vec::from_iter(
            words.filter(|it| !it.is_empty() && FILLERS.split(' ').all(|filler| filler != *it)),
        );
        let (side, has_won) = match words[..] {
            ["draw" | "drawn" | "draws" | "tie" | "tied"] => return Some(Self::Draw),
            ["unfinished"] => return Some(Self::Unfinished),
            [short @ ("bw" | "ww" | "rw")] => (&short[..1], true),
            [side, "wins" | "win" | "won" | "w"] | ["won" | "win", side] => (side, true),
            [side, "resigns" | "resigned" | "loses" | "lost"] => (side, false),
            _ => return None,
        };
        match (side, has_won) {
            ("black" | "b", true) | ("white" | "w", false) => Some(Self::Win(BLACK)),
            ("black" | "b", false) | ("white" | "w", true) => Some(Self::Win(WHITE)),
            ("red" | "r", true) => Some(Self::RedWins),
            ("red" | "r", false) => Some(Self::RedLoses),
            _ => None,
        }
    }
}
