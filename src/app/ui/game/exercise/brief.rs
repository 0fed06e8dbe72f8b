//! What each kind of exercise says before the learner moves.

use std::cmp::Ordering;

use crate::ai::coach::{self, Reason, Scale, Verdict};
use crate::app::boards::setup_form;
use crate::app::play::{Exercise, GameReview, Source};
use crate::app::styles::PlayerStyles;
use crate::app::ui::view::GameView;
use crate::app::words;
use crate::i18n::{Phrase, tr};
use crate::learn::{Goal, Lesson, Puzzle};
use crate::rules::Game;

pub struct Brief {
    pub caption: Phrase,
    pub heading: Phrase,
    /// Whoever shows the task adds `$opponent` and `$pointer`.
    pub task: Phrase,
}

pub fn brief(
    exercise: &Exercise,
    review: &GameReview,
    reviewed: Option<&GameView>,
    styles: &PlayerStyles,
) -> Brief {
    let start = &exercise.start;
    match exercise.source {
        Source::Step { .. } if let Some((lesson, index)) = exercise.lesson() => {
            lesson_step(lesson, index)
        }
        Source::Puzzle { puzzle, day, .. } => Brief {
            caption: puzzle_caption(puzzle, day.is_some()),
            heading: match puzzle.goal {
                Goal::Win => tr!("learn-goal-win"),
                Goal::Draw => tr!("learn-goal-draw"),
                Goal::Material => tr!("learn-goal-material"),
            },
            task: colour_and_rules(start, styles),
        },
        Source::TurningPoint(index)
            if let Some((verdict, fault)) = review.verdict(index).zip(review.fault(index)) =>
        {
            let scale = coach::scale(start.kind());
            let all = review.turning_points();
            let number = all.partition_point(|&earlier| earlier < index) + 1;
            let is_own_game = reviewed.is_some_and(|game| game.record().own_seat().is_some());
            let mover = if is_own_game { "you" } else { "named" };
            let player = &styles[verdict.seat].name;
            Brief {
                caption: tr!("learn-turning-point", number = number, total = all.len()),
                heading: standing(verdict, scale, mover, player),
                task: what_was_played(&fault.reason, mover, player),
            }
        }
        _ => Brief {
            caption: tr!("learn-retry-caption"),
            heading: tr!("learn-retry-heading"),
            task: tr!("learn-retry-task", colour = colour_and_rules(start, styles)),
        },
    }
}

fn lesson_step(lesson: &Lesson, index: usize) -> Brief {
    let step = &lesson.steps[index];
    let caption = tr!(
        "learn-step-caption",
        title = lesson.title.phrase(),
        number = index + 1,
        total = lesson.steps.len(),
    );
    Brief { caption, heading: step.heading.phrase(), task: step.task.phrase() }
}

fn puzzle_caption(puzzle: &Puzzle, is_daily: bool) -> Phrase {
    let most = *Puzzle::DIFFICULTIES.end();
    if is_daily {
        tr!("learn-daily-caption", difficulty = puzzle.difficulty, most = most)
    } else {
        tr!("learn-puzzle-caption", difficulty = puzzle.difficulty, most = most)
    }
}

/// Tells the learner which side they play, and any rules that the board does not show.
fn colour_and_rules(start: &Game, styles: &PlayerStyles) -> Phrase {
    let colour = styles[start.position().mover()].hue.phrase();
    let form = setup_form(start.setup());
    // A description that is no longer than the brief one gives only the size of the board.
    if form.describe() != form.describe_briefly() {
        tr!("learn-your-colour-and-rules", colour = colour, rules = form.describe())
    } else {
        tr!("learn-your-colour", colour = colour)
    }
}

/// Says why a move was bad, and who made it: "You played 9×18, which …".
fn what_was_played(reason: &Reason, mover: &str, player: &str) -> Phrase {
    reason.sentence(words::notation).with("mover", mover).with("player", player)
}

/// Whether both leads are counts, and neither stands for a forced win.
fn is_counted(verdict: &Verdict, scale: Scale) -> bool {
    verdict.best.lead.abs().max(verdict.played.lead.abs()) < scale.decided
}

/// Says what the best move would still have achieved.
fn standing(verdict: &Verdict, scale: Scale, mover: &str, player: &str) -> Phrase {
    let Verdict { best, played, exact, .. } = verdict;
    let changes_result = played.chance < best.chance;
    match verdict.proven() {
        Some(Ordering::Greater) if !changes_result => {
            tr!("learn-could-win-by-more", mover = mover, player = player)
        }
        Some(Ordering::Greater) if *exact && is_counted(verdict, scale) => {
            tr!(
                "learn-could-win-by",
                mover = mover,
                player = player,
                margin = best.lead.to_string()
            )
        }
        Some(Ordering::Greater) => tr!("learn-could-win", mover = mover, player = player),
        Some(Ordering::Equal) => tr!("learn-could-draw", mover = mover, player = player),
        _ if best.chance > 0.6 => tr!("learn-stood-better", mover = mover, player = player),
        _ if best.chance >= 0.4 => tr!("learn-was-even"),
        _ => tr!("learn-could-stay-closer", mover = mover, player = player),
    }
}
