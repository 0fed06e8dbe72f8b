//! The set-up's players: their names and colours, and who holds each seat.

use bevy_egui::egui::{Ui, Vec2, vec2};

use super::draft::Draft;
use crate::app::opponents;
use crate::app::styles::{NAME_LIMIT, PlayerStyles, look_alike};
use crate::app::theme::TOUCH;
use crate::app::ui::controls::{self, Field};
use crate::app::ui::flow::{GAP, Places};
use crate::app::ui::players;
use crate::app::ui::style::theme;
use crate::record::Controller;
use crate::rules::{Colour, Level, Seat};

pub fn names(ui: &mut Ui, draft: &mut Draft) {
    controls::heading(ui, "Names and colours");
    draft.seats().for_each(|seat| name_and_colour(ui, draft, seat));
}

/// Any seat can go to anyone. `with_names` if those have no other place.
pub fn controllers(ui: &mut Ui, draft: &mut Draft, with_names: bool) {
    let styles = PlayerStyles::new(&draft.lineup.players, *theme(ui));
    let is_computer = |seat| matches!(draft.controller(seat), Controller::Computer(_));
    let has_several_computers = draft.seats().filter(|&seat| is_computer(seat)).count() > 1;
    for seat in draft.seats() {
        if with_names {
            controls::heading(ui, format!("Player {}", seat.0 + 1));
            name_and_colour(ui, draft, seat);
        } else {
            controls::heading(ui, &styles[seat].name);
        }
        controller(ui, draft, seat, has_several_computers);
    }
}

/// Who has one seat. `with_level` if the computer's is chosen for each seat.
pub fn controller(ui: &mut Ui, draft: &mut Draft, seat: Seat, with_level: bool) {
    let mut controller = draft.controller(seat);
    let computer =
        if let Controller::Computer(_) = controller { controller } else { draft.computer() };
    let kinds = [
        (Controller::Person, "Person"),
        (computer, "Computer"),
        (Controller::Crowd, "Crowd"),
        (Controller::Friend, "Friend"),
    ];
    controls::choice(ui, "", &mut controller, kinds);
    if let (Controller::Computer(level), true) = (&mut controller, with_level) {
        controls::choice(ui, "", level, Level::ALL.map(|it| (it, opponents::name(it))));
    }
    draft.seat(seat, controller);
}

fn name_and_colour(ui: &mut Ui, draft: &mut Draft, seat: Seat) {
    let (kind, number) = (draft.kind(), seat.0 + 1);
    let style = &PlayerStyles::new(&draft.lineup.players, *theme(ui))[seat];
    let player = &mut draft.lineup.players[seat.index()];
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        let (_, badge) = ui.allocate_space(vec2(TOUCH, Field::line_height(ui)));
        let response = controls::target(ui, badge, format!("Colour of player {number}"), true);
        controls::explain(&response, format!("{:?}", player.colour));
        if response.clicked() {
            draft.recolouring = Some(seat).filter(|_| draft.recolouring != Some(seat));
        }
        players::badge(ui, badge.shrink(2.0), style, kind);
        let label = &format!("Name of player {number}");
        ui.vertical(|ui| {
            Field { label: label.into(), hint: style.name.as_str().into(), limit: NAME_LIMIT }
                .show(ui, &mut player.name)
        });
    });
    if draft.recolouring == Some(seat)
        && let Some(colour) = palette(ui, player.colour)
    {
        // Whoever had a colour like it takes this player's old one.
        let old = std::mem::replace(&mut player.colour, colour);
        let others = (0..).zip(&mut draft.lineup.players).filter(|(index, _)| *index != seat.0);
        others
            .filter(|(_, other)| look_alike(other.colour, colour))
            .for_each(|(_, other)| other.colour = old);
        draft.recolouring = None;
    }
}

fn palette(ui: &mut Ui, current: Colour) -> Option<Colour> {
    let (swatch, theme, mut picked) = (Vec2::splat(TOUCH), theme(ui), None);
    let wanted = Colour::ALL.map(|_| swatch.x);
    let places = Places::wrapped(ui.available_width(), &wanted, 0.0, |_, _| swatch.y).allocate(ui);
    for (place, colour) in places.zip(Colour::ALL) {
        if controls::target(ui, place, format!("Colour {colour:?}"), true).clicked() {
            picked = Some(colour);
        }
        ui.painter().circle_filled(place.center(), 15.0, theme.player(colour));
        if colour == current {
            ui.painter().circle_stroke(place.center(), 18.0, (2.0, theme.ink));
        }
    }
    picked
}
