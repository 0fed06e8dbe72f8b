//! The names that books give to the openings of English draughts.

use std::sync::LazyLock;

use super::{Fen, Options, Position, RuleSet};
use crate::rules::Rules;

const NAMES: [(&str, &str); 32] = [
    ("9-13", "Edinburgh"),
    ("9-14", "Double Corner"),
    ("10-14", "Denny"),
    ("10-15", "Kelso"),
    ("10-15 23-18", "Kelso Cross"),
    ("11-15", "Old Faithful"),
    ("11-15 21-17", "Switcher"),
    ("11-15 22-17 8-11 17-13 4-8 25-22", "Douglas"),
    ("11-15 22-17 8-11 17-13 15-18", "Maid of the Mill"),
    ("11-15 22-17 9-13 17-14", "Boston"),
    ("11-15 22-17 15-19", "Dyke"),
    ("11-15 22-18", "Single Corner"),
    ("11-15 23-18", "Cross"),
    ("11-15 23-18 8-11 18-14", "Waterloo"),
    ("11-15 23-19 8-11 22-17 3-8", "Alma"),
    ("11-15 23-19 8-11 22-17 4-8", "Old Fourteenth"),
    ("11-15 23-19 8-11 22-17 9-13", "Laird and Lady"),
    ("11-15 23-19 8-11 22-17 9-13 17-14 10x17 19x10 7x14", "Black Doctor"),
    ("11-15 23-19 8-11 22-17 11-16", "Glasgow"),
    ("11-15 23-19 8-11 22-17 15-18", "Centre"),
    ("11-15 23-19 8-11 26-23", "Nailor"),
    ("11-15 23-19 9-13", "Will o' the Wisp"),
    ("11-15 23-19 9-14 22-17 5-9", "Fife"),
    ("11-15 23-19 9-14 22-17 6-9", "Souter"),
    ("11-15 23-19 9-14 22-17 7-11", "Whilter"),
    ("11-15 23-19 9-14 27-23", "Defiance"),
    ("11-15 24-19", "Second Double Corner"),
    ("11-15 24-20", "Ayrshire Lassie"),
    ("11-16", "Bristol"),
    ("11-16 23-18", "Bristol Cross"),
    ("11-16 24-19", "Paisley"),
    ("12-16", "Dundee"),
];

fn reached_by(moves: &str) -> Option<Fen> {
    let start = Position::start(&Options::under(RuleSet::English)).ok()?;
    let play =
        |at: Position, text: &str| Some(at.after(at.check(&at.read_attempt(text).ok()?).ok()?));
    Some(moves.split(' ').try_fold(start, play)?.fen())
}

impl Position {
    /// The opening that this position forms, by whichever order of moves.
    pub fn opening_name(&self) -> Option<&'static str> {
        static FORMED: LazyLock<[Option<Fen>; NAMES.len()]> =
            LazyLock::new(|| NAMES.map(|(moves, _)| reached_by(moves)));
        let index = FORMED.iter().position(|&formed| formed == Some(self.fen()))?;
        Some(NAMES[index].1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_is_legal_and_has_its_own_name_in_any_order_of_moves() {
        let transposed = ("11-15 22-17 8-11 23-19 4-8", "Old Fourteenth");
        for (moves, name) in NAMES.into_iter().chain([transposed]) {
            let options = Options::starting_from(reached_by(moves).unwrap());
            assert_eq!(Position::start(&options).unwrap().opening_name(), Some(name));
        }
    }
}
