//! A streak as it is felt: the sum as it is made, a ripple for each step, and word of its end.

use bevy::prelude::*;

use super::{grid, last_effects, sum_in_figures};
use crate::app::boards::motion::Motion;
use crate::app::boards::sketch::Sketch;
use crate::app::boards::{OnBoard, Owner};
use crate::app::play::{Changes, Shown};
use crate::app::styles::PlayerStyles;
use crate::rules::{Game, Point};

const MOST_RIPPLES: u32 = 6;

/// Words beside the last piece, for a moment.
#[derive(Component)]
#[require(OnBoard)]
pub struct CallOut {
    cell: Point,
    /// Its motion goes through these, and rests on the last.
    stages: Vec<String>,
    multiplier: u32,
    ends_streak: bool,
}

/// The multiplier that the last move lost, if it ended a streak.
pub fn broken(game: &Game) -> Option<u32> {
    let (last, now) = (game.played().last()?, last_effects(game)?.multiplier);
    let before = game.position_at(game.cursor() - 1).tribe()?.multipliers()[last.seat.index()];
    (before > 1 && now == 1).then_some(before)
}

pub fn announce(
    mut changes: Changes,
    shown: Res<Shown>,
    earlier: Query<Entity, With<CallOut>>,
    mut commands: Commands,
) {
    let game = shown.game();
    let last = game.played().last().zip(last_effects(game));
    let Some((ply, effects)) = last.filter(|_| changes.stepped()) else { return };
    let (sum, multiplier, whole) = (effects.sum(), effects.multiplier, sum_in_figures(effects));
    let stages = match broken(game) {
        Some(lost) if sum > 0 => vec![format!("{whole}, and ×{lost} is lost")],
        Some(lost) => vec![format!("×{lost} is lost")],
        None if multiplier > 1 => vec![sum.to_string(), format!("{sum} × {multiplier}"), whole],
        None if sum > 0 => vec![whole],
        None => return,
    };
    earlier.iter().for_each(|call_out| commands.entity(call_out).despawn());
    let motion = Motion::lasting(0.28 * stages.len() as f32).after(0.15).then_stays(2.0);
    let call_out =
        CallOut { cell: effects.cell, stages, multiplier, ends_streak: broken(game).is_some() };
    commands.spawn((call_out, Owner(ply.seat), motion));
}

pub fn draw(
    shown: Res<Shown>,
    styles: Res<PlayerStyles>,
    call_out: Single<(&CallOut, &Owner, &Motion)>,
    mut sketch: ResMut<Sketch>,
) {
    let (CallOut { cell, stages, multiplier, ends_streak }, owner, motion) = *call_out;
    let (grid, colour) = (grid(shown.game().setup()), styles[owner.0].colour);
    let ripples = if *multiplier > 1 { MOST_RIPPLES.min(*multiplier) } else { 0 };
    for ripple in 0..ripples {
        let spread = motion.progress() * 1.6 - 0.6 * ripple as f32 / ripples as f32;
        if (0.001..1.0).contains(&spread) {
            sketch.ring(
                grid.place(*cell),
                0.3 + 0.65 * spread,
                0.05,
                colour.gamma_multiply(1.0 - spread),
            );
        }
    }
    let reached = motion.progress() * stages.len() as f32;
    let size = 0.24 + 0.014 * ripples as f32;
    let fill = if *ends_streak { styles.theme.quiet } else { colour };
    let words = &stages[(reached as usize).min(stages.len() - 1)];
    grid.call_out(&mut sketch, *cell, size, words, fill.gamma_multiply((3.0 * reached).min(1.0)));
}
