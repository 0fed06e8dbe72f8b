//! The library of saved games and the settings, behind a service that never blocks its caller.
//!
//! The app holds a [`Store`], sends it [`StoreCommand`]s and polls it for [`StoreEvent`]s. The
//! service behind it works on a [`Backend`], which is all that differs between platforms.

mod backend;
mod error;
#[cfg(not(target_family = "wasm"))]
mod export;
#[cfg(not(target_family = "wasm"))]
mod files;
mod handle;
mod id;
mod memory;
mod message;
mod precedents;
mod query;
#[cfg(not(target_family = "wasm"))]
mod retry;
mod service;
mod summary;
#[cfg(test)]
mod tests;
pub mod top_ten;

pub use backend::{Backend, ListedGame, StorageKey, WriteOutcome};
#[cfg(not(target_family = "wasm"))]
pub use export::write_named_file;
#[cfg(not(target_family = "wasm"))]
pub use files::{Files, import_file, read_named_file};
pub use handle::{Store, StoredSettings};
pub use id::GameId;
pub use memory::Memory;
pub use message::{ImportCounts, Incoming, Save, SettingsChange, StoreCommand, StoreEvent};
pub use precedents::{MoveResults, Precedent, Precedents};
pub use query::{Day, Finder, GameStatus, Matches, Order, Query, Shelf};
pub use service::read_settings;
pub use summary::{Damaged, Summary, Thumbnail, to_continue};
