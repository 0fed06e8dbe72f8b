//! Portable Draughts Notation, for English draughts: lenient to read, and PDN 3.0 to write.
//!
//! Text becomes tokens (`lexer`), tokens one game's tags and lines (`section`, `movetext`), and
//! those a record (`read`, `replay`). Where a file leaves something open, its moves decide: how the
//! game starts (`start`), which moves are only talked about (`remarks`), and a capture's route
//! (`routes`).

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
use crate::i18n::{Phrase, tr};
use lexer::{Lexer, TextLocation};
use section::Section;

/// The deepest that variations may lie within variations.
const MAX_DEPTH: usize = 256;
const MAX_TAGS: usize = 256;

fn too_deep() -> ReadError {
    ReadError::too_large(tr!("files-variations-too-deep", limit = MAX_DEPTH))
}

fn too_many_tags() -> ReadError {
    ReadError::too_large(tr!("files-too-many-tags", limit = MAX_TAGS))
}

/// Gives the games of a text in order.
pub struct Reader {
    text: String,
    place: TextLocation,
    games: usize,
    /// What is left to give of the last section.
    ready: VecDeque<Imported>,
    ended: bool,
}

impl Reader {
    pub fn new(text: String) -> Self {
        Self { text, place: TextLocation::START, games: 0, ready: VecDeque::new(), ended: false }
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
            let was_empty = !self.ended && self.games == 0;
            self.ended = true;
            let error = ReadError::syntax(tr!("files-pdn-no-game"));
            return was_empty.then_some(Imported::Failed(error));
        };
        let line = section.line;
        let has_tags = !section.tags.0.is_empty();
        let mut notices = Vec::new();
        let read = section.is_game().then(|| read::records(section, &mut notices));
        // Prose may name a move, and is still no game.
        let is_prose = |records: &Vec<Record>| !has_tags && records.iter().all(is_bare);
        let Some(read) = read.filter(|read| !read.as_ref().is_ok_and(is_prose)) else {
            if self.games == 0 && lexer.token().is_none() {
                return self.next();
            }
            return Some(Imported::Notice(tr!("files-pdn-skipped-text", line = line)));
        };
        self.games += 1;
        let game = self.games;
        let locate = |line: usize, problem: Phrase| {
            tr!("files-at-game", game = game, line = line, problem = problem)
        };
        match read {
            Ok(records) => {
                // A section that a FEN has broken up counts as several games.
                self.games += records.len() - 1;
                for record in records {
                    self.ready.push_back(Imported::Game(record.into()));
                }
                for LineNotice { line, message } in notices {
                    self.ready.push_back(Imported::Notice(locate(line, message)));
                }
                self.ready.pop_front()
            }
            Err(LineError { line, error }) => {
                Some(Imported::Failed(error.at(|problem| locate(line, problem))))
            }
        }
    }
}

fn is_bare(record: &Record) -> bool {
    record.tree.count_moves() == 0 && !record.game.setup().is_set_position()
}

/// A problem that cost no game, and its line in the file.
struct LineNotice {
    line: usize,
    message: Phrase,
}

/// What is wrong with a game, and its line in the file.
#[derive(Debug)]
struct LineError {
    line: usize,
    error: ReadError,
}
