//! Shares the window between the board, the top bar and the side panel.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Resource, Single, State, Update, With};
use bevy::window::{PrimaryWindow, Window};
use bevy_egui::egui::{Align2, Pos2, Rect, Vec2, vec2};

use super::flow::GAP;
use super::{Dialog, Gui};
use crate::app::boards::stage::BoardArea;
use crate::app::pacing::Pacing;
use crate::app::schedule::{Phase, Screen};
use crate::app::theme::TOUCH;
use crate::app::window::choose_zoom;

const WIDEST_PANEL: f32 = 400.0;
/// A panel may be this wide where it holds the bar, or stands under a smaller board.
const WIDEST_PANEL_ON_PHONE: f32 = 480.0;
/// A panel may be this high beside a smaller board.
const TALLEST_PANEL_BESIDE_SMALL_BOARD: f32 = 480.0;
/// The panel gets at least this share of the side along which it lies next to the board.
const LEAST_PANEL_SHARE: f32 = 0.3;

pub fn plugin(app: &mut App) {
    let needs = Needs { bar_height: TOUCH, panel: Vec2::ZERO };
    app.insert_resource(Layout::new(Vec2::ZERO, needs))
        .insert_resource(needs)
        .add_systems(Update, lay_out.after(choose_zoom).before(Phase::Stage));
}

fn lay_out(
    window: Single<&Window, With<PrimaryWindow>>,
    gui: Res<Gui>,
    dialog: Res<Dialog>,
    screen: Res<State<Screen>>,
    needs: Res<Needs>,
    mut layout: ResMut<Layout>,
    mut area: ResMut<BoardArea>,
    mut pacing: ResMut<Pacing>,
) {
    let zoom = gui.zoom_factor();
    let old_screen = layout.screen;
    *layout = Layout::new(vec2(window.width(), window.height()) / zoom, *needs);

    // egui learns the window's size a frame late, and a dialog learns its own a frame after that.
    let is_egui_behind = (gui.screen().size() - layout.screen.size()).length() > 2.0;
    if layout.screen != old_screen || is_egui_behind {
        pacing.keep_drawing();
        gui.request_repaint();
    }

    let takes_input = **screen == Screen::Game && dialog.is_closed();
    *area = BoardArea { screen: layout.screen, card: layout.board, zoom, takes_input };
}

/// The screen to lay out for. A window may be any size for a frame, and is then simply cut off.
pub fn at_least_small(size: Vec2) -> Rect {
    Rect::from_min_size(Pos2::ZERO, size.max(vec2(320.0, 320.0)))
}

/// The least room for what is round the board, as it was measured in the last frame.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Needs {
    pub bar_height: f32,
    /// The panel's least size. The bar fits in this width too.
    pub panel: Vec2,
}

/// Where the parts of a game's screen are, in egui's points.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Layout {
    pub screen: Rect,
    pub bar: Rect,
    /// The board's card, which is square.
    pub board: Rect,
    pub panel: Rect,
}

impl Layout {
    /// Puts the panel beside the board or under it, whichever gives the larger board.
    pub fn new(size: Vec2, needs: Needs) -> Self {
        let screen = at_least_small(size);
        let wide = Self::wide(screen, needs);
        let tall = Self::tall(screen, needs);
        if wide.board.width() >= tall.board.width() { wide } else { tall }
    }

    /// Whether the panel has the height for large type, and for everything at once.
    pub fn is_roomy(&self) -> bool {
        self.panel.height() >= 520.0
    }

    /// Puts the panel beside the board.
    fn wide(screen: Rect, needs: Needs) -> Self {
        let margin = (screen.size().min_elem() / 14.0 - 29.0).clamp(GAP, 28.0).round();
        let gap = margin + 4.0;
        let mut rest = screen.shrink(margin).with_min_y(margin.min(12.0));
        let widest_board = rest.width() - gap - needs.panel.x.max(LEAST_PANEL_SHARE * rest.width());

        // On a phone held sideways the board needs all the height, so the bar joins the panel.
        let is_bar_on_top =
            screen.height() >= 500.0 || widest_board < rest.height() - needs.bar_height;
        let top_bar = is_bar_on_top.then(|| take_top(&mut rest, needs.bar_height, 12.0));

        let side = rest.height().min(widest_board).max(TOUCH);
        let widest_panel = if is_bar_on_top { WIDEST_PANEL } else { WIDEST_PANEL_ON_PHONE };
        let largest = vec2(side + gap + widest_panel, side.max(TALLEST_PANEL_BESIDE_SMALL_BOARD));
        let size = rest.size().min(largest);
        let board_and_panel = Align2::CENTER_CENTER.align_size_within_rect(size, rest);
        let board = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(side), board_and_panel);
        let mut panel = board_and_panel.with_min_x(board.right() + gap);
        let bar = match top_bar {
            Some(bar) => narrow_to(bar, size.x),
            None => take_top(&mut panel, needs.bar_height, GAP),
        };
        Self { screen, bar, board, panel }
    }

    /// Puts the panel under the board.
    fn tall(screen: Rect, needs: Needs) -> Self {
        let margin = (screen.width() / 20.0 - 14.0).clamp(GAP, 24.0).round();
        let mut rest = screen.shrink(margin);
        let bar = take_top(&mut rest, needs.bar_height, GAP);
        let least_panel = needs.panel.y.max(LEAST_PANEL_SHARE * rest.height());
        let side = rest.width().min(rest.height() - GAP - least_panel).max(TOUCH);
        let board_strip = take_top(&mut rest, side, GAP);
        let board = Rect::from_center_size(board_strip.center(), Vec2::splat(side));
        let panel = narrow_to(rest, side.max(WIDEST_PANEL_ON_PHONE));
        Self { screen, bar, board, panel }
    }
}

/// Cuts a piece off the top of an area, with a gap under it.
fn take_top(area: &mut Rect, height: f32, gap: f32) -> Rect {
    let piece = area.with_max_y(area.top() + height);
    area.min.y = (piece.bottom() + gap).min(area.bottom());
    piece
}

/// The middle part of an area, no wider than `width`.
fn narrow_to(area: Rect, width: f32) -> Rect {
    area.shrink2(Vec2::X * (area.width() - width).max(0.0) / 2.0)
}
