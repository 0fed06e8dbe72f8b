//! The main menu: any games with friends, and a card for each kind of game.

mod friends;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

use super::app_commands::AppCommand;
use super::commands::{CommandList, Group};
use super::controls::{self, Button, ButtonStyle, Buttons, button};
use super::flow::{self, GAP, Places, greatest};
use super::library::Tab;
use super::page::PlacePage;
use super::picture::{Picture, Pictures};
use super::places::Place;
use super::row::Row;
use super::text::{self, Text};
use super::{Dialog, Gui, Layer};
use crate::app::guide::guide;
use crate::app::library::{FriendGames, Library, Purpose};
use crate::app::schedule::Screen;
use crate::app::styles::PlayerStyles;
use crate::app::theme::{Theme, size};
use crate::i18n::{Phrase, tr};
use crate::rules::GameKind;
use crate::store::{GameId, Summary, to_continue};
use friends::{FriendsAction, FriendsCard};

const SMALLEST_PICTURE: f32 = 56.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Layer::Screen).run_if(in_state(Screen::Menu)),
    );
}

/// What a button on a game's card does.
#[derive(Clone, Copy)]
enum CardAction {
    Play,
    Continue,
    Help,
}

struct GameCard<'a> {
    kind: GameKind,
    /// The saved game that Continue opens.
    unfinished: Option<&'a Summary>,
    lines: Vec<Text>,
}

#[derive(Clone, Copy)]
struct CardStyle {
    /// Whether the cards stand side by side, each with its picture on top. Otherwise they are
    /// stacked, each with its picture on the left.
    is_abreast: bool,
    padding: f32,
    picture_side: f32,
}

/// The games that Continue offers, kept until the library changes.
#[derive(Default)]
struct Unfinished {
    games: Vec<GameId>,
    edition: u64,
}

impl Unfinished {
    fn refresh(&mut self, library: &Library) {
        if self.edition != library.edition() {
            let games = GameKind::ALL.iter().filter_map(|&kind| to_continue(library.games(), kind));
            self.games = games.map(|game| game.id.clone()).collect();
            self.edition = library.edition();
        }
    }

    fn of_kind<'a>(&self, kind: GameKind, library: &'a Library) -> Option<&'a Summary> {
        self.games.iter().filter_map(|id| library.get(id)).find(|game| game.setup.kind() == kind)
    }
}

/// How far a saved game has come, and who plays it.
fn progress(game: &Summary, theme: &Theme) -> Phrase {
    let number = game.moves + 1;
    match game.players.len() {
        2 => {
            let players = PlayerStyles::new(&game.players, *theme).list();
            tr!("menu-progress-of-two", number = number, players = players)
        }
        count => tr!("menu-progress-of-many", number = number, count = count),
    }
}

impl<'a> GameCard<'a> {
    fn new(
        kind: GameKind,
        unfinished: Option<&'a Summary>,
        title_size: f32,
        theme: &Theme,
    ) -> Self {
        let subtitle = match unfinished {
            Some(game) => text::quiet(progress(game, theme)),
            None => text::quiet(guide(kind).motto.phrase()),
        };
        Self { kind, unfinished, lines: vec![text::bold(kind.phrase(), title_size), subtitle] }
    }

    /// Makes a button whose name for a screen reader says which game it is for.
    fn button(&self, label: Phrase, action: CardAction) -> (Button, CardAction) {
        let game = self.kind.phrase();
        let name = match action {
            CardAction::Play => tr!("menu-play-game", game = game),
            CardAction::Continue => tr!("menu-continue-game", game = game),
            CardAction::Help => tr!("menu-how-to-play-game", game = game),
        };
        (button(label).known_as(name), action)
    }

    fn buttons(&self, ui: &Ui, width: f32) -> Vec<(Button, CardAction)> {
        let short_help = || self.button(tr!("menu-rules"), CardAction::Help);
        let mut buttons = if self.unfinished.is_some() {
            vec![
                self.button(tr!("menu-continue"), CardAction::Continue),
                self.button(tr!("menu-new"), CardAction::Play),
                short_help(),
            ]
        } else {
            let mut buttons = vec![
                self.button(tr!("menu-play"), CardAction::Play),
                self.button(tr!("menu-how-to-play"), CardAction::Help),
            ];
            if Buttons(&buttons).least_width(ui) > width {
                buttons[1] = short_help();
            }
            buttons
        };
        buttons[0].0 = buttons[0].0.clone().primary(true);
        buttons
    }

    fn words(&self, style: CardStyle) -> Row {
        let lead = if style.is_abreast { Vec2::ZERO } else { Vec2::splat(style.picture_side) };
        Row { lead, lines: self.lines.clone(), ..Row::default() }
    }

    fn height(&self, ui: &Ui, width: f32, style: CardStyle) -> f32 {
        let width = width - 2.0 * style.padding;
        let picture = if style.is_abreast { style.picture_side } else { 0.0 };
        let buttons = Buttons(&self.buttons(ui, width)).height(ui, width);
        picture + self.words(style).height(ui, width) + GAP + buttons + 2.0 * style.padding
    }

    fn put(
        &self,
        ui: &mut Ui,
        area: Rect,
        style: CardStyle,
        picture: &Picture,
    ) -> Option<CardAction> {
        controls::paint_card(ui, area);
        let mut rest = area.shrink(style.padding);
        let buttons = self.buttons(ui, rest.width());
        let buttons_height = Buttons(&buttons).height(ui, rest.width());
        let footer = flow::take_bottom(&mut rest, buttons_height);
        let words = self.words(style);
        if style.is_abreast {
            let (art, below) = rest.split_top_bottom_at_y(rest.top() + style.picture_side);
            picture.paint(ui, art);
            words.put(ui, below.with_max_y(below.top() + words.height(ui, below.width())));
        } else {
            let art = words.put(ui, rest).lead;
            picture.paint(ui, art);
        }
        Buttons(&buttons).put(ui, footer)
    }
}

/// Shares `room` between the cards. Their pictures take whatever height the words and buttons leave.
fn arrange(ui: &Ui, cards: &[GameCard], room: Vec2, is_cramped: bool) -> (CardStyle, Places) {
    let is_large = !is_cramped && room.x > 900.0;
    let gap = if is_large { 24.0 } else { GAP };
    let padding = if is_large { 26.0 } else { 12.0 };

    let no_picture = CardStyle { is_abreast: true, padding, picture_side: 0.0 };
    let words_width = greatest(cards.iter().map(|card| card.words(no_picture).least_width(ui)));
    let column_width = (room.x + gap) / cards.len() as f32 - gap - 2.0 * padding;
    let is_abreast = room.x > room.y * 1.1 && column_width >= words_width;
    let across = if is_abreast { cards.len() } else { 1 };
    let places_for = |style| {
        let height = |index: usize, width| cards[index].height(ui, width, style);
        Places::grid(room.x, across, gap, cards.len(), height)
    };

    // The pictures start as large as the width allows, and give up the height that does not fit.
    let largest =
        if is_abreast { column_width } else { (room.x * 0.4).min(room.x - words_width - 48.0) };
    let mut style = CardStyle { is_abreast, padding, picture_side: largest };
    let excess = (places_for(style).height() - room.y).max(0.0);
    let lines = cards.len().div_ceil(across) as f32;
    style.picture_side = (largest - excess / lines).floor().max(SMALLEST_PICTURE);
    (style, places_for(style))
}

fn show(
    gui: Res<Gui>,
    theme: Res<Theme>,
    friend_games: Res<FriendGames>,
    mut library: ResMut<Library>,
    mut library_tab: ResMut<Tab>,
    mut dialog: ResMut<Dialog>,
    mut list: ResMut<CommandList>,
    mut covers: Local<Pictures>,
    mut unfinished: Local<Unfinished>,
) {
    unfinished.refresh(&library);
    let is_cramped = gui.is_cramped();
    let title_size = if gui.screen().width() > 900.0 { size::HEADING } else { size::TITLE };
    let card_of =
        |&kind| GameCard::new(kind, unfinished.of_kind(kind, &library), title_size, &theme);
    let cards: Vec<GameCard> = GameKind::ALL.iter().map(card_of).collect();
    let links = Group::of([AppCommand::NewStudy]);
    let actions = vec![
        Group::of([AppCommand::Join]).styled(ButtonStyle::IconBeside),
        Group::of([AppCommand::Settings]).styled(ButtonStyle::IconAlone),
    ];

    let mut clicked = None;
    let mut friends_action = None;
    PlacePage { place: Place::Play, widest: 1104.0, actions }.show(&gui, &mut list, |ui, list| {
        let friends = FriendsCard::new(ui, &friend_games, ui.available_width());
        friends_action = friends.and_then(|card| card.show(ui));
        let room = ui.available_size() - vec2(0.0, 60.0);
        let (style, places) = arrange(ui, &cards, room, is_cramped);
        for (card, place) in cards.iter().zip(places.allocate(ui)) {
            let thumbnail = card.unfinished.map(|game| Picture::thumbnail(game, &theme));
            let scene = || Picture::of(&guide(card.kind).cover.game(), &theme);
            let picture = thumbnail.as_ref().unwrap_or(covers.get(card.kind, 0, &theme, scene));
            if let Some(action) = card.put(ui, place, style, picture) {
                clicked = Some((card, action));
            }
        }
        list.show(ui, &links);
    });

    let Some((card, action)) = clicked else {
        match friends_action {
            Some(FriendsAction::Open(id)) => library.read(id, Purpose::Open),
            Some(FriendsAction::ShowAll) => {
                *library_tab = Tab::Played;
                list.press(Place::Games);
            }
            None => {}
        }
        return;
    };
    match action {
        CardAction::Play => *dialog = Dialog::Setup(card.kind),
        CardAction::Help => *dialog = Dialog::Help(card.kind),
        CardAction::Continue => {
            if let Some(id) = card.unfinished.map(|game| game.id.clone()) {
                library.read(id, Purpose::Open);
            }
        }
    }
}
