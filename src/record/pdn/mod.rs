//! Portable Draughts Notation, for English draughts: lenient to read, and PDN 3.0 to write.
//!
//! Text becomes tokens (`lexer`), tokens one game's section (`section`), and that a record (`read`).

mod lexer;
mod read;
mod routes;
mod section;
mod tags;
#[cfg(test)]
mod tests;
mod write;

pub use write::{english_options, write};

use super::{Imported, ReadError};
use lexer::{Lexer, Place};
use section::Section;

/// Gives the games of a text in order.
pub struct Reader {
    text: String,
    place: Place,
    games: usize,
    /// A notice about the game just given.
    notice: Option<String>,
    ended: bool,
}

impl Reader {
    pub fn new(text: String) -> Self {
        Self { text, place: Place::START, games: 0, notice: None, ended: false }
    }
}

impl Iterator for Reader {
    type Item = Imported;

    fn next(&mut self) -> Option<Imported> {
        if let Some(notice) = self.notice.take() {
            return Some(Imported::Notice(notice));
        }
        let mut lexer = Lexer::new(&self.text, self.place);
        let section = Section::read(&mut lexer);
        self.place = lexer.place();
        let Some(section) = section else {
            let was_empty = !std::mem::replace(&mut self.ended, true) && self.games == 0;
            return was_empty
                .then(|| Imported::Failed(ReadError::syntax("The file holds no PDN game.")));
        };
        if !section.is_game() {
            let notice = format!("Line {}: Text outside any game was skipped.", section.line);
            return Some(Imported::Notice(notice));
        }
        self.games += 1;
        let place = |line| format!("Game {}, line {line}", self.games);
        self.notice = read::result_conflict(&section)
            .map(|conflict| format!("{}: {conflict}", place(section.line)));
        Some(match read::record(section) {
            Ok(record) => Imported::Game(Box::new(record)),
            Err(Fault { line, error }) => Imported::Failed(error.at(place(line))),
        })
    }
}

/// What is wrong with a game, and where.
#[derive(Debug)]
struct Fault {
    line: usize,
    error: ReadError,
}
