//! The set-up step: the board, the players, and who starts.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui};

use super::carve::Carve;
use super::controls::{self, button};
use super::dialog::{Frame, Reply};
use super::style::theme;
use super::{Dialog, Gui, Layer, players, text};
use crate::app::Screen;
use crate::app::boards::board;
use crate::app::cast::{Cast, NAME_LIMIT, look_alike};
use crate::app::guide::guide;
use crate::app::notices::Notices;
use crate::app::play::{Lineup, OpenGame, Session, Starting};
use crate::app::settings::Settings;
use crate::app::theme::TOUCH;
use crate::record::Colour;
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
        Ok(record) => drop(openings.write(OpenGame(Session::new(record)))),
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
    let is_wide = gui.viewport_rect().width() >= 760.0;
    let frame =
        Frame { title: &guide(kind).title, width: if is_wide { 800.0 } else { 480.0 }, buttons };
    let reply = frame.show(&gui, |ui| {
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
        if is_wide {
            ui.spacing_mut().item_spacing.x = 28.0;
            ui.columns_const(|[left, right]| {
                (left.spacing_mut().item_spacing.x, right.spacing_mut().item_spacing.x) =
                    (8.0, 8.0);
                board_column(left, lineup);
                seats(right, lineup, &mut recolouring);
            });
        } else {
            board_column(ui, lineup);
            seats(ui, lineup, &mut recolouring);
        }
    });
    if let Reply::Chose(()) = reply
        && let Ok(record) = from_position(lineup, fen.as_deref()).and_then(|lineup| lineup.begin())
    {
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

fn seats(ui: &mut Ui, lineup: &mut Lineup, recolouring: &mut Option<Seat>) {
    let cast = Cast::new(&lineup.players, *theme(ui));
    ui.add_space(2.0);
    text::strong("Names and colours").show(ui);
    for seat in cast.seats() {
        let (number, look) = (seat.0 + 1, &cast[seat]);
        let mut row = controls::row(ui, TOUCH);
        let badge = row.take_left(TOUCH, 8.0);
        if controls::target(ui, badge, &format!("Colour of player {number}"), true).clicked() {
            *recolouring = Some(seat).filter(|_| *recolouring != Some(seat));
        }
        players::badge(ui, badge.shrink(2.0), look, lineup.setup.kind());
        let player = &mut lineup.players[seat.index()];
        controls::field(
            ui,
            row,
            &format!("Name of player {number}"),
            &look.name,
            &mut player.name,
            NAME_LIMIT,
        );
        if *recolouring == Some(seat)
            && let Some(colour) = palette(ui, player.colour)
        {
            // Whoever had a colour like it takes this player's old one.
            let old = std::mem::replace(&mut player.colour, colour);
            let others = (0..).zip(&mut lineup.players).filter(|(index, _)| *index != seat.0);
            others
                .filter(|(_, other)| look_alike(other.colour, colour))
                .for_each(|(_, other)| other.colour = old);
            *recolouring = None;
        }
    }
    controls::caption(ui, "Choose a badge to change its colour.");
}

fn palette(ui: &mut Ui, current: Colour) -> Option<Colour> {
    let (area, theme) = (controls::row(ui, TOUCH), theme(ui));
    let mut picked = None;
    for (place, colour) in super::carve::columns(area, Colour::ALL.len(), 0.0).zip(Colour::ALL) {
        if controls::target(ui, place, &format!("Colour {colour:?}"), true).clicked() {
            picked = Some(colour);
        }
        ui.painter().circle_filled(place.center(), 15.0, theme.player(colour));
        if colour == current {
            ui.painter().circle_stroke(place.center(), 18.0, (2.0, theme.ink));
        }
    }
    picked
}
