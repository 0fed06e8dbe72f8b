//! The three games behind one trait: moves, legality, effects and notation. None does any I/O.
//!
//! A search works on one game's compact position through [`Rules`]. Everything else holds a
//! [`Game`], which is any game with its history, and plays a [`Move`] of any game in it.

pub mod checkers;
pub mod dots;
pub mod tribe;

mod any;
mod colour;
mod consequence;
mod diagram;
mod error;
mod game;
mod grid;
#[cfg(test)]
mod laws;
mod level;
mod outcome;
mod variant;

use std::fmt::{Debug, Display};
use std::hash::Hash;

pub use any::{Effects, GameKind, Move, Position, PositionKey, Setup};
pub use checkers::RuleSet;
pub use colour::Colour;
pub use consequence::Consequence;
pub use error::{MoveError, NotationError, Refusal, SetupError};
pub use game::{Game, Ply};
pub use grid::Point;
pub use level::Level;
pub use outcome::{Ending, Outcome, Seat, sole_leader};
pub use variant::Variant;

use crate::i18n::Phrase;

/// A position of one game, which knows the moves that lead on from it.
pub trait Rules: Copy + Eq + Debug {
    /// Everything that decides the starting position.
    type Options: Options;
    /// A move as someone asked for it, which may be illegal.
    type Attempt;
    /// A legal move. It displays in notation.
    type Move: Copy + Eq + Debug + Display;
    /// What a move did, for a board to show.
    type Effects;

    /// Whether a picture of the board needs the moves, since the position forgets who made them.
    const SHOWS_MOVERS: bool = false;

    /// Whether a move can earn another, so that a turn lasts until the mover changes.
    const HAS_LONG_TURNS: bool = false;

    /// The game's title, as a player reads it.
    fn title() -> Phrase;

    fn start(options: &Self::Options) -> Result<Self, SetupError>;

    /// Each seat's points.
    fn scores(&self) -> &[u32];

    /// The seat to move, after any skip. It means nothing once the game has ended.
    fn mover(&self) -> Seat;

    /// The seat that begins each round of moves, whoever is to move in a set position.
    fn first_seat(&self) -> Seat {
        Seat(0)
    }

    /// How the game has ended, as far as this position alone can tell.
    fn outcome(&self) -> Option<Outcome>;

    /// Calls `visit` with each legal move. An ended game has none.
    fn for_each_move(&self, visit: impl FnMut(Self::Move));

    /// Reads text in the notation of this game.
    fn read_attempt(&self, text: &str) -> Result<Self::Attempt, NotationError>;

    /// The legal move that `attempt` means, in a game that has not ended.
    fn check(&self, attempt: &Self::Attempt) -> Result<Self::Move, Refusal>;

    /// Plays a move that is legal here.
    fn play(&mut self, legal: Self::Move) -> Self::Effects;

    /// A set-up that starts from this position.
    fn as_start(&self) -> Self::Options;

    /// A value that is equal for two positions that a player would call the same.
    fn identity(&self) -> impl Hash;

    /// Why nobody could mean to play from this position, if that is so.
    fn why_unplayable(&self) -> Option<Phrase>;

    /// A draw that depends on the `earlier` positions, which come newest first.
    fn draw_by_history(&self, _earlier: impl Iterator<Item = Self>) -> Option<Ending> {
        None
    }

    /// Whether the rules count two moves as one. The two may be from different positions.
    fn is_same_move(one: Self::Move, other: Self::Move) -> bool {
        one == other
    }

    fn legal_moves(&self) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        self.for_each_move(|legal| moves.push(legal));
        moves
    }

    fn count_moves(&self) -> u64 {
        let mut count = 0;
        self.for_each_move(|_| count += 1);
        count
    }

    /// The position after a legal move.
    #[inline(always)]
    fn after(mut self, legal: Self::Move) -> Self {
        self.play(legal);
        self
    }

    /// Counts the move sequences of exactly `depth` moves.
    fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves(),
            _ => {
                let mut nodes = 0;
                self.for_each_move(|legal| nodes += self.after(legal).perft(depth - 1));
                nodes
            }
        }
    }
}

/// A game's set-up. It displays as the `key=value` words that [`Options::set`] reads.
pub trait Options: Default + Display {
    fn set(&mut self, key: &str, value: &str) -> Result<(), SetupError>;

    /// The colours that the seats usually have, in seat order.
    fn colours(&self) -> &'static [Colour];

    /// Draws whatever the set-up leaves to chance, once, so that a record replays exactly.
    fn draw_chance(&mut self, _rng: &mut impl rand::Rng) {}

    /// Leaves to chance again whatever was drawn.
    fn forget_chance(&mut self) {}

    fn starting(&self) -> Starting {
        Starting::FirstSeat
    }

    /// What the die showed, in a game that starts by [`Starting::Die`].
    fn roll(&self) -> Option<u8> {
        None
    }

    /// Sets the die so that `seat` starts, in a game that starts by [`Starting::Die`].
    fn load_die(&mut self, _seat: Seat) {}

    /// Whether the game opens from a position that someone gave.
    fn is_set_position(&self) -> bool;

    /// Makes the game open from its usual position.
    fn forget_position(&mut self);

    /// Makes the game open from an empty board.
    fn clear_position(&mut self) {
        self.forget_position();
    }

    /// Makes the opening a set position with this seat to move, less whatever is off the board.
    fn set_mover(&mut self, mover: Seat);
}

/// How a game lets one player start rather than another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Starting {
    /// The starter takes seat 0, and brings their colour.
    FirstSeat,
    /// The rules name the side that starts, so the players change seats and colours.
    FixedColour,
    /// The seats stay, and a die decides unless the players do.
    Die,
}

/// The indices of the set bits, lowest first.
pub fn bits(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(lowest)
    })
}
