//! The checkers board.

mod draw;
pub mod entities;
mod input;
mod routes;
mod setup;
mod words;

use bevy::prelude::*;

use super::aid::Aid;
use super::showing;
use crate::app::platform;
use crate::app::play::Shown;
use crate::app::schedule::Phase;
use crate::rules::GameKind;
use crate::rules::checkers::{Position, RuleSet};
use crate::typed::TypedGame;

type CheckersGame<'a> = TypedGame<'a, Position>;

pub fn plugin(app: &mut App) {
    let effects =
        (entities::follow_jump, entities::follow_selection, entities::follow_move, input::settle);
    let systems = (
        input::enter_move.in_set(Phase::Input),
        keep_weights.in_set(Phase::Effects),
        effects.chain().in_set(Phase::Effects),
        (draw::draw_guides, draw::draw_board).chain().in_set(Phase::Draw),
    );
    app.init_resource::<input::Selection>()
        .add_systems(Update, systems.run_if(showing(GameKind::Checkers)));
}

/// Any game gets the weights of its rules, so that the computer can later play by them offline.
fn keep_weights(shown: Single<&Shown>, mut kept: Local<Option<RuleSet>>) {
    let Some(game) = CheckersGame::of(shown.game()) else { return };
    let rules = game.position().rules();
    if kept.replace(rules) != Some(rules) {
        platform::keep_weights(rules.word());
    }
}

pub fn aid() -> Option<Aid> {
    None
}
