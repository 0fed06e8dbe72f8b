//! The page on which a review opens: both accuracies, the graph, and where the game turned.

mod moments;
mod scores;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{GameView, graph, review};
use crate::app::play::{Action, Flipped, GameReview, Reviewing};
use crate::app::progress::Ratings;
use crate::app::styles::PlayerStyles;
use crate::app::theme::size;
use crate::app::ui::commands::{CommandList, Group};
use crate::app::ui::flow::{self, GAP};
use crate::app::ui::layout::Layout;
use crate::app::ui::modes::ReviewCommand::{AllMoves, NextTurningPoint};
use crate::app::ui::{Gui, controls, text};
use crate::i18n::tr;

const GRAPH_HEIGHT: f32 = 104.0;

/// Whether the summary takes the place of the panel.
pub fn is_open(reviewing: Option<Single<&Reviewing>>) -> bool {
    reviewing.is_some_and(|reviewing| reviewing.shows_summary())
}

pub fn show(
    gui: Res<Gui>,
    layout: Res<Layout>,
    view: GameView,
    flipped: Single<&Flipped>,
    styles: Res<PlayerStyles>,
    ratings: Res<Ratings>,
    mut review: ResMut<GameReview>,
    mut list: ResMut<CommandList>,
    mut actions: MessageWriter<Action>,
) {
    let ui = &mut gui.region("summary", layout.panel);
    let mut rest = layout.panel;
    let ways_on = match list.get(NextTurningPoint) {
        Some(_) => Group::of([AllMoves]).then(NextTurningPoint),
        None => Group::default().then(AllMoves),
    };
    let height = list.height(ui, &ways_on, rest.width());
    list.put(ui, flow::take_bottom(&mut rest, height), &ways_on);

    flow::scroll(ui, rest, &view.current.id, |ui| {
        ui.spacing_mut().item_spacing.y = GAP;
        scores::show(ui, &review, &view, &styles, &ratings);
        actions.write_batch(graph_card(ui, &review, &view, &styles).map(Action::Show));
        let Some(index) = moments_list(ui, &review, &view, &styles, flipped.0) else { return };
        gui.request_repaint();
        if review.fault(index).is_some() {
            review.open_turning_point(index);
        } else {
            actions.write(Action::Show(index));
        }
    });
}

/// If the player points at the graph, returns the number of moves to show.
fn graph_card(
    ui: &mut Ui,
    review: &GameReview,
    view: &GameView,
    styles: &PlayerStyles,
) -> Option<usize> {
    controls::card(ui, |ui| {
        graph::heading(ui, review, view, false);
        let area = flow::strip(ui, GRAPH_HEIGHT);
        graph::show(ui, area, review, view, styles, None)
    })
}

/// Returns the index of the move whose moment is chosen.
fn moments_list(
    ui: &mut Ui,
    review: &GameReview,
    view: &GameView,
    styles: &PlayerStyles,
    is_flipped: bool,
) -> Option<usize> {
    let moments = review.moments();
    if !moments.is_empty() || !review.is_complete() {
        ui.add_space(GAP / 2.0);
        text::bold(tr!("review-moments"), size::NAME).show(ui);
    }
    let mut chosen = None;
    for index in moments {
        if moments::show(ui, index, review, view, styles, is_flipped) {
            chosen = Some(index);
        }
    }
    if review.turning_points().is_empty() {
        let words = review::without_turning_points(review, view, styles);
        controls::card(ui, |ui| text::plain(words).aloud().show(ui));
    }
    chosen
}
