//! Cuts PDN into tokens.
//!
//! A damaged token ends before the next game's tags, and no byte is looked at more than a few
//! times, whatever the text.

mod moves;
mod notes;
mod tags;

use std::borrow::Cow;

use super::movetext::SourceText;
use super::results::WrittenResult;
use crate::record::Mark;
use moves::{number, position, result, result_in_words, shorthand, squares};
use notes::{comment, evaluation, mark, note_letter, semicolon, word};
use tags::tag;

/// What may stand between the squares of a move.
pub const SEPARATORS: [char; 6] = ['-', 'x', 'X', '×', '–', ':'];
/// Punctuation that says nothing about the moves.
const PUNCTUATION: [char; 3] = ['.', '…', ','];
const DASHES: [char; 3] = ['-', '–', '—'];
const LINE_ENDS: [char; 2] = ['\n', '\r'];

#[derive(Debug, PartialEq)]
pub enum Token<'a> {
    Tag {
        name: &'a str,
        value: Cow<'a, str>,
    },
    BrokenTag,
    /// `12.` has its number, and `12...` none.
    MoveNumber(Option<usize>),
    /// A number with no dot after it.
    Number(usize),
    Move(&'a str),
    Mark(Mark),
    Comment(&'a str),
    /// A book's pointer to a note: `---A`, `(A)`.
    NoteLetter(char),
    /// Part of a remark that has no braces.
    Word,
    /// A semicolon between moves, where it begins no comment.
    Semicolon,
    /// The position of a `/FEN …/` command.
    Setup(&'a str),
    /// A position with no tag around it.
    Fen(&'a str),
    Result(WrittenResult),
    OpenVariation,
    CloseVariation,
    UnclosedComment,
    /// Text that looks like a damaged move.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct TextLocation {
    offset: usize,
    pub line: usize,
}

impl TextLocation {
    pub const START: Self = Self { offset: 0, line: 1 };
}

#[derive(Clone, Copy)]
pub struct Lexer<'a> {
    text: &'a str,
    place: TextLocation,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, place: TextLocation) -> Self {
        Self { text, place }
    }

    pub fn place(&self) -> TextLocation {
        self.place
    }

    /// The next token, and all the text from its start on.
    pub fn token(&mut self) -> Option<(SourceText<'a>, Token<'a>)> {
        loop {
            self.advance_to(self.rest().trim_start_matches(is_blank));
            let line = self.place.line;
            let text = self.rest();
            let (token, rest) = match text.chars().next()? {
                _ if let Some(scan) =
                    [mark, result_in_words, note_letter].iter().find_map(|scan| scan(text)) =>
                {
                    scan
                }
                '[' => tag(text, self.starts_line()),
                '{' => comment(text),
                '%' => (None, line_end(text)),
                ';' => semicolon(text, self.follows_closely()),
                '(' => (Some(Token::OpenVariation), &text[1..]),
                ')' => (Some(Token::CloseVariation), &text[1..]),
                _ => [result, evaluation, punctuation, shorthand, position, squares, number]
                    .iter()
                    .find_map(|scan| scan(text))
                    .unwrap_or_else(|| word(text)),
            };
            self.advance_to(rest);
            if let Some(token) = token {
                return Some((SourceText { text, line }, token));
            }
        }
    }

    /// Takes a line such as `A—9-14 loses`, if its letter `is_awaited`, with the rest of its
    /// paragraph.
    pub fn footnote(&mut self, is_awaited: impl Fn(char) -> bool) -> Option<(char, &'a str)> {
        let opening = |text: &'a str| {
            let mut letters = text.strip_prefix('(').unwrap_or(text).chars();
            let letter =
                letters.next().map(|it| it.to_ascii_uppercase()).filter(|&it| is_awaited(it))?;
            let is_sign = |it| DASHES.contains(&it) || ").:".contains(it);
            let rest = letters.as_str().trim_start_matches(is_indent).strip_prefix(is_sign)?;
            Some((letter, rest.trim_start_matches(is_sign)))
        };
        let text = self.rest().trim_start_matches(|it| is_blank(it) || PUNCTUATION.contains(&it));
        let (letter, note) =
            opening(text).filter(|_| before(self.rest(), text).contains(LINE_ENDS))?;
        let mut rest = line_end(note);
        while let Some(next) = rest.strip_prefix("\r\n").or(rest.strip_prefix(LINE_ENDS))
            && let next = next.trim_start_matches(is_indent)
            && !next.starts_with(['\n', '\r', '['])
            && opening(next).is_none()
        {
            rest = line_end(next);
        }
        self.advance_to(rest);
        Some((letter, before(note, rest)))
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.place.offset..]
    }

    fn starts_line(&self) -> bool {
        let before = self.text[..self.place.offset].trim_end_matches(is_indent);
        before.is_empty() || before.ends_with(LINE_ENDS)
    }

    /// Whether the next character has no space before it.
    fn follows_closely(&self) -> bool {
        self.text[..self.place.offset].ends_with(|it| !is_blank(it))
    }

    fn advance_to(&mut self, rest: &str) {
        let bytes = self.text.as_bytes();
        let end = self.text.len() - rest.len();
        let ends_line = |&at: &usize| {
            bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))
        };
        self.place.line += (self.place.offset..end).filter(ends_line).count();
        self.place.offset = end;
    }
}

/// A token, or none for text that means nothing, and the text after it.
type Scan<'a> = (Option<Token<'a>>, &'a str);

/// White space is blank, and so are the byte order marks of joined files, undecodable bytes, and
/// DOS's Ctrl-Z.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{fffd}' | '\u{1a}' | '\0')
}

fn is_indent(character: char) -> bool {
    is_blank(character) && !LINE_ENDS.contains(&character)
}

fn ends_word(character: char) -> bool {
    is_blank(character) || matches!(character, '[' | '{' | '(' | ')')
}

fn after_digits(text: &str) -> &str {
    text.trim_start_matches(|it: char| it.is_ascii_digit())
}

fn line_end(text: &str) -> &str {
    text.trim_start_matches(|it| !LINE_ENDS.contains(&it))
}

/// The part of `text` that comes before its tail `rest`.
fn before<'a>(text: &'a str, rest: &str) -> &'a str {
    &text[..text.len() - rest.len()]
}

fn punctuation(text: &str) -> Option<Scan<'_>> {
    let rest = text.trim_start_matches(|it| PUNCTUATION.contains(&it) || DASHES.contains(&it));
    (rest.len() < text.len()).then_some((None, rest))
}
