//! Shares the window between the board, the top bar, the players and the panel.

use bevy::math::curve::{Curve, EaseFunction};
use bevy::prelude::{
    App, IntoScheduleConfigs, Local, MessageReader, Real, Res, ResMut, Resource, Single, State,
    Time, Update, With,
};
use bevy::window::{PrimaryWindow, Window};
use bevy_egui::egui::{Align2, Pos2, Rect, Vec2, vec2};

use super::flow::{GAP, RIM};
use super::{Dialog, Gui};
use crate::app::boards::stage::BoardArea;
use crate::app::pacing::Pacing;
use crate::app::play::GameEnded;
use crate::app::schedule::{Phase, Screen};
use crate::app::settings::Settings;
use crate::app::theme::TOUCH;
use crate::app::window::choose_zoom;

/// The gap between the board and a player's card, on an upright screen. The panel's contents scroll
/// out over its rim, so a smaller gap would let them touch the board.
pub const SIDE_GAP: f32 = RIM;
/// On a screen that is narrower than this, the board reaches from edge to edge.
const WIDEST_PHONE: f32 = 500.0;
/// The board keeps at least this share of its size when the players stand on both sides of it.
const LEAST_SHARE_BETWEEN_PLAYERS: f32 = 0.8;
/// A panel of this height has room for large type, and for everything at once.
const ROOMY_HEIGHT: f32 = 520.0;
const SLIDE_SECONDS: f32 = 0.3;
const WIDEST_PANEL: f32 = 400.0;
/// A panel may be this wide where it holds the bar, or stands under a smaller board.
const WIDEST_PANEL_ON_PHONE: f32 = 480.0;
/// A panel may be this high beside a smaller board.
const TALLEST_PANEL_BESIDE_SMALL_BOARD: f32 = 480.0;
/// The panel gets at least this share of the side along which it lies next to the board.
const LEAST_PANEL_SHARE: f32 = 0.3;

pub fn plugin(app: &mut App) {
    let needs = Needs { bar_height: TOUCH, panel: Vec2::ZERO, sides: None, is_page: false };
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
    (time, settings): (Res<Time<Real>>, Res<Settings>),
    mut endings: MessageReader<GameEnded>,
    mut slide: Local<Option<Slide>>,
) {
    let zoom = gui.zoom_factor();
    let old_screen = layout.screen;
    let now = time.elapsed_secs_f64();
    if endings.read().count() > 0 && layout.is_upright && !settings.reduced_motion {
        *slide = Some(Slide { from: layout.board, began: now });
    }
    *layout = Layout::new(vec2(window.width(), window.height()) / zoom, *needs);

    // egui learns the window's size a frame late, and a dialog learns its own a frame after that.
    let is_egui_behind = (gui.screen().size() - layout.screen.size()).length() > 2.0;
    if layout.screen != old_screen || is_egui_behind {
        pacing.keep_drawing();
        gui.request_repaint();
    }

    slide.take_if(|slide| layout.screen != old_screen || slide.progress(now) >= 1.0);
    if let Some(slide) = &*slide {
        let eased = EaseFunction::CubicOut.sample_clamped(slide.progress(now));
        layout.board = slide.from.lerp_towards(&layout.board, eased);
        gui.request_repaint();
    }

    let takes_input = **screen == Screen::Game && dialog.is_closed();
    *area = BoardArea { screen: layout.screen, card: layout.board, zoom, takes_input };
}

/// When a game ends on an upright screen, the board slides up to make room for the result.
struct Slide {
    from: Rect,
    began: f64,
}

impl Slide {
    fn progress(&self, now: f64) -> f32 {
        (now - self.began) as f32 / SLIDE_SECONDS
    }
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
    /// This is set in the modes that put each player on their own side of the board.
    pub sides: Option<SideNeeds>,
    /// Whether the panel is a page of its own, which an upright screen shows without the board.
    pub is_page: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SideNeeds {
    /// The height of the cards of the players who sit across the board.
    pub far_side: f32,
    /// The least height of the panel, which then holds the near players' cards.
    pub least_panel: f32,
    /// The panel has no use for more height than this.
    pub wanted_panel: f32,
}

/// Where the parts of a game's screen are, in egui's points.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Layout {
    pub screen: Rect,
    pub bar: Rect,
    /// The board's card, which is square.
    pub board: Rect,
    pub panel: Rect,
    /// The place of the players who sit across the board. Without one, all are in the panel.
    pub far_side: Option<Rect>,
    /// A line for the latest moves, on an upright screen that has the height for it.
    pub latest_moves: Option<Rect>,
    /// Whether the panel is under the board, and not beside it.
    pub is_upright: bool,
    is_roomy: bool,
}

impl Layout {
    /// Puts the panel beside the board or under it, whichever gives the larger board.
    pub fn new(size: Vec2, needs: Needs) -> Self {
        let screen = at_least_small(size);
        let wide = Self::wide(screen, needs);
        let tall = Self::tall(screen, needs);
        if wide.board.width() >= tall.board.width() {
            return wide;
        }
        if needs.is_page {
            return tall.without_board();
        }
        let least_board = LEAST_SHARE_BETWEEN_PLAYERS * tall.board.width();
        let with_sides = needs.sides.map(|sides| Self::tall_with_sides(screen, needs, sides));
        with_sides.filter(|layout| layout.board.width() >= least_board).unwrap_or(tall)
    }

    /// Whether the panel has the height for large type, and for everything at once.
    pub fn is_roomy(&self) -> bool {
        self.is_roomy
    }

    /// Whether the players stand above and below the board.
    pub fn is_between_players(&self) -> bool {
        self.is_upright && self.far_side.is_some()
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
        let is_roomy = panel.height() >= ROOMY_HEIGHT;
        let sides = needs.sides.filter(|it| it.far_side + GAP + it.least_panel <= panel.height());
        let far_side = sides.map(|sides| take_top(&mut panel, sides.far_side, GAP));
        Self {
            screen,
            bar,
            board,
            panel,
            far_side,
            latest_moves: None,
            is_upright: false,
            is_roomy,
        }
    }

    /// Puts the panel under the board.
    fn tall(screen: Rect, needs: Needs) -> Self {
        let mut rest = inside_upright(screen);
        let bar = take_top(&mut rest, needs.bar_height, SIDE_GAP);
        let least_panel = needs.panel.y.max(LEAST_PANEL_SHARE * rest.height());
        let side = widest_upright_board(screen).min(rest.height() - GAP - least_panel).max(TOUCH);
        let board = take_square(&mut rest, side, GAP);
        let panel = narrow_to(rest, side.max(WIDEST_PANEL_ON_PHONE));
        let is_roomy = panel.height() >= ROOMY_HEIGHT;
        Self {
            screen,
            bar,
            board,
            panel,
            far_side: None,
            latest_moves: None,
            is_upright: true,
            is_roomy,
        }
    }

    /// Gives the board's room to the panel. The board waits out of sight, under the screen.
    fn without_board(self) -> Self {
        Self {
            board: self.board.translate(Vec2::DOWN * self.screen.height()),
            panel: self.panel.with_min_y(self.board.top()),
            ..self
        }
    }

    /// Puts the far players over the board and the panel under it. Height that nothing needs goes
    /// above them all, which brings the board near the thumb.
    fn tall_with_sides(screen: Rect, needs: Needs, sides: SideNeeds) -> Self {
        let mut rest = inside_upright(screen);
        let bar = take_top(&mut rest, needs.bar_height, 0.0);
        let round_board = sides.far_side + 2.0 * SIDE_GAP + sides.least_panel;
        let widest_board = widest_upright_board(screen);

        // On a short phone the latest moves join the bar, so that the board keeps its width.
        let has_line_to_spare = rest.height() - round_board - TOUCH >= widest_board;
        let has_own_line = has_line_to_spare || screen.width() >= WIDEST_PHONE;
        let latest_moves = has_own_line.then(|| take_top(&mut rest, TOUCH, 0.0));

        let side = widest_board.min(rest.height() - round_board).max(TOUCH);
        let spare = rest.height() - round_board - side;
        rest.min.y += (spare - (sides.wanted_panel - sides.least_panel)).max(0.0);
        let far_side = take_top(&mut rest, sides.far_side, SIDE_GAP);
        let board = take_square(&mut rest, side, SIDE_GAP);
        let narrowed = |area| narrow_to(area, side.max(WIDEST_PANEL_ON_PHONE));
        Self {
            screen,
            bar,
            board,
            panel: narrowed(rest),
            far_side: Some(narrowed(far_side)),
            latest_moves: latest_moves.map(narrowed),
            is_upright: true,
            is_roomy: false,
        }
    }
}

/// An upright screen without its margins.
fn inside_upright(screen: Rect) -> Rect {
    let margin = (screen.width() / 20.0 - 14.0).clamp(GAP, 24.0).round();
    screen.shrink2(vec2(margin, margin / 2.0).round())
}

fn widest_upright_board(screen: Rect) -> f32 {
    if screen.width() < WIDEST_PHONE { screen.width() } else { inside_upright(screen).width() }
}

/// Cuts a strip off the top of an area, and gives the square in its middle.
fn take_square(area: &mut Rect, side: f32, gap: f32) -> Rect {
    Rect::from_center_size(take_top(area, side, gap).center(), Vec2::splat(side))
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
