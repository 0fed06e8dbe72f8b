//! The panel beside the study board: the engine, the moves, and the commands that stay in view.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::engine::EngineCard;
use super::precedents::PrecedentList;
use super::sheet::MoveSheet;
use super::{line_height, note};
use crate::app::play::{StudyAction, StudyOptions};
use crate::app::styles::PlayerStyles;
use crate::app::theme::TOUCH;
use crate::app::ui::commands::{CommandList, Group};
use crate::app::ui::flow::{self, GAP};
use crate::app::ui::game::{friends_line, pressing_commands};
use crate::app::ui::layout::Layout;
use crate::app::ui::modes::RecordCommand;
use crate::app::ui::modes::StudyCommand::*;
use crate::app::ui::view::GameView;
use crate::app::ui::{Gui, controls};

pub fn show(
    gui: Res<Gui>,
    layout: Res<Layout>,
    view: GameView,
    styles: Res<PlayerStyles>,
    engine: EngineCard,
    options: Single<&StudyOptions>,
    mut precedents: PrecedentList,
    mut list: ResMut<CommandList>,
    mut actions: MessageWriter<StudyAction>,
    mut sheet: Local<MoveSheet>,
) {
    let ui = &mut gui.region("study", layout.panel);
    let mut rest = layout.panel;
    let commands = footer_commands(ui, &view, &list, &layout);
    list.put_at_foot(ui, &mut rest, commands);
    if view.offer_to_answer().is_some()
        && let Some(line) = friends_line(&view, &styles, false)
    {
        let height = line.height(ui, rest.width());
        line.put(ui, flow::take_bottom(&mut rest, height));
    }
    if layout.is_roomy() {
        list.put_at_foot(ui, &mut rest, Group::of([Annotate, Promote, DeleteLine, FindGames]));
        let area =
            flow::take_bottom(&mut rest, note::field_height(ui, &view, layout.panel.width()));
        flow::scroll(ui, area, "note", |ui| {
            note::field(ui, &view, &mut actions);
        });
    }
    let line_height = line_height(ui, &layout);
    flow::scroll(ui, rest, ("study", &view.current.id), |ui| {
        let mut asked = engine.show(ui, &mut list, line_height, layout.is_roomy());
        if ui.available_height() >= TOUCH + 2.0 * GAP {
            list.place(RecordCommand::Moves);
            // The card is a point short, so that rounding gives the panel nothing to scroll.
            let card = flow::strip(ui, ui.available_height().floor() - 1.0);
            controls::paint_card(ui, card);
            let inside = card.shrink2(egui::vec2(if layout.is_roomy() { 16.0 } else { 10.0 }, GAP));
            let lists_games = options.lists_precedents && layout.is_roomy();
            flow::scroll(ui, inside, ("sheet", lists_games), |ui| {
                let chosen = if lists_games {
                    precedents.show(ui)
                } else {
                    sheet.show(ui, &view, line_height)
                };
                asked = chosen.or(asked.take());
            });
        }
        actions.write_batch(asked);
    });
}

fn footer_commands(ui: &Ui, view: &GameView, list: &CommandList, layout: &Layout) -> Group {
    if let Some(pressing) = pressing_commands(view) {
        return pressing;
    }
    let main = if view.record().is_in_progress() { CloseStudy } else { PlayFrom };
    let steps = if layout.is_roomy() {
        Group::of([ShowFirst, StepBack, StepForward, ShowLatest])
    } else {
        Group::of([StepBack, StepForward, Annotate])
    };
    // Where there is no room for all the commands, the steps are needed more than the main one.
    let all = steps.clone().then(main);
    if list.least_width(ui, &all) <= layout.panel.width() { all } else { steps }
}
