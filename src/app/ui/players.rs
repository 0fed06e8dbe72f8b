//! A player's badge.

use bevy_egui::egui::{Align2, Rect, Ui};

use super::text;
use crate::app::cast::Look;
use crate::app::theme::letters_on;
use crate::rules::GameKind;

/// The player's colour and mark, in the shape of their pieces.
pub fn badge(ui: &Ui, area: Rect, look: &Look, game: GameKind) {
    let side = area.size().min_elem();
    let is_square = game == GameKind::Tribe && look.is_lighter;
    let shape = Rect::from_center_size(area.center(), [side, side].into());
    let fill = if game == GameKind::Checkers { look.solid } else { look.colour };
    ui.painter().rect(
        shape,
        side * if is_square { 0.24 } else { 0.5 },
        fill,
        (1.5, look.colour),
        bevy_egui::egui::StrokeKind::Inside,
    );
    if side >= 20.0 {
        text::bold(&look.mark, (side * 0.4).round()).colour(letters_on(fill)).paint(
            ui,
            shape,
            Align2::CENTER_CENTER,
        );
    }
}
