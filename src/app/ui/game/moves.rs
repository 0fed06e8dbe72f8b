//! The move list. Clicking a move shows the position after it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Sense, Ui, Vec2, WidgetInfo, WidgetType};

use super::GameView;
use crate::app::play::{Action, Revision};
use crate::app::styles::PlayerStyles;
use crate::app::theme::{BUTTON_RADIUS, TOUCH};
use crate::app::ui::controls::{self, button};
use crate::app::ui::flow::{self, GAP, Places};
use crate::app::ui::frame::Frame;
use crate::app::ui::{Dialog, Gui, players, text};
use crate::app::words;
use crate::record::Mark;

const BADGE: f32 = 12.0;
const PADDING: f32 = 4.0;

/// Fills what is left of the layout. Returns the position to show.
pub fn card(
    ui: &mut Ui,
    view: &GameView,
    styles: &PlayerStyles,
    is_covered: bool,
) -> Option<usize> {
    // A point short, so that rounding gives the panel nothing to scroll.
    let area = flow::strip(ui, ui.available_height().floor() - 1.0);
    controls::paint_card(ui, area);
    let ui = &mut ui.new_child(egui::UiBuilder::new().id_salt("moves").max_rect(area.shrink(GAP)));
    if view.game().line().is_empty() {
        text::quiet("No moves yet").centred().put(ui, area);
        return None;
    }
    (!is_covered).then(|| list(ui, view, styles))?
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
    let frame = Frame::<()> { title: "Moves", width: 480.0, buttons: &[(button("Close"), None)] };
    let reply = frame.show(&gui, |ui| {
        let table = Table::new(ui, &view, &styles);
        flow::long_list(ui, table.lines(), |ui, line| chosen = table.line(ui, line).or(chosen));
    });
    reply.closing(&mut dialog);
    if let Some(moves) = chosen {
        actions.write(Action::Show(moves));
        dialog.close();
    }
}

fn list(ui: &mut Ui, view: &GameView, styles: &PlayerStyles) -> Option<usize> {
    let (table, height) = (Table::new(ui, view, styles), ui.available_height());
    let mut scroll =
        egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).animated(false);
    // It follows the board, but stays put while the game goes on behind a player who is looking back.
    let revision = view.shown.is_live(&view.current).then(|| view.current.revision());
    let in_view = (height / table.height).round();
    let place: (Option<Revision>, _) = (revision, (view.game().cursor(), table.across, in_view));
    if ui.data_mut(|data| data.remove_temp::<Option<_>>(ui.id()).flatten()) != Some(place) {
        let line = view.game().cursor().saturating_sub(1) / table.across;
        let farthest = (table.lines() as f32 * table.height - height).max(0.0);
        let offset = (line as f32 + 0.5) * table.height - height / 2.0;
        scroll = scroll.vertical_scroll_offset(offset.clamp(0.0, farthest));
    }
    ui.data_mut(|data| data.insert_temp(ui.id(), Some(place)));
    ui.spacing_mut().item_spacing.y = 0.0;
    let shown = scroll.show_rows(ui, table.height, table.lines(), |ui, lines| {
        lines.filter_map(|line| table.line(ui, line)).last()
    });
    shown.inner
}

/// The moves in columns, each as wide and as high as the longest move needs.
struct Table<'a> {
    view: &'a GameView<'a>,
    styles: &'a PlayerStyles,
    number_width: f32,
    across: usize,
    height: f32,
}

impl<'a> Table<'a> {
    fn new(ui: &Ui, view: &'a GameView, styles: &'a PlayerStyles) -> Self {
        let (count, width) = (view.game().line().len(), ui.available_width());
        let number_width = text::quiet("0".repeat(count.to_string().len().max(2))).width(ui);
        let mut table = Self { view, styles, number_width, across: 1, height: TOUCH };
        let marks = view.record().notes().map(|note| note.mark.map_or(0, |it| it.sign().len()));
        let lengths =
            view.game().line().iter().zip(marks).map(|(ply, it)| ply.played.to_string().len() + it);
        // Digits are the widest of its letters.
        let longest = text::plain("0".repeat(lengths.max().unwrap_or(0)));
        let beside = table.indent() + PADDING;
        table.across = ((width / (beside + longest.width(ui))) as usize).clamp(1, 4);
        let column = width / table.across as f32 - beside;
        table.height = (longest.height(ui, column) + 2.0 * PADDING).max(TOUCH);
        table
    }

    fn lines(&self) -> usize {
        self.view.game().line().len().div_ceil(self.across)
    }

    /// From an entry's left edge to its notation, past the number and the badge.
    fn indent(&self) -> f32 {
        PADDING + self.number_width + PADDING + BADGE + GAP
    }

    /// Returns the position after a move that was clicked.
    fn line(&self, ui: &mut Ui, line: usize) -> Option<usize> {
        let places =
            Places::grid(ui.available_width(), self.across, 0.0, self.across, |_, _| self.height);
        let entries = places.allocate(ui).zip(line * self.across..self.view.game().line().len());
        entries.filter(|&(area, index)| self.entry(ui, area, index)).last().map(|(_, it)| it + 1)
    }

    fn entry(&self, ui: &mut Ui, area: egui::Rect, index: usize) -> bool {
        let (game, theme) = (self.view.game(), &self.styles.theme);
        let (ply, number) = (&game.line()[index], index + 1);
        let sign = self.view.record().note(number).mark.map_or("", Mark::sign);
        // Hundreds of stops would make Tab useless, so the keyboard uses Undo, Redo, Home and End.
        let response = ui.interact(area, ui.id().with(index), Sense::CLICK);
        let label = || format!("Move {number}: {}{sign}", ply.played);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label()));
        let is_shown = number == game.cursor();
        if is_shown || response.hovered() {
            let fill = if is_shown {
                theme.paper
            } else {
                theme.tint(theme.ink, controls::pressure(&response))
            };
            ui.painter().rect_filled(area.shrink2(Vec2::Y * 3.0), BUTTON_RADIUS, fill);
        }
        let colour = if index < game.cursor() { theme.ink } else { theme.quiet };
        let inside = area.shrink2(Vec2::X * PADDING);
        let (lead, notation) = inside.split_left_right_at_x(area.left() + self.indent());
        let (digits, badge) = lead.split_left_right_at_x(lead.left() + self.number_width);
        text::quiet(number).right().paint(ui, digits);
        players::badge(
            ui,
            badge.with_min_x(badge.left() + PADDING).with_max_x(badge.right() - GAP),
            &self.styles[ply.seat],
            game.kind(),
        );
        text::plain(words::notation(ply.played) + sign).colour(colour).paint(ui, notation);
        response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
    }
}
