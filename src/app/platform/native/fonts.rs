//! Draws text with the system's fonts.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use bevy_egui::egui::{Color32, ColorImage};
use cosmic_text::{Attrs, Buffer, Color, FontSystem, Metrics, Shaping, SwashCache, Weight};

use crate::app::platform::SystemText;

/// Finding the fonts takes a moment, so it waits until one is needed.
fn fonts() -> MutexGuard<'static, FontSystem> {
    static FONTS: LazyLock<Mutex<FontSystem>> = LazyLock::new(|| Mutex::new(FontSystem::new()));
    FONTS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn shape(line: &SystemText, fonts: &mut FontSystem) -> Buffer {
    let mut buffer = Buffer::new_empty(Metrics::relative(line.pixels.max(1).into(), 1.0));
    let weight = if line.is_bold { Weight::BOLD } else { Weight::NORMAL };
    // The shaper panics on a line whose paragraphs run in different directions.
    let text = line.text.replace(|it: char| it.is_control() || it == '\u{2029}', " ");
    buffer.set_text(&text, &Attrs::new().weight(weight), Shaping::Advanced, None);
    // The shaper panics on a system that has no font at all.
    if !fonts.db().is_empty() {
        buffer.shape_until_scroll(fonts, false);
    }
    buffer
}

/// Gives the text's width in pixels.
pub fn measure(line: &SystemText) -> f32 {
    shape(line, &mut fonts()).layout_runs().map(|run| run.line_w).sum()
}

pub fn draw(line: &SystemText, size: [usize; 2], ink: Color32) -> ColorImage {
    let fonts = &mut *fonts();
    let ink = Color::rgb(ink.r(), ink.g(), ink.b());
    let mut picture = ColorImage::filled(size, Color32::TRANSPARENT);
    let mut outlines = SwashCache::new();
    for run in shape(line, fonts).layout_runs() {
        let origin = ((size[0] as f32 - run.line_w) / 2.0, line.baseline());
        for glyph in run.glyphs.iter().map(|glyph| glyph.physical(origin, 1.0)) {
            outlines.with_pixels(fonts, glyph.cache_key, ink, |x, y, it| {
                if let (Ok(x), Ok(y)) = (usize::try_from(glyph.x + x), usize::try_from(glyph.y + y))
                    && x < size[0]
                    && y < size[1]
                {
                    let pixel = Color32::from_rgba_unmultiplied(it.r(), it.g(), it.b(), it.a());
                    picture[(x, y)] = picture[(x, y)].blend(pixel);
                }
            });
        }
    }
    picture
}
