//! The saved games: a list to search, and what can be done with each.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Rect, Ui};

use super::carve::Carve;
use super::controls::{self, button};
use super::dialog::Frame;
use super::style::theme;
use super::{Dialog, Gui, Layer, page, picture, text, words};
use crate::app::Screen;
use crate::app::boards::{board, count};
use crate::app::cast::Cast;
use crate::app::guide::guide;
use crate::app::library::{Library, Purpose};
use crate::app::theme::{CARD_RADIUS, TOUCH, size};
use crate::app::transfer::Transfers;
use crate::record::{Cause, Format};
use crate::rules::{Ending, GameKind};
use crate::store::{Command, GameId, Summary, top_ten};

const ROW: f32 = 88.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Layer::Screen).run_if(in_state(Screen::Library)),
    )
    .add_systems(
        EguiPrimaryContextPass,
        (confirm_delete, show_choices).chain().in_set(Layer::Dialog),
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
                .chain([&guide(game.setup.kind()).title])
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
    transfers: Res<Transfers>,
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
    let search_place = if bar.width() > 240.0 {
        bar.take_right(bar.width().min(300.0), 0.0)
    } else {
        rest.take_top(TOUCH, 10.0)
    };
    let hint = format!("Search {}", count(library.games().count(), "game", "games"));
    controls::field(&mut ui, search_place, "Search", &hint, &mut search.words, 80);
    if import.put(&mut ui, import_place) {
        transfers.import();
    }

    search.update(&library);
    if search.matches.is_empty() {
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
        search.matches.len(),
        |ui, rows| {
            controls::scroll_by_keys(ui);
            for id in &search.matches[rows] {
                let Some(game) = library.get(id) else { continue };
                match ui.push_id(id, |ui| row(ui, game)).inner {
                    (true, _) => library.read(id.clone(), Purpose::Open),
                    (_, true) => *dialog = Dialog::Stored(id.clone()),
                    _ => {}
                }
            }
        },
    );
}

pub fn thumbnail(ui: &Ui, area: Rect, game: &Summary) {
    let board = board(game.setup.kind());
    let sketch = board.picture(&game.thumbnail, None, &Cast::new(&game.players, *theme(ui)));
    picture::paint(
        ui,
        &sketch,
        bevy::math::Rect::from_corners(Vec2::ZERO, board.size(&game.setup)),
        area,
    );
}

fn title(game: &Summary) -> &str {
    game.name.as_deref().unwrap_or(&guide(game.setup.kind()).title)
}

/// Says whether the game was clicked, and whether its "More" was.
fn row(ui: &mut Ui, game: &Summary) -> (bool, bool) {
    let (area, theme) = (controls::row(ui, ROW), theme(ui));
    let cast = Cast::new(&game.players, *theme);
    let open = controls::target(ui, area, &format!("Open {}", title(game)), true);
    ui.painter().rect_filled(
        area,
        CARD_RADIUS,
        theme.tint(theme.ink, controls::pressure(&open) / 2.0),
    );
    let mut rest = area.shrink(8.0);
    thumbnail(ui, rest.take_left(rest.height(), 10.0), game);
    let more = Align2::CENTER_CENTER
        .align_size_within_rect([TOUCH, TOUCH].into(), rest.take_right(TOUCH + 8.0, 4.0));
    let wants_more = button("…").known_as(&format!("More for {}", title(game))).put(ui, more);

    let standing = match game.outcome {
        Some(verdict) if verdict.cause != Cause::Rules(Ending::BoardFull) => {
            words::headline(verdict, &cast)
        }
        Some(verdict) => format!(
            "{}, {}",
            words::headline(verdict, &cast),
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
    text::plain(format!("{standing} · {}", cast.list())).size(size::SMALL).paint(
        ui,
        rest.take_top(22.0, 0.0),
        Align2::LEFT_CENTER,
    );
    text::quiet(details.trim_start_matches(" · ")).paint(ui, rest, Align2::LEFT_CENTER);
    (open.clicked(), wants_more)
}

/// The export buttons for a game of this kind.
pub fn export_formats(kind: GameKind) -> impl Iterator<Item = (&'static str, Format)> {
    let pdn = (kind == GameKind::Checkers).then_some(("Export as PDN", Format::Pdn));
    [("Export as RON", Format::Ron)].into_iter().chain(pdn)
}

fn show_choices(gui: Res<Gui>, mut library: ResMut<Library>, mut dialog: ResMut<Dialog>) {
    let Dialog::Stored(id) = dialog.clone() else { return };
    let Some(game) = library.get(&id).cloned() else { return dialog.close() };
    let mut next = None;
    let buttons = &[(button("Open"), Some(())), (button("Close"), None)];
    let reply = Frame { title: title(&game), width: 400.0, buttons }.show(&gui, |ui| {
        if button("Rename").fill(ui) {
            next = Some(Dialog::Rename {
                id: id.clone(),
                name: game.name.clone().unwrap_or_default(),
            });
        }
        for (label, format) in export_formats(game.setup.kind()) {
            if button(label).fill(ui) {
                library.read(id.clone(), Purpose::Export(format));
                next = Some(Dialog::Closed);
            }
        }
        if button("Delete").fill(ui) {
            next = Some(Dialog::Delete(id.clone()));
        }
    });
    if reply.closing(&mut dialog).is_some() {
        library.read(id, Purpose::Open);
    } else if let Some(next) = next {
        *dialog = next;
    }
}

fn confirm_delete(gui: Res<Gui>, library: Res<Library>, mut dialog: ResMut<Dialog>) {
    let Dialog::Delete(id) = dialog.clone() else { return };
    let Some(game) = library.get(&id) else { return dialog.close() };
    let place = if top_ten::rank(library.games(), game).is_some() {
        " It also leaves the top ten."
    } else {
        ""
    };
    let buttons = &[(button("Keep it"), None), (button("Delete for good"), Some(()))];
    let reply = Frame { title: "Delete this game?", width: 420.0, buttons }.show(&gui, |ui| {
        text::plain(format!("\"{}\" cannot be brought back.{place}", title(game))).show(ui)
    });
    if reply.closing(&mut dialog).is_some() {
        library.send(Command::Delete(id));
    }
}
