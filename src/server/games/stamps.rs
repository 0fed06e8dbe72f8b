//! Makes a picture small. A board repeats a few shapes hundreds of times, so each is sent once, as a
//! stamp, and the picture only says where each stamp goes.

use glam::Vec2;
use serde::Serialize;

use crate::crowd::protocol::PaintedShape;

/// Points are rounded to so many steps in a board unit. A step is far less than a pixel, and hides
/// the errors of arithmetic by which two copies of a shape would differ.
const STEPS: f32 = 1000.0;

/// Each stamp is a list of shapes, drawn about the origin.
#[derive(Default, Serialize)]
pub struct Stamps(Vec<Vec<PaintedShape>>);

/// The index of a stamp, and the x and y to which its origin is moved.
#[derive(Debug, PartialEq, Serialize)]
pub struct Imprint(usize, f32, f32);

impl Stamps {
    /// Gives the imprint that paints these shapes, and adds its stamp if that is new.
    pub fn imprint(&mut self, shapes: &[PaintedShape]) -> Imprint {
        let origin = shapes.first().map_or(Vec2::ZERO, |first| first.shape.first_point());
        let mut stamp = shapes.to_vec();
        for painted in &mut stamp {
            painted.shape.move_points(|point| rounded(point - origin));
        }
        let known = self.0.iter().position(|known| *known == stamp);
        let index = known.unwrap_or_else(|| {
            self.0.push(stamp);
            self.0.len() - 1
        });
        let place = rounded(origin);
        Imprint(index, place.x, place.y)
    }
}

fn rounded(point: Vec2) -> Vec2 {
    (point * STEPS).round() / STEPS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::{Rgba, Sketch};

    fn line(from: Vec2, way: Vec2) -> Vec<PaintedShape> {
        let mut sketch = Sketch::default();
        sketch.line(from, from + way, 0.1, Rgba::WHITE);
        PaintedShape::all_of(&sketch)
    }

    #[test]
    fn shapes_that_differ_only_in_their_place_share_a_stamp() {
        let mut stamps = Stamps::default();
        assert_eq!(stamps.imprint(&line(Vec2::new(0.7, 0.1), Vec2::X)), Imprint(0, 0.7, 0.1));
        assert_eq!(stamps.imprint(&line(Vec2::new(0.7, 0.1), Vec2::Y)), Imprint(1, 0.7, 0.1));
        assert_eq!(stamps.imprint(&line(Vec2::new(7.7, 3.3), Vec2::X)), Imprint(0, 7.7, 3.3));
        assert_eq!(stamps.0, [line(Vec2::ZERO, Vec2::X), line(Vec2::ZERO, Vec2::Y)]);
    }
}
