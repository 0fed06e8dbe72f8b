//! Every colour and type size, for the light and the dark theme.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use bevy_egui::egui::ecolor::HsvaGamma;

use crate::rules::Colour;

/// Type sizes, in points.
pub mod size {
    pub const SMALL: f32 = 14.0;
    pub const BODY: f32 = 16.0;
    pub const BUTTON: f32 = 15.0;
    pub const NAME: f32 = 18.0;
    pub const TITLE: f32 = 20.0;
    pub const HEADING: f32 = 24.0;
    pub const SCORE: f32 = 36.0;
    pub const DISPLAY: f32 = 52.0;
}

/// The least height and width of anything that a finger must hit.
pub const TOUCH: f32 = 44.0;
pub const CARD_RADIUS: u8 = 16;
pub const BUTTON_RADIUS: u8 = 10;

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Theme {
    pub dark: bool,
    pub paper: Color32,
    pub card: Color32,
    pub ink: Color32,
    pub quiet: Color32,
    pub grid: Color32,
    pub light_square: Color32,
    pub dark_square: Color32,
    pub marked_square: Color32,
    /// In the order of [`Colour::ALL`].
    players: [Color32; 6],
}

impl Theme {
    pub const LIGHT: Self = Self {
        dark: false,
        paper: hex(0xF4EFE4),
        card: hex(0xFFFDF8),
        ink: hex(0x22303C),
        quiet: hex(0x59636E),
        grid: hex(0xDDD5C3),
        light_square: hex(0xEFE4CC),
        dark_square: hex(0x8CA694),
        marked_square: hex(0xC2C47A),
        players: [
            hex(0x2563B0),
            hex(0xBE3F1F),
            hex(0x115740),
            hex(0xD49500),
            hex(0x2B323C),
            hex(0x8E3A9B),
        ],
    };

    pub const DARK: Self = Self {
        dark: true,
        paper: hex(0x141A21),
        card: hex(0x1F2832),
        ink: hex(0xF0EBDF),
        quiet: hex(0xA5AFBA),
        grid: hex(0x3B4753),
        light_square: hex(0xC9C0AA),
        dark_square: hex(0x7F9C8A),
        marked_square: hex(0xB1B46C),
        players: [
            hex(0x74ADF5),
            hex(0xF58C70),
            hex(0x49BD94),
            hex(0xF2C14E),
            hex(0xAEB9C6),
            hex(0xD592E0),
        ],
    };

    /// The opponents' faces, from the gentlest up.
    pub const FACES: [Color32; 9] = [
        hex(0x9CCB9B),
        hex(0x86C3C6),
        hex(0xF4C66A),
        hex(0xEFA36B),
        hex(0xC9A2D4),
        hex(0x9DB4E8),
        hex(0xDD9078),
        hex(0xAEB8C4),
        hex(0x4D6380),
    ];
    pub const CROWN: Color32 = hex(0xFBE29A);

    /// A player's colour for shapes on a card.
    pub fn player(&self, colour: Colour) -> Color32 {
        self.players[colour as usize]
    }

    /// A player's colour for letters on a tint of it. Gold is too light for them on a light card.
    pub fn player_text(&self, colour: Colour) -> Color32 {
        let is_too_light = colour == Colour::Gold && !self.dark;
        self.player(colour).lerp_to_gamma(self.ink, if is_too_light { 1.0 } else { 0.16 })
    }

    pub fn danger(&self) -> Color32 {
        self.player(Colour::Red)
    }

    /// A colour thinned towards the card's. It is opaque, so every renderer shows it alike.
    pub fn tint(&self, colour: Color32, strength: f32) -> Color32 {
        self.card.lerp_to_gamma(colour, strength)
    }
}

/// A thin coat of a colour. It is brightened first, because a dark one would only grey the card.
pub fn wash(colour: Color32) -> Color32 {
    let bright = Color32::from(HsvaGamma { v: 0.8, ..colour.to_opaque().into() });
    bright.gamma_multiply(0.3).gamma_multiply_u8(colour.a())
}

/// The colour for letters on a `fill`.
pub fn letters_on(fill: Color32) -> Color32 {
    let (dark, light) = (Theme::DARK.paper, Color32::WHITE);
    if contrast(fill, dark) > contrast(fill, light) { dark } else { light }
}

pub fn luminance(colour: Color32) -> f32 {
    to_bevy(colour).luminance()
}

/// The contrast ratio of WCAG 2, from 1 to 21.
pub fn contrast(one: Color32, other: Color32) -> f32 {
    let ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    ratio.max(ratio.recip())
}

/// Opacities are chosen for blending in gamma space, as a browser does. Bevy blends in linear
/// light, where a dark colour needs more to look the same, and a light one less.
pub fn to_bevy(colour: Color32) -> Color {
    let [red, green, blue, alpha] =
        colour.to_srgba_unmultiplied().map(|part| f32::from(part) / 255.0);
    let lightness = 0.3 * red + 0.59 * green + 0.11 * blue;
    Color::srgba(red, green, blue, (1.0 - (1.0 - alpha).powf(2.2)).lerp(alpha.powf(1.7), lightness))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_text_has_a_contrast_of_four_and_a_half() {
        for theme in [Theme::LIGHT, Theme::DARK] {
            let mut pairs = vec![
                (theme.dark_square, Theme::LIGHT.ink),
                (theme.marked_square, Theme::LIGHT.ink),
            ];
            for ground in [theme.paper, theme.card] {
                pairs.extend([theme.ink, theme.quiet, theme.danger()].map(|text| (ground, text)));
            }
            for colour in Colour::ALL {
                let fill = theme.player(colour);
                pairs.push((fill, letters_on(fill)));
                pairs.push((theme.tint(fill, 0.17), theme.player_text(colour)));
            }
            for (ground, text) in pairs {
                assert!(contrast(ground, text) >= 4.5, "{text:?} on {ground:?}");
            }
        }
    }
}
