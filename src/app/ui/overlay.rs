//! What lies over every screen: notices, and the fade from one screen to the next.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Key, Margin, Order};

use super::controls::{self, Buttons, button};
use super::layout::Layout;
use super::{Dialog, Gui, Layer, flow, text};
use crate::app::library::Imports;
use crate::app::notices::Notices;
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::app::theme::{CARD_RADIUS, Theme, size};
use crate::rules::Colour;

const FADE_SECONDS: f32 = 0.22;
/// Notices leave this much of the screen's foot clear, for the buttons there.
const FOOT: f32 = 80.0;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (fade_in, news).in_set(Layer::Overlay))
        .add_systems(EguiPrimaryContextPass, problems.before(Layer::Keys));
}

fn fade_in(
    gui: Res<Gui>,
    screen: Res<State<Screen>>,
    theme: Res<Theme>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut began: Local<f64>,
) {
    if screen.is_changed() {
        *began = time.elapsed_secs_f64();
    }
    let left = 1.0 - (time.elapsed_secs_f64() - *began) as f32 / FADE_SECONDS;
    if left > 0.0 {
        gui.request_repaint();
        if !settings.reduced_motion {
            let painter =
                gui.layer_painter(egui::LayerId::new(Order::Middle, egui::Id::new("fade")));
            painter.rect_filled(gui.screen(), 0, theme.paper.gamma_multiply(left * left));
        }
    }
}

/// Where notices go: in a game, over the panel and not the board.
#[derive(SystemParam)]
struct Toasts<'w> {
    layout: Res<'w, Layout>,
    screen: Res<'w, State<Screen>>,
}

impl Toasts<'_> {
    fn lane(&self) -> egui::Rect {
        if **self.screen == Screen::Game {
            self.layout.panel
        } else {
            self.layout.screen.shrink(10.0)
        }
    }

    /// The width for the contents of a toast with these margins.
    fn width(&self, margins: f32) -> f32 {
        self.lane().width().min(560.0) - margins
    }

    fn area(&self, name: &str) -> egui::Area {
        let offset = [self.lane().center().x - self.layout.screen.center().x, -FOOT];
        egui::Area::new(egui::Id::new(name))
            .order(Order::Tooltip)
            .anchor(Align2::CENTER_BOTTOM, offset)
    }
}

/// An import's progress goes before any other.
fn news(
    gui: Res<Gui>,
    toasts: Toasts,
    theme: Res<Theme>,
    notices: Res<Notices>,
    imports: Res<Imports>,
) {
    let (progress, share) = imports.progress().unzip();
    let Some(news) = progress.as_deref().or(notices.news()) else { return };
    toasts.area("news").interactable(false).show(&gui, |ui| {
        let words = text::strong(news).colour(theme.card);
        // A count that races by is no use to the ear.
        let words = if share.is_some() { words } else { words.aloud() };
        egui::Frame::new()
            .fill(theme.ink)
            .corner_radius(CARD_RADIUS)
            .inner_margin(Margin::symmetric(18, 12))
            .show(ui, |ui| {
                ui.set_width((words.width(ui) + 2.0).min(toasts.width(36.0)));
                words.show(ui);
                if let Some(share) = share {
                    let track = flow::strip(ui, 6.0);
                    controls::progress(ui, track, share, theme.player(Colour::Blue));
                }
            });
    });
}

/// One at a time, until it is dismissed. Play goes on beside it, with the buttons under it clear.
fn problems(
    gui: Res<Gui>,
    toasts: Toasts,
    theme: Res<Theme>,
    dialog: Res<Dialog>,
    mut notices: ResMut<Notices>,
) {
    let Some(problem) = notices.problems.front().filter(|_| dialog.is_closed()) else { return };
    let waiting = notices.problems.len() - 1;
    let next = format!("Next ({waiting} more)");
    let mut buttons =
        vec![(button(if waiting > 0 { "Dismiss all" } else { "Dismiss" }), waiting + 1)];
    buttons.extend((waiting > 0).then_some((button(&next), 1)));
    let frame = egui::Frame::new()
        .fill(theme.card)
        .stroke((2.0, theme.danger()))
        .corner_radius(CARD_RADIUS)
        .inner_margin(14);
    let shown = toasts.area("problem").show(&gui, |ui| {
        let body = |ui: &mut egui::Ui| {
            ui.set_width(toasts.width(32.0));
            let (words, buttons) =
                (text::plain(problem).size(size::BUTTON).aloud(), Buttons(&buttons));
            let height =
                gui.screen().height() - FOOT - 52.0 - buttons.height(ui, ui.available_width());
            let scroll =
                egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            scroll.show(ui, |ui| words.show(ui));
            buttons.show(ui)
        };
        frame.show(ui, body).inner
    });
    if let Some(dismissed) = shown.inner.or(gui.key(Key::Escape).then_some(waiting + 1)) {
        notices.problems.drain(..dismissed);
    }
}
