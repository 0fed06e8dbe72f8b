//! The name under which a game is stored.

use std::fmt;
use std::sync::Arc;

use rand::RngExt;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A game's file name without its `.ron`. It never comes from the name that a player gave.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(Arc<str>);

impl GameId {
    /// A new id, like `20260314-093000-5f3a9c1e7b20`. The date is for people who look in the
    /// folder.
    pub fn generate() -> Self {
        let chance = rand::rng().random_range(0..1u64 << 48);
        Self(format!("{}-{chance:012x}", crate::record::now().format("%Y%m%d-%H%M%S")).into())
    }

    /// The id that every window derives from the same secret, and that does not give it away.
    pub fn derived_from(secret: &str) -> Self {
        use sha2::{Digest, Sha256};
        let digest = Sha256::digest(secret);
        Self(String::from_iter(digest[..12].iter().map(|byte| format!("{byte:02x}"))).into())
    }

    /// The id of a stored file, which someone may have copied in under a name of their own.
    pub fn from_file_name(name: &str) -> Option<Self> {
        let stem = name.strip_suffix(".ron")?;
        // A leading dot marks a write in progress.
        let is_plain = !stem.is_empty() && !stem.starts_with('.') && !stem.contains(['/', '\\']);
        is_plain.then(|| Self(stem.into()))
    }

    /// The id for a game that a backup lists under `name`. Only a generated name is fit for a path
    /// on every system.
    pub fn from_backup(name: &str) -> Self {
        let is_generated = |id: &Self| {
            id.0.len() <= 64 && id.0.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
        };
        Self::from_file_name(name).filter(is_generated).unwrap_or_else(Self::generate)
    }
}

/// An id is written as its file's name, and checked as one when it is read.
impl Serialize for GameId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{self}.ron"))
    }
}

impl<'de> Deserialize<'de> for GameId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::from_file_name(&name)
            .ok_or_else(|| de::Error::custom("not the name of a game's file"))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
