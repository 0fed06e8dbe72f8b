//! The study board's sheet of moves, with their comments and variations. Clicking a move shows it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::line_height;
use super::typeset::{PADDING, SheetItem, SheetMove, typeset};
use crate::app::play::{Revision, StudyAction};
use crate::app::theme::size;
use crate::app::ui::controls::{self, button};
use crate::app::ui::frame::DialogFrame;
use crate::app::ui::layout::Layout;
use crate::app::ui::style::theme;
use crate::app::ui::view::GameView;
use crate::app::ui::{Dialog, Gui, flow, text};
use crate::i18n::tr;
use crate::record::NodeId;

/// The sheet is kept from frame to frame, since a long record takes a while to lay out.
#[derive(Default)]
pub struct MoveSheet {
    made_for: Option<SheetInputs>,
    items: Vec<(Rect, SheetItem)>,
    /// The move that was last brought into view, and the height of the view then.
    followed: Option<(NodeId, f32)>,
}

/// All that a sheet's layout depends on.
#[derive(Clone, Copy, PartialEq)]
struct SheetInputs {
    revision: Revision,
    width: f32,
    line_height: f32,
    text_size: f32,
}

impl MoveSheet {
    pub fn show(&mut self, ui: &mut Ui, view: &GameView, line_height: f32) -> Option<StudyAction> {
        self.lay_out_if_stale(ui, view, line_height);
        if self.items.is_empty() {
            let area = ui.clip_rect().shrink(flow::RIM);
            text::quiet(tr!("study-sheet-empty")).centred().put(ui, area);
            return None;
        }
        let height = flow::greatest(self.items.iter().map(|(place, _)| place.bottom()));
        let origin = flow::strip(ui, height).min;

        let tree = view.record().tree();
        let shown_node = tree.find(view.game().moves());
        let to_follow = Some((shown_node, ui.clip_rect().height()));
        let must_scroll = self.followed != to_follow;
        self.followed = to_follow;

        let mut action = None;
        for (index, (place, item)) in self.items.iter().enumerate() {
            let area = place.translate(origin.to_vec2());
            let is_shown = matches!(item, SheetItem::Move(it) if it.node == shown_node);
            let stands_for_start = index == 0 && shown_node == NodeId::START;
            if must_scroll && (is_shown || stands_for_start) {
                ui.scroll_to_rect_animation(area, None, egui::style::ScrollAnimation::none());
            }
            if !ui.is_rect_visible(area) {
                continue;
            }
            match item {
                SheetItem::Rule => {
                    ui.painter().rect_filled(area, 1, theme(ui).grid);
                }
                SheetItem::Comment(words) => words.put(ui, area),
                SheetItem::Move(sheet_move) => {
                    if put_move(ui, area, sheet_move, is_shown) {
                        action = Some(StudyAction::GoTo(tree.moves_to(sheet_move.node)));
                    }
                }
            }
        }
        action
    }

    fn lay_out_if_stale(&mut self, ui: &Ui, view: &GameView, line_height: f32) {
        let inputs = SheetInputs {
            revision: view.current.revision(),
            width: ui.available_width(),
            line_height,
            text_size: text::enlarged(ui, size::BODY),
        };
        if self.made_for != Some(inputs) {
            self.items = typeset(ui, view.record(), inputs.width, line_height);
            self.made_for = Some(inputs);
            self.followed = None;
        }
    }
}

/// Puts one move in `area`, and says whether it was clicked.
fn put_move(ui: &Ui, area: Rect, sheet_move: &SheetMove, is_shown: bool) -> bool {
    let SheetMove { node, number, notation, name } = sheet_move;
    // A move takes no focus, since hundreds of stops would make Tab useless. The arrows reach it.
    let response = ui.interact(area, ui.id().with(node), Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_shown, name));
    controls::identify(&response, name);

    let mut rest = area;
    if let Some(number) = number {
        rest.min.x += number.paint(ui, area).width() + 1.0;
    }
    let theme = theme(ui);
    let chip_height = notation.height(ui, rest.width() - 2.0 * PADDING) + PADDING;
    let chip = Rect::from_center_size(rest.center(), vec2(rest.width(), chip_height));
    let opacity = if is_shown { 1.0 } else { controls::pressure(&response) };
    ui.painter().rect_filled(chip, 7, theme.ink.gamma_multiply(opacity));
    let ink = if is_shown { theme.card } else { theme.ink };
    notation.clone().colour(ink).paint(ui, rest.shrink2(Vec2::X * PADDING));
    response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}

/// Shows the sheet in a dialog, for a screen whose panel has no room for it.
pub fn dialog(
    gui: Res<Gui>,
    layout: Res<Layout>,
    view: GameView,
    mut dialog: ResMut<Dialog>,
    mut actions: MessageWriter<StudyAction>,
    mut sheet: Local<MoveSheet>,
) {
    if *dialog != Dialog::Moves {
        return;
    }
    let mut chosen = None;
    let buttons = &[(button(tr!("button-close")), None::<()>)];
    let frame = DialogFrame { title: tr!("game-moves-title"), width: 480.0, buttons };
    let reply = frame.show(&gui, |ui| chosen = sheet.show(ui, &view, line_height(ui, &layout)));
    reply.closing(&mut dialog);
    if let Some(action) = chosen {
        actions.write(action);
        dialog.close();
    }
}
