//! Where bytes are kept.

use std::{fmt, io};

use super::GameId;

/// The name of something that is stored. It displays as a file name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum StorageKey {
    Settings,
    Progress,
    Game(GameId),
}

impl fmt::Display for StorageKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Settings => f.write_str("settings.ron"),
            Self::Progress => f.write_str("progress.ron"),
            Self::Game(id) => write!(f, "{id}.ron"),
        }
    }
}

/// A stored game, as a listing finds it.
pub struct ListedGame {
    pub id: GameId,
    /// When the game was last written, in any unit.
    pub written: u128,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum WriteOutcome {
    Done,
    /// The key holds something unexpected, which was left alone.
    Conflict,
}

/// Storage that other windows may be using too. Its futures stay on one thread.
///
/// [`io::ErrorKind::StorageFull`] and [`io::ErrorKind::PermissionDenied`] get sentences of their
/// own.
pub trait Backend {
    /// Every stored game, in any order.
    async fn list(&self) -> io::Result<Vec<ListedGame>>;

    async fn read(&self, key: &StorageKey) -> io::Result<Option<Vec<u8>>>;

    async fn read_all(&self, keys: &[StorageKey]) -> io::Result<Vec<Option<Vec<u8>>>> {
        let mut contents = Vec::new();
        for key in keys {
            contents.push(self.read(key).await?);
        }
        Ok(contents)
    }

    /// Stores `bytes`, whole or not at all, if the key holds `expected`, which may be nothing. No
    /// other window can write between the check and the write.
    async fn write(
        &self,
        key: &StorageKey,
        bytes: &[u8],
        expected: Option<&[u8]>,
    ) -> io::Result<WriteOutcome>;

    /// Writes under keys that should hold nothing, and gives a result for each.
    async fn write_new(&self, items: &[(StorageKey, Vec<u8>)]) -> Vec<io::Result<WriteOutcome>> {
        let mut results = Vec::new();
        for (key, bytes) in items {
            results.push(self.write(key, bytes, None).await);
        }
        results
    }

    /// Removes the games if each holds its bytes, under the same check as a write. However the
    /// process ends, either all of them are gone or none is.
    async fn remove(&self, games: &[(GameId, Vec<u8>)]) -> io::Result<WriteOutcome>;

    /// Where a player can find what the key holds.
    fn describe(&self, key: &StorageKey) -> String {
        key.to_string()
    }
}
