//! The move list. Clicking a move shows the position after it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Sense, Ui, Vec2, WidgetInfo, WidgetType};

use super::GameView;
use crate::app::play::{Action, Revision};
use crate::app::styles::PlayerStyles;
use crate::app::theme::{BUTTON_RADIUS, TOUCH};
use crate::app::ui::controls::{self, button};
use crate::app::ui::flow::{self, GAP, Places};
use crate::app::ui::frame::DialogFrame;
use crate::app::ui::{Dialog, Gui, players, text};
use crate::app::words;
use crate::i18n::tr;
use crate::record::Mark;

const BADGE: f32 = 12.0;
const PADDING: f32 = 4.0;
const MOST_COLUMNS: usize = 4;

/// Fills what is left of the layout with the list. If a move was clicked, this gives the number of
/// moves to show. The list is left empty while `is_covered`, as the board is in a paused game.
pub fn card(
    ui: &mut Ui,
    view: &GameView,
    styles: &PlayerStyles,
    is_covered: bool,
) -> Option<usize> {
    // The card is a point short, so that rounding gives the panel nothing to scroll.
    let area = flow::strip(ui, ui.available_height().floor() - 1.0);
    controls::paint_card(ui, area);
    let ui = &mut ui.new_child(egui::UiBuilder::new().id_salt("moves").max_rect(area.shrink(GAP)));
    if view.game().line().is_empty() {
        text::quiet(tr!("game-no-moves")).centred().put(ui, area);
        return None;
    }
    if is_covered { None } else { list(ui, view, styles) }
}

pub fn dialog(
    gui: Res<Gui>,
    view: GameView,
    styles: Res<PlayerStyles>,
    mut dialog: ResMut<Dialog>,
    mut actions: MessageWriter<Action>,
) {
    if *dialog != Dialog::Moves {
        return;
    }
    let mut chosen = None;
    let buttons = &[(button(tr!("button-close")), None::<()>)];
    let frame = DialogFrame { title: tr!("game-moves-title"), width: 480.0, buttons };
    let reply = frame.show(&gui, |ui| {
        let table = MoveTable::new(ui, &view, &styles);
        flow::long_list(ui, table.lines(), |ui, line| {
            chosen = table.show_line(ui, line).or(chosen)
        });
    });
    reply.closing(&mut dialog);
    if let Some(moves) = chosen {
        actions.write(Action::Show(moves));
        dialog.close();
    }
}

/// The list scrolls to the move on the board whenever any of this changes.
#[derive(Clone, Copy, PartialEq)]
struct ScrollTarget {
    /// There is no revision while the player looks back, so that the list stays put as the game goes on.
    revision: Option<Revision>,
    moves_shown: usize,
    columns: usize,
    lines_in_view: f32,
}

fn list(ui: &mut Ui, view: &GameView, styles: &PlayerStyles) -> Option<usize> {
    let table = MoveTable::new(ui, view, styles);
    let height = ui.available_height();
    let target = ScrollTarget {
        revision: view.shown.is_live(&view.current).then(|| view.current.revision()),
        moves_shown: view.game().cursor(),
        columns: table.columns,
        lines_in_view: (height / table.line_height).round(),
    };
    let last_target: Option<ScrollTarget> = ui.data(|data| data.get_temp(ui.id()));
    ui.data_mut(|data| data.insert_temp(ui.id(), target));

    let mut scroll =
        egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).animated(false);
    if last_target != Some(target) {
        let line = target.moves_shown.saturating_sub(1) / table.columns;
        let centred = (line as f32 + 0.5) * table.line_height - height / 2.0;
        let farthest = (table.lines() as f32 * table.line_height - height).max(0.0);
        scroll = scroll.vertical_scroll_offset(centred.clamp(0.0, farthest));
    }

    let mut chosen = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    scroll.show_rows(ui, table.line_height, table.lines(), |ui, lines| {
        for line in lines {
            chosen = table.show_line(ui, line).or(chosen);
        }
    });
    chosen
}

/// The moves in columns, each as wide and as high as the longest move needs.
struct MoveTable<'a, 'w, 's> {
    view: &'a GameView<'w, 's>,
    styles: &'a PlayerStyles,
    number_width: f32,
    columns: usize,
    line_height: f32,
}

/// The distance from an entry's left edge to its notation, past the number and the badge.
fn indent(number_width: f32) -> f32 {
    PADDING + number_width + PADDING + BADGE + GAP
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
    fn new(ui: &Ui, view: &'a GameView<'w, 's>, styles: &'a PlayerStyles) -> Self {
        let digits = view.game().line().len().to_string().len().max(2);
        let number_width = text::quiet("0".repeat(digits)).width(ui);
        // No letter of a move is wider than a digit.
        let longest = text::plain("0".repeat(longest_notation(view)));

        let width = ui.available_width();
        let beside_notation = indent(number_width) + PADDING;
        let columns = (width / (beside_notation + longest.width(ui))) as usize;
        let columns = columns.clamp(1, MOST_COLUMNS);
        let notation_width = width / columns as f32 - beside_notation;
        let line_height = (longest.height(ui, notation_width) + 2.0 * PADDING).max(TOUCH);
        Self { view, styles, number_width, columns, line_height }
    }

    fn lines(&self) -> usize {
        self.view.game().line().len().div_ceil(self.columns)
    }

    /// Gives the number of a move that was clicked, counting from 1.
    fn show_line(&self, ui: &mut Ui, line: usize) -> Option<usize> {
        let width = ui.available_width();
        let places = Places::grid(width, self.columns, 0.0, self.columns, |_, _| self.line_height);
        let indices = line * self.columns..self.view.game().line().len();
        let mut clicked = None;
        for (area, index) in places.allocate(ui).zip(indices) {
            if self.put_entry(ui, area, index) {
                clicked = Some(index + 1);
            }
        }
        clicked
    }

    /// Puts one move in `area`, and says whether it was clicked.
    fn put_entry(&self, ui: &mut Ui, area: egui::Rect, index: usize) -> bool {
        let game = self.view.game();
        let ply = &game.line()[index];
        let number = index + 1;
        let sign = self.view.record().note(number).mark.map_or("", Mark::sign);
        // A move takes no focus, since hundreds of stops would make Tab useless. The keyboard has
        // Undo, Redo, Home and End.
        let response = ui.interact(area, ui.id().with(index), Sense::CLICK);
        let name = tr!("game-move", number = number, played = format!("{}{sign}", ply.played));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
        controls::identify(&response, &name);

        let theme = &self.styles.theme;
        let highlight = area.shrink2(Vec2::Y * 3.0);
        if number == game.cursor() {
            ui.painter().rect_filled(highlight, BUTTON_RADIUS, theme.paper);
        } else if response.hovered() {
            let fill = theme.tint(theme.ink, controls::pressure(&response));
            ui.painter().rect_filled(highlight, BUTTON_RADIUS, fill);
        }

        let inside = area.shrink2(Vec2::X * PADDING);
        let (lead, notation) =
            inside.split_left_right_at_x(area.left() + indent(self.number_width));
        let (digits, badge) = lead.split_left_right_at_x(lead.left() + self.number_width);
        let badge = badge.with_min_x(badge.left() + PADDING).with_max_x(badge.right() - GAP);
        let colour = if index < game.cursor() { theme.ink } else { theme.quiet };
        text::quiet(number).right().paint(ui, digits);
        players::badge(ui, badge, &self.styles[ply.seat], game.kind());
        text::plain(words::notation(ply.played) + sign).colour(colour).paint(ui, notation);
        response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
    }
}
