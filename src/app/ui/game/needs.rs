//! Measures the room that the things round the board need.
//!
//! That depends on the type's size and on what the player is doing, but on nothing that a move or a
//! message changes, so the board keeps its place through a game.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};

use super::cards::{Cards, Side};
use super::panel::{DETAIL_HEIGHT, has_detail};
use super::prompt::Prompt;
use super::{BoardView, GameView, footer, friends, summary};
use crate::app::play::Reviewing;
use crate::app::theme::{TOUCH, size};
use crate::app::ui::commands::CommandList;
use crate::app::ui::flow::GAP;
use crate::app::ui::layout::{Layout, Needs, SIDE_GAP, SideNeeds};
use crate::app::ui::modes::BoardCommand;
use crate::app::ui::{Gui, text};

/// The panel's least width, in ems.
const NARROWEST_PANEL: f32 = 12.0;

pub fn measure(
    gui: Res<Gui>,
    layout: Res<Layout>,
    view: BoardView,
    game: Option<GameView>,
    reviewing: Option<Single<&Reviewing>>,
    cards: Cards,
    list: Res<CommandList>,
    mut needs: ResMut<Needs>,
) {
    let ui = &gui.region("measure", layout.panel);
    let button_height = list.size(ui, BoardCommand::More).y;
    let mut foot = footer::height(ui, &list, &layout) + GAP;
    if view.mode.is_replay() {
        foot += button_height + GAP;
    }
    if let Some(game) = &game {
        foot += friends::least_height(ui, game);
    }
    let status = Cards::least_height(ui) + SIDE_GAP + Prompt::usual_height(ui, false, 1.0);
    let is_page = summary::is_open(reviewing);
    let with_sides = game.filter(|game| has_sides(game) && !is_page);
    let measured = Needs {
        is_page,
        bar_height: button_height,
        panel: vec2(NARROWEST_PANEL * text::enlarged(ui, size::BODY), status + foot),
        sides: with_sides.map(|game| side_needs(ui, &game, &cards, &layout, foot)),
    };
    if needs.set_if_neq(measured) {
        gui.request_repaint();
    }
}

/// A result, an exercise and the study board have panels of their own, which need all the room.
fn has_sides(view: &GameView) -> bool {
    let has_ended_here = view.mode.is_playing() && view.current.is_finished();
    !has_ended_here && !view.mode.is_study() && view.exercise.is_none()
}

fn side_needs(ui: &Ui, view: &GameView, cards: &Cards, layout: &Layout, foot: f32) -> SideNeeds {
    let round_prompt = cards.side_height(ui, Side::Near, layout) + SIDE_GAP + foot;
    let mut least_panel = round_prompt + Prompt::usual_height(ui, layout.is_roomy(), 1.0) + 1.0;
    let mut wanted_panel = round_prompt + Prompt::usual_height(ui, layout.is_roomy(), 2.0) + 1.0;
    if has_detail(view) {
        least_panel += DETAIL_HEIGHT;
        wanted_panel = f32::INFINITY;
    } else if view.mode.is_replay() {
        least_panel += TOUCH + SIDE_GAP;
        wanted_panel += TOUCH + SIDE_GAP;
    }
    SideNeeds { far_side: cards.side_height(ui, Side::Far, layout), least_panel, wanted_panel }
}
