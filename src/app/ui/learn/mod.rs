//! The place for learning. For each variant it has what to do next, the rules, the puzzles and the course.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, Vec2, vec2};

use super::commands::CommandList;
use super::controls::{self, button};
use super::game_tabs::GameTabs;
use super::icon::Icon;
use super::link_row::LinkRow;
use super::page::PlacePage;
use super::places::Place;
use super::row::Row;
use super::style::theme;
use super::variant_choice::{VariantChoice, rules_name};
use super::{Dialog, Gui, Layer, text};
use crate::app::platform::Locales;
use crate::app::play::{Entrance, Learner, OpenExercise, Source};
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::app::theme::{letters_on, size};
use crate::i18n::{Phrase, tr};
use crate::learn::{Lesson, Progress, course, lesson_on, puzzles};
use crate::record::now;
use crate::rules::{Colour, Variant};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Layer::Screen).run_if(in_state(Screen::Learn)),
    );
}

fn show(
    gui: Res<Gui>,
    learner: Res<Learner>,
    locales: Res<Locales>,
    mut settings: ResMut<Settings>,
    mut choice: Local<VariantChoice>,
    mut tabs: ResMut<GameTabs>,
    mut list: ResMut<CommandList>,
    mut openings: MessageWriter<OpenExercise>,
    mut dialog: ResMut<Dialog>,
) {
    let mut open = |chosen: Option<Source>| {
        if let Some(source) = chosen {
            openings.write(OpenExercise(source));
        }
    };
    PlacePage::new(Place::Learn).show(&gui, &mut list, |ui, _| {
        let kind = tabs.show(ui);
        let variant = settings.variant_to_learn(kind, &locales);
        if let Some(other) = choice.show(ui, variant, &locales) {
            settings.rules_to_learn = Some(other.rules.unwrap_or_default());
        }
        open(next_step(ui, variant, &learner));
        let rules = LinkRow {
            name: tr!("learn-rules-of", game = variant.phrase()),
            ..LinkRow::new(Icon::QUESTION, tr!("learn-rules"))
        };
        if rules.show(ui) {
            *dialog = Dialog::Help(variant);
        }
        open(puzzle_run(ui, variant, &learner));
        controls::card(ui, |ui| {
            text::bold(tr!("learn-course"), size::BODY).show(ui);
            ui.spacing_mut().item_spacing.y = 0.0;
            let done = learner.count_lessons(variant);
            let total = course(variant).len();
            controls::caption(ui, tr!("learn-lessons-done", count = done, total = total));
            for (index, lesson) in course(variant).iter().enumerate() {
                if lesson_row(ui, index, lesson, learner.has_finished(kind, lesson)) {
                    open(Some(Source::lesson(variant, index, Entrance::Course)));
                }
            }
            if variant.rules.is_some() {
                controls::caption(ui, tr!("learn-more-lessons", rules = rules_name(kind.into())));
            }
        });
    });
}

/// The exercise that the page puts first, and its reason for doing so.
struct Suggestion {
    source: Source,
    heading: Phrase,
    reason: Phrase,
}

impl Suggestion {
    /// The player's own mistakes come first, then the lesson and the puzzles on the idea that they
    /// miss most, then the rest of the course, and then any puzzle.
    fn next(variant: Variant, progress: &Progress) -> Option<Self> {
        let kind = variant.kind;
        if let Some(source) = Source::next_retry(kind, progress, None) {
            let reason =
                tr!("learn-retries-due", count = progress.due_retries(kind, now()).count());
            return Some(Self { source, heading: tr!("learn-next-retry"), reason });
        }
        let is_new = |&(_, lesson): &(usize, &Lesson)| !progress.has_finished(kind, lesson);
        let missed = progress.most_missed(kind).map(|(idea, _)| idea);
        if let Some((index, lesson)) =
            missed.and_then(|idea| lesson_on(variant, idea)).filter(is_new)
        {
            return Some(Self::lesson(variant, index, lesson, tr!("learn-lesson-on-weakness")));
        }
        let theme =
            missed.filter(|&idea| puzzles(variant).iter().any(|puzzle| puzzle.theme == idea));
        if theme.is_none()
            && let Some((index, lesson)) = course(variant).iter().enumerate().find(is_new)
        {
            let reason =
                tr!("learn-lesson-in-order", number = index + 1, total = course(variant).len());
            return Some(Self::lesson(variant, index, lesson, reason));
        }
        let reason = match theme {
            Some(idea) => tr!("learn-practise", idea = idea.title()),
            None => tr!("learn-course-finished"),
        };
        let source = Source::next_puzzle(variant, progress, theme, None)?;
        Some(Self { source, heading: tr!("learn-next-puzzle"), reason })
    }

    fn lesson(variant: Variant, index: usize, lesson: &Lesson, reason: Phrase) -> Self {
        let heading = tr!("learn-next-lesson", title = lesson.title.phrase());
        Self { source: Source::lesson(variant, index, Entrance::Course), heading, reason }
    }
}

fn next_step(ui: &mut Ui, variant: Variant, progress: &Progress) -> Option<Source> {
    let Suggestion { source, heading, reason } = Suggestion::next(variant, progress)?;
    let start = button(tr!("learn-start")).primary(true);
    let row = Row {
        lines: vec![text::bold(heading, size::NAME), text::quiet(reason)],
        trail: start.size(ui),
        padding: vec2(14.0, 16.0),
        ..Row::default()
    };
    let area = row.allocate(ui);
    controls::paint_card(ui, area);
    let ends = row.put(ui, area);
    start.put(ui, ends.trail).then_some(source)
}

fn puzzle_run(ui: &mut Ui, variant: Variant, progress: &Progress) -> Option<Source> {
    let detail = tr!(
        "learn-puzzles-solved",
        solved = progress.count_solved(variant),
        total = puzzles(variant).len(),
        difficulty = progress.difficulty(variant),
    );
    let row = LinkRow {
        detail: Some(detail),
        name: tr!("learn-solve-puzzle"),
        tint: Some(Colour::Gold),
        ..LinkRow::new(Icon::PUZZLE_PIECE, tr!("learn-puzzles"))
    };
    if row.show_for_puzzles(ui) { Source::next_puzzle(variant, progress, None, None) } else { None }
}

/// Shows one lesson of the course, and returns whether it was clicked.
fn lesson_row(ui: &mut Ui, index: usize, lesson: &Lesson, is_done: bool) -> bool {
    let theme = theme(ui);
    let state = if is_done {
        tr!("learn-lesson-done")
    } else {
        tr!("learn-lesson-steps", steps = lesson.steps.len())
    };
    let state = text::quiet(state).right();
    let row = Row {
        lead: Vec2::splat(28.0),
        lines: vec![text::strong(lesson.title.phrase())],
        trail: state.extent(ui),
        padding: vec2(4.0, 5.0),
    };
    let area = row.allocate(ui);
    let is_clicked =
        controls::card_button(ui, area, tr!("learn-lesson-number", number = index + 1));
    let ends = row.put(ui, area);
    state.put(ui, ends.trail);
    let centre = ends.lead.center();
    let fill = if is_done { theme.player(Colour::Green) } else { theme.paper };
    ui.painter().circle_filled(centre, 14.0, fill);
    if is_done {
        Icon::CHECK.paint(ui, centre, size::NAME, letters_on(fill));
    } else {
        text::stamp(ui, centre, size::SMALL, index + 1, letters_on(fill));
    }
    is_clicked
}
