//! Brings files into the library, one at a time, and claims only what has been stored.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::import_job::{ImportJob, ImportSource, with_repeats};
use super::rules_question::{RulesQuestion, survey_for};
use super::{Browsing, Library, Purpose, receive};
use crate::app::notices::Notices;
use crate::app::pacing::Pacing;
use crate::app::platform::{Arrival, FileDialogs};
use crate::app::play::{Learner, OpenGame};
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::i18n::{Phrase, tr};
use crate::learn::Progress;
use crate::record::{self, Backup, Collection, Digest, Fingerprint, GameType, Import};
use crate::store::{GameId, ImportCounts, Shelf, StoreCommand, read_settings};

/// How much of a frame the reading may take.
const SLICE: Duration = Duration::from_millis(8);

pub fn plugin(app: &mut App) {
    app.init_resource::<Imports>()
        .add_message::<ImportShown>()
        .add_systems(First, (begin, read_slice, finish).chain().after(receive));
}

/// The player has been taken to the list that an import's games go to.
#[derive(Message)]
pub struct ImportShown;

#[derive(Resource, Default)]
pub struct Imports {
    /// Each file waits until the one before is stored, so that it can be checked for repeats.
    waiting: VecDeque<Arrival>,
    /// The first waiting file goes no further until the player has answered this.
    question: Option<RulesQuestion>,
    current: Option<ImportJob>,
    /// What has become of the files of one game each, when several files have come together.
    single_games: ImportCounts,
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

    pub fn question(&self) -> Option<&RulesQuestion> {
        self.question.as_ref()
    }

    /// Goes on with the file in question under these rules. With none, its games are left out.
    pub fn answer(&mut self, chosen: Option<GameType>) {
        let Some(question) = self.question.take() else { return };
        let Some((import, _)) = self.waiting.front_mut().and_then(Arrival::games) else { return };
        match chosen {
            Some(rules) => import.settle(&question.doubt, rules),
            None => *import = Import::default(),
        }
    }

    /// Does a frame's work to learn the rules of the next file, and says whether they are known.
    fn learn_rules(&mut self, settings: &Settings) -> bool {
        let Some((import, name)) = self.waiting.front_mut().and_then(Arrival::games) else {
            return true;
        };
        if !survey_for(import, SLICE) {
            return false;
        }
        self.question = RulesQuestion::about(import, name, settings);
        self.question.is_none()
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
    mut pacing: ResMut<Pacing>,
) {
    while let Some(arrival) = files.next_arrival() {
        match arrival {
            Arrival::News(news) => notices.tell(news),
            Arrival::Problem(problem) => notices.problem(problem),
            file => imports.waiting.push_back(file),
        }
    }
    if imports.current.is_some() || imports.question.is_some() || !library.is_listed {
        return;
    }
    if !imports.learn_rules(&settings) {
        pacing.keep_drawing();
        return;
    }
    let games = |import, collection| ImportSource::Games {
        import,
        collection,
        arrived: record::now(),
        known: known_fingerprints(&library),
    };
    imports.current = match imports.waiting.pop_front() {
        Some(Arrival::Games { name, mut import }) => {
            let collection = collection_for(&name, &mut import, &library, &settings);
            Some(ImportJob::new(Some(name), games(import, collection)))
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
/// an import that was cut short can be finished. A single game starts no collection.
fn collection_for(
    file: &str,
    import: &mut Import,
    library: &Library,
    settings: &Settings,
) -> Option<Collection> {
    let name =
        file.rsplit_once('.').map(|(stem, _)| stem).filter(|it| !it.is_empty()).unwrap_or(file);
    let existing = library.shelves().into_keys().find_map(|shelf| match shelf {
        Shelf::Imported(Some(it)) if settings.name_of(Some(&it)) == name => Some((*it).clone()),
        _ => None,
    });
    if existing.is_some() || !import.has_several_games() {
        return existing;
    }
    Some(Collection { name: name.into(), id: GameId::generate().to_string() })
}

/// Takes the player to the list that imported games have gone to.
#[derive(SystemParam)]
struct ShowList<'w> {
    browsing: ResMut<'w, Browsing>,
    screen: ResMut<'w, NextState<Screen>>,
    shown: MessageWriter<'w, ImportShown>,
}

impl ShowList<'_> {
    fn collection(&mut self, collection: Option<Collection>) {
        self.browsing.collection = collection.map(Arc::new);
        self.go_to(Screen::Collection);
    }

    fn go_to(&mut self, screen: Screen) {
        NextState::set_if_neq(&mut self.screen, screen);
        self.shown.write(ImportShown);
    }
}

fn read_slice(
    library: Res<Library>,
    mut imports: ResMut<Imports>,
    mut notices: ResMut<Notices>,
    mut pacing: ResMut<Pacing>,
    mut show: ShowList,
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
        match &file.source {
            ImportSource::Games { collection, .. } => show.collection(collection.clone()),
            ImportSource::Backup { .. } => show.go_to(Screen::Library),
        }
    }
}

fn finish(
    mut library: ResMut<Library>,
    mut imports: ResMut<Imports>,
    mut notices: ResMut<Notices>,
    mut pacing: ResMut<Pacing>,
    mut openings: MessageWriter<OpenGame>,
    mut show: ShowList,
) {
    let Some(file) = imports.current.take_if(|file| file.is_done()) else { return };
    pacing.keep_drawing();
    let is_among_others = !imports.waiting.is_empty() || imports.single_games.total() > 0;
    let is_loose = matches!(file.source, ImportSource::Games { collection: None, .. });
    if is_among_others && is_loose && file.found == 1 && !file.has_failed() {
        imports.single_games += file.counts;
    } else {
        report(file, &mut library, &mut notices, &mut openings);
    }
    if imports.waiting.is_empty() && imports.single_games.total() > 0 {
        let counts = std::mem::take(&mut imports.single_games);
        notices.tell(with_repeats(tr!("library-imported", count = counts.stored), counts));
        show.collection(None);
    }
}

/// Opens a file's only game, or else says what the file has brought.
fn report(
    file: ImportJob,
    library: &mut Library,
    notices: &mut Notices,
    openings: &mut MessageWriter<OpenGame>,
) {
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
