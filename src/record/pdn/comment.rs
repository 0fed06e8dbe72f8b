//! A comment's text, in and out of its braces.
//!
//! PDN has no escapes, and its writers wrap comments where they like. So white space reads as one
//! space, or a blank line as a line break, and whatever would not survive that is written as a
//! character reference, such as `&#125;` for `}`. Other programs still find the comment's end.

/// The text of what stood between braces.
pub fn read(written: &str) -> String {
    let written = written.replace("\r\n", "\n").replace('\r', "\n");
    let lines = Vec::from_iter(written.lines().map(str::trim));
    let paragraph = |lines: &[&str]| {
        Vec::from_iter(lines.iter().flat_map(|line| line.split_whitespace())).join(" ")
    };
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    let text = Vec::from_iter(paragraphs.map(paragraph)).join("\n");

    let mut pieces = text.split("&#");
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let reference = piece
            .split_once(';')
            .and_then(|(number, rest)| Some((char::from_u32(number.parse().ok()?)?, rest)));
        match reference {
            Some((character, rest)) => plain.extend([character].into_iter().chain(rest.chars())),
            None => plain.extend(["&#", piece]),
        }
    }
    plain
}

/// With its braces. It may be wrapped at any space.
pub fn write(text: &str) -> String {
    let (characters, mut written) = (Vec::from_iter(text.chars()), String::from('{'));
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

/// Adds more to a comment.
pub fn append(comment: &mut String, more: &str) {
    if !comment.is_empty() && !more.is_empty() {
        comment.push(' ');
    }
    comment.push_str(more);
}
