//! How each player's pieces look. Colour is never the only difference between two players.

use std::ops::Index;

use unicode_segmentation::UnicodeSegmentation;

use super::{Palette, Rgba};
use crate::rules::{Colour, Seat};

#[derive(Clone, Debug)]
pub struct PieceStyle {
    /// One or two letters of the player's name, for boxes and badges.
    pub mark: String,
    /// The colour for shapes on the card.
    pub colour: Rgba,
    /// The colour for letters on a tint of `colour`.
    pub text: Rgba,
    /// The colour for pieces on a coloured board, which is the same in both themes.
    pub solid: Rgba,
    /// Whether this is the lightest side, whose pieces are square or have a pale face.
    pub is_lighter: bool,
}

/// All the colours and marks that a board is drawn with. Indexing it by a seat gives that player's.
#[derive(Clone)]
pub struct BoardStyle {
    pub palette: Palette,
    seats: Vec<PieceStyle>,
}

impl BoardStyle {
    /// `names` and `colours` have one entry for each seat.
    pub fn new(palette: Palette, names: &[String], colours: &[Colour]) -> Self {
        let lightness = |colour| Palette::piece(colour).luminance();
        let seats = colours.iter().enumerate().map(|(seat, &colour)| PieceStyle {
            mark: mark(names, seat),
            colour: palette.player(colour),
            text: palette.player_text(colour),
            solid: Palette::piece(colour),
            is_lighter: colours.iter().all(|&other| lightness(other) <= lightness(colour)),
        });
        Self { palette, seats: seats.collect() }
    }
}

impl Index<Seat> for BoardStyle {
    type Output = PieceStyle;

    fn index(&self, seat: Seat) -> &PieceStyle {
        &self.seats[seat.index()]
    }
}

/// A player's mark is their initial, or two letters if the initial is shared, or the initial and the
/// seat's number if those are shared too.
fn mark(names: &[String], seat: usize) -> String {
    for length in [1, 2] {
        let own = first_letters(&names[seat], length);
        let looks_alike =
            |name: &&String| visual_key(&first_letters(name, length)) == visual_key(&own);
        if !own.is_empty() && names.iter().filter(looks_alike).count() == 1 {
            return own;
        }
    }
    format!("{}{}", first_letters(&names[seat], 1), seat + 1)
}

/// The first letters of a name, with only the first of them a capital.
fn first_letters(name: &str, length: usize) -> String {
    let letters = name.graphemes(true).filter(|letter| letter.starts_with(char::is_alphabetic));
    let letters = letters.take(length).enumerate();
    letters
        .map(|(at, letter)| if at == 0 { letter.to_uppercase() } else { letter.to_lowercase() })
        .collect()
}

/// Two texts that look alike have the same key. It is the text in capitals, with the Greek and
/// Cyrillic letters that look Latin made Latin.
pub fn visual_key(text: &str) -> String {
    const TWINS: [&str; 17] = [
        "AΑА", "BΒВ", "CС", "EΕЕ", "HΗН", "IΙІ", "KΚК", "MΜМ", "NΝ", "OΟО", "PΡР", "TΤТ", "XΧХ",
        "YΥУ", "ZΖ", "ΓГ", "ΠП",
    ];
    let first_twin = |letter| TWINS.iter().find(|twins| twins.contains(letter))?.chars().next();
    text.to_uppercase().chars().map(|letter| first_twin(letter).unwrap_or(letter)).collect()
}
