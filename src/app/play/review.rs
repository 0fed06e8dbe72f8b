//! The coach's review of the game on the screen, and the way through its turning points.

use bevy::prelude::*;

use super::search::{Search, Searches};
use super::{
    Action, Activity, CurrentGame, Exercise, GameOpened, Learner, Revision, Shown, Source,
};
use crate::ai::coach::Review;
use crate::ai::{Answer, Job, Task};
use crate::app::schedule::{Phase, Screen};
use crate::learn::{Branch, Progress, Retry, Reviewed, Scene};
use crate::record::{self, Flags, Record};
use crate::rules::{Game, Seat};

/// With fewer choices than these, a game's accuracy does not count as progress.
const LEAST_CHOICES: usize = 10;
const LEAST_CHOICES_IF_PLAYED_OUT: usize = 3;

pub fn plugin(app: &mut App) {
    let stop = |mut review: ResMut<GameReview>| review.stop();
    let systems = (stop.run_if(on_message::<GameOpened>), work, lead).chain();
    app.init_resource::<GameReview>()
        .add_systems(
            Update,
            systems
                .in_set(Phase::Seats)
                .after(super::exercise::teach)
                .run_if(in_state(Activity::Reviewing)),
        )
        .add_systems(OnExit(Activity::Reviewing), stop)
        .add_systems(OnExit(Screen::Game), stop);
}

/// It outlasts the screen, so that a lesson leads back to the same turning point.
#[derive(Resource, Default, Deref)]
pub struct GameReview {
    #[deref]
    review: Review,
    /// The game, at its end, and the seats that are coached.
    subject: Option<(Game, Vec<Seat>)>,
    /// Of the record, while the review is open.
    revision: Option<Revision>,
    search: Option<Search>,
    /// The turning point to open as soon as it is known, by its place among them.
    wanted: Option<usize>,
    /// The place of the last that was open.
    last: Option<usize>,
}

impl GameReview {
    fn stop(&mut self) {
        (self.revision, self.search) = (None, None);
    }

    /// The indices of their moves.
    pub fn turning_points(&self) -> &[usize] {
        self.review.turning_points.as_deref().unwrap_or_default()
    }

    /// The place of the one after the `open` one, or with none open, of the first.
    pub fn next_after(&self, open: Option<usize>) -> Option<usize> {
        let next = self.place_of(open).map_or(0, |place| place + 1);
        (next < self.turning_points().len()).then_some(next)
    }

    pub fn place_of(&self, index: Option<usize>) -> Option<usize> {
        self.turning_points().iter().position(|&it| Some(it) == index)
    }

    pub fn open(&mut self, place: Option<usize>) {
        self.wanted = place;
    }
}

fn work(
    current: Res<CurrentGame>,
    own: ResMut<GameReview>,
    mut learner: ResMut<Learner>,
    mut searches: Searches,
) {
    let own = own.into_inner();
    if own.revision.replace(current.revision()) != Some(current.revision()) {
        let (mut game, mut coached) =
            (current.record().game().clone(), Vec::from_iter(current.home_seats()));
        game.seek(usize::MAX);
        if coached.is_empty() {
            coached.extend(Seat::all(2));
        }
        let subject = Some((game.clone(), coached.clone()));
        if own.subject != subject {
            *own = GameReview { subject, revision: own.revision, ..default() };
        }
        let task = Task::Review { coached, so_far: own.review.clone() };
        own.search = (!own.is_complete()).then(|| searches.start(Job::new(&game, task)));
        own.wanted = own.last.or(Some(0));
    }
    if let Some(Answer::Review(review)) = own.search.as_mut().and_then(|it| searches.poll(it)) {
        if review.turning_points != own.review.turning_points || review.is_complete() {
            note_in(&mut learner, &review, &current);
        }
        own.review = review;
    }
}

fn lead(
    current: Res<CurrentGame>,
    mut own: ResMut<GameReview>,
    mut shown: ResMut<Shown>,
    mut commands: Commands,
) {
    let Some(place) = own.wanted.filter(|&it| it < own.turning_points().len()) else { return };
    let index = own.turning_points()[place];
    let verdict = own.verdict(index);
    if let Some(exercise) =
        verdict.and_then(|it| Exercise::turning_point(current.record().game(), index, it))
    {
        shown.show(exercise.start.clone(), &current);
        commands.insert_resource(exercise);
    }
    (own.wanted, own.last) = (None, Some(place));
}

/// Whatever is asked of the game is about the game as it was played, at the turning point.
pub(super) fn leave_turning_point(
    mut actions: MessageReader<Action>,
    current: Res<CurrentGame>,
    exercise: Option<Res<Exercise>>,
    mut own: ResMut<GameReview>,
    mut shown: ResMut<Shown>,
    mut commands: Commands,
) {
    let is_asked = actions.read().filter(|&&it| it != Action::Flip).count() > 0;
    if is_asked {
        (own.wanted, own.last) = (None, None);
    }
    // Another window may have changed the game.
    let is_stale = own.revision != Some(current.revision());
    if let Some(&Source::TurningPoint(index)) = exercise.as_ref().map(|it| &it.source)
        && (is_asked || is_stale)
    {
        let mut game = current.record().game().clone();
        game.seek(index);
        if !is_stale {
            shown.show(game, &current);
        }
        commands.remove_resource::<Exercise>();
    }
}

/// Only someone who played alone at this screen has progress to show for a game.
fn note_in(progress: &mut Progress, review: &Review, current: &CurrentGame) {
    let (record, id, now) = (current.record(), current.id.to_string(), record::now());
    let Flags { imported, study, handed_over, .. } = record.flags;
    let is_own_game = !imported && !study && !handed_over;
    let Some(seat) = current.lone_person().filter(|_| is_own_game) else { return };
    let (mut game, kind) = (record.game().clone(), record.game().kind());
    for &index in review.turning_points.iter().flatten() {
        let Some((verdict, fault)) = review.verdict(index).zip(review.fault(index)) else {
            continue;
        };
        game.seek(index);
        let (solution, result) =
            (Branch::script_for(&fault.better.reason.line), verdict.proven().map(|it| it as i8));
        let retry = Retry {
            learnt: false,
            seen: now,
            game: kind,
            scene: Scene::of(&game),
            solution,
            result,
        };
        progress.add_retry((id.clone(), index), retry);
    }
    if let Some(accuracy) = review.accuracy(seat)
        && has_earned_accuracy(record, review.count_choices(seat))
    {
        let own = review.faults().filter(|&(index, _)| game.line()[index].seat == seat);
        let reviewed = Reviewed {
            judged: review.count_judged(),
            game: kind,
            played: record.started.unwrap_or(now),
            accuracy: (accuracy * 100.0).round() as u8,
            missed: own.filter_map(|(_, fault)| fault.reason.idea).collect(),
        };
        progress.add_review(id, reviewed);
    }
}

/// Accuracy says something of a player only if the moves were all their own, and enough of them.
fn has_earned_accuracy(record: &Record, choices: usize) -> bool {
    let Flags { used_hint, used_undo, branched, .. } = record.flags;
    let is_played_out = record.game().final_outcome().is_some();
    let least = if is_played_out { LEAST_CHOICES_IF_PLAYED_OUT } else { LEAST_CHOICES };
    !used_hint && !used_undo && !branched && choices >= least
}
