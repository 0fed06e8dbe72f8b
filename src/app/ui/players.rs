//! A player's badge.

use bevy_egui::egui::{Align2, Rect, Ui};

use super::text;
use crate::app::boards::{Badge, board};
use crate::app::styles::PlayerStyle;
use crate::app::theme::letters_on;
use crate::rules::GameKind;

/// The player's colour and mark, in the shape of their pieces.
pub fn badge(ui: &Ui, area: Rect, style: &PlayerStyle, game: GameKind) {
    let side = area.size().min_elem();
    let Badge { fill, is_square } = board(game).badge(style);
    let shape = Rect::from_center_size(area.center(), [side, side].into());
    ui.painter().rect(
        shape,
        side * if is_square { 0.24 } else { 0.5 },
        fill,
        (1.5, style.colour),
        bevy_egui::egui::StrokeKind::Inside,
    );
    if side >= 20.0 {
        text::bold(&style.mark, (side * 0.4).round()).colour(letters_on(fill)).paint(
            ui,
            shape,
            Align2::CENTER_CENTER,
        );
    }
}
