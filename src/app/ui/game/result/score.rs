//! The final score.

use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

use crate::app::styles::PlayerStyles;
use crate::app::theme::size;
use crate::app::ui::flow::{self, GAP};
use crate::app::ui::game::GameView;
use crate::app::ui::row::Row;
use crate::app::ui::{players, text};
use crate::rules::Seat;

/// Two players stand each side of their scores, if that fits. Otherwise each has a line, the highest
/// first.
pub fn show(ui: &mut Ui, view: &GameView, styles: &PlayerStyles, is_roomy: bool) {
    let (record, theme) = (view.record(), &styles.theme);
    let (scores, winner) = (record.final_scores(), record.result().and_then(|it| it.winner));
    let figure = |seat: Seat, size| {
        let has_lost = winner.is_some_and(|winner| winner != seat);
        text::bold(scores[seat.index()], size).colour(if has_lost {
            theme.quiet
        } else {
            theme.ink
        })
    };
    let portrait = |ui: &Ui, area, seat| {
        players::portrait(ui, area, &styles[seat], record.controller(seat), record.game().kind());
    };

    let (side, size) = if is_roomy { (48.0, size::SCORE) } else { (32.0, size::HEADING) };
    let dash = text::bold("–", size).colour(theme.quiet).centred();
    let widest = flow::greatest(styles.seats().map(|seat| figure(seat, size).width(ui)));
    let (inner, outer) = (dash.width(ui) / 2.0 + GAP, dash.width(ui) / 2.0 + widest + 2.5 * GAP);
    if scores.len() == 2 && 2.0 * (outer + side) <= ui.available_width() {
        let line = flow::strip(ui, side.max(dash.extent(ui).y));
        let left = view.current.lone_person().or(winner).unwrap_or(Seat(0));
        figure(left, size).right().put(ui, line.with_max_x(line.center().x - inner));
        dash.paint(ui, line);
        figure(left.opponent(), size).put(ui, line.with_min_x(line.center().x + inner));
        for (seat, way) in [(left, -1.0), (left.opponent(), 1.0)] {
            let centre = line.center() + Vec2::X * way * (outer + side / 2.0);
            portrait(ui, Rect::from_center_size(centre, Vec2::splat(side)), seat);
        }
        return;
    }
    let mut seats = Vec::from_iter(styles.seats());
    seats.sort_by_key(|&seat| std::cmp::Reverse((winner == Some(seat), scores[seat.index()])));
    for seat in seats {
        let score = figure(seat, size::TITLE).right();
        let lines = vec![text::strong(&styles[seat].name)];
        let ends = Row { lead: vec2(26.0, 26.0), lines, trail: score.extent(ui), ..Row::default() }
            .show(ui);
        portrait(ui, ends.lead, seat);
        score.put(ui, ends.trail);
    }
}
