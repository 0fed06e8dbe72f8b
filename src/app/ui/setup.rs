//! The set-up step: the board, the players, and who starts.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui};

use super::controls::{self, button};
use super::frame::{Frame, Reply};
use super::style::theme;
use super::{Dialog, Gui, Layer, seats, text};
use crate::app::boards::{PositionText, SetupOption, Stepper, board};
use crate::app::lineup::Lineup;
use crate::app::notices::Notices;
use crate::app::play::{Chance, OpenGame};
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::app::styles::PlayerStyles;
use crate::app::theme::TOUCH;
use crate::record::Controller;
use crate::rules::{GameKind, Seat, Setup, SetupError, Starting};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialog)).add_systems(
        EguiPrimaryContextPass,
        start_from_paste.in_set(Layer::Keys).run_if(not(in_state(Screen::Game))),
    );
}

/// The line-up, starting from a position if one is given.
fn from_position(lineup: &Lineup, text: Option<&str>) -> Result<Lineup, SetupError> {
    let mut lineup = lineup.clone();
    if let Some(text) = text.filter(|text| !text.trim().is_empty())
        && let Some(notation) = board(lineup.setup.kind()).position_text()
    {
        (notation.read)(text, &mut lineup.setup)?;
        lineup.starter = None;
    }
    Ok(lineup)
}

fn start_from_paste(
    gui: Res<Gui>,
    dialog: Res<Dialog>,
    settings: Res<Settings>,
    mut chance: ResMut<Chance>,
    mut notices: ResMut<Notices>,
    mut openings: MessageWriter<OpenGame>,
) {
    let pasted = |event: &egui::Event| {
        if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None }
    };
    let Some(text) =
        gui.input(|input| input.events.iter().find_map(pasted)).filter(|_| dialog.is_closed())
    else {
        return;
    };
    let readers = GameKind::ALL.iter().filter(|&&kind| board(kind).position_text().is_some());
    let begun = readers
        .map(|&kind| from_position(&settings.lineup(kind), Some(&text))?.begin(&mut **chance));
    match begun.reduce(Result::or) {
        Some(Ok(record)) => _ = openings.write(OpenGame::new(record)),
        Some(Err(error)) => notices.problem(error),
        None => {}
    }
}

fn show(
    gui: Res<Gui>,
    mut dialog: ResMut<Dialog>,
    mut settings: ResMut<Settings>,
    mut openings: MessageWriter<OpenGame>,
    mut chance: ResMut<Chance>,
    mut recolouring: Local<Option<Seat>>,
    // Outside the dialog, so that one outlasts a lesson.
    mut positions: Local<HashMap<GameKind, Option<String>>>,
) {
    let Dialog::Setup(lineup) = &mut *dialog else { return };
    let kind = lineup.setup.kind();
    let position = positions.entry(kind).or_default();
    let fault = from_position(lineup, position.as_deref()).err();
    let buttons = &[(button("Start").enabled(fault.is_none()), Some(())), (button("Cancel"), None)];
    let is_wide = gui.screen().width() >= 760.0;
    let frame = Frame { title: kind.title(), width: if is_wide { 800.0 } else { 480.0 }, buttons };
    let reply = frame.show(&gui, |ui| {
        if !settings.lessons_offered.contains(&kind)
            && button("New to it? Take a one-minute lesson").fill(ui)
        {
            settings.lessons_offered.insert(kind);
            settings.lineups.insert(kind, lineup.clone());
            openings.write_batch(OpenGame::lesson(kind, 0));
        }
        let mut board_column = |ui: &mut Ui, lineup: &mut Lineup| {
            choose_options(ui, &mut lineup.setup);
            lineup.fill_seats();
            if position.is_none() {
                who_starts(ui, lineup);
            }
            if let Some(notation) = board(kind).position_text() {
                position_field(ui, notation, position, fault.as_ref());
            }
        };
        let has_crowd = lineup.players.iter().any(|player| player.controller == Controller::Crowd);
        if is_wide {
            ui.spacing_mut().item_spacing.x = 28.0;
            ui.columns_const(|[left, right]| {
                (left.spacing_mut().item_spacing.x, right.spacing_mut().item_spacing.x) =
                    (8.0, 8.0);
                board_column(left, lineup);
                if has_crowd {
                    seats::voting(left, &mut settings.voting, lineup.players.len());
                }
                seats::show(right, lineup, &mut recolouring);
            });
        } else {
            board_column(ui, lineup);
            seats::show(ui, lineup, &mut recolouring);
            if has_crowd {
                seats::voting(ui, &mut settings.voting, lineup.players.len());
            }
        }
    });
    if let Reply::Chose(()) = reply
        && let Ok(record) = from_position(lineup, position.as_deref())
            .and_then(|lineup| lineup.begin(&mut **chance))
    {
        settings.lessons_offered.insert(kind);
        settings.lineups.insert(kind, lineup.clone());
        openings.write(OpenGame::new(record));
    }
    reply.closing(&mut dialog);
    position.take_if(|_| dialog.is_closed());
}

fn choose_options(ui: &mut Ui, setup: &mut Setup) {
    for option in board(setup.kind()).options(setup) {
        match option {
            SetupOption::Choice { heading, alternatives } => {
                controls::choice(ui, heading, setup, alternatives);
            }
            SetupOption::Steppers(steppers) => ui.columns(steppers.len(), |columns| {
                for (ui, Stepper { unit, alternatives }) in columns.iter_mut().zip(steppers) {
                    controls::stepper(ui, unit, setup, &alternatives);
                }
            }),
            SetupOption::Note(note) => controls::caption(ui, note),
        }
    }
}

fn who_starts(ui: &mut Ui, lineup: &mut Lineup) {
    let styles = PlayerStyles::new(&lineup.players, *theme(ui));
    let named = |seat| (Some(seat), styles[seat].name.clone());
    match lineup.setup.starting() {
        Starting::Die => {
            let options =
                [(None, "Roll the die".into())].into_iter().chain(styles.seats().map(named));
            controls::choice(ui, "Who starts", &mut lineup.starter, options);
        }
        Starting::FirstSeat => {
            let mut starter = lineup.starter.or(Some(Seat(0)));
            controls::choice(ui, "Who starts", &mut starter, styles.seats().map(named));
            lineup.starter = starter;
        }
        Starting::FixedColour => {
            lineup.starter = None;
            text::strong("Who starts").show(ui);
            let label = format!("{} does. Swap the players", styles[Seat(0)].name);
            let area = controls::row(ui, TOUCH);
            if button(&label).known_as("Swap the players").put(ui, area)
                && let [first, second] = &mut lineup.players[..]
            {
                std::mem::swap(first, second);
                std::mem::swap(&mut first.colour, &mut second.colour);
            }
        }
    }
}

fn position_field(
    ui: &mut Ui,
    PositionText { name, example, .. }: PositionText,
    position: &mut Option<String>,
    fault: Option<&SetupError>,
) {
    let mut is_wanted = position.is_some();
    controls::switch(ui, &format!("Start from a position ({name})"), &mut is_wanted);
    *position = is_wanted.then(|| position.take().unwrap_or_default());
    if let Some(position) = position {
        let area = controls::row(ui, TOUCH);
        controls::field(ui, area, name, example, position, 400);
    }
    if let Some(fault) = fault {
        text::quiet(fault).colour(theme(ui).danger()).show(ui);
    }
}
