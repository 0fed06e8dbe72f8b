//! The mode in which the coach reviews a game. It opens on a summary, and has an exercise at each
//! turning point.

use bevy::prelude::*;

use super::search::{Search, Searches};
use super::{Action, CurrentGame, Exercise, Playback, Revision, Shown};
use crate::ai::coach::Review;
use crate::ai::{Answer, Job};
use crate::app::pacing::Pacing;
use crate::app::schedule::Phase;
use crate::rules::{Game, Seat};

pub fn plugin(app: &mut App) {
    let systems = (search_for_verdicts, turn_page).chain().after(super::exercise::teach);
    app.init_resource::<GameReview>().add_systems(Update, systems.in_set(Phase::Seats));
}

#[derive(Component, Default)]
#[require(Playback)]
pub struct Reviewing {
    /// The revision of the record that the search was begun for.
    revision: Option<Revision>,
    search: Option<Search>,
    /// The page that is on the screen. It follows [`GameReview::page`].
    page: Option<ReviewPage>,
}

impl Reviewing {
    pub fn shows_summary(&self) -> bool {
        self.page.is_none_or(|page| page == ReviewPage::Summary)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum ReviewPage {
    #[default]
    Summary,
    /// The game is stepped through, move by move.
    Moves,
    /// A turning point is known by the index of its move.
    TurningPoint(usize),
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
    /// The player has asked for this page.
    page: ReviewPage,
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

    pub fn is_coached(&self, seat: Seat) -> bool {
        self.coached.contains(&seat)
    }

    /// The index of each turning point's move. The open one stays among them, even if the coach has
    /// since found worse moves.
    pub fn turning_points(&self) -> Vec<usize> {
        let mut indices = self.review.turning_points(&self.coached);
        if let ReviewPage::TurningPoint(open) = self.page
            && let Err(place) = indices.binary_search(&open)
        {
            indices.insert(place, open);
        }
        indices
    }

    /// The indices of the turning points and the good moments together, in the order of play.
    pub fn moments(&self) -> Vec<usize> {
        let mut indices = self.turning_points();
        indices.extend(self.review.good_moments(&self.coached));
        indices.sort();
        indices
    }

    /// The turning point after the `open` one, or with none open, the first.
    pub fn next_after(&self, open: Option<usize>) -> Option<usize> {
        self.turning_points().into_iter().find(|&index| Some(index) > open)
    }

    pub fn open_turning_point(&mut self, index: usize) {
        self.page = ReviewPage::TurningPoint(index);
    }

    pub fn open_summary(&mut self) {
        self.page = ReviewPage::Summary;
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
        // Only a turning point is come back to, as it is after a lesson.
        if found.page == ReviewPage::Moves {
            found.page = ReviewPage::Summary;
        }
        found.coached = coached_seats(current);
        let job = Job::review(&game, found.review.clone());
        *reviewing = Reviewing {
            revision: Some(current.revision()),
            search: (!found.is_complete()).then(|| searches.start(job)),
            page: None,
        };
    }
    if let Some(search) = &mut reviewing.search
        && let Some(Answer::Review(review)) = searches.poll(search)
    {
        found.review = review;
    }
}

/// Sets the board up for the page that the player has asked for.
fn turn_page(
    game: Single<(Entity, &mut Reviewing, &CurrentGame, &mut Shown)>,
    found: Res<GameReview>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let (entity, mut reviewing, current, mut shown) = game.into_inner();
    if reviewing.page == Some(found.page) {
        return;
    }
    reviewing.page = Some(found.page);
    pacing.keep_drawing();
    match found.page {
        ReviewPage::Summary => {
            let mut main_line = current.record().game().clone();
            main_line.seek(usize::MAX);
            shown.show(main_line, current);
            commands.entity(entity).remove::<Exercise>().insert(Playback::default());
        }
        ReviewPage::TurningPoint(index) => {
            let game = current.record().game();
            if let Some(verdict) = found.verdict(index)
                && let Some(exercise) = Exercise::at_turning_point(game, index, verdict)
            {
                shown.show_try(exercise.start.clone());
                commands.entity(entity).insert(exercise);
            }
        }
        ReviewPage::Moves => {}
    }
}

/// An action is about the game as it was played, so it first closes the summary or a turning point.
pub(super) fn leave_turning_point(
    mut actions: MessageReader<Action>,
    game: Single<(Entity, &CurrentGame, &mut Shown, Option<&Reviewing>, Option<&Exercise>)>,
    mut found: ResMut<GameReview>,
    mut commands: Commands,
) {
    let (entity, current, mut shown, reviewing, exercise) = game.into_inner();
    let is_asked = actions.read().count() > 0;
    if is_asked {
        found.page = ReviewPage::Moves;
    }
    let Some(reviewing) = reviewing else { return };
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
