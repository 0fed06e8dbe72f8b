//! The board of Dots and Boxes.

pub mod entities;
mod input;
mod setup;
mod words;

use bevy::prelude::*;

use super::aid::{Aid, shows_aid};
use super::showing;
use super::stage::GuideSketch;
use crate::app::play::Shown;
use crate::app::schedule::Phase;
use crate::app::styles::PlayerStyles;
use crate::art::Geometry;
use crate::art::dots::Grid;
use crate::i18n::tr;
use crate::rules::GameKind;
use crate::rules::dots::Position;
use crate::typed::TypedGame;

type DotsGame<'a> = TypedGame<'a, Position>;

pub fn plugin(app: &mut App) {
    let systems = (
        input::choose_line.in_set(Phase::Input),
        entities::follow_position.in_set(Phase::Effects),
        (draw_chains.run_if(shows_aid), input::preview, entities::draw).chain().in_set(Phase::Draw),
    );
    app.add_systems(Update, systems.run_if(showing(GameKind::Dots)));
}

pub fn aid() -> Option<Aid> {
    Some(Aid {
        setting: tr!("dots-aid-setting"),
        tooltip: tr!("dots-aid-tooltip"),
        overlay_label: Some(
            |is_shown| if is_shown { tr!("dots-aid-shown") } else { tr!("dots-aid-hidden") },
        ),
    })
}

fn grid(game: DotsGame) -> Grid {
    Grid::new(game.options(), false)
}

fn draw_chains(shown: Single<&Shown>, styles: Res<PlayerStyles>, mut guides: ResMut<GuideSketch>) {
    let Some(game) = DotsGame::of(shown.game()) else { return };
    grid(game).draw_chains(&mut guides, game.position(), &styles.board.palette);
}
