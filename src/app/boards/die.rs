//! The ten-sided die that says who starts. The roll was drawn with the set-up; this shows it.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::motion::Motion;
use super::pointer::Gesture;
use super::sketch::{Shape, Sketch};
use super::{OnBoard, board};
use crate::app::pacing::Pacing;
use crate::app::play::{Action, Activity, CurrentGame, GameOpened, Shown};
use crate::app::schedule::Phase;
use crate::app::sound::Sound;
use crate::app::styles::PlayerStyles;
use crate::app::theme::Theme;

pub fn plugin(app: &mut App) {
    let effects = (throw.run_if(on_message::<GameOpened>), end_roll).chain();
    app.add_systems(Update, (effects.in_set(Phase::Effects), draw.in_set(Phase::Mark)));
}

#[derive(Component)]
#[require(OnBoard, DespawnOnExit::<Activity>(Activity::RollingDie))]
pub struct Die(u8);

fn throw(
    current: Res<CurrentGame>,
    activity: Res<State<Activity>>,
    mut sounds: MessageWriter<Sound>,
    mut commands: Commands,
) {
    if let Some(roll) = current.record().seen_roll().filter(|_| **activity == Activity::RollingDie)
    {
        // It waits for the pieces to be set out.
        commands.spawn((Die(roll), Motion::lasting(1.0).after(0.6).then_stays(1.4)));
        sounds.write(Sound::Die);
    }
}

/// Play begins when the die has gone, or a player is already making a move.
fn end_roll(
    mut gestures: MessageReader<Gesture>,
    activity: Res<State<Activity>>,
    dice: Query<(), With<Die>>,
    mut actions: MessageWriter<Action>,
    mut pacing: ResMut<Pacing>,
) {
    if (gestures.read().count() > 0 || dice.is_empty()) && **activity == Activity::RollingDie {
        actions.write(Action::Resume);
        pacing.keep_drawing();
    }
}

fn draw(
    die: Single<(&Die, &Motion)>,
    shown: Res<Shown>,
    styles: Res<PlayerStyles>,
    mut sketch: ResMut<Sketch>,
) {
    let size = board(shown.game().kind()).size(shown.game().setup());
    let (&Die(roll), motion) = *die;
    if motion.progress() == 0.0 {
        return;
    }
    let to_go = 1.0 - motion.eased(EaseFunction::CubicOut);
    let bounce = 1.0 - motion.eased(EaseFunction::BounceOut);
    let centre = size / 2.0 + Vec2::new(-3.0 * to_go, -0.25 - 1.2 * bounce);
    let turn = Vec2::from_angle(-to_go * 1.5 * TAU);
    let at = |x: f32, y: f32| centre + turn.rotate(Vec2::new(x, y) * 0.8);
    sketch.hide_labels_in(Rect::from_center_size(centre, Vec2::splat(1.6)));
    sketch.disc(centre + Vec2::Y * (0.1 + 0.5 * bounce), 0.82, Color32::from_black_alpha(60));

    // Seen from above: one kite facing up, and its four neighbours falling away.
    let (top, chin, bottom) = (at(0.0, -1.0), at(0.0, 0.6), at(0.0, 1.0));
    let (ivory, ink) = (Theme::LIGHT.card, Theme::LIGHT.ink);
    let mut edges = vec![(chin, bottom)];
    for side in [-1.0, 1.0] {
        let (cheek, shoulder, hip) =
            (at(side * 0.58, 0.3), at(side * 0.95, -0.22), at(side * 0.95, 0.38));
        for (kite, shade) in
            [([top, cheek, hip, shoulder], 0.1), ([cheek, chin, bottom, hip], 0.22)]
        {
            let colour = ivory.lerp_to_gamma(ink, shade + side * 0.04);
            for half in [[0, 1, 2], [0, 2, 3], [1, 2, 3], [0, 1, 3]] {
                sketch.add(Shape::Triangle(half.map(|corner| kite[corner])), colour);
            }
        }
        sketch.add(Shape::Triangle([top, cheek, chin]), ivory);
        edges.extend([
            (top, cheek),
            (cheek, chin),
            (cheek, hip),
            (top, shoulder),
            (shoulder, hip),
            (hip, bottom),
        ]);
    }
    sketch.line(at(0.0, -0.9), at(0.0, 0.55), 0.05, ivory);
    edges.into_iter().for_each(|(from, to)| sketch.line(from, to, 0.03, ink));

    // While it tumbles, the faces go by three at a time and slow onto the roll.
    let face = (roll - 1 + (to_go * 9.0) as u8 * 3) % 10 + 1;
    sketch.bold(at(0.0, 0.1), 0.44, face, ink);
    let starter = &styles[shown.game().position().mover()];
    // A longer name is wider than the board, and the prompt has it.
    if motion.is_done() && starter.name.chars().count() <= 24 {
        let words = format!("{} starts", starter.name);
        sketch.pill(centre + Vec2::Y * 1.25, 0.28, &words, starter.solid, size.x);
    }
}
