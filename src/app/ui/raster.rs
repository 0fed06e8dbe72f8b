//! Draws a picture into pixels, from the same triangles that egui would give the GPU.

use std::collections::HashMap;
use std::io::Cursor;

use bevy_egui::egui::epaint::{ImageData, ImageDelta, Primitive, TextureId, Vertex};
use bevy_egui::egui::{self, Color32, ColorImage, Pos2, Rect, pos2, vec2};

use super::picture::Picture;
use super::style::fonts;
use crate::app::theme::Theme;

/// In pixels.
const LONGEST_SIDE: f32 = 900.0;

pub fn draw(picture: &Picture) -> ColorImage {
    let size = (picture.part.size() * LONGEST_SIDE / picture.part.size().max_element()).round();
    let area = Rect::from_min_size(Pos2::ZERO, vec2(size.x, size.y));
    let context = egui::Context::default();
    context.set_fonts(fonts());
    let input = egui::RawInput { screen_rect: Some(area), ..Default::default() };
    let mut output = context.run_ui(input, |ui| picture.paint(ui, area));
    let mut textures = HashMap::new();
    for (id, changes) in &output.textures_delta.set {
        textures.extend(
            changes.iter().map(|ImageDelta { image: ImageData::Color(it), .. }| (*id, it.clone())),
        );
    }
    output.textures_delta.clear();
    // The font's texture comes in patches.
    textures.insert(TextureId::default(), context.fonts(|fonts| fonts.image()).into());
    let mut image = ColorImage::filled([size.x as usize, size.y as usize], Theme::LIGHT.card);
    for clipped in context.tessellate(output.shapes, 1.0) {
        let Primitive::Mesh(mesh) = clipped.primitive else { continue };
        for corners in mesh.triangles() {
            fill(
                &mut image,
                corners.map(|index| mesh.vertices[index as usize]),
                &textures[&mesh.texture_id],
            );
        }
    }
    image
}

fn fill(image: &mut ColorImage, corners: [Vertex; 3], texture: &ColorImage) {
    let [a, b, c] = corners.map(|corner| corner.pos);
    let cross = |from: Pos2, to: Pos2, at: Pos2| (to - from).rot90().dot(at - from);
    let (whole, bounds) = (cross(a, b, c), Rect::from_points(&[a, b, c]));
    let span = |low: f32, high: f32, most: usize| low as usize..most.min(high.ceil() as usize);
    for y in span(bounds.top(), bounds.bottom(), image.height()) {
        for x in span(bounds.left(), bounds.right(), image.width()) {
            // A little off its centre, a pixel is on no edge that two triangles share.
            let at = pos2(x as f32 + 0.503, y as f32 + 0.507);
            let weights = [cross(b, c, at), cross(c, a, at), cross(a, b, at)].map(|it| it / whole);
            if weights.iter().all(|weight| (0.0..=1.0).contains(weight)) {
                let mix = |of: &dyn Fn(Vertex) -> f32| {
                    (0..3).map(|it| weights[it] * of(corners[it])).sum::<f32>()
                };
                let texel = |side: usize| {
                    ((mix(&|it| it.uv[side]) * texture.size[side] as f32) as usize)
                        .min(texture.size[side] - 1)
                };
                let [red, green, blue, alpha] =
                    [0, 1, 2, 3].map(|channel| mix(&|it| it.color[channel].into()).round() as u8);
                let colour = Color32::from_rgba_premultiplied(red, green, blue, alpha)
                    * texture[(texel(0), texel(1))];
                image[(x, y)] = image[(x, y)].blend(colour).to_opaque();
            }
        }
    }
}

pub fn to_png(picture: &ColorImage) -> image::ImageResult<Vec<u8>> {
    let ([width, height], mut bytes) =
        (picture.size.map(|side| side as u32), Cursor::new(Vec::new()));
    let kind = image::ColorType::Rgba8;
    image::write_buffer_with_format(
        &mut bytes,
        picture.as_raw(),
        width,
        height,
        kind,
        image::ImageFormat::Png,
    )?;
    Ok(bytes.into_inner())
}

#[cfg(test)]
mod tests {
    use bevy::math::{Rect, Vec2};

    use super::*;
    use crate::app::boards::sketch::Sketch;

    #[test]
    fn a_letter_that_inter_lacks_is_drawn() {
        let mut sketch = Sketch::default();
        sketch.label(Vec2::ZERO, 0.3, "一", Color32::BLACK);
        let image = draw(&Picture { sketch, part: Rect::new(-1.0, -1.0, 1.0, 1.0) });
        let inked = |row: &&[Color32]| row.iter().filter(|it| it.r() < 99).count();
        let stroke = Vec::from_iter(
            image.pixels.chunks(image.width()).map(|row| inked(&row)).filter(|&it| it > 0),
        );
        assert!(stroke.len() < 25 && stroke.iter().max() > Some(&100), "{stroke:?}");
    }
}
