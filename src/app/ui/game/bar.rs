//! The top of the screen: the way back, the game's title, its running time and the latest moves.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, pos2};

use super::{BoardView, GameView, footer, moves};
use crate::app::boards::setup_form;
use crate::app::play::{Action, Editing, Reviewing, Studying};
use crate::app::styles::PlayerStyles;
use crate::app::theme::{BUTTON_RADIUS, size};
use crate::app::ui::app_commands::AppCommand;
use crate::app::ui::commands::{CommandId, CommandList, CommandSet, Group};
use crate::app::ui::controls::ButtonStyle;
use crate::app::ui::flow::GAP;
use crate::app::ui::icon::Icon;
use crate::app::ui::layout::Layout;
use crate::app::ui::modes::{BoardCommand, EditCommand, PlayCommand, RecordCommand, StudyCommand};
use crate::app::ui::style::theme;
use crate::app::ui::text::{self, Text};
use crate::app::ui::{Dialog, Gui, controls};
use crate::app::words;
use crate::i18n::tr;

/// The side of the icon beside the running time.
const TIME_ICON: f32 = 16.0;
/// Where the latest moves share the bar, they get this much of it before any further command.
const ROOM_FOR_MOVES: f32 = 150.0;

/// Back always stands in the bar, and so does More unless a toolbar has it. The running time, the
/// title, further commands and the details get the rest of its width, in that order. A command that
/// is left out is in More.
pub fn show(
    gui: Res<Gui>,
    layout: Res<Layout>,
    dialog: Res<Dialog>,
    view: BoardView,
    game: Option<GameView>,
    styles: Res<PlayerStyles>,
    mut list: ResMut<CommandList>,
    mut actions: MessageWriter<Action>,
) {
    let game = game.as_ref();
    let ui = &mut gui.region("bar", layout.bar);
    let mut rest = layout.bar;
    let back = rest.with_max_x(rest.left() + button_width(ui, &list, AppCommand::Back.id()));
    put_button(ui, back, &mut list, AppCommand::Back.id());
    rest.min.x = back.right() + GAP / 2.0;

    let time = game
        .filter(|game| game.shows_game_time())
        .map(|game| words::clock(game.record().clocks().total()));
    let time_width = time.as_ref().map_or(0.0, |time| time_width(ui, time));
    let has_toolbar = game.is_some_and(|game| footer::has_toolbar(game, &layout));
    if !has_toolbar {
        put_from_right(ui, &mut rest, &mut list, BoardCommand::More.id());
    }

    let title = title(&view, game, if layout.is_roomy() { size::TITLE } else { size::NAME });
    let holds_moves = layout.is_between_players() && layout.latest_moves.is_none();
    let has_title = !holds_moves && title.width(ui) + GAP + time_width <= rest.width();
    let mut kept = time_width;
    if holds_moves {
        kept += ROOM_FOR_MOVES;
    } else if has_title {
        kept += title.width(ui) + GAP;
    }
    for command in extra_commands(&view, time.is_some(), layout.is_roomy()).commands {
        if list.get(command).is_none() {
            continue;
        }
        if button_width(ui, &list, command) + GAP + kept > rest.width() {
            break;
        }
        put_from_right(ui, &mut rest, &mut list, command);
    }
    if let Some(time) = time
        && time_width <= rest.width()
    {
        let place = rest.with_min_x(rest.right() - time_width);
        put_time(ui, place, &time, &mut list);
        rest.max.x = place.left();
    }

    if has_title {
        title.put(ui, rest);
        let beside = rest.with_min_x(rest.left() + title.width(ui) + GAP);
        let fits = |details: &Text| details.width(ui) + GAP <= beside.width();
        if let Some(details) = details(&view, game, &styles).into_iter().find(fits) {
            details.put(ui, beside.translate([0.0, 2.0].into()));
        }
    }
    if let Some(game) = game
        && let Some(line) = layout.latest_moves.or(holds_moves.then_some(rest))
        && !dialog.covers_board(&game.current)
    {
        actions.write_batch(moves::put_latest(ui, line, game, &styles).map(Action::Show));
    }
}

/// The commands whose icons everyone knows have no label in the bar.
fn style_of(command: CommandId) -> ButtonStyle {
    use BoardCommand::{Flip, Help, More};
    let well_known = Group::of([AppCommand::Back])
        .and([Flip, Help, More])
        .and([PlayCommand::Pause])
        .and([StudyCommand::Share, StudyCommand::Undo])
        .and([EditCommand::Undo]);
    if well_known.commands.contains(&command) { ButtonStyle::IconAlone } else { ButtonStyle::Boxed }
}

fn button_width(ui: &Ui, list: &CommandList, command: CommandId) -> f32 {
    list.size_in_style(ui, command, style_of(command)).x
}

fn put_button(ui: &mut Ui, area: Rect, list: &mut CommandList, command: CommandId) {
    let size = list.size_in_style(ui, command, style_of(command));
    let group = Group::of([command]).styled(style_of(command));
    list.put(ui, Rect::from_center_size(area.center(), size), &group);
}

/// Puts a command at the right of `rest`, and cuts its room off.
fn put_from_right(ui: &mut Ui, rest: &mut Rect, list: &mut CommandList, command: CommandId) {
    let place = rest.with_min_x(rest.right() - button_width(ui, list, command));
    put_button(ui, place, list, command);
    rest.max.x = place.left() - if style_of(command) == ButtonStyle::Boxed { GAP } else { 0.0 };
}

fn title(view: &BoardView, game: Option<&GameView>, size: f32) -> Text {
    if view.mode.is::<Reviewing>() {
        text::bold(tr!("game-review-title"), size)
    } else if let Some(name) = game.and_then(|game| game.record().name()) {
        text::bold(name, size)
    } else {
        text::bold(view.game().setup().variant().phrase(), size)
    }
}

/// The commands that the bar has if there is room, with those most needed first.
fn extra_commands(view: &BoardView, shows_time: bool, is_roomy: bool) -> Group {
    use BoardCommand::{Flip, Help, Overlay};
    use RecordCommand::{NextGame, Study};
    use StudyCommand::{EditPosition, Share, Undo};
    if view.mode.is::<Studying>() {
        return Group::of([Share, Undo])
            .and([Flip])
            .and([EditPosition])
            .and([NextGame])
            .and([Overlay]);
    } else if view.mode.is::<Editing>() {
        return Group::of([EditCommand::Undo]).and([Flip, Overlay]);
    } else if view.mode.is::<Reviewing>() {
        return Group::of([Flip]).and([Study]).and([Overlay]).and([NextGame]);
    }
    let mut group = Group::of([Help]);
    // The running time serves as the Pause button.
    if !shows_time {
        group = group.and([PlayCommand::Pause]);
    }
    // On a phone, a game that is being played has Flip in its toolbar.
    if is_roomy || !view.mode.is_playing() {
        group = group.and([Flip]);
    }
    group.and([NextGame]).and([Overlay])
}

/// The texts that may follow the title. The first that fits is shown.
fn details(view: &BoardView, game: Option<&GameView>, styles: &PlayerStyles) -> Vec<Text> {
    let is_examining = view.mode.is::<Studying>() || view.mode.is::<Reviewing>();
    let examined = game.map(GameView::record).filter(|record| is_examining && !record.flags.study);
    let Some(record) = examined else {
        let setup = view.game().setup();
        let has_name = game.is_some_and(|game| game.record().name().is_some());
        if !has_name && let Some(rules) = setup.variant().rules {
            // The title has named these rules already.
            return vec![text::quiet(rules.summary())];
        }
        let form = setup_form(setup);
        return vec![text::quiet(form.describe()), text::quiet(form.describe_briefly())];
    };
    let players = styles.list_of(view.game().position().seats_in_turn().into_iter());
    let Some(result) = record.final_result() else {
        return vec![text::quiet(players)];
    };
    let result = words::result_headline(result, styles);
    let both = tr!("game-players-and-result", players = &players, result = result.clone());
    vec![text::quiet(both), text::quiet(players), text::quiet(result)]
}

/// The running time is equally wide for all times of one length, so that nothing moves as it runs.
fn time_width(ui: &Ui, time: &str) -> f32 {
    let zeros = time.replace(|it: char| it.is_ascii_digit(), "0");
    text::strong(zeros).width(ui) + TIME_ICON + 2.0 * GAP
}

/// While the game goes on, its running time is its Pause button.
fn put_time(ui: &mut Ui, area: Rect, time: &str, list: &mut CommandList) {
    let theme = theme(ui);
    let mut icon = Icon::TIMER;
    if let Some(pause) = list.get(PlayCommand::Pause) {
        icon = Icon::PAUSE.filled(true);
        let response = controls::target(ui, area, pause.label(), true);
        controls::explain(&response, pause.hint());
        let fill = theme.ink.gamma_multiply(controls::pressure(&response));
        ui.painter().rect_filled(area, BUTTON_RADIUS, fill);
        list.place(PlayCommand::Pause);
        if response.clicked() {
            list.press(PlayCommand::Pause);
        }
    }
    let icon_centre = pos2(area.left() + GAP + TIME_ICON / 2.0 - 2.0, area.center().y);
    icon.paint(ui, icon_centre, TIME_ICON, theme.quiet);
    let digits = area.with_min_x(area.left() + GAP + TIME_ICON + 2.0);
    text::strong(time).colour(theme.quiet).put(ui, digits);
}
