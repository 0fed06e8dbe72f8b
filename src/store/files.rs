//! Storage in the platform's folders, and files that the player names.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{env, thread};

use etcetera::BaseStrategy;

use super::error::{FileError, io_error};
use super::retry::retry_while_held;
use super::{Backend, GameId, ListedGame, StorageKey, WriteOutcome};
use crate::i18n::tr;
use crate::record::{Import, MAX_FILE_BYTES};
use crate::whole_file::{self, RANDOM_LETTERS, is_unsupported};

const KEYRING: &str = "rooms.ron";
/// While games are being deleted, this file in their folder lists their files' names as JSON.
const DELETING: &str = ".deleting";

#[derive(Clone)]
pub struct Files {
    settings: PathBuf,
    games: PathBuf,
}

impl Files {
    /// The folder that `QUADRILLE_HOME` names, or else the platform's. Nothing is created yet.
    pub fn locate() -> Result<Self, FileError> {
        if let Some(home) = env::var_os("QUADRILLE_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::in_folder(Path::new(&home)));
        }
        let platform =
            etcetera::base_strategy::choose_native_strategy().or(Err(FileError::NoHomeFolder))?;
        Ok(Self {
            settings: platform.config_dir().join("quadrille"),
            games: platform.data_dir().join("quadrille").join("games"),
        })
    }

    pub fn in_folder(home: &Path) -> Self {
        Self { settings: home.into(), games: home.join("games") }
    }

    pub fn endgames_folder(&self) -> PathBuf {
        self.games.with_file_name("endgames")
    }

    /// The file of `quadrille serve`, when it has these initials or none.
    pub fn server_database(&self, initials: Option<&str>) -> PathBuf {
        match initials {
            Some(letters) => self.games.with_file_name(format!("server-{letters}.sqlite")),
            None => self.games.with_file_name("server.sqlite"),
        }
    }

    /// The file of the server inside the desktop game.
    pub fn desktop_server_database(&self) -> PathBuf {
        self.games.with_file_name("desktop-server.sqlite")
    }

    pub fn read_keyring(&self) -> io::Result<Option<String>> {
        if_found(retry_while_held(|| fs::read_to_string(self.settings.join(KEYRING))))
    }

    /// Replaces the keyring's text with what `change` makes of it, while no other window can.
    pub fn change_keyring(
        &self,
        change: impl FnOnce(Option<&str>) -> Option<String>,
    ) -> io::Result<()> {
        let _lock = lock(&self.settings)?;
        let Some(text) = change(self.read_keyring()?.as_deref()) else { return Ok(()) };
        let path = self.settings.join(KEYRING);
        write(&path, text.as_bytes())?;
        #[cfg(unix)]
        {
            // The computer's other users must not read the keys. Some drives have no modes to set.
            use std::os::unix::fs::PermissionsExt;
            let _ = fs::set_permissions(&path, fs::Permissions::from_mode(0o600));
        }
        Ok(())
    }

    fn folder(&self, key: &StorageKey) -> &Path {
        match key {
            StorageKey::Settings | StorageKey::Progress => &self.settings,
            StorageKey::Game(_) => &self.games,
        }
    }

    fn path(&self, key: &StorageKey) -> PathBuf {
        self.folder(key).join(key.to_string())
    }

    /// Takes the lock of a key's folder.
    fn lock_for(&self, key: &StorageKey) -> io::Result<File> {
        match key {
            StorageKey::Settings | StorageKey::Progress => lock(&self.settings),
            StorageKey::Game(_) => self.lock_games(),
        }
    }

    /// Takes the games' lock, and finishes the deletion of any process that died with it.
    fn lock_games(&self) -> io::Result<File> {
        let lock = lock(&self.games)?;
        // A file that cannot be removed is listed again, and must not stop a save.
        let _ = self.finish_deletion();
        Ok(lock)
    }

    /// Removes the files that [`DELETING`] lists, and then the list. The caller holds the lock.
    fn finish_deletion(&self) -> io::Result<()> {
        let list = self.games.join(DELETING);
        let Some(bytes) = if_found(fs::read(&list))? else { return Ok(()) };
        let names: Vec<String> = serde_json::from_slice(&bytes).unwrap_or_default();
        let mut result = Ok(());
        for id in names.iter().filter_map(|name| GameId::from_file_name(name)) {
            let path = self.path(&StorageKey::Game(id));
            result = result.and(if_found(retry_while_held(|| fs::remove_file(&path))).map(drop));
        }
        result.and(retry_while_held(|| fs::remove_file(&list)))
    }

    /// Writes under a key if it holds what is expected. The caller holds the folder's lock.
    fn replace(
        &self,
        key: &StorageKey,
        bytes: &[u8],
        expected: Option<&[u8]>,
    ) -> io::Result<WriteOutcome> {
        let path = self.path(key);
        if if_found(read_stored(&path))?.as_deref() != expected {
            return Ok(WriteOutcome::Conflict);
        }
        write(&path, bytes).map(|()| WriteOutcome::Done)
    }

    /// Writes new files on a thread each, since syncs that wait together share one flush of the
    /// disk's journal.
    fn add_together(&self, items: &[(StorageKey, Vec<u8>)]) -> Vec<io::Result<WriteOutcome>> {
        thread::scope(|scope| {
            let writers = Vec::from_iter(items.iter().map(|(key, bytes)| {
                let add = || self.replace(key, bytes, None);
                thread::Builder::new().spawn_scoped(scope, add)
            }));
            let stopped = |_| io_error(tr!("files-write-cut-short"));
            writers.into_iter().map(|writer| writer?.join().map_err(stopped)?).collect()
        })
    }
}

impl Backend for Files {
    async fn list(&self) -> io::Result<Vec<ListedGame>> {
        if self.games.join(DELETING).exists() {
            self.lock_games()?;
        }
        let mut entries = Vec::new();
        for item in if_found(fs::read_dir(&self.games))?.into_iter().flatten() {
            let item = item?;
            let Ok(name) = item.file_name().into_string() else { continue };
            if let Some(id) = GameId::from_file_name(&name) {
                // Another window may have deleted it since the folder was read.
                let Ok(metadata) = fs::metadata(item.path()) else { continue };
                let modified = metadata.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default();
                if metadata.is_file() {
                    entries.push(ListedGame { id, written: modified.as_nanos() });
                }
            } else if is_temporary(&name) {
                // Every write holds the lock, so what outlasts it was left by a killed process.
                // If it cannot be removed it does no harm.
                let _ = lock(&self.games).and_then(|_lock| fs::remove_file(item.path()));
            }
        }
        Ok(entries)
    }

    async fn read(&self, key: &StorageKey) -> io::Result<Option<Vec<u8>>> {
        if_found(read_stored(&self.path(key)))
    }

    async fn write(
        &self,
        key: &StorageKey,
        bytes: &[u8],
        expected: Option<&[u8]>,
    ) -> io::Result<WriteOutcome> {
        let _lock = self.lock_for(key)?;
        self.replace(key, bytes, expected)
    }

    async fn write_new(&self, items: &[(StorageKey, Vec<u8>)]) -> Vec<io::Result<WriteOutcome>> {
        match self.lock_games() {
            Ok(_lock) => self.add_together(items),
            Err(error) => items.iter().map(|_| Err(error.kind().into())).collect(),
        }
    }

    async fn remove(&self, games: &[(GameId, Vec<u8>)]) -> io::Result<WriteOutcome> {
        let _lock = self.lock_games()?;
        let mut names = Vec::new();
        for (id, expected) in games {
            let key = StorageKey::Game(id.clone());
            if if_found(read_stored(&self.path(&key)))?.as_ref() != Some(expected) {
                return Ok(WriteOutcome::Conflict);
            }
            names.push(key.to_string());
        }
        if let [name] = &names[..] {
            // One file needs no list, so a full disk can still be cleared.
            retry_while_held(|| fs::remove_file(self.games.join(name)))?;
        } else {
            // From this write on, the deletion is finished by whoever next takes the lock.
            write(&self.games.join(DELETING), &serde_json::to_vec(&names)?)?;
            self.finish_deletion()?;
        }
        Ok(WriteOutcome::Done)
    }

    fn describe(&self, key: &StorageKey) -> String {
        self.path(key).display().to_string()
    }
}

/// The games of a file that the player named.
pub fn import_file(path: &Path) -> Result<Import, FileError> {
    Ok(Import::new(&path.to_string_lossy(), &read_named_file(path, MAX_FILE_BYTES)?))
}

/// Reads a file that the player named, up to just past `limit`.
pub fn read_named_file(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    read(path, limit).map_err(|error| FileError::Unreadable(path.into(), error))
}

fn read_stored(path: &Path) -> io::Result<Vec<u8>> {
    retry_while_held(|| read(path, MAX_FILE_BYTES))
}

/// Stops one byte past the limit, which is enough for a reader to refuse it.
fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let limit = limit as u64 + 1;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limit) as usize);
    file.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    retry_while_held(|| whole_file::replace(path, bytes))
}

/// Whether a name is like `.game.ron.a1B2c3`, which [`write`] gives a temporary file.
fn is_temporary(name: &str) -> bool {
    let is_written_here = |target: &str| target.ends_with(".ron") || target == DELETING;
    let parts = name.strip_prefix('.').and_then(|rest| rest.rsplit_once('.'));
    parts.is_some_and(|(target, tail)| is_written_here(target) && tail.len() == RANDOM_LETTERS)
}

/// Creates the folder, and keeps other windows from writing in it until the result is dropped.
/// The system releases the lock of a process that dies.
fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let path = folder.join(".lock");
    let file =
        retry_while_held(|| File::options().create(true).write(true).truncate(false).open(&path))?;
    match file.lock() {
        // Some network drives have no locks, and saving there matters more.
        Err(error) if !is_unsupported(&error) => Err(error),
        _ => Ok(file),
    }
}

fn if_found<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}
