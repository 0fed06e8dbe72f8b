//! What the tests of reading and of writing PDN share.

mod reading;
mod rules;
mod writing;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{GameType, game_type, write};
use crate::record::samples::{self, AWKWARD_NAMES, ENGLISH, mangle, played, rng};
use crate::record::{
    Declared, Import, Imported, MAX_COMMENT_BYTES, MAX_MOVES, NodeId, Record, join_games,
    position_text,
};
use crate::rules::Seat;
use crate::rules::checkers::{BLACK, WHITE};

const GOOD: &str = "[Event \"Good\"]\n1. 9-13 {fine} 22-18 *\n";
/// Black's 2x18 can go by 9, taking 6 and 14, or by 11, taking 7 and 15.
const TWO_ROUTES: &str = "[FEN \"B:W6,7,14,15,32:B2\"]\n";

fn moves(record: &Record) -> String {
    Vec::from_iter(record.game().line().iter().map(|ply| ply.played.to_string())).join(" ")
}

/// Each game as its moves, and each failure or notice as its text.
fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |item| match item {
        Imported::Game(record) => moves(&record),
        Imported::Failed(error) => format!("{}: {error}", error.code),
        Imported::Notice(notice) => format!("notice: {notice}"),
    };
    Import::new("a.pdn", bytes.as_ref()).map(describe).collect()
}

fn only(text: &str) -> Record {
    match <[_; 1]>::try_from(Vec::from_iter(Import::new("pasted", text.as_bytes()))) {
        Ok([Imported::Game(record)]) => *record,
        other => panic!("{text}: {other:?}"),
    }
}

/// The moves of a game as they are written again.
fn rewritten(text: &str) -> String {
    let mut games = Import::text(text).filter_map(|item| match item {
        Imported::Game(record) => Some(write(&record).unwrap()),
        Imported::Failed(error) => panic!("{text}: {error}"),
        Imported::Notice(_) => None,
    });
    games.next().unwrap().split_once("\n\n").unwrap().1.trim_end().into()
}
