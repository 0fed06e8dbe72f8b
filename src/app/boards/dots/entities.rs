//! Lines and claimed boxes as entities, and the systems that keep and draw them.

use bevy::prelude::*;

use super::{DotsGame, grid};
use crate::app::boards::motion::Motion;
use crate::app::boards::stage::{GuideSketch, LiveSketch};
use crate::app::boards::{OnBoard, Owner};
use crate::app::play::{Changes, Shown};
use crate::app::styles::PlayerStyles;
use crate::art::Art;
use crate::art::dots::{Contents, DrawnBox, DrawnLine};
use crate::rules::{Point, dots};

/// A line that has been drawn. One of a set position has no [`Owner`].
#[derive(Component)]
#[require(OnBoard)]
pub struct Line(pub dots::Line);

/// A box, named by its bottom left dot.
#[derive(Component)]
#[require(OnBoard)]
pub struct ClaimedBox(pub Point);

/// Spawns the lines and boxes of the set position, if the game has one.
pub fn set_out(mut changes: Changes, shown: Single<&Shown>, mut commands: Commands) {
    if changes.jumped()
        && let Some(game) = DotsGame::of(shown.game())
        && let Some(start) = game.options().position
    {
        for line in start.lines() {
            commands.spawn((Line(line), Motion::default()));
        }
        for (corner, seat) in start.boxes() {
            commands.spawn((ClaimedBox(corner), Owner(seat), Motion::default()));
        }
    }
}

pub fn add_lines(mut changes: Changes, shown: Single<&Shown>, mut commands: Commands) {
    let Some(game) = DotsGame::of(shown.game()) else { return };
    let (plies, motion) = changes.moves_to_show(&shown, Motion::lasting(0.18));
    for ply in game.recent(plies.len()) {
        commands.spawn((Line(ply.played), Owner(ply.seat), motion));
    }
}

pub fn claim_boxes(mut changes: Changes, shown: Single<&Shown>, mut commands: Commands) {
    let Some(game) = DotsGame::of(shown.game()) else { return };
    let (plies, motion) = changes.moves_to_show(&shown, Motion::lasting(0.3).after(0.1));
    for ply in game.recent(plies.len()) {
        for corner in ply.effects.claimed() {
            commands.spawn((ClaimedBox(corner), Owner(ply.seat), motion));
        }
    }
}

pub fn draw(
    shown: Single<&Shown>,
    styles: Res<PlayerStyles>,
    lines: Query<(&Line, Option<&Owner>, &Motion)>,
    boxes: Query<(&ClaimedBox, &Owner, &Motion)>,
    mut guides: ResMut<GuideSketch>,
    mut sketch: ResMut<LiveSketch>,
) {
    let Some(game) = DotsGame::of(shown.game()) else { return };
    let boxes = boxes.iter().map(|(&ClaimedBox(corner), &Owner(owner), motion)| DrawnBox {
        corner,
        owner,
        scale: motion.eased(EaseFunction::BackOut),
    });
    let lines = lines.iter().map(|(&Line(line), owner, motion)| DrawnLine {
        line,
        owner: owner.map(|owner| owner.0),
        progress: motion.eased(EaseFunction::CubicOut),
    });
    let last = game.last_ply().map(|ply| (ply.played, ply.seat));
    let contents = Contents { boxes: boxes.collect(), lines: lines.collect(), last };
    sketch.append(grid(game).compose(contents, guides.take_extras(), &styles.board));
}
