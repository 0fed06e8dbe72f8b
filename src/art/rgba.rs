//! A colour, and the little arithmetic that the art does with it.
//!
//! It rounds exactly as egui's `Color32` does, so a board and the widgets beside it agree. A test in
//! `app/theme.rs` compares the two.

/// Red, green, blue and alpha in sRGB. The first three are already multiplied by the alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgba(pub [u8; 4]);

impl Rgba {
    pub const WHITE: Self = Self::hex(0xFFFFFF);

    /// An opaque colour, written `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, u8::MAX])
    }

    /// A see-through black.
    pub const fn shadow(alpha: u8) -> Self {
        Self([0, 0, 0, alpha])
    }

    pub fn alpha(self) -> u8 {
        self.0[3]
    }

    pub fn is_opaque(self) -> bool {
        self.alpha() == u8::MAX
    }

    /// Multiplies the opacity by a factor from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        Self(self.0.map(|channel| round(f32::from(channel) * opacity)))
    }

    /// Multiplies the opacity by that of another colour.
    pub fn faded_like(self, other: Self) -> Self {
        let alpha = u16::from(other.alpha());
        Self(self.0.map(|channel| ((u16::from(channel) * alpha + 127) / 255) as u8))
    }

    /// The colour that lies `amount` of the way from this one to `other`.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let from = f32::from(self.0[channel]);
            let to = f32::from(other.0[channel]);
            round((1.0 - amount) * from + amount * to)
        }))
    }

    /// The same colour at full opacity.
    pub fn opaque(self) -> Self {
        Self::from_light(self.light())
    }

    /// A thin coat of the colour. It is brightened first, because a dark one would only grey the card.
    pub fn wash(self) -> Self {
        let light = self.opaque().light();
        let brightest = light.into_iter().fold(0.0, f32::max);
        let shares = if brightest > 0.0 { light.map(|part| part / brightest) } else { [1.0; 3] };
        let bright = Self::from_light(shares.map(|share| share * to_linear(0.8)));
        bright.faded(0.3).faded_like(self)
    }

    /// The channels as CSS has them, where red, green and blue are not multiplied by the alpha.
    pub fn unmultiplied(self) -> [u8; 4] {
        let [red, green, blue, alpha] = self.0;
        if alpha == 0 {
            return self.0;
        }
        let restore = |channel: u8| round(255.0 / f32::from(alpha) * f32::from(channel));
        [restore(red), restore(green), restore(blue), alpha]
    }

    /// The relative luminance of WCAG 2, from 0 for black to 1 for white.
    pub fn luminance(self) -> f32 {
        let [red, green, blue, _] =
            self.unmultiplied().map(|channel| to_linear(f32::from(channel) / 255.0));
        red * 0.2126 + green * 0.7152 + blue * 0.0722
    }

    /// The contrast ratio of WCAG 2, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(ratio.recip())
    }

    /// Red, green and blue in linear light, at full opacity.
    fn light(self) -> [f32; 3] {
        let [red, green, blue, alpha] = self.0.map(f32::from);
        let opacity = if alpha > 0.0 { alpha / 255.0 } else { 1.0 };
        [red, green, blue].map(|channel| {
            // Going through the premultiplied light decides which way an exact half is rounded.
            let premultiplied = to_linear(channel / (255.0 * opacity)) * opacity;
            premultiplied / opacity
        })
    }

    fn from_light(light: [f32; 3]) -> Self {
        let [red, green, blue] = light.map(to_srgb_byte);
        Self([red, green, blue, u8::MAX])
    }
}

fn round(channel: f32) -> u8 {
    (channel + 0.5) as u8
}

/// The sRGB transfer function, for a channel from 0 to 1.
fn to_linear(channel: f32) -> f32 {
    if channel <= 0.04045 { channel / 12.92 } else { ((channel + 0.055) / 1.055).powf(2.4) }
}

/// The inverse of [`to_linear`], with its constants multiplied by 255.
fn to_srgb_byte(light: f32) -> u8 {
    if light <= 0.0031308 {
        round(3294.6 * light)
    } else {
        round(269.025 * light.powf(1.0 / 2.4) - 14.025)
    }
}
