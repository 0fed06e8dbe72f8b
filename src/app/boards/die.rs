//! The ten-sided die that says who starts. The roll was drawn with the set-up; this shows it.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::OnBoard;
use super::motion::Motion;
use super::pointer::Gesture;
use super::stage::{LiveSketch, board_size};
use crate::app::pacing::Pacing;
use crate::app::play::{CurrentGame, GameOpened, Mode, PlayAction, Playing, Shown};
use crate::app::schedule::Phase;
use crate::app::sound::Sound;
use crate::app::styles::PlayerStyles;
use crate::art::{Palette, Rgba, Sketch};
use crate::i18n::tr;

/// A longer name would be wider than the board. The prompt also says who starts.
const LONGEST_NAME: usize = 24;

pub fn plugin(app: &mut App) {
    let effects = (throw.run_if(on_message::<GameOpened>), end_roll).chain();
    app.add_systems(Update, (effects.in_set(Phase::Effects), draw.in_set(Phase::Mark)));
}

#[derive(Component)]
#[require(OnBoard)]
pub struct Die(u8);

fn throw(
    current: Single<&CurrentGame>,
    mode: Mode,
    mut sounds: MessageWriter<Sound>,
    mut commands: Commands,
) {
    if mode.playing() == Some(Playing::RollingDie)
        && let Some(roll) = current.record().seen_roll()
    {
        // The die waits for the pieces to be set out.
        commands.spawn((Die(roll), Motion::lasting(1.0).after(0.6).then_stays(1.4)));
        sounds.write(Sound::Die);
    }
}

/// Play begins when the die has gone, or a player is already making a move.
fn end_roll(
    mut gestures: MessageReader<Gesture>,
    mode: Mode,
    dice: Query<Entity, With<Die>>,
    mut actions: MessageWriter<PlayAction>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let is_touched = gestures.read().count() > 0;
    if mode.playing() != Some(Playing::RollingDie) {
        for die in dice {
            commands.entity(die).despawn();
        }
    } else if is_touched || dice.is_empty() {
        actions.write(PlayAction::Resume);
        pacing.keep_drawing();
    }
}

fn draw(
    die: Single<(&Die, &Motion)>,
    shown: Single<&Shown>,
    styles: Res<PlayerStyles>,
    mut sketch: ResMut<LiveSketch>,
) {
    let (&Die(roll), motion) = *die;
    if motion.progress() == 0.0 {
        return;
    }
    let size = board_size(&shown);
    let to_go = 1.0 - motion.eased(EaseFunction::CubicOut);
    let bounce = 1.0 - motion.eased(EaseFunction::BounceOut);
    let centre = size / 2.0 + Vec2::new(-3.0 * to_go, -0.25 - 1.2 * bounce);
    sketch.hide_labels_in(centre, Vec2::splat(1.6));
    sketch.disc(centre + Vec2::Y * (0.1 + 0.5 * bounce), 0.82, Rgba::shadow(60));
    // While the die tumbles, the numbers go by three at a time, and slow down onto the roll.
    let number = (roll - 1 + (to_go * 9.0) as u8 * 3) % 10 + 1;
    draw_die(&mut sketch, centre, -to_go * 1.5 * TAU, number);

    let starter = &styles[shown.game().position().mover()];
    if motion.is_done() && starter.name.chars().count() <= LONGEST_NAME {
        let words = tr!("board-die-starter", name = &starter.name);
        sketch.pill(centre + Vec2::Y * 1.25, 0.28, words, starter.pieces.solid, size.x);
    }
}

/// Draws the die from above: one kite faces up with the number, and its four neighbours fall away.
fn draw_die(sketch: &mut Sketch, centre: Vec2, angle: f32, number: u8) {
    let turn = Vec2::from_angle(angle);
    let at = |x: f32, y: f32| centre + turn.rotate(Vec2::new(x, y) * 0.8);
    let Palette { card: ivory, ink, .. } = Palette::LIGHT;
    let top = at(0.0, -1.0);
    let face_bottom = at(0.0, 0.6);
    let bottom = at(0.0, 1.0);

    let mut edges = vec![(face_bottom, bottom)];
    for side in [-1.0, 1.0] {
        let face_side = at(side * 0.58, 0.3);
        let upper_rim = at(side * 0.95, -0.22);
        let lower_rim = at(side * 0.95, 0.38);
        let upper_kite = [top, face_side, lower_rim, upper_rim];
        let lower_kite = [face_side, face_bottom, bottom, lower_rim];
        for (kite, shade) in [(upper_kite, 0.1), (lower_kite, 0.22)] {
            let colour = ivory.mix(ink, shade + side * 0.04);
            // The kite is split along both diagonals, so that neither shows as a seam.
            for half in [[0, 1, 2], [0, 2, 3], [1, 2, 3], [0, 1, 3]] {
                sketch.triangle(half.map(|corner| kite[corner]), colour);
            }
        }
        sketch.triangle([top, face_side, face_bottom], ivory);
        edges.extend([
            (top, face_side),
            (face_side, face_bottom),
            (face_side, lower_rim),
            (top, upper_rim),
            (upper_rim, lower_rim),
            (lower_rim, bottom),
        ]);
    }
    // This line hides the seam between the two halves of the top face.
    sketch.line(at(0.0, -0.9), at(0.0, 0.55), 0.05, ivory);
    for (from, to) in edges {
        sketch.line(from, to, 0.03, ink);
    }
    sketch.bold(at(0.0, 0.1), 0.44, number, ink);
}
