//! Runs the engine's jobs away from the frame.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;

use super::{Waker, current};
use crate::ai::{Answer, Job};

/// An error is a sentence for the player.
pub type Reply = Result<Answer, String>;

/// Starts a job. Tests put in one that answers at once, or fails.
#[derive(Resource)]
pub struct Searcher(pub Box<dyn Fn(Job) -> SearchTask + Send + Sync>);

impl FromWorld for Searcher {
    fn from_world(world: &mut World) -> Self {
        let waker = world.resource::<Waker>().clone();
        Self(Box::new(move |job| {
            let (reply, waker) = (Arc::<OnceLock<_>>::default(), waker.clone());
            let slot = reply.clone();
            let stop = current::search(job, move |answer| {
                slot.get_or_init(|| answer);
                waker.wake();
            });
            SearchTask { reply, stop }
        }))
    }
}

/// A job under way. Dropping it stops the work.
pub struct SearchTask {
    reply: Arc<OnceLock<Reply>>,
    stop: Box<dyn Fn() + Send + Sync>,
}

impl SearchTask {
    #[cfg(test)]
    pub fn answered(reply: Reply) -> Self {
        Self { reply: Arc::new(reply.into()), stop: Box::new(|| {}) }
    }

    pub fn reply(&self) -> Option<Reply> {
        self.reply.get().cloned()
    }
}

impl Drop for SearchTask {
    fn drop(&mut self) {
        (self.stop)();
    }
}
