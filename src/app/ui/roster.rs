//! Who is in the room, for the host to move or remove.

use bevy_egui::egui::{Ui, Vec2};

use super::controls::{self, button};
use super::flow::{self, GAP, Places};
use super::game::GameView;
use super::row::Row;
use super::style::theme;
use super::{players, text};
use crate::app::styles::PlayerStyles;
use crate::app::theme::TOUCH;
use crate::app::voting;
use crate::app::words::count;
use crate::crowd::link::Link;
use crate::record::Controller;
use crate::rules::Seat;

fn entry(ui: &Ui, name: &str, is_here: bool) -> Row {
    let name = match is_here {
        true => text::plain(name),
        false => text::plain(format!("{name} (away)")).colour(theme(ui).quiet),
    };
    Row {
        lead: Vec2::splat(TOUCH),
        lines: vec![name],
        trail: button("Remove").size(ui),
        ..Row::default()
    }
}

pub fn show(
    ui: &mut Ui,
    link: &mut Link,
    view: &GameView,
    styles: &PlayerStyles,
    hides_names: bool,
) {
    let (record, roster) = (view.record(), link.roster());
    let side = |seat: Seat| voting::side(record, seat);
    let crowds = Vec::from_iter(record.seats_of(Controller::Crowd).map(side));
    let (voters, can_move) = (Vec::from_iter(roster.iter()), crowds.len() > 1 && link.can_seat());
    let (mut moves, mut removed) = (Vec::new(), Vec::new());

    let (one, many) = if crowds.is_empty() { ("guest", "guests") } else { ("phone", "phones") };
    let phones = format!("{} in the room", count(roster.connected(), one, many));
    text::strong(if voters.is_empty() { "Nobody has joined yet" } else { &phones }).show(ui);
    let heads = |seat| format!("{}: {}", styles[seat].name, roster.connected_on(side(seat)));
    let sides = Vec::from_iter(
        record.seats_of(Controller::Crowd).chain(record.seats_of(Controller::Friend)).map(heads),
    );
    if sides.len() > 1 {
        controls::caption(ui, sides.join(" · "));
    }
    if can_move && button("Even out the sides").enabled(!voters.is_empty()).fill(ui) {
        moves = roster.evening_out(&crowds);
    }

    let away = roster.away().count();
    if away > 0
        && !crowds.is_empty()
        && button(format!("Remove all who are away ({away})")).fill(ui)
    {
        removed.extend(roster.away());
    }

    let (width, gap) = (ui.available_width(), 2.5 * GAP);
    let across = flow::across(width, entry(ui, "A longer name", true).least_width(ui), gap, 2);
    flow::long_list(ui, voters.len().div_ceil(across), |ui, line| {
        let rows = Vec::from_iter(voters.iter().skip(line * across).take(across).map(|voter| {
            let name =
                if hides_names { format!("Voter {}", voter.id.0) } else { voter.name.clone() };
            (entry(ui, &name, voter.connected), voter, name)
        }));
        let height = |index: usize, width| rows[index].0.height(ui, width);
        let places = Places::grid(width, across, gap, rows.len(), height).allocate(ui);
        for (place, (row, voter, name)) in places.zip(&rows) {
            let ends = row.put(ui, place);
            if button("Remove").known_as(format!("Remove {name}")).put(ui, ends.trail) {
                removed.push(voter.id);
            }
            let label = format!("Move {name} to the next side");
            if can_move && button("").known_as(&label).tooltip(&label).put(ui, ends.lead) {
                let now = crowds.iter().position(|&it| Some(it) == voter.side);
                moves.push((voter.id, crowds[now.map_or(0, |now| now + 1) % crowds.len()]));
            }
            if let Some(seat) = styles.seats().find(|&seat| Some(side(seat)) == voter.side) {
                players::badge(ui, ends.lead.shrink(GAP), &styles[seat], view.game().kind());
            }
        }
    });
    if !moves.is_empty() {
        link.seat(moves);
    }
    for voter in removed {
        link.remove(voter);
    }
}
