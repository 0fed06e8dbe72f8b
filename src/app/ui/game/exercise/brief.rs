//! What each kind of exercise says before the learner moves.

use std::cmp::Ordering;

use crate::ai::coach::{self, Scale, Verdict};
use crate::app::boards::board;
use crate::app::play::{Exercise, GameReview, Source};
use crate::app::styles::PlayerStyles;
use crate::app::ui::game::GameView;
use crate::app::words;
use crate::learn::{Goal, Puzzle};

pub struct Brief {
    pub caption: String,
    pub heading: String,
    pub task: String,
}

pub fn brief(
    exercise: &Exercise,
    review: &GameReview,
    view: &GameView,
    styles: &PlayerStyles,
) -> Brief {
    let (start, mover) = (&exercise.start, exercise.start.position().mover());
    // A board's size shows, and its rules do not. They come after a colon or a comma.
    let rules =
        Some(board(start.kind()).describe(start.setup())).filter(|it| it.contains([':', ',']));
    let whose_move = format!(
        "You are {:?}.{}",
        styles[mover].hue,
        rules.map_or(String::new(), |it| format!(" {it}."))
    );
    let (caption, heading, task) = match exercise.source {
        Source::Step { .. } if let Some((lesson, index)) = exercise.lesson() => {
            let (step, steps) = (&lesson.steps[index], lesson.steps.len());
            (
                format!("{} · step {} of {steps}", lesson.title, index + 1),
                step.heading.clone(),
                step.task.clone(),
            )
        }
        Source::Puzzle { puzzle, day, .. } => {
            let name = if day.is_some() { "Today's puzzle" } else { "Puzzle" };
            let heading = match puzzle.goal {
                Goal::Win => "Find the win",
                Goal::Draw => "Find the draw",
                Goal::Material => "Win a piece",
            };
            let most = Puzzle::DIFFICULTIES.end();
            (
                format!("{name} · difficulty {} of {most}", puzzle.difficulty),
                heading.into(),
                whose_move,
            )
        }
        Source::TurningPoint(index)
            if let Some((verdict, fault)) = review.verdict(index).zip(review.fault(index)) =>
        {
            let (place, all) =
                (review.place_of(Some(index)).unwrap_or(0) + 1, review.turning_points().len());
            let who =
                if view.current.lone_person().is_some() { "You" } else { &styles[mover].name };
            let (played, phrase) = (words::notation(fault.reason.subject()), &fault.reason.phrase);
            let phrase = words::against(phrase, &styles[mover.opponent()].name);
            let task = format!("{who} played {played}, which {phrase}.");
            let scale = coach::scale(start.kind());
            (
                format!("Turning point · {place} of {all}{}", stake(verdict, scale)),
                standing(verdict, scale, who),
                task,
            )
        }
        _ => (
            "From one of your own games".into(),
            "Find a better move".into(),
            format!("You went wrong here. {whose_move}"),
        ),
    };
    Brief { caption, heading, task }
}

/// Whether both leads are counts, and neither stands for a forced win.
fn is_counted(verdict: &Verdict, scale: Scale) -> bool {
    verdict.best.lead.abs().max(verdict.played.lead.abs()) < scale.decided
}

fn stake(verdict: &Verdict, scale: Scale) -> String {
    let (lost, about) =
        (verdict.best.lead - verdict.played.lead, if verdict.exact { "" } else { "about " });
    if is_counted(verdict, scale) && lost >= 0.1 {
        format!(" · {about}{} at stake", scale.amount(lost))
    } else {
        String::new()
    }
}

fn standing(verdict: &Verdict, scale: Scale, who: &str) -> String {
    let Verdict { best, played, exact, .. } = verdict;
    match (verdict.proven(), played.chance < best.chance) {
        (Some(Ordering::Greater), true) if *exact && is_counted(verdict, scale) => {
            format!("{who} could still win here, by {}", best.lead)
        }
        (Some(Ordering::Greater), true) => format!("{who} could still win here"),
        (Some(Ordering::Equal), _) => format!("{who} could still draw here"),
        (Some(Ordering::Greater), false) => format!("{who} could win by more here"),
        _ if best.chance > 0.6 => format!("{who} stood better here"),
        _ if best.chance >= 0.4 => "The game was even here".into(),
        _ => format!("{who} could stay closer here"),
    }
}
