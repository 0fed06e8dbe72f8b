//! Brings files into the library, one at a time, and claims only what has been stored.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::import_job::{ImportJob, ImportSource};
use super::{Browsing, Library, Purpose, receive};
use crate::app::notices::Notices;
use crate::app::pacing::Pacing;
use crate::app::platform::{Arrival, FileDialogs};
use crate::app::play::{Learner, OpenGame};
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::i18n::{Phrase, tr};
use crate::learn::Progress;
use crate::record::{self, Backup, Collection, Digest, Fingerprint};
use crate::store::{GameId, ImportCounts, Shelf, StoreCommand, read_settings};

/// How much of a frame the reading may take.
const SLICE: Duration = Duration::from_millis(8);

pub fn plugin(app: &mut App) {
    app.init_resource::<Imports>()
        .add_systems(First, (begin, read_slice, finish).chain().after(receive));
}

#[derive(Resource, Default)]
pub struct Imports {
    /// Each file waits until the one before is stored, so that it can be checked for repeats.
    waiting: VecDeque<Arrival>,
    current: Option<ImportJob>,
}

impl Imports {
    pub fn is_busy(&self) -> bool {
        self.current.is_some()
    }

    /// What to say of an import of several games that is under way, and the share of it that is
    /// done.
    pub fn status(&self) -> Option<(Phrase, f32)> {
        let job = self.current.as_ref().filter(|job| job.found > 1)?;
        Some((job.status(), job.share_done()))
    }

    pub(super) fn add_counts(&mut self, counts: ImportCounts, failure: Option<Phrase>) {
        if let Some(job) = &mut self.current {
            job.add_counts(counts, failure);
        }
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
    let games = |import, collection| ImportSource::Games {
        import,
        collection,
        arrived: record::now(),
        known: known_fingerprints(&library),
    };
    imports.current = match imports.waiting.pop_front() {
        Some(Arrival::Games { name, import }) => {
            let collection = collection_for(&name, &library, &settings);
            Some(ImportJob::new(Some(name), games(import, Some(collection))))
        }
        Some(Arrival::Pasted(import)) => Some(ImportJob::new(None, games(import, None))),
        Some(Arrival::Backup { name, backup }) => {
            restore_settings_and_progress(
                &name,
                &backup,
                &mut settings,
                &mut learner,
                &mut notices,
            );
            let known = known_digests(&library);
            let source = ImportSource::Backup { games: backup.games.into_iter(), known };
            Some(ImportJob::new(Some(name), source))
        }
        _ => None,
    };
}

/// The stored games, by each fingerprint that a repeated import of them could have.
fn known_fingerprints(library: &Library) -> HashMap<Fingerprint, GameId> {
    let mut known = HashMap::new();
    for game in library.games().filter(|game| game.is_stored) {
        // A study of one's own may have become anything since it was pasted.
        if game.shelf != Shelf::Studies
            && let Some(first) = game.first_fingerprint
        {
            known.insert(first, game.id.clone());
        }
        known.insert(game.fingerprint, game.id.clone());
    }
    known
}

/// The digests of all the stored files, damaged ones included.
fn known_digests(library: &Library) -> HashSet<Digest> {
    let games = library.games().filter(|game| game.is_stored).map(|game| game.digest);
    games.chain(library.damaged.values().map(|file| file.digest)).collect()
}

fn restore_settings_and_progress(
    file: &str,
    backup: &Backup,
    settings: &mut Settings,
    learner: &mut Learner,
    notices: &mut Notices,
) {
    match backup.settings.as_deref().map(read_settings) {
        Some(Ok(theirs)) => settings.merge(theirs),
        Some(Err(why)) => {
            notices.problem(tr!("library-settings-left-out", file = file, cause = why.phrase()))
        }
        None => {}
    }
    match backup.progress.as_deref().map(Progress::from_ron) {
        Some(Ok(theirs)) => learner.add_all(theirs),
        Some(Err(why)) => {
            notices.problem(tr!("library-progress-left-out", file = file, cause = why.phrase()))
        }
        None => {}
    }
}

/// The collection for a file's games. One that already has the file's name is used again, so that
/// an import that was cut short can be finished.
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
    let started = Instant::now();
    let found_before = file.found;
    let mut batch = Vec::new();
    while file.can_read_on() && started.elapsed() < SLICE {
        if let Some(game) = file.read_one(&mut notices) {
            batch.push(game);
        }
    }
    if !batch.is_empty() {
        library.store.send(StoreCommand::Import(batch));
    }
    // Once a file proves to hold several games, the player is shown the list that they go to.
    if found_before < 2 && file.found >= 2 {
        let place = match &file.source {
            ImportSource::Games { collection, .. } => {
                browsing.collection = collection.clone().map(Arc::new);
                Screen::Collection
            }
            ImportSource::Backup { .. } => Screen::Library,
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
    let Some(file) = imports.current.take_if(|file| file.is_done()) else { return };
    pacing.keep_drawing();
    let summary = file.summary();
    let has_failed = file.has_failed();
    match file.first_game.filter(|_| file.found == 1) {
        // A game that could not be stored can still be looked at, and its save will say what is
        // wrong.
        Some((_, record)) if has_failed => {
            openings.write(OpenGame::new(*record));
        }
        Some((id, _)) => library.read(id, Purpose::Open),
        None if has_failed => notices.problem(summary),
        // The reader has already said why the file gave no game.
        None if file.found == 0 && matches!(file.source, ImportSource::Games { .. }) => {}
        None => notices.tell(summary),
    }
}
