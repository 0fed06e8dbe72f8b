//! The set-up's players: their names and colours, and who holds each seat.

use bevy_egui::egui::{Ui, vec2};

use super::draft::SetupDraft;
use crate::app::opponents;
use crate::app::styles::NAME_LIMIT;
use crate::app::theme::TOUCH;
use crate::app::ui::controls::{self, Field};
use crate::app::ui::flow::{GAP, Places};
use crate::app::ui::players;
use crate::app::ui::style::theme;
use crate::art::Palette;
use crate::i18n::{Phrase, tr};
use crate::record::Controller;
use crate::rules::{Colour, Level, Seat};

pub fn names(ui: &mut Ui, draft: &mut SetupDraft) {
    controls::heading(ui, tr!("setup-names"));
    for seat in draft.seats() {
        name_and_colour(ui, draft, seat);
    }
}

/// Asks who holds each seat, and with `with_names` also for its name and colour.
pub fn controllers(ui: &mut Ui, draft: &mut SetupDraft, with_names: bool) {
    let styles = draft.styles(*theme(ui));
    let is_computer = |seat| matches!(draft.controller(seat), Controller::Computer(_));
    let has_several_computers = draft.seats().filter(|&seat| is_computer(seat)).count() > 1;
    for seat in draft.seats() {
        if with_names {
            controls::heading(ui, tr!("setup-player", number = draft.player_number(seat)));
            name_and_colour(ui, draft, seat);
        } else {
            controls::heading(ui, &styles[seat].name);
        }
        controller(ui, draft, seat, has_several_computers);
    }
}

/// Asks who holds one seat. With `with_level`, a computer in it gets a level of its own.
pub fn controller(ui: &mut Ui, draft: &mut SetupDraft, seat: Seat, with_level: bool) {
    let mut controller = draft.controller(seat);
    let computer =
        if let Controller::Computer(_) = controller { controller } else { draft.computer() };
    let kinds = [
        (Controller::Person, tr!("setup-seat-person")),
        (computer, tr!("setup-seat-computer")),
        (Controller::Crowd, tr!("setup-seat-crowd")),
        (Controller::Friend, tr!("setup-seat-friend")),
    ];
    controls::choice(ui, "", &mut controller, kinds);
    if with_level && let Controller::Computer(level) = &mut controller {
        let label = |level| tr!("setup-opponent", name = opponents::name(level));
        controls::choice(ui, "", level, Level::ALL.map(|level| (level, label(level))));
    }
    draft.set_controller(seat, controller);
}

fn name_and_colour(ui: &mut Ui, draft: &mut SetupDraft, seat: Seat) {
    let kind = draft.kind();
    let number = draft.player_number(seat);
    let usual = draft.lineup.setup.colours();
    let style = &draft.styles(*theme(ui))[seat];
    let player = &mut draft.lineup.players[seat.index()];
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        let (_, badge) = ui.allocate_space(vec2(TOUCH, Field::line_height(ui)));
        let response = controls::target(ui, badge, tr!("setup-colour-of", number = number), true);
        controls::explain(&response, player.colour.phrase());
        if response.clicked() {
            let is_open = draft.recolouring == Some(seat);
            draft.recolouring = if is_open { None } else { Some(seat) };
        }
        players::badge(ui, badge.shrink(2.0), style, kind);
        let field = Field {
            label: tr!("setup-name-of", number = number),
            hint: Phrase::verbatim(&style.name),
            limit: NAME_LIMIT,
        };
        ui.vertical(|ui| field.show(ui, &mut player.name));
    });
    if draft.recolouring == Some(seat)
        && let Some(colour) = palette(ui, player.colour, usual)
    {
        // Whoever had a colour like the new one takes this player's old one.
        let old_colour = player.colour;
        for other in &mut draft.lineup.players {
            if other.colour.looks_like(colour) {
                other.colour = old_colour;
            }
        }
        draft.lineup.players[seat.index()].colour = colour;
        draft.recolouring = None;
    }
}

/// Shows a swatch of each colour, and gives the one that was clicked.
fn palette(ui: &mut Ui, current: Colour, usual: &[Colour]) -> Option<Colour> {
    let theme = theme(ui);
    let mut offered = Vec::from(Colour::ALL);
    offered.retain(|colour| colour.suits_any_board() || usual.contains(colour));
    let widths = vec![TOUCH; offered.len()];
    let places = Places::wrapped(ui.available_width(), &widths, 0.0, |_, _| TOUCH).allocate(ui);
    let mut picked = None;
    for (place, colour) in places.zip(offered) {
        let label = tr!("setup-swatch", colour = colour.phrase());
        if controls::target(ui, place, label, true).clicked() {
            picked = Some(colour);
        }
        let edge = theme.player(colour);
        let fill = if colour.suits_any_board() { edge } else { Palette::piece(colour).into() };
        ui.painter().circle(place.center(), 14.0, fill, (1.0, edge));
        if colour == current {
            ui.painter().circle_stroke(place.center(), 18.0, (2.0, theme.ink));
        }
    }
    picked
}
