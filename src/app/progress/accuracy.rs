//! Reviews the player's latest games in the background, for their accuracy.

use std::cmp::Reverse;
use std::collections::HashSet;

use bevy::prelude::*;

use super::own_game::OwnGame;
use super::reviewed::{earns_accuracy, note_accuracy};
use crate::ai::coach::Review;
use crate::ai::{Answer, Job};
use crate::app::library::{Library, Peek};
use crate::app::platform::{SearchTask, Searcher};
use crate::app::play::{CurrentGame, GameReview, Learner, Mode, Replaying, Shown};
use crate::learn::Progress;
use crate::record::Record;
use crate::rules::GameKind;
use crate::store::GameId;

/// The one game that is being worked on, and those that need no more work while the window is open.
#[derive(Resource, Default)]
pub struct BackgroundReview {
    stage: Stage,
    /// These games are done, are too short, or could not be read or searched.
    tried: HashSet<GameId>,
}

enum Stage {
    /// No game needed a review in this edition of the library.
    Idle {
        edition: u64,
    },
    Reading(GameId),
    Reviewing(Box<Work>),
}

impl Default for Stage {
    fn default() -> Self {
        Self::Idle { edition: 0 }
    }
}

struct Work {
    id: GameId,
    record: Record,
    so_far: Review,
    /// There is no search while the engine is needed for something that the player waits for.
    search: Option<SearchTask>,
}

pub fn review_in_background(
    mode: Mode,
    open_game: Option<Single<Option<&CurrentGame>, With<Shown>>>,
    searcher: Res<Searcher>,
    mut background: ResMut<BackgroundReview>,
    mut library: ResMut<Library>,
    mut learner: ResMut<Learner>,
    mut game_review: ResMut<GameReview>,
) {
    let current = open_game.as_deref().copied().flatten();
    let shows_result = mode.is_playing() && current.is_some_and(CurrentGame::is_finished);
    let is_engine_free = open_game.is_none() || shows_result || mode.is::<Replaying>();
    let BackgroundReview { stage, tried } = &mut *background;

    if let Stage::Reading(id) = stage {
        match library.take_peek() {
            Some(Peek::Read(record)) if earns_accuracy(id, &record) => {
                let work =
                    Work { id: id.clone(), record: *record, so_far: default(), search: None };
                *stage = Stage::Reviewing(Box::new(work));
            }
            Some(_) => *stage = Stage::default(),
            None => {}
        }
    }

    if let Stage::Reviewing(work) = stage {
        let has_failed = work.go_on(&searcher, is_engine_free);
        if shows_result && current.is_some_and(|current| current.id == work.id) {
            work.hand_to(&mut game_review);
        }
        if work.so_far.is_complete() {
            note_accuracy(&mut learner, &work.id, &work.record, &work.so_far);
        }
        // The player may have had the game reviewed meanwhile, here or in another window.
        let is_known = is_judged(&learner, &work.id, work.record.game().line().len());
        if has_failed || is_known || work.so_far.is_complete() {
            *stage = Stage::default();
        }
    }

    if let Stage::Idle { edition } = stage
        && is_engine_free
        && library.is_listed
        && *edition != library.edition()
    {
        *edition = library.edition();
        if let Some(id) = next_to_review(&library, &learner, tried) {
            tried.insert(id.clone());
            library.peek_at(id.clone());
            *stage = Stage::Reading(id);
        }
    }
}

impl Work {
    /// Starts or stops the search, and takes its latest answer. Returns whether it has failed.
    fn go_on(&mut self, searcher: &Searcher, is_engine_free: bool) -> bool {
        if is_engine_free && self.search.is_none() {
            let job = Job::review(self.record.game(), self.so_far.clone());
            self.search = Some(searcher.0(Job { is_in_background: true, ..job }));
        }
        let reply = self.search.as_ref().and_then(SearchTask::reply);
        if !is_engine_free {
            self.search = None;
        }
        match reply {
            Some(Ok(Answer::Review(review))) => self.so_far = review,
            Some(_) => return true,
            None => {}
        }
        false
    }

    /// Gives the coach what is known so far, unless the coach has got further.
    fn hand_to(&self, game_review: &mut GameReview) {
        let game = self.record.game();
        if !game_review.is_of(game) || game_review.count_judged() < self.so_far.count_judged() {
            game_review.take_over(game.clone(), self.so_far.clone());
        }
    }
}

/// Finds the latest game that lacks its accuracy. Only each kind's latest games are looked at, since
/// no others show, and a large library would keep a phone busy for hours.
fn next_to_review(
    library: &Library,
    progress: &Progress,
    tried: &HashSet<GameId>,
) -> Option<GameId> {
    let mut own = Vec::from_iter(library.games().filter_map(OwnGame::of));
    own.retain(|game| game.can_have_accuracy() && progress.game(game.started).is_some());
    own.sort_by_key(|game| Reverse(game.started));

    let mut lacking = Vec::new();
    for &kind in GameKind::ALL {
        let of_kind = own.iter().filter(|game| game.summary.setup.kind() == kind);
        for game in of_kind.take(Progress::RECENT_GAMES) {
            let id = &game.summary.id;
            if !tried.contains(id) && !is_judged(progress, id, game.summary.count_moves()) {
                lacking.push(game);
            }
        }
    }
    let latest = lacking.into_iter().max_by_key(|game| game.started)?;
    Some(latest.summary.id.clone())
}

fn is_judged(progress: &Progress, id: &GameId, moves: usize) -> bool {
    progress.has_judged(&id.to_string(), moves)
}
