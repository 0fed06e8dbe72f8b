//! The list of games, and the types that stand for "any one of them".

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Ending, MoveError, Options, Outcome, Refusal, Rules, Seat, SetupError};

macro_rules! games {
    ($($Game:ident: $module:ident),+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum GameKind { $($Game),+ }

        /// Which game, and how it starts. It displays as the words after the engine's `new`.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Setup { $($Game(super::$module::Options)),+ }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Position { $($Game(super::$module::Position)),+ }

        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Effects { $($Game(super::$module::Effects)),+ }

        impl GameKind {
            pub const ALL: &[Self] = &[$(Self::$Game),+];

            /// The game's name in commands and files.
            pub fn word(self) -> &'static str {
                match self { $(Self::$Game => stringify!($module)),+ }
            }

            pub fn default_setup(self) -> Setup {
                match self { $(Self::$Game => Setup::$Game(Default::default())),+ }
            }
        }

        impl Setup {
            pub fn kind(&self) -> GameKind {
                match self { $(Self::$Game(_) => GameKind::$Game),+ }
            }

            pub fn set(&mut self, key: &str, value: &str) -> Result<(), SetupError> {
                match self { $(Self::$Game(options) => options.set(key, value)),+ }
            }

            /// See [`Options::draw_chance`].
            pub fn draw_chance(&mut self, rng: &mut impl rand::Rng) {
                match self { $(Self::$Game(options) => options.draw_chance(rng)),+ }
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

            pub fn outcome(&self) -> Option<Outcome> {
                match self { $(Self::$Game(position) => position.outcome()),+ }
            }

            pub fn legal_moves(&self) -> Vec<String> {
                match self { $(Self::$Game(position) => {
                    position.legal_moves().iter().map(ToString::to_string).collect()
                }),+ }
            }

            pub fn perft(&self, depth: u32) -> u64 {
                match self { $(Self::$Game(position) => position.perft(depth)),+ }
            }

            /// Plays a move given in notation, and returns its standard notation and its effects.
            /// `drawn` says that history has ended the game.
            pub(super) fn play(&mut self, text: &str, drawn: bool) -> Result<(String, Effects), MoveError> {
                match self { $(Self::$Game(position) => {
                    let legal = read_move(position, text, drawn)?;
                    Ok((legal.to_string(), Effects::$Game(position.play(legal))))
                }),+ }
            }

            pub(super) fn draw_by_history<'a>(&self, earlier: impl Iterator<Item = &'a Self>) -> Option<Ending> {
                match self { $(Self::$Game(position) => {
                    position.draw_by_history(earlier.filter_map(Self::$module).copied())
                }),+ }
            }
        }

        impl Effects {
            $(pub fn $module(&self) -> Option<&super::$module::Effects> {
                match self { Self::$Game(effects) => Some(effects), _ => None }
            })+
        }
    };
}

games!(Dots: dots, Tribe: tribe, Checkers: checkers);

fn read_move<R: Rules>(position: &R, text: &str, drawn: bool) -> Result<R::Move, MoveError> {
    let attempt = text.parse()?;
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
        for word in words {
            let (key, value) = word.split_once('=').unwrap_or((word, ""));
            setup.set(key, value)?;
        }
        setup.start()?;
        Ok(setup)
    }
}
