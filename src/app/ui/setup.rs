//! The set-up step: the board, the players, and who starts.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui};

use super::controls::{self, button};
use super::dialog::{Frame, Reply};
use super::style::theme;
use super::{Dialog, Gui, Layer, seats, text};
use crate::app::Screen;
use crate::app::boards::board;
use crate::app::cast::Cast;
use crate::app::guide::guide;
use crate::app::notices::Notices;
use crate::app::play::{Lineup, OpenGame, Session, Starting};
use crate::app::settings::Settings;
use crate::app::theme::TOUCH;
use crate::record::Controller;
use crate::rules::{GameKind, Seat, SetupError};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialog)).add_systems(
        EguiPrimaryContextPass,
        start_from_paste.in_set(Layer::Keys).run_if(not(in_state(Screen::Game))),
    );
}

/// The line-up, starting from a position if one is given.
fn from_position(lineup: &Lineup, fen: Option<&str>) -> Result<Lineup, SetupError> {
    let mut lineup = lineup.clone();
    if let Some(text) = fen.filter(|text| !text.trim().is_empty()) {
        // It may have been copied with its tag around it: [FEN "…"].
        lineup.setup.set("fen", text.split('"').nth(1).unwrap_or(text))?;
        lineup.starter = None;
    }
    Ok(lineup)
}

fn start_from_paste(
    gui: Res<Gui>,
    dialog: Res<Dialog>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
    mut openings: MessageWriter<OpenGame>,
) {
    let pasted = |event: &egui::Event| {
        if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None }
    };
    let Some(fen) =
        gui.input(|input| input.events.iter().find_map(pasted)).filter(|_| dialog.is_closed())
    else {
        return;
    };
    match from_position(&settings.lineup(GameKind::Checkers), Some(&fen))
        .and_then(|lineup| lineup.begin())
    {
        Ok(record) => _ = openings.write(OpenGame(Session::new(record))),
        Err(error) => notices.problem(error),
    }
}

fn show(
    gui: Res<Gui>,
    mut dialog: ResMut<Dialog>,
    mut settings: ResMut<Settings>,
    mut openings: MessageWriter<OpenGame>,
    mut recolouring: Local<Option<Seat>>,
) {
    let Dialog::Setup { lineup, fen } = &mut *dialog else { return };
    let kind = lineup.setup.kind();
    let fault = from_position(lineup, fen.as_deref()).err();
    let buttons = &[(button("Start").enabled(fault.is_none()), Some(())), (button("Cancel"), None)];
    let is_wide = gui.screen().width() >= 760.0;
    let frame =
        Frame { title: &guide(kind).title, width: if is_wide { 800.0 } else { 480.0 }, buttons };
    let reply = frame.show(&gui, |ui| {
        if !settings.lessons_offered.contains(&kind)
            && button("New to it? Take a one-minute lesson").fill(ui)
        {
            settings.lessons_offered.insert(kind);
            openings.write_batch(Session::lesson(kind, 0).map(OpenGame));
        }
        let mut board_column = |ui: &mut Ui, lineup: &mut Lineup| {
            board(kind).choose_options(ui, &mut lineup.setup);
            lineup.fill_seats();
            if fen.is_none() {
                who_starts(ui, lineup);
            }
            if kind == GameKind::Checkers {
                position_field(ui, fen, fault.as_ref());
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
        && let Ok(record) = from_position(lineup, fen.as_deref()).and_then(|lineup| lineup.begin())
    {
        settings.lessons_offered.insert(kind);
        settings.lineups.insert(kind, lineup.clone());
        openings.write(OpenGame(Session::new(record)));
    }
    reply.closing(&mut dialog);
}

fn who_starts(ui: &mut Ui, lineup: &mut Lineup) {
    let cast = Cast::new(&lineup.players, *theme(ui));
    let named = |seat| (Some(seat), cast[seat].name.clone());
    match lineup.starting() {
        Starting::Die => {
            let options =
                [(None, "Roll the die".into())].into_iter().chain(cast.seats().map(named));
            controls::choice(ui, "Who starts", &mut lineup.starter, options);
        }
        Starting::FirstSeat => {
            let mut starter = lineup.starter.or(Some(Seat(0)));
            controls::choice(ui, "Who starts", &mut starter, cast.seats().map(named));
            lineup.starter = starter;
        }
        Starting::FixedColour => {
            lineup.starter = None;
            text::strong("Who starts").show(ui);
            let label = format!("{} does. Swap the players", cast[Seat(0)].name);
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

fn position_field(ui: &mut Ui, fen: &mut Option<String>, fault: Option<&SetupError>) {
    let mut is_wanted = fen.is_some();
    controls::switch(ui, "Start from a position (FEN)", &mut is_wanted);
    *fen = is_wanted.then(|| fen.take().unwrap_or_default());
    if let Some(fen) = fen {
        let area = controls::row(ui, TOUCH);
        controls::field(ui, area, "FEN", "B:W21,K22:B1-4", fen, 400);
    }
    if let Some(fault) = fault {
        text::quiet(fault).colour(theme(ui).danger()).show(ui);
    }
}
