//! The SQLite file in which the server keeps its games and rooms.

mod clock;
mod schema;

use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rusqlite::types::{Assign, FromSql, FromSqlResult, ValueRef};
use rusqlite::{Connection, ErrorCode, ToSql, Transaction};
use thiserror::Error;

pub use clock::ClockStatus;
use clock::RunningClock;
use schema::Contents;

use crate::friend::protocol::ServerTime;
use crate::i18n::{Phrase, tr};
use crate::{console, excerpt};

/// After a failed write, the disk counts as usable again only once this much more fits on it.
const PROBE_BYTES: u32 = 64 * 1024;

/// With `synchronous` and `fullfsync`, a commit returns only once it is on the disk. A negative
/// `cache_size` is in KiB. A longer log than SQLite's usual one spares a busy game's page many copies.
const SETTINGS: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA secure_delete = FAST;
    PRAGMA cache_size = -16384;
    PRAGMA wal_autocheckpoint = 8000;
    PRAGMA journal_size_limit = 33554432;
";

#[derive(Debug, Error)]
#[error("{}", self.phrase())]
pub enum DatabaseError {
    CannotOpen(PathBuf, String),
    InUse(PathBuf),
    Foreign(PathBuf),
    Newer(PathBuf, u32),
}

impl DatabaseError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::CannotOpen(file, cause) => {
                tr!("database-cannot-open", file = excerpt::path(file), cause = cause)
            }
            Self::InUse(file) => tr!("database-in-use", file = excerpt::path(file)),
            Self::Foreign(file) => tr!("database-foreign", file = excerpt::path(file)),
            Self::Newer(file, version) => tr!(
                "database-newer",
                file = excerpt::path(file),
                version = version.to_string(),
                newest = schema::VERSION.to_string()
            ),
        }
    }

    fn cannot_open(file: &Path, cause: impl Display) -> Self {
        Self::CannotOpen(file.into(), cause.to_string())
    }
}

pub struct Database {
    connection: Mutex<Connection>,
    clock: Mutex<RunningClock>,
    /// Two servers on one file would each run its clock, so the first holds this lock. SQLite's own
    /// exclusive mode would also keep out whoever makes a backup.
    _lock: Option<FileLock>,
}

struct FileLock(File);

impl Drop for FileLock {
    /// Closing the file is not enough, since a child process that is just starting shares it.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

impl Database {
    /// Opens a database, or makes one. A file that is refused is left as it is.
    pub fn open(file: &Path) -> Result<Self, DatabaseError> {
        create_privately(file).map_err(|cause| DatabaseError::cannot_open(file, cause))?;
        let explain = |error: rusqlite::Error| match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => DatabaseError::Foreign(file.into()),
            _ => DatabaseError::cannot_open(file, error),
        };
        // SQLite gives some relative names, such as `:memory:`, a meaning of their own.
        let real_file =
            file.canonicalize().map_err(|cause| DatabaseError::cannot_open(file, cause))?;
        let connection = Connection::open(&real_file).map_err(explain)?;
        let version = match schema::inspect(&connection).map_err(explain)? {
            Contents::Version(version) if version <= schema::VERSION => version,
            Contents::Version(version) => return Err(DatabaseError::Newer(file.into(), version)),
            Contents::Foreign => return Err(DatabaseError::Foreign(file.into())),
        };
        let lock = lock_beside(&real_file)?;
        Self::prepare(connection, version, Some(lock)).map_err(explain)
    }

    /// Makes a database that lasts only as long as this value.
    pub fn in_memory() -> Self {
        let connection = Connection::open_in_memory().expect("SQLite needs only memory for this");
        Self::prepare(connection, 0, None).expect("a test applies every migration")
    }

    fn prepare(
        mut connection: Connection,
        version: u32,
        lock: Option<FileLock>,
    ) -> rusqlite::Result<Self> {
        connection.execute_batch(SETTINGS)?;
        connection.set_prepared_statement_cache_capacity(64);
        schema::migrate(&mut connection, version)?;
        let reading: i64 =
            connection.query_row("SELECT running_ms FROM clock", [], |row| row.get(0))?;
        let clock = RunningClock::starting_at(Duration::from_millis(reading.unsigned_abs()));
        Ok(Self { connection: Mutex::new(connection), clock: Mutex::new(clock), _lock: lock })
    }

    fn clock(&self) -> MutexGuard<'_, RunningClock> {
        self.clock.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Reads the [server's clock](clock).
    pub fn now(&self) -> ServerTime {
        self.clock().now().into()
    }

    pub fn clock_status(&self) -> ClockStatus {
        self.clock().status()
    }

    /// Runs `work` in one transaction. If that gives `Ok`, all its changes are on the disk, and
    /// otherwise none has been made. This blocks, so an async task must not call it directly.
    pub fn transact<T>(
        &self,
        work: impl FnOnce(&Transaction) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<T> {
        let mut connection = self.connection.lock().unwrap_or_else(PoisonError::into_inner);
        let changes_before = connection.total_changes();
        let outcome = connection.transaction().and_then(|transaction| {
            let value = work(&transaction)?;
            let has_written = transaction.total_changes() != changes_before;
            if has_written {
                self.write_clock(&transaction)?;
            }
            transaction.commit()?;
            Ok((value, has_written))
        });
        match &outcome {
            Ok((_, true)) => self.note_write(None),
            Err(error) if is_failure_of_storage(error) => self.note_write(Some(error)),
            Ok((_, false)) | Err(_) => {}
        }
        outcome.map(|(value, _)| value)
    }

    /// Stores the clock, so that a crash gives little time back to whoever is to move.
    pub fn save_clock(&self) {
        // `transact` has reported a failure, and the next call tries again.
        let _ = self.transact(|transaction| self.write_clock(transaction));
    }

    fn write_clock(&self, transaction: &Transaction) -> rusqlite::Result<()> {
        let probe_bytes = if self.clock_status().is_running { 0 } else { PROBE_BYTES };
        let sql = "UPDATE clock SET running_ms = ?1, probe = zeroblob(?2)";
        transaction.prepare_cached(sql)?.execute((self.now(), probe_bytes))?;
        Ok(())
    }

    /// Stops the clock for as long as writes fail, because nobody can move then.
    fn note_write(&self, failure: Option<&rusqlite::Error>) {
        let has_succeeded = failure.is_none();
        if self.clock_status().is_running == has_succeeded {
            return;
        }
        self.clock().set_running(has_succeeded);
        match failure {
            Some(cause) => {
                console::complain(tr!("database-write-failed", cause = cause.to_string()))
            }
            None => console::complain(tr!("database-write-mended")),
        }
    }

    /// Makes every write fail, as on a disk that takes no more, or lets them work again.
    #[cfg(test)]
    pub fn refuse_writes(&self, refuses: bool) {
        self.connection.lock().unwrap().pragma_update(None, "query_only", refuses).unwrap();
    }

    /// Moves the clock on, as if the server had run for so long.
    #[cfg(test)]
    pub fn pass_time(&self, time: Duration) {
        self.clock().pass(time);
    }
}

impl ToSql for ServerTime {
    fn to_sql(&self, parameter: Assign) -> rusqlite::Result<()> {
        parameter.assign_int(self.0.try_into().unwrap_or(i64::MAX))
    }
}

impl FromSql for ServerTime {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Ok(Self(value.as_i64()?.unsigned_abs()))
    }
}

/// Tells a disk that takes no more from a fault in one row, which must not stop everyone's clocks.
fn is_failure_of_storage(error: &rusqlite::Error) -> bool {
    use ErrorCode::{CannotOpen, DatabaseBusy, DiskFull, ReadOnly, SystemIoFailure};
    matches!(
        error.sqlite_error_code(),
        Some(DiskFull | SystemIoFailure | ReadOnly | CannotOpen | DatabaseBusy)
    )
}

/// Makes the file if it is missing. It holds names and invitations, so only its owner may read it.
fn create_privately(file: &Path) -> std::io::Result<()> {
    // Closing a file drops every lock that this process has on it, so one in use is not opened.
    if file.exists() {
        return Ok(());
    }
    if let Some(folder) = file.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(file)?;
    Ok(())
}

fn lock_beside(file: &Path) -> Result<FileLock, DatabaseError> {
    let lock = File::create(file.with_added_extension("lock"))
        .map_err(|cause| DatabaseError::cannot_open(file, cause))?;
    match lock.try_lock() {
        Ok(()) => Ok(FileLock(lock)),
        Err(TryLockError::WouldBlock) => Err(DatabaseError::InUse(file.into())),
        Err(TryLockError::Error(cause)) => Err(DatabaseError::cannot_open(file, cause)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_goes_on_from_where_it_stopped_and_a_second_server_is_kept_out() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("new folder/games.sqlite");
        let first = Database::open(&file).unwrap();
        assert!(matches!(Database::open(&file), Err(DatabaseError::InUse(_))));
        first.pass_time(Duration::from_hours(5));
        first.save_clock();
        drop(first);
        let hours = Database::open(&file).unwrap().now().0 / 3_600_000;
        assert_eq!(hours, 5);
    }

    #[test]
    fn a_file_that_is_not_ours_or_is_newer_is_refused_and_left_as_it_is() {
        let folder = tempfile::tempdir().unwrap();
        let [text, other, newer] = ["text", "other", "newer"].map(|it| folder.path().join(it));
        fs::write(&text, "These are somebody's notes, and no database.").unwrap();
        Connection::open(&other).unwrap().execute_batch("CREATE TABLE notes (text)").unwrap();
        drop(Database::open(&newer).unwrap());
        Connection::open(&newer).unwrap().pragma_update(None, "user_version", 99).unwrap();
        for (file, cause) in
            [(text, "is not a database"), (other, "is not a"), (newer, "version 99")]
        {
            let before = fs::read(&file).unwrap();
            let error = Database::open(&file).err().unwrap().to_string();
            assert!(error.contains(cause), "{error}");
            assert_eq!(fs::read(&file).unwrap(), before);
        }
    }
}
