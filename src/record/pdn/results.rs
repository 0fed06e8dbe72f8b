//! The ways in which files give a result.

use crate::record::Declared;
use crate::rules::Seat;
use crate::rules::checkers::{BLACK, RED};

/// A result as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Unfinished,
    Draw,
    Win(Seat),
    /// Red is either side, by what the tags call the other.
    RedWins,
    RedLoses,
}

impl Verdict {
    pub fn declared(self, red: Seat) -> Option<Declared> {
        match self {
            Self::Unfinished => None,
            Self::Draw => Some(Declared::PdnDraw),
            Self::Win(seat) => Some(Declared::PdnWin(seat)),
            Self::RedWins => Some(Declared::PdnWin(red)),
            Self::RedLoses => Some(Declared::PdnWin(red.opponent())),
        }
    }

    /// Of a `Result` tag.
    pub fn of_tag(value: &str) -> Option<Self> {
        let figures = value.replace(char::is_whitespace, "").replace('–', "-");
        let spelt = IN_FIGURES.iter().find(|(spelling, _)| *spelling == figures);
        spelt.map(|&(_, verdict)| verdict).or_else(|| Self::in_words(value))
    }

    /// Of a whole phrase, such as "Drawn." or "and Black wins".
    pub fn in_words(phrase: &str) -> Option<Self> {
        const FILLERS: [&str; 10] =
            ["and", "then", "a", "the", "game", "is", "was", "agreed", "result", "etc"];
        let phrase = phrase.to_lowercase();
        let words = phrase.split(|it: char| !it.is_alphanumeric());
        let words = Vec::from_iter(words.filter(|it| !it.is_empty() && !FILLERS.contains(it)));
        let (side, has_won) = match words[..] {
            ["draw" | "drawn" | "draws" | "tie" | "tied"] => return Some(Self::Draw),
            ["unfinished"] => return Some(Self::Unfinished),
            [short @ ("bw" | "ww" | "rw")] => (&short[..1], true),
            [side, "wins" | "win" | "won"] | ["won", "by", side] | ["win", "for", side] => {
                (side, true)
            }
            [side, "resigns" | "resigned" | "loses" | "lost"] => (side, false),
            _ => return None,
        };
        match (side, has_won) {
            ("black" | "b", true) | ("white" | "w", false) => Some(Self::Win(BLACK)),
            ("black" | "b", false) | ("white" | "w", true) => Some(Self::Win(RED)),
            ("red" | "r", true) => Some(Self::RedWins),
            ("red" | "r", false) => Some(Self::RedLoses),
            _ => None,
        }
    }
}

/// Some archives count two points for a win.
pub const IN_FIGURES: [(&str, Verdict); 11] = [
    ("1-0", Verdict::Win(BLACK)),
    ("0-1", Verdict::Win(RED)),
    ("1/2-1/2", Verdict::Draw),
    ("*", Verdict::Unfinished),
    ("2-0", Verdict::Win(BLACK)),
    ("0-2", Verdict::Win(RED)),
    ("1-1", Verdict::Draw),
    ("1/2", Verdict::Draw),
    ("½-½", Verdict::Draw),
    ("0.5-0.5", Verdict::Draw),
    ("0-0", Verdict::Unfinished),
];
