//! The review's card: its progress, then the graph of who stood better.

use bevy_egui::egui::{self, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2};

use super::GameView;
use crate::ai::review::{Review, Severity};
use crate::app::play::Analysis;
use crate::app::styles::PlayerStyles;
use crate::app::theme::TOUCH;
use crate::app::ui::{controls, flow, players, text};
use crate::app::words;
use crate::rules::Seat;

/// What the engine makes of the position on the board.
pub fn commentary(review: &Review, view: &GameView, styles: &PlayerStyles) -> Option<String> {
    let (game, cursor) = (view.game(), view.game().cursor());
    let certainty = |exact| if exact { "(Exact.)" } else { "(Estimated.)" };
    if let Some((coming, fault)) =
        review.moves.get(cursor).and_then(|it| Some((it, it.fault.as_ref()?)))
    {
        let article = if fault.severity == Severity::Inaccuracy { "an" } else { "a" };
        let (played, better) =
            (words::notation(game.line().get(cursor)?.played), words::notation(&fault.better));
        let (name, severity) = (&styles[coming.seat].name, fault.severity.word());
        return Some(format!(
            "{name} played {played}, {article} {severity}. {better} was better. {}",
            certainty(coming.exact)
        ));
    }
    let last = review.moves.get(cursor.checked_sub(1)?)?;
    let leader = &styles[Seat(u8::from(last.chance < 0.5))].name;
    let standing = match (last.chance.max(1.0 - last.chance), last.exact) {
        (..0.55, true) => "Best play draws.".into(),
        (_, true) => format!("{leader} wins with best play."),
        (..0.55, false) => "The game is about even.".into(),
        (chance, false) => format!("{leader} stands better, at {}.", words::percent(chance)),
    };
    Some(format!("{standing} {}", certainty(last.exact)))
}

/// Returns the position to show.
pub fn show(
    ui: &mut Ui,
    analysis: &Analysis,
    view: &GameView,
    styles: &PlayerStyles,
) -> Option<usize> {
    controls::card(ui, |ui| {
        if analysis.progress() < 1.0 {
            let (judged, all) = (analysis.review.moves.len(), view.game().line().len());
            text::strong(format!("Judging move {} of {all}…", judged + 1)).show(ui);
            let track = flow::strip(ui, 8.0);
            controls::progress(ui, track, analysis.progress(), styles.theme.ink);
            return None;
        }
        if ui.available_height() > 130.0 {
            controls::caption(ui, "Who stood better");
        }
        let area = flow::strip(ui, ui.available_height().floor().clamp(1.5 * TOUCH, 150.0));
        graph(ui, area, &analysis.review, view, styles)
    })
}

/// Seat 0 stands better above the middle line. Returns the position that was pointed at.
fn graph(
    ui: &mut Ui,
    area: Rect,
    review: &Review,
    view: &GameView,
    styles: &PlayerStyles,
) -> Option<usize> {
    let (theme, moves) = (&styles.theme, review.moves.len().max(1) as f32);
    let cursor = view.game().cursor();
    let chances: Vec<_> = [0.5].into_iter().chain(review.graph()).collect();
    let plot = area.shrink(5.0);
    let point = |index: usize| plot.lerp_inside(vec2(index as f32 / moves, 1.0 - chances[index]));
    let painter = ui.painter().clone();
    painter.rect_filled(area, 8, theme.paper);

    let mut fill = egui::Mesh::default();
    let mut shade = |from: egui::Pos2, to: egui::Pos2| {
        let colour =
            theme.tint(styles[Seat(u8::from(from.y + to.y > 2.0 * plot.center().y))].colour, 0.4);
        let first = fill.vertices.len() as u32;
        [from, to, pos2(from.x, plot.center().y), pos2(to.x, plot.center().y)]
            .into_iter()
            .for_each(|at| fill.colored_vertex(at, colour));
        fill.add_triangle(first, first + 1, first + 2);
        fill.add_triangle(first + 1, first + 2, first + 3);
    };
    for index in 1..chances.len() {
        let (from, to) = (point(index - 1), point(index));
        let crossing = (plot.center().y - from.y) / (to.y - from.y);
        let turn = if (0.0..=1.0).contains(&crossing) { from.lerp(to, crossing) } else { to };
        shade(from, turn);
        shade(turn, to);
    }
    painter.add(fill);
    painter.hline(plot.x_range(), plot.center().y, Stroke::new(1.0, theme.quiet));
    painter.extend(
        (1..chances.len())
            .map(|index| Shape::line_segment([point(index - 1), point(index)], (1.5, theme.ink))),
    );
    painter.vline(
        plot.left() + plot.width() * cursor as f32 / moves,
        area.y_range(),
        Stroke::new(1.5, theme.ink),
    );
    for (index, fault) in review.faults() {
        let radius = 3.0 + 1.25 * f32::from(fault.severity as u8);
        painter.circle(
            point(index),
            radius,
            styles[review.moves[index].seat].colour,
            (1.5, theme.card),
        );
    }
    for (seat, corner) in [(Seat(0), egui::Align2::LEFT_TOP), (Seat(1), egui::Align2::LEFT_BOTTOM)]
    {
        let place = corner.align_size_within_rect(vec2(22.0, 22.0), plot);
        players::badge(ui, place, &styles[seat], view.game().kind());
    }

    // A finger that drags over it scrolls the panel.
    let is_touch = ui.input(|input| input.has_touch_screen());
    let sense = if is_touch { Sense::CLICK } else { Sense::CLICK | Sense::DRAG };
    let response = ui.interact(area, ui.id().with("graph"), sense);
    response
        .widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, "Graph of who stood better"));
    let pointed = response
        .interact_pointer_pos()
        .filter(|_| !is_touch || response.clicked())
        .map(|at| ((at.x - plot.left()) / plot.width() * moves).round() as usize);
    pointed.filter(|&index| index != cursor)
}
