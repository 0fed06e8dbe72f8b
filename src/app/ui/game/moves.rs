//! The move list. Clicking a move shows the position after it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::{GameView, Slots};
use crate::app::play::{Action, Revision};
use crate::app::styles::PlayerStyles;
use crate::app::theme::{TOUCH, size};
use crate::app::ui::carve::{Carve, columns};
use crate::app::ui::layout::Layout;
use crate::app::ui::{Dialog, Gui, controls, players, text};
use crate::app::words;
use crate::record::Mark;

pub fn show(
    gui: Res<Gui>,
    layout: Res<Layout>,
    slots: Res<Slots>,
    view: GameView,
    styles: Res<PlayerStyles>,
    dialog: Res<Dialog>,
    mut actions: MessageWriter<Action>,
    mut followed: Local<Option<(Revision, usize)>>,
) {
    let area = slots.detail;
    let ui = &mut gui.region("moves", area);
    if area.height() < 40.0 {
        return;
    }
    controls::card(ui, area);
    let mut rest = area.shrink2(vec2(10.0, if area.height() > 160.0 { 12.0 } else { 4.0 }));
    let line = view.game().line();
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

    let is_phone = layout.screen.size().min_elem() < 500.0;
    let height = if is_phone { TOUCH } else { 29.0 };
    let across = if rest.width() > 560.0 { 4 } else { 2 };
    let mut scroll =
        egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).animated(false);
    // It stays put while the game goes on behind a player who is looking back.
    let place = (view.current.revision(), view.game().cursor());
    let is_live = view.shown.is_live(&view.current);
    if followed.replace(place).is_none_or(|old| old.1 != place.1 || (is_live && old != place)) {
        let row = view.game().cursor().saturating_sub(1) / across;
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
                if entry(ui, place, index, &view, &styles) {
                    actions.write(Action::Show(index + 1));
                }
            }
        }
    });
}

fn entry(ui: &mut Ui, area: Rect, index: usize, view: &GameView, styles: &PlayerStyles) -> bool {
    let (ply, cursor, theme) = (&view.game().line()[index], view.game().cursor(), &styles.theme);
    let sign = view.record().note(index + 1).mark.map_or("", Mark::sign);
    // Hundreds of stops would make Tab useless, so the keyboard uses Undo, Redo, Home and End.
    let response = ui
        .interact(area, ui.id().with(index), Sense::CLICK)
        .on_hover_cursor(egui::CursorIcon::PointingHand);
    response.widget_info(|| {
        WidgetInfo::labeled(
            WidgetType::Button,
            true,
            format!("Move {}: {}", index + 1, ply.played) + sign,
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
    players::badge(ui, rest.take_left(12.0, 6.0), &styles[ply.seat], view.game().kind());
    let colour = if index < cursor { theme.ink } else { theme.quiet };
    text::plain(words::notation(ply.played) + sign)
        .colour(colour)
        .shrinking_to(size::SMALL - 2.0)
        .paint(ui, rest, Align2::LEFT_CENTER);
    response.clicked()
}
