//! The top bar: the way back, the game's title, the clock, and More.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};

use super::GameView;
use crate::app::boards::board;
use crate::app::play::Activity;
use crate::app::styles::PlayerStyles;
use crate::app::theme::{BUTTON_RADIUS, size};
use crate::app::ui::commands::{CommandList, Group, UiCommand};
use crate::app::ui::flow::GAP;
use crate::app::ui::layout::Layout;
use crate::app::ui::style::theme;
use crate::app::ui::text::{self, Text};
use crate::app::ui::{Gui, controls};
use crate::app::words;

fn clock_face(time: &str) -> Text {
    text::bold(time, size::TITLE).centred()
}

/// The same for every time of this length, so that nothing moves as it runs.
fn clock_width(ui: &Ui, time: &str) -> f32 {
    clock_face(&time.replace(|it: char| it.is_ascii_digit(), "0")).width(ui) + GAP
}

/// The width for Back, the clock and More.
pub fn least_width(ui: &Ui, list: &CommandList) -> f32 {
    let buttons = list.least_width(ui, &Group::of([UiCommand::Back, UiCommand::More]));
    buttons + clock_width(ui, "00:00")
}

/// What does not fit is left out, from the least needed on. More has any command that is.
pub fn show(
    gui: Res<Gui>,
    layout: Res<Layout>,
    view: GameView,
    styles: Res<PlayerStyles>,
    mut list: ResMut<CommandList>,
) {
    use UiCommand::*;
    let (ui, mut rest, game) = (&mut gui.region("bar", layout.bar), layout.bar, view.game());
    let time = view.shows_game_time().then(|| words::clock(view.record().clocks().total()));
    let time_width = time.as_ref().map_or(0.0, |time| clock_width(ui, time));
    let title = text::bold(
        if view.is_reviewing() {
            "Review"
        } else {
            view.record().name().unwrap_or(game.kind().title())
        },
        size::TITLE,
    );

    let essential = list.size(ui, Back).x + list.size(ui, More).x + time_width + 2.0 * GAP;
    let is_tight = essential > rest.width();
    let width = |ui: &Ui, list: &CommandList, command| match is_tight {
        true => list.least_width(ui, &Group::of([command])),
        false => list.size(ui, command).x,
    };
    let back = rest.with_max_x(rest.left() + width(ui, &list, Back));
    list.put(ui, back, &Group::of([Back]));
    rest.min.x = back.right();

    let mut spare = rest.width() - width(ui, &list, More) - time_width - 2.0 * GAP;
    let title_width = Some(title.width(ui) + 2.0 * GAP).filter(|&width| width <= spare);
    spare -= title_width.unwrap_or(0.0);
    let mut buttons = vec![More];
    let extras = match view.activity() {
        Activity::Studying | Activity::Editing => {
            vec![Share, EditPosition, Undo, NextGame, Flip, Overlay]
        }
        Activity::Reviewing => vec![Study, Overlay, NextGame, Flip],
        _ => Vec::from_iter(
            time.is_none().then_some(Pause).into_iter().chain([NextGame, Help, Flip, Overlay]),
        ),
    };
    for extra in extras.into_iter().filter(|&it| list.get(it).is_some()) {
        spare -= width(ui, &list, extra) + GAP;
        buttons.extend((spare >= 0.0).then_some(extra));
    }
    for command in buttons {
        let place = rest.with_min_x(rest.right() - width(ui, &list, command));
        list.put(ui, place, &Group::of([command]));
        rest.max.x = place.left() - if is_tight { GAP / 2.0 } else { GAP };
    }
    if let Some(time) = time.filter(|_| time_width <= rest.width()) {
        let place = rest.with_min_x(rest.right() - time_width);
        clock(ui, place, &time, &mut list);
        rest.max.x = place.left();
    }
    let Some(title_width) = title_width else { return };
    rest.min.x += 2.0 * GAP;
    title.put(ui, rest);
    rest.min.x += title_width - GAP;
    let full = board(game.kind()).describe(game.setup());
    let short = full.split([':', ',']).next().unwrap_or_default().to_owned();
    let mut versions = vec![full, short];
    if (view.is_studying() || view.is_reviewing()) && !view.record().flags.study {
        let result = view.record().final_result().map(|it| words::headline(it, &styles));
        let both = result.as_ref().map(|result| format!("{} · {result}", styles.list()));
        versions = Vec::from_iter([both, Some(styles.list()), result].into_iter().flatten());
    }
    if let Some(details) =
        versions.into_iter().map(text::quiet).find(|it| it.width(ui) + GAP <= rest.width())
    {
        details.put(ui, rest.translate([0.0, 2.0].into()));
    }
}

/// While the game goes on, the clock is its Pause button.
fn clock(ui: &mut Ui, area: Rect, time: &str, list: &mut CommandList) {
    if let Some(pause) = list.get(UiCommand::Pause) {
        let response = controls::target(ui, area, &pause.label, true);
        controls::explain(&response, pause.hint());
        let fill = theme(ui).ink.gamma_multiply(controls::pressure(&response));
        ui.painter().rect_filled(area, BUTTON_RADIUS, fill);
        list.place(UiCommand::Pause);
        if response.clicked() {
            list.press(UiCommand::Pause);
        }
    }
    clock_face(time).put(ui, area);
}
