//! The eyes, brows and mouth that show a mood.

use bevy::math::{Vec2, vec2};

use super::{Mood, SIDES};
use crate::art::{Rgba, Sketch};
use crate::rules::Level;

/// How far down each level's mouth is. A bird has only its beak.
const MOUTHS: [Option<f32>; 9] =
    [Some(0.42), Some(0.4), Some(0.4), Some(0.5), Some(0.52), None, Some(0.54), None, Some(0.38)];
const RIGHT_EYE: Vec2 = vec2(0.31, 0.02);
const EYE_RADIUS: f32 = 0.095;
const STROKE: f32 = 0.08;
const TEAR: Rgba = Rgba::hex(0x9AD4F5);

pub fn draw(sketch: &mut Sketch, level: Level, mood: Mood, ink: Rgba) {
    for side in SIDES {
        draw_eye(sketch, RIGHT_EYE * side, mood, ink);
        if let Some([inner, outer]) = brow_heights(level, mood) {
            sketch.line(vec2(0.16, inner) * side, vec2(0.46, outer) * side, STROKE, ink);
        }
    }
    if let Some(down) = level.pick(MOUTHS) {
        draw_mouth(sketch, vec2(0.0, down), level, mood, ink);
    }
    if mood == Mood::Lost {
        let drop = vec2(0.46, 0.36);
        sketch.disc(drop, 0.11, TEAR);
        sketch.triangle(
            [vec2(-0.1, -0.04), vec2(0.1, -0.04), vec2(0.0, -0.24)].map(|it| drop + it),
            TEAR,
        );
    }
}

fn draw_eye(sketch: &mut Sketch, centre: Vec2, mood: Mood, ink: Rgba) {
    match mood {
        Mood::Calm | Mood::Behind => sketch.disc(centre, EYE_RADIUS, ink),
        Mood::Ahead => {
            sketch.disc(centre, EYE_RADIUS, ink);
            sketch.line(centre + vec2(-0.11, -0.07), centre + vec2(0.11, -0.07), STROKE, ink);
        }
        Mood::Thinking => sketch.disc(centre + vec2(0.08, -0.08), EYE_RADIUS, ink),
        Mood::Delighted | Mood::Won => {
            draw_curve(sketch, centre + Vec2::Y * 0.05, 0.13, -0.12, ink)
        }
        Mood::Shocked => {
            sketch.disc(centre, 0.18, Rgba::WHITE);
            sketch.disc(centre, 0.075, ink);
        }
        Mood::Lost => draw_curve(sketch, centre, 0.13, 0.07, ink),
    }
}

/// How far down a brow's inner end and its outer end are. At rest, only the strongest have brows.
fn brow_heights(level: Level, mood: Mood) -> Option<[f32; 2]> {
    match mood {
        Mood::Calm | Mood::Ahead => (level.rung() > 5).then_some([-0.19, -0.29]),
        Mood::Thinking => Some([-0.29, -0.29]),
        Mood::Behind | Mood::Lost => Some([-0.3, -0.19]),
        Mood::Shocked => Some([-0.37, -0.31]),
        Mood::Delighted | Mood::Won => None,
    }
}

fn draw_mouth(sketch: &mut Sketch, centre: Vec2, level: Level, mood: Mood, ink: Rgba) {
    match mood {
        Mood::Calm => {
            // The stronger an opponent is, the straighter its mouth is.
            let smile = (0.12 - 0.015 * level.rung() as f32).max(0.02);
            draw_curve(sketch, centre, 0.15 + 0.7 * smile, smile, ink);
        }
        Mood::Ahead | Mood::Delighted => draw_curve(sketch, centre, 0.29, 0.17, ink),
        Mood::Thinking => {
            sketch.line(centre + vec2(-0.04, 0.08), centre + vec2(0.2, 0.03), STROKE, ink);
        }
        Mood::Behind | Mood::Lost => draw_curve(sketch, centre + Vec2::Y * 0.13, 0.19, -0.11, ink),
        Mood::Shocked => sketch.disc(centre + Vec2::Y * 0.08, 0.14, ink),
        Mood::Won => {
            // Curves of each depth together fill a wide open grin.
            for step in 0..=4 {
                draw_curve(sketch, centre - Vec2::Y * 0.02, 0.27, 0.06 * step as f32, ink);
            }
        }
    }
}

/// Draws a curve whose ends are level with `centre`. Its middle hangs down by `sag`.
fn draw_curve(sketch: &mut Sketch, centre: Vec2, half_width: f32, sag: f32, ink: Rgba) {
    let point = |step: i8| {
        let along = f32::from(step) / 3.0;
        centre + vec2(half_width * along, sag * (1.0 - along * along))
    };
    for step in -3..3 {
        sketch.line(point(step), point(step + 1), STROKE, ink);
    }
}
