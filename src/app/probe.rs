//! A description of what is on the screen, so that tests can find what to click and wait for a
//! state. It is made only on request, and is no part of the program's interface.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::{EguiOutput, egui};
use serde::Serialize;

use super::boards::motion::Motion;
use super::boards::stage::Stage;
use super::boards::taps::Taps;
use super::library::Library;
use super::play::{BoardInput, Flipped, Shown};
use super::ui::Gui;
use crate::art::BoardArt;
use crate::rules::{Game, Move};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, observe.run_if(resource_exists::<Probe>));
}

/// What is on the screen. Positions are in the window's logical pixels.
#[derive(Resource, Default, Serialize, PartialEq, Clone)]
pub struct Probe {
    pub frame: u32,
    /// Whether storage has been read, and nothing is moving.
    pub settled: bool,
    /// Whether a tap near the last one would be taken for the second half of a double tap.
    pub wary: bool,
    pub widgets: Vec<Widget>,
    /// How many moves stand on the board.
    pub moves: Option<usize>,
    /// Whether the board would take a move now. After a reload, it waits for the game's server.
    pub takes_move: bool,
    /// Each legal move, with the clicks that make it.
    pub legal: Vec<(String, Vec<[f32; 2]>)>,
}

#[derive(Serialize, PartialEq, Clone, Debug)]
pub struct Widget {
    /// The id of the message that names a control. It stays when the words or the language change.
    pub id: Option<String>,
    pub text: String,
    /// Whether the widget is enabled, and under no dialog.
    pub clickable: bool,
    /// The widget's left, top, right and bottom.
    pub bounds: [f32; 4],
    /// The bounds, cut to the area that the widget scrolls in. Out of view, the top is below the bottom.
    pub visible: [f32; 4],
}

pub fn observe(
    gui: Res<Gui>,
    output: Single<&EguiOutput>,
    board: Option<Single<(&Shown, &Flipped)>>,
    input: Option<Single<&BoardInput>>,
    stage: Res<Stage>,
    library: Res<Library>,
    taps: Res<Taps>,
    motions: Query<&Motion>,
    mut probe: ResMut<Probe>,
) {
    let zoom = gui.zoom_factor();
    let board = board.map(|board| (board.0.game(), board.1.0));
    *probe = Probe {
        frame: probe.frame + 1,
        settled: library.is_listed
            && motions.iter().all(Motion::is_done)
            && !gui.has_requested_repaint(),
        wary: taps.is_wary(),
        widgets: widgets(&gui, &output),
        moves: board.map(|(game, _)| game.cursor()),
        takes_move: input.is_some_and(|input| input.seat().is_some()),
        legal: board
            .map(|(game, flipped)| legal_clicks(game, flipped, &stage, zoom))
            .unwrap_or_default(),
    };
}

/// The widgets that a screen reader is told of, and that have a place and a text.
fn widgets(gui: &Gui, output: &EguiOutput) -> Vec<Widget> {
    let zoom = gui.zoom_factor();
    let edges =
        |rect: egui::Rect| [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(|edge| edge * zoom);
    let places: HashMap<_, _> =
        gui.widgets().into_iter().map(|place| (place.id.accesskit_id(), place)).collect();
    let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);

    let mut widgets = Vec::new();
    for (id, node) in nodes {
        let Some(place) = places.get(id) else { continue };
        let label_text = node.value().filter(|_| node.role() == egui::accesskit::Role::Label);
        let Some(text) = node.label().or(label_text) else { continue };
        widgets.push(Widget {
            id: node.author_id().map(String::from),
            text: text.into(),
            clickable: node.supports_action(egui::accesskit::Action::Click)
                && !node.is_disabled()
                && gui.memory(|memory| memory.is_above_modal_layer(place.layer_id)),
            bounds: edges(place.rect),
            visible: edges(place.interact_rect),
        });
    }
    widgets
}

fn legal_clicks(
    game: &Game,
    flipped: bool,
    stage: &Stage,
    zoom: f32,
) -> Vec<(String, Vec<[f32; 2]>)> {
    let art = BoardArt::new(game.setup(), flipped);
    let in_window = |at| (stage.view.to_screen(at) * zoom).into();
    let with_clicks =
        |legal: Move| (legal.to_string(), art.clicks(legal).into_iter().map(in_window).collect());
    game.legal_moves().into_iter().map(with_clicks).collect()
}
