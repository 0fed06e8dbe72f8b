//! The latest moves on one line, for a screen that has no room for the whole list.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::entry::{self, BADGE, Pair};
use crate::app::styles::PlayerStyles;
use crate::app::theme::{TOUCH, size};
use crate::app::ui::players;
use crate::app::ui::text::{self, Text};
use crate::app::ui::view::GameView;

const PADDING: f32 = 6.0;

/// One move on the line.
struct LatestMove {
    index: usize,
    /// The first move of a pair has the pair's number before it.
    number: Option<Text>,
    /// The room before the move, for its number or for the badge of a move that is in no pair.
    lead: f32,
    notation: Text,
    width: f32,
}

impl LatestMove {
    fn new(ui: &Ui, view: &GameView, pairs: Option<&[Pair]>, index: usize) -> Self {
        let is_first = |pair: &&Pair| pair.moves.iter().flatten().next() == Some(&index);
        let pair = pairs.and_then(|pairs| pairs.iter().rfind(is_first));
        let number = pair.map(|pair| text::quiet(format!("{}.", pair.number(view.game()))).right());
        let lead = match (&number, pairs) {
            (Some(number), _) => PADDING + number.width(ui),
            (None, Some(_)) => 0.0,
            (None, None) => PADDING + BADGE + 2.0,
        };
        let notation = text::strong(entry::notation(view, index)).size(size::SMALL).centred();
        let width = (lead + notation.width(ui) + 2.0 * PADDING).max(TOUCH);
        Self { index, number, lead, notation, width }
    }

    /// Says whether the move was clicked.
    fn put(self, ui: &Ui, area: Rect, view: &GameView, styles: &PlayerStyles) -> bool {
        let game = view.game();
        let theme = &styles.theme;
        let (lead, rest) = area.split_left_right_at_x(area.left() + self.lead);
        if let Some(number) = self.number {
            number.paint(ui, lead);
        } else if self.lead > 0.0 {
            let badge = Rect::from_center_size(lead.center() + vec2(2.0, 0.0), vec2(BADGE, BADGE));
            players::badge(ui, badge, &styles[game.line()[self.index].seat], game.kind());
        }

        let is_shown = self.index + 1 == game.cursor();
        if is_shown {
            let pill = self.notation.extent(ui) + vec2(1.5 * PADDING, PADDING);
            ui.painter().rect_filled(Rect::from_center_size(rest.center(), pill), 6, theme.ink);
        }
        self.notation.colour(if is_shown { theme.card } else { theme.quiet }).paint(ui, rest);
        entry::target(ui, area, view, self.index).clicked()
    }
}

/// Fills the area from the right with as many moves as fit. If one was clicked, this gives the number
/// of moves to show.
pub fn put(ui: &Ui, area: Rect, view: &GameView, styles: &PlayerStyles) -> Option<usize> {
    let game = view.game();
    let pairs = game.has_paired_moves().then(|| entry::pairs(game));
    // A player who is looking back also gets the next move, to step forward by.
    let end = (game.cursor() + 1).min(game.line().len());
    let mut fitting = Vec::new();
    let mut left = area.right();
    for index in (0..end).rev() {
        let latest = LatestMove::new(ui, view, pairs.as_deref(), index);
        if left - latest.width < area.left() {
            break;
        }
        left -= latest.width;
        fitting.push(latest);
    }

    let mut clicked = None;
    for latest in fitting.into_iter().rev() {
        let place = area.with_min_x(left).with_max_x(left + latest.width);
        let moves_to_show = latest.index + 1;
        left = place.right();
        if latest.put(ui, place, view, styles) {
            clicked = Some(moves_to_show);
        }
    }
    clicked
}
