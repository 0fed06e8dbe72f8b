//! The menu's card of games with friends. It has the most urgent few, and leads to the rest.

use bevy_egui::egui::{Rect, StrokeKind, Ui, Vec2, vec2};

use crate::app::library::FriendGames;
use crate::app::styles::PlayerStyles;
use crate::app::theme::{CARD_RADIUS, TOUCH, letters_on, size};
use crate::app::ui::controls::{self, Button, button};
use crate::app::ui::flow::{self, GAP, Places};
use crate::app::ui::picture::Picture;
use crate::app::ui::row::Row;
use crate::app::ui::style::theme;
use crate::app::ui::text::{self, Text};
use crate::app::ui::{listing, waiting};
use crate::app::words;
use crate::i18n::{Phrase, tr};
use crate::record::{Awaited, Controller};
use crate::store::{GameId, Summary};

/// With more rows, a phone would have no room left for starting a game.
const MOST_ROWS: usize = 3;
const NARROWEST_ROW: f32 = 320.0;
const PADDING: f32 = 4.0;
const PICTURE_SIDE: f32 = 48.0;
const LABEL_PADDING: Vec2 = vec2(10.0, 4.0);

pub enum FriendsAction {
    Open(GameId),
    ShowAll,
}

pub struct FriendsCard<'a> {
    rows: Vec<GameRow<'a>>,
    across: usize,
    show_all: Option<Button>,
    needs_player: bool,
}

impl<'a> FriendsCard<'a> {
    /// A player with no such games has no card.
    pub fn new(ui: &Ui, friend_games: &'a FriendGames, width: f32) -> Option<Self> {
        let games = friend_games.all();
        if games.is_empty() {
            return None;
        }
        let across = flow::across(width, NARROWEST_ROW, 0.0, games.len().min(MOST_ROWS));
        // The button for the rest takes a row's place, unless the rows stand on one line.
        let shown = if games.len() <= MOST_ROWS { games.len() } else { across.max(MOST_ROWS - 1) };
        let needing_player = friend_games.count_needing_player();
        let show_all = (shown < games.len()).then(|| {
            let due = needing_player.saturating_sub(shown);
            button(tr!("menu-more-games", count = games.len() - shown, due = due))
        });
        let rows = games[..shown].iter().filter_map(|game| GameRow::new(ui, game)).collect();
        Some(Self { rows, across, show_all, needs_player: needing_player > 0 })
    }

    fn places(&self, ui: &Ui, width: f32) -> Places {
        let height = |index: usize, width| self.rows[index].row.height(ui, width).max(TOUCH);
        Places::grid(width - 2.0 * PADDING, self.across, 0.0, self.rows.len(), height)
    }

    fn button_height(&self, ui: &Ui, width: f32) -> f32 {
        let width = width - 2.0 * (PADDING + GAP);
        self.show_all.as_ref().map_or(0.0, |button| button.height(ui, width) + GAP)
    }

    pub fn height(&self, ui: &Ui, width: f32) -> f32 {
        self.places(ui, width).height() + self.button_height(ui, width) + 2.0 * PADDING
    }

    pub fn show(&self, ui: &mut Ui) -> Option<FriendsAction> {
        let width = ui.available_width();
        let area = flow::strip(ui, self.height(ui, width));
        controls::paint_card(ui, area);
        if self.needs_player {
            let edge = (2.0, waiting::highlight(theme(ui)));
            ui.painter().rect_stroke(area, CARD_RADIUS, edge, StrokeKind::Inside);
        }
        let inside = area.shrink(PADDING);
        let mut action = None;
        for (row, place) in self.rows.iter().zip(self.places(ui, width).at(inside)) {
            if row.put(ui, place) {
                action = Some(FriendsAction::Open(row.game.id.clone()));
            }
        }
        if let Some(button) = &self.show_all {
            let foot = inside.with_min_y(inside.bottom() - self.button_height(ui, width));
            if button.put(ui, foot.shrink2(Vec2::X * GAP).with_max_y(foot.bottom() - GAP)) {
                action = Some(FriendsAction::ShowAll);
            }
        }
        action
    }
}

struct GameRow<'a> {
    game: &'a Summary,
    row: Row,
    /// The words at the row's end, if the player has something to do.
    label: Option<Text>,
    /// What a screen reader calls the row.
    name: Phrase,
}

impl<'a> GameRow<'a> {
    fn new(ui: &Ui, game: &'a Summary) -> Option<Self> {
        let styles = PlayerStyles::new(&game.players, *theme(ui));
        let awaited = game.awaited?;
        let state = waiting::state(game, awaited, &styles);
        let (heading, label) = match awaited {
            Awaited::OwnMove => (opponents(game, &styles), Some(&state)),
            Awaited::LinkTo(_) => (state.clone(), Some(&tr!("waiting-send-label"))),
            Awaited::Other(_) => (state.clone(), None),
        };
        let label = label.map(|words| text::strong(words).size(size::SMALL).centred());

        let mut facts = vec![listing::title(game)];
        facts.extend(waiting::time_left(game));
        let row = Row {
            lead: Vec2::splat(PICTURE_SIDE),
            lines: vec![text::strong(&heading), text::quiet(words::facts(&facts))],
            trail: label.as_ref().map_or(Vec2::ZERO, |it| it.extent(ui) + 2.0 * LABEL_PADDING),
            padding: Vec2::splat(GAP),
        };
        if awaited == Awaited::OwnMove {
            facts.insert(0, heading);
        }
        let name = tr!("waiting-open", state = state, details = words::list(facts));
        Some(Self { game, row, label, name })
    }

    /// Says whether the row was clicked.
    fn put(&self, ui: &mut Ui, area: Rect) -> bool {
        let theme = theme(ui);
        let is_clicked = controls::card_button(ui, area, &self.name);
        let ends = self.row.paint(ui, area);
        Picture::thumbnail(self.game, theme).paint(ui, ends.lead);
        if let Some(label) = &self.label {
            let fill = waiting::highlight(theme);
            ui.painter().rect_filled(ends.trail, ends.trail.height() / 2.0, fill);
            label.clone().colour(letters_on(fill)).paint(ui, ends.trail);
        }
        is_clicked
    }
}

/// Names those who are not at this device: "Against Bo".
fn opponents(game: &Summary, styles: &PlayerStyles) -> Phrase {
    let others =
        styles.seats().filter(|it| game.players[it.index()].controller != Controller::Person);
    tr!("waiting-against", names = words::list(others.map(|seat| &styles[seat].name)))
}
