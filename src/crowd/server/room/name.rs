//! A voter's name, made fit for a big screen.

use unicode_segmentation::UnicodeSegmentation;

use crate::crowd::protocol::Refusal;
use crate::crowd::server::limits;

/// One line with single spaces, without what would be invisible or turn the text around it.
pub fn tidy(name: &str) -> Result<String, Refusal> {
    let visible: String = name.chars().filter(|&c| c.is_whitespace() || !is_unseen(c)).collect();
    let name = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    // Joiners shape Persian names and emoji, but are no name alone.
    let blank = name.chars().all(|c| matches!(c, ' ' | '\u{200c}' | '\u{200d}'));
    let fits =
        name.len() <= limits::NAME_BYTES && name.graphemes(true).count() <= limits::NAME_LETTERS;
    if fits && !blank { Ok(name) } else { Err(Refusal::BadName) }
}

fn is_unseen(c: char) -> bool {
    let directional = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}');
    c.is_control() || directional || matches!(c, '\u{200b}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_keeps_its_letters_and_loses_its_tricks() {
        assert_eq!(tidy("  Zoë\n\t<b>\u{202e}\0 ").as_deref(), Ok("Zoë <b>"));
        assert!(tidy(&"e\u{301}".repeat(24)).is_ok());
        let piled = format!("e{}", "\u{301}".repeat(200));
        for bad in ["", " \u{200b}\u{200d}", &"a".repeat(25), &piled] {
            assert_eq!(tidy(bad), Err(Refusal::BadName), "{bad}");
        }
    }
}
