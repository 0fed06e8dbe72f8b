//! A description of what is on the screen, so that tests can find what to click and wait for a
//! state. It is made only on request, and is no part of the program's interface.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::{EguiOutput, egui};
use serde::Serialize;

use super::boards::board;
use super::boards::motion::Motion;
use super::boards::stage::Stage;
use super::boards::taps::Taps;
use super::library::Library;
use super::play::{Flipped, Shown};
use super::ui::Gui;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, observe.run_if(resource_exists::<Probe>));
}

/// Positions are in the window's logical pixels.
#[derive(Resource, Default, Serialize, PartialEq, Clone)]
pub struct Probe {
    pub frame: u32,
    /// Storage has been read, and nothing is moving.
    pub settled: bool,
    /// A tap near the last one would be taken for the second half of a double tap.
    pub wary: bool,
    pub widgets: Vec<Widget>,
    /// How many moves stand on the board.
    pub moves: Option<usize>,
    /// Each legal move, with the clicks that make it.
    pub legal: Vec<(String, Vec<[f32; 2]>)>,
}

#[derive(Serialize, PartialEq, Clone, Debug)]
pub struct Widget {
    /// The id of the message that names a control. It stays when the words or the language change.
    pub id: Option<String>,
    pub text: String,
    /// It is enabled, and under no dialog.
    pub clickable: bool,
    /// Left, top, right and bottom.
    pub bounds: [f32; 4],
    /// The same, cut to the area that it scrolls in. Out of view, its top is below its bottom.
    pub visible: [f32; 4],
}

pub fn observe(
    gui: Res<Gui>,
    output: Single<&EguiOutput>,
    shown: Option<Res<Shown>>,
    flipped: Res<Flipped>,
    stage: Res<Stage>,
    library: Res<Library>,
    taps: Res<Taps>,
    motions: Query<&Motion>,
    mut probe: ResMut<Probe>,
) {
    let zoom = gui.zoom_factor();
    let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
    let placed: HashMap<_, _> =
        gui.widgets().into_iter().map(|it| (it.id.accesskit_id(), it)).collect();
    let edges = |it: egui::Rect| [it.min.x, it.min.y, it.max.x, it.max.y].map(|edge| edge * zoom);
    let widgets = nodes.filter_map(|(id, node)| {
        let egui::WidgetRect { rect, interact_rect, layer_id, .. } = *placed.get(id)?;
        Some(Widget {
            id: node.author_id().map(String::from),
            text: node
                .label()
                .or(node.value().filter(|_| node.role() == egui::accesskit::Role::Label))?
                .into(),
            clickable: node.supports_action(egui::accesskit::Action::Click)
                && !node.is_disabled()
                && gui.memory(|memory| memory.is_above_modal_layer(layer_id)),
            bounds: edges(rect),
            visible: edges(interact_rect),
        })
    });
    let legal = shown.iter().flat_map(|shown| {
        let game = shown.game();
        game.legal_moves().into_iter().map(|legal| {
            let clicks = board(game.kind()).clicks(game.setup(), legal, flipped.0);
            (
                legal.to_string(),
                clicks.into_iter().map(|at| (stage.view.to_screen(at) * zoom).into()).collect(),
            )
        })
    });
    *probe = Probe {
        frame: probe.frame + 1,
        settled: library.is_listed
            && motions.iter().all(Motion::is_done)
            && !gui.has_requested_repaint(),
        wary: taps.is_wary(),
        widgets: widgets.collect(),
        moves: shown.as_ref().map(|shown| shown.game().cursor()),
        legal: legal.collect(),
    };
}
