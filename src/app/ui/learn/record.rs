//! What a player has to show in one game: opponents beaten, lessons, accuracy, and their weak spot.

use std::collections::BTreeSet;

use bevy_egui::egui::{Rect, Shape, Ui, Vec2, vec2};

use crate::app::library::Library;
use crate::app::opponents;
use crate::app::theme::size;
use crate::app::ui::faces::face;
use crate::app::ui::style::theme;
use crate::app::ui::{flow, text};
use crate::app::words::count;
use crate::learn::{Progress, course};
use crate::rules::{Colour, GameKind, Level};

/// The chart has room for so many games.
const GAMES_SHOWN: usize = 20;

pub fn show(ui: &mut Ui, kind: GameKind, progress: &Progress, library: &Library) {
    text::bold("Your progress", size::BODY).show(ui);
    let beaten = opponents::beaten(library.games(), kind);
    let strongest = beaten
        .last()
        .map_or(String::new(), |&it| format!(" The strongest is {}.", opponents::name(it)));
    fact(ui, format!("Opponents beaten: {} of {}.{strongest}", beaten.len(), Level::ALL.len()));
    faces(ui, &beaten);
    let done = course(kind).iter().filter(|lesson| progress.has_finished(kind, lesson)).count();
    fact(ui, format!("Lessons done: {done} of {}.", course(kind).len()));

    let reviews = progress.reviews(kind);
    let accuracies = Vec::from_iter(
        reviews[reviews.len().saturating_sub(GAMES_SHOWN)..].iter().map(|it| it.accuracy),
    );
    match accuracies[..] {
        [] => text::quiet("Review a game, and your accuracy and what you miss will show here.")
            .show(ui),
        [only] => fact(ui, format!("Accuracy: {only}% in the one game that you have reviewed.")),
        [first, .., last] => {
            fact(
                ui,
                format!(
                    "Accuracy: from {first}% to {last}% over {} reviewed games.",
                    accuracies.len()
                ),
            );
            let area = flow::strip(ui, 64.0);
            chart(ui, area, &accuracies);
        }
    }
    if let Some((idea, times)) = progress.most_missed(kind) {
        fact(
            ui,
            format!(
                "Most often missed of late: {} ({}).",
                idea.title(),
                count(times, "time", "times")
            ),
        );
    }
}

fn fact(ui: &mut Ui, words: String) {
    text::plain(words).size(size::BUTTON).show(ui);
}

/// Those who are still to be beaten are faint.
fn faces(ui: &mut Ui, beaten: &BTreeSet<Level>) {
    let pitch = (ui.available_width() / Level::ALL.len() as f32).min(48.0);
    let strip = flow::strip(ui, pitch - 4.0);
    for level in Level::ALL {
        let mut face = face(level);
        face.sketch.dim(theme(ui).card, if beaten.contains(&level) { 0.0 } else { 0.75 });
        face.paint(
            ui,
            Rect::from_min_size(
                strip.min + Vec2::X * pitch * level.rung() as f32,
                Vec2::splat(pitch - 4.0),
            ),
        );
    }
}

/// From 0% at the bottom to 100% at the top.
fn chart(ui: &Ui, area: Rect, accuracies: &[u8]) {
    let (theme, plot, last) = (theme(ui), area.shrink(8.0), (accuracies.len() - 1) as f32);
    let point = |(index, &it): (usize, &u8)| {
        plot.lerp_inside(vec2(index as f32 / last, 1.0 - f32::from(it.min(100)) / 100.0))
    };
    let (points, colour) =
        (Vec::from_iter(accuracies.iter().enumerate().map(point)), theme.player(Colour::Blue));
    ui.painter().rect_filled(area, 8, theme.paper);
    ui.painter().extend(points.iter().map(|&at| Shape::circle_filled(at, 3.5, colour)));
    ui.painter().add(Shape::line(points, (2.0, colour)));
}
