//! A comment's text, in and out of its braces.
//!
//! PDN has no escapes, and its writers wrap comments where they like. So white space reads as one
//! space, or a blank line as a line break, and whatever would not survive that is written as a
//! character reference, such as `&#125;` for `}`. Other programs still find the comment's end.

use crate::i18n::tr;
use crate::record::{MAX_COMMENT_BYTES, ReadError, Tree};

/// The text of what stood between braces.
pub fn read(written: &str) -> String {
    let mut text = String::new();
    let mut gap = "";
    for line in written.replace("\r\n", "\n").split(['\n', '\r']) {
        if line.trim().is_empty() && !text.is_empty() {
            gap = "\n";
        }
        for word in line.split_whitespace() {
            text.extend([gap, word]);
            gap = " ";
        }
    }

    let mut pieces = text.split("&#");
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let reference = piece
            .split_once(';')
            .and_then(|(number, rest)| Some((char::from_u32(number.parse().ok()?)?, rest)));
        match reference {
            Some((character, rest)) => {
                plain.push(character);
                plain.push_str(rest);
            }
            None => plain.extend(["&#", piece]),
        }
    }
    plain
}

/// Writes a comment with its braces. The result may be wrapped at any space.
pub fn write(text: &str) -> String {
    let characters = Vec::from_iter(text.chars());
    let mut written = String::from('{');
    let is_solid = |index| characters.get(index).is_some_and(|it: &char| !it.is_whitespace());
    for (index, &character) in characters.iter().enumerate() {
        let parts_words = is_solid(index.wrapping_sub(1)) && is_solid(index + 1);
        let is_special = matches!(character, '{' | '}')
            || character.is_whitespace()
            || character.is_control()
            || (character == '&' && characters.get(index + 1) == Some(&'#'));
        match character {
            ' ' if parts_words => written.push(' '),
            '\n' if parts_words => written += "\n\n",
            _ if is_special => written += &format!("&#{};", u32::from(character)),
            _ => written.push(character),
        }
    }
    written + "}"
}

/// Refuses a tree that has a comment over the limit.
pub fn check_lengths(tree: &Tree) -> Result<(), ReadError> {
    if tree.notes().any(|note| note.comment.len() > MAX_COMMENT_BYTES) {
        let limit = MAX_COMMENT_BYTES >> 20;
        return Err(ReadError::too_large(tr!("files-comment-too-large", limit = limit)));
    }
    Ok(())
}

/// Adds more to a comment.
pub fn append(comment: &mut String, more: &str) {
    if !comment.is_empty() && !more.is_empty() {
        comment.push(' ');
    }
    comment.push_str(more);
}
