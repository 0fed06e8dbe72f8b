//! A field for text.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Key, Margin, Rect, Response, Ui};

use crate::app::platform;
use crate::app::theme::{TOUCH, size};
use crate::app::ui::style::theme;
use crate::app::ui::{lettering, text};
use crate::i18n::Phrase;

pub struct Field {
    pub label: Phrase,
    /// It shows while the field is empty.
    pub hint: Phrase,
    /// The most letters that it takes.
    pub limit: usize,
}

impl Field {
    /// Its height while it holds one line.
    pub fn line_height(ui: &Ui) -> f32 {
        (ui.text_style_height(&egui::TextStyle::Body) + 8.0).ceil().max(TOUCH)
    }

    /// Adds it to the layout. Long text wraps, so all of it stays in view. Enter takes the focus away.
    pub fn show(&self, ui: &mut Ui, value: &mut String) -> Response {
        let response = self.show_paragraphs(ui, value);
        if value.contains(char::is_control) {
            *value = value.replace(char::is_control, " ");
        }
        response
    }

    /// Like [`Field::show`], for text that keeps the line breaks that it has or is pasted with.
    pub fn show_paragraphs(&self, ui: &mut Ui, value: &mut String) -> Response {
        let line = ui.text_style_height(&egui::TextStyle::Body);
        let margin = Margin::symmetric(8, ((Self::line_height(ui) - line) / 2.0).ceil() as i8);
        let (font, ink) = (egui::TextStyle::Body.resolve(ui.style()), theme(ui).ink);
        let mut lay_out = |ui: &Ui, text: &dyn egui::TextBuffer, width| {
            let job = LayoutJob::simple(text.as_str().into(), font.clone(), ink, width);
            lettering::lay_out(ui, LayoutJob { keep_trailing_whitespace: true, ..job })
        };
        let edit = egui::TextEdit::multiline(value)
            .id(ui.id().with(&self.label))
            .hint_text(self.hint.to_string())
            .char_limit(self.limit)
            .return_key(None)
            .desired_rows(1)
            .desired_width(f32::INFINITY)
            .margin(margin)
            .layouter(&mut lay_out)
            .show(ui);
        lettering::fill_gaps(ui.painter(), edit.galley_pos, &edit.galley, ink);
        let response = edit.response.response;
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(self.label.to_string()));
        super::identify(&response, &self.label);
        if response.has_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            response.surrender_focus();
        }
        // egui would only select text, once the field has the focus.
        if response.dragged() && ui.input(|input| input.any_touches()) {
            let delta = response.drag_delta() * egui::Vec2::Y;
            ui.scroll_with_delta_animation(delta, egui::style::ScrollAnimation::none());
        }
        if response.gained_focus() && response.interact_pointer_pos().is_none() {
            response.scroll_to_me(None);
        }
        if self.overlay(ui, response.rect, value) {
            *value = value.chars().take(self.limit).collect();
            ui.ctx().request_repaint();
        }
        if value.chars().count() >= self.limit {
            text::quiet(format!("This is full: only {} letters fit.", self.limit)).aloud().show(ui);
        }
        response
    }

    /// Gives a field the keys as its dialog opens, except where a phone's keyboard would cover that.
    pub fn focus_at_first(ui: &Ui, field: &Response, is_new: bool) {
        if (is_new || ui.is_sizing_pass()) && !ui.input(|input| input.has_touch_screen()) {
            field.request_focus();
        }
    }

    /// Lets the platform lay a field of its own over the part that is in view.
    fn overlay(&self, ui: &Ui, area: Rect, value: &mut String) -> bool {
        // A screen reader still finds one that has scrolled away.
        let in_view = Some(area.intersect(ui.clip_rect())).filter(Rect::is_positive);
        let (place, size) = (in_view.unwrap_or(Rect::ZERO), text::enlarged(ui, size::BODY));
        let zoom = ui.zoom_factor();
        ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id()))
            && platform::overlay_text_field(
                place * zoom,
                size * zoom,
                &self.label.to_string(),
                &self.hint.to_string(),
                value,
            )
    }
}
