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
    let (zoom, takes_input) = (gui.zoom_factor(), **screen == Screen::Game && dialog.is_closed());
    let new = Layout::new(vec2(window.width(), window.height()) / zoom, *needs);
    // egui learns the window's size a frame late, and a dialog its own a frame after that.
    if std::mem::replace(&mut *layout, new).screen != new.screen
        || (gui.screen().size() - new.screen.size()).length() > 2.0
    {
        pacing.keep_drawing();
        gui.request_repaint();
    }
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
    /// The bar fits in this width too.
    pub panel: Vec2,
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
    pub fn new(size: Vec2, needs: Needs) -> Self {
        let screen = at_least_small(size);
        let (wide, tall) = (Self::wide(screen, needs), Self::tall(screen, needs));
        if wide.board.width() >= tall.board.width() { wide } else { tall }
    }

    /// Whether the panel has the height for large type, and for everything at once.
    pub fn is_roomy(&self) -> bool {
        self.panel.height() >= 520.0
    }

    fn wide(screen: Rect, needs: Needs) -> Self {
        let margin = (screen.size().min_elem() / 14.0 - 29.0).clamp(GAP, 28.0).round();
        let (mut rest, gap) = (screen.shrink(margin).with_min_y(margin.min(12.0)), margin + 4.0);
        let widest_board = rest.width() - gap - needs.panel.x.max(0.3 * rest.width());
        // On a phone held sideways the board needs all the height, so the bar joins the panel.
        let has_height =
            screen.height() >= 500.0 || widest_board < rest.height() - needs.bar_height;
        let top_bar = has_height.then(|| take_top(&mut rest, needs.bar_height, 12.0));
        let side = rest.height().min(widest_board).max(TOUCH);
        let widest = if has_height { WIDEST_PANEL } else { 480.0 };
        let size = rest.size().min(vec2(side + gap + widest, side.max(480.0)));
        let both = Align2::CENTER_CENTER.align_size_within_rect(size, rest);
        let board = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(side), both);
        let mut panel = both.with_min_x(board.right() + gap);
        // It lines up with what is under it.
        let lined_up = |bar: Rect| bar.shrink2(Vec2::X * (bar.width() - size.x).max(0.0) / 2.0);
        let bar =
            top_bar.map(lined_up).unwrap_or_else(|| take_top(&mut panel, needs.bar_height, GAP));
        Self { screen, bar, board, panel }
    }

    fn tall(screen: Rect, needs: Needs) -> Self {
        let margin = (screen.width() / 20.0 - 14.0).clamp(GAP, 24.0).round();
        let mut rest = screen.shrink(margin);
        let bar = take_top(&mut rest, needs.bar_height, GAP);
        let highest_board = rest.height() - GAP - needs.panel.y.max(0.3 * rest.height());
        let side = rest.width().min(highest_board).max(TOUCH);
        let board =
            Rect::from_center_size(take_top(&mut rest, side, GAP).center(), Vec2::splat(side));
        let panel = rest.shrink2(Vec2::X * (rest.width() - side.max(480.0)).max(0.0) / 2.0);
        Self { screen, bar, board, panel }
    }
}

fn take_top(area: &mut Rect, height: f32, gap: f32) -> Rect {
    let piece = area.with_max_y(area.top() + height);
    area.min.y = (piece.bottom() + gap).min(area.bottom());
    piece
}
