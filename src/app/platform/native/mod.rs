//! The desktop.

mod alarm;
mod desktop;
mod files;
mod hosting;
mod thought;

use std::path::PathBuf;
use std::process::ExitCode;

use bevy::prelude::*;
use bevy_egui::egui;

pub use alarm::Alarm;
pub use desktop::window;
pub use files::{offer_file, pick_files};
pub use hosting::{earlier_ticket, host_room, keep_ticket};
pub use thought::Thought;

use crate::app::library::{self, Library};
use crate::app::notices::Notices;
use crate::app::pacing::Waker;
use crate::app::probe::{self, Probe};
use crate::app::transfer::Transfers;
use crate::app::ui::StraightTo;
use crate::rules::GameKind;
use crate::store::{Files, Memory, Store};

pub const IS_DESKTOP: bool = true;

/// Opens the window, on a `game` or a `file` if one is named.
pub fn run(game: Option<GameKind>, file: Option<PathBuf>) -> ExitCode {
    desktop::explain_missing_display();
    let mut app = crate::app::windowed();
    open_library(app.world_mut());
    app.add_plugins((desktop::plugin, files::plugin));
    if let Some(path) = file {
        files::import(&path, &app.world().resource::<Transfers>().courier);
    }
    if let Some(game) = game {
        app.insert_resource(StraightTo(game));
    }
    if let Some(path) = std::env::var_os("QUADRILLE_PROBE") {
        let publish = move |probe: Res<Probe>| -> Result {
            let draft = PathBuf::from(&path).with_extension("draft");
            std::fs::write(&draft, serde_json::to_vec(&*probe)?)?;
            Ok(std::fs::rename(draft, &path)?)
        };
        app.init_resource::<Probe>().add_systems(Last, publish.after(probe::observe));
    }
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Waits for the settings, because they hold the size that the window opens at.
fn open_library(world: &mut World) {
    let (waker, starter) = (world.resource::<Waker>().clone(), std::thread::current());
    let wake = move || {
        starter.unpark();
        waker.wake();
    };
    let store = match Files::locate() {
        Ok(files) => Store::start(files, wake),
        Err(problem) => {
            world.resource_mut::<Notices>().problem(problem);
            Store::start(Memory::default(), wake)
        }
    };
    world.insert_resource(Library::new(store));
    while world.run_system_cached(library::receive).is_ok()
        && !world.resource::<Library>().has_settings()
    {
        std::thread::park();
    }
}

pub fn ready_sound() -> bool {
    true
}

/// The desktop has a real keyboard, so egui's own text field is enough.
pub fn overlay_text_field(
    _: &egui::Ui,
    _: &egui::Response,
    _label: &str,
    _text: &mut String,
) -> bool {
    false
}
