//! How a player is pictured.

use bevy_egui::egui::{Rect, StrokeKind, Ui, Vec2};

use super::faces::{Mood, face_in_mood};
use super::text;
use crate::app::styles::PlayerStyle;
use crate::art::{self, Badge, letters_on};
use crate::record::Controller;
use crate::rules::GameKind;

/// Paints the player's colour and mark, in the shape of their pieces.
pub fn badge(ui: &Ui, area: Rect, style: &PlayerStyle, game: GameKind) {
    let side = area.size().min_elem();
    let Badge { fill, is_square } = art::badge(game, &style.pieces);
    let shape = Rect::from_center_size(area.center(), [side, side].into());
    let radius = side * if is_square { 0.24 } else { 0.5 };
    ui.painter().rect(shape, radius, fill, (1.5, style.colour), StrokeKind::Inside);
    if side >= 20.0 {
        text::stamp(ui, shape.center(), side * 0.4, &style.pieces.mark, letters_on(fill).into());
    }
}

/// Paints the badge, or for the computer its face with a small badge beside it.
pub fn portrait(
    ui: &Ui,
    area: Rect,
    style: &PlayerStyle,
    controller: Controller,
    mood: Mood,
    game: GameKind,
) {
    let Controller::Computer(level) = controller else {
        badge(ui, area, style, game);
        return;
    };
    face_in_mood(level, mood).paint(ui, area.expand(2.0));
    let small = Vec2::splat(area.width() * 0.36);
    badge(ui, Rect::from_center_size(area.max - small * 0.3, small), style, game);
}
