//! The window among other windows: its size, icon and title, and the desktop's theme.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, futures::check_ready};
use bevy::window::{
    PrimaryWindow, WindowCreated, WindowFocused, WindowMode, WindowResized, WindowTheme,
};
use bevy::winit::WINIT_WINDOWS;

use crate::app::platform::{SystemIsDark, Waker};
use crate::app::settings::Settings;

pub fn window() -> Window {
    Window {
        title: "Quadrille".into(),
        name: Some("quadrille".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: 360.0,
            min_height: 360.0,
            ..default()
        },
        ..default()
    }
}

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    let (width, height) = world.resource::<Settings>().window;
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        window.resolution = (width, height).into();
    }
    app.add_systems(
        Update,
        (set_icon_and_theme.run_if(on_message::<WindowCreated>), follow_settings),
    );
    if cfg!(target_os = "linux") {
        app.add_systems(Update, ask_portal_for_theme);
    }
}

fn set_icon_and_theme(
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut is_dark: ResMut<SystemIsDark>,
    _: NonSendMarker,
) -> Result {
    let (entity, window) = *window;
    is_dark.0 |= window.window_theme == Some(WindowTheme::Dark);
    let picture =
        image::load_from_memory(include_bytes!("../../../../assets/icon.png"))?.into_rgba8();
    let icon = winit::window::Icon::from_rgba(picture.to_vec(), picture.width(), picture.height())?;
    WINIT_WINDOWS.with_borrow(|windows| {
        if let Some(window) = windows.get_window(entity) {
            window.set_window_icon(Some(icon));
        }
    });
    Ok(())
}

fn follow_settings(
    mut resizes: MessageReader<WindowResized>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut settings: ResMut<Settings>,
) {
    let resized = resizes.read().last();
    let is_full = window.mode != WindowMode::Windowed;
    if is_full != settings.full_screen {
        window.mode = if is_full {
            WindowMode::Windowed
        } else {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        };
    } else if let Some(size) = resized.filter(|size| !is_full && size.width > 0.0) {
        settings.window = (size.width as u32, size.height as u32);
    }
}

/// winit does not know a Linux desktop's theme, so its portal is asked whenever the focus returns.
fn ask_portal_for_theme(
    mut focus: MessageReader<WindowFocused>,
    waker: Res<Waker>,
    mut is_dark: ResMut<SystemIsDark>,
    mut question: Local<Option<Task<bool>>>,
) {
    if focus.read().filter(|event| event.focused).count() > 0 || is_dark.is_added() {
        let waker = waker.clone();
        *question = Some(IoTaskPool::get().spawn(async move {
            let call = "call --session --timeout 2 --dest org.freedesktop.portal.Desktop \
                --object-path /org/freedesktop/portal/desktop \
                --method org.freedesktop.portal.Settings.Read org.freedesktop.appearance color-scheme";
            let answer = std::process::Command::new("gdbus").args(call.split_whitespace()).output();
            waker.wake();
            answer.is_ok_and(|answer| String::from_utf8_lossy(&answer.stdout).contains("uint32 1"))
        }));
    }
    if let Some(answer) = question.as_mut().and_then(check_ready) {
        is_dark.0 = answer;
        *question = None;
    }
}
