//! Finds where one game ends and the next begins, and gathers its tags and main line.

use super::Fault;
use super::lexer::{Lexer, Token};
use super::tags::Tag;
use crate::record::error::quote;
use crate::record::{Declared, MAX_MOVES, ReadError};

const MAX_TAGS: usize = 256;
const MAX_VARIATION_DEPTH: usize = 256;

#[derive(Debug)]
pub struct Written<'a> {
    pub text: &'a str,
    pub line: usize,
}

/// One game as written, or a stretch of text between games.
#[derive(Debug, Default)]
pub struct Section<'a> {
    pub line: usize,
    /// Of a repeated tag, the first.
    pub tags: Vec<Tag<'a>>,
    /// The main line, as far as the fault.
    pub moves: Vec<Written<'a>>,
    /// The result after the moves.
    pub result: Option<Declared>,
    /// The first thing that could not be read.
    pub fault: Option<Fault>,
    has_tags: bool,
    has_movetext: bool,
    /// The lines on which the open variations began.
    variations: Vec<usize>,
}

impl<'a> Section<'a> {
    pub fn read(lexer: &mut Lexer<'a>) -> Option<Self> {
        let mut section = Self::default();
        // Where the next game began, if a second FEN shows that positions follow each other with
        // nothing between them.
        let mut next_position = None;
        loop {
            let before = *lexer;
            let Some((line, token)) = lexer.token() else { break };
            if section.is_empty() {
                section.line = line;
            }
            match token {
                Token::Tag { .. } | Token::BrokenTag(_) if !section.takes_tags() => {
                    *lexer = before;
                    break;
                }
                Token::Tag { name, value } if section.tag(name).is_none() => {
                    section.add_tag(Tag { name, value, line });
                }
                Token::Tag { name, .. } => {
                    let here = (before, section.tags.len());
                    if section.tag("FEN").is_some() {
                        next_position.get_or_insert(here);
                    }
                    let follows_gap = line > before.place().line + 1;
                    if name.eq_ignore_ascii_case("FEN") || (follows_gap && section.tags[0].is(name))
                    {
                        let (start, tags) = next_position.unwrap_or(here);
                        *lexer = start;
                        section.tags.truncate(tags);
                        break;
                    }
                }
                // A second result, as in `1-0 *`, begins no game.
                Token::Result(_) if section.is_empty() => {}
                Token::Result(result) if section.variations.is_empty() => {
                    section.result = result;
                    break;
                }
                token => section.add(token, line),
            }
        }
        if let Some(&line) = section.variations.first() {
            section.fail(line, || ReadError::syntax("A variation's \"(\" is never closed."));
        }
        (!section.is_empty()).then_some(section)
    }

    pub fn tag(&self, name: &str) -> Option<&Tag<'a>> {
        self.tags.iter().find(|tag| tag.is(name))
    }

    pub fn is_game(&self) -> bool {
        self.has_tags || self.has_movetext
    }

    fn is_empty(&self) -> bool {
        !self.is_game() && self.fault.is_none() && self.variations.is_empty()
    }

    fn takes_tags(&self) -> bool {
        self.is_empty() || (self.has_tags && !self.has_movetext && self.variations.is_empty())
    }

    fn add_tag(&mut self, tag: Tag<'a>) {
        self.has_tags = true;
        if self.tags.len() < MAX_TAGS {
            self.tags.push(tag);
        } else {
            let message = format_args!("The game is over the limit of {MAX_TAGS} tags.");
            self.fail(tag.line, || ReadError::too_large(message));
        }
    }

    fn add(&mut self, token: Token<'a>, line: usize) {
        match token {
            Token::BrokenTag(text) => {
                self.has_tags = true;
                self.fail(line, || {
                    let text = quote(text);
                    ReadError::syntax(format!(
                        "{text} is not a tag. Write it like [Event \"Final\"]."
                    ))
                });
            }
            Token::UnclosedComment => {
                self.has_movetext |= self.has_tags;
                self.fail(line, || ReadError::syntax("A comment's \"{\" is never closed."));
            }
            Token::OpenVariation if self.variations.len() < MAX_VARIATION_DEPTH => {
                self.variations.push(line);
            }
            Token::OpenVariation => self.fail(line, || {
                let message = format!("Variations are nested over {MAX_VARIATION_DEPTH} deep.");
                ReadError::too_large(message)
            }),
            Token::CloseVariation => {
                if self.variations.pop().is_none() {
                    self.fail(line, || ReadError::syntax("A \")\" closes no variation."));
                }
            }
            _ if !self.variations.is_empty() => {}
            // Prose between games holds numbers too, such as a span of years.
            Token::Move(text) if !self.is_game() && !self.is_empty() && text.len() > 5 => {}
            Token::Move(text) => self.add_move(Written { text, line }),
            Token::MoveNumber => self.has_movetext |= self.has_tags,
            Token::Number(digits) if self.is_next_move_number(digits) => {}
            Token::Number(text) | Token::Unknown(text) => self.fail(line, || {
                let text = quote(text);
                ReadError::syntax(format!(
                    "{text} is not a move. Write moves like 11-15 or 22x15x8, and remarks in braces."
                ))
            }),
            Token::Tag { .. } | Token::Result(_) => {}
        }
    }

    /// Either side may have moved first.
    fn is_next_move_number(&self, digits: &str) -> bool {
        digits.parse() == Ok(self.moves.len().div_ceil(2) + 1)
    }

    fn add_move(&mut self, written: Written<'a>) {
        self.has_movetext = true;
        if self.moves.len() == MAX_MOVES {
            self.fail(written.line, ReadError::too_many_moves);
        } else if self.fault.is_none() {
            self.moves.push(written);
        }
    }

    fn fail(&mut self, line: usize, error: impl FnOnce() -> ReadError) {
        self.fault.get_or_insert_with(|| Fault { line, error: error() });
    }
}
