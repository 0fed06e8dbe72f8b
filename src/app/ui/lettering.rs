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

use crate::app::platform::{self, Phrase};

/// An unseen one holds the place of each such character, so that a field's cursor still counts right.
const STAND_IN: char = 'm';
/// Words are measured once, at this size.
const MEASURE: u16 = 100;

/// Whether Inter cannot draw some of it.
fn is_lacking(context: &egui::Context, text: &str) -> bool {
    let is_blank = |it: char| it.is_whitespace() || it.is_control();
    // `has_glyph` denies every character of a family that has only one font.
    !text.is_ascii()
        && context.fonts_mut(|view| {
            let mut font = view.fonts.font(&FontFamily::Proportional);
            text.chars().any(|it| !is_blank(it) && !font.characters().contains_key(&it))
        })
}

/// The text in runs, each with whether Inter lacks it.
fn runs<'a>(context: &egui::Context, text: &'a str) -> Vec<(&'a str, bool)> {
    let letters = text.grapheme_indices(true);
    let mut letters = Vec::from_iter(letters.map(|(at, it)| (at, it, is_lacking(context, it))));
    // Punctuation between two such letters goes with them, so that it does not part a right-to-left phrase.
    let mut between = letters.split_mut(|it| it.2);
    between.next_back();
    for marks in between.skip(1) {
        if !marks.iter().any(|it| it.1.contains(char::is_alphanumeric)) {
            marks.iter_mut().for_each(|it| it.2 = !it.1.trim().is_empty());
        }
    }
    // A bracket is mirrored in such a phrase, so a pair must not be parted either.
    let mut opened = None;
    for letter in &mut letters {
        match letter.1 {
            "(" => opened = Some(letter),
            ")" if let Some(opening) = opened.take() => {
                letter.2 |= opening.2;
                opening.2 = letter.2;
            }
            _ => {}
        }
    }
    let run = |letters: &[(usize, &str, bool)]| {
        let ((start, _, is_lacking), (at, last, _)) = (letters[0], letters[letters.len() - 1]);
        (&text[start..at + last.len()], is_lacking)
    };
    letters.chunk_by(|one, next| one.2 == next.2).map(run).collect()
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

fn phrase(text: &str, font: &FontId, pixels: u16) -> Phrase {
    Phrase { text: text.into(), is_bold: font.family != FontFamily::Proportional, pixels }
}

/// Lays out a job of one section, with gaps for [`fill_gaps`].
pub fn lay_out(context: &egui::Context, job: LayoutJob) -> Arc<Galley> {
    if !is_lacking(context, &job.text) {
        return context.fonts_mut(|fonts| fonts.layout_job(job));
    }
    let usual = job.sections[0].format.clone();
    let (row_height, stand_in_width) = context.fonts_mut(|fonts| {
        (fonts.row_height(&usual.font_id), fonts.glyph_width(&usual.font_id, STAND_IN))
    });
    let mut spaced = LayoutJob { text: String::new(), sections: Vec::new(), ..job.clone() };
    for (run, is_lacking) in runs(context, &job.text) {
        if !is_lacking {
            spaced.append(run, 0.0, usual.clone());
            continue;
        }
        let (word, count) = (phrase(run, &usual.font_id, MEASURE), run.chars().count());
        let ems = cached(context, word.clone(), || platform::measure(&word)) / f32::from(MEASURE);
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

/// Copying and screen readers get the real characters back.
fn with_own_text(mut galley: Galley, job: LayoutJob) -> Galley {
    let mut characters = job.text.chars().filter(|&it| it != '\n');
    for row in galley.rows.iter_mut().map(|placed| Arc::make_mut(&mut placed.row)) {
        row.glyphs.iter_mut().zip(&mut characters).for_each(|(glyph, own)| glyph.chr = own);
        // A selection would give the stand-ins a colour.
        let corners = row.visuals.mesh.vertices.iter_mut();
        corners.filter(|it| it.color == Color32::TRANSPARENT).for_each(|it| it.pos = Pos2::ZERO);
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
    let mut lacking =
        runs(painter.ctx(), galley.text()).into_iter().flat_map(|(run, is_lacking)| {
            run.chars().filter(|&it| it != '\n').map(move |_| is_lacking)
        });
    for row in &galley.rows {
        for gap in gaps(&Vec::from_iter(row.glyphs.iter().zip(&mut lacking))) {
            let middle = gap[0].0.pos.x.midpoint(gap[gap.len() - 1].0.max_x());
            let foot = origin + row.pos.to_vec2() + egui::vec2(middle, ascent);
            draw(painter, foot, &String::from_iter(gap.iter().map(|it| it.0.chr)), font, colour);
        }
    }
}

/// A glyph, with whether it is a stand-in.
type Letter<'a> = (&'a Glyph, bool);

/// Words with only spaces between them make one gap, so that they can run from right to left.
fn gaps<'a>(row: &'a [Letter]) -> impl Iterator<Item = &'a [Letter<'a>]> {
    row.split(|it| !it.1 && !it.0.chr.is_whitespace()).filter_map(|part| {
        part.get(part.iter().position(|it| it.1)?..=part.iter().rposition(|it| it.1)?)
    })
}

/// `foot` is the middle of its baseline.
fn draw(painter: &Painter, foot: Pos2, text: &str, font: &FontId, colour: Color32) {
    let (context, density) = (painter.ctx(), painter.pixels_per_point());
    let (phrase, ink) =
        (phrase(text, font, (font.size * density).round() as u16), colour.to_opaque());
    let texture = cached(context, (phrase.clone(), ink), || {
        let widest = context.input(|input| input.max_texture_side);
        let size =
            phrase.picture_size(platform::measure(&phrase)).map(|side| side.clamp(1, widest));
        context.load_texture(
            "lettering",
            platform::draw(&phrase, size, ink),
            TextureOptions::LINEAR,
        )
    });
    let corner = foot * density - egui::vec2(texture.size_vec2().x / 2.0, phrase.baseline());
    let area = Rect::from_min_size(corner.round(), texture.size_vec2()) / density;
    let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    painter.image(texture.id(), area, whole, Color32::WHITE.gamma_multiply_u8(colour.a()));
}

/// A few letters that are part of a picture.
pub fn paint_centred(painter: &Painter, centre: Pos2, text: String, font: FontId, colour: Color32) {
    let galley = lay_out(painter.ctx(), LayoutJob::simple(text, font, colour, f32::INFINITY));
    let origin = Align2::CENTER_CENTER.anchor_size(centre, galley.size()).min;
    fill_gaps(painter, origin, &galley, colour);
    painter.galley(origin, galley, colour);
}
