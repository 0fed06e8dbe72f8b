//! Keeps the window, the theme and the interface's size in step with the settings.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowTheme, WindowThemeChanged};
use bevy_egui::{EguiContext, EguiGlobalSettings, PrimaryEguiContext};

use super::pacing::Pacing;
use super::platform::SystemIsDark;
use super::schedule::Phase;
use super::settings::{Settings, ThemeChoice};
use super::theme::{Theme, to_bevy};

/// The window that the interface is designed for. A larger one enlarges everything.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 800.0);
/// Zoom leaves this much room, in points. Past that, only text grows.
const LEAST_ROOM: Vec2 = Vec2::new(640.0, 360.0);
/// The smallest window that the screens are laid out for. In a smaller one everything shrinks.
const SMALLEST: Vec2 = Vec2::new(568.0, 320.0);

/// How much larger than the rest of the interface its text is. On a phone, margins and buttons that
/// grew with the interface's size would leave no room for it.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct TextScale(pub f32);

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    // The shapes smooth their own edges, and the theme's colours must come out as they are.
    app.world_mut().spawn((
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
        PrimaryEguiContext,
    ));
    app.insert_resource(Theme::LIGHT).insert_resource(TextScale(1.0)).add_systems(
        Update,
        (follow_system_theme, choose_theme, choose_zoom).chain().before(Phase::Stage),
    );
}

fn follow_system_theme(
    mut changes: MessageReader<WindowThemeChanged>,
    mut is_dark: ResMut<SystemIsDark>,
) {
    if let Some(change) = changes.read().last() {
        is_dark.0 = change.theme == WindowTheme::Dark;
    }
}

fn choose_theme(
    settings: Res<Settings>,
    system: Res<SystemIsDark>,
    mut theme: ResMut<Theme>,
    mut commands: Commands,
) {
    let is_dark = match settings.theme {
        ThemeChoice::System => system.0,
        choice => choice == ThemeChoice::Dark,
    };
    let has_changed = theme.set_if_neq(*Theme::of(is_dark, settings.board_look));
    if has_changed || theme.is_added() {
        commands.insert_resource(ClearColor(to_bevy(theme.paper)));
    }
}

/// Rounds down to a twentieth, which spares the font atlas while the window is being dragged.
fn in_steps(factor: f32) -> f32 {
    (factor * 20.0 + 0.01).floor() / 20.0
}

/// Shares the interface's size between egui's zoom and the [`TextScale`].
pub fn choose_zoom(
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
    mut context: Single<&mut EguiContext>,
    mut text_scale: ResMut<TextScale>,
    mut pacing: ResMut<Pacing>,
) {
    // The longer side comes first, so that turning a device changes nothing.
    let sides = Vec2::new(window.size().max_element(), window.size().min_element());
    let zoom_that_leaves = |room: Vec2| (sides / room).min_element();

    let wanted = zoom_that_leaves(DESIGN_SIZE).max(1.0) * f32::from(settings.scale) / 100.0;
    let most_zoom = zoom_that_leaves(LEAST_ROOM).max(1.0);
    text_scale.set_if_neq(TextScale(in_steps(wanted / in_steps(most_zoom)).max(1.0)));

    let zoom = in_steps(wanted.min(most_zoom).min(zoom_that_leaves(SMALLEST))).max(0.25);
    if context.get_mut().zoom_factor() != zoom {
        context.get_mut().set_zoom_factor(zoom);
        pacing.keep_drawing();
    }
}
