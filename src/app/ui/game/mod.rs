//! Everything round the board.

mod bar;
mod cards;
mod choices;
mod clocks;
mod exercise;
mod footer;
mod friends;
mod graph;
mod keys;
mod moves;
mod narration;
mod panel;
mod prompt;
mod report;
mod result;
mod review;
mod view;
mod vote;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use footer::offer as offer_commands;
pub use friends::line as friends_line;
pub use keys::Typed;
pub use view::GameView;

use super::layout::Layout;
use super::{Dialog, Gui, Layer, controls, picture};
use crate::app::boards::sketch::Sketch;
use crate::app::boards::stage::Stage;
use crate::app::play::{Activity, Exercise};
use crate::app::schedule::Screen;

pub fn plugin(app: &mut App) {
    // The study board has a panel and a move list of its own.
    let plays = || not(in_state(Activity::Studying).or_else(in_state(Activity::Editing)));
    let has_exercise = resource_exists::<Exercise>;
    let panels = (
        panel::show.run_if(plays()).run_if(not(has_exercise)),
        exercise::show.run_if(has_exercise),
    );
    let screen = (
        board_letters,
        narration::announce,
        narration::describe_board,
        panel::measure,
        bar::show,
        panels,
    )
        .chain();
    let dialogs = (
        choices::confirm,
        choices::paused,
        choices::more,
        moves::dialog.run_if(plays()),
        report::show,
    )
        .chain();
    let systems = (
        keys::read.in_set(Layer::Keys),
        screen.in_set(Layer::Screen),
        dialogs.in_set(Layer::Dialog),
    );
    app.init_resource::<keys::Typed>()
        .add_plugins(result::plugin)
        .add_systems(EguiPrimaryContextPass, systems.run_if(in_state(Screen::Game)));
}

/// The letters of the board that Bevy has drawn, or a cover while the clock is stopped.
fn board_letters(
    gui: Res<Gui>,
    layout: Res<Layout>,
    stage: Res<Stage>,
    sketch: Res<Sketch>,
    dialog: Res<Dialog>,
    view: GameView,
) {
    let ui = gui.region("board", layout.board);
    if dialog.covers_board(&view.current) {
        return controls::paint_card(&ui, layout.board);
    }
    for (shape, colour) in &sketch.0 {
        picture::letters(ui.painter(), shape, *colour, stage.view);
    }
}
