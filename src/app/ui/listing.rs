//! One saved game, or one file that cannot be opened, as a row of a list.

use bevy_egui::egui::{Ui, Vec2};

use super::controls::{self, button};
use super::flow::{self, GAP};
use super::picture::Picture;
use super::row::Row;
use super::style::theme;
use super::text::{self, Text};
use crate::app::boards::board;
use crate::app::styles::PlayerStyles;
use crate::app::theme::size;
use crate::app::words::{self, count};
use crate::record::Cause;
use crate::rules::Ending;
use crate::store::{GameId, Summary};

/// A square sign, and lines of text beside it.
fn listing(ui: &Ui, lines: Vec<Text>) -> Row {
    let side = if ui.available_width() > 400.0 { 72.0 } else { 52.0 };
    Row { lead: Vec2::splat(side), lines, padding: Vec2::splat(GAP), ..Row::default() }
}

pub fn title(game: &Summary) -> &str {
    game.name.as_deref().unwrap_or(game.setup.kind().title())
}

/// How it ended, or how far it has come.
pub fn standing(game: &Summary, styles: &PlayerStyles) -> String {
    let moves = count(game.moves, "move", "moves");
    match game.result {
        _ if game.is_study => format!("A study, {moves}"),
        Some(result) if result.cause != Cause::Rules(Ending::BoardFull) => {
            words::headline(result, styles)
        }
        Some(result) => format!(
            "{}, {}",
            words::headline(result, styles),
            words::scores(game.scores.iter().copied())
        ),
        None if game.in_progress => format!("In progress, {moves}"),
        None => format!("No result, {moves}"),
    }
}

/// Says whether the game was clicked, and whether its "More" was.
pub fn row(ui: &mut Ui, game: &Summary) -> (bool, bool) {
    let theme = theme(ui);
    let styles = PlayerStyles::new(&game.players, *theme);
    let standing = standing(game, &styles);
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
    let opens = controls::card_button(ui, area, format!("Open {}", title(game)));
    let picture = row.put(ui, area).lead;
    Picture::thumbnail(game, theme).paint(ui, picture);
    (opens, more.put(ui, strip.with_min_x(area.right() + GAP / 2.0)))
}

pub fn damaged_row(ui: &mut Ui, id: &GameId) -> bool {
    let (name, theme) = (format!("{id}.ron"), theme(ui));
    let lines = vec![
        text::bold("Cannot be opened", size::NAME),
        text::plain(&name).size(size::SMALL),
        text::quiet("See why, export it, or remove it"),
    ];
    let row = listing(ui, lines);
    let area = row.allocate(ui);
    let is_clicked = controls::card_button(ui, area, format!("{name} cannot be opened"));
    let sign = row.put(ui, area).lead.center();
    ui.painter().circle_filled(sign, 24.0, theme.tint(theme.danger(), 0.14));
    text::stamp(ui, sign, size::HEADING, "!", theme.danger());
    is_clicked
}
