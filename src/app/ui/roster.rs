//! Who is in the room, for the host to move or remove.

use bevy_egui::egui::{Ui, Vec2};

use super::controls::{self, button};
use super::flow::{self, GAP, Places};
use super::row::Row;
use super::style::theme;
use super::view::GameView;
use super::{players, text};
use crate::app::styles::PlayerStyles;
use crate::app::theme::TOUCH;
use crate::app::voting;
use crate::crowd::link::HostConnection;
use crate::i18n::{Phrase, tr};
use crate::record::Controller;
use crate::rules::Seat;

fn entry(ui: &Ui, name: Phrase, is_here: bool) -> Row {
    let name = if is_here {
        text::plain(name)
    } else {
        text::plain(tr!("roster-away", name = name)).colour(theme(ui).quiet)
    };
    Row {
        lead: Vec2::splat(TOUCH),
        lines: vec![name],
        trail: button(tr!("roster-remove")).size(ui),
        ..Row::default()
    }
}

pub fn show(
    ui: &mut Ui,
    connection: &mut HostConnection,
    view: &GameView,
    styles: &PlayerStyles,
    hides_names: bool,
) {
    let record = view.record();
    let roster = connection.roster();
    let side = |seat: Seat| voting::side(record, seat);
    let crowds = Vec::from_iter(record.seats_of(Controller::Crowd).map(side));
    let voters = Vec::from_iter(roster.iter());
    let can_move = crowds.len() > 1 && connection.can_seat();
    let mut moves = Vec::new();
    let mut removed = Vec::new();

    let heading = if voters.is_empty() {
        tr!("roster-empty")
    } else {
        tr!("roster-phones", count = roster.connected())
    };
    text::strong(heading).show(ui);
    let heads = |seat: Seat| {
        let count = roster.connected_on(side(seat));
        tr!("roster-side", side = &styles[seat].name, count = count).to_string()
    };
    let sides = Vec::from_iter(record.seats_of(Controller::Crowd).map(heads));
    if sides.len() > 1 {
        controls::caption(ui, sides.join(" · "));
    }
    if can_move && button(tr!("roster-even-out")).enabled(!voters.is_empty()).fill(ui) {
        moves = roster.evening_out(&crowds);
    }

    let away = roster.away().count();
    if away > 0 && button(tr!("roster-remove-away", count = away)).fill(ui) {
        removed.extend(roster.away());
    }

    let width = ui.available_width();
    let gap = 2.5 * GAP;
    let across =
        flow::across(width, entry(ui, tr!("roster-sample-name"), true).least_width(ui), gap, 2);
    flow::long_list(ui, voters.len().div_ceil(across), |ui, line| {
        let rows = Vec::from_iter(voters.iter().skip(line * across).take(across).map(|voter| {
            let name = if hides_names {
                tr!("roster-numbered-voter", number = voter.id.0)
            } else {
                Phrase::verbatim(&voter.name)
            };
            (entry(ui, name.clone(), voter.connected), voter, name)
        }));
        let height = |index: usize, width| rows[index].0.height(ui, width);
        let places = Places::grid(width, across, gap, rows.len(), height).allocate(ui);
        for (place, (row, voter, name)) in places.zip(&rows) {
            let ends = row.put(ui, place);
            let label = tr!("roster-remove-named", name = name.clone());
            if button(tr!("roster-remove")).known_as(label).put(ui, ends.trail) {
                removed.push(voter.id);
            }
            let label = tr!("roster-move-named", name = name.clone());
            let move_button = button(Phrase::verbatim("")).known_as(&label).tooltip(label);
            if can_move && move_button.put(ui, ends.lead) {
                let now = crowds.iter().position(|&it| Some(it) == voter.side);
                moves.push((voter.id, crowds[now.map_or(0, |now| now + 1) % crowds.len()]));
            }
            if let Some(seat) = styles.seats().find(|&seat| Some(side(seat)) == voter.side) {
                players::badge(ui, ends.lead.shrink(GAP), &styles[seat], view.game().kind());
            }
        }
    });
    if !moves.is_empty() {
        connection.seat(moves);
    }
    for voter in removed {
        connection.remove(voter);
    }
}
