//! Gives egui the font and the theme.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::epaint::text::VariationCoords;
use bevy_egui::egui::{
    self, FontData, FontDefinitions, FontFamily, FontTweak, Stroke, TextStyle, vec2,
};

use super::flow::GAP;
use super::text::{Weight, font};
use super::{Gui, icon};
use crate::app::theme::{BUTTON_RADIUS, Theme, size};
use crate::app::window::TextScale;
use crate::rules::Colour;

/// `scripts/font` makes this file.
const INTER: &[u8] = include_bytes!("../../../assets/Inter.ttf");
/// A finger may slip this many points on a control, and still tap it.
const LONGEST_SLIP: f32 = 10.0;

pub fn plugin(app: &mut App) {
    let gui = app.world().resource::<Gui>();
    gui.set_fonts(fonts());
    // The interface's size comes from a setting and from the window, so egui's zoom keys are off.
    gui.options_mut(|options| options.zoom_with_keyboard = false);
    gui.options_mut(|options| {
        // egui takes a press of 0.8 seconds for a request for a context menu, and the game has none.
        // It times a press by its frames, so on a slow phone even a quick tap can last that long.
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = LONGEST_SLIP;
    });
    app.add_systems(
        PostUpdate,
        apply
            .run_if(resource_changed::<Theme>.or_eager(resource_changed::<TextScale>))
            .before(bevy_egui::EguiPostUpdateSet::EndPass),
    );
}

pub fn theme(context: &egui::Context) -> &'static Theme {
    let look = context.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or_default();
    Theme::of(context.theme() == egui::Theme::Dark, look)
}

pub fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for weight in Weight::ALL {
        let name = format!("{weight:?}");
        let tweak = FontTweak {
            coords: VariationCoords::new([("wght", f32::from(weight as u16))]),
            hinting: Some(false),
            ..default()
        };
        let data = FontData::from_static(INTER).tweak(tweak);
        fonts.font_data.insert(name.clone(), Arc::new(data));
        fonts.families.insert(weight.family(), vec![name]);
    }
    fonts.families.insert(FontFamily::Monospace, fonts.families[&FontFamily::Proportional].clone());
    icon::add_fonts(&mut fonts);
    fonts
}

fn apply(gui: Res<Gui>, theme: Res<Theme>, text_scale: Res<TextScale>) {
    let egui_theme = if theme.dark { egui::Theme::Dark } else { egui::Theme::Light };
    let mut style = egui_theme.default_style();
    style.text_styles.insert(TextStyle::Body, font(Weight::Regular, size::BODY * text_scale.0));
    style.spacing.item_spacing = vec2(GAP, GAP);
    style.spacing.scroll = egui::style::ScrollStyle {
        dormant_handle_opacity: 0.35,
        dormant_background_opacity: 0.0,
        bar_width: 6.0,
        floating_allocated_width: 0.0,
        ..egui::style::ScrollStyle::thin()
    };
    style.spacing.tooltip_width = 280.0;
    style.spacing.menu_margin = egui::Margin::symmetric(10, 6);
    style.interaction.selectable_labels = false;

    let visuals = &mut style.visuals;
    let accent = theme.player(Colour::Blue);
    visuals.override_text_color = Some(theme.ink);
    visuals.weak_text_color = Some(theme.quiet);
    visuals.extreme_bg_color = theme.card;
    visuals.window_fill = theme.card;
    visuals.window_stroke = Stroke::new(1.0, theme.grid);
    visuals.menu_corner_radius = BUTTON_RADIUS.into();
    visuals.selection = egui::style::Selection {
        bg_fill: theme.tint(accent, 0.3),
        stroke: Stroke::new(2.0, accent),
    };
    // A blinking cursor would keep a still screen drawing.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, accent);
    let widgets = &mut visuals.widgets;
    for widget in [
        &mut widgets.noninteractive,
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
    ] {
        widget.corner_radius = BUTTON_RADIUS.into();
        widget.bg_fill = theme.grid;
        widget.bg_stroke = Stroke::new(1.0, theme.grid);
        widget.fg_stroke = Stroke::new(1.0, theme.quiet);
        widget.expansion = 0.0;
    }
    gui.set_style_of(egui_theme, style);
    gui.set_theme(egui_theme);
    gui.data_mut(|data| data.insert_temp(egui::Id::NULL, theme.board_look));
    gui.request_repaint();
}
