//! Scans moves, their numbers, positions and results.

use super::notes::note_letter;
use super::{SEPARATORS, Scan, Token, after_digits, before, ends_word};
use crate::record::pdn::results::WrittenResult;

/// Reads a square such as `c3`, and gives the text after it.
fn coordinates(text: &str) -> Option<&str> {
    let rank = text.strip_prefix(|it: char| ('a'..='h').contains(&it.to_ascii_lowercase()))?;
    rank.strip_prefix(|it| ('1'..='8').contains(&it))
}

/// Scans a move as Russian books shorten it, with no rank for its start: `cd4`, or `c:e5`.
pub fn shorthand(text: &str) -> Option<Scan<'_>> {
    let end = text.strip_prefix(|it| ('a'..='h').contains(&it))?;
    let rest = coordinates(end.strip_prefix(':').unwrap_or(end))?;
    // A FEN may begin in the same way, as in `b:b1,2:w32`.
    let after = rest.strip_prefix(',').unwrap_or(rest);
    let runs_on = after.starts_with(|it: char| it.is_alphanumeric() || SEPARATORS.contains(&it));
    (!runs_on).then_some((Some(Token::Move(before(text, rest))), rest))
}

/// Scans a move, in numbers or in letter coordinates, perhaps with spaces in it.
pub fn squares(text: &str) -> Option<Scan<'_>> {
    fn number(text: &str) -> Option<&str> {
        Some(after_digits(text)).filter(|rest| (1..=2).contains(&before(text, rest).len()))
    }

    let square = if text.starts_with(char::is_alphabetic) { coordinates } else { number };
    let hop = |text| match str::trim_start(text).strip_prefix(SEPARATORS) {
        Some(rest) => square(rest.trim_start()),
        None => square(text),
    };
    let rest = std::iter::successors(hop(square(text)?), |&rest| hop(rest)).last()?;
    let runs_on = rest.starts_with(|it: char| {
        it.is_alphabetic() || it.is_ascii_digit() || SEPARATORS.contains(&it)
    });
    let is_noted = note_letter(rest).is_some() && !rest.starts_with(['x', 'X']);
    if runs_on && !is_noted && !rest.starts_with("--") && result_in_words(rest).is_none() {
        return Some((Some(Token::Unknown), rest.trim_start_matches(|it| !ends_word(it))));
    }
    // A star on a move says that it is the only good one, and does not end the game.
    Some((Some(Token::Move(before(text, rest))), rest.trim_start_matches('*')))
}

pub fn number(text: &str) -> Option<Scan<'_>> {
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

/// Scans `/FEN "…"/`, or a FEN that stands by itself, perhaps after its name.
pub fn position(text: &str) -> Option<Scan<'_>> {
    let command = text.strip_prefix('/');
    let named = command.unwrap_or(text).trim_start_matches(' ');
    let fen = match named.split_at_checked(3) {
        Some((name, rest)) if name.eq_ignore_ascii_case("FEN") => {
            rest.trim_start_matches([' ', ':', '"'])
        }
        _ => named,
    };
    let is_side = |it: char| "BWR".contains(it.to_ascii_uppercase());
    let lists =
        fen.strip_prefix(|it| is_side(it) || it == '?')?.strip_prefix(':')?.trim_start_matches(' ');
    let is_word =
        |text: &str| text.starts_with(|it: char| it.is_alphabetic() && !"Kk".contains(it));
    lists.strip_prefix(is_side).filter(|rest| !is_word(rest) || coordinates(rest).is_some())?;
    let mut rest = lists;
    let mut last = ':';
    while let Some(next) = rest.chars().next() {
        let is_gap = next.is_whitespace() && ",:".contains(last);
        let is_sign = is_side(next) || next.is_ascii_digit() || "KkHF,:-".contains(next);
        if !is_gap && !is_sign && coordinates(rest).is_none() {
            break;
        }
        last = if is_gap { last } else { next };
        rest = &rest[next.len_utf8()..];
    }
    let fen = before(fen, rest);
    let rest = rest.trim_start_matches(['.', '"']);
    Some(match command {
        Some(_) => (Some(Token::Setup(fen)), rest.trim_start_matches(' ').strip_prefix('/')?),
        None => (Some(Token::Fen(fen)), rest),
    })
}

/// Scans `*`, `1/2`, or both sides' points.
pub fn result(text: &str) -> Option<Scan<'_>> {
    fn points(text: &str) -> Option<&str> {
        ["1/2", "½", "0.5", "0", "1", "2"].iter().find_map(|points| text.strip_prefix(points))
    }

    if let Some(rest) = text.strip_prefix('*') {
        return Some((Some(Token::Result(WrittenResult::Unfinished)), rest));
    }
    let first = points(text)?;
    let second = first.trim_start_matches(' ').strip_prefix(['-', '–', ':']);
    let rest = second.and_then(|it| points(it.trim_start_matches(' '))).unwrap_or(first);
    // `1-1` begins the move `1-10`.
    let runs_on = rest.starts_with(|it: char| it.is_ascii_digit() || SEPARATORS.contains(&it))
        && note_letter(rest).is_none();
    let verdict = WrittenResult::in_figures(before(text, rest)).filter(|_| !runs_on)?;
    Some((Some(Token::Result(verdict)), rest))
}

/// Scans a result in words. They stand in brackets, or are all there is before a line's end, a
/// comment, a result in figures or another game's first move.
pub fn result_in_words(text: &str) -> Option<Scan<'_>> {
    const LONGEST: usize = 40;
    let is_bracketed = text.starts_with('(');
    let words = Some(&text[usize::from(is_bracketed)..])
        .filter(|it| it.starts_with(char::is_alphabetic))?;
    let is_in_phrase = |it: &char| it.is_alphabetic() || " \t.,:!".contains(*it);
    let length = words.chars().take(LONGEST).take_while(is_in_phrase).map(char::len_utf8).sum();
    let (phrase, rest) = words.split_at(length);
    let goes_on = rest.starts_with(char::is_alphanumeric)
        && result(rest).is_none()
        && !rest.starts_with("1.");
    let rest =
        if is_bracketed { rest.strip_prefix(')')? } else { Some(rest).filter(|_| !goes_on)? };
    Some((Some(Token::Result(WrittenResult::in_words(phrase)?)), rest))
}
