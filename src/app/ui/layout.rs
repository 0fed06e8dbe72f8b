//! Shares the window between the board, the top bar and the side panel.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Resource, Single, State, Update, With};
use bevy::window::{PrimaryWindow, Window};
use bevy_egui::egui::{Align2, Pos2, Rect, Vec2, vec2};

use super::carve::Carve;
use super::{Dialog, Gui};
use crate::app::boards::stage::BoardArea;
use crate::app::schedule::{Phase, Screen};
use crate::app::theme::TOUCH;
use crate::app::window::choose_zoom;

const LEAST_PANEL: Vec2 = vec2(270.0, 280.0);
const WIDEST_PANEL: f32 = 400.0;

pub fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(Vec2::ZERO))
        .add_systems(Update, lay_out.after(choose_zoom).before(Phase::Stage));
}

fn lay_out(
    window: Single<&Window, With<PrimaryWindow>>,
    gui: Res<Gui>,
    dialog: Res<Dialog>,
    screen: Res<State<Screen>>,
    mut layout: ResMut<Layout>,
    mut area: ResMut<BoardArea>,
) {
    let (zoom, takes_input) = (gui.zoom_factor(), **screen == Screen::Game && dialog.is_closed());
    *layout = Layout::new(vec2(window.width(), window.height()) / zoom);
    *area = BoardArea { screen: layout.screen, card: layout.board, zoom, takes_input };
}

/// The screen to lay out for. A window may be any size for a frame, and is then simply cut off.
pub fn at_least_small(size: Vec2) -> Rect {
    Rect::from_min_size(Pos2::ZERO, size.max(vec2(320.0, 320.0)))
}

/// In egui's points.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Layout {
    pub screen: Rect,
    pub bar: Rect,
    /// The board's card, which is square.
    pub board: Rect,
    pub panel: Rect,
}

impl Layout {
    /// Whichever arrangement gives the larger board.
    pub fn new(size: Vec2) -> Self {
        let screen = at_least_small(size);
        let (wide, tall) = (Self::wide(screen), Self::tall(screen));
        if wide.board.width() >= tall.board.width() { wide } else { tall }
    }

    fn wide(screen: Rect) -> Self {
        let margin = (screen.size().min_elem() / 14.0 - 29.0).clamp(8.0, 28.0).round();
        let mut rest = screen.shrink(margin);
        rest.min.y = margin.min(12.0);
        // On a phone held sideways the board needs all the height, so the bar joins the panel.
        let has_height =
            screen.height() >= 500.0 || rest.width() - LEAST_PANEL.x < rest.height() - TOUCH;
        let top_bar = has_height.then(|| rest.take_top(TOUCH, 12.0));
        let gap = margin + 4.0;
        let side = rest.height().min(rest.width() - gap - LEAST_PANEL.x);
        let widest = if top_bar.is_some() { WIDEST_PANEL } else { 480.0 };
        let width = rest.width().min(side + gap + widest);
        let mut panel = Align2::CENTER_CENTER
            .align_size_within_rect(vec2(width, rest.height().min(side.max(480.0))), rest);
        let board = Rect::from_center_size(panel.take_left(side, gap).center(), Vec2::splat(side));
        let bar = top_bar.unwrap_or_else(|| panel.take_top(TOUCH, 4.0));
        Self { screen, bar, board, panel }
    }

    fn tall(screen: Rect) -> Self {
        let margin = (screen.width() / 20.0 - 14.0).clamp(8.0, 24.0).round();
        let mut rest = screen.shrink(margin);
        let bar = rest.take_top(TOUCH, 8.0);
        let side = rest.width().min(rest.height() - 8.0 - LEAST_PANEL.y);
        let board = Rect::from_center_size(rest.take_top(side, 8.0).center(), Vec2::splat(side));
        let panel = Rect::from_center_size(
            rest.center(),
            vec2(rest.width().min(side.max(480.0)), rest.height()),
        );
        Self { screen, bar, board, panel }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_fit_the_window_without_overlap_and_the_board_is_the_largest() {
        for (width, height) in [
            (1280., 800.),
            (800., 600.),
            (390., 844.),
            (844., 390.),
            (800., 1280.),
            (1422., 800.),
            (1900., 800.),
        ] {
            let Layout { screen, bar, board, panel } = Layout::new(vec2(width, height));
            assert!(
                [bar, board, panel].iter().all(|&part| screen.contains_rect(part)),
                "{width} × {height}"
            );
            assert!(
                !bar.intersects(board) && !board.intersects(panel) && !panel.intersects(bar),
                "{width} × {height}"
            );
            assert!(board.area() >= 0.9 * panel.area(), "{width} × {height}");
            assert_eq!(panel.top() > board.bottom(), height > width);
        }
    }
}
