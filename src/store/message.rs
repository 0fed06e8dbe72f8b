//! What the app asks of the store, and what it hears back. `S` is the app's settings.

use super::{GameId, Summary};
use crate::record::Record;

/// Commands take effect in the order sent, except that imports and listings go on behind the rest.
#[derive(Debug)]
pub enum Command<S> {
    /// Answered by [`Event::Opened`] or [`Event::NotOpened`].
    Open(GameId),
    /// Answered by [`Event::Saved`]. Of several waiting saves of one game, the last is written.
    /// A stored game that this window has neither opened nor saved is [`Event::Forked`].
    /// If the write fails, the game is held in memory and tried again after every command.
    Save(GameId, Box<Record>),
    /// Renames the stored game, and not a copy that is open. Answered by [`Event::Saved`].
    Rename(GameId, Option<String>),
    /// Answered by [`Event::Removed`].
    Delete(GameId),
    /// Adds games, which come back in [`Event::Listed`]. [`Event::ImportDone`] follows.
    Import(Vec<(GameId, Record)>),
    /// Lists what has changed since the last listing, such as another window's games.
    Refresh,
    SaveSettings(S),
}

#[derive(Debug)]
pub enum Event<S> {
    /// Always the first event. It holds the defaults if the file is missing or cannot be read.
    Settings(S),
    /// Games that are new or have changed, the most recently written first.
    Listed(Vec<Summary>),
    /// The listing at the start, or after a [`Command::Refresh`], is complete.
    ListingDone,
    /// No import is waiting any more.
    ImportDone,
    Opened(GameId, Box<Record>),
    /// Why the game cannot be opened, as a sentence.
    NotOpened(GameId, String),
    Saved(Box<Summary>),
    /// Another window changed `from`, so this window's game goes on as `to`. Saves that still name
    /// `from` go to `to`, until `from` is opened again. [`Event::Saved`] follows.
    Forked {
        from: GameId,
        to: GameId,
    },
    /// The game was deleted, here or by another window.
    Removed(GameId),
    /// Sentences for the player: a file that cannot be read, or a write that failed.
    Problem(String),
}
