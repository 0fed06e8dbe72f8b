//! The boards: each game's entities, input and art, and what they share.

pub mod aid;
pub mod best_move;
mod board;
mod celebration;
mod cues;
pub mod cursor;
pub mod die;
pub mod editor;
mod marks;
pub mod motion;
pub mod pointer;
pub mod render;
pub mod sketch;
pub mod stage;
pub mod taps;

use bevy::prelude::*;

pub use board::{
    Aid, Badge, Board, Counter, Highlight, PositionText, SetupOption, SetupOptions, Stepper, Tool,
};

use super::play::{BoardChanged, Shown};
use super::schedule::{Phase, Screen};
use crate::games::with_games;
use crate::rules::{GameKind, Seat};

pub mod checkers;
pub mod dots;
pub mod tribe;

macro_rules! boards {
    ($($Game:ident: $module:ident $title:literal),+) => {
        pub fn board(kind: GameKind) -> &'static dyn Board {
            match kind { $(GameKind::$Game => &$module::$Game),+ }
        }
    };
}

with_games!(boards);

pub fn plugin(app: &mut App) {
    app.add_message::<EntryAction>()
        .init_resource::<MoveEntry>()
        .add_plugins((
            best_move::plugin,
            celebration::plugin,
            cues::plugin,
            cursor::plugin,
            die::plugin,
            editor::plugin,
            marks::plugin,
            motion::plugin,
            pointer::plugin,
            stage::plugin,
            taps::plugin,
        ))
        .add_systems(Update, clear_board.run_if(on_message::<BoardChanged>).in_set(Phase::Clear));
    for &kind in GameKind::ALL {
        board(kind).plugin(app);
    }
}

/// How far a move of several steps has been entered.
#[derive(Resource, Default)]
pub struct MoveEntry {
    /// What to do next, once it has been begun.
    pub request: Option<&'static str>,
    /// It is a whole move as it stands, though it could go on.
    pub can_stop: bool,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum EntryAction {
    /// The move ends where it stands.
    Stop,
    Cancel,
}

/// Marks an entity that shows the present position. A jump to another one despawns them all.
#[derive(Component, Default)]
#[require(DespawnOnExit::<Screen>(Screen::Game))]
pub struct OnBoard;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owner(pub Seat);

fn clear_board(
    mut changes: MessageReader<BoardChanged>,
    entities: Query<Entity, With<OnBoard>>,
    mut entry: ResMut<MoveEntry>,
    mut commands: Commands,
) {
    *entry = default();
    if changes.read().last() == Some(&BoardChanged::Jumped) {
        entities.iter().for_each(|entity| commands.entity(entity).despawn());
    }
}

/// A run condition: the game on the screen is of this kind.
fn showing(kind: GameKind) -> impl Fn(Option<Res<Shown>>) -> bool + Clone {
    move |shown| shown.is_some_and(|shown| shown.game().kind() == kind)
}

/// The centres of a square board's cells, in rows from the top.
fn cell_rows(cells: u8, margin: f32) -> Vec<Vec<Vec2>> {
    let centre = |column, row| Vec2::new(f32::from(column), f32::from(row)) + margin + 0.5;
    (0..cells).map(|row| (0..cells).map(|column| centre(column, row)).collect()).collect()
}
