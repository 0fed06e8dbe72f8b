//! The saved games: one's own, the studies, and the collections that imported files became.

mod collections;
mod filters;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

pub use filters::Filters;

use super::commands::{CommandList, Group, UiCommand};
use super::controls::{self, Field};
use super::flow::{self, GAP};
use super::{Dialog, Gui, Layer, listing, page, text};
use crate::app::library::{Browsing, CLEARING_WARNING, Imports, Library, Purpose, Scan};
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::app::theme::TOUCH;
use crate::app::words::count;
use crate::store::{Matches, Query, Shelf};

pub fn plugin(app: &mut App) {
    let is_up = in_state(Screen::Library).or_else(in_state(Screen::Collection));
    let dialogs = (filters::dialog, collections::dialogs).chain();
    app.init_resource::<Filters>()
        .add_systems(OnEnter(Screen::Menu), |mut filters: ResMut<Filters>| *filters = default())
        .add_systems(
            EguiPrimaryContextPass,
            (show.in_set(Layer::Screen).run_if(is_up), dialogs.in_set(Layer::Dialog)),
        );
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Played,
    Studies,
    Collections,
}

impl Tab {
    fn of(shelf: &Shelf) -> Self {
        match shelf {
            Shelf::Played => Self::Played,
            Shelf::Studies => Self::Studies,
            Shelf::Imported(_) => Self::Collections,
        }
    }

    fn label(self) -> &'static str {
        ["My games", "Studies", "Collections"][self as usize]
    }
}

/// What is listed, kept until the library or the question changes.
#[derive(Default)]
struct Lists {
    tab: Tab,
    shelves: Vec<(Shelf, usize)>,
    counted_at: Option<u64>,
    games: Scan<Query, Matches>,
}

impl Lists {
    fn count(&mut self, library: &Library) {
        if self.counted_at.replace(library.edition()) != Some(library.edition()) {
            self.shelves = library.shelves().into_iter().collect();
        }
    }

    /// Those that have something on them, of which one is then chosen.
    fn tabs(&mut self, library: &Library) -> Vec<Tab> {
        let own = (!library.damaged().is_empty()).then_some(Tab::Played);
        let mut tabs =
            Vec::from_iter(own.into_iter().chain(self.shelves.iter().map(|it| Tab::of(&it.0))));
        tabs.dedup();
        if !tabs.contains(&self.tab) {
            self.tab = tabs.first().copied().unwrap_or_default();
        }
        tabs
    }
}

fn show(
    gui: Res<Gui>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    imports: Res<Imports>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut library: ResMut<Library>,
    mut browsing: ResMut<Browsing>,
    mut filters: ResMut<Filters>,
    mut dialog: ResMut<Dialog>,
    mut list: ResMut<CommandList>,
    mut lists: Local<Lists>,
) {
    lists.count(&library);
    let open =
        (**screen == Screen::Collection).then(|| Shelf::Imported(browsing.collection.clone()));
    let within =
        lists.shelves.iter().filter(|(shelf, _)| open.as_ref().is_none_or(|it| it == shelf));
    let total: usize = within.map(|(_, games)| games).sum();
    if open.is_some() {
        lists.tab = Tab::Collections;
        if total == 0 && !imports.is_busy() {
            next_screen.set(Screen::Library);
            gui.request_repaint();
        }
    }
    let title = if open.is_some() {
        settings.name_of(browsing.collection.as_deref())
    } else {
        "Saved games"
    }
    .to_owned();
    page::titled(page::paper(&gui, "library", 860.0), &title, &mut list, |ui, list| {
        let hint = format!("Search {}", count(total, "game", "games"));
        tools(
            ui,
            list,
            Field { label: "Search".into(), hint: hint.into(), limit: 80 },
            &mut filters.words,
        );
        if library.may_be_cleared() {
            controls::caption(ui, format!("{CLEARING_WARNING} Keep a backup."));
        }
        // A search from the top looks through everything.
        let query = filters.query();
        let is_searching = query.is_narrow();
        if open.is_none()
            && !is_searching
            && let tabs @ [_, _, ..] = &lists.tabs(&library)[..]
        {
            controls::choice(ui, "", &mut lists.tab, tabs.iter().map(|&tab| (tab, tab.label())));
        }
        let shelf = match lists.tab {
            _ if open.is_some() || is_searching => open.clone(),
            Tab::Played => Some(Shelf::Played),
            Tab::Studies => Some(Shelf::Studies),
            Tab::Collections => {
                if let Some(chosen) = collections::list(ui, &lists.shelves, &settings) {
                    browsing.collection = chosen;
                    next_screen.set(Screen::Collection);
                }
                return;
            }
        };
        let damaged = library.damaged().keys().filter(|_| shelf == Some(Shelf::Played));
        let damaged = Vec::from_iter(damaged.cloned());
        lists.games.advance(&library, Query { shelf, ..query }, Matches::new);
        let is_behind = lists.games.is_behind(&library);
        if is_behind {
            gui.request_repaint();
        }
        let Some(found) = lists.games.answer().filter(|it| it.games().len() + damaged.len() > 0)
        else {
            return explain_emptiness(
                ui,
                library.is_listed && !imports.is_busy() && !is_behind,
                is_searching,
            );
        };
        if is_searching {
            controls::caption(ui, count(found.games().len(), "game matches", "games match"));
        }
        flow::long_list(ui, damaged.len() + found.games().len(), |ui, index| {
            let Some(game) = index.checked_sub(damaged.len()).map(|index| found.get(index)) else {
                if listing::damaged_row(ui, &damaged[index]) {
                    *dialog = Dialog::Damaged(damaged[index].clone());
                }
                return;
            };
            let (opens, asks_more) = listing::row(ui, game);
            if opens || asks_more {
                browsing.list = found.games().map(|game| game.id.clone()).collect();
            }
            if opens {
                library.read(game.id.clone(), Purpose::Open);
            } else if asks_more {
                *dialog = Dialog::Stored(game.id.clone());
            }
        });
    });
}

/// The search, beside the buttons if there is room.
fn tools(ui: &mut Ui, list: &mut CommandList, search: Field, words: &mut String) {
    use UiCommand::*;
    let buttons = Group::of([Filter, ManageCollection, Backup]).then(Import);
    let least = list.least_width(ui, &buttons).max(text::plain(&search.hint).width(ui) + TOUCH);
    ui.columns(flow::across(ui.available_width(), least, GAP, 2), |columns| {
        list.show(columns.last_mut().expect("there is at least one"), &buttons);
        search.show(&mut columns[0], words);
    });
}

fn explain_emptiness(ui: &mut Ui, is_complete: bool, is_searching: bool) {
    let (heading, advice) = match (is_complete, is_searching) {
        (false, _) => ("Reading the games…", ""),
        (_, false) => (
            "No saved games yet",
            "Every game is kept here as you play. To bring in a .ron or .pdn file, choose Import \
             or drop it on the window.",
        ),
        (_, true) => (
            "No game matches",
            "Search for a player, an event or words in a comment, or change the filter.",
        ),
    };
    page::empty(ui, heading, advice);
}
