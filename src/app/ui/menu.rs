//! The main menu: a card for each game.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

use super::commands::{CommandList, Group, UiCommand};
use super::controls::{self, Button, Buttons, button};
use super::flow::{self, GAP, Places, greatest};
use super::picture::{Picture, Pictures};
use super::row::Row;
use super::text::{self, Text};
use super::{Dialog, Gui, Layer, page};
use crate::app::guide::guide;
use crate::app::library::{Library, Purpose};
use crate::app::schedule::Screen;
use crate::app::styles::PlayerStyles;
use crate::app::theme::{Theme, size};
use crate::rules::GameKind;
use crate::store::{Summary, to_continue};

const SMALLEST_PICTURE: f32 = 56.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Layer::Screen).run_if(in_state(Screen::Menu)),
    );
}

#[derive(Clone, Copy)]
enum Pick {
    Play,
    Continue,
    Help,
}

struct Card<'a> {
    kind: GameKind,
    unfinished: Option<&'a Summary>,
    lines: Vec<Text>,
    /// What a screen reader calls its buttons, in the order of [`Pick`].
    names: [String; 3],
}

/// How the cards are arranged.
#[derive(Clone, Copy)]
struct Style {
    /// Side by side, each with its picture on top. Otherwise stacked, with the picture on the left.
    is_abreast: bool,
    padding: f32,
    picture: f32,
}

impl<'a> Card<'a> {
    fn new(kind: GameKind, library: &'a Library, title_size: f32, theme: &Theme) -> Self {
        let unfinished = to_continue(library.games(), kind);
        let progress = |game: &Summary| {
            let players = match game.players.len() {
                2 => PlayerStyles::new(&game.players, *theme).list(),
                many => format!("{many} players"),
            };
            format!("Move {} · {players}", game.moves + 1)
        };
        let line = unfinished.map_or_else(|| guide(kind).motto.clone(), progress);
        let lines = vec![text::bold(kind.title(), title_size), text::quiet(line)];
        let names = ["Play", "Continue", "How to play"].map(|it| format!("{it} {}", kind.title()));
        Self { kind, unfinished, lines, names }
    }

    fn buttons(&self, ui: &Ui, width: f32) -> Vec<(Button, Pick)> {
        let one = |label, pick: Pick| (button(label).known_as(&self.names[pick as usize]), pick);
        let roomy = [one("Play", Pick::Play), one("How to play", Pick::Help)];
        let mut buttons = match self.unfinished {
            Some(_) => vec![one("Continue", Pick::Continue), one("New", Pick::Play)],
            None if Buttons(&roomy).least_width(ui) <= width => roomy.into(),
            None => vec![roomy[0].clone()],
        };
        buttons.extend(
            buttons.iter().all(|it| !matches!(it.1, Pick::Help)).then(|| one("Rules", Pick::Help)),
        );
        buttons[0].0 = buttons[0].0.clone().primary(true);
        buttons
    }

    fn words(&self, style: Style) -> Row {
        let lead = if style.is_abreast { Vec2::ZERO } else { Vec2::splat(style.picture) };
        Row { lead, lines: self.lines.clone(), ..Row::default() }
    }

    fn height(&self, ui: &Ui, width: f32, style: Style) -> f32 {
        let width = width - 2.0 * style.padding;
        let picture = if style.is_abreast { style.picture } else { 0.0 };
        let buttons = Buttons(&self.buttons(ui, width)).height(ui, width);
        picture + self.words(style).height(ui, width) + GAP + buttons + 2.0 * style.padding
    }

    fn put(&self, ui: &mut Ui, area: Rect, style: Style, picture: &Picture) -> Option<Pick> {
        controls::paint_card(ui, area);
        let mut rest = area.shrink(style.padding);
        let (buttons, words) = (self.buttons(ui, rest.width()), self.words(style));
        let height = Buttons(&buttons).height(ui, rest.width());
        let footer = flow::take_bottom(&mut rest, height);
        if style.is_abreast {
            let (art, below) = rest.split_top_bottom_at_y(rest.top() + style.picture);
            picture.paint(ui, art);
            words.put(ui, below.with_max_y(below.top() + words.height(ui, below.width())));
        } else {
            let art = words.put(ui, rest).lead;
            picture.paint(ui, art);
        }
        Buttons(&buttons).put(ui, footer)
    }
}

/// The pictures take whatever height the words and buttons leave.
fn arrange(ui: &Ui, cards: &[Card], room: Vec2, is_cramped: bool) -> (Style, Places) {
    let is_large = !is_cramped && room.x > 900.0;
    let (gap, padding) = if is_large { (24.0, 26.0) } else { (GAP, 12.0) };
    let bare = Style { is_abreast: true, padding, picture: 0.0 };
    let column = (room.x + gap) / cards.len() as f32 - gap - 2.0 * padding;
    let least = greatest(cards.iter().map(|card| card.words(bare).least_width(ui)));
    let is_abreast = room.x > room.y * 1.1 && column >= least;
    let across = if is_abreast { cards.len() } else { 1 };
    let places = |picture| {
        let style = Style { is_abreast, padding, picture };
        let height = |index: usize, width| cards[index].height(ui, width, style);
        (style, Places::grid(room.x, across, gap, cards.len(), height))
    };
    let largest = if is_abreast { column } else { (room.x * 0.4).min(room.x - least - 48.0) };
    let excess = places(largest).1.height() - room.y;
    let lines = cards.len().div_ceil(across) as f32;
    places((largest - excess.max(0.0) / lines).floor().max(SMALLEST_PICTURE))
}

fn title(ui: &Ui, is_cramped: bool) -> Row {
    let name = text::title("Quadrille", if is_cramped { size::SCORE } else { size::DISPLAY });
    let motto = text::quiet("Three games on squared paper");
    let motto = motto.size(if is_cramped { size::BODY } else { size::NAME });
    // A phone held sideways has no height for the motto.
    let has_motto = ui.available_height() > 460.0;
    Row { lines: [name].into_iter().chain(has_motto.then_some(motto)).collect(), ..Row::default() }
}

fn show(
    gui: Res<Gui>,
    theme: Res<Theme>,
    mut library: ResMut<Library>,
    mut dialog: ResMut<Dialog>,
    mut list: ResMut<CommandList>,
    mut covers: Local<Pictures>,
) {
    let (mut ui, mut picked) = (page::paper(&gui, "menu", 1104.0), None);
    let (area, is_cramped) = (ui.max_rect(), gui.is_cramped());
    let title_size = if area.width() > 900.0 { size::HEADING } else { size::TITLE };
    let card = |&kind| Card::new(kind, &library, title_size, &theme);
    let cards = Vec::from_iter(GameKind::ALL.iter().map(card));
    let links = {
        use UiCommand::*;
        Group::of([Learn, Join, NewStudy, Library, TopTen, Settings, Quit])
    };
    flow::scroll(&mut ui, area, "menu", |ui| {
        let (title, gap) = (title(ui, is_cramped), if is_cramped { GAP } else { 20.0 });
        ui.spacing_mut().item_spacing.y = gap;
        let links_width = (list.least_width(ui, &links) * 1.5).min(area.width());
        let links_height = list.height(ui, &links, links_width);
        let room =
            area.size() - vec2(0.0, title.height(ui, area.width()) + links_height + 2.0 * gap);
        let (style, places) = arrange(ui, &cards, room, is_cramped);
        ui.add_space(((room.y - places.height()) / 2.0).max(0.0).floor());
        title.show(ui);
        for (card, place) in cards.iter().zip(places.allocate(ui)) {
            let thumbnail = card.unfinished.map(|game| Picture::thumbnail(game, &theme));
            let scene = || Picture::of(&guide(card.kind).cover.game(), &theme);
            let picture = thumbnail.as_ref().unwrap_or(covers.get(card.kind, 0, &theme, scene));
            if let Some(pick) = card.put(ui, place, style, picture) {
                picked = Some((pick, card.kind, card.unfinished.map(|game| game.id.clone())));
            }
        }
        let footer = flow::strip(ui, links_height);
        list.put(ui, footer.shrink2(Vec2::X * (footer.width() - links_width) / 2.0), &links);
    });
    match picked {
        Some((Pick::Continue, _, Some(id))) => library.read(id, Purpose::Open),
        Some((Pick::Play, kind, _)) => *dialog = Dialog::Setup(kind),
        Some((Pick::Help, kind, _)) => *dialog = Dialog::Help(kind),
        _ => {}
    }
}
