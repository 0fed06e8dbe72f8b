//! Scans what people add to moves: marks, comments, note letters and remarks.

use super::tags::tag_opening;
use super::{
    DASHES, LINE_ENDS, Lexer, SEPARATORS, Scan, TextLocation, Token, after_digits, before,
    ends_word, is_indent, line_end,
};
use crate::record::Mark;

/// Scans a mark, such as `!?`, `(!)` or `$3`.
pub fn mark(text: &str) -> Option<Scan<'_>> {
    if let Some(digits) = text.strip_prefix('$') {
        let rest = after_digits(digits);
        let number = before(digits, rest).parse::<usize>().ok();
        // A glyph that stands for no mark is kept as a comment.
        let token = match number.and_then(|number| Mark::ALL.get(number.wrapping_sub(1))) {
            Some(&mark) => Token::Mark(mark),
            None => Token::Comment(before(text, rest)),
        };
        return Some((Some(token), rest));
    }
    let signs = text.strip_prefix('(').unwrap_or(text);
    let rest = signs.trim_start_matches(['!', '?']);
    let written = before(signs, rest);
    let mark =
        Mark::ALL.into_iter().find(|mark| mark.sign() == &written[..written.len().min(2)])?;
    let is_bracketed = signs.len() < text.len();
    let rest = if is_bracketed { rest.strip_prefix(')')? } else { rest };
    Some((Some(Token::Mark(mark)), rest))
}

/// Scans a note's letter, which stands alone, after dashes, or in brackets. One that is set off so
/// may be a digit.
pub fn note_letter(text: &str) -> Option<Scan<'_>> {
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
        // The letter is a word of a remark, as in "A fine move".
        None if dashes == 0 && begins_word(after.trim_start_matches([' ', '.'])) => return None,
        None if after.starts_with(|it| !ends_word(it) && !",.;*!?".contains(it)) => return None,
        None => after,
    };
    Some((Some(Token::NoteLetter(letter.to_ascii_uppercase())), rest))
}

/// Whether the text begins with two letters, as no square in letter coordinates does.
fn begins_word(text: &str) -> bool {
    text.chars().take(2).filter(|it| it.is_alphabetic()).count() == 2
}

/// In PDN a semicolon begins a comment that runs to the end of its line. But people also put one
/// between moves, either close after a move, or before two more.
pub fn semicolon(text: &str, follows_closely: bool) -> Scan<'_> {
    let after = &text[1..];
    let next = after.trim_start_matches(|it| it != ';' && !LINE_ENDS.contains(&it));
    let piece = before(after, next);
    let mut lexer = Lexer::new(piece, TextLocation::START);
    let mut moves = 0;
    let mut is_all_play = true;
    while let Some((_, token)) = lexer.token() {
        match token {
            Token::Move(_) => moves += 1,
            Token::Word => {
                is_all_play = false;
                break;
            }
            _ => {}
        }
    }
    if (follows_closely && (moves > 0 || is_all_play)) || (moves >= 2 && is_all_play) {
        return (Some(Token::Semicolon), after);
    }
    let rest = if follows_closely { next } else { line_end(text) };
    (Some(Token::Comment(before(after, rest))), rest)
}

/// Scans a sign for who stands better, such as `+-`.
pub fn evaluation(text: &str) -> Option<Scan<'_>> {
    let rest = text.trim_start_matches(|it| "+-=/#±∓∞".contains(it));
    let signs = before(text, rest);
    let is_whole = signs.contains(|it| it != '-') && rest.chars().next().is_none_or(ends_word);
    is_whole.then_some((Some(Token::Comment(signs)), rest))
}

/// Scans a word. A short word with a digit and a dash is more likely a damaged move than part of a
/// remark.
pub fn word(text: &str) -> Scan<'_> {
    let rest = text.trim_start_matches(|it| !ends_word(it));
    let word = before(text, rest);
    let is_like_move = word.contains(SEPARATORS)
        && word.contains(|it: char| it.is_ascii_digit())
        && word
            .split(SEPARATORS)
            .all(|part| part.trim_end_matches(['.', ',']).chars().count() <= 3);
    let is_damaged = is_like_move || word.contains(char::is_control);
    let token = if is_damaged { Token::Unknown } else { Token::Word };
    (Some(token), rest)
}

/// A comment runs to the first `}`, or to a later one if it has braces in pairs inside. If a line
/// of tags and another `{` come first, or the text ends, then its `}` is missing and the tags begin
/// the next game.
pub fn comment(text: &str) -> Scan<'_> {
    let mut next_game = None;
    let mut depth = 0;
    let mut end = None;
    for (at, found) in text.match_indices(['{', '}', '[']) {
        match found {
            "}" => {
                depth -= 1;
                end = Some(at);
            }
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
