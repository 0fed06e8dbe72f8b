//! The opponents' faces.

use bevy::math::{Rect, Vec2, vec2};

use super::picture::Picture;
use crate::ai::Level;
use crate::app::boards::sketch::{Shape, Sketch};
use crate::app::opponents;
use crate::app::theme::{Theme, letters_on};
use crate::rules::Colour;

/// It lies between −1 and 1 each way.
pub fn face(level: Level) -> Picture {
    let (rung, mut sketch) = (opponents::rung(level), Sketch::default());
    let skin = Theme::FACES[rung];
    let (ink, shade) = (letters_on(skin), skin.lerp_to_gamma(Theme::LIGHT.ink, 0.3));
    let (head, sides) = (vec2(0.0, 0.14), [vec2(-1.0, 1.0), Vec2::ONE]);
    match rung {
        // A seed that has just sprouted.
        0 => {
            sketch.line(head, vec2(0.0, -0.72), 0.08, shade);
            sides.iter().for_each(|&it| {
                sketch.line(vec2(0.12, -0.78) * it, vec2(0.3, -0.86) * it, 0.2, shade)
            });
            sketch.disc(head + Vec2::Y * 0.04, 0.76, skin);
        }
        // A cat.
        1 => {
            for side in sides {
                let ear = [vec2(0.8, -0.92), vec2(0.82, 0.0), vec2(0.1, -0.5)];
                sketch.add(Shape::Triangle(ear.map(|corner| corner * side)), shade);
            }
            sketch.rect(head + Vec2::Y * 0.04, vec2(1.72, 1.5), 0.66, skin);
        }
        // A reader, in spectacles.
        2 => {
            sketch.rect(head - Vec2::Y * 0.06, vec2(1.6, 1.68), 0.42, skin);
            sketch.line(vec2(-0.08, 0.0), vec2(0.08, 0.0), 0.06, ink);
            for side in sides {
                sketch.disc(vec2(0.32, 0.02) * side, 0.25, Theme::LIGHT.card);
                sketch.ring(vec2(0.32, 0.02) * side, 0.26, 0.06, ink);
            }
        }
        // A bear.
        3 => {
            sides.iter().for_each(|&side| sketch.disc(vec2(0.62, -0.56) * side, 0.3, shade));
            sketch.disc(head - Vec2::Y * 0.02, 0.84, skin);
            sketch.disc(vec2(0.0, 0.46), 0.34, skin.lerp_to_gamma(Theme::LIGHT.card, 0.55));
            sketch.disc(vec2(0.0, 0.3), 0.09, ink);
        }
        // A star.
        _ => {
            for point in 0..8 {
                let outward = Vec2::from_angle(point as f32 * std::f32::consts::TAU / 8.0);
                let ray = [outward, outward.perp() * 0.75, outward.perp() * -0.75];
                sketch.add(Shape::Triangle(ray), Theme::LIGHT.player(Colour::Gold));
            }
            sketch.disc(Vec2::ZERO, 0.78, skin);
        }
    }
    // The stronger it is, the straighter its mouth and the lower its brows.
    let (smile, mouth) =
        [(0.15, 0.42), (0.11, 0.4), (0.07, 0.52), (0.03, 0.54), (0.03, 0.38)][rung];
    let lip = |step: i8| {
        let along = f32::from(step) / 3.0;
        vec2((0.15 + smile * 0.7) * along, mouth + smile * (1.0 - along * along))
    };
    (-3..3).for_each(|step| sketch.line(lip(step), lip(step + 1), 0.08, ink));
    for side in sides {
        sketch.disc(vec2(0.31, 0.02) * side, 0.095, ink);
        if rung > 2 {
            sketch.line(vec2(0.16, -0.19) * side, vec2(0.46, -0.29) * side, 0.08, ink);
        }
    }
    Picture { sketch, part: Rect::new(-1.0, -1.0, 1.0, 1.0) }
}
