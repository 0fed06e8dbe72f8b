//! Cuts PDN into tokens.
//!
//! A damaged token ends before the next game's tags, and no byte is looked at more than a few
//! times, whatever the text.

use std::borrow::Cow;

use super::movetext::Written;
use super::results::{IN_FIGURES, Verdict};
use super::tags::is_name_character;
use crate::record::Mark;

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
    /// The position of a `/FEN …/` command.
    Setup(&'a str),
    /// A position with no tag around it.
    Fen(&'a str),
    Result(Verdict),
    OpenVariation,
    CloseVariation,
    UnclosedComment,
    /// It looks like a damaged move.
    Unknown,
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

    /// The next token, and all the text from its start on.
    pub fn token(&mut self) -> Option<(Written<'a>, Token<'a>)> {
        loop {
            self.advance_to(self.rest().trim_start_matches(is_blank));
            let (line, text) = (self.place.line, self.rest());
            let (token, rest) = match text.chars().next()? {
                _ if let Some(scan) = mark(text).or_else(|| note_letter(text)) => scan,
                '[' => tag(text, self.starts_line()),
                '{' => comment(text),
                '%' => (None, line_end(text)),
                ';' => (Some(Token::Comment(before(&text[1..], line_end(text)))), line_end(text)),
                '(' => (Some(Token::OpenVariation), &text[1..]),
                ')' => (Some(Token::CloseVariation), &text[1..]),
                _ => [result, evaluation, punctuation, position, squares, number, result_in_words]
                    .iter()
                    .find_map(|scan| scan(text))
                    .unwrap_or_else(|| word(text)),
            };
            self.advance_to(rest);
            if let Some(token) = token {
                return Some((Written { text, line }, token));
            }
        }
    }

    /// Takes a line such as `A—9-14 loses`, if its letter `is_awaited`, with the rest of its paragraph.
    pub fn footnote(&mut self, is_awaited: impl Fn(char) -> bool) -> Option<(char, &'a str)> {
        let opening = |text: &'a str| {
            let mut letters = text.strip_prefix('(').unwrap_or(text).chars();
            let letter =
                letters.next().map(|it| it.to_ascii_uppercase()).filter(|&it| is_awaited(it))?;
            let is_sign = |it| DASHES.contains(&it) || ").:".contains(it);
            let rest = letters.as_str().trim_start_matches(is_indent).strip_prefix(is_sign)?;
            Some((letter, rest.trim_start_matches(is_sign)))
        };
        let text = self.rest().trim_start_matches(is_blank);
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

/// `!?`, `(!)` or `$3`.
fn mark(text: &str) -> Option<Scan<'_>> {
    if let Some(digits) = text.strip_prefix('$') {
        let rest = after_digits(digits);
        let mark = before(digits, rest)
            .parse()
            .ok()
            .and_then(|it: usize| Mark::ALL.get(it.wrapping_sub(1)));
        return Some((
            Some(mark.map_or(Token::Comment(before(text, rest)), |&it| Token::Mark(it))),
            rest,
        ));
    }
    let signs = text.strip_prefix('(').unwrap_or(text);
    let rest = signs.trim_start_matches(['!', '?']);
    let written = before(signs, rest);
    let mark =
        Mark::ALL.into_iter().find(|mark| mark.sign() == &written[..written.len().min(2)])?;
    Some((
        Some(Token::Mark(mark)),
        if signs.len() < text.len() { rest.strip_prefix(')')? } else { rest },
    ))
}

/// One letter: alone, after dashes, or in brackets, where a small number will do too.
fn note_letter(text: &str) -> Option<Scan<'_>> {
    let closer = [('(', ')'), ('[', ']')].into_iter().find(|&(opener, _)| text.starts_with(opener));
    let dashes =
        text.chars().take(8).take_while(|it| DASHES.contains(it)).map(char::len_utf8).sum();
    let mut letters = text[if closer.is_some() { 1 } else { dashes }..].chars();
    let is_set_off = closer.is_some() || dashes > 1;
    let letter = letters
        .next()
        .filter(|it| it.is_ascii_alphabetic() || (is_set_off && it.is_ascii_digit()))?;
    let after = letters.as_str();
    let rest = match closer {
        Some((_, closer)) => after.strip_prefix(closer)?,
        // As in "A fine move", or "B. wins".
        None if dashes == 0
            && after
                .trim_start_matches([' ', '.'])
                .chars()
                .take(2)
                .filter(|it| it.is_alphabetic())
                .count()
                == 2 =>
        {
            return None;
        }
        None => after
            .chars()
            .next()
            .is_none_or(|it| ends_word(it) || ",.*!?".contains(it))
            .then_some(after)?,
    };
    Some((Some(Token::NoteLetter(letter.to_ascii_uppercase())), rest))
}

fn result(text: &str) -> Option<Scan<'_>> {
    IN_FIGURES.iter().find_map(|&(spelling, verdict)| {
        let rest = text.strip_prefix(spelling)?;
        // `1-1` begins the move `1-10`.
        let stands_alone = spelling == "*"
            || !rest.starts_with(|it: char| it.is_ascii_digit() || SEPARATORS.contains(&it));
        stands_alone.then_some((Some(Token::Result(verdict)), rest))
    })
}

/// A phrase that is all there is before a line's end, a comment, or a result in figures.
fn result_in_words(text: &str) -> Option<Scan<'_>> {
    const LONGEST: usize = 40;
    let ends = |it: char| !(it.is_alphabetic() || " \t.,:!".contains(it));
    let length = text.char_indices().take(LONGEST).find(|&(_, it)| ends(it)).map(|(at, _)| at);
    let (phrase, rest) = text.split_at(length.or((text.len() <= LONGEST).then_some(text.len()))?);
    let is_last = !rest.starts_with(|it: char| it.is_ascii_digit()) || result(rest).is_some();
    Some((Some(Token::Result(Verdict::in_words(phrase).filter(|_| is_last)?)), rest))
}

/// `+-` and its kin.
fn evaluation(text: &str) -> Option<Scan<'_>> {
    let rest = text.trim_start_matches(|it| "+-=/#±∓∞".contains(it));
    let signs = before(text, rest);
    let is_whole = signs.contains(|it| it != '-') && rest.chars().next().is_none_or(ends_word);
    is_whole.then_some((Some(Token::Comment(signs)), rest))
}

fn punctuation(text: &str) -> Option<Scan<'_>> {
    let rest = text.trim_start_matches(|it| PUNCTUATION.contains(&it) || DASHES.contains(&it));
    (rest.len() < text.len()).then_some((None, rest))
}

/// `/FEN "…"/`, or a FEN that stands by itself, perhaps after its name.
fn position(text: &str) -> Option<Scan<'_>> {
    let command = text.strip_prefix('/');
    let named = command.unwrap_or(text).trim_start_matches(' ');
    let fen = match named.split_at_checked(3) {
        Some((name, rest)) if name.eq_ignore_ascii_case("FEN") => {
            rest.trim_start_matches([' ', ':', '"'])
        }
        _ => named,
    };
    let is_side = |it: char| "BWR".contains(it.to_ascii_uppercase());
    let lists = fen.strip_prefix(is_side)?.strip_prefix(':')?.trim_start_matches(' ');
    lists
        .strip_prefix(is_side)
        .filter(|rest| !rest.starts_with(|it: char| it.is_alphabetic() && !"Kk".contains(it)))?;
    let mut last = ':';
    let rest = lists.trim_start_matches(|it: char| {
        let is_gap = it.is_whitespace() && ",:".contains(last);
        last = if is_gap { last } else { it };
        is_gap || is_side(it) || it.is_ascii_digit() || "Kk,:-".contains(it)
    });
    let (fen, rest) = (before(fen, rest), rest.trim_start_matches(['.', '"']));
    Some(match command {
        Some(_) => (Some(Token::Setup(fen)), rest.trim_start_matches(' ').strip_prefix('/')?),
        None => (Some(Token::Fen(fen)), rest),
    })
}

/// A move, in numbers or in letter coordinates, perhaps with spaces in it.
fn squares(text: &str) -> Option<Scan<'_>> {
    fn number(text: &str) -> Option<&str> {
        Some(after_digits(text)).filter(|rest| (1..=2).contains(&before(text, rest).len()))
    }
    fn coordinates(text: &str) -> Option<&str> {
        let rank = text.strip_prefix(|it: char| ('a'..='h').contains(&it.to_ascii_lowercase()))?;
        rank.strip_prefix(|it| ('1'..='8').contains(&it))
    }

    let square = if text.starts_with(char::is_alphabetic) { coordinates } else { number };
    let hop = |text| match str::trim_start(text).strip_prefix(SEPARATORS) {
        Some(rest) => square(rest.trim_start()),
        None => square(text),
    };
    let rest = std::iter::successors(hop(square(text)?), |&rest| hop(rest)).last()?;
    let runs_on = rest.starts_with(|it: char| it.is_alphanumeric() || SEPARATORS.contains(&it));
    let is_noted = note_letter(rest).is_some() && !rest.starts_with(['x', 'X']);
    if runs_on && !is_noted && !rest.starts_with("--") && result_in_words(rest).is_none() {
        return Some((Some(Token::Unknown), rest.trim_start_matches(|it| !ends_word(it))));
    }
    // A star on a move says that it is the only good one, and does not end the game.
    Some((Some(Token::Move(before(text, rest))), rest.trim_start_matches('*')))
}

fn number(text: &str) -> Option<Scan<'_>> {
    let rest = after_digits(text);
    let number = before(text, rest).parse().ok()?;
    let dots = rest.trim_start();
    match dots.trim_start_matches(['.', '…']) {
        rest if rest.len() < dots.len() => {
            Some((Some(Token::MoveNumber((before(dots, rest) == ".").then_some(number))), rest))
        }
        _ => {
            rest.chars().next().is_none_or(ends_word).then_some((Some(Token::Number(number)), rest))
        }
    }
}

/// A short one with a digit and a dash is more likely a damaged move than part of a remark.
fn word(text: &str) -> Scan<'_> {
    let rest = text.trim_start_matches(|it| !ends_word(it));
    let word = before(text, rest);
    let is_like_move = word.contains(SEPARATORS)
        && word.contains(|it: char| it.is_ascii_digit())
        && word
            .split(SEPARATORS)
            .all(|part| part.trim_end_matches(['.', ',']).chars().count() <= 3);
    (
        Some(if is_like_move || word.contains(char::is_control) {
            Token::Unknown
        } else {
            Token::Word
        }),
        rest,
    )
}

/// A comment runs to the first `}`, or to a later one if it has braces in pairs inside. If a line of
/// tags and another `{` come first, or the text ends, then its `}` is missing and the tags begin the
/// next game.
fn comment(text: &str) -> Scan<'_> {
    let (mut next_game, mut depth, mut end) = (None, 0, None);
    for (at, found) in text.match_indices(['{', '}', '[']) {
        match found {
            "}" => (depth, end) = (depth - 1, Some(at)),
            "{" if next_game.is_some() || end.is_some() => break,
            "{" => depth += 1,
            _ if next_game.is_none()
                && text[..at].trim_end_matches(is_indent).ends_with(LINE_ENDS) =>
            {
                next_game = tag_opening(&text[at..]).map(|_| &text[at..]);
            }
            _ => {}
        }
        if depth == 0 || (end.is_some() && next_game.is_some()) {
            break;
        }
    }
    match end {
        Some(end) => (Some(Token::Comment(&text[1..end])), &text[end + 1..]),
        None => (Some(Token::UnclosedComment), next_game.unwrap_or_default()),
    }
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
    if let Some((fen, rest)) = position(&text[1..])
        && let Some(rest) = rest.strip_prefix(']')
    {
        return (fen, rest);
    }
    let rest = line_end(text);
    (Some(if starts_line { Token::BrokenTag } else { Token::Unknown }), rest)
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
