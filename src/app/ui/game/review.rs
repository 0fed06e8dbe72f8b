//! The review of the whole game: what the coach says of each position, and how far it has got.

use bevy_egui::egui::Ui;

use super::{GameView, graph};
use crate::ai::coach::{self, Review};
use crate::app::styles::PlayerStyles;
use crate::app::theme::TOUCH;
use crate::app::ui::{controls, flow, text};
use crate::app::words;
use crate::i18n::{Phrase, tr};
use crate::rules::Seat;

/// Says what the coach makes of the position on the board.
pub fn commentary(review: &Review, view: &GameView, styles: &PlayerStyles) -> Option<Phrase> {
    let cursor = view.game().cursor();
    if let Some((verdict, fault)) = review.verdict(cursor).zip(review.fault(cursor)) {
        let opponent = &styles[verdict.seat.opponent()].name;
        return Some(tr!(
            "learn-review-fault",
            severity = fault.severity.word(),
            reason = fault.reason.sentence(words::notation).with("opponent", opponent),
            better = words::notation(fault.better.reason.subject()),
        ));
    }
    if cursor == view.game().line().len()
        && review.is_complete()
        && review.faults().next().is_none()
    {
        return Some(tr!("learn-review-no-turning-point"));
    }
    let lead = review.lead(Seat(0), cursor)?;
    let scale = coach::scale(view.game().kind());
    let leader = &styles[Seat(u8::from(lead < 0.0))].name;
    let is_proven =
        review.verdict(cursor.min(review.verdicts.len() - 1)).is_some_and(|it| it.exact);
    Some(match (lead.abs(), is_proven) {
        (0.0, true) => tr!("learn-review-draw"),
        (size, _) if size >= scale.decided => tr!("learn-review-win", player = leader),
        (_, true) => tr!("learn-review-win-by", player = leader, amount = scale.amount(lead)),
        (..0.25, false) => tr!("learn-review-even"),
        (_, false) => tr!("learn-review-better", player = leader, amount = scale.amount(lead)),
    })
}

/// Shows the review's card. If the player points at the graph, returns the number of moves to show.
pub fn show(ui: &mut Ui, review: &Review, view: &GameView, styles: &PlayerStyles) -> Option<usize> {
    controls::card(ui, |ui| {
        if review.verdicts.is_empty() {
            text::strong(tr!("learn-review-searching")).show(ui);
            let own_moves = view.record().game().line().len().div_ceil(2);
            let share = review.verdicts.iter().flatten().count() as f32 / own_moves as f32;
            let track = flow::strip(ui, 8.0);
            controls::progress(ui, track, 0.7 * share.min(1.0), styles.theme.ink);
            return None;
        }
        graph::heading(ui, review, view, styles);
        let area = flow::strip(ui, ui.available_height().floor().clamp(1.5 * TOUCH, 112.0));
        graph::show(ui, area, review, view, styles)
    })
}
