//! The main menu: a card for each game.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::carve::{Carve, columns};
use super::controls::{self, button};
use super::picture::{Picture, Pictures};
use super::{Dialog, Gui, Layer, page, text};
use crate::app::guide::guide;
use crate::app::library::{Library, Purpose};
use crate::app::platform;
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::app::styles::PlayerStyles;
use crate::app::theme::{TOUCH, Theme, size};
use crate::rules::GameKind;
use crate::store::{Summary, to_continue};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Layer::Screen).run_if(in_state(Screen::Menu)),
    );
}

#[derive(Clone, Copy)]
enum Link {
    Go(Screen),
    Settings,
    Quit,
}

#[derive(Clone, Copy)]
enum Pick {
    Play,
    Continue,
    Help,
}

fn show(
    gui: Res<Gui>,
    theme: Res<Theme>,
    settings: Res<Settings>,
    mut library: ResMut<Library>,
    mut dialog: ResMut<Dialog>,
    mut screen: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
    mut covers: Local<Pictures>,
) {
    let mut ui = page::paper(&gui, "menu", 1104.0);
    let room = ui.max_rect();
    let is_stacked = room.width() < room.height() * 0.95 || room.width() < 480.0;
    let is_short = room.height() < 460.0;
    let gap = if room.width() > 900.0 { 24.0 } else { 10.0 };
    let title_height = if is_short {
        44.0
    } else if room.height() < 700.0 || room.width() < 500.0 {
        74.0
    } else {
        96.0
    };
    let cards_height = if is_stacked {
        3.0 * (room.width() * 0.52).min(300.0)
    } else {
        (room.width() - 2.0 * gap) / 3.0 + 130.0
    };
    let height = room.height().min(title_height + cards_height + TOUCH + 2.0 * gap);
    let mut rest = Align2::CENTER_CENTER.align_size_within_rect(vec2(room.width(), height), room);

    title(&mut ui, rest.take_top(title_height, gap.min(16.0)));
    let footer = rest.take_bottom(TOUCH, gap);
    let (count, pitch) = (GameKind::ALL.len(), (rest.height() + gap) / GameKind::ALL.len() as f32);
    let places: Vec<_> = if is_stacked {
        (0..count).map(|_| rest.take_top(pitch - gap, gap)).collect()
    } else {
        columns(rest, count, gap).collect()
    };
    for (&kind, place) in GameKind::ALL.iter().zip(places) {
        let unfinished = to_continue(library.games(), kind);
        let thumbnail = unfinished.map(|game| Picture::thumbnail(game, &theme));
        let cover = covers.get(kind, 0, &theme, || Picture::of(&guide(kind).cover.game(), &theme));
        match (
            card(&mut ui, place, kind, thumbnail.as_ref().unwrap_or(cover), unfinished, &theme),
            unfinished.map(|game| game.id.clone()),
        ) {
            (Some(Pick::Continue), Some(id)) => library.read(id, Purpose::Open),
            (Some(Pick::Play), _) => *dialog = Dialog::Setup(settings.lineup(kind)),
            (Some(Pick::Help), _) => *dialog = Dialog::Help(kind),
            _ => {}
        }
    }

    let mut links = vec![
        (button("Saved games"), Link::Go(Screen::Library)),
        (button("Top ten"), Link::Go(Screen::TopTen)),
        (button("Settings"), Link::Settings),
    ];
    links.extend(platform::IS_DESKTOP.then_some((button("Quit"), Link::Quit)));
    let footer = Rect::from_center_size(
        footer.center(),
        vec2(footer.width().min(136.0 * links.len() as f32), TOUCH),
    );
    match controls::button_row(&mut ui, footer, &links) {
        Some(Link::Go(next)) => NextState::set_if_neq(&mut screen, next),
        Some(Link::Settings) => *dialog = Dialog::Settings,
        Some(Link::Quit) => _ = exit.write(AppExit::Success),
        None => {}
    }
}

fn title(ui: &mut Ui, mut area: Rect) {
    let name = text::bold("Quadrille", (area.height() * 0.56).clamp(32.0, size::DISPLAY).round());
    let motto = text::quiet("Three games on squared paper").size(if area.height() > 80.0 {
        size::NAME
    } else {
        size::BODY
    });
    let place = if area.height() < 60.0 {
        area.take_left(name.width(ui), 16.0)
    } else {
        area.take_top(area.height() * 0.66, -8.0)
    };
    name.put(ui, place, Align2::LEFT_CENTER);
    motto.put(ui, area, Align2::LEFT_CENTER);
}

fn card(
    ui: &mut Ui,
    area: Rect,
    kind: GameKind,
    picture: &Picture,
    unfinished: Option<&Summary>,
    theme: &Theme,
) -> Option<Pick> {
    controls::card(ui, area);
    let guide = guide(kind);
    let is_roomy = area.size().min_elem() > 280.0;
    let mut rest = area.shrink(if is_roomy { 26.0 } else { 12.0 });
    let is_beside = area.width() > area.height() * 1.2;
    let (art, buttons, mut words);
    if is_beside && area.width() > 480.0 {
        art = rest.take_left(rest.height(), 24.0);
        buttons = rest.take_bottom(TOUCH, 8.0);
        words = rest;
    } else if is_beside {
        buttons = rest.take_bottom(TOUCH, 8.0);
        art = rest.take_left(rest.height(), 12.0);
        words = rest;
    } else {
        buttons = rest.take_bottom(TOUCH, if is_roomy { 14.0 } else { 6.0 });
        words = rest.take_bottom(if is_roomy { 56.0 } else { 62.0 }, 0.0);
        art = rest;
    }
    if is_beside {
        words = Align2::LEFT_CENTER
            .align_size_within_rect(vec2(words.width(), words.height().min(84.0)), words);
    }

    picture.paint(ui, art);
    let name = text::bold(kind.title(), if is_roomy { size::HEADING } else { size::TITLE })
        .shrinking_to(size::BODY);
    name.put(ui, words.take_top(if is_roomy { 32.0 } else { 26.0 }, 2.0), Align2::LEFT_CENTER);
    let progress = |game: &Summary| {
        format!("Move {} · {}", game.moves + 1, PlayerStyles::new(&game.players, *theme).list())
    };
    text::quiet(unfinished.map_or_else(|| guide.motto.clone(), progress)).put(
        ui,
        words,
        Align2::LEFT_TOP,
    );

    let (play, help) = (format!("Play {}", kind.title()), format!("How to play {}", kind.title()));
    let resume = format!("Continue {}", kind.title());
    let choices = match unfinished {
        Some(_) => vec![
            (button("Continue").known_as(&resume).primary(true), Pick::Continue),
            (button("New").known_as(&play), Pick::Play),
            (button("Rules").known_as(&help), Pick::Help),
        ],
        None => vec![
            (button("Play").known_as(&play).primary(true), Pick::Play),
            (button("How to play").known_as(&help), Pick::Help),
        ],
    };
    controls::button_row(ui, buttons, &choices)
}
