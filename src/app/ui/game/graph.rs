//! The review's graph: one player's lead with best play, in the game's own units.

use bevy_egui::egui::{
    self, Align2, Painter, Pos2, Rect, Sense, Shape, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};

use super::GameView;
use crate::ai::coach::{self, Review, Scale};
use crate::app::styles::PlayerStyles;
use crate::app::theme::size;
use crate::app::ui::row::Row;
use crate::app::ui::text;
use crate::app::words;
use crate::i18n::{Phrase, tr};
use crate::rules::Seat;

/// Returns the seat whose lead is drawn upward.
fn subject(view: &GameView) -> Seat {
    view.current.lone_person().unwrap_or(Seat(0))
}

pub fn heading(ui: &mut Ui, review: &Review, view: &GameView, styles: &PlayerStyles) {
    let unit = coach::scale(view.game().kind()).unit;
    let title = match view.current.lone_person() {
        Some(_) => tr!("learn-graph-your-lead", unit = unit),
        None => tr!("learn-graph-players-lead", unit = unit, player = &styles[subject(view)].name),
    };
    let state = if !review.is_complete() {
        tr!("learn-graph-judged", count = review.count_judged(), total = review.verdicts.len())
    } else if let Some(index) = review.proven_from() {
        tr!("learn-graph-proven", number = index + 1)
    } else {
        tr!("learn-graph-estimated")
    };
    let state = text::quiet(state).right();
    let row = Row {
        lines: vec![text::bold(title, size::BUTTON)],
        trail: state.extent(ui),
        ..Row::default()
    };
    let place = row.show(ui).trail;
    state.put(ui, place);
}

/// Shows the graph. If the player points at another position, returns its number of moves.
pub fn show(
    ui: &mut Ui,
    area: Rect,
    review: &Review,
    view: &GameView,
    styles: &PlayerStyles,
) -> Option<usize> {
    let graph = Graph::new(area, review, subject(view), styles);
    ui.painter().rect_filled(area, 8, styles.theme.paper);
    graph.paint_line(ui.painter());
    graph.paint_start_of_proof(ui.painter());
    graph.paint_faults(ui.painter());
    graph.paint_cursor(ui, view.place(), coach::scale(view.game().kind()));
    graph.pointed_at(ui).filter(|&moves| moves != view.place())
}

struct Graph<'a> {
    review: &'a Review,
    styles: &'a PlayerStyles,
    /// This seat's lead is drawn upward.
    seat: Seat,
    area: Rect,
    /// The line keeps to this part of the area.
    plot: Rect,
    /// The right edge stands for this number of moves.
    moves: usize,
    /// Each lead that is known comes with the number of moves played before it.
    leads: Vec<(usize, f32)>,
    lowest: f32,
    highest: f32,
}

impl<'a> Graph<'a> {
    fn new(area: Rect, review: &'a Review, seat: Seat, styles: &'a PlayerStyles) -> Self {
        let moves = review.verdicts.len().max(1);
        let leads = Vec::from_iter((0..=moves).filter_map(|at| Some((at, review.lead(seat, at)?))));
        let lowest = leads.iter().map(|&(_, lead)| lead).fold(-1.0, f32::min);
        let highest = leads.iter().map(|&(_, lead)| lead).fold(1.0, f32::max);
        Self { review, styles, seat, area, plot: area.shrink(8.0), moves, leads, lowest, highest }
    }

    fn point(&self, moves: usize, lead: f32) -> Pos2 {
        let across = moves as f32 / self.moves as f32;
        let down = (self.highest - lead) / (self.highest - self.lowest);
        self.plot.lerp_inside(vec2(across, down))
    }

    /// Paints the lead, shaded in the leader's colour. Its proven part is bolder.
    fn paint_line(&self, painter: &Painter) {
        let theme = &self.styles.theme;
        let level = self.point(0, 0.0).y;
        let mut fill = egui::Mesh::default();
        let mut strokes = Vec::new();
        let proven_from = self.review.proven_from().unwrap_or(usize::MAX);
        for &[(moves, lead), (next_moves, next_lead)] in self.leads.array_windows() {
            let from = self.point(moves, lead);
            let to = self.point(next_moves, next_lead);
            let is_proven = moves >= proven_from;
            // A stretch in which the lead changes hands is shaded in two parts.
            let crossing = (level - from.y) / (to.y - from.y);
            let split = if (0.0..=1.0).contains(&crossing) { from.lerp(to, crossing) } else { to };
            for (from, to) in [(from, split), (split, to)] {
                let is_above = from.y + to.y < 2.0 * level;
                let leader = if is_above { self.seat } else { self.seat.opponent() };
                let strength = if is_proven { 0.45 } else { 0.2 };
                shade(&mut fill, from, to, level, theme.tint(self.styles[leader].colour, strength));
            }
            let stroke = if is_proven { (2.0, theme.ink) } else { (1.0, theme.quiet) };
            strokes.push(Shape::line_segment([from, to], stroke));
        }
        painter.add(fill);
        painter.hline(self.plot.x_range(), level, (1.0, theme.grid));
        painter.extend(strokes);
    }

    fn paint_start_of_proof(&self, painter: &Painter) {
        let Some(index) = self.review.proven_from() else { return };
        let x = self.point(index, 0.0).x;
        let ends = [pos2(x, self.area.top()), pos2(x, self.area.bottom())];
        painter.extend(Shape::dashed_line(&ends, (1.0, self.styles.theme.quiet), 3.0, 3.0));
    }

    /// Marks each fault with a dot in its player's colour. A worse fault has a larger dot.
    fn paint_faults(&self, painter: &Painter) {
        for (index, fault) in self.review.faults() {
            let Some(lead) = self.review.lead(self.seat, index) else { continue };
            let Some(verdict) = self.review.verdict(index) else { continue };
            let radius = 2.0 + f32::from(fault.severity as u8);
            let colour = self.styles[verdict.seat].colour;
            painter.circle(self.point(index, lead), radius, colour, (1.0, self.styles.theme.card));
        }
    }

    /// Rings the position on the board, and writes its lead beside the ring.
    fn paint_cursor(&self, ui: &Ui, moves: usize, scale: Scale) {
        let Some(lead) = self.review.lead(self.seat, moves) else { return };
        let theme = &self.styles.theme;
        let at = self.point(moves, lead);
        ui.painter().circle_stroke(at, 6.5, (2.0, theme.ink));

        // The label goes on the side towards the middle, so that it stays on the graph.
        let label = text::bold(lead_label(lead, scale), size::SMALL);
        let middle = self.plot.center().x;
        let side = if at.x > middle { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER };
        let extent = label.extent(ui);
        let x = at.x + 11.0 * (middle - at.x).signum();
        let y = (at.y - extent.y / 2.0).max(self.area.top() + extent.y / 2.0);
        let place = side.anchor_size(pos2(x, y), extent);
        ui.painter().rect_filled(place.expand2(Vec2::X * 2.0), 4, theme.paper.gamma_multiply(0.8));
        label.paint(ui, place);
    }

    /// Returns the number of moves at the place that is tapped, clicked or dragged over.
    fn pointed_at(&self, ui: &Ui) -> Option<usize> {
        // A finger that drags over the graph scrolls the panel instead.
        let is_touch = ui.input(|input| input.has_touch_screen());
        let sense = if is_touch { Sense::CLICK } else { Sense::CLICK | Sense::DRAG };
        let response = ui.interact(self.area, ui.id().with("graph"), sense);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, tr!("learn-graph")));
        let at = response.interact_pointer_pos().filter(|_| !is_touch || response.clicked())?;
        let share = (at.x - self.plot.left()) / self.plot.width();
        Some((share * self.moves as f32).round() as usize)
    }
}

fn lead_label(lead: f32, scale: Scale) -> Phrase {
    if lead.abs() < scale.decided {
        let number = words::lead(lead);
        Phrase::verbatim(number.strip_suffix(".0").unwrap_or(&number))
    } else if lead > 0.0 {
        tr!("learn-graph-win")
    } else {
        tr!("learn-graph-loss")
    }
}

/// Fills the space between a stretch of the line and the `level` of an even game.
fn shade(fill: &mut egui::Mesh, from: Pos2, to: Pos2, level: f32, colour: egui::Color32) {
    let first = fill.vertices.len() as u32;
    for at in [from, to, pos2(from.x, level), pos2(to.x, level)] {
        fill.colored_vertex(at, colour);
    }
    fill.add_triangle(first, first + 1, first + 2);
    fill.add_triangle(first + 1, first + 2, first + 3);
}
