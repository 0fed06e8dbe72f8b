//! Building on threads, and the large tables, which are built on request and kept in a folder.

use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Mutex, OnceLock};
use std::thread;

use super::file::{TableFile, remove_leftovers};
use super::{Endgames, Material};
use crate::ai::Limits;
use crate::i18n::{Phrase, tr};
use crate::rules::checkers::RuleSet;

/// With this many pieces left, the large tables are read.
const READ_FROM: u32 = 10;
/// Each thread holds a table and its working space, so more threads would pass the 2 GB promised.
const MAX_THREADS: usize = 8;

static FOLDER: OnceLock<PathBuf> = OnceLock::new();

/// Names the folder of the large tables, and clears it of what a killed build has left.
pub fn keep_in(folder: PathBuf) {
    // Usually there is no such folder. Whatever stays is tried again at the next start.
    let _ = remove_leftovers(&folder);
    FOLDER.get_or_init(|| folder);
}

/// How far a build has come, for another thread to watch or cancel.
#[derive(Default)]
pub struct BuildProgress {
    /// This counts the places in the finished tables.
    places: AtomicUsize,
    is_cancelled: AtomicBool,
}

impl BuildProgress {
    /// Returns the share of a rule set's tables that is done, from 0 to 1.
    pub fn share(&self, rules: RuleSet) -> f32 {
        let all: usize = Material::all(rules).into_iter().map(Material::places).sum();
        self.places.load(Relaxed) as f32 / all as f32
    }

    /// Stops the build. The tables under way are finished and kept, and a later build goes on from
    /// there.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }
}

pub fn has_large(rules: RuleSet) -> bool {
    let is_kept = |material: Material| file_of(material).is_some_and(|it| it.path.exists());
    Material::all(rules).into_iter().all(|material| material.is_small() || is_kept(material))
}

/// Why the large tables could not be built.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.phrase())]
pub enum TableBuildError {
    NoFolder,
    Unwritable { folder: PathBuf, cause: std::io::Error },
}

impl TableBuildError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::NoFolder => tr!("coach-tables-no-folder"),
            Self::Unwritable { folder, cause } => {
                let folder = folder.display().to_string();
                tr!("coach-tables-unwritable", folder = folder, reason = cause.to_string())
            }
        }
    }
}

/// Checks the large tables, and builds those that are missing or damaged.
pub fn build_large(rules: RuleSet, progress: &BuildProgress) -> Result<(), TableBuildError> {
    let folder = FOLDER.get().ok_or(TableBuildError::NoFolder)?;
    let cannot_write = |cause| TableBuildError::Unwritable { folder: folder.clone(), cause };
    std::fs::create_dir_all(folder).map_err(cannot_write)?;
    // The build has its own set of tables, so that their memory is given back at its end.
    let endgames = Endgames::new(rules);
    let file =
        |material: Material| (!material.is_small()).then(|| TableFile::new(folder, material));
    endgames.fill(&Material::all(rules), file, progress).map_err(cannot_write)
}

fn file_of(material: Material) -> Option<TableFile> {
    let folder = FOLDER.get().filter(|_| !material.is_small())?;
    Some(TableFile::new(folder, material))
}

impl Endgames {
    pub(super) fn complete_on_all_cores(&self, small: &[Material]) {
        if small.iter().any(|&material| self.slot(material).verdicts.get().is_none()) {
            in_stages(small, |material| self.complete([material]));
        }
    }

    /// Has the small tables `ahead` built in the background, and the large ones read.
    pub(super) fn begin(&'static self, ahead: impl Iterator<Item = Material>, pieces: u32) {
        let is_kept =
            |material| pieces <= READ_FROM && file_of(material).is_some_and(|it| it.path.exists());
        let usable = Vec::from_iter(ahead.filter(|&it| it.is_small() || is_kept(it)));
        let needed = Material::all(self.rules)
            .into_iter()
            .filter(|it| usable.iter().any(|&by| it.is_needed_by(by)));
        let wanted: Vec<Material> = needed.collect();
        if self.request(&wanted) {
            // A mended table that cannot be written still serves, and is mended again next time.
            thread::spawn(
                move || while self.fill(&wanted, file_of, &BuildProgress::default()).is_err() {},
            );
        }
    }

    /// Reads or builds each material. It stops at the first that cannot be written to its `file`.
    pub(super) fn fill(
        &self,
        materials: &[Material],
        file: impl Fn(Material) -> Option<TableFile> + Sync,
        progress: &BuildProgress,
    ) -> std::io::Result<()> {
        let failure = OnceLock::new();
        in_stages(materials, |material| {
            if failure.get().is_some() || progress.is_cancelled.load(Relaxed) {
                return;
            }
            let file = file(material);
            self.slot(material).verdicts.get_or_init(|| {
                file.as_ref().and_then(TableFile::read).unwrap_or_else(|| {
                    let verdicts = self.build(material);
                    if let Some(Err(error)) = file.as_ref().map(|file| file.write(&verdicts)) {
                        failure.get_or_init(|| error);
                    }
                    verdicts
                })
            });
            progress.places.fetch_add(material.places(), Relaxed);
        });
        failure.into_inner().map_or(Ok(()), Err)
    }
}

/// Shares the materials of each stage between the cores, the largest first.
fn in_stages(materials: &[Material], work: impl Fn(Material) + Sync) {
    for stage in materials.chunk_by(|one, other| one.stage() == other.stage()) {
        let mut queue = stage.to_vec();
        queue.sort_by_key(|material| material.places());
        let queue = Mutex::new(queue);
        let next = || queue.lock().ok()?.pop();
        thread::scope(|scope| {
            for _ in 0..Limits::cores().min(MAX_THREADS).min(stage.len()) {
                scope.spawn(|| {
                    while let Some(material) = next() {
                        work(material);
                    }
                });
            }
        });
    }
}
