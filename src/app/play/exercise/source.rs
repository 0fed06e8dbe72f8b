//! Where an exercise comes from, and what follows it.

use chrono::NaiveDate;

use super::{Exercise, Judge, Path};
use crate::ai::coach::{Idea, Review, Verdict};
use crate::i18n::{Phrase, tr};
use crate::learn::{Branch, Claim, Lesson, Progress, Puzzle, Retry, course};
use crate::record::{self, Controller, Player, Record};
use crate::rules::{Game, GameKind, Level, Seat, Starting};
use crate::store::GameId;

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// By its indices in the game's course, and in that lesson.
    Step {
        lesson: usize,
        step: usize,
        entrance: Entrance,
        /// The learner has solved every step of the lesson before this one.
        is_earned: bool,
    },
    Puzzle {
        puzzle: &'static Puzzle,
        /// The day whose daily puzzle it is.
        day: Option<NaiveDate>,
        /// That of the puzzles to follow.
        theme: Option<Idea>,
    },
    Retry((String, usize), Retry),
    /// By the index of its move.
    TurningPoint(usize),
}

/// Where a lesson was begun, which is where it leads back to.
#[derive(Clone, Debug, PartialEq)]
pub enum Entrance {
    SetUp,
    Course,
    Review(GameId),
}

pub enum Sequel {
    Exercise(Source),
    SetUp,
    Review(GameId),
    /// The page of the course.
    Learn,
}

impl Source {
    pub fn lesson(lesson: usize, entrance: Entrance) -> Self {
        Self::Step { lesson, step: 0, entrance, is_earned: true }
    }

    pub fn next_puzzle(
        kind: GameKind,
        progress: &Progress,
        theme: Option<Idea>,
        after: Option<u32>,
    ) -> Option<Self> {
        progress.next_puzzle(kind, theme, after).map(|puzzle| Self::Puzzle {
            puzzle,
            day: None,
            theme,
        })
    }

    /// The first that is due after that one. An edited file may hold some that cannot be played.
    pub fn next_retry(
        kind: GameKind,
        progress: &Progress,
        after: Option<&(String, usize)>,
    ) -> Option<Self> {
        let mut due =
            progress.due_retries(kind, record::now()).filter(|(key, _)| Some(*key) > after);
        due.find(|(_, it)| {
            it.scene.read().is_some_and(|start| !Branch::read(&start, &it.solution).is_empty())
        })
        .map(|(key, it)| Self::Retry(key.clone(), it.clone()))
    }
}

impl Exercise {
    /// With a record of its position, for the learner against the coach.
    pub(in crate::app::play) fn set_up(kind: GameKind, source: Source) -> Option<(Self, Record)> {
        let right = |start: &Game, scripts: &[String], praise: Option<&Phrase>| {
            let branches = scripts.iter().flat_map(|script| Branch::read(start, script));
            Vec::from_iter(branches.map(|branch| Path::right(branch, praise.cloned())))
        };
        let (start, paths, proven, judge) = match &source {
            &Source::Step { lesson, step, .. } => {
                let step = course(kind).get(lesson)?.steps.get(step)?;
                let start = step.scene.game();
                let mut paths = right(&start, &step.right, Some(&step.praise.phrase()));
                for (script, answer) in &step.wrong {
                    paths.extend(
                        Branch::read(&start, script)
                            .into_iter()
                            .map(|it| Path::wrong(it, answer.phrase())),
                    );
                }
                let proven = matches!(step.claim, Claim::Margin | Claim::Win)
                    .then_some(std::cmp::Ordering::Greater);
                (
                    start,
                    paths,
                    proven,
                    if matches!(step.claim, Claim::Rule | Claim::Shows) {
                        Judge::Nobody
                    } else {
                        Judge::Explains
                    },
                )
            }
            Source::Puzzle { puzzle, .. } => {
                let start = puzzle.scene.game();
                (
                    start.clone(),
                    right(&start, &puzzle.solutions, None),
                    puzzle.goal.result(),
                    Judge::Explains,
                )
            }
            Source::Retry(_, retry) => {
                let start = retry.scene.read()?;
                let paths = right(&start, std::slice::from_ref(&retry.solution), None);
                (start, paths, retry.result.map(|it| it.cmp(&0)), Judge::Decides)
            }
            Source::TurningPoint(_) => return None,
        };
        let record = against_the_coach(&start).filter(|_| !paths.is_empty())?;
        Some((Self::new(source, start, paths, proven, judge), record))
    }

    /// Of the move at `index` of the game's line.
    pub(in crate::app::play) fn turning_point(
        game: &Game,
        index: usize,
        verdict: &Verdict,
    ) -> Option<Self> {
        let (mut start, fault) = (game.clone(), verdict.fault.as_ref()?);
        start.seek(index);
        start.forget_undone();
        let paths = vec![
            Path::of(&start, 0, &fault.better.reason, true)?,
            Path::of(&start, 0, &fault.reason, false)?,
        ];
        Some(Self::new(Source::TurningPoint(index), start, paths, verdict.proven(), Judge::Decides))
    }

    /// With the index of the step.
    pub fn lesson(&self) -> Option<(&'static Lesson, usize)> {
        let Source::Step { lesson, step, .. } = self.source else { return None };
        Some((&course(self.start.kind())[lesson], step))
    }

    /// That of a turning point, or of a puzzle once it can give nothing away.
    pub fn idea(&self, review: &Review) -> Option<Idea> {
        match self.source {
            Source::TurningPoint(index) => review.fault(index).and_then(|it| it.reason.idea),
            Source::Puzzle { puzzle, .. } => self.is_done_right().then_some(puzzle.theme),
            Source::Step { .. } | Source::Retry(..) => None,
        }
    }

    /// Whether this is the last step of a lesson, in which some step was skipped or only watched.
    pub fn ends_unearned_lesson(&self) -> bool {
        let Source::Step { lesson, step, is_earned, .. } = self.source else { return false };
        let is_last = step + 1 == course(self.start.kind())[lesson].steps.len();
        is_last && self.is_done_right() && !(is_earned && self.was_solved)
    }

    /// The first step of the lesson after this one, at the last step of a lesson.
    pub fn next_lesson(&self) -> Option<Source> {
        let Source::Step { lesson, step, entrance, .. } = &self.source else { return None };
        let course = course(self.start.kind());
        let has_next = step + 1 == course[*lesson].steps.len() && lesson + 1 < course.len();
        has_next.then(|| Source::lesson(lesson + 1, entrance.clone()))
    }

    /// A turning point has none. The review knows the next.
    pub fn sequel(&self, progress: &Progress) -> Option<Sequel> {
        let kind = self.start.kind();
        let or_learn = |next: Option<Source>| next.map_or(Sequel::Learn, Sequel::Exercise);
        Some(match self.source.clone() {
            Source::Step { lesson, step, entrance, is_earned }
                if step + 1 < course(kind)[lesson].steps.len() =>
            {
                let is_earned = is_earned && self.was_solved;
                Sequel::Exercise(Source::Step { lesson, step: step + 1, entrance, is_earned })
            }
            Source::Step { entrance: Entrance::SetUp, .. } => Sequel::SetUp,
            Source::Step { entrance: Entrance::Review(game), .. } => Sequel::Review(game),
            Source::Step { entrance: Entrance::Course, .. } => or_learn(self.next_lesson()),
            Source::Puzzle { puzzle, theme, .. } => {
                or_learn(Source::next_puzzle(kind, progress, theme, Some(puzzle.id)))
            }
            Source::Retry(key, _) => or_learn(Source::next_retry(kind, progress, Some(&key))),
            Source::TurningPoint(_) => return None,
        })
    }

    /// Notes how it has gone so far.
    pub(super) fn note_in(&self, progress: &mut Progress) {
        let (kind, now) = (self.start.kind(), record::now());
        let is_solved = self.is_solved();
        match &self.source {
            Source::Step { is_earned, .. } if let Some((lesson, step)) = self.lesson() => {
                if *is_earned && is_solved && step + 1 == lesson.steps.len() {
                    progress.finish_lesson(kind, lesson);
                }
            }
            Source::Puzzle { puzzle, day, .. } => {
                progress.attempt(kind, puzzle, is_solved, self.is_clean, now);
                day.filter(|_| is_solved).into_iter().for_each(|day| progress.finish_daily(day));
            }
            Source::Retry(key, _) => progress.retried(key, is_solved && self.is_clean, now),
            Source::Step { .. } | Source::TurningPoint(_) => {}
        }
    }
}

fn against_the_coach(game: &Game) -> Option<Record> {
    let learner = game.turn().filter(|_| game.seats() == 2)?;
    let player = |(seat, &colour)| {
        let (name, controller) = if seat == learner {
            (tr!("learn-player-you"), Controller::Person)
        } else {
            (tr!("learn-player-coach"), Controller::Computer(Level::GENTLEST))
        };
        Player { name: name.to_string(), colour, controller }
    };
    let mut colours = game.kind().colours()[..2].to_vec();
    // The learner keeps one colour from one exercise to the next, where the rules allow it.
    if game.setup().starting() == Starting::FirstSeat {
        colours.rotate_left(learner.index());
    }
    let players = Seat::all(2).zip(&colours).map(player).collect();
    let mut record = Record::new(game.setup().clone(), players).ok()?;
    game.moves().try_for_each(|played| record.play(played, None)).ok()?;
    Some(record)
}
