//! One saved game, or one file that cannot be opened, as a row of a list.

use bevy_egui::egui::{Ui, Vec2};

use super::controls::{self, button};
use super::flow::{self, GAP};
use super::picture::Picture;
use super::row::Row;
use super::style::theme;
use super::text::{self, Text};
use super::waiting;
use crate::app::boards::setup_form;
use crate::app::styles::PlayerStyles;
use crate::app::theme::{Theme, size};
use crate::app::words;
use crate::i18n::{Phrase, tr};
use crate::record::Cause;
use crate::rules::Ending;
use crate::store::{GameId, Summary};

/// A row with a square picture, and lines of text beside it.
fn listing(ui: &Ui, lines: Vec<Text>) -> Row {
    let side = if ui.available_width() > 400.0 { 72.0 } else { 52.0 };
    Row { lead: Vec2::splat(side), lines, padding: Vec2::splat(GAP), ..Row::default() }
}

/// The name that a game was given, or else the title of its kind.
pub fn title(game: &Summary) -> Phrase {
    game.name.as_ref().map_or_else(|| game.setup.kind().phrase(), Phrase::verbatim)
}

/// How a game ended, or how far it has come.
pub fn status(game: &Summary, styles: &PlayerStyles) -> Phrase {
    match game.result {
        _ if game.is_study => tr!("library-status-study", moves = game.moves),
        Some(result) if result.cause == Cause::Rules(Ending::BoardFull) => {
            let result = words::result_headline(result, styles);
            let scores = words::scores(game.scores.iter().copied());
            tr!("library-status-scored", result = result, scores = scores)
        }
        Some(result) => words::result_headline(result, styles),
        None if game.in_progress => tr!("library-status-in-progress", moves = game.moves),
        None => tr!("library-status-no-result", moves = game.moves),
    }
}

/// A game's date and board, or else a warning that the game is not saved.
fn last_line(game: &Summary, theme: &Theme) -> Text {
    if !game.is_stored {
        return text::quiet(tr!("library-row-not-saved")).colour(theme.danger());
    }
    let board = setup_form(&game.setup).describe();
    if game.date.is_none() && game.pdn_date.is_none() {
        return text::quiet(board);
    }
    text::quiet(tr!("library-row-details", date = words::date_played(game), board = board))
}

/// What a game with a friend is waiting for.
fn waiting_line(game: &Summary, styles: &PlayerStyles) -> Option<Text> {
    let mut facts = vec![waiting::state(game, game.awaited?, styles)];
    facts.extend(waiting::time_left(game));
    let theme = &styles.theme;
    let colour = if game.needs_player() { waiting::highlight(theme) } else { theme.quiet };
    Some(text::strong(words::facts(facts)).colour(colour))
}

/// The part of a game's row that was clicked.
pub enum RowClick {
    Open,
    More,
}

pub fn row(ui: &mut Ui, game: &Summary) -> Option<RowClick> {
    let theme = theme(ui);
    let styles = PlayerStyles::new(&game.players, *theme);
    // The waiting line of a game with a friend already says that the game goes on.
    let summary = if game.awaited.is_some() && game.in_progress {
        Phrase::verbatim(styles.list())
    } else {
        tr!("library-row-summary", status = status(game, &styles), players = styles.list())
    };
    let mut lines = vec![text::bold(title(game), size::NAME)];
    lines.extend(waiting_line(game, &styles));
    lines.push(text::plain(summary).size(size::SMALL));
    lines.push(last_line(game, theme));
    let row = listing(ui, lines);
    let more =
        button(Phrase::verbatim("···")).known_as(tr!("library-row-more", title = title(game)));
    let width = ui.available_width() - more.least_width(ui) - GAP / 2.0;
    let strip = flow::strip(ui, row.height(ui, width));
    let area = strip.with_max_x(strip.left() + width);
    let opens = controls::card_button(ui, area, tr!("library-row-open", title = title(game)));
    let picture = row.put(ui, area).lead;
    Picture::thumbnail(game, theme).paint(ui, picture);
    let asks_more = more.put(ui, strip.with_min_x(area.right() + GAP / 2.0));
    if opens {
        Some(RowClick::Open)
    } else if asks_more {
        Some(RowClick::More)
    } else {
        None
    }
}

/// Shows a file that cannot be opened, and says whether it was clicked.
pub fn damaged_row(ui: &mut Ui, id: &GameId) -> bool {
    let name = format!("{id}.ron");
    let theme = theme(ui);
    let lines = vec![
        text::bold(tr!("library-damaged-row"), size::NAME),
        text::plain(&name).size(size::SMALL),
        text::quiet(tr!("library-damaged-row-advice")),
    ];
    let row = listing(ui, lines);
    let area = row.allocate(ui);
    let is_clicked = controls::card_button(ui, area, tr!("library-damaged-row-open", file = name));
    let sign = row.put(ui, area).lead.center();
    ui.painter().circle_filled(sign, 24.0, theme.tint(theme.danger(), 0.14));
    text::stamp(ui, sign, size::HEADING, "!", theme.danger());
    is_clicked
}
