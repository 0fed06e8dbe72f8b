//! Confetti for a win at this screen, and a cheer across the board for a feat.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::RngExt;

use super::motion::Motion;
use super::stage::{LiveSketch, board_size};
use super::{OnBoard, Owner, words_of};
use crate::app::play::{Changes, CurrentGame, Exercise, GameEnded, Shown};
use crate::app::schedule::Phase;
use crate::app::styles::PlayerStyles;
use crate::art::Shape;
use crate::i18n::Phrase;
use crate::rules::{Colour, Seat};

pub fn plugin(app: &mut App) {
    // What the coach plays out is mostly a mistake's cost, and nothing to cheer.
    let celebrate = celebrate.in_set(Phase::Effects).run_if(not(any_with_component::<Exercise>));
    let draw = (draw_confetti, draw_cheers).chain().in_set(Phase::Mark);
    app.add_systems(Update, (celebrate, draw));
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
struct Cheer(Phrase);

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
    current: Single<&CurrentGame>,
    shown: Single<&Shown>,
    old_cheers: Query<Entity, With<Cheer>>,
    mut commands: Commands,
) {
    let has_stepped = changes.stepped();
    let winner = endings.read().last().and_then(|ended| ended.0.winner);
    if let Some(winner) = winner
        && current.is_home_win()
    {
        throw_confetti(&mut commands, winner, 110);
    } else if has_stepped
        && let Some(last) = shown.game().played().last()
        && let Some(cheer) = words_of(shown.game()).cheer()
    {
        for old_cheer in old_cheers {
            commands.entity(old_cheer).despawn();
        }
        let motion = Motion::lasting(0.3).after(0.2).then_stays(1.4);
        commands.spawn((Cheer(cheer), Owner(last.seat), motion));
        throw_confetti(&mut commands, last.seat, 28);
    }
}

fn draw_confetti(
    shown: Single<&Shown>,
    styles: Res<PlayerStyles>,
    confetti: Query<(&Confetti, &Owner, &Motion)>,
    mut sketch: ResMut<LiveSketch>,
) {
    let size = board_size(&shown);
    let width = size.max_element();
    let gold = styles.board.palette.player(Colour::Gold);
    for (scrap, owner, motion) in confetti.iter().filter(|(.., motion)| motion.progress() > 0.0) {
        let time = motion.progress();
        let flown = motion.eased(EaseFunction::CubicOut);
        let fallen = 0.25 * time * time - 0.12 * flown;
        let shape = Shape::Rect {
            centre: size / 2.0 + (scrap.velocity * flown + Vec2::Y * fallen) * width,
            size: Vec2::new(0.022, 0.011) * width,
            radius: 0.0,
            angle: scrap.spin * time,
        };
        let colour = if scrap.is_gold { gold } else { styles.board[owner.0].colour };
        sketch.add(shape, colour.faded(1.0 - time.powi(4)));
    }
}

fn draw_cheers(
    shown: Single<&Shown>,
    styles: Res<PlayerStyles>,
    cheers: Query<(&Cheer, &Owner, &Motion)>,
    mut sketch: ResMut<LiveSketch>,
) {
    let size = board_size(&shown);
    let width = size.max_element();
    for (Cheer(words), owner, motion) in cheers {
        let rise = width * (0.4 + 0.055 * motion.eased(EaseFunction::BackOut));
        let fill = styles.board[owner.0].colour.faded(motion.progress());
        sketch.pill(size / 2.0 - Vec2::Y * rise, 0.032 * width, words, fill, size.x);
    }
}
