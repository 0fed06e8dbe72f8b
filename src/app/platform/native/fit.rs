//! Fits a new window to its monitor, whatever size was saved.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowCreated};
use bevy::winit::WINIT_WINDOWS;

/// This many points of a monitor go to a window's borders, its title bar and a task bar. winit
/// cannot tell how many really do.
const SURROUNDINGS: Vec2 = Vec2::new(16.0, 96.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fit.run_if(on_message::<WindowCreated>));
}

fn fit(window: Single<(Entity, &mut Window), With<PrimaryWindow>>, _: NonSendMarker) {
    let (entity, mut window) = window.into_inner();
    // Wayland tells a window neither its place nor, at first, its monitor. It gives winit a largest
    // size instead.
    let Some((corner, monitor)) = corner_and_monitor(entity) else { return };
    let wanted = Rect::from_corners(corner, corner + window.physical_size().as_vec2());
    let fitted = fitted(wanted, monitor, window.scale_factor());
    if fitted.size() != wanted.size() {
        let size = fitted.size().as_uvec2();
        window.resolution.set_physical_resolution(size.x, size.y);
    }
    if fitted.min != wanted.min {
        window.position = WindowPosition::At(fitted.min.as_ivec2());
    }
}

/// Gives the top left corner of the window's frame, and its monitor, in the desktop's pixels.
fn corner_and_monitor(entity: Entity) -> Option<(Vec2, Rect)> {
    WINIT_WINDOWS.with_borrow(|windows| {
        let window = windows.get_window(entity)?;
        let corner: [f32; 2] = window.outer_position().ok()?.into();
        let monitor = window.current_monitor()?;
        let origin = Vec2::from_array(monitor.position().into());
        let size = Vec2::from_array(monitor.size().into());
        Some((corner.into(), Rect::from_corners(origin, origin + size)))
    })
}

/// Shrinks a window, and then moves it, as little as brings it all into view.
fn fitted(window: Rect, monitor: Rect, pixels_per_point: f32) -> Rect {
    let room = monitor.size() - (SURROUNDINGS * pixels_per_point).ceil();
    // Without a real monitor, winit makes up one of a single pixel.
    if room.min_element() <= 0.0 {
        return window;
    }
    let size = window.size().min(room);
    let corner = window.min.clamp(monitor.min, monitor.min + room - size);
    Rect::from_corners(corner, corner + size)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(left: f32, top: f32, width: f32, height: f32) -> Rect {
        Rect::new(left, top, left + width, top + height)
    }

    #[test]
    fn a_window_is_shrunk_and_moved_only_as_far_as_its_monitor_needs() {
        let usual = at(52.0, 52.0, 1280.0, 800.0);
        assert_eq!(fitted(usual, at(0.0, 0.0, 1920.0, 1080.0), 1.0), usual);
        assert_eq!(fitted(usual, at(0.0, 0.0, 1366.0, 768.0), 1.0), at(52.0, 0.0, 1280.0, 672.0));
        assert_eq!(fitted(usual, at(0.0, 0.0, 1.0, 1.0), 1.0), usual);

        let saved_on_4k = at(-1900.0, 40.0, 3840.0, 2000.0);
        let laptop_on_the_left = at(-1920.0, 0.0, 1920.0, 1080.0);
        assert_eq!(fitted(saved_on_4k, laptop_on_the_left, 1.5), at(-1920.0, 0.0, 1896.0, 936.0));
    }
}
