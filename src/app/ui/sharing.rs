//! Ways to hand a link on: a QR code, the clipboard, and the system's share sheet.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{self, Color32, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use qrcode::{EcLevel, QrCode};

use super::controls::{Buttons, button};
use crate::app::platform;
use crate::i18n::tr;

/// A camera does not read modules of fewer points.
const SMALLEST_MODULE: f32 = 1.8;

fn modules(ui: &Ui, url: &str) -> Option<Vec<qrcode::Color>> {
    let encode =
        || QrCode::with_error_correction_level(url, EcLevel::L).ok().map(QrCode::into_colors);
    ui.data_mut(|data| data.get_temp_mut_or_insert_with(egui::Id::new(url), encode).clone())
}

/// Says whether a QR code with this side can hold the link, and still be scanned.
pub fn qr_code_fits(ui: &Ui, side: f32, url: &str) -> bool {
    modules(ui, url).is_some_and(|it| side / (it.len().isqrt() + 4) as f32 >= SMALLEST_MODULE)
}

/// Paints a QR code. For a camera's sake it is dark on white in both themes, has its quiet border,
/// and has a whole number of pixels to a module.
pub fn qr_code(ui: &Ui, area: Rect, url: &str) {
    let Some(modules) = modules(ui, url) else { return };
    let name = tr!("room-qr-code", url = url);
    ui.interact(area, ui.id().with("QR code"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, &name));
    let width = modules.len().isqrt();
    let pixels = ui.pixels_per_point();
    let module = (area.size().min_elem() * pixels / (width + 4) as f32).floor() / pixels;
    let origin =
        (area.center() - egui::Vec2::splat(module * width as f32 / 2.0)).round_to_pixels(pixels);
    ui.painter().rect_filled(area, 8, Color32::WHITE);
    let mut mesh = egui::Mesh::default();
    for (index, _) in modules.iter().enumerate().filter(|(_, it)| **it == qrcode::Color::Dark) {
        let corner = origin + vec2((index % width) as f32, (index / width) as f32) * module;
        mesh.add_colored_rect(Rect::from_min_size(corner, vec2(module, module)), Color32::BLACK);
    }
    ui.painter().add(mesh);
}

/// Shows a button that copies the link, and one that shares it where the system can. Says whether
/// either was clicked.
pub fn buttons(ui: &mut Ui, url: &str) -> bool {
    let id = egui::Id::new("copied link");
    let is_copied = ui.data(|data| data.get_temp::<String>(id)).is_some_and(|it| it == url);
    let share_sheet = platform::share_sheet();
    let label = if is_copied { tr!("room-link-copied") } else { tr!("room-copy-link") };
    let copy = button(label).known_as(tr!("room-copy-link")).primary(share_sheet.is_none());
    let mut buttons = vec![(copy, None)];
    if share_sheet.is_some() {
        buttons.push((button(tr!("room-share-link")).primary(true), share_sheet));
    }
    match Buttons(&buttons).show(ui) {
        Some(Some(open_share_sheet)) => open_share_sheet(url),
        Some(None) => {
            platform::copy(ui.ctx(), url);
            ui.data_mut(|data| data.insert_temp(id, url.to_owned()));
        }
        None => return false,
    }
    true
}
