//! Draws a picture into pixels, from the same triangles that egui would give the GPU.

use std::collections::HashMap;
use std::io::Cursor;

use bevy_egui::egui::epaint::{ImageData, ImageDelta, Primitive, TextureId, Vertex};
use bevy_egui::egui::{self, Color32, ColorImage, Pos2, Rect, pos2, vec2};

use super::picture::Picture;
use super::style::fonts;
use crate::app::theme::Theme;

/// The length of a picture's longer side, in pixels.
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
        for ImageDelta { image: ImageData::Color(texture), .. } in changes {
            textures.insert(*id, texture.clone());
        }
    }
    output.textures_delta.clear();
    // The changes to the font's texture are only patches, so it is taken whole.
    textures.insert(TextureId::default(), context.fonts(|fonts| fonts.image()).into());
    let mut image = ColorImage::filled([size.x as usize, size.y as usize], Theme::LIGHT.card);
    for clipped in context.tessellate(output.shapes, 1.0) {
        let Primitive::Mesh(mesh) = clipped.primitive else { continue };
        for corners in mesh.triangles() {
            let vertices = corners.map(|index| mesh.vertices[index as usize]);
            fill_triangle(&mut image, vertices, &textures[&mesh.texture_id]);
        }
    }
    image
}

fn fill_triangle(image: &mut ColorImage, corners: [Vertex; 3], texture: &ColorImage) {
    let [a, b, c] = corners.map(|corner| corner.pos);
    let doubled_area = |from: Pos2, to: Pos2, at: Pos2| (to - from).rot90().dot(at - from);
    let whole = doubled_area(a, b, c);
    let bounds = Rect::from_points(&[a, b, c]);
    let span = |low: f32, high: f32, most: usize| low as usize..most.min(high.ceil() as usize);
    for y in span(bounds.top(), bounds.bottom(), image.height()) {
        for x in span(bounds.left(), bounds.right(), image.width()) {
            // A pixel is sampled a little off its centre, to miss any edge that two triangles share.
            let at = pos2(x as f32 + 0.503, y as f32 + 0.507);
            let parts = [doubled_area(b, c, at), doubled_area(c, a, at), doubled_area(a, b, at)];
            let weights = parts.map(|part| part / whole);
            let is_inside = weights.iter().all(|weight| (0.0..=1.0).contains(weight));
            if is_inside {
                let colour = colour_between(corners, weights, texture);
                image[(x, y)] = image[(x, y)].blend(colour).to_opaque();
            }
        }
    }
}

/// The colour of a textured triangle at the point with these barycentric weights.
fn colour_between(corners: [Vertex; 3], weights: [f32; 3], texture: &ColorImage) -> Color32 {
    let mix = |values: [f32; 3]| (0..3).map(|corner| weights[corner] * values[corner]).sum::<f32>();
    let [column, row] = [0, 1].map(|axis| {
        let texels = texture.size[axis];
        let share = mix(corners.map(|corner| corner.uv[axis]));
        ((share * texels as f32) as usize).min(texels - 1)
    });
    let [red, green, blue, alpha] = [0, 1, 2, 3]
        .map(|channel| mix(corners.map(|corner| corner.color[channel].into())).round() as u8);
    Color32::from_rgba_premultiplied(red, green, blue, alpha) * texture[(column, row)]
}

pub fn to_png(picture: &ColorImage) -> image::ImageResult<Vec<u8>> {
    let [width, height] = picture.size.map(|side| side as u32);
    let mut bytes = Cursor::new(Vec::new());
    image::write_buffer_with_format(
        &mut bytes,
        picture.as_raw(),
        width,
        height,
        image::ColorType::Rgba8,
        image::ImageFormat::Png,
    )?;
    Ok(bytes.into_inner())
}

#[cfg(test)]
mod tests {
    use bevy::math::{Rect, Vec2};

    use super::*;
    use crate::art::{Rgba, Sketch};

    #[test]
    fn a_letter_that_inter_lacks_is_drawn() {
        let mut sketch = Sketch::default();
        sketch.label(Vec2::ZERO, 0.3, "一", Rgba::hex(0x000000));
        let image = draw(&Picture { sketch, part: Rect::new(-1.0, -1.0, 1.0, 1.0) });
        let inked = |row: &&[Color32]| row.iter().filter(|it| it.r() < 99).count();
        let stroke = Vec::from_iter(
            image.pixels.chunks(image.width()).map(|row| inked(&row)).filter(|&it| it > 0),
        );
        assert!(stroke.len() < 25 && stroke.iter().max() > Some(&100), "{stroke:?}");
    }
}
