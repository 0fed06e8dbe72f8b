//! A question for the engine, which is asked again until it is answered.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::ai::{Answer, Job};
use crate::app::notices::Notices;
use crate::app::pacing::Pacing;
use crate::app::platform::{SearchTask, Searcher};
use crate::i18n::tr;

/// Each failure doubles the wait, up to the longest.
const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(16);

/// Dropping a search stops the thinking.
pub(super) struct Search {
    job: Job,
    progress: Progress,
    last_wait: Option<Duration>,
}

enum Progress {
    Running(SearchTask),
    RetryingAt(Duration),
    Answered,
}

impl Search {
    pub fn job(&self) -> &Job {
        &self.job
    }
}

#[derive(SystemParam)]
pub(super) struct Searches<'w> {
    pub time: Res<'w, Time<Real>>,
    pub pacing: ResMut<'w, Pacing>,
    searcher: Res<'w, Searcher>,
    notices: ResMut<'w, Notices>,
}

impl Searches<'_> {
    pub fn start(&self, job: Job) -> Search {
        Search { progress: Progress::Running(self.searcher.0(job.clone())), job, last_wait: None }
    }

    /// Gives an answer, in the one frame in which it arrives. An analysis has one after another.
    pub fn poll(&mut self, search: &mut Search) -> Option<Answer> {
        let reply = match &search.progress {
            Progress::Running(task) => task.reply()?,
            &Progress::RetryingAt(at) if self.pacing.has_come(at, &self.time) => {
                search.progress = Progress::Running(self.searcher.0(search.job.clone()));
                return None;
            }
            Progress::RetryingAt(_) | Progress::Answered => return None,
        };
        self.pacing.keep_drawing();
        if search.job.task.time().is_some() {
            search.progress = Progress::Answered;
        }
        if let Err(why) = &reply {
            if search.last_wait.is_none() {
                self.notices.tell(tr!("play-search-failed", reason = why.clone()));
            }
            let wait = search.last_wait.map_or(FIRST_WAIT, |last| LONGEST_WAIT.min(2 * last));
            search.progress = Progress::RetryingAt(self.time.elapsed() + wait);
            search.last_wait = Some(wait);
        }
        reply.ok()
    }
}
