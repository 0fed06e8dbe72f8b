//! The review of the whole game: what the coach says of each position, and how far it has got.

use bevy_egui::egui::Ui;

use super::{GameView, graph};
use crate::ai::coach::{self, Review, Severity};
use crate::app::styles::PlayerStyles;
use crate::app::theme::TOUCH;
use crate::app::ui::{controls, flow, text};
use crate::app::words;
use crate::rules::Seat;

/// What the coach makes of the position on the board.
pub fn commentary(review: &Review, view: &GameView, styles: &PlayerStyles) -> Option<String> {
    let cursor = view.game().cursor();
    if let Some((verdict, fault)) = review.verdict(cursor).zip(review.fault(cursor)) {
        let article = if fault.severity == Severity::Inaccuracy { "An" } else { "A" };
        let why =
            words::against(&words::sentence(&fault.reason), &styles[verdict.seat.opponent()].name);
        let better = words::notation(fault.better.reason.subject());
        return Some(format!("{article} {}: {why} {better} was better.", fault.severity.word()));
    }
    if cursor == view.game().line().len()
        && review.is_complete()
        && review.turning_points.as_ref().is_some_and(Vec::is_empty)
    {
        return Some("No turning point: the coach has found no serious mistake.".into());
    }
    let (lead, scale) = (review.lead(Seat(0), cursor)?, coach::scale(view.game().kind()));
    let leader = &styles[Seat(u8::from(lead < 0.0))].name;
    let is_proven =
        review.verdict(cursor.min(review.verdicts.len() - 1)).is_some_and(|it| it.exact);
    Some(match (lead.abs(), is_proven) {
        (0.0, true) => "Best play draws.".into(),
        (size, _) if size >= scale.decided => format!("{leader} wins with best play."),
        (_, true) => format!("{leader} wins by {} with best play.", scale.amount(lead)),
        (..0.25, false) => "The game is about even.".into(),
        (_, false) => format!("{leader} stands better, by about {}.", scale.amount(lead)),
    })
}

/// Returns the position to show.
pub fn show(ui: &mut Ui, review: &Review, view: &GameView, styles: &PlayerStyles) -> Option<usize> {
    controls::card(ui, |ui| {
        if review.turning_points.is_none() {
            text::strong("Looking for the turning points…").show(ui);
            let own = view.record().game().line().len().div_ceil(2);
            let share = review.verdicts.iter().flatten().count() as f32 / own as f32;
            let track = flow::strip(ui, 8.0);
            controls::progress(ui, track, 0.7 * share.min(1.0), styles.theme.ink);
            return None;
        }
        graph::heading(ui, review, view, styles);
        let area = flow::strip(ui, ui.available_height().floor().clamp(1.5 * TOUCH, 112.0));
        graph::show(ui, area, review, view, styles)
    })
}
