//! What lies over every screen: notices, and the fade from one screen to the next.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Key, Margin, Order};

use super::controls::{self, Buttons, button};
use super::layout::Layout;
use super::places::{Place, PlaceBar};
use super::{Dialog, Gui, Layer, flow, text};
use crate::app::library::Imports;
use crate::app::notices::Notices;
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::app::theme::{CARD_RADIUS, Theme, size};
use crate::i18n::tr;
use crate::rules::Colour;

const FADE_SECONDS: f32 = 0.22;
/// Notices leave this much of the screen's foot clear, for the buttons there.
const FOOT: f32 = 80.0;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (fade_in, show_news).in_set(Layer::Overlay))
        .add_systems(EguiPrimaryContextPass, show_problem.before(Layer::Keys));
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
    let remaining = 1.0 - (time.elapsed_secs_f64() - *began) as f32 / FADE_SECONDS;
    if remaining > 0.0 {
        gui.request_repaint();
        if !settings.reduced_motion {
            let painter =
                gui.layer_painter(egui::LayerId::new(Order::Middle, egui::Id::new("fade")));
            painter.rect_filled(gui.screen(), 0, theme.paper.gamma_multiply(remaining * remaining));
        }
    }
}

/// Where notices go: in a game, over the panel and not the board, and never over the bar of places.
#[derive(SystemParam)]
struct Toasts<'w> {
    gui: Res<'w, Gui>,
    layout: Res<'w, Layout>,
    screen: Res<'w, State<Screen>>,
}

impl Toasts<'_> {
    fn lane(&self) -> egui::Rect {
        if **self.screen == Screen::Game {
            self.layout.panel
        } else if Place::of(**self.screen).is_some() {
            let ui = self.gui.region("toasts", self.layout.screen);
            PlaceBar::new(&ui, self.layout.screen).rest.shrink(10.0)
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

/// Shows an import's progress if there is one, and otherwise the latest news.
fn show_news(
    gui: Res<Gui>,
    toasts: Toasts,
    theme: Res<Theme>,
    notices: Res<Notices>,
    imports: Res<Imports>,
) {
    let (progress, share) = imports.status().unzip();
    let words = match (progress, notices.news()) {
        // Progress is not announced, since a count that races by is of no use to the ear.
        (Some(progress), _) => text::strong(progress),
        (None, Some(news)) => text::strong(news).aloud(),
        (None, None) => return,
    };
    let words = words.colour(theme.card);
    toasts.area("news").interactable(false).show(&gui, |ui| {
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

/// Shows the oldest problem until it is dismissed. It is not a dialog, so play goes on beside it.
fn show_problem(
    gui: Res<Gui>,
    toasts: Toasts,
    theme: Res<Theme>,
    dialog: Res<Dialog>,
    mut notices: ResMut<Notices>,
) {
    if !dialog.is_closed() {
        return;
    }
    let Some(problem) = notices.problems.front() else { return };
    let words = text::plain(problem).size(size::BUTTON).aloud();

    // Each button's meaning is the number of problems that it dismisses.
    let count = notices.problems.len();
    let buttons = if count == 1 {
        vec![(button(tr!("notice-dismiss")), 1)]
    } else {
        let next = tr!("notice-next", count = count - 1);
        vec![(button(tr!("notice-dismiss-all")), count), (button(next), 1)]
    };
    let buttons = Buttons(&buttons);

    let frame = egui::Frame::new()
        .fill(theme.card)
        .stroke((2.0, theme.danger()))
        .corner_radius(CARD_RADIUS)
        .inner_margin(14);
    let contents = |ui: &mut egui::Ui| {
        ui.set_width(toasts.width(32.0));
        let height = gui.screen().height() - FOOT - 52.0 - buttons.height(ui, ui.available_width());
        let scroll = flow::scroll_area()
            .content_margin(0)
            .auto_shrink(true)
            .max_height(height)
            .min_scrolled_height(height);
        scroll.show(ui, |ui| words.show(ui));
        buttons.show(ui)
    };
    let clicked = toasts.area("problem").show(&gui, |ui| frame.show(ui, contents).inner).inner;
    let escaped = gui.key(Key::Escape).then_some(count);
    if let Some(dismissed) = clicked.or(escaped) {
        notices.problems.drain(..dismissed);
    }
}
