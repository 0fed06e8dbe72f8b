//! The checkers board.

mod draw;
pub mod entities;
mod input;
mod setup;
mod words;

use bevy::prelude::*;

use super::aid::Aid;
use super::showing;
use crate::app::schedule::Phase;
use crate::rules::GameKind;
use crate::rules::checkers::Position;
use crate::typed::TypedGame;

type CheckersGame<'a> = TypedGame<'a, Position>;

pub fn plugin(app: &mut App) {
    let effects = (
        entities::follow_jump,
        entities::follow_selection,
        entities::capture,
        entities::move_and_crown,
        input::settle,
    );
    let systems = (
        input::enter_move.in_set(Phase::Input),
        effects.chain().in_set(Phase::Effects),
        (draw::draw_guides, draw::draw_board).chain().in_set(Phase::Draw),
    );
    app.init_resource::<input::Selection>()
        .add_systems(Update, systems.run_if(showing(GameKind::Checkers)));
}

pub fn aid() -> Option<Aid> {
    None
}
