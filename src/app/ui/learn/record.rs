//! What a player has to show in one game: opponents beaten, lessons, accuracy, and their weak spot.

use std::collections::BTreeSet;

use bevy_egui::egui::{Rect, Shape, Ui, Vec2, vec2};

use crate::app::library::Library;
use crate::app::opponents;
use crate::app::theme::size;
use crate::app::ui::faces::face;
use crate::app::ui::style::theme;
use crate::app::ui::{flow, text};
use crate::i18n::{Phrase, tr};
use crate::learn::{Progress, course};
use crate::rules::{Colour, GameKind, Level};

/// The chart has room for this many games.
const GAMES_SHOWN: usize = 20;

pub fn show(ui: &mut Ui, kind: GameKind, progress: &Progress, library: &Library) {
    text::bold(tr!("learn-progress"), size::BODY).show(ui);
    let beaten = opponents::beaten(library.games(), kind);
    let opponents_beaten = tr!(
        "learn-opponents-beaten",
        count = beaten.len(),
        total = Level::ALL.len(),
        strongest = beaten.last().map_or("", |&level| opponents::name(level)),
    );
    fact(ui, opponents_beaten);
    faces(ui, &beaten);

    let done = course(kind).iter().filter(|lesson| progress.has_finished(kind, lesson)).count();
    fact(ui, tr!("learn-lessons-done", count = done, total = course(kind).len()));
    accuracy(ui, kind, progress);
    if let Some((idea, times)) = progress.most_missed(kind) {
        fact(ui, tr!("learn-most-missed", idea = idea.title(), times = times));
    }
}

fn accuracy(ui: &mut Ui, kind: GameKind, progress: &Progress) {
    let reviews = progress.reviews(kind);
    let latest = &reviews[reviews.len().saturating_sub(GAMES_SHOWN)..];
    let accuracies: Vec<u8> = latest.iter().map(|review| review.accuracy).collect();
    match accuracies[..] {
        [] => text::quiet(tr!("learn-no-accuracy")).show(ui),
        [only] => fact(ui, tr!("learn-one-accuracy", percent = only)),
        [first, .., last] => {
            fact(ui, tr!("learn-accuracy-trend", first = first, last = last, games = latest.len()));
            let area = flow::strip(ui, 64.0);
            chart(ui, area, &accuracies);
        }
    }
}

fn fact(ui: &mut Ui, words: Phrase) {
    text::plain(words).size(size::BUTTON).show(ui);
}

/// Shows each opponent's face. Those who are still to be beaten are faint.
fn faces(ui: &mut Ui, beaten: &BTreeSet<Level>) {
    let pitch = (ui.available_width() / Level::ALL.len() as f32).min(48.0);
    let strip = flow::strip(ui, pitch - 4.0);
    for level in Level::ALL {
        let mut face = face(level);
        face.sketch.dim(theme(ui).card, if beaten.contains(&level) { 0.0 } else { 0.75 });
        let corner = strip.min + Vec2::X * pitch * level.rung() as f32;
        face.paint(ui, Rect::from_min_size(corner, Vec2::splat(pitch - 4.0)));
    }
}

/// Plots the accuracies, from 0% at the bottom to 100% at the top.
fn chart(ui: &Ui, area: Rect, accuracies: &[u8]) {
    let theme = theme(ui);
    let plot = area.shrink(8.0);
    let last = (accuracies.len() - 1) as f32;
    let point = |(index, &it): (usize, &u8)| {
        plot.lerp_inside(vec2(index as f32 / last, 1.0 - f32::from(it.min(100)) / 100.0))
    };
    let points = Vec::from_iter(accuracies.iter().enumerate().map(point));
    let colour = theme.player(Colour::Blue);
    ui.painter().rect_filled(area, 8, theme.paper);
    ui.painter().extend(points.iter().map(|&at| Shape::circle_filled(at, 3.5, colour)));
    ui.painter().add(Shape::line(points, (2.0, colour)));
}
