//! Wakes a resting window.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

/// Asks for a frame from another thread, or from a browser's callback.
#[derive(Resource, Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        let proxy = world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
        Self(Arc::new(move || {
            if let Some(proxy) = &proxy {
                // Sending fails only once the window has closed.
                let _ = proxy.send_event(WinitUserEvent::WakeUp);
            }
        }))
    }
}

impl Waker {
    pub fn wake(&self) {
        (self.0)();
    }
}
