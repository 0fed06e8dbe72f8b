//! What the app asks of the store, and what it hears back. `S` is the app's settings.
//!
//! Other windows use the same storage. So whatever changes a stored game names the state of it that
//! this window last saw, by its [`Digest`], and is not done if the game has changed since.

use super::{Damaged, GameId, Summary};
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
pub enum Command<S> {
    /// Answered by [`Event::Opened`] or [`Event::NotOpened`].
    Open(GameId),
    /// Answered by [`Event::Bytes`] or [`Event::NotOpened`].
    ReadBytes(GameId),
    /// Answered by [`Event::Saved`], [`Event::Superseded`] or [`Event::Removed`]. Of several waiting
    /// saves of one game, the last is written. If the write fails, the game is held in memory and
    /// tried again after every command.
    Save(Save),
    /// Asks whether a game is still in this state. Answered as a save is, but only if it is not.
    Check(GameId, Digest),
    /// Renames the stored game, and not a copy that is open. Answered by [`Event::Saved`].
    Rename(GameId, Option<String>),
    /// Deletes the games in one step, which no crash or reload can cut in two. Each is answered by
    /// [`Event::Removed`] or [`Event::Kept`], unless a failure leaves all of them.
    Delete(Vec<(GameId, Digest)>),
    /// Answered by [`Event::Exported`].
    Export { games: Vec<GameId>, format: Format, hides_voters: bool },
    /// Adds games. Where an id is taken, the later state of the game is kept, or else both.
    /// Answered by [`Event::Imported`], a batch at a time.
    Import(Vec<(GameId, Incoming)>),
    /// Answered by [`Event::BackedUp`].
    BackUp(S),
    /// Lists what has changed since the last listing, such as another window's games.
    Refresh,
    /// Makes the same change to the stored settings, and leaves the rest of them as they are.
    SaveSettings(SettingsChange<S>),
    /// Merges it into what is stored. Answered by [`Event::Progress`].
    AddProgress(Box<Progress>),
    /// Dropped once all work is done.
    #[cfg(test)]
    Settle(std::sync::mpsc::Sender<()>),
}

/// What became of some imported games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportCounts {
    pub stored: usize,
    /// The library had them already.
    pub repeats: usize,
    /// They cannot be opened, and were stored as they are.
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
pub enum Event<S> {
    /// Always the first event. It holds the defaults if the file is missing or cannot be read.
    Settings(S),
    /// Another window has changed the settings.
    SettingsChanged(SettingsChange<S>),
    /// All that is stored of it: at the start, after a refresh, and after an addition.
    Progress(Box<Progress>),
    /// Games that are new or have changed, the most recently written first.
    Listed(Vec<Summary>),
    Damaged(Damaged),
    /// The listing at the start, or after a [`Command::Refresh`], is complete.
    ListingDone,
    /// With the cause of any failure, as a sentence.
    Imported(ImportCounts, Option<String>),
    Opened(GameId, Box<Record>),
    Bytes(Vec<u8>),
    /// Why the game cannot be opened, as a sentence.
    NotOpened(GameId, String),
    /// See [`Summary::is_stored`].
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
    /// A [`Command::Delete`] has ended, in whatever way.
    DeletionEnded,
    /// The text of a backup file.
    BackedUp(String),
    /// The text of one file that holds all the games that were asked for.
    Exported(Format, String),
    /// Sentences for the player: a file that cannot be read, or a write that failed.
    Problem(String),
}
