//! The top bar: the way back, the game's title, the clock, and More.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};

use super::{BoardView, GameView};
use crate::app::boards::setup_form;
use crate::app::play::{Editing, Reviewing, Studying};
use crate::app::styles::PlayerStyles;
use crate::app::theme::{BUTTON_RADIUS, size};
use crate::app::ui::app_commands::AppCommand;
use crate::app::ui::commands::{CommandId, CommandList, CommandSet, Group};
use crate::app::ui::flow::GAP;
use crate::app::ui::layout::Layout;
use crate::app::ui::modes::{BoardCommand, EditCommand, PlayCommand, RecordCommand, StudyCommand};
use crate::app::ui::style::theme;
use crate::app::ui::text::{self, Text};
use crate::app::ui::{Gui, controls};
use crate::app::words;
use crate::i18n::tr;

fn clock_face(time: &str) -> Text {
    text::bold(time, size::TITLE).centred()
}

/// The clock is equally wide for all times of one length, so that nothing moves as it runs.
fn clock_width(ui: &Ui, time: &str) -> f32 {
    clock_face(&time.replace(|it: char| it.is_ascii_digit(), "0")).width(ui) + GAP
}

/// The width for Back, the clock and More.
pub fn least_width(ui: &Ui, list: &CommandList) -> f32 {
    let buttons = list.least_width(ui, &Group::of([AppCommand::Back]).and([BoardCommand::More]));
    buttons + clock_width(ui, "00:00")
}

/// Back and More always stand in the bar. The clock, the title, further commands and the details get
/// the rest of its width, in that order. A command that is left out is in More.
pub fn show(
    gui: Res<Gui>,
    layout: Res<Layout>,
    view: BoardView,
    game: Option<GameView>,
    styles: Res<PlayerStyles>,
    mut list: ResMut<CommandList>,
) {
    use AppCommand::Back;
    use BoardCommand::More;
    let game = game.as_ref();
    let ui = &mut gui.region("bar", layout.bar);
    let mut rest = layout.bar;
    let time = game
        .filter(|game| game.shows_game_time())
        .map(|game| words::clock(game.record().clocks().total()));
    let time_width = time.as_ref().map_or(0.0, |time| clock_width(ui, time));
    let title = title(&view, game);

    let essential_width = list.size(ui, Back).x + list.size(ui, More).x + time_width + 2.0 * GAP;
    let is_tight = essential_width > rest.width();
    let button_width = |ui: &Ui, list: &CommandList, command: CommandId| {
        if is_tight {
            list.least_width(ui, &Group::of([command]))
        } else {
            list.size(ui, command).x
        }
    };
    let back = rest.with_max_x(rest.left() + button_width(ui, &list, Back.id()));
    list.put(ui, back, &Group::of([Back]));
    rest.min.x = back.right();

    let mut spare = rest.width() - button_width(ui, &list, More.id()) - time_width - 2.0 * GAP;
    let title_width = title.width(ui) + 2.0 * GAP;
    let has_title = title_width <= spare;
    if has_title {
        spare -= title_width;
    }
    let mut commands = vec![More.id()];
    for command in extra_commands(&view, time.is_some()).commands {
        if list.get(command).is_none() {
            continue;
        }
        spare -= button_width(ui, &list, command) + GAP;
        if spare < 0.0 {
            break;
        }
        commands.push(command);
    }

    // The commands and the clock fill the bar from the right.
    for command in commands {
        let place = rest.with_min_x(rest.right() - button_width(ui, &list, command));
        list.put(ui, place, &Group::of([command]));
        rest.max.x = place.left() - if is_tight { GAP / 2.0 } else { GAP };
    }
    if let Some(time) = time
        && time_width <= rest.width()
    {
        let place = rest.with_min_x(rest.right() - time_width);
        clock(ui, place, &time, &mut list);
        rest.max.x = place.left();
    }

    if has_title {
        rest.min.x += 2.0 * GAP;
        title.put(ui, rest);
        rest.min.x += title_width - GAP;
        let fits = |details: &Text| details.width(ui) + GAP <= rest.width();
        if let Some(details) = details(&view, game, &styles).into_iter().find(fits) {
            details.put(ui, rest.translate([0.0, 2.0].into()));
        }
    }
}

fn title(view: &BoardView, game: Option<&GameView>) -> Text {
    if view.mode.is::<Reviewing>() {
        text::bold(tr!("game-review-title"), size::TITLE)
    } else if let Some(name) = game.and_then(|game| game.record().name()) {
        text::bold(name, size::TITLE)
    } else {
        text::bold(view.game().kind().phrase(), size::TITLE)
    }
}

/// The commands that the bar has if there is room, with those most needed first.
fn extra_commands(view: &BoardView, shows_clock: bool) -> Group {
    use BoardCommand::{Flip, Help, Overlay};
    use RecordCommand::{NextGame, Study};
    use StudyCommand::{EditPosition, Share, Undo};
    if view.mode.is::<Studying>() {
        Group::of([Share, EditPosition, Undo]).and([NextGame]).and([Flip, Overlay])
    } else if view.mode.is::<Editing>() {
        Group::of([EditCommand::Undo]).and([Flip, Overlay])
    } else if view.mode.is::<Reviewing>() {
        Group::of([Study]).and([Overlay]).and([NextGame]).and([Flip])
    } else if shows_clock {
        // The clock serves as the Pause button.
        Group::of([NextGame]).and([Help, Flip, Overlay])
    } else {
        Group::of([PlayCommand::Pause]).and([NextGame]).and([Help, Flip, Overlay])
    }
}

/// The texts that may follow the title. The first that fits is shown.
fn details(view: &BoardView, game: Option<&GameView>, styles: &PlayerStyles) -> Vec<Text> {
    let is_examining = view.mode.is::<Studying>() || view.mode.is::<Reviewing>();
    let examined = game.map(GameView::record).filter(|record| is_examining && !record.flags.study);
    let Some(record) = examined else {
        let form = setup_form(view.game().setup());
        return vec![text::quiet(form.describe()), text::quiet(form.describe_briefly())];
    };
    let Some(result) = record.final_result() else {
        return vec![text::quiet(styles.list())];
    };
    let result = words::result_headline(result, styles);
    let both = tr!("game-players-and-result", players = styles.list(), result = result.clone());
    vec![text::quiet(both), text::quiet(styles.list()), text::quiet(result)]
}

/// While the game goes on, the clock is its Pause button.
fn clock(ui: &mut Ui, area: Rect, time: &str, list: &mut CommandList) {
    if let Some(pause) = list.get(PlayCommand::Pause) {
        let response = controls::target(ui, area, pause.label(), true);
        controls::explain(&response, pause.hint());
        let fill = theme(ui).ink.gamma_multiply(controls::pressure(&response));
        ui.painter().rect_filled(area, BUTTON_RADIUS, fill);
        list.place(PlayCommand::Pause);
        if response.clicked() {
            list.press(PlayCommand::Pause);
        }
    }
    clock_face(time).put(ui, area);
}
