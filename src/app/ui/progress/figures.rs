//! Progress as numbers and bars.

use bevy_egui::egui::{Ui, Vec2, vec2};

use crate::app::theme::size;
use crate::app::ui::flow::{self, GAP, Places};
use crate::app::ui::row::Row;
use crate::app::ui::style::theme;
use crate::app::ui::{controls, text};
use crate::i18n::{Phrase, tr};
use crate::learn::{Progress, Tally, course, have_puzzles_arrived, puzzles};
use crate::record::now;
use crate::rules::{Colour, Level, Variant};

const TILE_PADDING: Vec2 = vec2(12.0, 10.0);
const BAR_HEIGHT: f32 = 8.0;

fn tile(figure: Phrase, caption: Phrase) -> Row {
    let lines = vec![text::bold(figure, size::HEADING), text::quiet(caption)];
    Row { lines, padding: TILE_PADDING, ..Row::default() }
}

fn tally_tile(Tally { won, drawn, lost }: Tally) -> Row {
    if drawn == 0 {
        tile(tr!("progress-won-lost", won = won, lost = lost), tr!("progress-won-lost-caption"))
    } else {
        let figure = tr!("progress-won-drawn-lost", won = won, drawn = drawn, lost = lost);
        tile(figure, tr!("progress-won-drawn-lost-caption"))
    }
}

/// Shows the wins and losses, the accuracy and the streak, side by side.
pub fn show_tiles(ui: &mut Ui, variant: Variant, progress: &Progress) {
    let accuracy = match progress.accuracy(variant.kind) {
        Some(percent) => tr!("percent", number = percent),
        None => tr!("progress-no-figure"),
    };
    let streak = progress.streak(now().date_naive());
    let tiles = [
        tally_tile(progress.tally(variant)),
        tile(accuracy, tr!("progress-accuracy")),
        tile(tr!("progress-count", count = streak), tr!("progress-streak", count = streak)),
    ];
    let least_width = |tile: &Row| {
        let words = tile.lines.iter().map(|line| line.least_width(ui));
        flow::greatest(words) + 2.0 * TILE_PADDING.x
    };
    let wanted = Vec::from_iter(tiles.iter().map(least_width));
    let height = |index: usize, width| tiles[index].height(ui, width);
    let places = Places::wrapped(ui.available_width(), &wanted, GAP, height);
    for (place, tile) in places.allocate(ui).zip(&tiles) {
        controls::paint_card(ui, place);
        // The figures stand level, however their captions wrap.
        tile.put(ui, place.with_max_y(place.top() + tile.height(ui, place.width())));
    }
}

/// Shows how far the player is through the opponents, the lessons and the puzzles.
pub fn show_bars(ui: &mut Ui, variant: Variant, progress: &Progress) {
    controls::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        bar(ui, tr!("progress-opponents"), progress.beaten(variant).len(), Level::ALL.len());
        bar(ui, tr!("progress-lessons"), progress.count_lessons(variant), course(variant).len());
        if have_puzzles_arrived() {
            let solved = progress.count_solved(variant);
            bar(ui, tr!("progress-puzzles"), solved, puzzles(variant).len());
        }
    });
}

fn bar(ui: &mut Ui, label: Phrase, count: usize, total: usize) {
    let figure = text::quiet(tr!("progress-so-many-of", count = count, total = total)).right();
    let row = Row { lines: vec![text::strong(label)], trail: figure.extent(ui), ..Row::default() };
    let place = row.show(ui).trail;
    figure.put(ui, place);
    let track = flow::strip(ui, BAR_HEIGHT);
    let share = (count as f32 / total.max(1) as f32).min(1.0);
    controls::progress(ui, track, share, theme(ui).player(Colour::Green));
    ui.add_space(GAP / 2.0);
}
