//! Keeps the screen from going dark.

use std::sync::mpsc::{self, Sender};
use std::thread;

use bevy::prelude::*;

use crate::app::platform::KeepScreenAwake;

pub fn plugin(app: &mut App) {
    // A test's window must leave the desktop of whoever runs the test alone.
    if std::env::var_os("QUADRILLE_PROBE").is_none() {
        app.add_systems(Last, follow.run_if(resource_changed::<KeepScreenAwake>));
    }
}

fn follow(wanted: Res<KeepScreenAwake>, mut hold: Local<Option<Sender<()>>>) {
    *hold = wanted.0.then(hold_awake);
}

/// Keeps the screen on until the sender is dropped. This takes a thread, because D-Bus can block,
/// and because Windows ties the request to the thread that made it.
fn hold_awake() -> Sender<()> {
    let (hold, released) = mpsc::channel();
    // If the system refuses, the screen sleeps as it always does, and there is nothing to tell.
    let _ = thread::Builder::new().name("awake".into()).spawn(move || {
        let Ok(request) = ask() else { return };
        let _ = released.recv();
        // On Linux, keepawake panics as it lets go if the screen saver's service has gone, and a
        // panic ends the program. A second request shows whether the service is still there.
        if ask().is_err() {
            std::mem::forget(request);
        }
    });
    hold
}

fn ask() -> keepawake::Result<keepawake::KeepAwake> {
    keepawake::Builder::default()
        .display(true)
        .app_name("Quadrille")
        .app_reverse_domain("quadrille")
        .reason("A room is open")
        .create()
}
