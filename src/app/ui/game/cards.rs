//! A card for each player: name, score, multiplier and share of the time.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, StrokeKind, Ui, vec2};

use super::prompt::Rolling;
use super::{GameView, Slots};
use crate::app::boards::board;
use crate::app::play::Analysis;
use crate::app::styles::{PlayerStyle, PlayerStyles};
use crate::app::theme::{CARD_RADIUS, Theme, size};
use crate::app::ui::carve::Carve;
use crate::app::ui::layout::Layout;
use crate::app::ui::{Gui, controls, players, text};
use crate::app::words::{self, count};
use crate::record::Controller;
use crate::rules::Seat;

pub fn show(
    gui: Res<Gui>,
    layout: Res<Layout>,
    slots: Res<Slots>,
    analysis: Res<Analysis>,
    view: GameView,
    rolling: Rolling,
    styles: Res<PlayerStyles>,
) {
    let ui = &mut gui.region("players", layout.panel);
    let game = view.game();
    let mover = Some(game.position().mover()).filter(|_| !rolling.is_on());
    let marked = view.shown.result().map_or(mover, |result| result.winner);
    for (seat, &area) in styles.seats().zip(&slots.players) {
        let style = &styles[seat];
        controls::card(ui, area);
        let edge = gui.animate_bool(ui.id().with(seat), marked == Some(seat));
        ui.painter().rect_stroke(
            area,
            CARD_RADIUS,
            (2.5, style.colour.gamma_multiply(edge)),
            StrokeKind::Inside,
        );

        let is_large = area.height() > 60.0;
        let mut rest = area.shrink2(if is_large { vec2(20.0, 16.0) } else { vec2(10.0, 8.0) });
        let badge = if is_large {
            40.0
        } else if area.width() > 220.0 {
            34.0
        } else if area.width() > 120.0 {
            26.0
        } else {
            12.0
        };
        players::badge(ui, rest.take_left(badge, badge * 0.3), style, game.kind());
        let score = text::bold(
            game.scores()[seat.index()],
            if is_large { size::SCORE } else { size::HEADING },
        );
        let place = rest.take_right(score.width(ui), 6.0);
        score.put(ui, place, Align2::RIGHT_CENTER);

        let times = board(game.kind()).multiplier(game, seat);
        let is_narrow = area.width() < 300.0;
        if let Some(times) = times.filter(|_| !is_narrow) {
            multiplier(ui, rest.take_right(52.0, 4.0), times, style, &styles.theme);
        }
        let name = text::bold(&style.name, if is_large { size::NAME } else { size::BODY })
            .shrinking_to(size::SMALL);
        name.put(ui, rest.take_top(rest.height() * 0.55, 0.0), Align2::LEFT_CENTER);
        let lead = times.filter(|_| is_narrow).map(|times| format!("× {times}"));
        let mut facts: Vec<_> = lead.into_iter().chain(facts(&view, &analysis, seat)).collect();
        while facts.len() > 1 && text::quiet(facts.join(" · ")).width(ui) > rest.width() {
            facts.pop();
        }
        text::quiet(facts.join(" · ")).shrinking_to(11.0).put(ui, rest, Align2::LEFT_CENTER);
    }
}

/// What to say under a name, the most telling first.
fn facts(view: &GameView, analysis: &Analysis, seat: Seat) -> impl Iterator<Item = String> {
    let (game, record) = (view.game(), view.record());
    let accuracy = analysis
        .review
        .accuracy(seat)
        .filter(|_| view.is_reviewing() && analysis.progress() == 1.0);
    let accuracy = accuracy.map(|share| format!("{} accuracy", words::percent(share)));
    let level = match view.record().controller(seat) {
        Controller::Computer(level) if !view.is_lesson() => Some(format!("Level {level}")),
        _ => None,
    };
    let time = (!record.clocks().total().is_zero() || view.activity().is_live())
        .then(|| words::clock(record.clocks().of(seat)));
    let series = record.series.with(view.shown.result());
    let wins = record.series.has_results().then(|| count(series.wins(seat), "win", "wins"));
    [accuracy, time, level, wins, Some(board(game.kind()).remark(game, seat))].into_iter().flatten()
}

fn multiplier(ui: &mut Ui, area: Rect, times: u32, style: &PlayerStyle, theme: &Theme) {
    let pill = Rect::from_center_size(area.center(), vec2(area.width(), 30.0));
    let label = text::bold(format!("× {times}"), size::BODY);
    if times > 1 {
        ui.painter().rect_filled(pill, 15, theme.tint(style.colour, 0.12));
    }
    label.colour(if times > 1 { style.text } else { theme.quiet }).put(
        ui,
        pill,
        Align2::CENTER_CENTER,
    );
}
