//! The frame that all dialogs share.

use bevy_egui::egui::{self, Color32, Key, Margin, Ui};

use super::controls::{self, Button};
use super::{Dialog, Gui, text};
use crate::app::theme::{CARD_RADIUS, TOUCH, Theme, size};

pub enum Reply<T> {
    Waiting,
    Dismissed,
    Chose(T),
}

pub struct Frame<'a, T> {
    pub title: &'a str,
    pub width: f32,
    /// The first is the one that Enter presses. `None` only closes the dialog.
    pub buttons: &'a [(Button<'a>, Option<T>)],
}

impl<T: Clone> Frame<'_, T> {
    /// Shows a title, a body that scrolls if it must, and buttons that stay in view.
    pub fn show(self, gui: &Gui, body: impl FnOnce(&mut Ui)) -> Reply<T> {
        let theme = if gui.theme() == egui::Theme::Dark { Theme::DARK } else { Theme::LIGHT };
        let room = gui.screen().size() - egui::Vec2::splat(16.0);
        let is_cramped = room.min_elem() < 480.0;
        let padding = if is_cramped { 14.0 } else { 26.0 };
        let shadow = egui::Shadow {
            offset: [0, 10],
            blur: 36,
            spread: 0,
            color: Color32::from_black_alpha(45),
        };
        let frame =
            egui::Frame::new().fill(theme.card).corner_radius(CARD_RADIUS + 4).shadow(shadow);
        // A phone held sideways has width to spare, and no height.
        let width = if room.y < 480.0 { self.width.max(560.0) } else { self.width }.min(room.x)
            - 2.0 * padding;
        let id = egui::Id::new(("dialog", self.title));
        let confirms = gui.key(Key::Enter);
        let modal = egui::Modal::new(id)
            .area(egui::Modal::default_area(id).fade_in(true))
            .backdrop_color(Theme::DARK.paper.gamma_multiply(if theme.dark { 0.6 } else { 0.3 }))
            .frame(frame.inner_margin(Margin::same(padding as i8)));
        let shown = modal.show(gui, |ui| {
            ui.set_width(width);
            let title =
                text::bold(self.title, if is_cramped { size::TITLE } else { size::HEADING });
            // The body is inset to leave room for focus rings.
            egui::Frame::new().inner_margin(Margin::symmetric(4, 0)).show(ui, |ui| title.show(ui));
            let height =
                (room.y - 2.0 * padding - ui.min_rect().height() - TOUCH - 22.0).clamp(40.0, 640.0);
            let scroll = egui::ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .content_margin(4);
            scroll.auto_shrink([false, true]).show(ui, |ui| {
                controls::scroll_by_keys(ui);
                body(ui);
            });
            ui.add_space(4.0);
            let footer = controls::row(ui, TOUCH).shrink2(egui::vec2(4.0, 0.0));
            let mut buttons = self.buttons.to_vec();
            buttons[0].0 = buttons[0].0.primary(true);
            buttons.reverse();
            controls::button_row(ui, footer, &buttons)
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
