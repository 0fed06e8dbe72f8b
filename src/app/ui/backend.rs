//! Four corrections to bevy_egui 0.42.

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy::shader::Source;
use bevy_egui::render::EGUI_SHADER_HANDLE;
use bevy_egui::{EguiInput, EguiPostUpdateSet, EguiPreUpdateSet, egui};

const SHADER_RESULT: &str =
    "return vec4<f32>(linear_from_gamma_rgb(color_gamma.rgb), color_gamma.a);";

/// egui expects blending in gamma space, and Bevy blends in linear light, which thins dark text and
/// leaves dark fringes on light shapes. This gives the colour the opacity that comes to about the
/// same, as `theme::to_bevy` does for the board.
const CORRECTED_RESULT: &str = "
    let alpha = color_gamma.a;
    let straight = saturate(color_gamma.rgb / max(alpha, 0.0001));
    let lightness = dot(straight, vec3<f32>(0.3, 0.59, 0.11));
    let cover = mix(1.0 - pow(max(1.0 - alpha, 0.0), 2.2), pow(alpha, 1.7), lightness);
    return vec4<f32>(linear_from_gamma_rgb(straight) * cover, cover);";

pub fn plugin(app: &mut App) {
    // egui must update its textures before Bevy reports changed assets. Otherwise a letter that is
    // new to the font's texture reaches the GPU a frame late, and on a still screen that never comes.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(Startup, correct_blending)
        .add_systems(
            PreUpdate,
            (drop_idle_events, mark_pastes).after(EguiPreUpdateSet::ProcessInput),
        );
}

fn correct_blending(mut shaders: ResMut<Assets<Shader>>) -> Result {
    let mut shader = shaders.get_mut(&EGUI_SHADER_HANDLE).ok_or("bevy_egui has no shader")?;
    let (before, after) =
        shader.source.as_str().split_once(SHADER_RESULT).ok_or("bevy_egui's shader has changed")?;
    shader.source = Source::Wgsl([before, CORRECTED_RESULT, after].concat().into());
    Ok(())
}

/// Drops reports of modifier keys that have not changed. bevy_egui makes one in every frame, and egui
/// asks for another frame after any event, so the window would never rest.
fn drop_idle_events(mut input: Single<&mut EguiInput>, mut known: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *known, now) != now,
        _ => true,
    });
}

/// Turns the text that follows Ctrl+V into a paste. On the desktop, bevy_egui reports the clipboard's
/// text as if it had been typed.
fn mark_pastes(mut input: Single<&mut EguiInput>) {
    let mut is_pasting = false;
    for event in &mut input.events {
        if is_pasting && let egui::Event::Text(text) = event {
            *event = egui::Event::Paste(std::mem::take(text));
        }
        is_pasting = matches!(
            event,
            egui::Event::Key { key: egui::Key::V, pressed: true, modifiers, .. } if modifiers.command
        );
    }
}
