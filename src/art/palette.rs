//! Every colour, for the light and the dark theme.

use super::Rgba;
use crate::rules::Colour;

#[derive(Clone, Copy, PartialEq)]
pub struct Palette {
    pub dark: bool,
    pub paper: Rgba,
    pub card: Rgba,
    pub ink: Rgba,
    pub quiet: Rgba,
    pub grid: Rgba,
    pub light_square: Rgba,
    pub dark_square: Rgba,
    pub marked_square: Rgba,
    /// The players' colours, in the order of [`Colour::ALL`].
    pub(super) players: [Rgba; Colour::ALL.len()],
}

impl Palette {
    pub const LIGHT: Self = Self {
        dark: false,
        paper: Rgba::hex(0xF4EFE4),
        card: Rgba::hex(0xFFFDF8),
        ink: Rgba::hex(0x22303C),
        quiet: Rgba::hex(0x59636E),
        grid: Rgba::hex(0xDDD5C3),
        light_square: Rgba::hex(0xEFE4CC),
        dark_square: Rgba::hex(0x8CA694),
        marked_square: Rgba::hex(0xC2C47A),
        players: [
            Rgba::hex(0x2563B0),
            Rgba::hex(0xBE3F1F),
            Rgba::hex(0x115740),
            Rgba::hex(0xD49500),
            Rgba::hex(0x2B323C),
            Rgba::hex(0x8E3A9B),
            // White would not show on a light card, so its lines and edges are the shade of ivory.
            Rgba::hex(0x82704F),
        ],
    };

    pub const DARK: Self = Self {
        dark: true,
        paper: Rgba::hex(0x141A21),
        card: Rgba::hex(0x1F2832),
        ink: Rgba::hex(0xF0EBDF),
        quiet: Rgba::hex(0xA5AFBA),
        grid: Rgba::hex(0x3B4753),
        light_square: Rgba::hex(0xC9C0AA),
        dark_square: Rgba::hex(0x7F9C8A),
        marked_square: Rgba::hex(0xB1B46C),
        players: [
            Rgba::hex(0x74ADF5),
            Rgba::hex(0xF58C70),
            Rgba::hex(0x49BD94),
            Rgba::hex(0xF2C14E),
            Rgba::hex(0xAEB9C6),
            Rgba::hex(0xD592E0),
            Rgba::hex(0xF1E4C6),
        ],
    };

    /// The colours of the opponents' faces, from the weakest up.
    pub const FACES: [Rgba; 9] = [
        Rgba::hex(0x9CCB9B),
        Rgba::hex(0x86C3C6),
        Rgba::hex(0xF4C66A),
        Rgba::hex(0xEFA36B),
        Rgba::hex(0xC9A2D4),
        Rgba::hex(0x9DB4E8),
        Rgba::hex(0xDD9078),
        Rgba::hex(0xAEB8C4),
        Rgba::hex(0x4D6380),
    ];
    pub const CROWN: Rgba = Rgba::hex(0xFBE29A);

    /// A player's colour for pieces on a coloured board, which is the same in both themes.
    pub fn piece(colour: Colour) -> Rgba {
        if colour == Colour::White { Rgba::hex(0xFCF6E8) } else { Self::LIGHT.player(colour) }
    }

    /// A player's colour for shapes on a card.
    pub fn player(&self, colour: Colour) -> Rgba {
        self.players[colour as usize]
    }

    /// A player's colour for letters on a tint of it. On a light card, gold and white are too light.
    pub fn player_text(&self, colour: Colour) -> Rgba {
        let is_too_light = matches!(colour, Colour::Gold | Colour::White) && !self.dark;
        self.player(colour).mix(self.ink, if is_too_light { 1.0 } else { 0.24 })
    }

    /// A colour thinned towards the card's. It is opaque, so every renderer shows it alike.
    pub fn tint(&self, colour: Rgba, strength: f32) -> Rgba {
        self.card.mix(colour, strength)
    }
}

/// The colour for letters on a `fill`.
pub fn letters_on(fill: Rgba) -> Rgba {
    let dark = Palette::DARK.paper;
    if fill.contrast(dark) > fill.contrast(Rgba::WHITE) { dark } else { Rgba::WHITE }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::BoardLook;

    fn all_palettes() -> impl Iterator<Item = Palette> {
        let themes = [Palette::LIGHT, Palette::DARK].into_iter();
        themes.flat_map(|theme| BoardLook::ALL.map(|look| look.palette(theme)))
    }

    #[test]
    fn every_look_sets_off_the_players_and_its_own_squares() {
        for palette in all_palettes() {
            for colour in Colour::ALL {
                // Gold shapes on white have a shadow or a letter as well.
                let is_gold_on_white = colour == Colour::Gold && palette == Palette::LIGHT;
                let least = if is_gold_on_white { 2.5 } else { 3.0 };
                assert!(palette.card.contrast(palette.player(colour)) >= least, "{colour:?}");
            }
            assert!(palette.light_square.contrast(palette.dark_square) >= 1.5);
        }
    }

    #[test]
    fn all_text_has_a_contrast_of_four_and_a_half() {
        for palette in all_palettes() {
            let mut pairs = vec![
                (palette.dark_square, Palette::LIGHT.ink),
                (palette.marked_square, Palette::LIGHT.ink),
            ];
            for ground in [palette.paper, palette.card] {
                pairs.extend([(ground, palette.ink), (ground, palette.quiet)]);
            }
            // Warnings are written on the theme's own grounds, and never on a board.
            let theme = if palette.dark { Palette::DARK } else { Palette::LIGHT };
            pairs.extend([theme.paper, theme.card].map(|it| (it, theme.player(Colour::Red))));
            for colour in Colour::ALL {
                let fill = palette.player(colour);
                pairs.push((fill, letters_on(fill)));
                pairs.push((palette.tint(fill, 0.17), palette.player_text(colour)));
            }
            for (ground, text) in pairs {
                assert!(ground.contrast(text) >= 4.5, "{text:?} on {ground:?}");
            }
        }
    }
}
