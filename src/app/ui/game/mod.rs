//! Everything round the board.

mod bar;
mod buttons;
mod cards;
mod choices;
mod keys;
mod lesson;
mod moves;
mod prompt;
mod report;
mod result;
mod review;
mod view;
mod vote;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Rect;

pub use view::GameView;

use super::carve::Carve;
use super::layout::Layout;
use super::{Dialog, Gui, Layer, controls, picture};
use crate::app::boards::sketch::Sketch;
use crate::app::boards::stage::Stage;
use crate::app::play::Activity;
use crate::app::schedule::Screen;
use crate::app::theme::TOUCH;

pub fn plugin(app: &mut App) {
    // Each of these takes what it needs of the panel's middle, and the move list gets the rest.
    let details = (
        lesson::show.run_if(in_state(Activity::Exercise)),
        review::show.run_if(in_state(Activity::Reviewing)),
        vote::invitation,
        vote::ballot,
        moves::show,
    )
        .chain();
    let screen =
        (share_panel, board_letters, bar::show, prompt::show, cards::show, details, buttons::show)
            .chain();
    let dialogs =
        (choices::confirm, choices::paused, choices::more, result::show, report::show).chain();
    let systems = (
        keys::read.in_set(Layer::Keys),
        screen.in_set(Layer::Screen),
        dialogs.in_set(Layer::Dialog),
    );
    app.init_resource::<keys::Typed>()
        .add_plugins((result::plugin, view::plugin))
        .add_systems(EguiPrimaryContextPass, systems.run_if(in_state(Screen::Game)));
}

/// The parts of the side panel.
#[derive(Resource)]
struct Slots {
    prompt: Rect,
    feedback: Rect,
    players: Vec<Rect>,
    /// The move list, or whatever takes its place.
    detail: Rect,
    /// A replay's slider and steps, in two rows or side by side.
    transport: Option<Rect>,
    buttons: Rect,
}

impl Slots {
    fn new(layout: &Layout, view: &GameView) -> Self {
        let mut rest = layout.panel;
        let seats = view.game().seats();
        let is_tall = rest.height() >= 600.0;
        let gap = if is_tall { 12.0 } else { 6.0 };
        let prompt = rest.take_top(if is_tall { 36.0 } else { 28.0 }, 0.0);
        let feedback =
            rest.take_top(if is_tall || rest.width() < 400.0 { 36.0 } else { 20.0 }, 4.0);
        let buttons = rest.take_bottom(TOUCH, gap);
        let transport_height = if rest.height() > 300.0 { 2.0 * TOUCH } else { TOUCH };
        let transport =
            (view.activity().is_replay()).then(|| rest.take_bottom(transport_height, gap));
        let across =
            if rest.height() < 380.0 && (rest.width() >= 330.0 || seats > 2) { 2 } else { 1 };
        let across = if rest.height() < 200.0 { seats } else { across };
        let height = if is_tall && seats == 2 && transport.is_none() { 76.0 } else { 54.0 };
        let rows = (0..seats.div_ceil(across)).map(|_| rest.take_top(height, gap.min(10.0)));
        let players =
            rows.flat_map(|row| super::carve::columns(row, across, gap)).take(seats).collect();
        Self { prompt, feedback, players, detail: rest, transport, buttons }
    }
}

fn share_panel(layout: Res<Layout>, view: GameView, mut commands: Commands) {
    commands.insert_resource(Slots::new(&layout, &view));
}

/// The letters of the board that Bevy has drawn, or a cover while the clock is stopped.
fn board_letters(
    gui: Res<Gui>,
    layout: Res<Layout>,
    stage: Res<Stage>,
    sketch: Res<Sketch>,
    dialog: Res<Dialog>,
) {
    let ui = gui.region("board", layout.board);
    if dialog.covers_board() {
        return controls::card(&ui, layout.board);
    }
    for (shape, colour) in &sketch.0 {
        picture::letters(ui.painter(), shape, *colour, stage.view);
    }
}
