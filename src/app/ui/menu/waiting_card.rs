//! The card of games that are still going on. It has the most urgent few, and leads to the rest.

use bevy_egui::egui::{Rect, StrokeKind, Ui, Vec2};

use crate::app::library::{FriendGames, Library};
use crate::app::theme::{CARD_RADIUS, TOUCH, size};
use crate::app::ui::controls::{self, Button, button};
use crate::app::ui::flow::{self, GAP, Places};
use crate::app::ui::game_caption::GameCaption;
use crate::app::ui::picture::Picture;
use crate::app::ui::pill::Pill;
use crate::app::ui::row::Row;
use crate::app::ui::style::theme;
use crate::app::ui::{text, waiting};
use crate::app::words;
use crate::i18n::{Phrase, tr};
use crate::rules::GameKind;
use crate::store::{GameId, Summary, to_continue};

/// With more rows, a phone would have no room left for starting a game.
const MOST_ROWS: usize = 3;
const NARROWEST_ROW: f32 = 320.0;
const PADDING: f32 = 4.0;
const PICTURE_SIDE: f32 = 48.0;

/// The games that the card is about, kept until the library changes. First come those in which a
/// friend waits, then the last unfinished game of each kind, and then those that wait for a friend.
#[derive(Default)]
pub struct WaitingGames {
    games: Vec<Summary>,
    edition: u64,
}

impl WaitingGames {
    pub fn refresh(&mut self, library: &Library, friend_games: &FriendGames) {
        if self.edition == library.edition() {
            return;
        }
        let unfinished =
            GameKind::ALL.iter().filter_map(|&kind| to_continue(library.games(), kind));
        let mut unfinished = Vec::from_iter(unfinished);
        unfinished.sort_by_key(|game| game.recency());
        let mut games = Vec::from_iter(friend_games.all().iter().map(|game| &**game));
        let due = friend_games.count_needing_player();
        games.splice(due..due, unfinished);
        *self = Self { games: games.into_iter().cloned().collect(), edition: library.edition() };
    }
}

pub enum WaitingAction {
    Open(GameId),
    ShowAll,
}

pub struct WaitingCard<'a> {
    rows: Vec<GameRow<'a>>,
    across: usize,
    show_all: Option<Button>,
}

impl<'a> WaitingCard<'a> {
    /// A player with no such games has no card.
    pub fn new(ui: &Ui, waiting: &'a WaitingGames) -> Option<Self> {
        let games = &waiting.games;
        if games.is_empty() {
            return None;
        }
        let width = ui.available_width();
        let across = flow::across(width, NARROWEST_ROW, 0.0, games.len().min(MOST_ROWS));
        // The button for the rest takes a row's place, unless the rows stand on one line.
        let count = if games.len() <= MOST_ROWS { games.len() } else { across.max(MOST_ROWS - 1) };
        let (shown, rest) = games.split_at(count);
        let show_all = (!rest.is_empty()).then(|| {
            let due = rest.iter().filter(|game| game.needs_player()).count();
            button(tr!("menu-more-games", count = rest.len(), due = due))
        });
        let row_width = (width - 2.0 * PADDING) / across as f32;
        let rows = shown.iter().map(|game| GameRow::new(ui, game, row_width)).collect();
        Some(Self { rows, across, show_all })
    }

    pub fn show(&self, ui: &mut Ui) -> Option<WaitingAction> {
        let width = ui.available_width() - 2.0 * PADDING;
        let height = |index: usize, width| self.rows[index].row.height(ui, width).max(TOUCH);
        let places = Places::grid(width, self.across, 0.0, self.rows.len(), height);
        let button_height = |button: &Button| button.height(ui, width - 2.0 * GAP) + GAP;
        let foot_height = self.show_all.as_ref().map_or(0.0, button_height);

        let area = flow::strip(ui, places.height() + foot_height + 2.0 * PADDING);
        controls::paint_card(ui, area);
        if self.rows.iter().any(|row| row.game.needs_player()) {
            let edge = (2.0, waiting::highlight(theme(ui)));
            ui.painter().rect_stroke(area, CARD_RADIUS, edge, StrokeKind::Inside);
        }
        let inside = area.shrink(PADDING);
        let mut action = None;
        for (row, place) in self.rows.iter().zip(places.at(inside)) {
            if row.put(ui, place) {
                action = Some(WaitingAction::Open(row.game.id.clone()));
            }
        }
        if let Some(button) = &self.show_all {
            let foot = inside.with_min_y(inside.bottom() - foot_height);
            if button.put(ui, foot.shrink2(Vec2::X * GAP).with_max_y(foot.bottom() - GAP)) {
                action = Some(WaitingAction::ShowAll);
            }
        }
        action
    }
}

struct GameRow<'a> {
    game: &'a Summary,
    row: Row,
    pill: Option<Pill>,
    /// What a screen reader calls the row.
    name: Phrase,
}

impl<'a> GameRow<'a> {
    fn new(ui: &Ui, game: &'a Summary, width: f32) -> Self {
        let caption = GameCaption::new(game, theme(ui));
        let heading = caption.heading();
        let pill = caption.pill();
        let name = match caption.awaited() {
            Some(state) => {
                tr!("waiting-open", state = state, details = words::list(caption.identity()))
            }
            None => tr!("menu-continue-game", game = game.setup.variant().phrase()),
        };
        let mut row = Row {
            lead: Vec2::splat(PICTURE_SIDE),
            lines: vec![text::strong(heading).size(size::BODY)],
            trail: pill.as_ref().map_or(Vec2::ZERO, |pill| pill.size(ui)),
            padding: Vec2::splat(GAP),
        };
        row.lines.extend(caption.details(ui, width - row.beside_text()));
        Self { game, row, pill, name }
    }

    /// Says whether the row was clicked.
    fn put(&self, ui: &mut Ui, area: Rect) -> bool {
        let is_clicked = controls::card_button(ui, area, &self.name);
        let ends = self.row.put(ui, area);
        Picture::thumbnail(self.game, theme(ui)).paint(ui, ends.lead);
        if let Some(pill) = &self.pill {
            pill.put(ui, ends.trail);
        }
        is_clicked
    }
}
