//! The set-up step's players: names, colours, who holds each seat, and how a crowd votes.

use bevy_egui::egui::Ui;

use super::carve::{Carve, columns};
use super::style::theme;
use super::{controls, players, text};
use crate::ai::Level;
use crate::app::lineup::Lineup;
use crate::app::settings::Voting;
use crate::app::styles::{NAME_LIMIT, PlayerStyles, look_alike};
use crate::app::theme::TOUCH;
use crate::record::Controller;
use crate::rules::{Colour, Seat};

const USUAL_LEVEL: u8 = 2;

pub fn show(ui: &mut Ui, lineup: &mut Lineup, recolouring: &mut Option<Seat>) {
    let styles = PlayerStyles::new(&lineup.players, *theme(ui));
    ui.add_space(2.0);
    text::strong("Names and colours").show(ui);
    for seat in styles.seats() {
        let (number, style) = (seat.0 + 1, &styles[seat]);
        let mut row = controls::row(ui, TOUCH);
        let badge = row.take_left(TOUCH, 8.0);
        if controls::target(ui, badge, &format!("Colour of player {number}"), true).clicked() {
            *recolouring = Some(seat).filter(|_| *recolouring != Some(seat));
        }
        players::badge(ui, badge.shrink(2.0), style, lineup.setup.kind());
        let player = &mut lineup.players[seat.index()];
        controls::field(
            ui,
            row,
            &format!("Name of player {number}"),
            &style.name,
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
        choose_controller(ui, &mut lineup.players[seat.index()].controller);
        ui.add_space(6.0);
    }
}

fn choose_controller(ui: &mut Ui, controller: &mut Controller) {
    let computer = if let Controller::Computer(_) = controller {
        *controller
    } else {
        Controller::Computer(USUAL_LEVEL)
    };
    let controllers = [
        (Controller::Person, "Person"),
        (computer, "Computer"),
        (Controller::Crowd, "Crowd"),
        (Controller::Friend, "Friend"),
    ];
    controls::choice(ui, "", controller, controllers);
    match controller {
        Controller::Person => {}
        Controller::Computer(level) => controls::choice(
            ui,
            "",
            level,
            Level::ALL.map(|it| (it.number(), format!("Level {it}"))),
        ),
        Controller::Crowd => {
            controls::caption(ui, "Everyone votes, and the move with most votes is played.")
        }
        Controller::Friend => {
            controls::caption(ui, "A friend on another device, with no countdown.")
        }
    }
}

fn palette(ui: &mut Ui, current: Colour) -> Option<Colour> {
    let (area, theme) = (controls::row(ui, TOUCH), theme(ui));
    let mut picked = None;
    for (place, colour) in columns(area, Colour::ALL.len(), 0.0).zip(Colour::ALL) {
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

pub fn voting(ui: &mut Ui, voting: &mut Voting, seats: usize) {
    controls::choice(
        ui,
        "The crowd votes",
        &mut voting.phones,
        [(true, "On phones"), (false, "At this screen")],
    );
    let times =
        [(5, "5 s"), (15, "15 s"), (30, "30 s"), (60, "1 min"), (120, "2 min"), (300, "5 min")];
    controls::choice(ui, "", &mut voting.seconds, times);
    ui.spacing_mut().item_spacing.y = 0.0;
    controls::switch(ui, "Hide tallies until the close", &mut voting.hide_tallies);
    if voting.phones && seats == 2 {
        controls::switch(ui, "Good voters earn more weight", &mut voting.earned_weight);
    }
}
