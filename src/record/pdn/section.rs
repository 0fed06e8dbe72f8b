//! Finds where one game ends and the next begins, and gathers its tags and result.

use super::lexer::{Lexer, Token};
use super::movetext::{Movetext, SourceText};
use super::results::WrittenResult;
use super::tags::{Tag, Tags};
use super::{LineError, MAX_TAGS, too_many_tags};
use crate::i18n::tr;
use crate::record::ReadError;
use crate::record::error::quote;

/// One game as written, or a stretch of text between games.
#[derive(Debug, Default)]
pub struct Section<'a> {
    pub line: usize,
    /// Where a tag is repeated, only the first is kept.
    pub tags: Tags<'a>,
    /// The moves, as far as the first fault.
    pub movetext: Movetext<'a>,
    /// The result after the moves.
    pub result: Option<WrittenResult>,
    /// The first thing that could not be read.
    pub fault: Option<LineError>,
    has_tags: bool,
    has_movetext: bool,
}

impl<'a> Section<'a> {
    pub fn read(lexer: &mut Lexer<'a>) -> Option<Self> {
        let mut section = Self::default();
        // Where the next game began, if a second FEN shows that positions follow each other with
        // nothing between them.
        let mut next_position = None;
        loop {
            section.take_footnotes(lexer);
            let before = *lexer;
            let Some((from, token)) = lexer.token() else { break };
            let line = from.line;
            let follows_gap = line > before.place().line + 1;
            if section.is_empty() {
                section.line = line;
            }
            let written =
                SourceText { text: &from.text[..from.text.len() - lexer.rest().len()], line };
            let is_in_main_line = section.movetext.open_variation().is_none();
            match token {
                _ if section.ends_before(&token, line, follows_gap, *lexer) => {
                    *lexer = before;
                    break;
                }
                Token::Tag { name, value } if section.tags.get(name).is_none() => {
                    section.add_tag(Tag { name, value, line });
                }
                Token::Tag { name, .. } => {
                    let here = (before, section.tags.0.len());
                    if section.tags.get("FEN").is_some() {
                        next_position.get_or_insert(here);
                    }
                    if name.eq_ignore_ascii_case("FEN")
                        || (follows_gap && section.tags.0[0].is(name))
                    {
                        let (start, tags) = next_position.unwrap_or(here);
                        *lexer = start;
                        section.tags.0.truncate(tags);
                        break;
                    }
                }
                Token::BrokenTag => {
                    section.has_tags = true;
                    let message = tr!("files-pdn-bad-tag", text = quote(written.text));
                    section
                        .fault
                        .get_or_insert(LineError { line, error: ReadError::syntax(message) });
                }
                // A second result, as in `1-0 *`, begins no game.
                Token::Result(_) if section.is_empty() => {}
                Token::Result(_) if section.is_only_talk(written, *lexer) => {
                    section.movetext.word(written)
                }
                Token::Result(result) if is_in_main_line => {
                    section.result = Some(result);
                    section.take_last_words(lexer, line);
                    break;
                }
                Token::Number(number) if section.numbers_a_move(line, *lexer) => {
                    section.add(Token::MoveNumber(Some(number)), from, lexer.rest())
                }
                token => section.add(token, from, lexer.rest()),
            }
        }
        if let Some(line) = section.movetext.open_variation() {
            let error = ReadError::syntax(tr!("files-pdn-unclosed-variation"));
            section.fault.get_or_insert(LineError { line, error });
        }
        (!section.is_empty()).then_some(section)
    }

    pub fn is_game(&self) -> bool {
        self.has_tags || self.has_movetext
    }

    fn is_empty(&self) -> bool {
        !self.is_game()
            && self.fault.is_none()
            && self.movetext.remark.is_none()
            && self.movetext.open_variation().is_none()
    }

    /// Whether the token, which `after` has just read, begins another game.
    fn ends_before(&self, token: &Token, line: usize, follows_gap: bool, mut after: Lexer) -> bool {
        let text = &self.movetext;
        let is_in_main_line = text.open_variation().is_none();
        match token {
            Token::Tag { .. } | Token::BrokenTag => {
                !(self.is_empty() || (self.has_tags && !self.has_movetext && is_in_main_line))
            }
            Token::Fen(_) => {
                is_in_main_line
                    && (text.has_moves() || text.has_fen() || self.tags.get("FEN").is_some())
            }
            Token::MoveNumber(Some(1)) | Token::Number(1) => {
                let is_numbering = *token != Token::Number(1) || !text.is_in_remark(line);
                // After a `/FEN …/` the numbering may start again, and the line has no moves yet.
                is_numbering
                    && text.is_past_first_move(follows_gap)
                    && matches!(after.token(), Some((_, Token::Move(_))))
            }
            _ => false,
        }
    }

    /// Whether a number with no dot, which `after` has just read, is that of the move after it.
    fn numbers_a_move(&self, line: usize, mut after: Lexer) -> bool {
        !self.movetext.is_in_remark(line) && matches!(after.token(), Some((_, Token::Move(_))))
    }

    /// Whether a result in words, which `after` has just read, is only a remark: the end of a
    /// longer one, a problem's heading, or a verdict on a game that goes on.
    fn is_only_talk(&self, result: SourceText, mut after: Lexer) -> bool {
        let goes_on = match after.token() {
            Some((_, Token::MoveNumber(Some(1)) | Token::Move(_))) => !self.movetext.has_moves(),
            next => matches!(next, Some((_, Token::MoveNumber(_)))),
        };
        result.text.contains(char::is_alphabetic)
            && (goes_on || self.movetext.is_in_remark(result.line))
    }

    fn add_tag(&mut self, tag: Tag<'a>) {
        self.has_tags = true;
        if self.tags.0.len() < MAX_TAGS {
            self.tags.0.push(tag);
        } else {
            self.fault.get_or_insert(LineError { line: tag.line, error: too_many_tags() });
        }
    }

    fn add(&mut self, token: Token<'a>, from: SourceText<'a>, rest: &str) {
        self.has_movetext |= match token {
            Token::Move(_) | Token::Fen(_) | Token::Setup(_) => {
                self.movetext.open_variation().is_none()
            }
            Token::MoveNumber(_) | Token::UnclosedComment => self.has_tags,
            _ => false,
        };
        if self.fault.is_none() {
            self.fault = self.movetext.add(token, from, rest).err();
        }
    }

    fn take_footnotes(&mut self, lexer: &mut Lexer) {
        while let Some((letter, text)) = lexer.footnote(|letter| self.movetext.has_letter(letter)) {
            self.movetext.add_footnote(letter, text);
        }
    }

    /// Takes the comments and note letters on the result's line, and a book's notes under the game.
    fn take_last_words(&mut self, lexer: &mut Lexer<'a>, line: usize) {
        let mut ahead = *lexer;
        while let Some((from, token)) = ahead.token().filter(|(from, _)| from.line == line) {
            match token {
                Token::Comment(_) | Token::NoteLetter(_) => self.add(token, from, ahead.rest()),
                Token::Result(_) | Token::Semicolon => {}
                _ => break,
            }
            *lexer = ahead;
        }
        self.take_footnotes(lexer);
    }
}
