//! The move list. Clicking a move shows the position after it.

mod entry;
mod latest;
mod table;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

pub use entry::number_after;
pub use latest::put as put_latest;

use super::GameView;
use crate::app::play::{Action, Revision};
use crate::app::styles::PlayerStyles;
use crate::app::theme::TOUCH;
use crate::app::ui::commands::CommandList;
use crate::app::ui::controls::{self, button};
use crate::app::ui::flow::{self, GAP};
use crate::app::ui::frame::DialogFrame;
use crate::app::ui::modes::RecordCommand;
use crate::app::ui::{Dialog, Gui, text};
use crate::i18n::tr;
use table::MoveTable;

/// Adds the moves in this much height: as a list if there is room, or else as a line of the latest.
/// If a move was clicked, this gives the number of moves to show. No move is shown while
/// `is_covered`, as the board is in a paused game.
pub fn show(
    ui: &mut Ui,
    height: f32,
    view: &GameView,
    styles: &PlayerStyles,
    list: &mut CommandList,
    is_covered: bool,
) -> Option<usize> {
    // The area is a point short, so that rounding gives the panel nothing to scroll.
    let height = height.floor() - 1.0;
    if height < TOUCH {
        return None;
    }
    let area = flow::strip(ui, height);
    if height < 2.0 * (TOUCH + GAP) {
        return if is_covered { None } else { put_latest(ui, area, view, styles) };
    }
    list.place(RecordCommand::Moves);
    controls::paint_card(ui, area);
    let ui = &mut ui.new_child(egui::UiBuilder::new().id_salt("moves").max_rect(area.shrink(GAP)));
    if view.game().line().is_empty() {
        text::quiet(tr!("game-no-moves")).centred().put(ui, area);
        return None;
    }
    if is_covered { None } else { scrolling_table(ui, view, styles) }
}

pub fn dialog(
    gui: Res<Gui>,
    view: GameView,
    styles: Res<PlayerStyles>,
    mut dialog: ResMut<Dialog>,
    mut actions: MessageWriter<Action>,
) {
    if *dialog != Dialog::Moves {
        return;
    }
    let mut chosen = None;
    let buttons = &[(button(tr!("button-close")), None::<()>)];
    let frame = DialogFrame { title: tr!("game-moves-title"), width: 480.0, buttons };
    let reply = frame.show(&gui, |ui| {
        let table = MoveTable::new(ui, &view, &styles);
        flow::long_list(ui, table.lines(), |ui, line| {
            chosen = table.show_line(ui, line).or(chosen)
        });
    });
    reply.closing(&mut dialog);
    if let Some(moves) = chosen {
        actions.write(Action::Show(moves));
        dialog.close();
    }
}

/// The list scrolls to the move on the board whenever any of this changes.
#[derive(Clone, Copy, PartialEq)]
struct ScrollTarget {
    /// There is no revision while the player looks back, so that the list stays put as the game goes on.
    revision: Option<Revision>,
    moves_shown: usize,
    line: usize,
    lines_in_view: f32,
}

fn scrolling_table(ui: &mut Ui, view: &GameView, styles: &PlayerStyles) -> Option<usize> {
    let table = MoveTable::new(ui, view, styles);
    let height = ui.available_height();
    let target = ScrollTarget {
        revision: view.shown.is_live(&view.current).then(|| view.current.revision()),
        moves_shown: view.game().cursor(),
        line: table.line_of(view.game().cursor().saturating_sub(1)),
        lines_in_view: (height / table.line_height).round(),
    };
    let last_target: Option<ScrollTarget> = ui.data(|data| data.get_temp(ui.id()));
    ui.data_mut(|data| data.insert_temp(ui.id(), target));

    let mut scroll = flow::scroll_area().content_margin(0).animated(false);
    if last_target != Some(target) {
        let centred = (target.line as f32 + 0.5) * table.line_height - height / 2.0;
        let farthest = (table.lines() as f32 * table.line_height - height).max(0.0);
        scroll = scroll.vertical_scroll_offset(centred.clamp(0.0, farthest));
    }

    let mut chosen = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    scroll.show_rows(ui, table.line_height, table.lines(), |ui, lines| {
        for line in lines {
            chosen = table.show_line(ui, line).or(chosen);
        }
    });
    chosen
}
