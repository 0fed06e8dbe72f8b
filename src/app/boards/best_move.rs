//! After a game, the player's best move stands out on the board.

use bevy::prelude::*;

use super::motion::Motion;
use super::pointer::Gesture;
use super::sketch::Sketch;
use super::{Highlight, OnBoard, board};
use crate::app::play::{Activity, CurrentGame, Flipped, GameEnded, Revision, Shown};
use crate::app::schedule::{Phase, Screen};
use crate::app::styles::PlayerStyles;
use crate::rules::Seat;

/// Time to watch the last move first.
const WAIT_SECONDS: f32 = 1.8;
const FADE_SECONDS: f32 = 0.35;

pub fn plugin(app: &mut App) {
    let systems = ((find, switch).chain().in_set(Phase::Effects), draw.in_set(Phase::Mark));
    app.add_message::<ToggleBestMove>()
        .init_resource::<BestMove>()
        .add_systems(Update, systems)
        .add_systems(OnExit(Screen::Game), |mut best: ResMut<BestMove>| *best = default());
}

#[derive(Message)]
pub struct ToggleBestMove;

#[derive(Resource, Default)]
pub struct BestMove {
    found: Option<(Seat, Highlight)>,
    /// Of the record that was searched.
    revision: Option<Revision>,
    is_shown: bool,
}

impl BestMove {
    /// With the seat that played it. Only a game that has ended here has one.
    pub fn found(&self) -> Option<(Seat, &Highlight)> {
        self.found.as_ref().map(|(seat, highlight)| (*seat, highlight))
    }

    pub fn is_shown(&self) -> bool {
        self.is_shown
    }
}

#[derive(Component)]
#[require(OnBoard, DespawnOnExit::<Activity>(Activity::Playing))]
struct Spotlight;

/// It is the lone player's, or of several at the screen the winner's.
fn find(current: Res<CurrentGame>, activity: Res<State<Activity>>, mut best: ResMut<BestMove>) {
    let revision = Some(current.revision()).filter(|_| activity.is_live());
    if std::mem::replace(&mut best.revision, revision) == revision {
        return;
    }
    let game = current.record().game();
    best.found = current.record().result().filter(|_| activity.is_live()).and_then(|result| {
        let mut seats = Vec::from_iter(current.home_seats());
        seats.sort_by_key(|&seat| Some(seat) != result.winner);
        seats.into_iter().find_map(|seat| Some((seat, board(game.kind()).best_move(game, seat)?)))
    });
}

/// A touch of the board brings the whole position back.
fn switch(
    mut endings: MessageReader<GameEnded>,
    mut toggles: MessageReader<ToggleBestMove>,
    mut gestures: MessageReader<Gesture>,
    spotlights: Query<Entity, With<Spotlight>>,
    mut best: ResMut<BestMove>,
    mut commands: Commands,
) {
    let (has_ended, is_toggled) = (endings.read().count() > 0, toggles.read().count() % 2 == 1);
    let is_touched = gestures.read().filter(|it| matches!(it, Gesture::Press(_))).count() > 0;
    let was_shown = !spotlights.is_empty();
    best.is_shown = best.found.is_some() && (has_ended || (was_shown != is_toggled && !is_touched));
    if !best.is_shown {
        spotlights.iter().for_each(|spotlight| commands.entity(spotlight).despawn());
    } else if !was_shown {
        let wait = if has_ended { WAIT_SECONDS } else { 0.0 };
        commands.spawn((Spotlight, Motion::lasting(FADE_SECONDS).after(wait)));
    }
}

fn draw(
    motion: Single<&Motion, With<Spotlight>>,
    best: Res<BestMove>,
    shown: Res<Shown>,
    flipped: Res<Flipped>,
    styles: Res<PlayerStyles>,
    mut sketch: ResMut<Sketch>,
) {
    let Some((_, highlight)) = best.found().filter(|_| motion.progress() > 0.0) else { return };
    let (game, board) = (shown.game(), board(shown.game().kind()));
    let strength = motion.eased(EaseFunction::QuadraticOut);
    sketch.dim(styles.theme.card, 0.62 * strength);
    let mut lit = Sketch::default();
    board.spotlight(game, highlight.moves.clone(), flipped.0, &styles, &mut lit);
    sketch.cover_with(lit, strength);
}
