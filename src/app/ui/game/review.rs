//! The review's card: its progress, then the graph of who stood better.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align2, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2,
};

use super::{GameView, Slots};
use crate::ai::review::{Review, Severity};
use crate::app::play::{Action, Analysis};
use crate::app::styles::PlayerStyles;
use crate::app::theme::{TOUCH, size};
use crate::app::ui::carve::Carve;
use crate::app::ui::controls::{self, button};
use crate::app::ui::{Dialog, Gui, text};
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

pub fn show(
    gui: Res<Gui>,
    view: GameView,
    styles: Res<PlayerStyles>,
    analysis: Res<Analysis>,
    mut slots: ResMut<Slots>,
    mut dialog: ResMut<Dialog>,
    mut actions: MessageWriter<Action>,
) {
    if slots.detail.height() < 30.0 {
        return;
    }
    let height = if slots.detail.height() > 330.0 { 220.0 } else { slots.detail.height() };
    let area = slots.detail.take_top(height, 10.0);
    let ui = &mut gui.region("review", area);
    controls::card(ui, area);
    let is_roomy = area.height() > 150.0;
    let mut rest = area.shrink2(if is_roomy { vec2(18.0, 12.0) } else { vec2(12.0, 6.0) });
    if analysis.progress() < 1.0 {
        let mut middle = Rect::from_center_size(rest.center(), vec2(rest.width(), 34.0));
        let words = format!(
            "Judging move {} of {}…",
            analysis.review.moves.len() + 1,
            view.game().line().len()
        );
        text::strong(words).put(ui, middle.take_top(20.0, 6.0), Align2::LEFT_CENTER);
        return controls::progress(ui, middle, analysis.progress(), styles.theme.ink);
    }
    if is_roomy {
        text::quiet("Who stood better").put(ui, rest.take_top(22.0, 4.0), Align2::LEFT_CENTER);
        if view.has_ballots() && button("Crowd report").put(ui, rest.take_bottom(TOUCH, 8.0)) {
            *dialog = Dialog::Report;
        }
    }
    actions.write_batch(
        graph(ui, rest, &analysis.review, view.game().cursor(), &styles).map(Action::Show),
    );
}

/// Seat 0 stands better above the middle line. Returns the position that was pointed at.
fn graph(
    ui: &mut Ui,
    area: Rect,
    review: &Review,
    cursor: usize,
    styles: &PlayerStyles,
) -> Option<usize> {
    let (theme, moves) = (&styles.theme, review.moves.len().max(1) as f32);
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
    for (seat, corner) in [(Seat(0), Align2::LEFT_TOP), (Seat(1), Align2::LEFT_BOTTOM)] {
        let place = corner.align_size_within_rect(vec2(plot.width() / 2.0, 16.0), plot);
        text::strong(&styles[seat].name).size(size::SMALL - 2.0).paint(ui, place, corner);
    }

    let response = ui.interact(area, ui.id().with("graph"), Sense::CLICK | Sense::DRAG);
    response
        .widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, "Graph of who stood better"));
    let pointed = response
        .interact_pointer_pos()
        .map(|at| ((at.x - plot.left()) / plot.width() * moves).round() as usize);
    pointed.filter(|&index| index != cursor)
}
