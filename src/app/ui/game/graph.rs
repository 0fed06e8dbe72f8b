//! The review's graph: one player's lead with best play, in the game's own units.

use bevy_egui::egui::{
    self, Align2, Pos2, Rect, Sense, Shape, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};

use super::GameView;
use crate::ai::coach::{self, Review, Scale};
use crate::app::styles::PlayerStyles;
use crate::app::theme::size;
use crate::app::ui::row::Row;
use crate::app::ui::text;
use crate::app::words;
use crate::rules::Seat;

/// Whose lead is drawn upward.
fn subject(view: &GameView) -> Seat {
    view.current.lone_person().unwrap_or(Seat(0))
}

pub fn heading(ui: &mut Ui, review: &Review, view: &GameView, styles: &PlayerStyles) {
    let whose = match view.current.lone_person() {
        Some(_) => "Your".into(),
        None => format!("{}'s", styles[subject(view)].name),
    };
    let state = match (review.is_complete(), review.proven_from()) {
        (false, _) => format!("judged {} of {}", review.count_judged(), review.verdicts.len()),
        (true, Some(index)) => format!("proven from move {}", index + 1),
        (true, None) => "estimated".into(),
    };
    let (title, state) = (
        format!("{whose} lead in {}", coach::scale(view.game().kind()).many),
        text::quiet(state).right(),
    );
    let row = Row {
        lines: vec![text::bold(title, size::BUTTON)],
        trail: state.extent(ui),
        ..Row::default()
    };
    let place = row.show(ui).trail;
    state.put(ui, place);
}

fn figure(lead: f32, scale: Scale) -> String {
    match lead.abs() >= scale.decided {
        true => if lead > 0.0 { "win" } else { "loss" }.into(),
        false => words::lead(lead).replace(".0", ""),
    }
}

/// Returns the position that was pointed at.
pub fn show(
    ui: &mut Ui,
    area: Rect,
    review: &Review,
    view: &GameView,
    styles: &PlayerStyles,
) -> Option<usize> {
    let (theme, seat, scale) = (&styles.theme, subject(view), coach::scale(view.game().kind()));
    let (moves, plot) = (review.verdicts.len().max(1), area.shrink(8.0));
    let leads = Vec::from_iter((0..=moves).filter_map(|at| Some((at, review.lead(seat, at)?))));
    let (low, high) =
        leads.iter().fold((-1.0, 1.0), |(low, high), &(_, it)| (it.min(low), it.max(high)));
    let point = |at: usize, lead: f32| {
        plot.lerp_inside(vec2(at as f32 / moves as f32, (high - lead) / (high - low)))
    };
    let (painter, level) = (ui.painter().clone(), point(0, 0.0).y);
    painter.rect_filled(area, 8, theme.paper);

    let (mut fill, proven_from) =
        (egui::Mesh::default(), review.proven_from().unwrap_or(usize::MAX));
    let mut strokes = Vec::new();
    for pair in leads.windows(2) {
        let (from, to, is_proven) =
            (point(pair[0].0, pair[0].1), point(pair[1].0, pair[1].1), pair[0].0 >= proven_from);
        let crossing = (level - from.y) / (to.y - from.y);
        let turn = if (0.0..=1.0).contains(&crossing) { from.lerp(to, crossing) } else { to };
        for (from, to) in [(from, turn), (turn, to)] {
            let leader = if from.y + to.y < 2.0 * level { seat } else { seat.opponent() };
            shade(
                &mut fill,
                from,
                to,
                level,
                theme.tint(styles[leader].colour, if is_proven { 0.45 } else { 0.2 }),
            );
        }
        strokes.push(Shape::line_segment(
            [from, to],
            if is_proven { (2.0, theme.ink) } else { (1.0, theme.quiet) },
        ));
    }
    painter.add(fill);
    painter.hline(plot.x_range(), level, (1.0, theme.grid));
    painter.extend(strokes);
    if proven_from <= moves {
        let x = point(proven_from, 0.0).x;
        painter.extend(Shape::dashed_line(
            &[pos2(x, area.top()), pos2(x, area.bottom())],
            (1.0, theme.quiet),
            3.0,
            3.0,
        ));
    }
    for (index, fault) in review.faults() {
        let (Some(lead), Some(verdict)) = (review.lead(seat, index), review.verdict(index)) else {
            continue;
        };
        let radius = 2.0 + f32::from(fault.severity as u8);
        painter.circle(point(index, lead), radius, styles[verdict.seat].colour, (1.0, theme.card));
    }
    if let Some(lead) = review.lead(seat, view.place()) {
        let (at, label) = (point(view.place(), lead), text::bold(figure(lead, scale), size::SMALL));
        painter.circle_stroke(at, 6.5, (2.0, theme.ink));
        // Towards the middle, so that it stays on the graph.
        let side = if at.x > plot.center().x { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER };
        let extent = label.extent(ui);
        let y = (at.y - extent.y / 2.0).max(area.top() + extent.y / 2.0);
        let place =
            side.anchor_size(pos2(at.x + 11.0 * (plot.center().x - at.x).signum(), y), extent);
        painter.rect_filled(place.expand2(Vec2::X * 2.0), 4, theme.paper.gamma_multiply(0.8));
        label.paint(ui, place);
    }

    // A finger that drags over it scrolls the panel.
    let is_touch = ui.input(|input| input.has_touch_screen());
    let sense = if is_touch { Sense::CLICK } else { Sense::CLICK | Sense::DRAG };
    let response = ui.interact(area, ui.id().with("graph"), sense);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, "Graph of the lead"));
    let pointed = response.interact_pointer_pos().filter(|_| !is_touch || response.clicked());
    let pointed =
        pointed.map(|at| ((at.x - plot.left()) / plot.width() * moves as f32).round() as usize);
    pointed.filter(|&index| index != view.place())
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
