//! The opponents' faces.

mod expression;
mod mood;

use bevy::math::{Rect, Vec2, vec2};

pub use mood::Mood;

use super::picture::Picture;
use crate::art::{Palette, Rgba, Sketch, letters_on};
use crate::rules::{Colour, Level};

/// Multiplying a point on the right of a face by these gives it on the left and on the right.
const SIDES: [Vec2; 2] = [vec2(-1.0, 1.0), Vec2::ONE];

pub fn face(level: Level) -> Picture {
    face_in_mood(level, Mood::Calm)
}

/// A face lies between −1 and 1 each way.
pub fn face_in_mood(level: Level, mood: Mood) -> Picture {
    let skin = level.pick(Palette::FACES);
    let mut sketch = Sketch::default();
    draw_head(&mut sketch, level, skin);
    expression::draw(&mut sketch, level, mood, letters_on(skin));
    Picture { sketch, part: Rect::new(-1.0, -1.0, 1.0, 1.0) }
}

fn draw_head(sketch: &mut Sketch, level: Level, skin: Rgba) {
    let ink = letters_on(skin);
    let shade = skin.mix(Palette::LIGHT.ink, 0.3);
    let pale = skin.mix(Palette::LIGHT.card, 0.55);
    let gold = Palette::LIGHT.player(Colour::Gold);
    let head = vec2(0.0, 0.14);
    match level.rung() {
        // A seed that has just sprouted.
        0 => {
            sketch.line(head, vec2(0.0, -0.72), 0.08, shade);
            for side in SIDES {
                sketch.line(vec2(0.12, -0.78) * side, vec2(0.3, -0.86) * side, 0.2, shade);
            }
            sketch.disc(head + Vec2::Y * 0.04, 0.76, skin);
        }
        // A pebble with a cap of moss.
        1 => {
            sketch.rect(vec2(0.0, 0.2), vec2(1.76, 1.44), 0.56, skin);
            for (across, down, radius) in
                [(-0.44, -0.5, 0.23), (0.0, -0.6, 0.3), (0.42, -0.5, 0.22)]
            {
                sketch.disc(vec2(across, down), radius, shade);
            }
        }
        // A cat.
        2 => {
            for side in SIDES {
                let ear = [vec2(0.8, -0.92), vec2(0.82, 0.0), vec2(0.1, -0.5)];
                sketch.triangle(ear.map(|corner| corner * side), shade);
            }
            sketch.rect(head + Vec2::Y * 0.04, vec2(1.72, 1.5), 0.66, skin);
        }
        // A fox.
        3 => {
            for side in SIDES {
                let ear = [vec2(0.58, -1.0), vec2(0.74, -0.1), vec2(0.06, -0.46)];
                sketch.triangle(ear.map(|corner| corner * side), shade);
                let cheek = [vec2(1.0, 0.36), vec2(0.5, -0.2), vec2(0.2, 0.84)];
                sketch.triangle(cheek.map(|corner| corner * side), skin);
            }
            sketch.disc(head, 0.74, skin);
            sketch.rect(vec2(0.0, 0.54), vec2(0.86, 0.6), 0.3, pale);
            sketch.disc(vec2(0.0, 0.28), 0.085, ink);
        }
        // A reader, in spectacles.
        4 => {
            sketch.rect(head - Vec2::Y * 0.06, vec2(1.6, 1.68), 0.42, skin);
            sketch.line(vec2(-0.08, 0.0), vec2(0.08, 0.0), 0.06, ink);
            for side in SIDES {
                sketch.disc(vec2(0.32, 0.02) * side, 0.25, Palette::LIGHT.card);
                sketch.ring(vec2(0.32, 0.02) * side, 0.26, 0.06, ink);
            }
        }
        // A small bird, whose beak is its mouth.
        5 => {
            for tip in [vec2(-0.2, -0.86), vec2(0.04, -0.93), vec2(0.28, -0.84)] {
                sketch.line(vec2(0.0, -0.5), tip, 0.13, shade);
            }
            for side in SIDES {
                sketch.line(vec2(0.7, 0.2) * side, vec2(0.86, 0.56) * side, 0.26, shade);
            }
            sketch.disc(head + Vec2::Y * 0.02, 0.78, skin);
            let beak = [vec2(-0.19, 0.22), vec2(0.19, 0.22), vec2(0.0, 0.56)];
            sketch.triangle(beak, gold);
        }
        // A bear.
        6 => {
            for side in SIDES {
                sketch.disc(vec2(0.62, -0.56) * side, 0.3, shade);
            }
            sketch.disc(head - Vec2::Y * 0.02, 0.84, skin);
            sketch.disc(vec2(0.0, 0.46), 0.34, pale);
            sketch.disc(vec2(0.0, 0.3), 0.09, ink);
        }
        // An owl.
        7 => {
            for side in SIDES {
                let tuft = [vec2(0.92, -0.9), vec2(0.72, -0.1), vec2(0.1, -0.56)];
                sketch.triangle(tuft.map(|corner| corner * side), shade);
            }
            sketch.rect(head, vec2(1.6, 1.62), 0.6, skin);
            for side in SIDES {
                sketch.disc(vec2(0.33, 0.02) * side, 0.33, pale);
            }
            let beak = [vec2(-0.13, 0.26), vec2(0.13, 0.26), vec2(0.0, 0.6)];
            sketch.triangle(beak, gold);
        }
        // A star.
        _ => {
            for point in 0..8 {
                let outward = Vec2::from_angle(point as f32 * std::f32::consts::TAU / 8.0);
                let ray = [outward, outward.perp() * 0.75, outward.perp() * -0.75];
                sketch.triangle(ray, gold);
            }
            sketch.disc(Vec2::ZERO, 0.78, skin);
        }
    }
}
