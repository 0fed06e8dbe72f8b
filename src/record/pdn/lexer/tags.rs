//! Scans a tag, however loosely it is quoted.

use std::borrow::Cow;

use super::moves::position;
use super::{LINE_ENDS, Scan, Token, before, is_indent, line_end};
use crate::record::pdn::tags::{is_common_name, is_name_character};

/// Reads `[Name "`, and gives the name and the text after the quote.
pub fn tag_opening(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start();
    let rest = text.trim_start_matches(is_name_character);
    let name = Some(before(text, rest)).filter(|name| !name.is_empty())?;
    Some((name, rest.trim_start().strip_prefix('"')?))
}

pub fn tag(text: &str, starts_line: bool) -> Scan<'_> {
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
    if let Some((words, rest)) = aside(text) {
        let first_word = words[1..].trim_start().split(|it| !is_name_character(it)).next();
        if !(starts_line && first_word.is_some_and(is_common_name)) {
            return (Some(Token::Comment(words)), rest);
        }
    }
    let rest = line_end(text);
    (Some(if starts_line { Token::BrokenTag } else { Token::Unknown }), rest)
}

/// Words in square brackets on one line, with no quotes, such as `[diagram]`, and the text after
/// them.
fn aside(text: &str) -> Option<(&str, &str)> {
    let end = text[1..].trim_start_matches(|it| !"[]\"".contains(it) && !LINE_ENDS.contains(&it));
    let rest = end.strip_prefix(']')?;
    Some((before(text, rest), rest))
}

/// A value ends at `"]`, since many writers escape neither quotes nor backslashes. One that
/// `may_wrap` goes on over line ends, as far as the next tag.
fn tag_value(text: &str, may_wrap: bool) -> Option<(&str, &str)> {
    let mut escaped = false;
    let mut escaped_end = None;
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
