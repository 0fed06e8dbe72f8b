//! The store's one task. It takes every waiting command, then does one small step of background
//! work, so a save never waits for a whole listing or import.

mod backups;
mod deletions;
mod exports;
mod games;
mod imports;
mod listing;
mod progress;
mod saves;
mod settings;

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use futures_channel::mpsc::{TryRecvError, UnboundedReceiver, UnboundedSender};

use super::{
    Backend, GameId, Incoming, ListedGame, SettingsChange, StorageKey, StoreCommand, StoreEvent,
    StoredSettings,
};
use crate::i18n::Phrase;
use crate::learn::Progress;
pub use settings::read_settings;

/// The games in one step of background work.
const BATCH: usize = 32;

pub struct Service<B, S> {
    backend: B,
    outbox: UnboundedSender<StoreEvent<S>>,
    wake: Box<dyn Fn()>,
    /// Saves that are waiting, or that failed and will be tried again.
    unsaved: BTreeMap<GameId, saves::PendingSave>,
    /// The settings as the app has them, by all that it has sent and been told.
    apps_settings: S,
    unsaved_settings: Option<SettingsChange<S>>,
    unsaved_progress: Option<Progress>,
    /// The game that this window wrote last. Keeping it spares each save from replaying the file.
    last_written: Option<games::StoredState>,
    /// Where the saves of a forked game go.
    forks: HashMap<GameId, GameId>,
    /// The games that the app has heard of, with [`ListedGame::written`] if a listing told it.
    known: HashMap<GameId, Option<u128>>,
    /// While a listing runs, what it has yet to read, newest last.
    unlisted: Option<Vec<ListedGame>>,
    /// While an import runs, what it has yet to write.
    unimported: Option<VecDeque<(GameId, Incoming)>>,
    /// The keys whose last write failed. The player hears of that once, and not at every move.
    failing: HashSet<StorageKey>,
    #[cfg(test)]
    waiters: Vec<std::sync::mpsc::Sender<()>>,
}

impl<B: Backend, S: StoredSettings> Service<B, S> {
    pub fn new(
        backend: B,
        outbox: UnboundedSender<StoreEvent<S>>,
        wake: impl Fn() + 'static,
    ) -> Self {
        Self {
            backend,
            outbox,
            wake: Box::new(wake),
            unsaved: BTreeMap::new(),
            apps_settings: S::default(),
            unsaved_settings: None,
            unsaved_progress: None,
            last_written: None,
            forks: HashMap::new(),
            known: HashMap::new(),
            unlisted: None,
            unimported: None,
            failing: HashSet::new(),
            #[cfg(test)]
            waiters: Vec::new(),
        }
    }

    pub async fn run(mut self, mut inbox: UnboundedReceiver<StoreCommand<S>>) {
        self.load_settings().await;
        self.load_progress().await;
        self.begin_listing().await;
        loop {
            let first = if self.unlisted.is_some() || self.unimported.is_some() {
                inbox.try_recv()
            } else {
                #[cfg(test)]
                self.waiters.clear();
                inbox.recv().await.or(Err(TryRecvError::Closed))
            };
            match first {
                Ok(first) => {
                    let waiting = Vec::from_iter(std::iter::from_fn(|| inbox.try_recv().ok()));
                    for command in std::iter::once(first).chain(waiting) {
                        self.carry_out(command).await;
                    }
                    self.flush().await;
                }
                Err(TryRecvError::Empty) => {}
                Err(TryRecvError::Closed) => break,
            }
            self.list_some().await;
            self.import_some().await;
        }
        self.flush().await;
        while self.unimported.is_some() {
            self.import_some().await;
        }
    }

    async fn carry_out(&mut self, command: StoreCommand<S>) {
        match command {
            StoreCommand::Save(save) => self.queue_save(save),
            StoreCommand::Check(id, digest) => self.check(id, digest).await,
            StoreCommand::ReadBytes(id) => self.read_bytes(id).await,
            StoreCommand::BackUp(settings) => self.back_up(&settings).await,
            StoreCommand::SaveSettings(change) => self.queue_settings(change),
            StoreCommand::Import(games) => self.unimported.get_or_insert_default().extend(games),
            StoreCommand::AddProgress(more) => {
                self.unsaved_progress.get_or_insert_default().merge(*more)
            }
            StoreCommand::Refresh => {
                self.refresh_settings().await;
                self.load_progress().await;
                self.begin_listing().await;
            }
            StoreCommand::Open(id) => self.open(id).await,
            StoreCommand::Rename(id, name) => self.rename(id, name).await,
            StoreCommand::Delete(games) => self.delete(games).await,
            StoreCommand::Export { games, format, hides_voters } => {
                self.export(&games, format, hides_voters).await
            }
            #[cfg(test)]
            StoreCommand::Settle(waiter) => self.waiters.push(waiter),
        }
    }

    async fn flush(&mut self) {
        self.write_games().await;
        self.write_settings().await;
        self.write_progress().await;
    }

    fn tell(&self, event: StoreEvent<S>) {
        if self.outbox.unbounded_send(event).is_ok() {
            (self.wake)();
        }
    }

    /// Sends an event without waking the window, for news that is not worth a frame.
    fn tell_quietly(&self, event: StoreEvent<S>) {
        // Nobody listens once the window has closed.
        let _ = self.outbox.unbounded_send(event);
    }

    /// Says whether a write worked, and reports the first of a run of failures.
    fn note_write(&mut self, key: StorageKey, written: Result<(), Phrase>) -> bool {
        let Err(problem) = written else {
            self.failing.remove(&key);
            return true;
        };
        if self.failing.insert(key) {
            self.tell(StoreEvent::Problem(problem));
        }
        false
    }
}
