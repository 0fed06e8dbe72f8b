//! Portable Draughts Notation, for English draughts: lenient to read, and PDN 3.0 to write.
//!
//! Text becomes tokens (`lexer`), tokens one game's tags and lines (`section`, `movetext`), and those
//! a record (`read`, `replay`). Where a file leaves something open, its moves decide: how the game
//! starts (`start`), which moves are only talked about (`remarks`), and a capture's route (`routes`).

mod comment;
mod lexer;
mod movetext;
mod path;
mod read;
mod remarks;
mod replay;
mod results;
mod routes;
mod section;
mod start;
mod tags;
#[cfg(test)]
mod tests;
mod write;

use std::collections::VecDeque;

pub use tags::is_carried;
pub use write::{english_options, fen, write};

use super::{Imported, ReadError, Record};
use lexer::{Lexer, Place};
use section::Section;

/// Of variations within variations.
const MAX_DEPTH: usize = 256;
const MAX_TAGS: usize = 256;

fn too_deep() -> ReadError {
    ReadError::too_large(format_args!("Variations are nested over {MAX_DEPTH} deep."))
}

fn too_many_tags() -> ReadError {
    ReadError::too_large(format_args!("The game is over the limit of {MAX_TAGS} tags."))
}

/// Gives the games of a text in order.
pub struct Reader {
    text: String,
    place: Place,
    games: usize,
    /// What is left to give of the last section.
    ready: VecDeque<Imported>,
    ended: bool,
}

impl Reader {
    pub fn new(text: String) -> Self {
        Self { text, place: Place::START, games: 0, ready: VecDeque::new(), ended: false }
    }

    pub fn share_read(&self) -> f32 {
        1.0 - Lexer::new(&self.text, self.place).rest().len() as f32 / self.text.len().max(1) as f32
    }
}

impl Iterator for Reader {
    type Item = Imported;

    fn next(&mut self) -> Option<Imported> {
        if let Some(item) = self.ready.pop_front() {
            return Some(item);
        }
        let mut lexer = Lexer::new(&self.text, self.place);
        let section = Section::read(&mut lexer);
        self.place = lexer.place();
        let Some(section) = section else {
            let was_empty = !std::mem::replace(&mut self.ended, true) && self.games == 0;
            let error = ReadError::syntax("It holds no game and no position.");
            return was_empty.then_some(Imported::Failed(error));
        };
        let (line, has_tags, mut remarks) = (section.line, !section.tags.0.is_empty(), Vec::new());
        let read = section.is_game().then(|| read::records(section, &mut remarks));
        // Prose may name a move, and is still no game.
        let is_prose = |records: &Vec<Record>| !has_tags && records.iter().all(is_bare);
        let Some(read) = read.filter(|read| !read.as_ref().is_ok_and(is_prose)) else {
            if self.games == 0 && lexer.token().is_none() {
                return self.next();
            }
            return Some(Imported::Notice(format!(
                "Line {line}: Text outside any game was skipped."
            )));
        };
        self.games += 1;
        let place = |line| format!("Game {}, line {line}", self.games);
        match read {
            Ok(records) => {
                let notice =
                    |Remark { line, words }| Imported::Notice(format!("{}: {words}", place(line)));
                let count = records.len();
                self.ready.extend(records.into_iter().map(|record| Imported::Game(record.into())));
                self.ready.extend(remarks.into_iter().map(notice));
                self.games += count - 1;
                self.ready.pop_front()
            }
            Err(Fault { line, error }) => Some(Imported::Failed(error.at(place(line)))),
        }
    }
}

fn is_bare(record: &Record) -> bool {
    record.tree.count_moves() == 0 && !record.game.setup().is_set_position()
}

/// Something that cost no game, and where.
struct Remark {
    line: usize,
    words: String,
}

/// What is wrong with a game, and where.
#[derive(Debug)]
struct Fault {
    line: usize,
    error: ReadError,
}
