//! Draws text with the browser's own fonts.

use bevy_egui::egui;

use super::host;
use crate::app::platform::SystemText;

/// Gives the text's width in pixels.
pub fn measure(line: &SystemText) -> f32 {
    host::measure_text(&line.text, line.is_bold, line.pixels)
}

pub fn draw(line: &SystemText, size: [usize; 2], ink: egui::Color32) -> egui::ColorImage {
    let SystemText { text, is_bold, pixels } = line;
    let bytes =
        host::draw_text(text, *is_bold, *pixels, size[0], size[1], line.baseline(), &ink.to_hex());
    egui::ColorImage::from_rgba_unmultiplied(size, &bytes)
}
