//! The move list. Clicking a move shows the position after it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::Slots;
use crate::app::boards::stage::Stage;
use crate::app::cast::Cast;
use crate::app::play::{Action, Revision, Session};
use crate::app::theme::{TOUCH, size};
use crate::app::ui::carve::{Carve, columns};
use crate::app::ui::{Dialog, Gui, controls, players, text, words};

pub fn show(
    gui: Res<Gui>,
    stage: Res<Stage>,
    slots: Res<Slots>,
    session: Res<Session>,
    cast: Res<Cast>,
    dialog: Res<Dialog>,
    mut actions: MessageWriter<Action>,
    mut followed: Local<Option<Revision>>,
) {
    let area = slots.detail;
    let ui = &mut gui.region("moves", area);
    if area.height() < 40.0 {
        return;
    }
    controls::card(ui, area);
    let mut rest = area.shrink2(vec2(10.0, if area.height() > 160.0 { 12.0 } else { 4.0 }));
    let line = session.game().line();
    if area.height() > 160.0 || line.is_empty() {
        let heading = if line.is_empty() { "No moves yet" } else { "Moves" };
        text::quiet(heading).put(
            ui,
            rest.take_top(28.0, 0.0).shrink2(vec2(10.0, 0.0)),
            Align2::LEFT_CENTER,
        );
    }
    if dialog.covers_board() || line.is_empty() {
        return;
    }

    let is_phone = stage.layout.screen.size().min_elem() < 500.0;
    let height = if is_phone { TOUCH } else { 29.0 };
    let across = if rest.width() > 560.0 { 4 } else { 2 };
    let mut scroll =
        egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).animated(false);
    if followed.replace(session.revision()) != Some(session.revision()) {
        let row = session.game().cursor().saturating_sub(1) / across;
        let farthest = (line.len().div_ceil(across) as f32 * height - rest.height()).max(0.0);
        scroll = scroll.vertical_scroll_offset(
            ((row as f32 + 0.5) * height - rest.height() / 2.0).clamp(0.0, farthest),
        );
    }
    let mut list = controls::within(ui, rest);
    list.spacing_mut().item_spacing.y = 0.0;
    scroll.show_rows(&mut list, height, line.len().div_ceil(across), |ui, rows| {
        for row in rows {
            let places = columns(controls::row(ui, height), across, 4.0);
            for (place, index) in places.zip(row * across..line.len()) {
                if entry(ui, place, index, &session, &cast) {
                    actions.write(Action::Show(index + 1));
                }
            }
        }
    });
}

fn entry(ui: &mut Ui, area: Rect, index: usize, session: &Session, cast: &Cast) -> bool {
    let (ply, cursor, theme) =
        (&session.game().line()[index], session.game().cursor(), &cast.theme);
    // Hundreds of stops would make Tab useless, so the keyboard uses Undo, Redo, Home and End.
    let response = ui
        .interact(area, ui.id().with(index), Sense::CLICK)
        .on_hover_cursor(egui::CursorIcon::PointingHand);
    response.widget_info(|| {
        WidgetInfo::labeled(
            WidgetType::Button,
            true,
            format!("Move {}: {}", index + 1, ply.notation),
        )
    });
    let fill = if index + 1 == cursor {
        theme.paper
    } else {
        theme.tint(theme.ink, controls::pressure(&response))
    };
    ui.painter().rect_filled(area, 8, fill);

    let mut rest = Rect::from_center_size(area.center(), vec2(area.width(), 20.0));
    text::quiet(index + 1).shrinking_to(11.0).paint(
        ui,
        rest.take_left(26.0, 6.0),
        Align2::RIGHT_CENTER,
    );
    players::badge(ui, rest.take_left(12.0, 6.0), &cast[ply.seat], session.game().kind());
    let colour = if index < cursor { theme.ink } else { theme.quiet };
    text::plain(words::notation(&ply.notation))
        .colour(colour)
        .shrinking_to(size::SMALL - 2.0)
        .paint(ui, rest, Align2::LEFT_CENTER);
    response.clicked()
}
