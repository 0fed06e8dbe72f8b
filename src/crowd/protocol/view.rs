//! What a phone shows of the game: the sides, and a picture of the board.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// Tells one game from the next, in which voters may choose their sides again.
    pub game: Option<u32>,
    pub title: String,
    /// What is happening, as a sentence: "Blue votes for the next line".
    pub prompt: String,
    pub sides: Vec<Side>,
    /// How the game ended, as a sentence.
    pub result: Option<String>,
    pub picture: Picture,
    pub turned: Option<Turned>,
}

/// The board turned half round, for the side that would otherwise play from its top. That side's
/// phones turn each choice's taps and marks about the picture's centre.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turned {
    pub side: SideId,
    pub shapes: Vec<Shape>,
}

/// Names a side for as long as the room lasts, whichever seat a rematch gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SideId(pub u8);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    pub id: SideId,
    pub name: String,
    pub colour: Colour,
    pub score: u32,
    pub seating: Seating,
}

/// How many phones may join a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seating {
    /// None: a person at the screen or the computer plays it.
    Closed,
    Crowd,
    /// One: a friend on another device.
    Friend,
}

/// A point or a size in board units. The origin is at the top left, and y grows downward.
pub type Xy = [f32; 2];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    pub width: f32,
    pub height: f32,
    /// The card that the board lies on, in a phone's dark theme too.
    pub background: Colour,
    /// In paint order.
    pub shapes: Vec<Shape>,
    /// How far from one of a choice's points a tap may fall.
    pub reach: Option<f32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "shape", rename_all = "kebab-case")]
pub enum Shape {
    /// Filled, with corners rounded to `radius`.
    Rect {
        centre: Xy,
        size: Xy,
        radius: f32,
        colour: Colour,
    },
    Disc {
        centre: Xy,
        radius: f32,
        colour: Colour,
    },
    /// The `radius` runs to the middle of the stroke.
    Ring {
        centre: Xy,
        radius: f32,
        width: f32,
        colour: Colour,
    },
    /// With round caps.
    Line {
        from: Xy,
        to: Xy,
        width: f32,
        colour: Colour,
    },
    /// Filled.
    Polygon {
        points: Vec<Xy>,
        colour: Colour,
    },
    /// The `size` is the font's em, and the `weight` is as in CSS.
    Text {
        centre: Xy,
        size: f32,
        weight: u16,
        colour: Colour,
        text: String,
    },
}

/// sRGB red, green, blue and straight alpha. It travels as `#rrggbbaa`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Colour(pub [u8; 4]);

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:08x}", u32::from_be_bytes(self.0))
    }
}

impl From<Colour> for String {
    fn from(colour: Colour) -> Self {
        colour.to_string()
    }
}

impl TryFrom<String> for Colour {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.strip_prefix('#')
            .filter(|digits| digits.len() == 8 && digits.bytes().all(|b| b.is_ascii_hexdigit()))
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .map(|rgba| Self(rgba.to_be_bytes()))
            .ok_or("a colour is written #rrggbbaa")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_is_eight_hex_digits_and_nothing_else() {
        let blue = Colour([0x05, 0x63, 0xb0, 0xff]);
        assert_eq!(blue.to_string(), "#0563b0ff");
        assert_eq!(Colour::try_from("#0563B0FF".to_owned()), Ok(blue));
        for bad in ["", "red", "#0563b0", "#+563b0ff", "url(#a)", "#0563b0é"] {
            assert!(Colour::try_from(bad.to_owned()).is_err(), "{bad}");
        }
    }
}
