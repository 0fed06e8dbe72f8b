//! One saved game, or one file that cannot be opened, as a row of a list.

use bevy_egui::egui::{Align2, Ui, Vec2};

use super::controls::{self, ButtonStyle, button};
use super::flow::{self, GAP};
use super::game_caption::GameCaption;
use super::icon::{self, Icon};
use super::picture::Picture;
use super::row::Row;
use super::style::theme;
use super::text::{self, Text};
use crate::app::theme::{BUTTON_RADIUS, TOUCH, Theme, size};
use crate::app::words;
use crate::i18n::{Phrase, tr};
use crate::store::{GameId, Summary};

/// A row with a square picture, and lines of text beside it.
fn listing(ui: &Ui, lines: Vec<Text>) -> Row {
    let side = if ui.available_width() > 400.0 { 64.0 } else { 48.0 };
    Row { lead: Vec2::splat(side), lines, padding: Vec2::splat(GAP), ..Row::default() }
}

/// The name that a game was given, or else the title of its variant.
pub fn title(game: &Summary) -> Phrase {
    game.name.as_ref().map_or_else(|| game.setup.variant().phrase(), Phrase::verbatim)
}

/// A game's date, or else a warning that the game is not saved.
fn last_line(game: &Summary, theme: &Theme) -> Option<Text> {
    if !game.is_stored {
        return Some(text::quiet(tr!("library-row-not-saved")).colour(theme.danger()));
    }
    let has_date = game.date.is_some() || game.pdn_date.is_some();
    (has_date && !game.in_progress).then(|| text::quiet(words::date_played(game)))
}

/// The part of a game's row that was clicked.
pub enum RowClick {
    Open,
    More,
}

pub fn row(ui: &mut Ui, game: &Summary) -> Option<RowClick> {
    let theme = theme(ui);
    let caption = GameCaption::new(game, theme);
    let pill = caption.pill();
    let trail = pill.as_ref().map_or(Vec2::ZERO, |pill| pill.size(ui));
    let heading = text::strong(caption.heading()).size(size::BODY);
    let mut row = Row { trail, ..listing(ui, vec![heading]) };
    let width = ui.available_width() - TOUCH;
    row.lines.extend(caption.details(ui, width - row.beside_text()));
    row.lines.extend(last_line(game, theme));

    let card = flow::strip(ui, row.height(ui, width));
    controls::paint_card(ui, card);
    let area = card.with_max_x(card.left() + width);
    let opens = controls::card_button(ui, area, tr!("library-row-open", title = title(game)));
    let ends = row.put(ui, area);
    Picture::thumbnail(game, theme).paint(ui, ends.lead);
    if let Some(pill) = pill {
        pill.put(ui, ends.trail);
    }
    let more = button(tr!("library-row-more", title = title(game)))
        .with_icon(Icon::DOTS_THREE_VERTICAL, ButtonStyle::IconAlone);
    let asks_more =
        more.put(ui, Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(TOUCH), card));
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
        text::strong(tr!("library-damaged-row")).size(size::BODY),
        text::plain(&name).size(size::SMALL),
        text::quiet(tr!("library-damaged-row-advice")),
    ];
    let row = listing(ui, lines);
    let area = row.allocate(ui);
    let is_clicked = controls::card_button(ui, area, tr!("library-damaged-row-open", file = name));
    let sign = row.put(ui, area).lead;
    ui.painter().rect_filled(sign, BUTTON_RADIUS, theme.tint(theme.danger(), 0.14));
    Icon::WARNING.paint(ui, sign.center(), icon::SIDE, theme.danger());
    is_clicked
}
