//! Pieces as entities, and the systems that move, capture and crown them.

use bevy::prelude::*;

use super::CheckersGame;
use super::input::Selection;
use crate::app::boards::difference::{Leaving, OwnedPart, Part, Parts, Route};
use crate::app::boards::motion::Motion;
use crate::app::play::{Changes, Shown};
use crate::app::sound::Sound;
use crate::rules::Seat;
use crate::rules::checkers::{Effects, Square};

const HOP_SECONDS: f32 = 0.22;

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Piece {
    pub square: Square,
    pub is_king: bool,
}

impl Part for Piece {
    fn arrival() -> Motion {
        Motion::lasting(0.25)
    }

    fn distance_from(self, earlier: Self) -> Option<f32> {
        let across = self.square.column().abs_diff(earlier.square.column());
        let down = self.square.row().abs_diff(earlier.square.row());
        Some(f32::from(across).hypot(f32::from(down)))
    }
}

impl Piece {
    /// The piece as it stands on each square of a path.
    fn along(self, path: &[Square]) -> Vec<Self> {
        path.iter().map(|&square| Self { square, ..self }).collect()
    }
}

fn travel(stops: Vec<Piece>) -> (Route<Piece>, Motion) {
    let seconds = HOP_SECONDS * stops.len().saturating_sub(1) as f32;
    (Route(stops), Motion::lasting(seconds))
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

/// After a jump to another position, moves the pieces there. A new game's pieces are dealt in turn.
pub fn follow_jump(mut changes: Changes, shown: Single<&Shown>, mut pieces: Parts<Piece>) {
    if !changes.jumped() {
        return;
    }
    let Some(game) = CheckersGame::of(shown.game()) else { return };
    let board = game.position().board();
    let mut wanted = Vec::new();
    for seat in Seat::all(2) {
        for square in board.rules.squares(board.of(seat)) {
            wanted.push(OwnedPart::new(Piece { square, is_king: board.is_king(square) }, seat));
        }
    }
    if shown.is_fresh() && pieces.is_new_board() {
        for piece in wanted {
            let delay = f32::from(piece.part.square.number()) * 0.012;
            pieces.spawn(piece, Piece::arrival().after(delay));
        }
    } else {
        pieces.change_to(wanted);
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
        && !selection.is_whole_premove()
        && selection.path.len() > selection.squares_shown
        && let Some((entity, piece)) = pieces.iter().find(|(_, it)| it.square == selection.path[0])
    {
        commands.entity(entity).insert(travel(piece.along(selection.unseen(&selection.path))));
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
    for (entity, &piece) in pieces {
        let square = piece.square;
        if square.mask() & effects.played.captured == 0 {
            continue;
        }
        // A captured piece starts to fade when the jumping piece has passed over it.
        let hop =
            selection.unseen(&path).windows(2).position(|hop| square.is_between(hop[0], hop[1]));
        let passed_over = hop.map_or(0.0, |hop| (hop as f32 + 0.6) * HOP_SECONDS);
        let fade = Motion::lasting(0.28).after(passed_over).then_gone();
        commands.entity(entity).remove::<Piece>().insert((Leaving(piece), fade));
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
        && let Some((entity, piece)) = pieces.iter().find(|(_, it)| it.square == played.from)
    {
        let landed = Piece { square: played.to, is_king: piece.is_king || crowned };
        let mut stops = piece.along(selection.unseen(&played.path()));
        // A new king makes one more hop, on the spot, in which its crown grows.
        if crowned {
            stops.push(landed);
        }
        commands.entity(entity).insert((landed, travel(stops)));
    }
}
