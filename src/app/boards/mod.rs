//! The boards in the window: each game's entities, input and words, and what they share.
//!
//! A game's module has a `plugin` and an `aid`, and implements three traits on its own types:
//! [`SetupForm`] and [`PositionEditor`] on its options, and [`GameWords`] on its [`TypedGame`].
//! Its geometry and its look are in [`crate::art`].

pub mod aid;
pub mod best_move;
mod celebration;
mod cues;
pub mod cursor;
pub mod die;
mod difference;
mod editor;
mod marks;
pub mod motion;
pub mod pointer;
pub mod render;
mod setup;
pub mod stage;
pub mod taps;
mod words;

use bevy::prelude::*;

pub use setup::{
    Counter, PositionEditor, PositionText, RuleChoice, SetupForm, SetupOption, SetupOptions,
    Stepper,
};
pub use words::{GameWords, Highlight};

use super::play::{BoardChanged, Shown};
use super::schedule::{Phase, Screen};
use crate::games::with_games;
use crate::i18n::{Phrase, PlayerName};
use crate::rules::{self, Game, GameKind, Seat, Setup};
use crate::typed::TypedGame;
use aid::Aid;

pub mod checkers;
pub mod dots;
pub mod tribe;

macro_rules! any_board {
    ($($Game:ident: $module:ident $title:literal),+) => {
        fn game_plugins(app: &mut App) {
            $(app.add_plugins($module::plugin);)+
        }

        /// What a game's board can mark for a learner.
        pub fn aid_of(kind: GameKind) -> Option<Aid> {
            match kind { $(GameKind::$Game => $module::aid()),+ }
        }

        pub fn setup_form(setup: &Setup) -> &dyn SetupForm {
            match setup { $(Setup::$Game(options) => options),+ }
        }

        pub fn position_editor(setup: &mut Setup) -> &mut dyn PositionEditor {
            match setup { $(Setup::$Game(options) => options),+ }
        }

        pub fn words_of(game: &Game) -> Box<dyn GameWords + '_> {
            match game.kind() { $(GameKind::$Game => {
                let typed = TypedGame::<rules::$module::Position>::of(game);
                Box::new(typed.expect("the game is of the kind that was matched"))
            }),+ }
        }
    };
}

with_games!(any_board);

pub fn plugin(app: &mut App) {
    app.add_message::<EntryAction>()
        .init_resource::<MoveEntry>()
        .add_plugins((
            best_move::plugin,
            celebration::plugin,
            cues::plugin,
            cursor::plugin,
            die::plugin,
            difference::plugin,
            editor::plugin,
            marks::plugin,
            motion::plugin,
            pointer::plugin,
            stage::plugin,
            taps::plugin,
            game_plugins,
        ))
        .add_systems(Update, forget_entry.run_if(on_message::<BoardChanged>).in_set(Phase::Clear));
}

/// How far a move of several steps has been entered.
#[derive(Resource, Default)]
pub struct MoveEntry {
    /// What the player must do next, once a move has been begun.
    pub request: Option<EntryRequest>,
    /// Whether the steps so far are a whole move, though it could go on.
    pub can_stop: bool,
}

/// The next step of a move that has been begun.
pub struct EntryRequest {
    /// Makes the prompt that asks a player for the step by name.
    pub prompt: fn(&PlayerName) -> Phrase,
    /// The request without a name, for a screen reader.
    pub spoken: Phrase,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum EntryAction {
    /// Ends the move where it stands.
    Stop,
    Cancel,
}

/// Marks an entity that shows the present position. A jump to another position despawns it, unless
/// it is a [part](difference::Part) of the position.
#[derive(Component, Default)]
#[require(DespawnOnExit::<Screen>(Screen::Game))]
pub struct OnBoard;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owner(pub Seat);

fn forget_entry(mut entry: ResMut<MoveEntry>) {
    *entry = default();
}

/// A run condition that holds while the game on the screen is of this kind.
fn showing(kind: GameKind) -> impl Fn(Option<Single<&Shown>>) -> bool + Clone {
    move |shown| shown.is_some_and(|shown| shown.game().kind() == kind)
}
