//! What the app asks of the store, and what it hears back. `S` is the app's settings.
//!
//! Other windows use the same storage. So whatever changes a stored game names the state of it that
//! this window last saw, by its [`Digest`], and is not done if the game has changed since.

use super::{Damaged, GameId, Summary};
use crate::i18n::Phrase;
use crate::learn::Progress;
use crate::record::{Clocks, Digest, Format, Record};

/// A new state of a game.
#[derive(Debug)]
pub struct Save {
    pub id: GameId,
    pub record: Box<Record>,
    /// The state that this window opened or last sent. A new game has none.
    pub base: Option<Digest>,
}

/// Only the settings that differ between the two have been chosen anew.
#[derive(Debug)]
pub struct SettingsChange<S> {
    pub before: S,
    pub after: S,
}

/// A game from a file or a backup.
#[derive(Debug)]
pub enum Incoming {
    Game(Box<Record>),
    /// A file that cannot be opened, to be kept as it is.
    Damaged(Vec<u8>),
}

/// Commands take effect in the order sent, except that listings and imports go on behind the rest.
#[derive(Debug)]
pub enum StoreCommand<S> {
    /// Reads a game. Answered by [`StoreEvent::Opened`] or [`StoreEvent::NotOpened`].
    Open(GameId),
    /// Reads a game's file as it is. Answered by [`StoreEvent::Bytes`] or
    /// [`StoreEvent::NotOpened`].
    ReadBytes(GameId),
    /// Saves a game. Of several waiting saves of one game, the last is written. If the write fails,
    /// the game is held in memory and tried again after every command.
    /// Answered by [`StoreEvent::Saved`], [`StoreEvent::Superseded`] or [`StoreEvent::Removed`].
    Save(Save),
    /// Asks whether a game is still in this state. Answered as a save is, but only if it is not.
    Check(GameId, Digest),
    /// Renames the stored game, and not a copy that is open. Answered by [`StoreEvent::Saved`].
    Rename(GameId, Option<String>),
    /// Deletes the games in one step, which no crash or reload can cut in two. Each is answered by
    /// [`StoreEvent::Removed`] or [`StoreEvent::Kept`], unless a failure leaves all of them.
    Delete(Vec<(GameId, Digest)>),
    /// Writes games as the text of one file. Answered by [`StoreEvent::Exported`].
    Export { games: Vec<GameId>, format: Format, hides_voters: bool },
    /// Adds games. Where an id is taken, the later state of the game is kept, or else both.
    /// Answered by [`StoreEvent::Imported`], a batch at a time.
    Import(Vec<(GameId, Incoming)>),
    /// Makes a backup with these settings. Answered by [`StoreEvent::BackedUp`].
    BackUp(S),
    /// Lists what has changed since the last listing, such as another window's games.
    Refresh,
    /// Makes the same change to the stored settings, and leaves the rest of them as they are.
    SaveSettings(SettingsChange<S>),
    /// Merges progress into what is stored. Answered by [`StoreEvent::Progress`].
    AddProgress(Box<Progress>),
    /// The store drops this sender once all its work is done.
    #[cfg(test)]
    Settle(std::sync::mpsc::Sender<()>),
}

/// What became of some imported games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportCounts {
    pub stored: usize,
    /// The games that the library had already.
    pub repeats: usize,
    /// The games that cannot be opened, and were stored as they are.
    pub damaged: usize,
    pub failed: usize,
}

impl ImportCounts {
    pub fn total(self) -> usize {
        self.stored + self.repeats + self.damaged + self.failed
    }
}

impl std::ops::AddAssign for ImportCounts {
    fn add_assign(&mut self, more: Self) {
        self.stored += more.stored;
        self.repeats += more.repeats;
        self.damaged += more.damaged;
        self.failed += more.failed;
    }
}

#[derive(Debug)]
pub enum StoreEvent<S> {
    /// The stored settings always come first. A missing or unreadable file gives the defaults.
    Settings(S),
    /// Another window has changed the settings.
    SettingsChanged(SettingsChange<S>),
    /// All the stored progress. It comes at the start, after a refresh, and after an addition.
    Progress(Box<Progress>),
    /// Games that are new or have changed, the most recently written first.
    Listed(Vec<Summary>),
    Damaged(Damaged),
    /// The listing at the start, or after a [`StoreCommand::Refresh`], is complete.
    ListingDone,
    /// A batch of an import has ended. The phrase gives the cause of any failure.
    Imported(ImportCounts, Option<Phrase>),
    Opened(GameId, Box<Record>),
    Bytes(Vec<u8>),
    /// Why the game cannot be opened, as a sentence.
    NotOpened(GameId, Phrase),
    /// A save has been tried. [`Summary::is_stored`] says whether it worked.
    Saved(Box<Summary>),
    /// Another window has changed the game to this, which stands.
    Superseded(GameId, Box<Record>),
    /// Another window has only run the game's clocks.
    ClocksRan(GameId, Clocks),
    /// Neither this window's game nor the file `from` can give way, so the game goes on as `to`.
    /// Saves that still name `from` go to `to`, until `from` is opened again.
    Forked {
        from: GameId,
        to: GameId,
    },
    /// The game was deleted, here or by another window.
    Removed(GameId),
    /// The game was not deleted, because another window has changed it.
    Kept(GameId),
    /// A [`StoreCommand::Delete`] has ended, in whatever way.
    DeletionEnded,
    /// The text of a backup file.
    BackedUp(String),
    /// The text of one file that holds all the games that were asked for.
    Exported(Format, String),
    /// Sentences for the player: a file that cannot be read, or a write that failed.
    Problem(Phrase),
}
