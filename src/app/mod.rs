//! Everything Bevy. `docs/architecture.md` follows a move through it.

mod boards;
mod cast;
mod guide;
mod library;
mod notices;
mod pacing;
mod platform;
mod play;
mod probe;
mod settings;
mod sound;
#[cfg(test)]
mod tests;
mod theme;
mod transfer;
mod ui;
mod voting;
mod window;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy_egui::EguiPlugin;

pub use platform::run;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Menu,
    Game,
    Library,
    TopTen,
}

/// The order of a frame while a game is on the screen. The egui pass follows it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Time passes, and the board takes its place in the window.
    Stage,
    /// Window events become gestures.
    Pointer,
    /// A board turns gestures into a chosen move.
    Input,
    /// Whoever holds the seat requests a move.
    Seats,
    /// The rules are asked, and the position changes.
    Referee,
    /// After a jump to another position, the old entities go.
    Clear,
    /// The change reaches entities, sound and the autosave.
    Effects,
    /// New motions are cut short or keep the window awake.
    Settle,
    /// The entities are sketched.
    Draw,
    /// Hints, votes and the cursor are sketched over them.
    Mark,
}

/// The whole program, with a real window.
fn windowed() -> App {
    let mut app = App::new();
    // Frames are drawn only on demand, so one that lacks its shaders would stay blank.
    let renderer = RenderPlugin { synchronous_pipeline_compilation: true, ..default() };
    let window = WindowPlugin { primary_window: Some(platform::window()), ..default() };
    let log = bevy::log::LogPlugin { level: bevy::log::Level::ERROR, ..default() };
    app.add_plugins(DefaultPlugins.set(renderer).set(window).set(log));
    app.add_plugins((game, pacing::real_time, boards::render::plugin, sound::output));
    app
}

/// All that works without a display, a sound device or a platform's storage.
fn game(app: &mut App) {
    use Phase::*;
    let frame = (Stage, Pointer, Input, Seats, Referee, Clear, Effects, Settle, Draw, Mark).chain();
    app.add_plugins(EguiPlugin::default())
        .init_state::<Screen>()
        .configure_sets(Update, frame.run_if(resource_exists::<play::Session>))
        .add_plugins((
            pacing::plugin,
            settings::plugin,
            notices::plugin,
            library::plugin,
            transfer::plugin,
            window::plugin,
            play::plugin,
            boards::plugin,
            voting::plugin,
            sound::plugin,
            ui::plugin,
            probe::plugin,
        ));
    // The systems are so small that handing them to other threads costs more than running them.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
