//! A card for each player: name, score, multiplier and share of the time.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, StrokeKind, Ui, vec2};

use super::Slots;
use crate::app::boards::stage::Stage;
use crate::app::boards::{board, count};
use crate::app::cast::{Cast, Look};
use crate::app::play::{Analysis, Mode, Session, Status};
use crate::app::theme::{CARD_RADIUS, Theme, size};
use crate::app::ui::carve::Carve;
use crate::app::ui::{Gui, controls, players, text, words};
use crate::record::Controller;
use crate::rules::Seat;

pub fn show(
    gui: Res<Gui>,
    stage: Res<Stage>,
    slots: Res<Slots>,
    analysis: Res<Analysis>,
    session: Res<Session>,
    status: Res<Status>,
    cast: Res<Cast>,
) {
    let ui = &mut gui.region("players", stage.layout.panel);
    let (game, record) = (session.game(), session.record());
    let marked = record
        .turn()
        .filter(|_| !status.is_rolling)
        .or(record.result().and_then(|verdict| verdict.winner));
    for (seat, &area) in cast.seats().zip(&slots.players) {
        let look = &cast[seat];
        controls::card(ui, area);
        let edge = gui.animate_bool(ui.id().with(seat), marked == Some(seat));
        ui.painter().rect_stroke(
            area,
            CARD_RADIUS,
            (2.5, look.colour.gamma_multiply(edge)),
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
        players::badge(ui, rest.take_left(badge, badge * 0.3), look, game.kind());
        let score = text::bold(
            game.scores()[seat.index()],
            if is_large { size::SCORE } else { size::HEADING },
        );
        let place = rest.take_right(score.width(ui), 6.0);
        score.put(ui, place, Align2::RIGHT_CENTER);

        let times = game.position().tribe().map(|position| position.multipliers()[seat.index()]);
        let is_narrow = area.width() < 300.0;
        if let Some(times) = times.filter(|_| !is_narrow) {
            multiplier(ui, rest.take_right(52.0, 4.0), times, look, &cast.theme);
        }
        let name = text::bold(&look.name, if is_large { size::NAME } else { size::BODY })
            .shrinking_to(size::SMALL);
        name.put(ui, rest.take_top(rest.height() * 0.55, 0.0), Align2::LEFT_CENTER);
        let lead = times.filter(|_| is_narrow).map(|times| format!("× {times}"));
        let mut facts: Vec<_> = lead.into_iter().chain(facts(&session, &analysis, seat)).collect();
        while facts.len() > 1 && text::quiet(facts.join(" · ")).width(ui) > rest.width() {
            facts.pop();
        }
        text::quiet(facts.join(" · ")).shrinking_to(11.0).put(ui, rest, Align2::LEFT_CENTER);
    }
}

/// What to say under a name, the most telling first.
fn facts(session: &Session, analysis: &Analysis, seat: Seat) -> impl Iterator<Item = String> {
    let (game, record) = (session.game(), session.record());
    let accuracy =
        analysis.review.accuracy(seat).filter(|_| analysis.is_open && analysis.progress() == 1.0);
    let accuracy = accuracy.map(|share| format!("{} accuracy", words::percent(share)));
    let level = match session.controller(seat) {
        Controller::Computer(level) if !matches!(session.mode, Mode::Lesson(_)) => {
            Some(format!("Level {level}"))
        }
        _ => None,
    };
    let time = (!record.time().is_zero() || session.mode == Mode::Play)
        .then(|| words::clock(record.clocks()[seat.index()]));
    let series = session.series.with(record.result());
    let wins = (session.series.games() > 0).then(|| count(series.wins(seat), "win", "wins"));
    [accuracy, time, level, wins, Some(board(game.kind()).remark(game, seat))].into_iter().flatten()
}

fn multiplier(ui: &mut Ui, area: Rect, times: u32, look: &Look, theme: &Theme) {
    let pill = Rect::from_center_size(area.center(), vec2(area.width(), 30.0));
    let label = text::bold(format!("× {times}"), size::BODY);
    if times > 1 {
        ui.painter().rect_filled(pill, 15, theme.tint(look.colour, 0.12));
    }
    label.colour(if times > 1 { look.text } else { theme.quiet }).put(
        ui,
        pill,
        Align2::CENTER_CENTER,
    );
}
