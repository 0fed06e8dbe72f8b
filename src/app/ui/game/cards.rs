//! A card for each player: name, score, multiplier and share of the time.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, StrokeKind, Ui, Vec2, vec2};

use super::GameView;
use super::prompt::Rolling;
use crate::app::boards::board;
use crate::app::play::GameReview;
use crate::app::styles::PlayerStyles;
use crate::app::theme::{CARD_RADIUS, letters_on, size};
use crate::app::ui::flow::{self, GAP, Places, greatest};
use crate::app::ui::row::Row;
use crate::app::ui::text::{self, Text};
use crate::app::ui::{controls, players};
use crate::app::words::{self, count};
use crate::friend::Presence;
use crate::record::Controller;
use crate::rules::{Colour, Seat};

/// From the fullest down. The first that fits is used.
const FORMS: [(Form, usize); 4] = [(LARGE, 1), (SMALL, 2), (SMALL, 1), (CHIP, 4)];
const LARGE: Form =
    Form { badge: 40.0, name: Some(size::NAME), score: size::SCORE, padding: vec2(16.0, 14.0) };
const SMALL: Form =
    Form { badge: 30.0, name: Some(size::BODY), score: size::HEADING, padding: vec2(10.0, 6.0) };
/// The prompt still names whoever is to move.
const CHIP: Form = Form { badge: 24.0, name: None, score: size::TITLE, padding: vec2(8.0, 7.0) };

#[derive(Clone, Copy)]
struct Form {
    badge: f32,
    /// Type sizes.
    name: Option<f32>,
    score: f32,
    padding: Vec2,
}

impl Form {
    fn multiplier(self, times: u32) -> Text {
        text::bold(format!("×{times}"), self.score.min(28.0)).centred()
    }
}

#[derive(SystemParam)]
pub struct Cards<'w, 's> {
    view: GameView<'w>,
    styles: Res<'w, PlayerStyles>,
    review: Res<'w, GameReview>,
    rolling: Rolling<'w, 's>,
}

impl Cards<'_, '_> {
    pub fn least_height(ui: &Ui) -> f32 {
        text::bold(0, CHIP.score).extent(ui).y.max(CHIP.badge) + 2.0 * CHIP.padding.y
    }

    /// Adds them in the fullest form that takes no more than `height`.
    pub fn show(&self, ui: &mut Ui, height: f32) {
        let (width, seats) = (ui.available_width(), self.view.game().seats());
        for (form, most_across) in FORMS {
            // Measured with a stand-in for the facts, of which only as many are shown as fit.
            let rows =
                Vec::from_iter(self.styles.seats().map(|it| self.row(ui, it, form, "00:00")));
            let least = greatest(rows.iter().map(|row| row.least_width(ui)));
            let across = flow::across(width, least, GAP, seats).min(most_across);
            let places =
                Places::grid(width, across, GAP, seats, |it, width| rows[it].height(ui, width));
            if form.name.is_none() || (least <= width && places.height() <= height) {
                let places = places.allocate(ui).zip(self.styles.seats());
                return places.for_each(|(area, seat)| self.put(ui, area, seat, form));
            }
        }
    }

    /// Of a friend in the room.
    fn presence(&self, seat: Seat) -> Option<Presence> {
        let is_friend = self.view.record().controller(seat) == Controller::Friend;
        self.view.friends.presence(seat).filter(|_| is_friend)
    }

    fn times(&self, seat: Seat) -> Option<u32> {
        board(self.view.game().kind()).multiplier(self.view.game(), seat)
    }

    /// The widths of the multiplier and the score. They are the same for every seat.
    fn figures(&self, ui: &Ui, form: Form) -> (f32, Vec2) {
        let zeros = |most: Option<u32>| "0".repeat(most.unwrap_or(0).to_string().len());
        let times = self.styles.seats().filter_map(|seat| self.times(seat)).max();
        let pill = |_| text::bold(format!("×{}", zeros(times)), form.score.min(28.0)).width(ui);
        let score = text::bold(zeros(self.view.game().scores().iter().copied().max()), form.score);
        (times.map(pill).map_or(0.0, |width| width + 2.5 * form.padding.x), score.extent(ui))
    }

    fn row(&self, ui: &Ui, seat: Seat, form: Form, facts: &str) -> Row {
        let (pill, score) = self.figures(ui, form);
        let lines =
            form.name.map(|it| [text::bold(&self.styles[seat].name, it), text::quiet(facts)]);
        Row {
            lead: Vec2::splat(form.badge),
            lines: lines.into_iter().flatten().collect(),
            trail: score + Vec2::X * pill,
            padding: form.padding,
        }
    }

    fn put(&self, ui: &mut Ui, area: Rect, seat: Seat, form: Form) {
        let (game, style) = (self.view.game(), &self.styles[seat]);
        let mover = Some(game.position().mover()).filter(|_| !self.rolling.is_on());
        let marked = self.view.shown.result().map_or(mover, |result| result.winner);
        let edge = ui.ctx().animate_bool(ui.id().with(seat), marked == Some(seat));
        controls::paint_card(ui, area);
        let stroke = (2.5, style.colour.gamma_multiply(edge));
        ui.painter().rect_stroke(area, CARD_RADIUS, stroke, StrokeKind::Inside);

        let column = area.width() - self.row(ui, seat, form, "").beside_text();
        let mut facts = Vec::from_iter(self.facts(seat));
        while facts.len() > 1 && text::quiet(facts.join(" · ")).width(ui) > column {
            facts.pop();
        }
        facts.retain(|fact| text::quiet(fact).width(ui) <= column);
        let ends = self.row(ui, seat, form, &facts.join(" · ")).put(ui, area);
        // An exercise's coach is none of the opponents.
        let controller =
            Some(self.view.record().controller(seat)).filter(|_| !self.view.is_exercise());
        players::portrait(
            ui,
            ends.lead,
            style,
            controller.unwrap_or(Controller::Person),
            game.kind(),
        );
        if let Some(presence) = self.presence(seat) {
            let theme = &self.styles.theme;
            let fill =
                if presence == Presence::Here { theme.player(Colour::Green) } else { theme.card };
            let (centre, radius) = (ends.lead.max - Vec2::splat(3.0), form.badge / 10.0 + 1.5);
            ui.painter().circle_filled(centre, radius + 2.5, theme.card);
            ui.painter().circle(centre, radius, fill, (1.0, theme.quiet));
        }
        text::bold(game.scores()[seat.index()], form.score).right().put(ui, ends.trail);
        if let Some(times) = self.times(seat) {
            let width = self.figures(ui, form).0 - form.padding.x;
            let size = vec2(width, form.multiplier(times).extent(ui).y + 4.0);
            self.multiplier(
                ui,
                Align2::LEFT_CENTER.align_size_within_rect(size, ends.trail),
                seat,
                form,
            );
        }
    }

    /// It fills with the player's colour and swells as a streak grows, and drains when it breaks.
    fn multiplier(&self, ui: &mut Ui, area: Rect, seat: Seat, form: Form) {
        let (style, theme, times) =
            (&self.styles[seat], &self.styles.theme, self.times(seat).unwrap_or(1));
        let (id, seconds) = (ui.id().with(("multiplier", seat)), 2.3 * ui.style().animation_time);
        let moving = ui.ctx().animate_value_with_time(id, times as f32, seconds);
        let swell = (times as f32 - moving).clamp(0.0, 1.0) * 5.0;
        let fill = theme.paper.lerp_to_gamma(style.colour, (moving - 1.0).min(1.0));
        ui.painter().rect_filled(area.expand(swell), area.height(), fill);
        let ink = if moving > 1.5 { letters_on(style.colour) } else { theme.quiet };
        form.multiplier(times).colour(ink).put(ui, area);
    }

    /// What to say under a name, the most telling first.
    fn facts(&self, seat: Seat) -> impl Iterator<Item = String> {
        let (view, review) = (&self.view, &self.review);
        let (game, record) = (view.game(), view.record());
        let accuracy =
            review.accuracy(seat).filter(|_| view.is_reviewing() && review.is_complete());
        let accuracy = accuracy.map(|share| format!("{} accuracy", words::percent(share)));
        let level = match record.controller(seat) {
            Controller::Computer(level) if !view.is_exercise() => Some(format!("Level {level}")),
            _ => None,
        };
        let time = view.shows_game_time().then(|| words::clock(record.clocks().of(seat)));
        let series = record.series.with(view.shown.result());
        let wins = record.series.has_results().then(|| count(series.wins(seat), "win", "wins"));
        let presence = self.presence(seat).map(|presence| match presence {
            Presence::Invited => "Invited".into(),
            Presence::Here => "Here".into(),
            Presence::Away => "Away".into(),
        });
        [accuracy, presence, time, level, wins, Some(board(game.kind()).remark(game, seat))]
            .into_iter()
            .flatten()
    }
}
