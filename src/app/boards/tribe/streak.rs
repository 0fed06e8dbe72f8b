//! Shows a streak on the board: the sum as it is worked out, a ripple for each step, and its end.

use bevy::prelude::*;

use super::{TribeGame, grid};
use crate::app::boards::motion::Motion;
use crate::app::boards::stage::LiveSketch;
use crate::app::boards::{OnBoard, Owner};
use crate::app::play::{Changes, Shown};
use crate::app::styles::PlayerStyles;
use crate::art::tribe::sum_in_figures;
use crate::i18n::{Phrase, tr};
use crate::rules::Point;

const MOST_RIPPLES: u32 = 6;

/// Words that show beside the last piece for a moment.
#[derive(Component)]
#[require(OnBoard)]
pub struct CallOut {
    cell: Point,
    /// The call-out's motion goes through these, and rests on the last.
    stages: Vec<Phrase>,
    multiplier: u32,
    ends_streak: bool,
}

/// The multiplier that the last move lost, if it ended a streak.
pub fn lost_multiplier(game: TribeGame) -> Option<u32> {
    let last = game.last_ply()?;
    let before = game.position_at(game.untyped().cursor() - 1).multipliers()[last.seat.index()];
    (before > 1 && last.effects.multiplier == 1).then_some(before)
}

pub fn announce(
    mut changes: Changes,
    shown: Single<&Shown>,
    earlier: Query<Entity, With<CallOut>>,
    mut commands: Commands,
) {
    if !changes.stepped() {
        return;
    }
    let Some(game) = TribeGame::of(shown.game()) else { return };
    let Some(ply) = game.last_ply() else { return };
    let sum = ply.effects.sum();
    let multiplier = ply.effects.multiplier;
    let whole_sum = Phrase::verbatim(sum_in_figures(ply.effects));
    let lost = lost_multiplier(game);
    let stages = match lost {
        Some(lost) if sum > 0 => {
            vec![tr!("tribe-scored-and-lost", sum = whole_sum, multiplier = lost)]
        }
        Some(lost) => vec![tr!("tribe-lost", multiplier = lost)],
        None if multiplier > 1 => {
            vec![
                Phrase::verbatim(sum),
                Phrase::verbatim(format!("{sum} × {multiplier}")),
                whole_sum,
            ]
        }
        None if sum > 0 => vec![whole_sum],
        None => return,
    };
    for call_out in earlier {
        commands.entity(call_out).despawn();
    }
    let motion = Motion::lasting(0.28 * stages.len() as f32).after(0.15).then_stays(2.0);
    let call_out = CallOut { cell: ply.played, stages, multiplier, ends_streak: lost.is_some() };
    commands.spawn((call_out, Owner(ply.seat), motion));
}

pub fn draw(
    shown: Single<&Shown>,
    styles: Res<PlayerStyles>,
    call_out: Single<(&CallOut, &Owner, &Motion)>,
    mut sketch: ResMut<LiveSketch>,
) {
    let Some(grid) = TribeGame::of(shown.game()).map(grid) else { return };
    let (call_out, owner, motion) = *call_out;
    let colour = styles.board[owner.0].colour;

    let ripples = if call_out.multiplier > 1 { call_out.multiplier.min(MOST_RIPPLES) } else { 0 };
    for ripple in 0..ripples {
        let spread = motion.progress() * 1.6 - 0.6 * ripple as f32 / ripples as f32;
        if (0.001..1.0).contains(&spread) {
            let radius = 0.3 + 0.65 * spread;
            sketch.ring(grid.place(call_out.cell), radius, 0.05, colour.faded(1.0 - spread));
        }
    }

    let stages_passed = motion.progress() * call_out.stages.len() as f32;
    let words = &call_out.stages[(stages_passed as usize).min(call_out.stages.len() - 1)];
    let size = 0.24 + 0.014 * ripples as f32;
    let fill = if call_out.ends_streak { styles.board.palette.quiet } else { colour };
    let opacity = (3.0 * stages_passed).min(1.0);
    grid.draw_call_out(&mut sketch, call_out.cell, size, words, fill.faded(opacity));
}
