//! The summary's first card: each player's face and accuracy, with the result between them.

use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

use crate::ai::coach::Review;
use crate::app::progress::Ratings;
use crate::app::styles::PlayerStyles;
use crate::app::theme::size;
use crate::app::ui::faces::Mood;
use crate::app::ui::flow::{self, GAP, greatest};
use crate::app::ui::game::graph;
use crate::app::ui::pill::Pill;
use crate::app::ui::row::Row;
use crate::app::ui::text::{self, Text};
use crate::app::ui::view::GameView;
use crate::app::ui::{controls, players};
use crate::app::words;
use crate::i18n::{Phrase, tr};
use crate::rules::Seat;

const PORTRAIT: f32 = 44.0;
/// The share of the card's width that each player gets. The result has the rest.
const PLAYER_SHARE: f32 = 0.35;

/// What the card says of one player.
struct Score {
    seat: Seat,
    accuracy: Text,
    label: Text,
}

/// The width of each player's column, and of the result between the two.
struct Widths {
    column: f32,
    middle: f32,
}

impl Widths {
    fn within(ui: &Ui) -> Self {
        let column = ui.available_width() * PLAYER_SHARE;
        Self { column, middle: ui.available_width() - 2.0 * (column + GAP / 2.0) }
    }
}

pub fn show(
    ui: &mut Ui,
    review: &Review,
    view: &GameView,
    styles: &PlayerStyles,
    ratings: &Ratings,
) {
    let first = graph::subject(view);
    let scores = [first, first.opponent()].map(|seat| score(seat, review, view, styles));
    let result = text::bold(result(view, styles), size::NAME).aloud().centred();
    controls::card(ui, |ui| {
        let Widths { column, middle } = Widths::within(ui);
        let fits =
            |score: &Score| score.label.least_width(ui).max(score.accuracy.width(ui)) <= column;
        if scores.iter().all(fits) && result.least_width(ui) <= middle {
            side_by_side(ui, scores, &result, view, styles);
        } else {
            result.show(ui);
            for score in scores {
                in_a_row(ui, score, view, styles);
            }
        }
        if let Some(change) = ratings.change_by(view.record()) {
            Pill::of_rating(ui, change).show(ui);
        }
    });
}

fn score(seat: Seat, review: &Review, view: &GameView, styles: &PlayerStyles) -> Score {
    // A player who never had a choice has no accuracy.
    let figure = review.accuracy(seat).map_or_else(|| "–".into(), words::percent);
    // The figure is pale for as long as it may still change.
    let colour = if review.is_complete() { styles.theme.ink } else { styles.theme.quiet };
    let label = if view.record().own_seat() == Some(seat) {
        tr!("review-your-accuracy")
    } else {
        tr!("review-players-accuracy", player = &styles[seat].name)
    };
    let accuracy = text::bold(figure, size::PAGE).colour(colour);
    Score { seat, accuracy, label: text::quiet(label) }
}

fn result(view: &GameView, styles: &PlayerStyles) -> Phrase {
    let Some(result) = view.record().final_result() else { return tr!("review-unfinished") };
    match (result.winner, view.record().own_seat()) {
        (None, _) => tr!("result-draw"),
        (Some(winner), Some(own)) if winner == own => tr!("review-you-won"),
        (Some(_), Some(_)) => tr!("review-you-lost"),
        (Some(winner), None) => tr!("review-player-won", player = &styles[winner].name),
    }
}

fn side_by_side(
    ui: &mut Ui,
    scores: [Score; 2],
    result: &Text,
    view: &GameView,
    styles: &PlayerStyles,
) {
    let Widths { column, middle } = Widths::within(ui);
    let figure_height = scores[0].accuracy.height(ui, column);
    let label_height = greatest(scores.iter().map(|score| score.label.height(ui, column)));
    let height = PORTRAIT + GAP / 2.0 + figure_height + label_height;
    let area = flow::strip(ui, height.max(result.height(ui, middle)));
    result.put(ui, Rect::from_center_size(area.center(), vec2(middle, area.height())));

    let columns = [area.with_max_x(area.left() + column), area.with_min_x(area.right() - column)];
    for (score, place) in scores.into_iter().zip(columns) {
        let (top, rest) = place.split_top_bottom_at_y(place.top() + PORTRAIT);
        let face = Rect::from_center_size(top.center(), Vec2::splat(PORTRAIT));
        portrait(ui, face, score.seat, view, styles);
        let rest = rest.with_min_y(rest.top() + GAP / 2.0);
        let (figure, rest) = rest.split_top_bottom_at_y(rest.top() + figure_height);
        score.accuracy.centred().put(ui, figure);
        let label = rest.with_max_y(rest.top() + score.label.height(ui, column));
        score.label.centred().put(ui, label);
    }
}

/// This form is for long names and large type.
fn in_a_row(ui: &mut Ui, score: Score, view: &GameView, styles: &PlayerStyles) {
    let row = Row {
        lead: Vec2::splat(PORTRAIT),
        lines: vec![score.label],
        trail: score.accuracy.extent(ui),
        ..Row::default()
    };
    let ends = row.show(ui);
    portrait(ui, ends.lead, score.seat, view, styles);
    score.accuracy.right().put(ui, ends.trail);
}

fn portrait(ui: &Ui, area: Rect, seat: Seat, view: &GameView, styles: &PlayerStyles) {
    let record = view.record();
    let mood = Mood::of(seat, view.game(), record.final_result());
    players::portrait(ui, area, &styles[seat], record.controller(seat), mood, view.game().kind());
}
