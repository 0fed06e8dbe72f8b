//! The app's end of storage: the saved games, the autosave and the settings.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::notices::Notices;
use super::pacing::Pacing;
use super::play::{OpenGame, Session};
use super::settings::Settings;
use super::transfer::Transfers;
use crate::record::{Format, Record};
use crate::store::{Command, Event, GameId, Store, Summary};

/// Settings are written once they have stood this long, so a dragged slider is one write.
const SETTINGS_REST: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    app.add_systems(First, (receive, refresh_on_focus)).add_systems(
        Last,
        (autosave.run_if(resource_exists::<Session>), save_settings)
            .before(super::pacing::schedule_next_frame),
    );
}

/// Why a stored game is being read.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// Go on with it if it is in progress, and else replay it.
    Open,
    Export(Format),
}

#[derive(Resource)]
pub struct Library {
    store: Store<Settings>,
    games: HashMap<GameId, Summary>,
    /// Newest first, worked out when a list is on the screen.
    order: OnceLock<Arc<[GameId]>>,
    awaited: HashMap<GameId, Purpose>,
    /// The settings as they are stored, once they have been read.
    stored_settings: Option<Settings>,
    pub is_listed: bool,
}

impl Library {
    pub fn new(store: Store<Settings>) -> Self {
        let (games, order, awaited) = default();
        Self { store, games, order, awaited, stored_settings: None, is_listed: false }
    }

    pub fn has_settings(&self) -> bool {
        self.stored_settings.is_some()
    }

    pub fn games(&self) -> impl Iterator<Item = &Summary> + Clone {
        self.games.values()
    }

    pub fn get(&self, id: &GameId) -> Option<&Summary> {
        self.games.get(id)
    }

    pub fn newest_first(&self) -> Arc<[GameId]> {
        let sort = || {
            let mut games: Vec<_> = self.games().collect();
            games.sort_unstable_by_key(|&game| std::cmp::Reverse((game.date, &game.id)));
            games.into_iter().map(|game| game.id.clone()).collect()
        };
        self.order.get_or_init(sort).clone()
    }

    pub fn read(&mut self, id: GameId, purpose: Purpose) {
        self.awaited.insert(id.clone(), purpose);
        self.store.send(Command::Open(id));
    }

    pub fn save(&self, id: &GameId, record: Record) {
        self.store.send(Command::Save(id.clone(), Box::new(record)));
    }

    pub fn send(&self, command: Command<Settings>) {
        self.store.send(command);
    }

    fn list(&mut self, games: impl IntoIterator<Item = Summary>) {
        self.games.extend(games.into_iter().map(|game| (game.id.clone(), game)));
        self.order.take();
    }
}

pub fn receive(
    mut library: ResMut<Library>,
    mut settings: ResMut<Settings>,
    mut session: Option<ResMut<Session>>,
    mut notices: ResMut<Notices>,
    mut pacing: ResMut<Pacing>,
    mut openings: MessageWriter<OpenGame>,
    transfers: Res<Transfers>,
) {
    while let Some(event) = library.store.poll() {
        pacing.keep_drawing();
        match event {
            Event::Settings(stored) => {
                *settings = stored.mended();
                library.stored_settings = Some(settings.clone());
            }
            Event::Listed(games) => library.list(games),
            Event::Saved(game) => library.list([*game]),
            Event::Removed(id) => {
                library.games.remove(&id);
                library.order.take();
            }
            Event::ListingDone => library.is_listed = true,
            Event::ImportDone => {}
            Event::Opened(id, record) => match library.awaited.remove(&id) {
                Some(Purpose::Open) => _ = openings.write(OpenGame(Session::stored(id, *record))),
                Some(Purpose::Export(format)) => transfers.export_game(&record, format),
                None => {}
            },
            Event::Forked { from, to } => {
                if let Some(session) = session.as_mut().filter(|session| session.id == from) {
                    session.id = to;
                }
                notices.tell("Another window changed this game, so both versions are kept.");
            }
            Event::NotOpened(id, problem) => {
                library.awaited.remove(&id);
                notices.problem(problem);
            }
            Event::Problem(problem) => notices.problem(problem),
        }
    }
}

/// Another window may have saved games, and this one may be about to be closed.
fn refresh_on_focus(
    mut focus: MessageReader<WindowFocused>,
    library: Res<Library>,
    session: Option<ResMut<Session>>,
) {
    match (focus.read().last().map(|event| event.focused), session) {
        (Some(true), _) if library.is_listed => library.send(Command::Refresh),
        (Some(false), Some(mut session)) => session.save_time(),
        _ => {}
    }
}

fn autosave(
    mut session: ResMut<Session>,
    library: Res<Library>,
    mut exits: MessageReader<AppExit>,
) {
    if exits.read().count() > 0 {
        session.save_time();
    }
    session.save_to(&library);
}

fn save_settings(
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut library: ResMut<Library>,
    mut pacing: ResMut<Pacing>,
    mut exits: MessageReader<AppExit>,
    mut due: Local<Option<Duration>>,
) {
    let is_leaving = exits.read().count() > 0;
    if library.stored_settings.as_ref().is_none_or(|stored| *stored == *settings) {
        *due = None;
        return;
    }
    if pacing.has_come(*due.get_or_insert(time.elapsed() + SETTINGS_REST), &time) || is_leaving {
        library.send(Command::SaveSettings(settings.clone()));
        library.stored_settings = Some(settings.clone());
    }
}
