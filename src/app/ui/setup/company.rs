//! The set-up's first questions: who to play, and which opponent.

use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Ui, Vec2, vec2};

use super::draft::{Company, Draft};
use crate::app::library::Library;
use crate::app::settings::Voting;
use crate::app::theme::{TOUCH, size};
use crate::app::ui::faces::face;
use crate::app::ui::flow::{self, GAP, Places, greatest};
use crate::app::ui::row::Row;
use crate::app::ui::style::theme;
use crate::app::ui::{controls, text};
use crate::app::{opponents, platform};
use crate::record::Controller;
use crate::rules::{Colour, Level};

const COMPANIES: [(Company, &str, &str); 4] = [
    (Company::Computer, "The computer", "Nine opponents"),
    (Company::Here, "Someone here", "At this screen"),
    (Company::Friend, "A friend elsewhere", "Send them a link"),
    (Company::Room, "A whole room", "Everyone votes"),
];

pub fn choose(ui: &mut Ui, draft: &mut Draft) {
    controls::heading(ui, "Who do you want to play?");
    let width = ui.available_width();
    let padding = vec2(7.0, if ui.clip_rect().size().min_elem() > 480.0 { 18.0 } else { 6.0 });
    let tiles = |has_notes: bool| {
        COMPANIES.map(|(_, name, note)| {
            let note = has_notes.then(|| text::quiet(note).centred());
            let lines = [text::strong(name).centred()].into_iter().chain(note).collect();
            Row { lines, padding, ..Row::default() }
        })
    };
    // Where they would not stand two abreast, the notes go first.
    let least = greatest(tiles(true).iter().map(|tile| tile.least_width(ui)));
    let across = flow::across(width, least, GAP, COMPANIES.len());
    let (rows, across) = (tiles(across > 1), across.max(2));
    let height = |index: usize, width| rows[index].height(ui, width).max(TOUCH);
    let places = Places::grid(width, across, GAP, rows.len(), height).allocate(ui);
    let chosen = draft.company();
    for ((place, row), (company, name, _)) in places.zip(&rows).zip(COMPANIES) {
        if controls::tile(ui, place, name, company == chosen, theme(ui).grid) && company != chosen {
            draft.invite(company);
        }
        row.paint(ui, place);
    }
}

/// Whether a friend plays at the same time, or turn by turn.
pub fn choose_way(ui: &mut Ui, draft: &mut Draft, voting: &Voting) {
    if draft.lineup.can_go_by_link() {
        let ways = [(false, "Live"), (true, "Turn by turn")];
        controls::choice(ui, "", &mut draft.lineup.by_link, ways);
    }
    let words = match platform::named_server(voting) {
        _ if draft.lineup.goes_by_link() => "After each turn you send a link that holds the game.",
        Some(_) => "After Start you get a link to send, and a QR code.",
        None if platform::IS_DESKTOP => {
            "After Start you get a link for this network. Another town needs a room server in Settings."
        }
        None => "This site has no room server, so you will be asked for one.",
    };
    controls::caption(ui, words);
}

/// Who a room's crowd plays, in a game for two.
pub fn choose_rival(ui: &mut Ui, draft: &mut Draft) {
    let Some(last) = draft.seats().last().filter(|seat| seat.index() == 1) else { return };
    let seat = draft.seats().find(|&it| draft.controller(it) != Controller::Crowd).unwrap_or(last);
    let rivals = [
        (draft.computer(), "A computer"),
        (Controller::Crowd, "Another team"),
        (Controller::Person, "The host"),
    ];
    let mut rival = draft.controller(seat);
    controls::choice(ui, "The room plays", &mut rival, rivals);
    draft.seat(seat, rival);
}

/// A face for each opponent, if the computer has a seat.
pub fn choose_opponent(ui: &mut Ui, draft: &mut Draft, library: &Library) {
    let Some(chosen) = draft.opponent() else { return };
    let (kind, width, green) =
        (draft.kind(), ui.available_width(), theme(ui).player(Colour::Green));
    let beaten = opponents::beaten(library.games(), kind);
    let names = Level::ALL.map(|level| text::strong(opponents::name(level)).centred());
    let least = greatest(names.iter().map(|name| name.width(ui) + GAP)).max(TOUCH);
    let across = flow::across(width, least, 0.0, names.len());
    let side = (width / across as f32 - 2.0 * GAP).min(60.0);
    let height = side + names[0].extent(ui).y + 2.0 * GAP;
    ui.add_space(4.0);
    let places = Places::grid(width, across, 0.0, names.len(), |_, _| height).allocate(ui);
    for ((place, name), level) in places.zip(names).zip(Level::ALL) {
        let mark = if beaten.contains(&level) { ", beaten" } else { "" };
        let label = format!("{}{mark}", opponents::name(level));
        if controls::tile(ui, place, &label, level == chosen, Color32::TRANSPARENT) {
            draft.choose_opponent(level);
        }
        let centre = place.center_top() + Vec2::DOWN * (GAP + side / 2.0);
        let portrait = Rect::from_center_size(centre, Vec2::splat(side));
        face(level).paint(ui, portrait);
        if beaten.contains(&level) {
            tick(ui, portrait.right_top() + vec2(-4.0, 6.0), green);
        }
        name.paint(ui, place.with_min_y(portrait.bottom()).translate(Vec2::UP * 2.0));
    }
    // With more players the computer plays another way.
    let manner = (draft.seats().count() == 2).then(|| opponents::manner(kind, chosen));
    let record =
        beaten.contains(&chosen).then(|| format!("You have beaten {}.", opponents::name(chosen)));
    let level = format!("Level {chosen}.");
    let sentences = Vec::from_iter([Some(level), manner, record].into_iter().flatten());
    text::quiet(sentences.join(" ")).size(size::BUTTON).centred().show(ui);
}

fn tick(ui: &Ui, centre: Pos2, colour: Color32) {
    let card = theme(ui).card;
    ui.painter().circle(centre, 9.0, colour, (1.5, card));
    let points = [vec2(-4.0, 0.5), vec2(-1.2, 3.4), vec2(4.2, -3.0)].map(|offset| centre + offset);
    ui.painter().add(Shape::line(points.into(), (2.0, card)));
}
