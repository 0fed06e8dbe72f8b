//! All the moves, in lines: a numbered pair to a line, or else in columns with a badge each.

use bevy_egui::egui::{Rect, Ui, Vec2};

use super::entry::{self, BADGE, Pair};
use crate::app::styles::PlayerStyles;
use crate::app::theme::{BUTTON_RADIUS, TOUCH};
use crate::app::ui::flow::{self, GAP};
use crate::app::ui::view::GameView;
use crate::app::ui::{controls, players, text};
use crate::record::Mark;

const PADDING: f32 = 4.0;
const MOST_COLUMNS: usize = 4;

/// Each column is as wide, and each line as high, as the longest move needs.
pub struct MoveTable<'a, 'w, 's> {
    view: &'a GameView<'w, 's>,
    styles: &'a PlayerStyles,
    /// This is set if the moves go in pairs, and two of them fit on a line.
    pairs: Option<Vec<Pair>>,
    number_width: f32,
    columns: usize,
    pub line_height: f32,
}

/// The distance from a line's or an entry's left edge to what follows its number.
fn indent(number_width: f32) -> f32 {
    PADDING + number_width + PADDING
}

/// The number of bytes in the longest move, with its mark.
fn longest_notation(view: &GameView) -> usize {
    let mut longest = 0;
    // A move that has yet to be confirmed is on the board, and not in the record.
    let mut notes = view.record().notes();
    for ply in view.game().line() {
        let sign = notes.next().and_then(|note| note.mark).map_or("", Mark::sign);
        longest = longest.max(ply.played.to_string().len() + sign.len());
    }
    longest
}

impl<'a, 'w, 's> MoveTable<'a, 'w, 's> {
    pub fn new(ui: &Ui, view: &'a GameView<'w, 's>, styles: &'a PlayerStyles) -> Self {
        let digits = view.game().line().len().to_string().len().max(2);
        let number_width = text::quiet("0".repeat(digits) + ".").width(ui);
        // No letter of a move is wider than a digit.
        let longest = text::strong("0".repeat(longest_notation(view)));
        let width = ui.available_width();

        let width_in_pair = (width - indent(number_width)) / 2.0 - 2.0 * GAP;
        let is_paired = view.game().has_paired_moves() && longest.width(ui) <= width_in_pair;
        let pairs = is_paired.then(|| entry::pairs(view.game()));

        let beside_notation = indent(number_width) + BADGE + GAP + PADDING;
        let columns = (width / (beside_notation + longest.width(ui))) as usize;
        let columns = columns.clamp(1, MOST_COLUMNS);
        let notation_width =
            if is_paired { width_in_pair } else { width / columns as f32 - beside_notation };
        let line_height = (longest.height(ui, notation_width) + 2.0 * PADDING).max(TOUCH);
        Self { view, styles, pairs, number_width, columns, line_height }
    }

    pub fn lines(&self) -> usize {
        match &self.pairs {
            Some(pairs) => pairs.len(),
            None => self.view.game().line().len().div_ceil(self.columns),
        }
    }

    /// The line that holds the move with this index.
    pub fn line_of(&self, index: usize) -> usize {
        match &self.pairs {
            Some(pairs) => pairs.iter().position(|it| it.moves.contains(&Some(index))).unwrap_or(0),
            None => index / self.columns,
        }
    }

    /// If a move was clicked, this gives how many moves to show.
    pub fn show_line(&self, ui: &mut Ui, line: usize) -> Option<usize> {
        let area = flow::strip(ui, self.line_height);
        match &self.pairs {
            Some(pairs) => self.put_pair(ui, area, &pairs[line]),
            None => self.put_columns(ui, area, line),
        }
    }

    fn put_pair(&self, ui: &Ui, area: Rect, pair: &Pair) -> Option<usize> {
        let moves = self.paint_number(ui, area, format!("{}.", pair.number(self.view.game())));
        let halves: [Rect; 2] = moves.split_left_right_at_fraction(0.5).into();
        let mut clicked = None;
        for (half, index) in halves.into_iter().zip(pair.moves) {
            let Some(index) = index else { continue };
            if self.put_target(ui, half, index) {
                clicked = Some(index + 1);
            }
            self.paint_notation(ui, half.shrink2(Vec2::X * GAP), index);
        }
        clicked
    }

    fn put_columns(&self, ui: &Ui, area: Rect, line: usize) -> Option<usize> {
        let game = self.view.game();
        let width = area.width() / self.columns as f32;
        let mut cell = area.with_max_x(area.left() + width);
        let mut clicked = None;
        for (index, ply) in
            game.line().iter().enumerate().skip(line * self.columns).take(self.columns)
        {
            if self.put_target(ui, cell, index) {
                clicked = Some(index + 1);
            }
            let rest = self.paint_number(ui, cell, game.move_number(index).to_string());
            let badge = rest.with_max_x(rest.left() + BADGE);
            players::badge(ui, badge, &self.styles[ply.seat], game.kind());
            let notation = rest.with_min_x(badge.right() + GAP).with_max_x(rest.right() - PADDING);
            self.paint_notation(ui, notation, index);
            cell = cell.translate(Vec2::X * width);
        }
        clicked
    }

    /// Paints a number at the left of an area, and gives the rest of that area.
    fn paint_number(&self, ui: &Ui, area: Rect, number: String) -> Rect {
        let (digits, rest) = area.split_left_right_at_x(area.left() + indent(self.number_width));
        text::quiet(number).right().paint(ui, digits.shrink2(Vec2::X * PADDING));
        rest
    }

    /// Shades the move that is on the board or under the pointer, and says whether it was clicked.
    fn put_target(&self, ui: &Ui, area: Rect, index: usize) -> bool {
        let response = entry::target(ui, area, self.view, index);
        let theme = &self.styles.theme;
        let highlight = area.shrink2(Vec2::Y * 4.0);
        if index + 1 == self.view.game().cursor() {
            ui.painter().rect_filled(highlight, BUTTON_RADIUS, theme.paper);
        } else if response.hovered() {
            let fill = theme.tint(theme.ink, controls::pressure(&response));
            ui.painter().rect_filled(highlight, BUTTON_RADIUS, fill);
        }
        response.clicked()
    }

    fn paint_notation(&self, ui: &Ui, area: Rect, index: usize) {
        let theme = &self.styles.theme;
        let colour = if index < self.view.game().cursor() { theme.ink } else { theme.quiet };
        text::strong(entry::notation(self.view, index)).colour(colour).paint(ui, area);
    }
}
