//! The position editor's panel: what a click places, who is to move, and what is wrong.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::app::boards::editor::Editor;
use crate::app::boards::{Counter, Tool, board};
use crate::app::styles::PlayerStyles;
use crate::app::theme::size;
use crate::app::ui::commands::UiCommand::*;
use crate::app::ui::commands::{CommandList, Group};
use crate::app::ui::controls::{self, Field};
use crate::app::ui::layout::Layout;
use crate::app::ui::setup::board_options;
use crate::app::ui::{Gui, flow, text};
use crate::rules::{Seat, Setup};

pub fn show(
    gui: Res<Gui>,
    layout: Res<Layout>,
    styles: Res<PlayerStyles>,
    editor: ResMut<Editor>,
    mut list: ResMut<CommandList>,
) {
    let (ui, mut rest) = (&mut gui.region("editor", layout.panel), layout.panel);
    let editor = editor.into_inner();
    list.put_at_foot(ui, &mut rest, Group::of([CancelEditing]).then(FinishEditing));
    let fault =
        editor.fault().map(|fault| text::quiet(fault).colour(styles.theme.danger()).aloud());
    // It stays in view beside the button that it holds up, if that leaves room for the tools.
    let pinned = fault
        .as_ref()
        .map(|it| it.height(ui, rest.width()))
        .filter(|&it| rest.height() > it + 80.0);
    if let Some((fault, height)) = fault.as_ref().zip(pinned) {
        fault.put(ui, flow::take_bottom(&mut rest, height));
    }
    flow::scroll(ui, rest, "editor", |ui| {
        fault.into_iter().filter(|_| pinned.is_none()).for_each(|fault| fault.show(ui));
        if layout.is_roomy() {
            text::bold("Set up a position", size::HEADING).show(ui);
        }
        controls::card(ui, |ui| choices(ui, editor, &styles, &mut list));
    });
}

fn choices(ui: &mut Ui, editor: &mut Editor, styles: &PlayerStyles, list: &mut CommandList) {
    let (setup, seats) = (&mut editor.draft.setup, styles.seats());
    let board = board(setup.kind());
    let name = |Tool { name, seat }| match seat {
        Some(seat) => format!("{:?} {}", styles[seat].hue, name.to_lowercase()),
        None => name.to_owned(),
    };
    let tools = board.tools(seats.clone().count());
    editor.tool = editor.tool.min(tools.len() - 1);
    controls::choice(
        ui,
        "Put on or take off",
        &mut editor.tool,
        tools.into_iter().map(name).enumerate(),
    );
    let movers = seats.clone().map(|seat| (seat, format!("{:?}", styles[seat].hue)));
    controls::choice(ui, "To move", &mut editor.draft.mover, movers);
    list.show(ui, &Group::of([ClearBoard, ResetBoard]));
    for counter in board.counters() {
        ui.columns(seats.clone().count(), |columns| {
            for (ui, seat) in columns.iter_mut().zip(seats.clone()) {
                let label = format!("{:?}'s {}", styles[seat].hue, counter.name.to_lowercase());
                number(ui, &label, counter, setup, seat);
            }
        });
    }
    let options = board.options(setup);
    board_options(ui, setup, options.main);
    board_options(ui, setup, board.options(setup).more);
    if !options.players.is_empty() {
        controls::choice(ui, "Players", setup, board.options(setup).players);
    }
}

fn number(ui: &mut Ui, label: &str, counter: &Counter, setup: &mut Setup, seat: Seat) {
    let Some(value) = (counter.of)(setup, seat) else { return };
    let (least, most) = (*counter.range.start(), *counter.range.end());
    // What is typed stays as it is, even if empty, for as long as it means the value.
    let read = |digits: &str| digits.parse().map_or(least, |it: u32| it.clamp(least, most));
    let id = ui.id().with(("digits", label));
    let typed = ui.data(|data| data.get_temp::<String>(id)).filter(|it| read(it) == *value);
    let mut digits =
        typed.unwrap_or_else(|| if *value == least { String::new() } else { value.to_string() });
    controls::heading(ui, label);
    Field { label: label.into(), hint: least.to_string().into(), limit: 9 }.show(ui, &mut digits);
    digits.retain(|it| it.is_ascii_digit());
    *value = read(&digits);
    if digits.parse().is_ok_and(|it: u32| it > most) {
        digits = most.to_string();
    }
    ui.data_mut(|data| data.insert_temp(id, digits));
}
