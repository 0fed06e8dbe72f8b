//! A card for each player: name, score, multiplier and share of the time.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, StrokeKind, Ui, Vec2, vec2};

use super::prompt::Rolling;
use super::{BoardView, GameView};
use crate::app::boards::words_of;
use crate::app::play::{GameReview, Reviewing};
use crate::app::styles::PlayerStyles;
use crate::app::theme::{CARD_RADIUS, letters_on, size};
use crate::app::ui::flow::{self, GAP, Places, greatest};
use crate::app::ui::row::Row;
use crate::app::ui::text::{self, Text};
use crate::app::ui::{controls, players};
use crate::app::words;
use crate::friend::Presence;
use crate::i18n::{Phrase, tr};
use crate::record::Controller;
use crate::rules::{Colour, Seat};

/// The forms of a card from the fullest down, each with the most cards that may stand side by side.
/// The first that fits is used.
const FORMS: [(Form, usize); 4] = [(LARGE, 1), (SMALL, 2), (SMALL, 1), (CHIP, 4)];
const LARGE: Form =
    Form { badge: 40.0, name: Some(size::NAME), score: size::SCORE, padding: vec2(16.0, 14.0) };
const SMALL: Form =
    Form { badge: 30.0, name: Some(size::BODY), score: size::HEADING, padding: vec2(10.0, 6.0) };
/// A chip has no name, but the prompt still names whoever is to move.
const CHIP: Form = Form { badge: 24.0, name: None, score: size::TITLE, padding: vec2(8.0, 7.0) };

/// The sizes of the parts of a card.
#[derive(Clone, Copy)]
struct Form {
    badge: f32,
    /// The type size of the name, if the card shows it.
    name: Option<f32>,
    /// The type size of the score.
    score: f32,
    padding: Vec2,
}

impl Form {
    fn multiplier(self, times: impl std::fmt::Display) -> Text {
        text::bold(format!("×{times}"), self.score.min(28.0)).centred()
    }
}

#[derive(SystemParam)]
pub struct Cards<'w, 's> {
    view: BoardView<'w, 's>,
    game: Option<GameView<'w, 's>>,
    styles: Res<'w, PlayerStyles>,
    review: Res<'w, GameReview>,
    rolling: Rolling<'w, 's>,
}

impl Cards<'_, '_> {
    pub fn least_height(ui: &Ui) -> f32 {
        text::bold(0, CHIP.score).extent(ui).y.max(CHIP.badge) + 2.0 * CHIP.padding.y
    }

    /// Adds the cards in the fullest form that takes no more than `height`.
    pub fn show(&self, ui: &mut Ui, height: f32) {
        let width = ui.available_width();
        let seats = self.view.game().seats();
        for (form, most_across) in FORMS {
            // The rows are measured with a stand-in for the facts, since only those that fit are shown.
            let rows =
                Vec::from_iter(self.styles.seats().map(|it| self.row(ui, it, form, "00:00")));
            let least = greatest(rows.iter().map(|row| row.least_width(ui)));
            let across = flow::across(width, least, GAP, seats).min(most_across);
            let places =
                Places::grid(width, across, GAP, seats, |it, width| rows[it].height(ui, width));
            if form.name.is_none() || (least <= width && places.height() <= height) {
                for (area, seat) in places.allocate(ui).zip(self.styles.seats()) {
                    self.put(ui, area, seat, form);
                }
                return;
            }
        }
    }

    /// Whether the seat's player has the game open, if that player is a friend.
    fn presence(&self, seat: Seat) -> Option<Presence> {
        let game = self.game.as_ref()?;
        let is_friend = game.record().controller(seat) == Controller::Friend;
        if is_friend { game.friends.presence(seat) } else { None }
    }

    fn multiplier(&self, seat: Seat) -> Option<u32> {
        words_of(self.view.game()).multiplier(seat)
    }

    /// The room for the multiplier, which is the same on every card.
    fn multiplier_width(&self, ui: &Ui, form: Form) -> f32 {
        let highest = self.styles.seats().filter_map(|seat| self.multiplier(seat)).max();
        highest.map_or(0.0, |times| {
            form.multiplier(zeros_like(times)).width(ui) + 2.5 * form.padding.x
        })
    }

    /// The room for the score, which is the same on every card.
    fn score_extent(&self, ui: &Ui, form: Form) -> Vec2 {
        let highest = self.view.game().scores().iter().copied().max().unwrap_or(0);
        text::bold(zeros_like(highest), form.score).extent(ui)
    }

    fn row(&self, ui: &Ui, seat: Seat, form: Form, facts: &str) -> Row {
        let lines = match form.name {
            Some(size) => vec![text::bold(&self.styles[seat].name, size), text::quiet(facts)],
            None => Vec::new(),
        };
        Row {
            lead: Vec2::splat(form.badge),
            lines,
            trail: self.score_extent(ui, form) + Vec2::X * self.multiplier_width(ui, form),
            padding: form.padding,
        }
    }

    /// The seat whose card has a coloured edge: the winner's, or else the mover's.
    fn marked_seat(&self) -> Option<Seat> {
        match self.view.shown.result() {
            Some(result) => result.winner,
            None if self.rolling.is_on() => None,
            // It is still the player's turn until they have sent their move.
            None if let Some(held) = self.view.shown.held_moves().first() => Some(held.seat),
            None => Some(self.view.game().position().mover()),
        }
    }

    fn put(&self, ui: &mut Ui, area: Rect, seat: Seat, form: Form) {
        let game = self.view.game();
        let style = &self.styles[seat];
        let edge = ui.ctx().animate_bool(ui.id().with(seat), self.marked_seat() == Some(seat));
        controls::paint_card(ui, area);
        let stroke = (2.5, style.colour.gamma_multiply(edge));
        ui.painter().rect_stroke(area, CARD_RADIUS, stroke, StrokeKind::Inside);

        let column = area.width() - self.row(ui, seat, form, "").beside_text();
        let facts = facts_that_fit(ui, &self.facts(seat), column);
        let ends = self.row(ui, seat, form, &facts).put(ui, area);
        // An exercise's coach is none of the opponents, so it has no face.
        let controller = match &self.game {
            Some(game) => game.record().controller(seat),
            None => Controller::Person,
        };
        players::portrait(ui, ends.lead, style, controller, game.kind());
        if let Some(presence) = self.presence(seat) {
            self.paint_presence(ui, ends.lead, presence, form);
        }
        text::bold(game.scores()[seat.index()], form.score).right().put(ui, ends.trail);
        if let Some(times) = self.multiplier(seat) {
            self.put_multiplier(ui, ends.trail, seat, times, form);
        }
    }

    /// Paints a dot on the corner of a friend's portrait, which is green while they are here.
    fn paint_presence(&self, ui: &Ui, portrait: Rect, presence: Presence, form: Form) {
        let theme = &self.styles.theme;
        let fill =
            if presence == Presence::Here { theme.player(Colour::Green) } else { theme.card };
        let centre = portrait.max - Vec2::splat(3.0);
        let radius = form.badge / 10.0 + 1.5;
        ui.painter().circle_filled(centre, radius + 2.5, theme.card);
        ui.painter().circle(centre, radius, fill, (1.0, theme.quiet));
    }

    /// The multiplier fills with the player's colour and swells as a streak grows, and drains when the
    /// streak breaks.
    fn put_multiplier(&self, ui: &mut Ui, trail: Rect, seat: Seat, times: u32, form: Form) {
        let theme = &self.styles.theme;
        let colour = self.styles[seat].colour;
        let label = form.multiplier(times);
        let size = vec2(self.multiplier_width(ui, form) - form.padding.x, label.extent(ui).y + 4.0);
        let area = Align2::LEFT_CENTER.align_size_within_rect(size, trail);

        let id = ui.id().with(("multiplier", seat));
        let seconds = 2.3 * ui.style().animation_time;
        let animated = ui.ctx().animate_value_with_time(id, times as f32, seconds);
        let swell = (times as f32 - animated).clamp(0.0, 1.0) * 5.0;
        let fill = theme.paper.lerp_to_gamma(colour, (animated - 1.0).min(1.0));
        ui.painter().rect_filled(area.expand(swell), area.height(), fill);
        let ink = if animated > 1.5 { letters_on(colour) } else { theme.quiet };
        label.colour(ink).put(ui, area);
    }

    /// What to say under a name, with the most telling first.
    fn facts(&self, seat: Seat) -> Vec<Phrase> {
        let mut facts = match &self.game {
            Some(game) => self.facts_of_record(game, seat),
            None => Vec::new(),
        };
        facts.push(words_of(self.view.game()).remark(seat));
        facts
    }

    fn facts_of_record(&self, view: &GameView, seat: Seat) -> Vec<Phrase> {
        let record = view.record();
        let mut facts = Vec::new();
        if view.mode.is::<Reviewing>()
            && self.review.is_complete()
            && let Some(share) = self.review.accuracy(seat)
        {
            facts.push(tr!("card-accuracy", percent = words::percent(share)));
        }
        if let Some(presence) = self.presence(seat) {
            facts.push(match presence {
                Presence::Invited => tr!("card-invited"),
                Presence::Here => tr!("card-here"),
                Presence::Away => tr!("card-away"),
            });
        }
        if view.shows_game_time() {
            facts.push(Phrase::verbatim(words::clock(record.clocks().of(seat))));
        }
        if let Controller::Computer(level) = record.controller(seat) {
            facts.push(tr!("card-level", level = level.to_string()));
        }
        if record.series.has_results() {
            facts.push(tr!("card-wins", wins = record.series.with(view.shown.result()).wins(seat)));
        }
        facts
    }
}

/// As many zeros as the number has digits, so that the room for it changes only when it gains a digit.
fn zeros_like(number: u32) -> String {
    "0".repeat(number.to_string().len())
}

/// Joins as many of the first facts as fit on one line.
fn facts_that_fit(ui: &Ui, facts: &[Phrase], width: f32) -> String {
    let facts = Vec::from_iter(facts.iter().map(Phrase::to_string));
    let mut lines = (1..=facts.len()).rev().map(|count| facts[..count].join(" · "));
    lines.find(|line| text::quiet(line).width(ui) <= width).unwrap_or_default()
}
