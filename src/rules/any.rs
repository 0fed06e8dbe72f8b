//! The types that stand for "any one of the games".

use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::{Deserialize, Serialize};

use super::{Colour, Ending, MoveError, Options, Outcome, Refusal, Rules, Seat};
use super::{SetupError, Starting};
use crate::games::with_games;
use crate::i18n::Phrase;

macro_rules! any_game {
    ($($Game:ident: $module:ident $title:literal),+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum GameKind { $($Game),+ }

        /// Which game, and how it starts. It displays as the words after the engine's `new`.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Setup { $($Game(super::$module::Options)),+ }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Position { $($Game(super::$module::Position)),+ }

        /// A move that was legal where it was made. It displays in notation.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Move { $($Game(<super::$module::Position as Rules>::Move)),+ }

        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Effects { $($Game(super::$module::Effects)),+ }

        impl GameKind {
            pub const ALL: &[Self] = &[$(Self::$Game),+];

            /// The game's name in commands and files.
            pub fn word(self) -> &'static str {
                match self { $(Self::$Game => stringify!($module)),+ }
            }

            /// The game's English title, for the commands' help. Players read [`Self::phrase`].
            pub fn title(self) -> &'static str {
                match self { $(Self::$Game => $title),+ }
            }

            /// The game's title, as a player reads it.
            pub fn phrase(self) -> Phrase {
                match self { $(Self::$Game => super::$module::Position::title()),+ }
            }

            /// See [`Rules::SHOWS_MOVERS`].
            pub fn shows_movers(self) -> bool {
                match self { $(Self::$Game => super::$module::Position::SHOWS_MOVERS),+ }
            }

            /// See [`Rules::HAS_LONG_TURNS`].
            pub fn has_long_turns(self) -> bool {
                match self { $(Self::$Game => super::$module::Position::HAS_LONG_TURNS),+ }
            }

            pub fn default_setup(self) -> Setup {
                match self { $(Self::$Game => Setup::$Game(Default::default())),+ }
            }
        }

        /// The trait [`Options`] describes these methods.
        impl Setup {
            pub fn kind(&self) -> GameKind {
                match self { $(Self::$Game(_) => GameKind::$Game),+ }
            }

            pub fn set(&mut self, key: &str, value: &str) -> Result<(), SetupError> {
                match self { $(Self::$Game(options) => options.set(key, value)),+ }
            }

            pub fn colours(&self) -> &'static [Colour] {
                match self { $(Self::$Game(options) => options.colours()),+ }
            }

            pub fn draw_chance(&mut self, rng: &mut impl rand::Rng) {
                match self { $(Self::$Game(options) => options.draw_chance(rng)),+ }
            }

            pub fn without_chance(&self) -> Self {
                let mut setup = self.clone();
                match &mut setup { $(Self::$Game(options) => options.forget_chance()),+ }
                setup
            }

            pub fn starting(&self) -> Starting {
                match self { $(Self::$Game(options) => options.starting()),+ }
            }

            pub fn roll(&self) -> Option<u8> {
                match self { $(Self::$Game(options) => options.roll()),+ }
            }

            pub fn load_die(&mut self, seat: Seat) {
                match self { $(Self::$Game(options) => options.load_die(seat)),+ }
            }

            pub fn is_set_position(&self) -> bool {
                match self { $(Self::$Game(options) => options.is_set_position()),+ }
            }

            pub fn without_position(&self) -> Self {
                let mut setup = self.clone();
                match &mut setup { $(Self::$Game(options) => options.forget_position()),+ }
                setup
            }

            pub fn clear_position(&mut self) {
                match self { $(Self::$Game(options) => options.clear_position()),+ }
            }

            pub fn set_mover(&mut self, mover: Seat) {
                match self { $(Self::$Game(options) => options.set_mover(mover)),+ }
            }

            pub fn start(&self) -> Result<Position, SetupError> {
                match self { $(Self::$Game(options) => Rules::start(options).map(Position::$Game)),+ }
            }
        }

        impl fmt::Display for Setup {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self { $(Self::$Game(options) => write!(f, "{} {options}", self.kind().word())),+ }
            }
        }

        impl Position {
            $(pub fn $module(&self) -> Option<&super::$module::Position> {
                match self { Self::$Game(position) => Some(position), _ => None }
            })+

            pub fn scores(&self) -> &[u32] {
                match self { $(Self::$Game(position) => position.scores()),+ }
            }

            pub fn mover(&self) -> Seat {
                match self { $(Self::$Game(position) => position.mover()),+ }
            }

            pub fn first_seat(&self) -> Seat {
                match self { $(Self::$Game(position) => position.first_seat()),+ }
            }

            pub fn outcome(&self) -> Option<Outcome> {
                match self { $(Self::$Game(position) => position.outcome()),+ }
            }

            pub fn legal_moves(&self) -> Vec<Move> {
                match self { $(Self::$Game(position) => {
                    position.legal_moves().into_iter().map(Move::$Game).collect()
                }),+ }
            }

            pub fn as_start(&self) -> Setup {
                match self { $(Self::$Game(position) => Setup::$Game(position.as_start())),+ }
            }

            pub fn key(&self) -> PositionKey {
                let hasher = BuildHasherDefault::<DefaultHasher>::new();
                PositionKey(match self { $(Self::$Game(position) => {
                    hasher.hash_one((GameKind::$Game, position.identity()))
                }),+ })
            }

            pub fn why_unplayable(&self) -> Option<Phrase> {
                match self { $(Self::$Game(position) => position.why_unplayable()),+ }
            }

            pub fn perft(&self, depth: u32) -> u64 {
                match self { $(Self::$Game(position) => position.perft(depth)),+ }
            }

            /// The legal move that `text` means. `drawn` says that history has ended the game.
            pub(super) fn read_move(&self, text: &str, drawn: bool) -> Result<Move, MoveError> {
                match self { $(Self::$Game(position) => read_move(position, text, drawn).map(Move::$Game)),+ }
            }

            /// Plays a move that is legal here.
            pub(super) fn play(&mut self, legal: Move) -> Effects {
                match (self, legal) {
                    $((Self::$Game(position), Move::$Game(own)) => Effects::$Game(position.play(own)),)+
                    _ => unreachable!("a legal move is of the position's own game"),
                }
            }

            pub(super) fn draw_by_history<'a>(&self, earlier: impl Iterator<Item = &'a Self>) -> Option<Ending> {
                match self { $(Self::$Game(position) => {
                    position.draw_by_history(earlier.filter_map(Self::$module).copied())
                }),+ }
            }
        }

        impl Move {
            $(#[allow(dead_code, reason = "a game's board need not ask for its own moves")]
            pub fn $module(self) -> Option<<super::$module::Position as Rules>::Move> {
                match self { Self::$Game(own) => Some(own), _ => None }
            })+

            /// See [`Rules::is_same_move`].
            pub fn is_same_as(self, other: Self) -> bool {
                match (self, other) {
                    $((Self::$Game(one), Self::$Game(other)) => super::$module::Position::is_same_move(one, other),)+
                    _ => false,
                }
            }
        }

        impl fmt::Display for Move {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self { $(Self::$Game(own) => own.fmt(f)),+ }
            }
        }

        impl Effects {
            $(pub fn $module(&self) -> Option<&super::$module::Effects> {
                match self { Self::$Game(effects) => Some(effects), _ => None }
            })+
        }
    };
}

with_games!(any_game);

/// A hash of a position's [identity](Rules::identity). It is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PositionKey(u64);

impl Position {
    /// The seats in the order of play, from the [first](Rules::first_seat).
    pub fn seats_in_turn(&self) -> Vec<Seat> {
        let mut seats = Vec::from_iter(Seat::all(self.scores().len()));
        seats.rotate_left(self.first_seat().index());
        seats
    }

    /// A seat's index among the [seats in turn](Self::seats_in_turn).
    pub fn place_of(&self, seat: Seat) -> usize {
        let seats = self.scores().len();
        (seat.index() + seats - self.first_seat().index()) % seats
    }

    /// The position after a move that is legal here.
    pub fn after(mut self, legal: Move) -> Self {
        self.play(legal);
        self
    }

    /// The move that `text` means and the position after it, whatever went before.
    pub fn after_text(mut self, text: &str) -> Result<(Move, Self), MoveError> {
        let legal = self.read_move(text, false)?;
        self.play(legal);
        Ok((legal, self))
    }

    /// The moves that follow one another from here, as far as they are legal.
    pub fn read_line<'a>(&self, texts: impl Iterator<Item = &'a str>) -> Vec<Move> {
        let mut position = *self;
        let mut moves = Vec::new();
        for text in texts {
            let Ok((legal, after)) = position.after_text(text) else { break };
            moves.push(legal);
            position = after;
        }
        moves
    }
}

fn read_move<R: Rules>(position: &R, text: &str, drawn: bool) -> Result<R::Move, MoveError> {
    let attempt = position.read_attempt(text)?;
    if drawn || position.outcome().is_some() {
        return Err(Refusal::GameOver.into());
    }
    Ok(position.check(&attempt)?)
}

impl std::str::FromStr for Setup {
    type Err = SetupError;

    /// Reads a game's name and its `key=value` options, as in `dots size=8x8 players=3`.
    fn from_str(text: &str) -> Result<Self, SetupError> {
        let text = text.to_ascii_lowercase();
        let mut words = text.split_whitespace();
        let name = words.next().unwrap_or_default();
        let kind = GameKind::ALL.iter().find(|kind| kind.word() == name);
        let mut setup = kind.ok_or_else(|| SetupError::UnknownGame(name.into()))?.default_setup();
        let mut options = Vec::from_iter(words);
        // A position, which has colons in it, comes last. What it means may depend on the rest.
        options.sort_by_key(|word| word.contains(':'));
        for word in options {
            let (key, value) = word.split_once('=').unwrap_or((word, ""));
            setup.set(key, value)?;
        }
        setup.start()?;
        Ok(setup)
    }
}
