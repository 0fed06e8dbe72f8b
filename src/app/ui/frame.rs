//! The frame that all dialogs share.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{self, Align2, Color32, Key, Margin, Ui, Vec2, vec2};

use super::controls::{self, Button, Buttons};
use super::flow::{self, GAP, RIM};
use super::style::theme;
use super::{Dialog, Gui, in_view, reader, text};
use crate::app::theme::{CARD_RADIUS, Theme, size};
use crate::i18n::Phrase;

const TALLEST: f32 = 744.0;
const WIDEST_FOOTER: f32 = 520.0;
/// A sheet of about this height stands in the middle of the screen.
const USUAL_SHEET_HEIGHT: f32 = 700.0;
const SHADOW: egui::Shadow =
    egui::Shadow { offset: [0, 10], blur: 36, spread: 0, color: Color32::from_black_alpha(45) };

/// What the player did with a dialog in this frame.
pub enum DialogReply<T> {
    Waiting,
    Dismissed,
    Chose(T),
}

impl<T> DialogReply<T> {
    /// Closes the dialog unless it is still waiting, and gives what was chosen.
    pub fn closing(self, dialog: &mut Dialog) -> Option<T> {
        if !matches!(self, Self::Waiting) {
            dialog.close();
        }
        if let Self::Chose(meaning) = self { Some(meaning) } else { None }
    }
}

pub struct DialogFrame<'a, T> {
    pub title: Phrase,
    pub width: f32,
    /// Each button has a meaning, or `None` if it only closes the dialog. Enter presses the first.
    /// A dialog whose answers are all in its body has none.
    pub buttons: &'a [(Button, Option<T>)],
}

/// Where a dialog stands, and what covers the screen behind it.
struct Placement {
    anchor: Align2,
    top: f32,
    backdrop: Color32,
}

impl<T: Clone> DialogFrame<'_, T> {
    /// Shows a title and a body, which scroll if they must, and buttons that stay in view.
    pub fn show(self, gui: &Gui, body: impl FnOnce(&mut Ui)) -> DialogReply<T> {
        let opacity = if theme(gui).dark { 0.6 } else { 0.3 };
        let backdrop = Theme::DARK.paper.gamma_multiply(opacity);
        self.show_at(gui, Placement { anchor: Align2::CENTER_CENTER, top: 0.0, backdrop }, body)
    }

    /// Shows the dialog as a sheet, which hides the screen behind it. A sheet hangs from its top, so
    /// its first rows stay put when its body grows or shrinks.
    pub fn show_as_sheet(self, gui: &Gui, body: impl FnOnce(&mut Ui)) -> DialogReply<T> {
        let top = ((gui.screen().height() - USUAL_SHEET_HEIGHT) / 2.0).max(GAP).round();
        let backdrop = theme(gui).paper;
        self.show_at(gui, Placement { anchor: Align2::CENTER_TOP, top, backdrop }, body)
    }

    fn show_at(
        self,
        gui: &Gui,
        placement: Placement,
        body: impl FnOnce(&mut Ui),
    ) -> DialogReply<T> {
        let Placement { anchor, top, backdrop } = placement;
        let room = gui.screen().size() - vec2(2.0 * GAP, GAP + top.max(GAP));
        let padding = if gui.is_cramped() { 8.0 } else { 22.0 };
        // A phone held sideways has width to spare, and no height.
        let width = if room.y < 480.0 { self.width.max(640.0) } else { self.width };
        let inside = vec2(width, TALLEST).min(room) - Vec2::splat(2.0 * padding);

        let frame = egui::Frame::new()
            .fill(theme(gui).card)
            .corner_radius(CARD_RADIUS + 4)
            .shadow(SHADOW)
            .inner_margin(Margin::same(padding as i8));
        let id = egui::Id::new(("dialog", &self.title));
        let modal = egui::Modal::new(id)
            .area(egui::Modal::default_area(id).fade_in(true).anchor(anchor, [0.0, top]))
            .backdrop_color(backdrop)
            .frame(frame);

        let is_enter_pressed = gui.key(Key::Enter);
        let shown = modal.show(gui, |ui| self.show_contents(gui, ui, inside, body));
        let first = self.buttons.first().filter(|(button, _)| button.is_enabled());
        let pressed = match &shown.inner {
            Some(clicked) => clicked,
            None if is_enter_pressed && let Some((_, meaning)) = first => meaning,
            None if shown.should_close() => return DialogReply::Dismissed,
            None => return DialogReply::Waiting,
        };
        pressed.clone().map_or(DialogReply::Dismissed, DialogReply::Chose)
    }

    /// Gives the meaning of the button that was clicked, if one was.
    fn show_contents(
        &self,
        gui: &Gui,
        ui: &mut Ui,
        inside: Vec2,
        body: impl FnOnce(&mut Ui),
    ) -> Option<Option<T>> {
        reader::describe(ui, ui.unique_id(), Role::Dialog, &self.title);
        ui.set_width(inside.x);
        ui.spacing_mut().item_spacing.y = 0.0;

        // The first button is the main one, and stands on the right.
        let mut buttons = self.buttons.to_vec();
        if let Some((main, _)) = buttons.first_mut() {
            *main = main.clone().primary(true);
        }
        buttons.reverse();
        let buttons = Buttons(&buttons);
        let footer_width = (inside.x - 2.0 * RIM).min(WIDEST_FOOTER);
        let footer_height = buttons.height(ui, footer_width) + 2.0 * RIM;

        let height = inside.y - footer_height;
        let scroll = flow::scroll_area().max_height(height).min_scrolled_height(height);
        let scrolled = scroll.auto_shrink([false, true]).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = if gui.is_cramped() { GAP } else { 12.0 };
            controls::scroll_by_keys(ui);
            let size = if gui.is_cramped() { size::TITLE } else { size::HEADING };
            text::title(&self.title, size).show(ui);
            in_view::follow_messages(ui, ui.id().with("messages"), body);
        });
        flow::draw_until_still(ui, &scrolled);

        let footer = flow::strip(ui, footer_height).shrink(RIM);
        buttons.put(ui, footer.with_min_x(footer.right() - footer_width))
    }
}
