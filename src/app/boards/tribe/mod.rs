//! The board of Tribe Squares.

pub mod entities;
mod input;
mod setup;
mod streak;
mod words;

use bevy::prelude::*;

use super::aid::{Aid, shows_aid};
use super::showing;
use crate::app::schedule::Phase;
use crate::art::Geometry;
use crate::art::tribe::Grid;
use crate::i18n::tr;
use crate::rules::GameKind;
use crate::rules::tribe::Position;
use crate::typed::TypedGame;

type TribeGame<'a> = TypedGame<'a, Position>;

pub fn plugin(app: &mut App) {
    let effects = (entities::follow_position, streak::announce);
    let draw =
        (input::show_near_squares.run_if(shows_aid), input::preview, entities::draw, streak::draw);
    let systems = (
        input::choose_cell.in_set(Phase::Input),
        effects.in_set(Phase::Effects),
        draw.chain().in_set(Phase::Draw),
    );
    app.add_systems(Update, systems.run_if(showing(GameKind::Tribe)));
}

pub fn aid() -> Option<Aid> {
    Some(Aid {
        setting: tr!("tribe-aid-setting"),
        tooltip: tr!("tribe-aid-tooltip"),
        overlay_label: None,
    })
}

fn grid(game: TribeGame) -> Grid {
    Grid::new(game.options(), false)
}
