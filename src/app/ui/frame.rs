//! The frame that all dialogs share.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{self, Align2, Color32, Key, Margin, Ui, Vec2, vec2};

use super::controls::{self, Button, Buttons};
use super::flow::{self, GAP, RIM};
use super::style::theme;
use super::{Dialog, Gui, reader, text};
use crate::app::theme::{CARD_RADIUS, Theme, size};

const TALLEST: f32 = 744.0;
/// A sheet of about this height stands in the middle of the screen.
const USUAL_SHEET: f32 = 620.0;

pub enum Reply<T> {
    Waiting,
    Dismissed,
    Chose(T),
}

pub struct Frame<'a, T> {
    pub title: &'a str,
    pub width: f32,
    /// The first is the one that Enter presses. `None` only closes the dialog.
    pub buttons: &'a [(Button, Option<T>)],
}

impl<T: Clone> Frame<'_, T> {
    /// Shows a title and a body, which scroll if they must, and buttons that stay in view.
    pub fn show(self, gui: &Gui, body: impl FnOnce(&mut Ui)) -> Reply<T> {
        self.show_at(gui, None, body)
    }

    /// Hides the screen behind it. Its body may grow and shrink, and its first rows stay put.
    pub fn show_as_sheet(self, gui: &Gui, body: impl FnOnce(&mut Ui)) -> Reply<T> {
        let top = ((gui.screen().height() - USUAL_SHEET) / 2.0).max(GAP).round();
        self.show_at(gui, Some(top), body)
    }

    fn show_at(self, gui: &Gui, sheet_top: Option<f32>, body: impl FnOnce(&mut Ui)) -> Reply<T> {
        let theme = theme(gui);
        let (anchor, top, backdrop) = match sheet_top {
            Some(top) => (Align2::CENTER_TOP, top, theme.paper),
            None => {
                let shade = Theme::DARK.paper.gamma_multiply(if theme.dark { 0.6 } else { 0.3 });
                (Align2::CENTER_CENTER, 0.0, shade)
            }
        };
        let room = gui.screen().size() - vec2(2.0 * GAP, GAP + top.max(GAP));
        let spacing = if gui.is_cramped() { GAP } else { 12.0 };
        let padding = if gui.is_cramped() { 8.0 } else { 22.0 };
        let shadow = egui::Shadow {
            offset: [0, 10],
            blur: 36,
            spread: 0,
            color: Color32::from_black_alpha(45),
        };
        let frame =
            egui::Frame::new().fill(theme.card).corner_radius(CARD_RADIUS + 4).shadow(shadow);
        // A phone held sideways has width to spare, and no height.
        let width = if room.y < 480.0 { self.width.max(640.0) } else { self.width };
        let inside = vec2(width, TALLEST).min(room) - Vec2::splat(2.0 * padding);
        let id = egui::Id::new(("dialog", self.title));
        let confirms = gui.key(Key::Enter);
        let modal = egui::Modal::new(id)
            .area(egui::Modal::default_area(id).fade_in(true).anchor(anchor, [0.0, top]))
            .backdrop_color(backdrop)
            .frame(frame.inner_margin(Margin::same(padding as i8)));
        let mut buttons = self.buttons.to_vec();
        buttons[0].0 = buttons[0].0.clone().primary(true);
        buttons.reverse();
        let shown = modal.show(gui, |ui| {
            reader::describe(ui, ui.unique_id(), Role::Dialog, self.title);
            ui.set_width(inside.x);
            ui.spacing_mut().item_spacing.y = 0.0;
            let (buttons, footer_width) = (Buttons(&buttons), (inside.x - 2.0 * RIM).min(520.0));
            let footer_height = buttons.height(ui, footer_width) + 2.0 * RIM;
            let height = inside.y - footer_height;
            let scroll = flow::scroll_area().max_height(height).min_scrolled_height(height);
            let scrolled = scroll.auto_shrink([false, true]).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = spacing;
                controls::scroll_by_keys(ui);
                let size = if gui.is_cramped() { size::TITLE } else { size::HEADING };
                text::title(self.title, size).show(ui);
                body(ui);
            });
            flow::draw_until_still(ui, &scrolled);
            let footer = flow::strip(ui, footer_height).shrink(RIM);
            buttons.put(ui, footer.with_min_x(footer.right() - footer_width))
        });
        let pressed = self.buttons.first().filter(|(button, _)| confirms && button.is_enabled());
        match shown.inner.clone().or(pressed.map(|(_, meaning)| meaning.clone())) {
            Some(Some(meaning)) => Reply::Chose(meaning),
            Some(None) => Reply::Dismissed,
            None if shown.should_close() => Reply::Dismissed,
            None => Reply::Waiting,
        }
    }
}

impl<T> Reply<T> {
    /// Closes the dialog unless it is still waiting, and gives what was chosen.
    pub fn closing(self, dialog: &mut Dialog) -> Option<T> {
        if !matches!(self, Self::Waiting) {
            dialog.close();
        }
        if let Self::Chose(meaning) = self { Some(meaning) } else { None }
    }
}
