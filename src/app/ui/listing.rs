//! The saved games: a list to search.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, Vec2};

use super::commands::{CommandList, Group, UiCommand};
use super::controls::{self, Field, button};
use super::flow::{self, GAP};
use super::picture::Picture;
use super::row::Row;
use super::style::theme;
use super::text::{self, Text};
use super::{Dialog, Gui, Layer, page};
use crate::app::boards::board;
use crate::app::library::{CLEARING_WARNING, Library, Purpose};
use crate::app::schedule::Screen;
use crate::app::styles::PlayerStyles;
use crate::app::theme::{TOUCH, size};
use crate::app::words::{self, count};
use crate::record::Cause;
use crate::rules::Ending;
use crate::store::{GameId, Summary};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Layer::Screen).run_if(in_state(Screen::Library)),
    );
}

/// The search, with its matches kept until the words or the library change.
#[derive(Default)]
struct Search {
    words: String,
    made_for: Option<(String, Arc<[GameId]>)>,
    matches: Vec<GameId>,
}

impl Search {
    fn update(&mut self, library: &Library) {
        let all = library.newest_first();
        if self
            .made_for
            .as_ref()
            .is_some_and(|(words, games)| *words == self.words && Arc::ptr_eq(games, &all))
        {
            return;
        }
        let wanted = self.words.to_lowercase();
        let fits = |game: &Summary| {
            let names = game.players.iter().map(|player| &player.name).chain(&game.name);
            let known: Vec<_> = names
                .map(String::as_str)
                .chain([game.setup.kind().title()])
                .map(|name| name.to_lowercase())
                .collect();
            wanted.split_whitespace().all(|word| known.iter().any(|name| name.contains(word)))
        };
        self.matches = all
            .iter()
            .filter(|id| wanted.is_empty() || library.get(id).is_some_and(fits))
            .cloned()
            .collect();
        self.made_for = Some((self.words.clone(), all));
    }
}

fn show(
    gui: Res<Gui>,
    mut library: ResMut<Library>,
    mut dialog: ResMut<Dialog>,
    mut list: ResMut<CommandList>,
    mut search: Local<Search>,
) {
    page::titled(page::paper(&gui, "library", 860.0), "Saved games", &mut list, |ui, list| {
        let hint = format!("Search {}", count(library.games().count(), "game", "games"));
        tools(ui, list, Field { label: "Search", hint: &hint, limit: 80 }, &mut search.words);
        if library.may_be_cleared() {
            controls::caption(ui, &format!("{CLEARING_WARNING} Keep a backup."));
        }
        search.update(&library);
        let damaged =
            Vec::from_iter(library.damaged().keys().filter(|_| search.words.is_empty()).cloned());
        if search.matches.is_empty() && damaged.is_empty() {
            let (heading, advice) = match (library.is_listed, search.words.is_empty()) {
                (false, _) => ("Reading the games…", ""),
                (_, true) => (
                    "No saved games yet",
                    "Every game is kept here as you play. To bring in a .ron or .pdn file, choose \
                     Import or drop it on the window.",
                ),
                (_, false) => {
                    ("No game matches", "Search for a game's name, its kind, or a player.")
                }
            };
            return page::empty(ui, heading, advice);
        }
        flow::long_list(ui, damaged.len() + search.matches.len(), |ui, index| {
            let id = damaged.get(index).unwrap_or_else(|| &search.matches[index - damaged.len()]);
            match library.get(id).map(|game| row(ui, game)) {
                Some((true, _)) => library.read(id.clone(), Purpose::Open),
                Some((_, true)) => *dialog = Dialog::Stored(id.clone()),
                None if damaged_row(ui, id) => *dialog = Dialog::Damaged(id.clone()),
                _ => {}
            }
        });
    });
}

/// The search, beside the buttons if there is room.
fn tools(ui: &mut Ui, list: &mut CommandList, search: Field, words: &mut String) {
    let buttons = Group::of([UiCommand::Backup]).then(UiCommand::Import);
    let least = list.least_width(ui, &buttons).max(text::plain(search.hint).width(ui) + TOUCH);
    ui.columns(flow::across(ui.available_width(), least, GAP, 2), |columns| {
        list.show(columns.last_mut().expect("there is at least one"), &buttons);
        search.show(&mut columns[0], words);
    });
}

/// A square sign, and lines of text beside it.
fn listing(ui: &Ui, lines: Vec<Text>) -> Row {
    let side = if ui.available_width() > 400.0 { 72.0 } else { 52.0 };
    Row { lead: Vec2::splat(side), lines, padding: Vec2::splat(GAP), ..Row::default() }
}

pub fn title(game: &Summary) -> &str {
    game.name.as_deref().unwrap_or(game.setup.kind().title())
}

/// Says whether the game was clicked, and whether its "More" was.
fn row(ui: &mut Ui, game: &Summary) -> (bool, bool) {
    let theme = theme(ui);
    let styles = PlayerStyles::new(&game.players, *theme);
    let standing = match game.result {
        Some(result) if result.cause != Cause::Rules(Ending::BoardFull) => {
            words::headline(result, &styles)
        }
        Some(result) => format!(
            "{}, {}",
            words::headline(result, &styles),
            words::scores(game.scores.iter().copied())
        ),
        None => format!(
            "{} {}",
            if game.in_progress { "In progress," } else { "No result," },
            count(game.moves, "move", "moves")
        ),
    };
    let details = [words::date(game), board(game.setup.kind()).describe(&game.setup)].join(" · ");
    let last_line = if game.is_stored {
        text::quiet(details.trim_start_matches(" · "))
    } else {
        text::quiet("Not saved. It lasts until this window closes.").colour(theme.danger())
    };
    let summary = text::plain(format!("{standing} · {}", styles.list())).size(size::SMALL);
    let row = listing(ui, vec![text::bold(title(game), size::NAME), summary, last_line]);
    let name = format!("More for {}", title(game));
    let more = button("···").known_as(&name);
    let width = ui.available_width() - more.least_width(ui) - GAP / 2.0;
    let strip = flow::strip(ui, row.height(ui, width));
    let area = strip.with_max_x(strip.left() + width);
    let opens = controls::card_button(ui, area, &format!("Open {}", title(game)));
    let picture = row.put(ui, area).lead;
    Picture::thumbnail(game, theme).paint(ui, picture);
    (opens, more.put(ui, strip.with_min_x(area.right() + GAP / 2.0)))
}

fn damaged_row(ui: &mut Ui, id: &GameId) -> bool {
    let (name, theme) = (format!("{id}.ron"), theme(ui));
    let lines = vec![
        text::bold("Cannot be opened", size::NAME),
        text::plain(&name).size(size::SMALL),
        text::quiet("See why, export it, or remove it"),
    ];
    let row = listing(ui, lines);
    let area = row.allocate(ui);
    let is_clicked = controls::card_button(ui, area, &format!("{name} cannot be opened"));
    let sign = row.put(ui, area).lead.center();
    ui.painter().circle_filled(sign, 24.0, theme.tint(theme.danger(), 0.14));
    text::stamp(ui, sign, size::HEADING, "!", theme.danger());
    is_clicked
}
