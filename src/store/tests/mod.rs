mod benchmarks;
mod files;
mod kills;
mod library;
mod settings;
mod top_ten;

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Backend, Command, Event, GameId, Store, Summary};
use crate::record::Record;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Preferences {
    volume: u8,
    name: String,
}

/// A stand-in for the app, which keeps track of what the store has told it.
struct Window {
    store: Store<Preferences>,
    woken: Receiver<()>,
    settings: Preferences,
    library: HashMap<GameId, Summary>,
    problems: Vec<String>,
}

impl Window {
    /// Waits until the library is listed.
    fn new(backend: impl Backend + Send + 'static) -> Self {
        let (wake, woken) = mpsc::channel();
        let store = Store::start(backend, move || _ = wake.send(()));
        let (settings, library, problems) = Default::default();
        let mut window = Self { store, woken, settings, library, problems };
        let Event::Settings(settings) = window.next() else { panic!("settings come first") };
        window.settings = settings;
        while !matches!(window.next(), Event::ListingDone) {}
        window
    }

    fn next(&mut self) -> Event<Preferences> {
        self.woken.recv_timeout(Duration::from_secs(300)).expect("the store has fallen silent");
        let event = self.store.poll().unwrap();
        match &event {
            Event::Listed(games) => {
                self.library.extend(games.iter().map(|game| (game.id.clone(), game.clone())));
            }
            Event::Saved(game) => _ = self.library.insert(game.id.clone(), (**game).clone()),
            Event::Removed(id) => _ = self.library.remove(id),
            Event::Problem(problem) => self.problems.push(problem.clone()),
            _ => {}
        }
        event
    }

    /// Gives the id that the game was saved under.
    fn save(&mut self, id: &GameId, record: &Record) -> GameId {
        self.store.send(Command::Save(id.clone(), Box::new(record.clone())));
        loop {
            if let Event::Saved(summary) = self.next() {
                return summary.id;
            }
        }
    }

    fn open(&mut self, id: &GameId) -> Result<Record, String> {
        self.store.send(Command::Open(id.clone()));
        loop {
            match self.next() {
                Event::Opened(_, record) => return Ok(*record),
                Event::NotOpened(_, problem) => return Err(problem),
                _ => {}
            }
        }
    }

    fn import(&mut self, records: impl IntoIterator<Item = Record>) {
        self.store.send(Command::Import(with_ids(records)));
        while !matches!(self.next(), Event::ImportDone) {}
    }

    /// Also waits for the commands sent before it.
    fn refresh(&mut self) {
        self.store.send(Command::Refresh);
        while !matches!(self.next(), Event::ListingDone) {}
    }
}

fn with_ids(records: impl IntoIterator<Item = Record>) -> Vec<(GameId, Record)> {
    records.into_iter().map(|record| (GameId::generate(), record)).collect()
}

/// A Bevy resource must be shareable.
const _: () = {
    const fn is_shareable<T: Send + Sync>() {}
    is_shareable::<Store<Preferences>>();
    is_shareable::<crate::record::Import>();
};
