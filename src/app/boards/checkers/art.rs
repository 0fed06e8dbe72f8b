//! Where squares are, and what the board and its pieces look like.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::app::boards::sketch::{Shape, Sketch};
use crate::app::styles::PlayerStyle;
use crate::app::theme::{Theme, contrast};
use crate::rules::checkers::Square;

pub const MARGIN: f32 = 0.3;
pub const SIZE: Vec2 = Vec2::splat(8.0 + 2.0 * MARGIN);
pub const PIECE_RADIUS: f32 = 0.37;
pub const GUIDE: Color32 = Color32::from_rgb(0xF4, 0xF7, 0xF3);

/// The board, with square 1 at the top or, flipped, at the bottom.
#[derive(Clone, Copy)]
pub struct Grid {
    pub flipped: bool,
}

impl Grid {
    fn turned(self, at: Vec2) -> Vec2 {
        if self.flipped { SIZE - at } else { at }
    }

    pub fn place(self, square: Square) -> Vec2 {
        self.turned(Vec2::new(f32::from(square.column()), f32::from(square.row())) + MARGIN + 0.5)
    }

    pub fn contains(self, at: Vec2) -> bool {
        at.min_element() >= MARGIN && at.max_element() < MARGIN + 8.0
    }

    /// The dark square under a point.
    pub fn square_at(self, at: Vec2) -> Option<Square> {
        let index = self.turned(at) - MARGIN;
        Square::at(index.x as u8, index.y as u8).filter(|_| self.contains(at))
    }

    pub fn ground(self, sketch: &mut Sketch, theme: &Theme) {
        sketch.rect(SIZE / 2.0, Vec2::splat(8.0), 0.0, theme.light_square);
    }

    pub fn square(self, sketch: &mut Sketch, square: Square, is_marked: bool, theme: &Theme) {
        let colour = if is_marked { theme.marked_square } else { theme.dark_square };
        sketch.rect(self.place(square), Vec2::ONE, 0.0, colour);
    }

    pub fn number(self, sketch: &mut Sketch, square: Square) {
        let from_centre = Vec2::new(if square.number() < 10 { -0.41 } else { -0.365 }, -0.385);
        sketch.label(self.place(square) + from_centre, 0.145, square, Theme::LIGHT.ink);
    }

    /// A dotted trail along a path, with a spot on each landing.
    pub fn route(self, sketch: &mut Sketch, path: &[Square], colour: Color32) {
        for hop in path.windows(2) {
            let (from, to) = (self.place(hop[0]), self.place(hop[1]));
            let is_jump = hop[0].row().abs_diff(hop[1].row()) == 2;
            if is_jump {
                sketch.dashes(from, to, 0.05, colour);
            }
            sketch.disc(to, if is_jump { 0.2 } else { 0.13 }, colour);
        }
    }
}

/// How one piece is drawn in this frame.
#[derive(Clone, Copy)]
pub struct Pose {
    pub centre: Vec2,
    pub scale: f32,
    /// How far it is off the board, from 0 to 1.
    pub lift: f32,
    /// The size of its crown: 0 for a man, 1 for a king.
    pub crown: f32,
    pub opacity: f32,
}

impl Pose {
    pub fn resting(centre: Vec2, is_king: bool) -> Self {
        Self { centre, scale: 1.0, lift: 0.0, crown: f32::from(is_king), opacity: 1.0 }
    }

    pub fn draw(self, sketch: &mut Sketch, style: &PlayerStyle) {
        let radius = PIECE_RADIUS * self.scale * (1.0 + 0.16 * self.lift);
        let centre = self.centre - Vec2::Y * 0.12 * self.lift;
        let seen = |colour: Color32| colour.gamma_multiply(self.opacity);
        for (spread, alpha) in [(1.07, 26), (1.01, 52)] {
            sketch.disc(
                self.centre + Vec2::Y * 0.035,
                radius * spread,
                seen(Color32::from_black_alpha(alpha)),
            );
        }
        sketch.disc(centre, radius, seen(style.solid));
        // The lighter side has a pale face and a bright ring, which tell in greyscale too.
        let paler =
            |amount| seen(style.solid.lerp_to_gamma(Color32::from_rgb(0xFF, 0xE9, 0xD6), amount));
        if style.is_lighter {
            sketch.disc(centre, radius * 0.72, paler(0.12));
            sketch.ring(centre, radius * 0.72, radius * 0.1, paler(0.62));
        } else {
            sketch.ring(centre, radius * 0.72, radius * 0.07, paler(0.26));
        }
        if self.crown > 0.0 {
            let is_pale = contrast(style.solid, Theme::CROWN) < 3.0;
            crown(
                sketch,
                centre,
                radius * self.crown,
                seen(if is_pale { Theme::LIGHT.ink } else { Theme::CROWN }),
            );
        }
    }
}

fn crown(sketch: &mut Sketch, centre: Vec2, size: f32, colour: Color32) {
    let at = |x: f32, y: f32| centre + Vec2::new(x, y) * size;
    for tip in [at(-0.5, -0.28), at(0.0, -0.44), at(0.5, -0.28)] {
        sketch.add(Shape::Triangle([tip, at(-0.4, 0.3), at(0.4, 0.3)]), colour);
    }
}
