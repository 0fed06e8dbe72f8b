//! Lines and claimed boxes as entities, and the systems that keep and draw them.

use bevy::prelude::*;

use super::{DotsGame, grid};
use crate::app::boards::difference::{OwnedPart, Part, Parts, VisibleParts};
use crate::app::boards::motion::Motion;
use crate::app::boards::stage::{GuideSketch, LiveSketch};
use crate::app::play::{Changes, Shown};
use crate::app::styles::PlayerStyles;
use crate::art::Art;
use crate::art::dots::{Contents, DrawnBox, DrawnLine};
use crate::rules::{Point, dots};

/// A line that has been drawn. One of a set position has no owner.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Line(pub dots::Line);

impl Part for Line {
    fn arrival() -> Motion {
        Motion::lasting(0.18)
    }
}

/// A box, named by its bottom left dot.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct ClaimedBox(pub Point);

impl Part for ClaimedBox {
    fn arrival() -> Motion {
        Motion::lasting(0.3).after(0.1)
    }
}

pub fn follow_position(
    mut changes: Changes,
    shown: Single<&Shown>,
    mut lines: Parts<Line>,
    mut boxes: Parts<ClaimedBox>,
) {
    if !changes.any() {
        return;
    }
    let Some(game) = DotsGame::of(shown.game()) else { return };
    let start = game.position_at(0).diagram();
    let set_lines = start.lines().map(|line| OwnedPart::new(Line(line), None));
    let played_lines = game.played().map(|ply| OwnedPart::new(Line(ply.played), ply.seat));
    lines.change_to(set_lines.chain(played_lines));

    let diagram = game.position().diagram();
    boxes.change_to(diagram.boxes().map(|(corner, seat)| OwnedPart::new(ClaimedBox(corner), seat)));
}

pub fn draw(
    shown: Single<&Shown>,
    styles: Res<PlayerStyles>,
    lines: VisibleParts<Line>,
    boxes: VisibleParts<ClaimedBox>,
    mut guides: ResMut<GuideSketch>,
    mut sketch: ResMut<LiveSketch>,
) {
    let Some(game) = DotsGame::of(shown.game()) else { return };
    let boxes = boxes.eased(EaseFunction::BackOut).into_iter().filter_map(|claimed| {
        Some(DrawnBox { corner: claimed.part.0, owner: claimed.owner?, scale: claimed.presence })
    });
    let lines = lines.eased(EaseFunction::CubicOut).into_iter().map(|line| DrawnLine {
        line: line.part.0,
        owner: line.owner,
        progress: line.presence,
    });
    let last = game.last_ply().map(|ply| (ply.played, ply.seat));
    let contents = Contents { boxes: boxes.collect(), lines: lines.collect(), last };
    sketch.append(grid(game).compose(contents, guides.take_extras(), &styles.board));
}
