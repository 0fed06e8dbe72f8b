//! Pieces as entities, and the systems that move, capture and crown them.

use bevy::prelude::*;

use super::CheckersGame;
use super::input::Selection;
use crate::app::boards::motion::Motion;
use crate::app::boards::{OnBoard, Owner};
use crate::app::play::{Changes, Shown};
use crate::app::sound::Sound;
use crate::rules::Seat;
use crate::rules::checkers::{Effects, Square};

const HOP_SECONDS: f32 = 0.22;

#[derive(Component)]
#[require(OnBoard)]
pub struct Piece(pub Square);

#[derive(Component)]
pub struct King;

/// What a piece's [`Motion`] is showing.
#[derive(Component)]
pub enum Animation {
    Appearing,
    /// The piece follows the path for `travel_share` of the motion. In the rest, its crown grows.
    Travelling {
        path: Vec<Square>,
        travel_share: f32,
    },
}

/// A piece that has left the position, and is fading from its square.
#[derive(Component)]
pub struct Captured(pub Square);

fn travel(path: &[Square], crowned: bool) -> (Animation, Motion) {
    let travelling = HOP_SECONDS * path.len().saturating_sub(1) as f32;
    let seconds = travelling + if crowned { 0.35 } else { 0.0 };
    let travel_share = if crowned { travelling / seconds } else { 1.0 };
    (Animation::Travelling { path: path.to_vec(), travel_share }, Motion::lasting(seconds))
}

/// The effects of the move that was played in this frame, if one was.
fn just_played<'a>(changes: &mut Changes, shown: &'a Shown) -> Option<&'a Effects> {
    if !changes.stepped() {
        return None;
    }
    Some(CheckersGame::of(shown.game())?.last_ply()?.effects)
}

impl Selection {
    /// The part of a path that the board has yet to show.
    fn unseen<'a>(&self, path: &'a [Square]) -> &'a [Square] {
        let is_entered = !self.path.is_empty() && path.starts_with(&self.path);
        if !is_entered {
            return path;
        }
        let seen = if self.was_dropped { self.path.len() } else { self.squares_shown };
        &path[seen - 1..]
    }
}

pub fn set_out(mut changes: Changes, shown: Single<&Shown>, mut commands: Commands) {
    if !changes.jumped() {
        return;
    }
    let Some(game) = CheckersGame::of(shown.game()) else { return };
    let board = game.position().board();
    for seat in Seat::all(2) {
        for square in Square::each(board.pieces[seat.index()]) {
            let dealt = Motion::lasting(0.25).after(f32::from(square.number()) * 0.012);
            let motion = if shown.is_fresh() { dealt } else { default() };
            let mut piece =
                commands.spawn((Piece(square), Owner(seat), Animation::Appearing, motion));
            piece.insert_if(King, || board.is_king(square));
        }
    }
}

/// Shows each hop of a chain that is still being entered.
pub fn follow_selection(
    mut changes: Changes,
    selection: Res<Selection>,
    pieces: Query<(Entity, &Piece)>,
    mut sounds: MessageWriter<Sound>,
    mut commands: Commands,
) {
    if !changes.any()
        && selection.path.len() > selection.squares_shown
        && let Some((entity, _)) = pieces.iter().find(|(_, piece)| piece.0 == selection.path[0])
    {
        commands.entity(entity).insert(travel(selection.unseen(&selection.path), false));
        sounds.write(Sound::Move);
    }
}

pub fn capture(
    mut changes: Changes,
    shown: Single<&Shown>,
    selection: Res<Selection>,
    pieces: Query<(Entity, &Piece)>,
    mut commands: Commands,
) {
    let Some(effects) = just_played(&mut changes, &shown) else { return };
    let path = effects.played.path();
    for (entity, &Piece(square)) in pieces {
        if square.mask() & effects.played.captured == 0 {
            continue;
        }
        // A captured piece starts to fade when the jumping piece has passed over it.
        let hop =
            selection.unseen(&path).windows(2).position(|hop| hop[0].between(hop[1]) == square);
        let passed_over = hop.map_or(0.0, |hop| (hop as f32 + 0.6) * HOP_SECONDS);
        let fade = Motion::lasting(0.28).after(passed_over).then_gone();
        commands.entity(entity).remove::<Piece>().insert((Captured(square), fade));
    }
}

pub fn move_and_crown(
    mut changes: Changes,
    shown: Single<&Shown>,
    selection: Res<Selection>,
    pieces: Query<(Entity, &Piece)>,
    mut commands: Commands,
) {
    if let Some(&Effects { played, crowned, .. }) = just_played(&mut changes, &shown)
        && let Some((entity, _)) = pieces.iter().find(|(_, piece)| piece.0 == played.from)
    {
        let journey = travel(selection.unseen(&played.path()), crowned);
        commands.entity(entity).insert((Piece(played.to), journey)).insert_if(King, || crowned);
    }
}
