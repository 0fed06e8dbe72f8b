//! The saved games: a list to search.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Ui};

use super::carve::Carve;
use super::controls::{self, button};
use super::picture::Picture;
use super::style::theme;
use super::{Dialog, Gui, Layer, page, text};
use crate::app::boards::board;
use crate::app::library::{CLEARING_WARNING, Library, Purpose};
use crate::app::platform::FileDialogs;
use crate::app::schedule::Screen;
use crate::app::styles::PlayerStyles;
use crate::app::theme::{CARD_RADIUS, TOUCH, size};
use crate::app::words::{self, count};
use crate::record::Cause;
use crate::rules::Ending;
use crate::store::{GameId, Summary};

const ROW: f32 = 88.0;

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
    files: Res<FileDialogs>,
    mut library: ResMut<Library>,
    mut dialog: ResMut<Dialog>,
    mut screen: ResMut<NextState<Screen>>,
    mut search: Local<Search>,
) {
    let mut ui = page::paper(&gui, "library", 860.0);
    let mut rest = ui.max_rect();
    let mut bar =
        page::bar(&mut ui, rest.take_top(TOUCH, 10.0), "Saved games", &dialog, &gui, &mut screen);
    let import = button("Import").primary(true);
    let import_place = bar.take_right(import.width(&ui), 8.0);
    let mut tools = if bar.width() > 340.0 { bar } else { rest.take_top(TOUCH, 10.0) };
    let backup = button("Backup");
    let backup_place = tools.take_right(backup.width(&ui), 8.0);
    let search_place = tools.take_right(tools.width().min(300.0), 0.0);
    let hint = format!("Search {}", count(library.games().count(), "game", "games"));
    controls::field(&mut ui, search_place, "Search", &hint, &mut search.words, 80);
    if backup.put(&mut ui, backup_place) {
        *dialog = Dialog::Backup;
    }
    if import.put(&mut ui, import_place) {
        files.import();
    }

    if library.may_be_cleared() {
        let mut note = controls::within(&mut ui, rest);
        controls::caption(&mut note, &format!("{CLEARING_WARNING} Keep a backup."));
        rest.take_top(note.min_rect().height(), 6.0);
    }

    search.update(&library);
    let damaged =
        Vec::from_iter(library.damaged().keys().filter(|_| search.words.is_empty()).cloned());
    if search.matches.is_empty() && damaged.is_empty() {
        return match (library.is_listed, search.words.is_empty()) {
            (false, _) => page::empty(&mut ui, rest, "Reading the games…", ""),
            (_, true) => page::empty(
                &mut ui,
                rest,
                "No saved games yet",
                "Every game is kept here as you play. To bring in a .ron or .pdn file, choose Import or drop it on the window.",
            ),
            (_, false) => page::empty(
                &mut ui,
                rest,
                "No game matches",
                "Search for a game's name, its kind, or a player.",
            ),
        };
    }
    let mut list = controls::within(&mut ui, rest.expand2(egui::vec2(4.0, 0.0)));
    egui::ScrollArea::vertical().auto_shrink(false).content_margin(4).show_rows(
        &mut list,
        ROW,
        damaged.len() + search.matches.len(),
        |ui, rows| {
            controls::scroll_by_keys(ui);
            for id in damaged.iter().chain(&search.matches).skip(rows.start).take(rows.len()) {
                let Some(game) = library.get(id) else {
                    if ui.push_id(id, |ui| damaged_row(ui, id)).inner {
                        *dialog = Dialog::Damaged(id.clone());
                    }
                    continue;
                };
                match ui.push_id(id, |ui| row(ui, game)).inner {
                    (true, _) => library.read(id.clone(), Purpose::Open),
                    (_, true) => *dialog = Dialog::Stored(id.clone()),
                    _ => {}
                }
            }
        },
    );
}

pub fn title(game: &Summary) -> &str {
    game.name.as_deref().unwrap_or(game.setup.kind().title())
}

/// Says whether the game was clicked, and whether its "More" was.
fn row(ui: &mut Ui, game: &Summary) -> (bool, bool) {
    let (area, theme) = (controls::row(ui, ROW), theme(ui));
    let styles = PlayerStyles::new(&game.players, *theme);
    let open = controls::target(ui, area, &format!("Open {}", title(game)), true);
    ui.painter().rect_filled(
        area,
        CARD_RADIUS,
        theme.tint(theme.ink, controls::pressure(&open) / 2.0),
    );
    let mut rest = area.shrink(8.0);
    Picture::thumbnail(game, theme).paint(ui, rest.take_left(rest.height(), 10.0));
    let more = Align2::CENTER_CENTER
        .align_size_within_rect([TOUCH, TOUCH].into(), rest.take_right(TOUCH + 8.0, 4.0));
    let wants_more = button("…").known_as(&format!("More for {}", title(game))).put(ui, more);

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
    text::bold(title(game), size::BODY + 1.0).paint(
        ui,
        rest.take_top(26.0, 0.0),
        Align2::LEFT_CENTER,
    );
    text::plain(format!("{standing} · {}", styles.list())).size(size::SMALL).paint(
        ui,
        rest.take_top(22.0, 0.0),
        Align2::LEFT_CENTER,
    );
    let last_line = if game.is_stored {
        text::quiet(details.trim_start_matches(" · "))
    } else {
        text::quiet("Not saved. It lasts until this window closes.").colour(theme.danger())
    };
    last_line.paint(ui, rest, Align2::LEFT_CENTER);
    (open.clicked(), wants_more)
}

fn damaged_row(ui: &mut Ui, id: &GameId) -> bool {
    let (area, theme) = (controls::row(ui, ROW), theme(ui));
    let name = format!("{id}.ron");
    let response = controls::target(ui, area, &format!("{name} cannot be opened"), true);
    let fill = theme.tint(theme.ink, controls::pressure(&response) / 2.0);
    ui.painter().rect_filled(area, CARD_RADIUS, fill);
    let mut rest = area.shrink(8.0);
    let sign = rest.take_left(rest.height(), 10.0);
    ui.painter().circle_filled(sign.center(), 24.0, theme.tint(theme.danger(), 0.14));
    text::bold("!", size::HEADING).colour(theme.danger()).paint(ui, sign, Align2::CENTER_CENTER);
    for (line, height) in [
        (text::bold("Cannot be opened", size::BODY + 1.0), 26.0),
        (text::plain(name).size(size::SMALL), 22.0),
        (text::quiet("See why, export it, or remove it"), 24.0),
    ] {
        line.paint(ui, rest.take_top(height, 0.0), Align2::LEFT_CENTER);
    }
    response.clicked()
}
