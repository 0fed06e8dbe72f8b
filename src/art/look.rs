//! The looks that a player can give the boards.

use serde::{Deserialize, Serialize};

use super::{Palette, Rgba};
use crate::rules::Colour;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum BoardLook {
    #[default]
    Classic,
    Wood,
    Slate,
}

/// The usual gold is too pale for a light board that is not white.
const DEEP_GOLD: Rgba = Rgba::hex(0xB57A00);

/// The colours that a look changes, each written `0xRRGGBB`.
struct Surface {
    card: u32,
    grid: u32,
    light_square: u32,
    dark_square: u32,
    marked_square: u32,
}

const LIGHT_WOOD: Surface = Surface {
    card: 0xF8E8CB,
    grid: 0xD6B88C,
    light_square: 0xF3DFB9,
    dark_square: 0xC49A6C,
    marked_square: 0xD5CB6E,
};

const DARK_WOOD: Surface = Surface {
    card: 0x33261C,
    grid: 0x5E4935,
    light_square: 0xD6BF97,
    dark_square: 0xB78F63,
    marked_square: 0xBFB55C,
};

const LIGHT_SLATE: Surface = Surface {
    card: 0xE4EDF7,
    grid: 0xB4C5D8,
    light_square: 0xE1E8EF,
    dark_square: 0x8FA8C2,
    marked_square: 0xA9CB9C,
};

const DARK_SLATE: Surface = Surface {
    card: 0x1A2A42,
    grid: 0x3A5070,
    light_square: 0xBAC5D1,
    dark_square: 0x839DB8,
    marked_square: 0x95B98A,
};

impl BoardLook {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Wood, Self::Slate];

    /// The palette that boards are drawn with under a theme's palette.
    pub fn palette(self, theme: Palette) -> Palette {
        let surface = match (self, theme.dark) {
            (Self::Classic, _) => return theme,
            (Self::Wood, false) => LIGHT_WOOD,
            (Self::Wood, true) => DARK_WOOD,
            (Self::Slate, false) => LIGHT_SLATE,
            (Self::Slate, true) => DARK_SLATE,
        };
        let mut palette = Palette {
            card: Rgba::hex(surface.card),
            grid: Rgba::hex(surface.grid),
            light_square: Rgba::hex(surface.light_square),
            dark_square: Rgba::hex(surface.dark_square),
            marked_square: Rgba::hex(surface.marked_square),
            ..theme
        };
        if !theme.dark {
            palette.players[Colour::Gold as usize] = DEEP_GOLD;
        }
        palette
    }
}
