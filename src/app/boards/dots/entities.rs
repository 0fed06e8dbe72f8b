//! Dots, lines and claimed boxes as entities, and the systems that keep and draw them.

use bevy::prelude::*;

use super::{grid, line_colour};
use crate::app::boards::motion::Motion;
use crate::app::boards::sketch::Sketch;
use crate::app::boards::{OnBoard, Owner};
use crate::app::play::{Changes, Shown};
use crate::app::styles::PlayerStyles;
use crate::rules::{Point, dots};

#[derive(Component)]
#[require(OnBoard)]
pub struct Dot(Point);

#[derive(Component)]
#[require(OnBoard)]
pub struct Line(pub dots::Line);

/// A box, named by its bottom left dot.
#[derive(Component)]
#[require(OnBoard)]
pub struct ClaimedBox(pub Point);

pub fn set_out(mut changes: Changes, shown: Res<Shown>, mut commands: Commands) {
    if !changes.jumped() {
        return;
    }
    let grid = grid(shown.game().setup());
    let (start, at_rest) = (grid.0.position.unwrap_or_default(), Motion::default());
    commands.spawn_batch(Vec::from_iter(grid.dots().map(Dot)));
    commands.spawn_batch(Vec::from_iter(start.lines().map(|line| (Line(line), at_rest))));
    for (corner, seat) in start.boxes() {
        commands.spawn((ClaimedBox(corner), Owner(seat), at_rest));
    }
}

pub fn add_lines(mut changes: Changes, shown: Res<Shown>, mut commands: Commands) {
    let (plies, motion) = changes.moves_to_show(&shown, Motion::lasting(0.18));
    for (effects, seat) in plies.iter().filter_map(|ply| Some((ply.effects.dots()?, ply.seat))) {
        commands.spawn((Line(effects.line), Owner(seat), motion));
    }
}

pub fn claim_boxes(mut changes: Changes, shown: Res<Shown>, mut commands: Commands) {
    let (plies, motion) = changes.moves_to_show(&shown, Motion::lasting(0.3).after(0.1));
    for (effects, seat) in plies.iter().filter_map(|ply| Some((ply.effects.dots()?, ply.seat))) {
        for corner in effects.claimed() {
            commands.spawn((ClaimedBox(corner), Owner(seat), motion));
        }
    }
}

pub fn draw_play(
    shown: Res<Shown>,
    styles: Res<PlayerStyles>,
    lines: Query<(&Line, Option<&Owner>, &Motion)>,
    boxes: Query<(&ClaimedBox, &Owner, &Motion)>,
    mut sketch: ResMut<Sketch>,
) {
    let (grid, theme) = (grid(shown.game().setup()), &styles.theme);
    grid.paper(&mut sketch, theme);
    grid.coordinates(&mut sketch, theme);
    for (claimed, owner, motion) in boxes {
        grid.claimed_box(
            &mut sketch,
            claimed.0,
            motion.eased(EaseFunction::BackOut),
            &styles[owner.0],
            theme,
        );
    }
    if let Some(last) = shown.game().played().last()
        && let Some(effects) = last.effects.dots()
    {
        grid.halo(&mut sketch, effects.line, &styles[last.seat], theme);
    }
    for (line, owner, motion) in lines {
        grid.line(
            &mut sketch,
            line.0,
            motion.eased(EaseFunction::CubicOut),
            line_colour(owner.map(|owner| owner.0), &styles),
        );
    }
}

pub fn draw_dots(
    shown: Res<Shown>,
    styles: Res<PlayerStyles>,
    dots: Query<&Dot>,
    mut sketch: ResMut<Sketch>,
) {
    let grid = grid(shown.game().setup());
    for dot in dots {
        grid.dot(&mut sketch, dot.0, &styles.theme);
    }
}
