//! The set-up step. It asks who to play, shows what that needs, and keeps the rest under More options.

mod clock;
mod company;
mod draft;
mod options;
mod play_from;
mod seats;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui};

pub use options::board_options;

use super::controls::{self, button};
use super::frame::{DialogFrame, Reply};
use super::row::Row;
use super::style::theme;
use super::{Dialog, Gui, Layer, flow, text};
use crate::app::boards::board;
use crate::app::library::Library;
use crate::app::lineup::Lineup;
use crate::app::play::{Activity, Chance, Entrance, Exercise, OpenGame, Source};
use crate::app::settings::{Settings, Voting};
use crate::app::styles::PlayerStyles;
use crate::record::{Controller, Record};
use crate::rules::{Level, SetupError};
use draft::{Company, Draft};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (show, play_from::show.run_if(in_state(Activity::Studying))).in_set(Layer::Dialog),
    );
}

/// A new series on the same board against another opponent, who is then the set-up's choice too.
pub fn challenge(
    record: &Record,
    level: Level,
    settings: &mut Settings,
    chance: &mut Chance,
) -> Result<Record, SetupError> {
    let mut lineup = Lineup::repeating(record);
    let remembered = settings.lineups.get_mut(&lineup.setup.kind());
    for player in
        lineup.players.iter_mut().chain(remembered.into_iter().flat_map(|it| &mut it.players))
    {
        if let Controller::Computer(own) = &mut player.controller {
            (*own, player.name) = (level, String::new());
        }
    }
    lineup.begin(&mut **chance)
}

fn show(
    gui: Res<Gui>,
    library: Res<Library>,
    exercise: Option<Res<Exercise>>,
    mut dialog: ResMut<Dialog>,
    mut settings: ResMut<Settings>,
    mut openings: MessageWriter<OpenGame>,
    mut chance: ResMut<Chance>,
    mut draft: Local<Option<Draft>>,
) {
    let Dialog::Setup(kind) = *dialog else {
        // It outlasts a lesson, which ends here again.
        draft.take_if(|_| exercise.is_none_or(|it| it.lesson().is_none()));
        return;
    };
    draft.take_if(|draft| draft.kind() != kind);
    let draft = draft.get_or_insert_with(|| Draft::new(kind, &settings));
    let fault = draft.finished().err();
    let buttons = &[(button("Start").enabled(fault.is_none()), Some(())), (button("Cancel"), None)];
    let mut wants_lesson = false;
    let reply =
        DialogFrame { title: crate::i18n::Phrase::verbatim(kind.title()), width: 800.0, buttons }
            .show_as_sheet(&gui, |ui| {
                company::choose(ui, draft);
                essentials(ui, draft, &mut settings.voting, &library);
                wants_lesson = !settings.lessons_offered.contains(&kind)
                    && button("New to it? Take a one-minute lesson").fill(ui);
                disclosure(ui, draft);
                if draft.shows_more {
                    more_options(ui, draft, &mut settings.voting);
                }
                if let Some(fault) = &fault {
                    controls::warning(ui, fault);
                }
            });
    let opening = match reply {
        Reply::Chose(()) => {
            draft.finished().and_then(|it| it.begin(&mut **chance)).ok().map(OpenGame::new)
        }
        _ => wants_lesson
            .then(|| OpenGame::exercise(kind, Source::lesson(0, Entrance::SetUp)))
            .flatten(),
    };
    if let Some(opening) = opening {
        settings.lessons_offered.insert(kind);
        settings.lineups.insert(kind, draft.lineup.clone());
        openings.write(opening);
    }
    reply.closing(&mut dialog);
}

fn essentials(ui: &mut Ui, draft: &mut Draft, voting: &mut Voting, library: &Library) {
    match draft.company() {
        Company::Computer => {}
        Company::Here => {
            options::players(ui, draft);
            seats::names(ui, draft);
        }
        Company::Friend => {
            company::choose_way(ui, draft, voting);
            seats::names(ui, draft);
        }
        Company::Room => {
            company::choose_rival(ui, draft);
            options::ballots(ui, voting, draft.lineup.players.len());
        }
    }
    company::choose_opponent(ui, draft, library);
    let halves = if draft.lineup.can_be_timed() { 2 } else { 1 };
    side_by_side(ui, halves, |columns| {
        options::show(&mut columns[0], draft, |options| options.main);
        clock::choose(columns.last_mut().expect("there is at least one"), draft);
    });
}

/// In as many of `most` columns as there is room for.
fn side_by_side(ui: &mut Ui, most: usize, contents: impl FnOnce(&mut [Ui])) {
    const GAP: f32 = 28.0;
    let least = text::enlarged(ui, 16.0) * 20.0;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        ui.columns(flow::across(ui.available_width(), least, GAP, most), contents);
    });
}

/// The way to More options, with a few words on what is chosen there.
fn disclosure(ui: &mut Ui, draft: &mut Draft) {
    let styles = PlayerStyles::new(&draft.lineup.players, *theme(ui));
    let summary =
        format!("{} · {}", styles.list(), board(draft.kind()).describe(&draft.lineup.setup));
    let toggle = button(if draft.shows_more { "Fewer options" } else { "More options" });
    let row = Row { lead: toggle.size(ui), lines: vec![text::quiet(summary)], ..Row::default() };
    let place = row.show(ui).lead;
    if toggle.put(ui, place) {
        draft.shows_more ^= true;
        if draft.shows_more {
            ui.scroll_to_rect(place, Some(egui::Align::TOP));
        }
    }
}

fn more_options(ui: &mut Ui, draft: &mut Draft, voting: &mut Voting) {
    let company = draft.company();
    side_by_side(ui, 2, |columns| {
        let ui = &mut columns[0];
        if company != Company::Here {
            options::players(ui, draft);
        }
        seats::controllers(ui, draft, matches!(company, Company::Computer | Company::Room));
        let ui = columns.last_mut().expect("there is at least one");
        options::show(ui, draft, |options| options.more);
        options::start(ui, draft);
        if company == Company::Room {
            controls::switch(ui, "Hide tallies until the close", &mut voting.hide_tallies);
        }
    });
}
