//! The mode in which the coach reviews a game. At each turning point it opens an exercise.

use bevy::prelude::*;

use super::search::{Search, Searches};
use super::{Action, CurrentGame, Exercise, Playback, Revision, Shown};
use crate::ai::coach::Review;
use crate::ai::{Answer, Job};
use crate::app::schedule::Phase;
use crate::rules::{Game, Seat};

pub fn plugin(app: &mut App) {
    let systems = (search_for_verdicts, open_turning_point).chain().after(super::exercise::teach);
    app.init_resource::<GameReview>().add_systems(Update, systems.in_set(Phase::Seats));
}

#[derive(Component, Default)]
#[require(Playback)]
pub struct Reviewing {
    /// The revision of the record that the search was begun for.
    revision: Option<Revision>,
    search: Option<Search>,
    /// The turning point to open as soon as it is known, by its place among the turning points.
    wanted: Option<usize>,
}

impl Reviewing {
    pub fn open_turning_point(&mut self, place: usize) {
        self.wanted = Some(place);
    }
}

/// What the coach has found in the game that was last reviewed. It outlasts the mode, so that a
/// lesson leads back to the same turning point with no new search.
#[derive(Resource, Default, Deref)]
pub struct GameReview {
    #[deref]
    review: Review,
    /// The game is kept at its end.
    game: Option<Game>,
    coached: Vec<Seat>,
    /// The place of the turning point that was last open.
    last_open: Option<usize>,
}

impl GameReview {
    /// Whether this is the review of a game's whole line.
    pub fn is_of(&self, game: &Game) -> bool {
        self.game.as_ref().is_some_and(|it| it.setup() == game.setup() && it.line() == game.line())
    }

    /// Takes a review that was made in the background, so that the coach need not begin again.
    pub fn take_over(&mut self, mut game: Game, review: Review) {
        if !self.is_of(&game) {
            game.seek(usize::MAX);
            *self = Self { game: Some(game), ..default() };
        }
        self.review = review;
    }

    /// The index of each turning point's move.
    pub fn turning_points(&self) -> Vec<usize> {
        self.review.turning_points(&self.coached)
    }

    /// The place of the turning point after the `open` one, or with none open, of the first.
    pub fn next_after(&self, open: Option<usize>) -> Option<usize> {
        let next = self.place_of(open).map_or(0, |place| place + 1);
        (next < self.turning_points().len()).then_some(next)
    }

    /// The place among the turning points of the move with this index.
    pub fn place_of(&self, index: Option<usize>) -> Option<usize> {
        self.turning_points().iter().position(|&it| Some(it) == index)
    }
}

/// The coach speaks to those at this screen, or to both players of a game that was played elsewhere.
fn coached_seats(current: &CurrentGame) -> Vec<Seat> {
    let at_screen = Vec::from_iter(current.home_seats());
    if at_screen.is_empty() { Seat::all(2).collect() } else { at_screen }
}

fn search_for_verdicts(
    game: Single<(&mut Reviewing, &CurrentGame)>,
    mut found: ResMut<GameReview>,
    mut searches: Searches,
) {
    let (mut reviewing, current) = game.into_inner();
    if reviewing.revision != Some(current.revision()) {
        let mut game = current.record().game().clone();
        game.seek(usize::MAX);
        if found.game.as_ref() != Some(&game) {
            *found = GameReview { game: Some(game.clone()), ..default() };
        }
        found.coached = coached_seats(current);
        let job = Job::review(&game, found.review.clone());
        *reviewing = Reviewing {
            revision: Some(current.revision()),
            search: (!found.is_complete()).then(|| searches.start(job)),
            wanted: Some(found.last_open.unwrap_or(0)),
        };
    }
    if let Some(search) = &mut reviewing.search
        && let Some(Answer::Review(review)) = searches.poll(search)
    {
        found.review = review;
    }
}

fn open_turning_point(
    game: Single<(Entity, &mut Reviewing, &CurrentGame, &mut Shown)>,
    mut found: ResMut<GameReview>,
    mut commands: Commands,
) {
    let (entity, mut reviewing, current, mut shown) = game.into_inner();
    let Some(place) = reviewing.wanted else { return };
    let Some(&index) = found.turning_points().get(place) else { return };
    if let Some(verdict) = found.verdict(index)
        && let Some(exercise) = Exercise::at_turning_point(current.record().game(), index, verdict)
    {
        shown.show_try(exercise.start.clone());
        commands.entity(entity).insert(exercise);
    }
    reviewing.wanted = None;
    found.last_open = Some(place);
}

/// An action is about the game as it was played, so it first closes any turning point.
pub(super) fn leave_turning_point(
    mut actions: MessageReader<Action>,
    game: Single<(Entity, &CurrentGame, &mut Shown, Option<&mut Reviewing>, Option<&Exercise>)>,
    mut found: ResMut<GameReview>,
    mut commands: Commands,
) {
    let (entity, current, mut shown, reviewing, exercise) = game.into_inner();
    let is_asked = actions.read().count() > 0;
    if is_asked {
        found.last_open = None;
    }
    let Some(mut reviewing) = reviewing else { return };
    if is_asked {
        reviewing.wanted = None;
    }
    let Some(index) = exercise.and_then(Exercise::turning_point) else { return };
    // If another window has changed the game, the board has already followed it.
    let is_stale = reviewing.revision != Some(current.revision());
    if is_asked && !is_stale {
        let mut main_line = current.record().game().clone();
        main_line.seek(index);
        shown.show(main_line, current);
    }
    if is_asked || is_stale {
        commands.entity(entity).remove::<Exercise>();
    }
}
