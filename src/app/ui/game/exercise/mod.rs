//! The panel of a lesson's step, a puzzle or a turning point: what is asked, and how a try went.

mod brief;

use bevy::prelude::*;
use bevy_egui::egui::{Ui, Vec2, vec2};

use super::cards::Cards;
use super::prompt::Prompt;
use super::{GameView, footer, review};
use crate::app::boards::taps::Taps;
use crate::app::play::{Action, Exercise, GameReview, Stage};
use crate::app::styles::PlayerStyles;
use crate::app::theme::size;
use crate::app::ui::commands::UiCommand::*;
use crate::app::ui::commands::{CommandList, Group};
use crate::app::ui::layout::Layout;
use crate::app::ui::row::Row;
use crate::app::ui::text::{self, Text};
use crate::app::ui::{Gui, controls, flow};
use crate::app::words;
use crate::learn::{course, lesson_on};
use crate::rules::Colour;
use brief::{Brief, brief};

pub fn show(
    gui: Res<Gui>,
    layout: Res<Layout>,
    view: GameView,
    exercise: Res<Exercise>,
    styles: Res<PlayerStyles>,
    review: Res<GameReview>,
    taps: Res<Taps>,
    (prompt, cards): (Prompt, Cards),
    mut list: ResMut<CommandList>,
    mut actions: MessageWriter<Action>,
) {
    let (ui, mut rest, is_roomy) =
        (&mut gui.region("exercise", layout.panel), layout.panel, layout.is_roomy());
    let (help, way_on) = commands(&exercise, &view, &list);
    let foot = match footer::offer(&view) {
        Some(offer) => offer,
        None if view.entry.can_stop => footer::commands(&view),
        None if is_roomy => way_on,
        None => {
            // A new game is too much to lose a turning point to by a slip of the finger.
            let way_on = way_on
                .commands
                .last()
                .copied()
                .filter(|&it| it != Rematch || exercise.is_done_right());
            let main = help.main.or(way_on.filter(|_| exercise.is_done_right()));
            Group { commands: help.commands.iter().copied().chain(way_on).collect(), main }
        }
    };
    list.put_at_foot(ui, &mut rest, foot);

    let lines = lines(
        &exercise,
        &view,
        &styles,
        brief(&exercise, &review, &view, &styles),
        taps.is_touch,
        is_roomy,
    );
    // Whatever is new starts from its top.
    let page = (&view.current.id, view.turning_point(), exercise.outcome(view.game()).is_some());
    flow::scroll(ui, rest, page, |ui| {
        ui.spacing_mut().item_spacing.y = if is_roomy { 10.0 } else { 6.0 };
        controls::card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = if is_roomy { 8.0 } else { 2.0 };
            lines.into_iter().map(Text::aloud).chain(prompt.note()).for_each(|line| line.show(ui));
            let mut group = if is_roomy { help } else { Group::default() };
            group.commands.insert(0, Explain);
            if is_roomy || list.get(Explain).is_some() {
                list.show(ui, &group);
            }
        });
        // On a small screen the lesson is more use than the graph.
        if !is_roomy {
            idea(ui, &exercise, &view, &review, &mut list);
        }
        if view.turning_point().is_some() {
            actions.write_batch(review::show(ui, &review, &view, &styles).map(Action::Show));
        } else {
            cards.show(ui, ui.available_height());
        }
        if is_roomy {
            idea(ui, &exercise, &view, &review, &mut list);
        }
    });
}

/// Those that help with this exercise, and those that lead on from it.
fn commands(exercise: &Exercise, view: &GameView, list: &CommandList) -> (Group, Group) {
    let help = match exercise.outcome(view.game()) {
        Some(path) if path.is_right => Group::of([Retry]),
        Some(_) => Group::of([Reveal]).then(Retry),
        None => Group::of([Nudge, Reveal]),
    };
    let next =
        [NextExercise, NextTurningPoint, Rematch].into_iter().find(|&it| list.get(it).is_some());
    let before =
        if view.turning_point().is_some() { vec![StepBack, StepForward] } else { vec![NextLesson] };
    let commands = before.into_iter().chain(next).collect();
    (help, Group { commands, main: next.filter(|_| exercise.is_done_right()) })
}

fn lines(
    exercise: &Exercise,
    view: &GameView,
    styles: &PlayerStyles,
    brief: Brief,
    is_touch: bool,
    is_roomy: bool,
) -> Vec<Text> {
    let opponent = if view.is_exercise() {
        "the coach"
    } else {
        &styles[exercise.start.position().mover().opponent()].name
    };
    let body =
        |words: &str| text::plain(words).size(if is_roomy { size::BODY } else { size::BUTTON });
    let heading =
        |words: &str| text::bold(words, if is_roomy { size::HEADING } else { size::NAME });
    let mut lines = vec![text::quiet(brief.caption)];
    match exercise.outcome(view.game()) {
        Some(path) => {
            let (verdict, colour) = match path.is_right {
                true if exercise.is_revealed => ("Here is how", styles.theme.ink),
                true => ("Yes, well found", styles.theme.player(Colour::Green)),
                false if exercise.is_revealed => ("What went wrong", styles.theme.ink),
                false => ("Not that one", styles.theme.danger()),
            };
            let words = words::unbroken_sums(path.words.as_deref().unwrap_or_default());
            lines
                .extend([heading(verdict).colour(colour), body(&words::against(&words, opponent))]);
            if exercise.ends_unearned_lesson() {
                lines.push(text::quiet("A lesson counts as done when you solve all its steps."));
            }
        }
        None => {
            let task = if view.is_exercise() {
                words::for_pointer(&brief.task, is_touch)
            } else {
                brief.task
            };
            let request = match &exercise.nudge {
                _ if exercise.stage == Stage::Judging => Some("The coach is looking at that…"),
                Some(advice) => Some(&*advice.nudge),
                None => view.turning_point().map(|_| "Find a better move."),
            };
            lines.extend(
                [heading(&brief.heading), body(&task)].into_iter().chain(request.map(text::strong)),
            );
        }
    }
    lines
}

/// The way to the lesson on the idea of a turning point, or of a puzzle once it is done.
fn idea(
    ui: &mut Ui,
    exercise: &Exercise,
    view: &GameView,
    review: &GameReview,
    list: &mut CommandList,
) {
    let kind = view.game().kind();
    let Some((idea, (index, lesson))) =
        exercise.idea(review).and_then(|it| Some((it, lesson_on(kind, it)?)))
    else {
        return;
    };
    let lines = vec![
        text::bold(format!("The idea: {}", idea.title()), size::BUTTON),
        text::quiet(format!(
            "Lesson {} of {} · {}",
            index + 1,
            course(kind).len(),
            words::count(lesson.steps.len(), "step", "steps")
        )),
    ];
    let row =
        Row { lead: Vec2::ZERO, lines, trail: list.size(ui, LearnIdea), padding: vec2(14.0, 10.0) };
    let area = row.allocate(ui);
    controls::paint_card(ui, area);
    let place = row.put(ui, area).trail;
    list.put(ui, place, &Group::of([LearnIdea]));
}
