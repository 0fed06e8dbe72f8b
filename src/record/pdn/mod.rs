//! Portable Draughts Notation: lenient to read, and PDN 3.0 to write.
//!
//! Text becomes tokens (`lexer`), and tokens one game's tags and lines (`section`, `movetext`). Its
//! main line is played under a rule set (`trial`, `resolve`), and then grows into a record (`read`,
//! `replay`). Where a file leaves something open, its moves decide: which rules it is under
//! (`survey`, `guess`), how a game starts (`start`), which moves are only talked about (`remarks`),
//! and a capture's route (`routes`).

mod comment;
mod game_type;
mod guess;
mod lexer;
mod movetext;
mod path;
mod read;
mod remarks;
mod replay;
mod resolve;
mod results;
mod routes;
mod section;
mod start;
mod survey;
mod tags;
#[cfg(test)]
mod tests;
mod trial;
mod write;

use std::collections::VecDeque;

pub use game_type::GameType;
pub use survey::RulesDoubt;
pub use tags::is_carried;
pub use write::{fen, write};

use super::{Imported, ReadError, Record};
use crate::i18n::{Phrase, tr};
use game_type::DEFAULT_RULES;
use lexer::{Lexer, TextLocation};
use read::WrittenGame;
use section::Section;
use survey::Survey;
use trial::Trial;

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
    unnamed_rules: UnnamedRules,
    games: usize,
    /// What is left to give of the last section.
    ready: VecDeque<Imported>,
    ended: bool,
}

/// Where the rules come from for the games that name none.
enum UnnamedRules {
    Given(GameType),
    Guessed(Survey),
}

impl Reader {
    pub fn new(text: String) -> Self {
        Self {
            text,
            place: TextLocation::START,
            unnamed_rules: UnnamedRules::Guessed(Survey::new(TextLocation::START)),
            games: 0,
            ready: VecDeque::new(),
            ended: false,
        }
    }

    pub fn assume_rules(&mut self, rules: GameType) {
        self.unnamed_rules = UnnamedRules::Given(rules);
    }

    /// Looks at one more game to learn the file's rules, and says whether there is more to look at.
    pub fn survey_next(&mut self) -> bool {
        let UnnamedRules::Guessed(survey) = &mut self.unnamed_rules else { return false };
        survey.look_at_next(&self.text)
    }

    pub fn doubts(&mut self) -> Vec<RulesDoubt> {
        while self.survey_next() {}
        let UnnamedRules::Guessed(survey) = &self.unnamed_rules else { return Vec::new() };
        survey.doubts()
    }

    pub fn settle(&mut self, doubt: &RulesDoubt, chosen: GameType) {
        if let UnnamedRules::Guessed(survey) = &mut self.unnamed_rules {
            survey.settle(doubt, chosen);
        }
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
        while self.survey_next() {}
        let place = self.place;
        let mut lexer = Lexer::new(&self.text, place);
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
        let read = section.is_game().then(|| {
            self.unnamed_rules.read(WrittenGame::new(section), &self.text, place, &mut notices)
        });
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

impl UnnamedRules {
    /// Reads the game that is at `place` in `text`, under the rules that it names or else these.
    fn read(
        &mut self,
        game: WrittenGame,
        text: &str,
        place: TextLocation,
        notices: &mut Vec<LineNotice>,
    ) -> Result<Vec<Record>, LineError> {
        let mut trial = match (game_type::named_by(&game.tags)?, self) {
            (Some(rules), _) | (None, &mut Self::Given(GameType(rules))) => {
                Trial::named(&game, rules)
            }
            (None, Self::Guessed(survey)) => guess::choose(&game, text, place, survey, notices),
        };
        // Whether a move is wrong depends on the rules, so the error says which they were.
        if trial.rules != DEFAULT_RULES {
            let name_rules = |problem| {
                tr!("files-pdn-under-rules", problem = problem, rules = trial.rules.phrase())
            };
            trial.error = trial.error.map(|it| LineError { error: it.error.at(name_rules), ..it });
        }
        read::records(game, trial, notices)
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
