//! A position with a move to find: a step of a lesson, a puzzle, or a turning point of a review.
//!
//! It is played on [`Shown`] alone, and no record hears of it. Each way that it can go is a path. A try
//! that is on none goes to the engine, whose answer becomes one.

mod source;

use std::cmp::Ordering;
use std::time::Duration;

use bevy::prelude::*;

pub use source::{Entrance, Sequel, Source};

use super::messages::discard;
use super::search::{Search, Searches};
use super::{Learner, MoveChosen, Shown};
use crate::ai::coach::{self, Advice, Figure, Reason, Verdict};
use crate::ai::{Answer, Job, Task};
use crate::app::schedule::Phase;
use crate::app::words;
use crate::i18n::{Phrase, tr};
use crate::learn::Branch;
use crate::rules::{Game, Move};

/// The coach waits this long before each of its moves, and less between the moves of one turn.
const PAUSE: Duration = Duration::from_millis(700);
const PAUSE_IN_A_TURN: Duration = Duration::from_millis(300);

pub fn plugin(app: &mut App) {
    let systems = (teach, discard::<ExerciseAction>).chain();
    app.add_message::<ExerciseAction>().add_systems(Update, systems.in_set(Phase::Seats));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum ExerciseAction {
    Nudge,
    /// Has the coach play the answer.
    Reveal,
    /// At a turning point, has the coach play the move of the game, and what that leads to.
    Explain,
    /// Goes back to before a wrong try, or after the answer to the start.
    Retry,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExerciseStage {
    Asking,
    /// The engine looks at a try.
    Judging,
    /// The coach plays on along a path, by its index.
    Playing(usize),
    Done(usize),
}

/// The engine's part in a try that is on no path.
#[derive(Clone, Copy, PartialEq)]
enum Judge {
    Nobody,
    /// Every right move is on a path, so the engine only says what is wrong.
    Explains,
    /// Any move that the engine finds sound is right.
    Decides,
}

pub struct Path {
    branch: Branch,
    pub is_right: bool,
    /// The coach says this, once it is given `$opponent`.
    /// A right path with no words yet gets the coach's reason.
    pub words: Option<Phrase>,
    pub figures: Vec<Figure>,
}

impl Path {
    fn right(branch: Branch, words: Option<Phrase>) -> Self {
        Self { branch, is_right: true, words, figures: Vec::new() }
    }

    fn wrong(branch: Branch, words: Phrase) -> Self {
        Self { is_right: false, ..Self::right(branch, Some(words)) }
    }

    /// Makes a path of a reason's line from `game`. The last `made` moves of `game` are the exercise's.
    fn of(game: &Game, made: usize, reason: &Reason, is_right: bool) -> Option<Self> {
        let rest = Branch::read(game, &Branch::script_for(&reason.line)).pop()?.moves;
        let moves = game.moves().skip(game.cursor() - made).chain(rest).collect();
        Some(Self {
            branch: Branch { moves, asked: made + 1 },
            is_right,
            words: Some(reason.sentence(words::notation)),
            figures: reason.figures.clone(),
        })
    }
}

/// The open game has this while it is [`Practising`](super::Practising), and at a turning point of
/// a review.
#[derive(Component)]
pub struct Exercise {
    pub source: Source,
    pub start: Game,
    pub stage: ExerciseStage,
    /// Advice towards the move that is asked for, once the learner has wanted one.
    pub nudge: Option<Advice>,
    /// A turning point brings its own advice, which is about the same idea as its reason.
    own_advice: Option<Advice>,
    /// There has been no wrong try, and no help.
    is_clean: bool,
    /// The learner has solved the exercise at some time, whatever they have tried since.
    was_solved: bool,
    /// The coach plays the learner's moves too.
    pub is_revealed: bool,
    /// The right paths that were known from the start come first.
    paths: Vec<Path>,
    /// The learner's result on the right paths, if it is proven.
    proven: Option<Ordering>,
    judge: Judge,
    /// The position in which the learner was last asked.
    asked_in: Game,
    search: Option<Search>,
    /// When the coach plays its next move.
    due: Duration,
}

impl Exercise {
    fn new(
        source: Source,
        start: Game,
        paths: Vec<Path>,
        proven: Option<Ordering>,
        judge: Judge,
    ) -> Self {
        Self {
            source,
            asked_in: start.clone(),
            start,
            stage: ExerciseStage::Asking,
            nudge: None,
            own_advice: None,
            is_clean: true,
            was_solved: false,
            is_revealed: false,
            paths,
            proven,
            judge,
            search: None,
            due: Duration::ZERO,
        }
    }

    /// The moves that `game` has gone on by since the start.
    fn made(&self, game: &Game) -> Vec<Move> {
        game.moves().skip(self.start.cursor()).collect()
    }

    fn path_along(&self, made: &[Move], is_right: bool) -> Option<usize> {
        self.paths
            .iter()
            .position(|it| it.is_right == is_right && it.branch.moves.starts_with(made))
    }

    /// The rest of a right path, from where the learner is asked.
    pub fn answer(&self) -> &[Move] {
        let made = self.made(&self.asked_in);
        self.path_along(&made, true).map_or(&[], |it| &self.paths[it].branch.moves[made.len()..])
    }

    /// The path that the learner has ended up on, once they have no more to do on it.
    pub fn outcome(&self, game: &Game) -> Option<&Path> {
        let (ExerciseStage::Playing(index) | ExerciseStage::Done(index)) = self.stage else {
            return None;
        };
        let path = &self.paths[index];
        let mut places_to_come = self.made(game).len()..path.branch.moves.len();
        let asks_again = places_to_come.any(|place| self.asks_at(path, place));
        (!asks_again).then_some(path)
    }

    pub fn is_done_right(&self) -> bool {
        matches!(self.stage, ExerciseStage::Done(index) if self.paths[index].is_right)
    }

    /// Whether the learner has played the exercise through, and not only watched the answer.
    fn is_solved(&self) -> bool {
        self.is_done_right() && !self.is_revealed
    }

    /// Whether the learner makes the move at this place of a path.
    fn asks_at(&self, path: &Path, place: usize) -> bool {
        let before = path.branch.moves[..place]
            .iter()
            .fold(*self.start.position(), |it, &played| it.after(played));
        path.is_right
            && !self.is_revealed
            && place < path.branch.asked
            && Some(before.mover()) == self.start.turn()
    }

    fn follow(&mut self, index: usize) {
        let path = &mut self.paths[index];
        if path.words.is_none() {
            let reason =
                coach::advise(self.start.position(), &path.branch.moves, self.proven).reason;
            path.words = Some(reason.sentence(words::notation));
            path.figures = reason.figures;
        }
        if path.is_right {
            self.nudge = None;
        } else {
            self.is_clean = false;
        }
        self.stage = ExerciseStage::Playing(index);
    }

    fn add_and_follow(&mut self, path: Path) {
        self.paths.push(path);
        self.follow(self.paths.len() - 1);
    }

    /// Takes the learner's try, which is the last move of `game`.
    fn take_try(&mut self, game: &Game, searches: &Searches) {
        let made = self.made(game);
        match self.path_along(&made, true).or(self.path_along(&made, false)) {
            Some(index) => self.follow(index),
            None if self.judge == Judge::Nobody => self.refuse(made, tr!("learn-not-asked-for")),
            None => {
                let tried = made.last().map(Move::to_string).unwrap_or_default();
                let task = Task::Try { tried, wants_proof: self.proven.is_some() };
                self.search = Some(searches.start(Job::new(&self.asked_in, task)));
                self.stage = ExerciseStage::Judging;
            }
        }
    }

    fn refuse(&mut self, moves: Vec<Move>, words: Phrase) {
        self.add_and_follow(Path::wrong(Branch { moves, asked: 0 }, words));
    }

    fn take_verdict(&mut self, game: &Game, Verdict { fault, merit, .. }: Verdict) {
        let is_right = fault.is_none();
        let made = self.made(game);
        let reason = fault.map(|it| it.reason).or(merit.filter(|_| self.judge == Judge::Decides));
        match reason.and_then(|it| Path::of(&self.asked_in, made.len() - 1, &it, is_right)) {
            Some(path) => self.add_and_follow(path),
            None => self.refuse(made, tr!("learn-stronger-move")),
        }
    }

    /// Advice towards the move that is asked for.
    fn advice(&self) -> Advice {
        if let Some(advice) = &self.own_advice {
            return advice.clone();
        }
        let position = self.asked_in.position();
        let Some((lesson, step)) = self.lesson() else {
            return coach::advise(position, self.answer(), self.proven);
        };
        // The coach's own words, and its view of the whole line, may rest on a later lesson's idea.
        let nudge = lesson.steps[step].nudge.phrase();
        Advice { nudge, ..coach::advise(position, &self.answer()[..1], None) }
    }

    /// Gives the position to show, if that changes.
    fn carry_out(&mut self, action: ExerciseAction) -> Option<Game> {
        match action {
            ExerciseAction::Nudge if !self.is_done_right() && !self.answer().is_empty() => {
                self.nudge = Some(self.advice());
                self.is_clean = false;
                self.is_revealed = false;
                self.stage = ExerciseStage::Asking;
            }
            ExerciseAction::Nudge => return None,
            ExerciseAction::Reveal => {
                self.is_clean = false;
                self.is_revealed = true;
                self.follow(self.path_along(&self.made(&self.asked_in), true)?);
            }
            ExerciseAction::Explain => {
                self.asked_in = self.start.clone();
                self.is_revealed = true;
                self.follow(self.path_along(&[], false)?);
            }
            ExerciseAction::Retry => {
                if self.is_done_right() {
                    self.asked_in = self.start.clone();
                }
                self.stage = ExerciseStage::Asking;
                self.is_revealed = false;
            }
        }
        self.search = None;
        Some(self.asked_in.clone())
    }

    /// Asks or ends where the path does. Otherwise gives the coach's next move.
    fn go_on(&mut self, game: &Game) -> Option<Move> {
        let ExerciseStage::Playing(index) = self.stage else { return None };
        let path = &self.paths[index];
        let place = self.made(game).len();
        match path.branch.moves.get(place) {
            None => self.stage = ExerciseStage::Done(index),
            Some(_) if self.asks_at(path, place) => {
                self.stage = ExerciseStage::Asking;
                self.asked_in = game.clone();
            }
            Some(&next) => return Some(next),
        }
        None
    }
}

pub(super) fn teach(
    mut chosen: MessageReader<MoveChosen>,
    mut actions: MessageReader<ExerciseAction>,
    open: Single<(&mut Exercise, &mut Shown)>,
    mut learner: ResMut<Learner>,
    mut searches: Searches,
) {
    let (mut exercise, mut shown) = open.into_inner();
    let tried = chosen.read().last();
    let action = actions.read().last();
    let now = searches.time.elapsed();
    let before = (exercise.stage, exercise.is_clean);
    let mut game = shown.game().clone();
    if let Some(position) = action.and_then(|&action| exercise.carry_out(action)) {
        game = position;
        exercise.due = now + PAUSE;
    } else if let (ExerciseStage::Asking, Some(&MoveChosen(tried))) = (exercise.stage, tried)
        && game.play(tried).is_ok()
    {
        exercise.take_try(&game, &searches);
        exercise.due = now + PAUSE;
    } else if let Some(Answer::Verdict(verdict)) =
        exercise.search.as_mut().and_then(|it| searches.poll(it))
    {
        exercise.take_verdict(&game, *verdict);
    } else if let Some(next) = exercise.go_on(&game)
        && searches.pacing.has_come(exercise.due, &searches.time)
    {
        let ply = game.push(next);
        exercise.due = now + if ply.after.mover() == ply.seat { PAUSE_IN_A_TURN } else { PAUSE };
    }
    exercise.go_on(&game);
    if before != (exercise.stage, exercise.is_clean) {
        searches.pacing.keep_drawing();
        exercise.was_solved |= exercise.is_solved();
        if !exercise.is_clean || exercise.is_done_right() {
            exercise.note_progress(&mut learner);
        }
    }
    if game != *shown.game() {
        shown.show_try(game);
    }
}
