//! The scripts that Inter lacks. egui leaves a gap for them, and the platform draws them there, with
//! its own fonts, shaping and direction.

use std::hash::Hash;
use std::sync::Arc;

use bevy_egui::egui::cache::FramePublisher;
use bevy_egui::egui::epaint::text::Glyph;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    self, Align2, Color32, FontFamily, FontId, Galley, Painter, Pos2, Rect, TextFormat,
    TextureOptions, pos2,
};
use unicode_segmentation::UnicodeSegmentation;

use crate::app::platform::{self, SystemText};

/// An invisible copy of this letter holds the place of each character that Inter lacks, so that a
/// field's cursor still counts right.
const STAND_IN: char = 'm';
/// Words are measured once, at this size in pixels, and then scaled.
const MEASURING_SIZE: u16 = 100;

/// Whether Inter cannot draw some of `text`.
fn is_lacking(context: &egui::Context, text: &str) -> bool {
    if text.is_ascii() {
        return false;
    }
    let is_blank = |it: char| it.is_whitespace() || it.is_control();
    // egui's `has_glyph` is of no use here: it denies every character of a family with only one font.
    context.fonts_mut(|view| {
        let mut font = view.fonts.font(&FontFamily::Proportional);
        text.chars().any(|it| !is_blank(it) && !font.characters().contains_key(&it))
    })
}

/// A stretch of text that either egui or the platform draws.
struct Run<'a> {
    /// The run's offset in the whole text, in bytes.
    start: usize,
    text: &'a str,
    by_platform: bool,
}

/// Splits a text into the longest runs that it has.
fn runs<'a>(context: &egui::Context, text: &'a str) -> Vec<Run<'a>> {
    let mut graphemes: Vec<Run> = text
        .grapheme_indices(true)
        .map(|(start, text)| Run { start, text, by_platform: is_lacking(context, text) })
        .collect();
    give_inner_punctuation_to_platform(&mut graphemes);
    keep_brackets_paired(&mut graphemes);

    let merge = |graphemes: &[Run]| {
        let Run { start, by_platform, .. } = graphemes[0];
        let last = &graphemes[graphemes.len() - 1];
        Run { start, text: &text[start..last.start + last.text.len()], by_platform }
    };
    graphemes.chunk_by(|one, next| one.by_platform == next.by_platform).map(merge).collect()
}

/// Punctuation between two of the platform's letters goes with them, so that it does not part a
/// phrase that runs from right to left.
fn give_inner_punctuation_to_platform(graphemes: &mut [Run]) {
    let mut stretches = graphemes.split_mut(|grapheme| grapheme.by_platform);
    // The first and the last stretch have such a letter on one side at most.
    stretches.next();
    stretches.next_back();
    for stretch in stretches {
        if stretch.iter().any(|grapheme| grapheme.text.contains(char::is_alphanumeric)) {
            continue;
        }
        for grapheme in stretch {
            grapheme.by_platform = !grapheme.text.trim().is_empty();
        }
    }
}

/// A bracket is mirrored in a phrase that runs from right to left, so if the platform draws one
/// bracket of a pair, it must draw both.
fn keep_brackets_paired(graphemes: &mut [Run]) {
    let mut opened = None;
    for grapheme in graphemes {
        match grapheme.text {
            "(" => opened = Some(grapheme),
            ")" if let Some(opening) = opened.take() => {
                grapheme.by_platform |= opening.by_platform;
                opening.by_platform = grapheme.by_platform;
            }
            _ => {}
        }
    }
}

/// Keeps a value for as long as each frame asks for it.
fn cached<K, V>(context: &egui::Context, key: K, make: impl FnOnce() -> V) -> V
where
    K: Eq + Hash + Send + Sync + 'static,
    V: Clone + Send + Sync + 'static,
{
    let kept =
        context.memory_mut(|it| it.caches.cache::<FramePublisher<K, V>>().get(&key).cloned());
    let value = kept.unwrap_or_else(make);
    context.memory_mut(|it| it.caches.cache::<FramePublisher<K, V>>().set(key, value.clone()));
    value
}

fn platform_text(text: &str, font: &FontId, pixels: u16) -> SystemText {
    SystemText { text: text.into(), is_bold: font.family != FontFamily::Proportional, pixels }
}

/// Lays out a job of one section, with gaps for [`fill_gaps`].
pub fn lay_out(context: &egui::Context, job: LayoutJob) -> Arc<Galley> {
    if !is_lacking(context, &job.text) {
        return context.fonts_mut(|fonts| fonts.layout_job(job));
    }
    let usual = job.sections[0].format.clone();
    let row_height = context.fonts_mut(|fonts| fonts.row_height(&usual.font_id));
    let stand_in_width = context.fonts_mut(|fonts| fonts.glyph_width(&usual.font_id, STAND_IN));
    let mut spaced = LayoutJob { text: String::new(), sections: Vec::new(), ..job.clone() };
    for run in runs(context, &job.text) {
        if !run.by_platform {
            spaced.append(run.text, 0.0, usual.clone());
            continue;
        }
        // The stand-ins get the size at which together they are as wide as the run.
        let count = run.text.chars().count();
        let word = platform_text(run.text, &usual.font_id, MEASURING_SIZE);
        let pixels = cached(context, word.clone(), || platform::measure(&word));
        let ems = pixels / f32::from(MEASURING_SIZE);
        let scale = ems * usual.font_id.size / (count as f32 * stand_in_width);
        // Steps of a quarter point keep the font atlas small.
        let size = (usual.font_id.size * scale.clamp(0.05, 4.0) * 4.0).ceil() / 4.0;
        let gap = TextFormat {
            font_id: FontId { size, ..usual.font_id.clone() },
            color: Color32::TRANSPARENT,
            line_height: usual.line_height.or(Some(row_height)),
            ..usual.clone()
        };
        spaced.append(&String::from_iter(vec![STAND_IN; count]), 0.0, gap);
    }
    let galley = context.fonts_mut(|fonts| fonts.layout_job(spaced));
    Arc::new(with_own_text(Galley::clone(&galley), job))
}

/// Puts the real characters back in the place of the stand-ins, for copying and for screen readers.
fn with_own_text(mut galley: Galley, job: LayoutJob) -> Galley {
    let mut characters = job.text.chars().filter(|&it| it != '\n');
    for row in galley.rows.iter_mut().map(|placed| Arc::make_mut(&mut placed.row)) {
        for (glyph, character) in row.glyphs.iter_mut().zip(&mut characters) {
            glyph.chr = character;
        }
        // A selection would give the stand-ins a colour, so their shapes are shrunk to nothing.
        for vertex in &mut row.visuals.mesh.vertices {
            if vertex.color == Color32::TRANSPARENT {
                vertex.pos = Pos2::ZERO;
            }
        }
    }
    galley.job = Arc::new(job);
    galley
}

/// Paints what egui leaves out of a galley at `origin`.
pub fn fill_gaps(painter: &Painter, origin: Pos2, galley: &Galley, colour: Color32) {
    if !is_lacking(painter.ctx(), galley.text()) {
        return;
    }
    let font = &galley.job.sections[0].format.font_id;
    let ascent =
        painter.layout_no_wrap(STAND_IN.into(), font.clone(), colour).rows[0].glyphs[0].pos.y;
    // This has an entry for each glyph of the galley, which has none for a line break.
    let mut are_stand_ins = runs(painter.ctx(), galley.text())
        .into_iter()
        .flat_map(|run| run.text.chars().filter(|&it| it != '\n').map(move |_| run.by_platform));
    for row in &galley.rows {
        let glyphs: Vec<RowGlyph> = row
            .glyphs
            .iter()
            .zip(&mut are_stand_ins)
            .map(|(glyph, is_stand_in)| RowGlyph { glyph, is_stand_in })
            .collect();
        for gap in gaps(&glyphs) {
            let middle = gap[0].glyph.pos.x.midpoint(gap[gap.len() - 1].glyph.max_x());
            let foot = origin + row.pos.to_vec2() + egui::vec2(middle, ascent);
            let text: String = gap.iter().map(|it| it.glyph.chr).collect();
            draw(painter, foot, &text, font, colour);
        }
    }
}

struct RowGlyph<'a> {
    glyph: &'a Glyph,
    is_stand_in: bool,
}

/// Finds the stretches of stand-ins in a row. Words with only spaces between them make one gap, so
/// that they can run from right to left.
fn gaps<'a>(row: &'a [RowGlyph]) -> impl Iterator<Item = &'a [RowGlyph<'a>]> {
    let is_drawn_by_egui = |it: &RowGlyph| !it.is_stand_in && !it.glyph.chr.is_whitespace();
    row.split(is_drawn_by_egui).filter_map(|stretch| {
        let first = stretch.iter().position(|it| it.is_stand_in)?;
        let last = stretch.iter().rposition(|it| it.is_stand_in)?;
        Some(&stretch[first..=last])
    })
}

/// Paints the platform's picture of a text, with the middle of its baseline at `foot`.
fn draw(painter: &Painter, foot: Pos2, text: &str, font: &FontId, colour: Color32) {
    let context = painter.ctx();
    let density = painter.pixels_per_point();
    let text = platform_text(text, font, (font.size * density).round() as u16);
    let ink = colour.to_opaque();
    let texture = cached(context, (text.clone(), ink), || {
        let longest_side = context.input(|input| input.max_texture_side);
        let size = text.picture_size(platform::measure(&text));
        let picture = platform::draw(&text, size.map(|side| side.clamp(1, longest_side)), ink);
        context.load_texture("lettering", picture, TextureOptions::LINEAR)
    });
    let corner = foot * density - egui::vec2(texture.size_vec2().x / 2.0, text.baseline());
    let area = Rect::from_min_size(corner.round(), texture.size_vec2()) / density;
    let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    painter.image(texture.id(), area, whole, Color32::WHITE.gamma_multiply_u8(colour.a()));
}

/// Paints a few letters that are part of a picture.
pub fn paint_centred(painter: &Painter, centre: Pos2, text: String, font: FontId, colour: Color32) {
    let galley = lay_out(painter.ctx(), LayoutJob::simple(text, font, colour, f32::INFINITY));
    let origin = Align2::CENTER_CENTER.anchor_size(centre, galley.size()).min;
    fill_gaps(painter, origin, &galley, colour);
    painter.galley(origin, galley, colour);
}
