//! After a game, the player can ask to see their best move on the board.

use bevy::prelude::*;

use super::motion::Motion;
use super::pointer::Gesture;
use super::stage::LiveSketch;
use super::{Highlight, OnBoard, words_of};
use crate::app::play::{CurrentGame, Flipped, Mode, Playing, Revision, Shown};
use crate::app::schedule::Phase;
use crate::app::styles::PlayerStyles;
use crate::art::BoardArt;
use crate::rules::Seat;

const FADE_SECONDS: f32 = 0.35;

pub fn plugin(app: &mut App) {
    let systems = ((find, switch).chain().in_set(Phase::Effects), draw.in_set(Phase::Mark));
    app.add_message::<ToggleBestMove>()
        .register_required_components::<CurrentGame, BestMove>()
        .add_systems(Update, systems);
}

#[derive(Message, Clone, Copy)]
pub struct ToggleBestMove;

#[derive(Component, Default)]
pub struct BestMove {
    found: Option<(Seat, Highlight)>,
    /// The revision of the record that was last searched.
    revision: Option<Revision>,
    is_shown: bool,
}

impl BestMove {
    /// The best move, and the seat that played it. Only a game that has ended at this screen has one.
    pub fn found(&self) -> Option<(Seat, &Highlight)> {
        self.found.as_ref().map(|(seat, highlight)| (*seat, highlight))
    }

    pub fn is_shown(&self) -> bool {
        self.is_shown
    }
}

#[derive(Component)]
#[require(OnBoard)]
struct Spotlight;

/// Finds the best move of the player at this screen. If there are several, the winner comes first.
fn find(current: Single<&CurrentGame>, mode: Mode, mut best: Single<&mut BestMove>) {
    let revision = mode.is_playing().then(|| current.revision());
    if best.revision == revision {
        return;
    }
    best.revision = revision;
    best.found = None;
    if mode.is_playing()
        && let Some(result) = current.record().result()
    {
        let words = words_of(current.record().game());
        let mut seats = Vec::from_iter(current.home_seats());
        seats.sort_by_key(|&seat| Some(seat) != result.winner);
        best.found = seats.into_iter().find_map(|seat| Some((seat, words.best_move(seat)?)));
    }
}

/// Shows the spotlight when the player asks. A touch of the board brings the whole position back.
fn switch(
    mut toggles: MessageReader<ToggleBestMove>,
    mut gestures: MessageReader<Gesture>,
    spotlights: Query<Entity, With<Spotlight>>,
    mode: Mode,
    mut best: Single<&mut BestMove>,
    mut commands: Commands,
) {
    let is_toggled = toggles.read().count() % 2 == 1;
    let is_touched = gestures.read().filter(|it| matches!(it, Gesture::Press(_))).count() > 0;
    let was_shown = !spotlights.is_empty();
    let is_wanted = was_shown != is_toggled && !is_touched;
    let shows_end = mode.playing() == Some(Playing::Live);
    best.is_shown = shows_end && best.found.is_some() && is_wanted;
    if !best.is_shown {
        for spotlight in spotlights {
            commands.entity(spotlight).despawn();
        }
    } else if !was_shown {
        commands.spawn((Spotlight, Motion::lasting(FADE_SECONDS)));
    }
}

fn draw(
    motion: Single<&Motion, With<Spotlight>>,
    best: Single<&BestMove>,
    shown: Single<&Shown>,
    flipped: Single<&Flipped>,
    styles: Res<PlayerStyles>,
    mut sketch: ResMut<LiveSketch>,
) {
    let Some((_, highlight)) = best.found() else { return };
    if motion.progress() == 0.0 {
        return;
    }
    let art = BoardArt::new(shown.game().setup(), flipped.0);
    let strength = motion.eased(EaseFunction::QuadraticOut);
    sketch.dim(styles.board.palette.card, 0.62 * strength);
    sketch
        .cover_with(art.spotlight(shown.game(), highlight.moves.clone(), &styles.board), strength);
}
