//! One player's card: their portrait, name, score and clock.
//!
//! The card's size is settled first, and its contents adapt to it, so nothing that happens in a
//! game moves the board.

use bevy_egui::egui::{
    Align2, Rect, Sense, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};

use super::facts::Fact;
use super::{Cards, clock};
use crate::app::boards::words_of;
use crate::app::theme::{CARD_RADIUS, TOUCH, letters_on, size};
use crate::app::ui::faces::Mood;
use crate::app::ui::flow::{GAP, greatest};
use crate::app::ui::players;
use crate::app::ui::text::{self, Text};
use crate::friend::Presence;
use crate::i18n::tr;
use crate::record::Controller;
use crate::rules::{Colour, Seat};

pub const LARGE: Form = Form {
    portrait: 48.0,
    name: size::NAME,
    figures: size::PAGE,
    padding: vec2(12.0, 10.0),
    is_large: true,
};
pub const SMALL: Form = Form {
    portrait: 38.0,
    name: size::BODY,
    figures: size::TITLE,
    padding: vec2(6.0, 5.0),
    is_large: false,
};

/// The width of a captured piece.
const PIP: f32 = 13.0;
/// Captured pieces overlap if they must, but always get this much room.
const LEAST_ROOM_FOR_PIPS: f32 = 56.0;

/// The sizes of the parts of a card.
#[derive(Clone, Copy)]
pub struct Form {
    portrait: f32,
    /// The type size of the name.
    name: f32,
    /// The type size of the score and the clock.
    figures: f32,
    padding: Vec2,
    /// A large card always has a background, and grows for a name that takes two lines.
    is_large: bool,
}

impl Form {
    pub fn suits(self, width: f32) -> bool {
        !self.is_large || width >= 330.0
    }

    pub fn least_height(self, ui: &Ui) -> f32 {
        let lines = self.name_line(ui) + text::quiet("").extent(ui).y;
        lines.max(self.portrait) + 2.0 * self.padding.y
    }

    fn name_line(self, ui: &Ui) -> f32 {
        text::bold("", self.name).extent(ui).y
    }

    /// How much of a card's width its padding and its portrait take.
    fn lead_width(self) -> f32 {
        self.portrait + GAP + 2.0 * self.padding.x + 2.0
    }
}

impl Cards<'_, '_> {
    /// The width of the narrowest card, which has the score over the clock.
    pub(super) fn least_card_width(&self, ui: &Ui) -> f32 {
        let score = self.score_width(ui, size::SMALL) + self.multiplier_width(ui, size::SMALL);
        SMALL.lead_width() + score.max(self.clock_width(ui, size::SMALL))
    }

    pub(super) fn card_height(&self, ui: &Ui, form: Form, width: f32) -> f32 {
        let wraps = |column| {
            let names = self.styles.seats().map(|seat| self.name(seat, form).width(ui));
            greatest(names) > column
        };
        let has_second_line =
            form.is_large && self.column_width(ui, form, width).is_some_and(wraps);
        form.least_height(ui) + if has_second_line { form.name_line(ui) } else { 0.0 }
    }

    pub(super) fn room_for_facts(&self, ui: &Ui, form: Form, width: f32) -> f32 {
        let column = self.column_width(ui, form, width).unwrap_or(0.0);
        if self.has_pips() { column - LEAST_ROOM_FOR_PIPS - GAP } else { column }
    }

    /// The width for the name, unless the card is too narrow for its figures to stand in a line.
    fn column_width(&self, ui: &Ui, form: Form, width: f32) -> Option<f32> {
        let score = if self.has_pips() { 0.0 } else { self.score_width(ui, form.figures) };
        let figures =
            score + self.multiplier_width(ui, form.name) + self.clock_width(ui, form.figures);
        let column = width - form.lead_width() - figures;
        let least = if self.has_pips() { LEAST_ROOM_FOR_PIPS } else { TOUCH };
        (column >= least).then_some(column)
    }

    fn has_pips(&self) -> bool {
        words_of(self.view.game()).scores_captures()
    }

    fn name(&self, seat: Seat, form: Form) -> Text {
        text::bold(&self.styles[seat].name, form.name)
    }

    /// An exercise's coach is none of the opponents, so it counts as a person and has no face.
    pub(super) fn controller(&self, seat: Seat) -> Controller {
        self.game.as_ref().map_or(Controller::Person, |game| game.record().controller(seat))
    }

    fn multiplier(&self, seat: Seat) -> Option<u32> {
        words_of(self.view.game()).multiplier(seat)
    }

    /// The room for a score and the gap before it, which is the same on every card.
    fn score_width(&self, ui: &Ui, size: f32) -> f32 {
        let highest = self.view.game().scores().iter().copied().max().unwrap_or(0);
        text::bold(zeros_like(highest.max(10)), size).width(ui) + 1.5 * GAP
    }

    fn multiplier_width(&self, ui: &Ui, size: f32) -> f32 {
        let highest = self.styles.seats().filter_map(|seat| self.multiplier(seat)).max();
        highest.map_or(0.0, |times| multiplier_text(zeros_like(times), size).width(ui) + 2.5 * GAP)
    }

    fn clock_width(&self, ui: &Ui, size: f32) -> f32 {
        let control = self.game.as_ref().and_then(|game| game.record().time_control);
        control.map_or(0.0, |control| clock::extent(ui, control, size).x + GAP / 2.0)
    }

    /// The seat whose card stands out: the winner's, or else the mover's.
    fn marked_seat(&self) -> Option<Seat> {
        match self.view.shown.result() {
            Some(result) => result.winner,
            None if self.rolling.is_on() => None,
            // It is still the player's turn until they have sent their move.
            None if let Some(held) = self.view.shown.held_moves().first() => Some(held.seat),
            None => Some(self.view.game().position().mover()),
        }
    }

    pub(super) fn put_card(&self, ui: &mut Ui, area: Rect, seat: Seat, form: Form, facts: &[Fact]) {
        let style = &self.styles[seat];
        let marking = ui.ctx().animate_bool(ui.id().with(seat), self.marked_seat() == Some(seat));
        let fill = self.styles.theme.card.gamma_multiply(if form.is_large { 1.0 } else { marking });
        // A running clock shows whose turn it is, so its card needs no edge too.
        let has_clock = self.clock_width(ui, form.figures) > 0.0;
        let edge = (2.0, style.colour.gamma_multiply(if has_clock { 0.0 } else { marking }));
        let radius = if form.is_large { CARD_RADIUS } else { CARD_RADIUS - 2 };
        ui.painter().rect(area, radius, fill, edge, StrokeKind::Inside);

        let inside = area.shrink2(form.padding);
        let portrait = Align2::LEFT_CENTER
            .align_size_within_rect(Vec2::splat(form.portrait), inside.translate(Vec2::X * 2.0));
        self.paint_portrait(ui, portrait, seat);
        let mut rest = inside.with_min_x(portrait.right() + GAP);

        if self.column_width(ui, form, area.width()).is_none() {
            let (mut upper, mut lower) = rest.split_top_bottom_at_fraction(0.5);
            self.put_clock(ui, &mut lower, seat, size::SMALL);
            self.put_score(ui, &mut upper, seat, size::SMALL);
            self.put_multiplier(ui, &mut upper, seat, size::SMALL);
            self.put_name(ui, upper, seat, form);
            return;
        }
        self.put_clock(ui, &mut rest, seat, form.figures);
        if !self.has_pips() {
            self.put_score(ui, &mut rest, seat, form.figures);
        }
        self.put_multiplier(ui, &mut rest, seat, form.name);
        self.put_column(ui, rest, seat, form, &self.line_of_facts(seat, facts));
    }

    fn paint_portrait(&self, ui: &Ui, area: Rect, seat: Seat) {
        let game = self.view.game();
        let mood = if self.rolling.is_on() {
            Mood::Calm
        } else {
            Mood::of(seat, game, self.view.shown.result())
        };
        players::portrait(ui, area, &self.styles[seat], self.controller(seat), mood, game.kind());

        // A friend's portrait has a dot on its corner, which is green while they are here.
        let Some(presence) = self.presence(seat) else { return };
        let theme = &self.styles.theme;
        let fill =
            if presence == Presence::Here { theme.player(Colour::Green) } else { theme.card };
        let centre = area.max - Vec2::splat(5.0);
        ui.painter().circle_filled(centre, 7.0, theme.card);
        ui.painter().circle(centre, 5.0, fill, (1.0, theme.quiet));
    }

    /// Puts the name over a line of captured pieces and facts, if there are any.
    fn put_column(&self, ui: &mut Ui, area: Rect, seat: Seat, form: Form, facts: &str) {
        let captured = if self.has_pips() { self.view.game().scores()[seat.index()] } else { 0 };
        if facts.is_empty() && captured == 0 {
            return self.put_name(ui, area, seat, form);
        }
        let facts = text::quiet(facts);
        let line = facts.extent(ui);
        let name_height =
            self.name(seat, form).height(ui, area.width()).min(area.height() - line.y);
        let both = Rect::from_center_size(area.center(), vec2(area.width(), name_height + line.y));
        let (upper, mut lower) = both.split_top_bottom_at_y(both.top() + name_height);
        self.put_name(ui, upper, seat, form);
        if line.x > 0.0 {
            facts.put(ui, lower);
            lower.min.x += line.x + GAP;
        }
        if captured > 0 {
            self.put_pips(ui, lower, seat, captured);
        }
    }

    /// A name that does not fit is left out. The portrait has its mark, and the prompt names the mover.
    fn put_name(&self, ui: &mut Ui, area: Rect, seat: Seat, form: Form) {
        let name = self.name(seat, form);
        let is_too_high = name.height(ui, area.width()) > area.height() + 1.0;
        if name.least_width(ui) > area.width() || is_too_high {
            return;
        }
        name.put(ui, area);
        let beside = area.with_min_x(area.left() + name.width(ui) + GAP);
        if let Some(strength) =
            self.strength(seat).map(text::quiet).filter(|it| it.width(ui) <= beside.width())
        {
            strength.put(ui, beside.translate(Vec2::DOWN));
        }
    }

    /// Draws the pieces that a seat has captured, from the left.
    fn put_pips(&self, ui: &mut Ui, area: Rect, seat: Seat, count: u32) {
        let step = ((area.width() - PIP) / count as f32).min(PIP + 2.0);
        for index in 0..count {
            let centre = pos2(area.left() + PIP / 2.0 + step * index as f32, area.center().y);
            ui.painter().circle_filled(centre, PIP / 2.0 + 1.0, self.styles.theme.card);
            let pip = Rect::from_center_size(centre, Vec2::splat(PIP));
            players::badge(ui, pip, &self.styles[seat.opponent()], self.view.game().kind());
        }
        let label = tr!("card-captured", player = &self.styles[seat].name, pieces = count);
        ui.interact(area, ui.id().with(("captured", seat)), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &label));
    }

    fn put_clock(&self, ui: &mut Ui, rest: &mut Rect, seat: Seat, size: f32) {
        let area = take_right(rest, self.clock_width(ui, size));
        if let Some(game) = &self.game {
            let height =
                area.height().min(2.0 * text::enlarged(ui, size)).min(SMALL.least_height(ui));
            let area = Align2::RIGHT_CENTER
                .align_size_within_rect(vec2(area.width() - GAP / 2.0, height), area);
            clock::put(ui, area, size, seat, game, &self.styles);
        }
    }

    fn put_score(&self, ui: &mut Ui, rest: &mut Rect, seat: Seat, size: f32) {
        let area = take_right(rest, self.score_width(ui, size));
        let score = text::bold(self.view.game().scores()[seat.index()], size).right();
        score.put(ui, area.with_max_x(area.right() - GAP));
    }

    /// The multiplier fills with the player's colour and swells as a streak grows, and drains when the
    /// streak breaks.
    fn put_multiplier(&self, ui: &mut Ui, rest: &mut Rect, seat: Seat, size: f32) {
        let Some(times) = self.multiplier(seat) else { return };
        let theme = &self.styles.theme;
        let colour = self.styles[seat].colour;
        let label = multiplier_text(times, size);
        let room = take_right(rest, self.multiplier_width(ui, size));
        let pill = vec2(room.width() - GAP, (label.extent(ui).y + 6.0).min(room.height()));
        let area = Rect::from_center_size(room.center(), pill);

        let id = ui.id().with(("multiplier", seat));
        let seconds = 2.3 * ui.style().animation_time;
        let animated = ui.ctx().animate_value_with_time(id, times as f32, seconds);
        let swell = (times as f32 - animated).clamp(0.0, 1.0) * 4.0;
        let fill = theme.paper.lerp_to_gamma(colour, (animated - 1.0).min(1.0));
        ui.painter().rect_filled(area.expand(swell), area.height(), fill);
        let ink = if animated > 1.5 { letters_on(colour) } else { theme.quiet };
        label.colour(ink).put(ui, area);
    }
}

fn multiplier_text(times: impl std::fmt::Display, size: f32) -> Text {
    text::bold(format!("×{times}"), size).centred()
}

/// As many zeros as the number has digits, so that the room for it changes only when it gains a digit.
fn zeros_like(number: u32) -> String {
    "0".repeat(number.to_string().len())
}

fn take_right(area: &mut Rect, width: f32) -> Rect {
    let piece = area.with_min_x(area.right() - width);
    area.max.x = piece.left();
    piece
}
