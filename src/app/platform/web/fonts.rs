//! Draws text with the browser's own fonts.

use bevy_egui::egui;

use super::host;
use crate::app::platform::Phrase;

/// Its width in pixels.
pub fn measure(phrase: &Phrase) -> f32 {
    host::measure_text(&phrase.text, phrase.is_bold, phrase.pixels)
}

pub fn draw(phrase: &Phrase, size: [usize; 2], ink: egui::Color32) -> egui::ColorImage {
    let Phrase { text, is_bold, pixels } = phrase;
    let bytes = host::draw_text(
        text,
        *is_bold,
        *pixels,
        size[0],
        size[1],
        phrase.baseline(),
        &ink.to_hex(),
    );
    egui::ColorImage::from_rgba_unmultiplied(size, &bytes)
}
