//! The one page for learning: today's puzzle, and for each game what to do next, progress and the course.

mod record;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Sense, Shape, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::commands::CommandList;
use super::controls::{self, Button, button};
use super::picture::{Picture, Pictures};
use super::row::Row;
use super::style::theme;
use super::{Gui, Layer, page, text};
use crate::app::library::Library;
use crate::app::play::{Entrance, Learner, OpenGame, Shown, Source};
use crate::app::schedule::Screen;
use crate::app::theme::{letters_on, size};
use crate::app::words::count;
use crate::learn::{Lesson, Progress, course, daily, lesson_on, puzzles};
use crate::record::now;
use crate::rules::{Colour, GameKind};

pub fn plugin(app: &mut App) {
    app.init_resource::<Tab>()
        .add_systems(Update, follow_game.run_if(resource_exists::<Shown>))
        .add_systems(
            EguiPrimaryContextPass,
            show.in_set(Layer::Screen).run_if(in_state(Screen::Learn)),
        );
}

/// The game that the page is about: the one that was last on the screen, until another is chosen.
#[derive(Resource, Default)]
struct Tab(Option<GameKind>);

fn follow_game(shown: Res<Shown>, mut tab: ResMut<Tab>) {
    tab.0 = Some(shown.game().kind());
}

fn show(
    gui: Res<Gui>,
    learner: Res<Learner>,
    library: Res<Library>,
    mut tab: ResMut<Tab>,
    mut list: ResMut<CommandList>,
    mut openings: MessageWriter<OpenGame>,
    mut pictures: Local<Pictures>,
) {
    let mut open = |kind, source: Option<Source>| {
        _ = openings.write_batch(source.and_then(|it| OpenGame::exercise(kind, it)))
    };
    let last_played = || library.games().min_by_key(|it| it.recency()).map(|it| it.setup.kind());
    let kind = *tab.0.get_or_insert_with(|| last_played().unwrap_or(GameKind::ALL[0]));
    page::titled(page::paper(&gui, "learn", 720.0), "Learn", &mut list, |ui, _| {
        let (daily_kind, source) = todays_puzzle(ui, &learner, &mut pictures);
        open(daily_kind, source);
        let tabs = GameKind::ALL.iter().map(|&it| (it, it.title()));
        controls::choice(ui, "", tab.0.insert(kind), tabs);
        open(kind, next_step(ui, kind, &learner));
        controls::card(ui, |ui| record::show(ui, kind, &learner, &library));
        open(kind, puzzle_run(ui, kind, &learner));
        controls::card(ui, |ui| {
            text::bold("The course", size::BODY).show(ui);
            ui.spacing_mut().item_spacing.y = 0.0;
            for (index, lesson) in course(kind).iter().enumerate() {
                let is_chosen = lesson_row(ui, index, lesson, learner.has_finished(kind, lesson));
                open(kind, is_chosen.then(|| Source::lesson(index, Entrance::Course)));
            }
        });
    });
}

/// A card with two lines and a button, and perhaps a picture. Says whether the button was clicked.
fn offer(
    ui: &mut Ui,
    picture: Option<&Picture>,
    heading: String,
    detail: String,
    button: Button,
) -> bool {
    let row = Row {
        lead: Vec2::splat(if picture.is_some() { 64.0 } else { 0.0 }),
        lines: vec![text::bold(heading, size::NAME), text::quiet(detail)],
        trail: button.size(ui),
        padding: vec2(14.0, 12.0),
    };
    let area = row.allocate(ui);
    controls::paint_card(ui, area);
    let ends = row.put(ui, area);
    if let Some(picture) = picture {
        picture.paint(ui, ends.lead);
        let response = ui.interact(ends.lead, ui.id().with("picture"), Sense::hover());
        response
            .widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, "The puzzle's position"));
    }
    button.put(ui, ends.trail)
}

fn todays_puzzle(
    ui: &mut Ui,
    progress: &Progress,
    pictures: &mut Pictures,
) -> (GameKind, Option<Source>) {
    let (day, theme) = (now().date_naive(), theme(ui));
    let (kind, puzzle) = daily(day);
    let picture =
        pictures.get(kind, puzzle.id as usize, theme, || Picture::of(&puzzle.scene.game(), theme));
    let (detail, label) = match progress.has_finished_daily(day) {
        true => ("Solved. There is a new one tomorrow.", "Again"),
        false => ("The same for everyone", "Solve"),
    };
    let button = button(label).known_as("Solve today's puzzle");
    let is_chosen = offer(ui, Some(picture), "Today's puzzle".into(), detail.into(), button);
    (kind, is_chosen.then_some(Source::Puzzle { puzzle, day: Some(day), theme: None }))
}

/// One's own mistakes come first, then the course, then practice.
fn next_step(ui: &mut Ui, kind: GameKind, progress: &Progress) -> Option<Source> {
    let is_new = |&(_, lesson): &(usize, &Lesson)| !progress.has_finished(kind, lesson);
    let missed = progress.most_missed(kind).map(|(idea, _)| idea);
    let take = |(index, lesson): (usize, &Lesson), why: String| {
        (Source::lesson(index, Entrance::Course), format!("Next: {}", lesson.title), why)
    };
    let practice = missed.filter(|&idea| puzzles(kind).iter().any(|it| it.theme == idea));
    let (source, heading, why) = if let Some(retry) = Source::next_retry(kind, progress, None) {
        let due = count(
            progress.due_retries(kind, now()).count(),
            "turning point is",
            "turning points are",
        );
        (retry, "Next: your own games".into(), format!("{due} back for another try."))
    } else if let Some(lesson) = missed.and_then(|idea| lesson_on(kind, idea)).filter(is_new) {
        take(lesson, "The lesson on what you miss most often.".into())
    } else if let Some(lesson) =
        course(kind).iter().enumerate().find(is_new).filter(|_| practice.is_none())
    {
        take(
            lesson,
            format!("Lesson {} of {}, played on the board.", lesson.0 + 1, course(kind).len()),
        )
    } else {
        let why = practice.map_or("You have finished the course.".into(), |it| {
            format!("Practise {}.", it.title())
        });
        (Source::next_puzzle(kind, progress, practice, None)?, "Next: a puzzle".into(), why)
    };
    offer(ui, None, heading, why, button("Start").primary(true)).then_some(source)
}

fn puzzle_run(ui: &mut Ui, kind: GameKind, progress: &Progress) -> Option<Source> {
    let (solved, all) = (progress.count_solved(kind), puzzles(kind).len());
    let detail =
        format!("{solved} of {all} solved. You are at difficulty {}.", progress.difficulty(kind));
    let is_chosen =
        offer(ui, None, "Puzzles".into(), detail, button("Solve").known_as("Solve a puzzle"));
    is_chosen.then(|| Source::next_puzzle(kind, progress, None, None))?
}

fn lesson_row(ui: &mut Ui, index: usize, lesson: &Lesson, is_done: bool) -> bool {
    let (theme, steps) = (theme(ui), count(lesson.steps.len(), "step", "steps"));
    let state = text::quiet(if is_done { "Done" } else { &steps }).right();
    let row = Row {
        lead: Vec2::splat(28.0),
        lines: vec![text::strong(&lesson.title)],
        trail: state.extent(ui),
        padding: vec2(4.0, 5.0),
    };
    let area = row.allocate(ui);
    let is_clicked = controls::card_button(ui, area, format!("Lesson {}", index + 1));
    let ends = row.put(ui, area);
    state.put(ui, ends.trail);
    let (centre, fill) =
        (ends.lead.center(), if is_done { theme.player(Colour::Green) } else { theme.paper });
    ui.painter().circle_filled(centre, 14.0, fill);
    if is_done {
        let tick = [vec2(-6.0, 0.5), vec2(-2.0, 4.5), vec2(6.0, -4.5)].map(|it| centre + it);
        ui.painter().add(Shape::line(tick.into(), (2.5, letters_on(fill))));
    } else {
        text::stamp(ui, centre, size::SMALL, index + 1, letters_on(fill));
    }
    is_clicked
}
