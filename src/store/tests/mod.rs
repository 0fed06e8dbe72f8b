mod backups;
mod benchmarks;
mod files;
mod kills;
mod library;
mod settings;
mod top_ten;
mod two_windows;

use std::collections::HashMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Backend, Damaged, GameId, ImportCounts, Incoming, Save, SettingsChange, Store, StoreCommand,
    StoreEvent, StoredSettings, Summary,
};
use crate::record::{Digest, Record};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Preferences {
    volume: u8,
    name: String,
}

impl StoredSettings for Preferences {
    fn apply(&mut self, SettingsChange { before, after }: &SettingsChange<Self>) {
        if before.volume != after.volume {
            self.volume = after.volume;
        }
        if before.name != after.name {
            self.name.clone_from(&after.name);
        }
    }
}

/// A stand-in for the app, which keeps track of what the store has told it.
struct Window {
    store: Store<Preferences>,
    settings: Preferences,
    library: HashMap<GameId, Summary>,
    damaged: Vec<Damaged>,
    problems: Vec<String>,
    /// The state of each game that it opened or last saved.
    bases: HashMap<GameId, Digest>,
}

impl Window {
    /// Waits until the library is listed.
    fn new(backend: impl Backend + Send + 'static) -> Self {
        let store = Store::start(backend, || {});
        let (settings, library, damaged, problems, bases) = Default::default();
        let mut window = Self { store, settings, library, damaged, problems, bases };
        let first = window.hear().into_iter().next();
        let Some(StoreEvent::Settings(settings)) = first else { panic!("settings come first") };
        Self { settings, ..window }
    }

    /// Every answer to what has been sent.
    fn hear(&mut self) -> Vec<StoreEvent<Preferences>> {
        self.store.settle();
        let events = Vec::from_iter(std::iter::from_fn(|| self.store.poll()));
        for event in &events {
            match event {
                StoreEvent::Listed(games) => {
                    self.library.extend(games.iter().map(|game| (game.id.clone(), game.clone())));
                }
                StoreEvent::Saved(game) => {
                    self.library.insert(game.id.clone(), (**game).clone());
                }
                StoreEvent::Removed(id) => {
                    self.library.remove(id);
                }
                StoreEvent::Damaged(file) => self.damaged.push(file.clone()),
                StoreEvent::Problem(problem) | StoreEvent::Imported(_, Some(problem)) => {
                    self.problems.push(problem.to_string());
                }
                _ => {}
            }
        }
        events
    }

    fn ask(&mut self, command: StoreCommand<Preferences>) -> Vec<StoreEvent<Preferences>> {
        self.store.send(command);
        self.hear()
    }

    fn saving(&mut self, id: &GameId, record: &Record) -> StoreCommand<Preferences> {
        let base = self.bases.insert(id.clone(), record.digest());
        StoreCommand::Save(Save { id: id.clone(), record: Box::new(record.clone()), base })
    }

    fn save(&mut self, id: &GameId, record: &Record) -> Vec<StoreEvent<Preferences>> {
        let command = self.saving(id, record);
        self.ask(command)
    }

    fn open(&mut self, id: &GameId) -> Result<Record, String> {
        let answer = |event| match event {
            StoreEvent::Opened(_, record) => Some(Ok(*record)),
            StoreEvent::NotOpened(_, problem) => Some(Err(problem.to_string())),
            _ => None,
        };
        let record: Record =
            self.ask(StoreCommand::Open(id.clone())).into_iter().find_map(answer).unwrap()?;
        self.bases.insert(id.clone(), record.digest());
        Ok(record)
    }

    fn import(&mut self, games: Vec<(GameId, Incoming)>) -> ImportCounts {
        let mut counts = ImportCounts::default();
        for event in self.ask(StoreCommand::Import(games)) {
            if let StoreEvent::Imported(more, _) = event {
                counts += more;
            }
        }
        counts
    }

    fn choose(&mut self, after: Preferences) {
        let before = self.settings.clone();
        self.store.send(StoreCommand::SaveSettings(SettingsChange { before, after }));
    }

    fn refresh(&mut self) {
        self.ask(StoreCommand::Refresh);
    }
}

fn with_ids(records: impl IntoIterator<Item = Record>) -> Vec<(GameId, Incoming)> {
    records.into_iter().map(|it| (GameId::generate(), Incoming::Game(Box::new(it)))).collect()
}

/// A Bevy resource must be shareable.
const _: () = {
    const fn is_shareable<T: Send + Sync>() {}
    is_shareable::<Store<Preferences>>();
    is_shareable::<crate::record::Import>();
};
