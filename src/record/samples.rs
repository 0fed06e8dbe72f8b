//! Games for the tests of records and of the store.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Ballot, Mark, NodeId, Record, SheetEntry, Vote};

pub type Rng = Xoshiro256PlusPlus;

pub const ENGLISH: &str = "checkers rules=english";

/// Names that would do harm as a path, or outside their quotes.
pub const AWKWARD_NAMES: [&str; 8] = [
    "../x",
    "CON",
    "a/b",
    "Zoë Ωμέγα Жук",
    "\"] [Result \"1-0",
    "back\\",
    "{1. 11-15} (*) % ;",
    "\"), cursor: 0, // \\\"]",
];

pub fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

/// A game of these moves, each of which took a second.
pub fn played(setup: &str, moves: &str) -> Record {
    let mut record = Record::new(setup.parse().unwrap(), Vec::new()).unwrap();
    for text in moves.split_whitespace() {
        record.tick(Duration::from_secs(1));
        play(&mut record, text, None);
    }
    record
}

pub fn play(record: &mut Record, text: &str, ballot: Option<Ballot>) {
    record.play(record.game().read_move(text).unwrap(), ballot).unwrap();
}

/// A game of so many random moves, or fewer if it ends.
pub fn random(setup: &str, moves: usize, rng: &mut Rng) -> Record {
    let mut record = played(setup, "");
    for _ in 0..moves {
        let Some(&chosen) = record.game().legal_moves().choose(rng) else {
            break;
        };
        record.tick(Duration::from_millis(rng.random_range(0..9000)));
        record.play(chosen, None).unwrap();
    }
    record
}

/// Text that a careless writer or reader of comments would spoil.
pub fn comment(rng: &mut Rng) -> String {
    const PIECES: &str = "{|}|(|)| | |  |\n|\n\n|\r|\t|\0|\u{a0}|\u{feff}|&|#|;|&#125;|%|\"|\\|*|1-0|11-15|$1|\n[Event \"x\"]|Zoë|a long and winding remark";
    let pieces = Vec::from_iter(PIECES.split('|'));
    (0..rng.random_range(0..12)).map(|_| *pieces.choose(rng).unwrap()).collect()
}

/// Makes so many random edits, as the study board would.
pub fn study(record: &mut Record, edits: usize, rng: &mut Rng) {
    for _ in 0..edits {
        let sheet = record.score_sheet();
        let node = match sheet.choose(rng) {
            Some(SheetEntry::Move(numbered)) => numbered.node,
            _ if rng.random() => NodeId::START,
            _ => record.tree().main_node(usize::MAX),
        };
        let game = record.game_along(record.tree().moves_to(node));
        match rng.random_range(0..10) {
            0 => record.delete(node),
            1 | 2 => record.promote(node),
            3..6 => record.annotate(
                node,
                comment(rng),
                Mark::ALL.choose(rng).copied().filter(|_| rng.random()),
            ),
            _ => {
                let mut position = *game.position();
                let mut moves = Vec::new();
                while let Some(&next) =
                    position.legal_moves().choose(rng).filter(|_| rng.random_bool(0.7))
                {
                    position = position.after(next);
                    moves.push(next);
                }
                record.add_line(node, &moves).unwrap();
            }
        }
    }
}

/// A ballot among the legal moves.
pub fn ballot(record: &Record, voters: u32, rng: &mut Rng) -> Ballot {
    let legal = record.game().legal_moves();
    let votes = (0..voters).map(|voter| Vote {
        voter,
        name: format!("Voter {voter}").into(),
        choice: legal.choose(rng).unwrap().to_string().into(),
        weight: 1.0,
    });
    Ballot { votes: votes.collect(), chosen: legal[0].to_string(), tied: Vec::new(), run_off: None }
}

/// `text` after a few random cuts, copies and overwrites.
pub fn mangle(text: &str, rng: &mut Rng) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.random_range(1..4) {
        let start = rng.random_range(0..=bytes.len());
        let span = start..bytes.len().min(start + rng.random_range(0..12));
        let new = match rng.random_range(0..4) {
            0 => Vec::new(),
            1 => bytes[span.clone()].repeat(2),
            2 => vec![rng.random()],
            _ => vec![*b"[]{}()\"\\*-x.:,%$/019\r\n".choose(rng).unwrap()],
        };
        bytes.splice(span, new);
    }
    bytes
}
