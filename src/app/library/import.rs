//! Brings files into the library, one at a time, and claims only what has been stored.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::{Browsing, Library, Purpose, receive};
use crate::app::notices::Notices;
use crate::app::pacing::Pacing;
use crate::app::platform::{Arrival, FileDialogs};
use crate::app::play::{Learner, OpenGame};
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::app::words::count;
use crate::learn::Progress;
use crate::record::{
    self, Backup, Collection, Date, Digest, Fingerprint, Import, Imported, Record,
};
use crate::store::{Command, GameId, ImportCounts, Incoming, Shelf, read_settings};

/// How much of a frame the reading may take.
const SLICE: Duration = Duration::from_millis(8);

/// How many games the reading may be ahead of the storage. Each takes some 20 kB until it is stored.
const LEAD: usize = 1000;

pub fn plugin(app: &mut App) {
    app.init_resource::<Imports>()
        .add_systems(First, (begin, read_slice, finish).chain().after(receive));
}

#[derive(Resource, Default)]
pub struct Imports {
    /// Each waits until the one before is stored, so that it can be checked for repeats.
    waiting: VecDeque<Arrival>,
    current: Option<Importing>,
}

struct Importing {
    name: String,
    source: Source,
    is_read: bool,
    /// The games read so far, of which `counts` has those that are dealt with.
    found: usize,
    counts: ImportCounts,
    /// Why some could not be stored.
    cause: Option<String>,
    first: Option<FirstGame>,
}

/// Each with the library's games as they were before this file.
enum Source {
    Games {
        import: Import,
        collection: Option<Collection>,
        arrived: Date,
        known: HashMap<Fingerprint, GameId>,
    },
    Backup {
        games: std::vec::IntoIter<(String, Vec<u8>)>,
        known: HashSet<Digest>,
    },
}

/// It is opened, if it is the file's only one.
struct FirstGame(GameId, Box<Record>);

impl Imports {
    pub fn is_busy(&self) -> bool {
        self.current.is_some()
    }

    /// A sentence on the import under way, and the share of it that is done.
    pub fn progress(&self) -> Option<(String, f32)> {
        let file = self.current.as_ref().filter(|file| file.found > 1)?;
        let (done, more) = (file.counts.total(), if file.is_read { "" } else { " or more" });
        let words = format!("Storing {}: {done} of {}{more} games", file.name, file.found);
        Some((words, file.share_read() * done as f32 / file.found as f32))
    }

    pub(super) fn count(&mut self, counts: ImportCounts, cause: Option<String>) {
        if let Some(file) = &mut self.current {
            file.counts += counts;
            file.cause = cause.or(file.cause.take());
        }
    }
}

impl Importing {
    fn share_read(&self) -> f32 {
        match &self.source {
            Source::Games { import, .. } => import.share_read(),
            Source::Backup { games, .. } => self.found as f32 / (self.found + games.len()) as f32,
        }
    }

    fn can_read_on(&self) -> bool {
        !self.is_read && self.found < self.counts.total() + LEAD
    }

    /// Reads one item, and gives it if it is a game to store.
    fn read_one(&mut self, notices: &mut Notices) -> Option<(GameId, Incoming)> {
        let (id, incoming, is_repeat) = match &mut self.source {
            Source::Games { import, collection, arrived, known } => {
                let next = import.next();
                self.is_read = next.is_none();
                let mut record = match next? {
                    Imported::Game(record) => record,
                    Imported::Failed(error) => return self.report(error, notices),
                    Imported::Notice(notice) => return self.report(notice, notices),
                };
                // A pasted position is there to be studied.
                record.flags.study |= collection.is_none()
                    && record.game().line().is_empty()
                    && record.result().is_none();
                record.collection.clone_from(collection);
                // Its history here begins with this file.
                record.history = Vec::new();
                // The library lists the newest first, so this keeps the file's order.
                record.last_played = Some(*arrived - Duration::from_millis(self.found as u64));
                let earlier =
                    known.get(&record.fingerprint()).or_else(|| known.get(&record.state()));
                let id = earlier.cloned().unwrap_or_else(GameId::generate);
                self.first.get_or_insert_with(|| FirstGame(id.clone(), record.clone()));
                (id, Incoming::Game(record), earlier.is_some())
            }
            Source::Backup { games, known } => {
                let next = games.next();
                self.is_read = next.is_none();
                let (name, bytes) = next?;
                let (digest, incoming) = match Record::from_bytes(&bytes) {
                    Ok(record) => (record.digest(), Incoming::Game(Box::new(record))),
                    Err(_) => (Digest::of_bytes(&bytes), Incoming::Damaged(bytes)),
                };
                (GameId::from_backup(&name), incoming, known.contains(&digest))
            }
        };
        self.found += 1;
        self.counts.repeats += usize::from(is_repeat);
        (!is_repeat).then_some((id, incoming))
    }

    fn report<T>(&self, fault: impl std::fmt::Display, notices: &mut Notices) -> Option<T> {
        let is_pasted = matches!(self.source, Source::Games { collection: None, .. });
        notices.problem(format!("{}: {fault}", if is_pasted { "Pasted text" } else { &self.name }));
        None
    }

    fn summary(&self) -> String {
        let ImportCounts { stored, repeats, damaged, failed } = self.counts;
        let verb =
            if matches!(self.source, Source::Backup { .. }) { "Restored" } else { "Imported" };
        let mut words = format!("{verb} {} from {}.", count(stored, "game", "games"), self.name);
        if repeats > 0 {
            words += &format!(" {} here already.", count(repeats, "game was", "games were"));
        }
        if damaged > 0 {
            let games = count(damaged, "game", "games");
            words += &format!(" {games} cannot be opened. See Saved games.");
        }
        if let Some(cause) = &self.cause {
            words += &format!(" {} could not be stored. {cause}", count(failed, "game", "games"));
        }
        words
    }
}

fn begin(
    files: Res<FileDialogs>,
    library: Res<Library>,
    mut imports: ResMut<Imports>,
    mut settings: ResMut<Settings>,
    mut learner: ResMut<Learner>,
    mut notices: ResMut<Notices>,
) {
    while let Some(arrival) = files.next_arrival() {
        match arrival {
            Arrival::News(news) => notices.tell(news),
            Arrival::Problem(problem) => notices.problem(problem),
            file => imports.waiting.push_back(file),
        }
    }
    if imports.current.is_some() || !library.is_listed {
        return;
    }
    let stored = library.games().filter(|game| game.is_stored);
    let games = |import, collection| {
        let mut known = HashMap::new();
        for game in stored.clone() {
            // A study of one's own may have become anything since it was pasted.
            if game.shelf != Shelf::Studies {
                known.extend(game.first_fingerprint.map(|first| (first, game.id.clone())));
            }
            known.insert(game.fingerprint, game.id.clone());
        }
        Source::Games { import, collection, arrived: record::now(), known }
    };
    let (name, source) = match imports.waiting.pop_front() {
        Some(Arrival::Games { name, import }) => {
            let collection = collection_for(&name, &library, &settings);
            (name, games(import, Some(collection)))
        }
        Some(Arrival::Pasted(import)) => ("what was pasted".into(), games(import, None)),
        Some(Arrival::Backup { name, backup: Backup { settings: text, progress, games } }) => {
            match text.as_deref().map(read_settings) {
                Some(Ok(theirs)) => settings.merge(theirs),
                Some(Err(why)) => {
                    notices.problem(format!("{name}: its settings are left out. {why}"))
                }
                None => {}
            }
            match progress.as_deref().map(Progress::from_ron) {
                Some(Ok(theirs)) => learner.merge(theirs),
                Some(Err(why)) => {
                    notices.problem(format!("{name}: its progress is left out. {why}"))
                }
                None => {}
            }
            let damaged = library.damaged.values().map(|file| file.digest);
            let known = stored.map(|game| game.digest).chain(damaged).collect();
            (name, Source::Backup { games: games.into_iter(), known })
        }
        _ => return,
    };
    let (is_read, found, counts, cause, first) = default();
    imports.current = Some(Importing { name, source, is_read, found, counts, cause, first });
}

/// The one that is called as the file is, so that an import that was cut short can be finished.
fn collection_for(file: &str, library: &Library, settings: &Settings) -> Collection {
    let name =
        file.rsplit_once('.').map(|(stem, _)| stem).filter(|it| !it.is_empty()).unwrap_or(file);
    let existing = library.shelves().into_keys().find_map(|shelf| match shelf {
        Shelf::Imported(Some(it)) if settings.name_of(Some(&it)) == name => Some((*it).clone()),
        _ => None,
    });
    existing.unwrap_or_else(|| Collection { name: name.into(), id: GameId::generate().to_string() })
}

fn read_slice(
    library: Res<Library>,
    mut imports: ResMut<Imports>,
    mut notices: ResMut<Notices>,
    mut pacing: ResMut<Pacing>,
    mut browsing: ResMut<Browsing>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let Some(file) = imports.current.as_mut().filter(|file| file.can_read_on()) else { return };
    pacing.keep_drawing();
    let (started, found, mut batch) = (Instant::now(), file.found, Vec::new());
    while file.can_read_on() && started.elapsed() < SLICE {
        batch.extend(file.read_one(&mut notices));
    }
    if !batch.is_empty() {
        library.store.send(Command::Import(batch));
    }
    if found < 2 && file.found >= 2 {
        let place = match &file.source {
            Source::Games { collection, .. } => {
                browsing.collection = collection.clone().map(Arc::new);
                Screen::Collection
            }
            Source::Backup { .. } => Screen::Library,
        };
        NextState::set_if_neq(&mut screen, place);
    }
}

fn finish(
    mut library: ResMut<Library>,
    mut imports: ResMut<Imports>,
    mut notices: ResMut<Notices>,
    mut pacing: ResMut<Pacing>,
    mut openings: MessageWriter<OpenGame>,
) {
    let is_done = |file: &mut Importing| file.is_read && file.counts.total() == file.found;
    let Some(file) = imports.current.take_if(is_done) else { return };
    pacing.keep_drawing();
    let (summary, has_failed) = (file.summary(), file.cause.is_some());
    match file.first.filter(|_| file.found == 1) {
        // It can be looked at all the same, and its save will say what is wrong.
        Some(FirstGame(_, record)) if has_failed => _ = openings.write(OpenGame::new(*record)),
        Some(FirstGame(id, _)) => library.read(id, Purpose::Open),
        None if has_failed => notices.problem(summary),
        // The reader has said why.
        None if file.found == 0 && matches!(file.source, Source::Games { .. }) => {}
        None => notices.tell(summary),
    }
}
