//! Confetti for a win at this screen, and a cheer across the board for a feat.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::RngExt;

use super::motion::Motion;
use super::sketch::{Shape, Sketch};
use super::{OnBoard, Owner, board};
use crate::app::play::{Changes, CurrentGame, Exercise, GameEnded, Shown};
use crate::app::schedule::Phase;
use crate::app::styles::PlayerStyles;
use crate::rules::{Colour, Seat};

pub fn plugin(app: &mut App) {
    // What the coach plays out is mostly a mistake's cost, and nothing to cheer.
    let celebrate = celebrate.in_set(Phase::Effects).run_if(not(resource_exists::<Exercise>));
    app.add_systems(Update, (celebrate, draw.in_set(Phase::Mark)));
}

/// A scrap of paper, thrown from the middle of the board. Speeds are in board widths.
#[derive(Component)]
#[require(OnBoard)]
struct Confetti {
    velocity: Vec2,
    spin: f32,
    is_gold: bool,
}

#[derive(Component)]
#[require(OnBoard)]
struct Cheer(String);

fn throw_confetti(commands: &mut Commands, seat: Seat, scraps: usize) {
    let mut rng = rand::rng();
    for scrap in 0..scraps {
        let velocity = Vec2::from_angle(rng.random_range(0.0..TAU)) * rng.random_range(0.1..0.55);
        let confetti =
            Confetti { velocity, spin: rng.random_range(-12.0..12.0), is_gold: scrap % 3 == 0 };
        let motion = Motion::lasting(rng.random_range(0.9..1.5)).after(0.25).then_gone();
        commands.spawn((confetti, Owner(seat), motion));
    }
}

fn celebrate(
    mut changes: Changes,
    mut endings: MessageReader<GameEnded>,
    current: Res<CurrentGame>,
    shown: Res<Shown>,
    old_cheers: Query<Entity, With<Cheer>>,
    mut commands: Commands,
) {
    let game = shown.game();
    let last = game.played().last().filter(|_| changes.stepped());
    let winner = endings.read().last().and_then(|ended| ended.0.winner);
    if let Some(winner) = winner.filter(|_| current.is_home_win()) {
        throw_confetti(&mut commands, winner, 110);
    } else if let Some((last, feat)) =
        last.and_then(|last| Some((last, board(game.kind()).feat(game)?)))
    {
        old_cheers.iter().for_each(|cheer| commands.entity(cheer).despawn());
        commands.spawn((
            Cheer(feat),
            Owner(last.seat),
            Motion::lasting(0.3).after(0.2).then_stays(1.4),
        ));
        throw_confetti(&mut commands, last.seat, 28);
    }
}

fn draw(
    shown: Res<Shown>,
    styles: Res<PlayerStyles>,
    confetti: Query<(&Confetti, &Owner, &Motion)>,
    cheers: Query<(&Cheer, &Owner, &Motion)>,
    mut sketch: ResMut<Sketch>,
) {
    let size = board(shown.game().kind()).size(shown.game().setup());
    let width = size.max_element();
    for (scrap, owner, motion) in confetti.iter().filter(|(.., motion)| motion.progress() > 0.0) {
        let (time, flown) = (motion.progress(), motion.eased(EaseFunction::CubicOut));
        let centre = size / 2.0
            + (scrap.velocity * flown + Vec2::Y * (0.25 * time * time - 0.12 * flown)) * width;
        let colour =
            if scrap.is_gold { styles.theme.player(Colour::Gold) } else { styles[owner.0].colour };
        let shape = Shape::Rect {
            centre,
            size: Vec2::new(0.022, 0.011) * width,
            radius: 0.0,
            angle: scrap.spin * time,
        };
        sketch.add(shape, colour.gamma_multiply(1.0 - time.powi(4)));
    }
    for (Cheer(text), owner, motion) in cheers {
        let centre = Vec2::new(
            size.x / 2.0,
            size.y / 2.0 - width * (0.4 + 0.055 * motion.eased(EaseFunction::BackOut)),
        );
        sketch.pill(
            centre,
            0.032 * width,
            text,
            styles[owner.0].colour.gamma_multiply(motion.progress()),
            size.x,
        );
    }
}
