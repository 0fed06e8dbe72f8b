//! The final score.

use std::cmp::Reverse;

use bevy_egui::egui::{Rect, Ui, Vec2};

use crate::app::styles::PlayerStyles;
use crate::app::theme::size;
use crate::app::ui::faces::Mood;
use crate::app::ui::flow::{self, GAP};
use crate::app::ui::players;
use crate::app::ui::row::Row;
use crate::app::ui::text::{self, Text};
use crate::app::ui::view::GameView;
use crate::rules::Seat;

pub fn show(ui: &mut Ui, view: &GameView, styles: &PlayerStyles, is_large: bool) {
    let record = view.record();
    let score = FinalScore {
        view,
        styles,
        scores: record.final_scores(),
        winner: record.result().and_then(|result| result.winner),
    };
    let is_shown = score.scores.len() == 2 && score.try_on_one_line(ui, is_large);
    if !is_shown {
        score.show_as_ranking(ui);
    }
}

struct FinalScore<'a, 'w, 's> {
    view: &'a GameView<'w, 's>,
    styles: &'a PlayerStyles,
    scores: &'a [u32],
    winner: Option<Seat>,
}

impl FinalScore<'_, '_, '_> {
    /// Shows two scores between their players' portraits, and says whether there was room for that.
    fn try_on_one_line(&self, ui: &mut Ui, is_large: bool) -> bool {
        let portrait_side = if is_large { 64.0 } else { 48.0 };
        let size = if is_large { size::SCORE } else { size::PAGE };
        let dash = text::bold("–", size).colour(self.styles.theme.quiet).centred();
        let widest = flow::greatest(self.styles.seats().map(|it| self.figure(it, size).width(ui)));
        // Both distances are from the middle of the line.
        let to_figure = dash.width(ui) / 2.0 + GAP;
        let to_portrait = dash.width(ui) / 2.0 + widest + 2.5 * GAP;
        if 2.0 * (to_portrait + portrait_side) > ui.available_width() {
            return false;
        }

        let line = flow::strip(ui, portrait_side.max(dash.extent(ui).y));
        let first = self.view.game().position().first_seat();
        let left = self.view.current.lone_person().or(self.winner).unwrap_or(first);
        let right = left.opponent();
        self.figure(left, size).right().put(ui, line.with_max_x(line.center().x - to_figure));
        dash.paint(ui, line);
        self.figure(right, size).put(ui, line.with_min_x(line.center().x + to_figure));
        for (seat, direction) in [(left, Vec2::LEFT), (right, Vec2::RIGHT)] {
            let centre = line.center() + direction * (to_portrait + portrait_side / 2.0);
            self.portrait(ui, Rect::from_center_size(centre, Vec2::splat(portrait_side)), seat);
        }
        true
    }

    /// Gives each player a line, with the winner first and then the highest score.
    fn show_as_ranking(&self, ui: &mut Ui) {
        let mut seats: Vec<Seat> = self.styles.seats().collect();
        seats.sort_by_key(|&seat| Reverse((self.winner == Some(seat), self.scores[seat.index()])));
        for seat in seats {
            let figure = self.figure(seat, size::TITLE).right();
            let row = Row {
                lead: Vec2::splat(26.0),
                lines: vec![text::strong(&self.styles[seat].name)],
                trail: figure.extent(ui),
                ..Row::default()
            };
            let ends = row.show(ui);
            self.portrait(ui, ends.lead, seat);
            figure.put(ui, ends.trail);
        }
    }

    fn figure(&self, seat: Seat, size: f32) -> Text {
        let theme = &self.styles.theme;
        let has_lost = self.winner.is_some_and(|winner| winner != seat);
        let colour = if has_lost { theme.quiet } else { theme.ink };
        text::bold(self.scores[seat.index()], size).colour(colour)
    }

    fn portrait(&self, ui: &Ui, area: Rect, seat: Seat) {
        let record = self.view.record();
        let kind = record.game().kind();
        let mood = Mood::of(seat, record.game(), record.result());
        players::portrait(ui, area, &self.styles[seat], record.controller(seat), mood, kind);
    }
}
