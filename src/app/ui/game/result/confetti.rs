//! Scraps of paper that burst from a winner's card, and come to rest in its top corners.

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::{Rect, Shape, Ui, vec2};
use rand::{RngExt, SeedableRng};

use crate::ai::Random;
use crate::app::ui::style::theme;
use crate::rules::Colour;

const SCRAPS: usize = 28;
const SECONDS: f32 = 0.9;
const COLOURS: [Colour; 5] =
    [Colour::Gold, Colour::Blue, Colour::Red, Colour::Green, Colour::Purple];

/// The scraps as they are `age` seconds after the win.
pub fn scraps(ui: &Ui, card: Rect, age: f32) -> impl Iterator<Item = Shape> + use<> {
    if age < SECONDS {
        ui.ctx().request_repaint();
    }
    let flown = EaseFunction::CubicOut.sample_clamped(age / SECONDS);
    let theme = theme(ui);
    // The seed is fixed, so that each scrap keeps its course from frame to frame.
    let mut random = Random::seed_from_u64(1);
    (0..SCRAPS).map(move |index| {
        let (corner, inward) =
            if index % 2 == 0 { (card.left_top(), 1.0) } else { (card.right_top(), -1.0) };
        // The scraps hug the card's top and sides, which keeps them off the words.
        let along: f32 = random.random_range(0.0..1.0);
        let depth = 7.0 + random.random_range(0.0..14.0_f32) * (1.0 - along);
        let is_along_top = index % 4 < 2;
        let offset = if is_along_top {
            vec2(14.0 + along * card.width() * 0.26, depth)
        } else {
            vec2(depth, 14.0 + along * card.height().min(160.0) * 0.45)
        };
        let rest = corner + offset * vec2(inward, 1.0);
        let centre = (card.center_top() + vec2(0.0, 40.0)).lerp(rest, flown);
        let colour = theme.player(COLOURS[index % COLOURS.len()]);
        let scrap = RectShape::filled(Rect::from_center_size(centre, vec2(9.0, 4.5)), 1, colour);
        scrap.with_angle(random.random_range(4.0..12.0) * flown).into()
    })
}
