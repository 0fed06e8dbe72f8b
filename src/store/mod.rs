//! The library of saved games and the settings, behind a service that never blocks its caller.
//!
//! The app holds a [`Store`], sends it [`Command`]s and polls it for [`Event`]s. The service behind
//! it works on a [`Backend`], which is all that differs between platforms.

mod backend;
#[cfg(not(target_family = "wasm"))]
mod export;
#[cfg(not(target_family = "wasm"))]
mod files;
mod handle;
mod id;
mod memory;
mod message;
#[cfg(not(target_family = "wasm"))]
mod patience;
mod precedents;
mod query;
mod service;
mod summary;
#[cfg(test)]
mod tests;
pub mod top_ten;

pub use backend::{Backend, Entry, Key, Written};
#[cfg(not(target_family = "wasm"))]
pub use export::export_file;
#[cfg(not(target_family = "wasm"))]
pub use files::{Files, import_file, read_file};
pub use handle::{Settings, Store};
pub use id::GameId;
pub use memory::Memory;
pub use message::{Command, Event, ImportCounts, Incoming, Save, SettingsChange};
pub use precedents::{Precedent, Precedents, Tally};
pub use query::{Day, Finder, Matches, Order, Query, Shelf, Standing};
pub use service::read_settings;
pub use summary::{Damaged, Summary, Thumbnail, to_continue};
