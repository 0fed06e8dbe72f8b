//! Cuts PDN into tokens, and passes over comments and annotations.
//!
//! A damaged token ends before the next game's tags, and no byte is looked at more than a few
//! times, whatever the text.

use std::borrow::Cow;

use super::tags::{RESULTS, is_name_character};
use crate::record::Declared;

/// What may stand between the squares of a move.
pub const SEPARATORS: [char; 6] = ['-', 'x', 'X', '×', '–', ':'];
/// Punctuation that says nothing about the moves.
const MARKS: [char; 5] = ['.', '…', '!', '?', ','];
const LINE_ENDS: [char; 2] = ['\n', '\r'];

#[derive(Debug, PartialEq)]
pub enum Token<'a> {
    Tag {
        name: &'a str,
        value: Cow<'a, str>,
    },
    BrokenTag(&'a str),
    /// `12.` or `12...`
    MoveNumber,
    /// A number with no dot after it.
    Number(&'a str),
    Move(&'a str),
    Result(Option<Declared>),
    OpenVariation,
    CloseVariation,
    UnclosedComment,
    Unknown(&'a str),
}

#[derive(Clone, Copy, Debug)]
pub struct Place {
    offset: usize,
    pub line: usize,
}

impl Place {
    pub const START: Self = Self { offset: 0, line: 1 };
}

#[derive(Clone, Copy)]
pub struct Lexer<'a> {
    text: &'a str,
    place: Place,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, place: Place) -> Self {
        Self { text, place }
    }

    pub fn place(&self) -> Place {
        self.place
    }

    /// The next token, and the line on which it starts.
    pub fn token(&mut self) -> Option<(usize, Token<'a>)> {
        loop {
            self.advance_to(self.rest().trim_start_matches(is_blank));
            let (line, text) = (self.place.line, self.rest());
            let (token, rest) = match text.chars().next()? {
                '[' => tag(text, self.starts_line()),
                '{' => comment(text),
                '%' | ';' => (None, line_end(text)),
                '(' => (Some(Token::OpenVariation), &text[1..]),
                ')' => (Some(Token::CloseVariation), &text[1..]),
                '$' => (None, after_digits(&text[1..])),
                mark if MARKS.contains(&mark) => (None, text.trim_start_matches(MARKS)),
                _ => result(text).or_else(|| numbers(text)).unwrap_or_else(|| word(text)),
            };
            self.advance_to(rest);
            if let Some(token) = token {
                return Some((line, token));
            }
        }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.place.offset..]
    }

    fn starts_line(&self) -> bool {
        let before = self.text[..self.place.offset].trim_end_matches(is_indent);
        before.is_empty() || before.ends_with(LINE_ENDS)
    }

    fn advance_to(&mut self, rest: &str) {
        let (bytes, end) = (self.text.as_bytes(), self.text.len() - rest.len());
        let ends_line = |&at: &usize| {
            bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))
        };
        self.place.line += (self.place.offset..end).filter(ends_line).count();
        self.place.offset = end;
    }
}

/// A token, or none for text that means nothing, and the text after it.
type Scan<'a> = (Option<Token<'a>>, &'a str);

/// Besides white space: the byte order marks of joined files, undecodable bytes, and DOS's Ctrl-Z.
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

fn result(text: &str) -> Option<Scan<'_>> {
    RESULTS.iter().find_map(|&(spelling, declared)| {
        let rest = text.strip_prefix(spelling)?;
        // `1-1` begins the move `1-10`.
        let stands_alone = spelling == "*"
            || !rest.starts_with(|it: char| it.is_ascii_digit() || SEPARATORS.contains(&it));
        stands_alone.then_some((Some(Token::Result(declared)), rest))
    })
}

/// A move, perhaps with spaces in it, or a number.
fn numbers(text: &str) -> Option<Scan<'_>> {
    fn number(text: &str) -> Option<&str> {
        Some(after_digits(text)).filter(|rest| rest.len() < text.len())
    }
    fn hop(text: &str) -> Option<&str> {
        number(text.trim_start().strip_prefix(SEPARATORS)?.trim_start())
    }

    let after_first = number(text)?;
    let Some(rest) = std::iter::successors(hop(after_first), |rest| hop(rest)).last() else {
        if let Some(rest) = after_first.trim_start().strip_prefix(['.', '…']) {
            return Some((Some(Token::MoveNumber), rest));
        }
        let stands_alone = after_first.chars().next().is_none_or(ends_word);
        return stands_alone.then(|| (Some(Token::Number(before(text, after_first))), after_first));
    };
    let is_whole = !rest.starts_with(|it: char| it.is_alphabetic() || SEPARATORS.contains(&it));
    let token = if is_whole { Token::Move } else { Token::Unknown };
    let rest = if is_whole { rest } else { rest.trim_start_matches(|it| !ends_word(it)) };
    // A star on a move marks it as the only good one, and does not end the game.
    Some((Some(token(before(text, rest))), rest.trim_start_matches(['*', '!', '?'])))
}

fn word(text: &str) -> Scan<'_> {
    let rest = text.trim_start_matches(|it| !ends_word(it));
    let word = before(text, rest);
    let is_evaluation = word.chars().all(|it| "+-=/#±∓∞!?".contains(it));
    ((!is_evaluation).then_some(Token::Unknown(word)), rest)
}

/// A comment runs to the first `}`. If a line of tags and another `{` come first, or the text
/// ends, then its `}` is missing and the tags begin the next game.
fn comment(text: &str) -> Scan<'_> {
    let mut next_game = None;
    for (at, found) in text.match_indices(['{', '}', '[']) {
        match found {
            "}" => return (None, &text[at + 1..]),
            "{" if next_game.is_some() => break,
            "[" if next_game.is_none()
                && text[..at].trim_end_matches(is_indent).ends_with(LINE_ENDS) =>
            {
                next_game = tag_opening(&text[at..]).map(|_| &text[at..]);
            }
            _ => {}
        }
    }
    (Some(Token::UnclosedComment), next_game.unwrap_or_default())
}

/// Reads `[Name "`, and gives the name and the text after the quote.
fn tag_opening(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start();
    let rest = text.trim_start_matches(is_name_character);
    let name = Some(before(text, rest)).filter(|name| !name.is_empty())?;
    Some((name, rest.trim_start().strip_prefix('"')?))
}

fn tag(text: &str, starts_line: bool) -> Scan<'_> {
    let opening = tag_opening(text);
    if let Some((name, inside)) = opening
        && let Some((value, rest)) = tag_value(inside, starts_line)
    {
        return (Some(Token::Tag { name, value: unescape(value) }), rest);
    }
    let rest = line_end(text);
    let token = if starts_line { Token::BrokenTag } else { Token::Unknown };
    (Some(token(before(text, rest))), rest)
}

/// A value ends at `"]`, since many writers escape neither quotes nor backslashes. One that
/// `may_wrap` goes on over line ends, as far as the next tag.
fn tag_value(text: &str, may_wrap: bool) -> Option<(&str, &str)> {
    let (mut escaped, mut escaped_end) = (false, None);
    for (at, character) in text.char_indices() {
        let rest = || text[at + 1..].trim_start_matches(is_indent);
        if character == '"'
            && let Some(rest) = rest().strip_prefix(']')
        {
            if !escaped {
                return Some((&text[..at], rest));
            }
            escaped_end = Some((&text[..at], rest));
        }
        if LINE_ENDS.contains(&character)
            && (!may_wrap || escaped_end.is_some() || rest().starts_with('['))
        {
            break;
        }
        escaped = character == '\\' && !escaped;
    }
    escaped_end
}

fn unescape(value: &str) -> Cow<'_, str> {
    if !value.contains(['\\', '\n', '\r']) {
        return value.into();
    }
    let mut plain = String::with_capacity(value.len());
    let mut characters = value.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\\' => plain.push(characters.next_if(|it| matches!(it, '"' | '\\')).unwrap_or('\\')),
            '\r' if characters.peek() == Some(&'\n') => {}
            '\r' | '\n' => plain.push(' '),
            _ => plain.push(character),
        }
    }
    plain.into()
}
