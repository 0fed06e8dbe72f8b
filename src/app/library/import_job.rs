//! One file on its way into the library: what has been read of it, and what to tell the player.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use crate::app::notices::Notices;
use crate::i18n::{Phrase, tr};
use crate::record::{Collection, Date, Digest, Fingerprint, Import, Imported, Record};
use crate::store::{GameId, ImportCounts, Incoming};

/// How many games the reading may be ahead of the storage. Each takes some 20 kB until it is
/// stored.
const MOST_GAMES_AHEAD: usize = 1000;

pub struct ImportJob {
    /// Pasted text has no file name.
    file_name: Option<String>,
    pub source: ImportSource,
    is_read: bool,
    /// The games read so far, of which `counts` has those that are dealt with.
    pub found: usize,
    pub counts: ImportCounts,
    /// Why some games could not be stored.
    failure: Option<Phrase>,
    /// The first game is kept, so that it can be opened if it is the file's only one.
    pub first_game: Option<(GameId, Box<Record>)>,
}

/// What is being read. `known` has the library's games as they were before this file.
pub enum ImportSource {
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

impl ImportJob {
    pub fn new(file_name: Option<String>, source: ImportSource) -> Self {
        Self {
            file_name,
            source,
            is_read: false,
            found: 0,
            counts: ImportCounts::default(),
            failure: None,
            first_game: None,
        }
    }

    pub fn can_read_on(&self) -> bool {
        !self.is_read && self.found < self.counts.total() + MOST_GAMES_AHEAD
    }

    /// Whether every game has been read, and the store has answered for each.
    pub fn is_done(&self) -> bool {
        self.is_read && self.counts.total() == self.found
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// Takes in what the store has done with a batch of the games.
    pub fn add_counts(&mut self, counts: ImportCounts, failure: Option<Phrase>) {
        self.counts += counts;
        if failure.is_some() {
            self.failure = failure;
        }
    }

    /// Reads one item, and gives it if it is a game to store.
    pub fn read_one(&mut self, notices: &mut Notices) -> Option<(GameId, Incoming)> {
        let (id, incoming, is_repeat) = match &mut self.source {
            ImportSource::Games { import, collection, arrived, known } => {
                let next = import.next();
                self.is_read = next.is_none();
                let mut record = match next? {
                    Imported::Game(record) => record,
                    Imported::Failed(error) => {
                        notices.problem(self.name_source_of(error.phrase()));
                        return None;
                    }
                    Imported::Notice(notice) => {
                        notices.problem(self.name_source_of(notice));
                        return None;
                    }
                };
                // A pasted position is there to be studied.
                record.flags.study |= self.file_name.is_none()
                    && record.game().line().is_empty()
                    && record.result().is_none();
                record.collection.clone_from(collection);
                // The game's history here begins with this file.
                record.history = Vec::new();
                // The library lists the newest first, so this keeps the file's order.
                record.last_played = Some(*arrived - Duration::from_millis(self.found as u64));
                let earlier = known
                    .get(&record.fingerprint())
                    .or_else(|| known.get(&record.current_fingerprint()));
                let id = earlier.cloned().unwrap_or_else(GameId::generate);
                self.first_game.get_or_insert_with(|| (id.clone(), record.clone()));
                (id, Incoming::Game(record), earlier.is_some())
            }
            ImportSource::Backup { games, known } => {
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

    /// Says which file a problem is in.
    fn name_source_of(&self, cause: Phrase) -> Phrase {
        match &self.file_name {
            Some(file) => tr!("library-problem-in-file", file = file, cause = cause),
            None => tr!("library-problem-in-pasted", cause = cause),
        }
    }

    /// How much of the import is stored, from 0 to 1.
    pub fn share_done(&self) -> f32 {
        let share_read = match &self.source {
            ImportSource::Games { import, .. } => import.share_read(),
            ImportSource::Backup { games, .. } => {
                self.found as f32 / (self.found + games.len()) as f32
            }
        };
        share_read * self.counts.total() as f32 / self.found as f32
    }

    /// What to show while the import runs.
    pub fn status(&self) -> Phrase {
        let done = self.counts.total();
        let total = self.found;
        match &self.file_name {
            Some(file) if self.is_read => {
                tr!("library-storing-file", file = file, done = done, total = total)
            }
            Some(file) => {
                tr!("library-storing-file-unread", file = file, done = done, total = total)
            }
            None if self.is_read => tr!("library-storing-pasted", done = done, total = total),
            None => tr!("library-storing-pasted-unread", done = done, total = total),
        }
    }

    /// What to say once the import has ended.
    pub fn summary(&self) -> Phrase {
        let ImportCounts { stored, damaged, failed, .. } = self.counts;
        let mut summary = match (&self.file_name, &self.source) {
            (Some(file), ImportSource::Backup { .. }) => {
                tr!("library-restored", count = stored, file = file)
            }
            (Some(file), ImportSource::Games { .. }) => {
                tr!("library-imported-file", count = stored, file = file)
            }
            (None, _) => tr!("library-imported-pasted", count = stored),
        };
        summary = with_repeats(summary, self.counts);
        if damaged > 0 {
            summary = tr!("library-import-damaged", earlier = summary, count = damaged);
        }
        if let Some(cause) = self.failure.clone() {
            summary =
                tr!("library-import-failed", earlier = summary, count = failed, cause = cause);
        }
        summary
    }
}

/// Adds to a summary how many games were in the library already, if any were.
pub fn with_repeats(summary: Phrase, counts: ImportCounts) -> Phrase {
    if counts.repeats == 0 {
        return summary;
    }
    tr!("library-import-repeats", earlier = summary, count = counts.repeats)
}
