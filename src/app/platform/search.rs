//! Runs the engine's jobs away from the frame.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

use super::{Waker, current};
use crate::ai::{Answer, Job};
use crate::i18n::Phrase;

pub type SearchResult = Result<Answer, Phrase>;

/// The searcher starts each job. Tests put in one that answers at once, or fails.
#[derive(Resource)]
pub struct Searcher(pub Box<dyn Fn(Job) -> SearchTask + Send + Sync>);

impl FromWorld for Searcher {
    fn from_world(world: &mut World) -> Self {
        let waker = world.resource::<Waker>().clone();
        Self(Box::new(move |job| {
            let reply = Arc::<Mutex<_>>::default();
            let waker = waker.clone();
            let slot = reply.clone();
            let is_in_background = job.is_in_background;
            let stop = current::search(job, move |answer| {
                let is_partial = matches!(&answer, Ok(Answer::Review(it)) if !it.is_complete());
                *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(answer);
                if !(is_in_background && is_partial) {
                    waker.wake();
                }
            });
            SearchTask { reply, stop }
        }))
    }
}

/// A job under way. Dropping it stops the work.
pub struct SearchTask {
    reply: Arc<Mutex<Option<SearchResult>>>,
    stop: Box<dyn Fn() + Send + Sync>,
}

impl SearchTask {
    #[cfg(test)]
    pub fn answered(reply: SearchResult) -> Self {
        Self { reply: Arc::new(Some(reply).into()), stop: Box::new(|| {}) }
    }

    #[cfg(test)]
    pub fn endless(stop: impl Fn() + Send + Sync + 'static) -> Self {
        Self { reply: default(), stop: Box::new(stop) }
    }

    /// Takes the latest result that has come since the last call.
    pub fn reply(&self) -> Option<SearchResult> {
        self.reply.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl Drop for SearchTask {
    fn drop(&mut self) {
        (self.stop)();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::ai::Task;
    use crate::rules::Game;

    #[test]
    fn an_analysis_reports_from_its_thread_until_it_is_stopped() {
        let game = Game::new("checkers".parse().unwrap()).unwrap();
        let (sender, replies) = mpsc::channel();
        let job = Job::new(&game, Task::Analyse { lines: 2 });
        let stop = current::search(job, move |reply| sender.send(reply).unwrap());
        let mut depths = replies.iter().map(|reply| match reply {
            Ok(Answer::Analysis(analysis)) => analysis.depth,
            other => panic!("{other:?}"),
        });
        let first = depths.next().unwrap();
        assert!(depths.any(|depth| depth > first));
        stop();
        // This ends only when the thread does.
        assert!(depths.all(|depth| depth > first));
    }
}
