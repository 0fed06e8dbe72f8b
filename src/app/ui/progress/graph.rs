//! The graph of a rating, game by game, among the opponents' ratings.

use bevy_egui::egui::{self, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, WidgetType, pos2};

use crate::app::opponents;
use crate::app::ui::style::theme;
use crate::app::ui::{flow, text};
use crate::i18n::tr;
use crate::learn::{RatingHistory, opponent_rating};
use crate::rules::{Colour, Level};

/// More games than these would be a blur on a phone.
const GAMES_SHOWN: usize = 100;
/// The line keeps this far from the edges, for the dot at its end.
const MARGIN: f32 = 6.0;

pub fn put(ui: &mut Ui, area: Rect, history: &RatingHistory) {
    let changes = history.changes();
    let changes = &changes[changes.len().saturating_sub(GAMES_SHOWN)..];
    let (Some(first), Some(last)) = (changes.first(), changes.last()) else { return };
    let mut ratings = vec![first.before];
    ratings.extend(changes.iter().map(|change| change.after));

    // The scale reaches to the opponents on either side, so that the next goal is in view.
    let neighbours = history.neighbours();
    let goals = [neighbours.below, neighbours.above].into_iter().flatten();
    let goals = goals.map(|level| opponent_rating(history.variant(), level));
    let in_view = ratings.iter().copied().chain(goals);
    let lowest = in_view.clone().fold(last.after, u16::min);
    let highest = in_view.fold(lowest + 1, u16::max);

    let names = Level::ALL.map(|level| text::quiet(opponents::name(level)).right());
    let name_height = names[0].extent(ui).y;
    let names_width = flow::greatest(names.iter().map(|name| name.width(ui))) + flow::GAP;
    let plot = area.with_max_x(area.right() - names_width);
    let plot = plot.shrink2(egui::vec2(MARGIN, name_height / 2.0));
    let height_of = |rating: u16| {
        egui::remap(f32::from(rating), lowest.into()..=highest.into(), plot.bottom()..=plot.top())
    };

    let theme = theme(ui);
    let mut last_named = f32::INFINITY;
    for (level, name) in Level::ALL.into_iter().zip(names) {
        let rating = opponent_rating(history.variant(), level);
        let y = height_of(rating);
        // Where the scale is too long to name every opponent, those in between are left out.
        if !(lowest..=highest).contains(&rating) || last_named - y < name_height {
            continue;
        }
        last_named = y;
        let ends = [pos2(area.left(), y), pos2(plot.right() + MARGIN, y)];
        ui.painter().extend(Shape::dashed_line(&ends, Stroke::new(1.0, theme.grid), 4.0, 4.0));
        name.paint(ui, Rect::from_x_y_ranges(area.x_range(), y..=y));
    }

    let step = plot.width() / changes.len() as f32;
    let mut points = Vec::new();
    for (index, &rating) in ratings.iter().enumerate() {
        points.push(pos2(plot.left() + step * index as f32, height_of(rating)));
    }
    let colour = theme.player(Colour::Green);
    ui.painter().add(Shape::line(points, (2.5, colour)));
    ui.painter().circle_filled(pos2(plot.right(), height_of(last.after)), 4.5, colour);

    let description =
        tr!("progress-graph", first = first.before, last = last.after, games = changes.len());
    ui.interact(area, ui.id().with("rating graph"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, &description));
}
