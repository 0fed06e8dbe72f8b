//! Wakes a resting window for a screen reader. Bevy only queues what one asks for.

use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::accessibility::WinitActionRequestHandlers;

use crate::app::platform::Waker;

/// The thread waits this long between two looks for a screen reader, and then between two looks for
/// its requests.
const UNTIL_READER: Duration = Duration::from_millis(500);
const UNTIL_REQUEST: Duration = Duration::from_millis(40);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, watch.run_if(on_message::<WindowCreated>));
}

fn watch(
    is_wanted: Res<AccessibilityRequested>,
    queues: Res<WinitActionRequestHandlers>,
    waker: Res<Waker>,
) {
    let is_wanted = is_wanted.clone();
    let waker = waker.clone();
    let queues = Vec::from_iter(queues.values().cloned());
    std::thread::spawn(move || {
        while !is_wanted.get() {
            std::thread::sleep(UNTIL_READER);
        }
        waker.wake();
        loop {
            std::thread::sleep(UNTIL_REQUEST);
            if queues.iter().any(|queue| queue.lock().is_ok_and(|it| !it.is_empty())) {
                waker.wake();
            }
        }
    });
}
