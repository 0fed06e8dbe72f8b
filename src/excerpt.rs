//! Text from outside, cut to a length that suits a message.

use std::path::Path;

/// The start of `text`.
pub fn clip(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// Both ends of `text`, with any unprintable characters spelled out.
pub fn abridge(text: &str, characters: usize) -> String {
    let half = characters / 2;
    match (text.char_indices().nth(half), text.char_indices().nth_back(half)) {
        (Some((cut, _)), Some((last, letter))) if cut <= last => {
            visible(&format!("{}…{}", &text[..cut], &text[last + letter.len_utf8()..]))
        }
        _ => visible(text),
    }
}

/// The start of a word or a move, with any unprintable characters spelled out.
pub fn word(text: &str) -> String {
    visible(&clip(text, 40))
}

/// A [`word`] in quotes.
pub fn quote(text: &str) -> String {
    format!("\"{}\"", word(text))
}

/// Both ends of a sentence or a command line, whose end may matter as much as its start.
pub fn line(text: &str) -> String {
    abridge(text, 200)
}

pub fn path(path: &Path) -> String {
    line(&path.to_string_lossy())
}

fn visible(text: &str) -> String {
    let spell = |it: char| if it.is_control() { it.escape_debug().to_string() } else { it.into() };
    text.chars().map(spell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_too_long_is_cut_and_never_inside_a_character() {
        let texts = ["", "äöüß", "äöüßé"];
        assert_eq!(texts.map(|text| clip(text, 4)), ["", "äöüß", "äöüß…"]);
        assert_eq!(texts.map(|text| abridge(text, 4)), ["", "äöüß", "äö…ßé"]);
        assert_eq!([quote("a\u{1b}"), line("a\n")], [r#""a\u{1b}""#, r"a\n"]);
    }
}
