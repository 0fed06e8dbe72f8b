//! Pieces as entities, and the systems that move, capture and crown them.

use bevy::prelude::*;

use super::CheckersGame;
use super::input::Selection;
use crate::app::boards::Owner;
use crate::app::boards::difference::{Leaving, OwnedPart, Part, Parts, Route};
use crate::app::boards::motion::Motion;
use crate::app::play::{Changes, Shown};
use crate::app::sound::Sound;
use crate::rules::Seat;
use crate::rules::checkers::{Effects, Move, Square};

const HOP_SECONDS: f32 = 0.22;
/// A flying king's hop takes this much longer for each square beyond two.
const SECONDS_PER_FURTHER_SQUARE: f32 = 0.02;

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
    /// The piece as it stands on each square of a path. Some rules crown it on the way.
    pub(super) fn along(mut self, path: &[Square], owner: Seat) -> Vec<Self> {
        let definition = self.square.rules().definition();
        let mut stops = Vec::new();
        for &square in path {
            let has_arrived = square.mask() & definition.layout.far_end(owner) != 0;
            self.is_king |= has_arrived && definition.crowns_mid_chain;
            stops.push(Self { square, ..self });
        }
        stops
    }
}

/// How long a piece takes to pass through its stops. Each hop takes as long as the longest needs.
fn seconds_through(stops: &[Piece]) -> f32 {
    let lengths = stops.windows(2).map(|hop| hop[0].square.row().abs_diff(hop[1].square.row()));
    let further = lengths.max().unwrap_or(0).saturating_sub(2);
    let hop_seconds = HOP_SECONDS + SECONDS_PER_FURTHER_SQUARE * f32::from(further);
    hop_seconds * stops.len().saturating_sub(1) as f32
}

fn travel(stops: Vec<Piece>) -> (Route<Piece>, Motion) {
    let motion = Motion::lasting(seconds_through(&stops));
    (Route(stops), motion)
}

/// The effects of the move that was played in this frame, if one was.
fn just_played<'a>(changes: &mut Changes, shown: &'a Shown) -> Option<&'a Effects> {
    if !changes.stepped() {
        return None;
    }
    Some(CheckersGame::of(shown.game())?.last_ply()?.effects)
}

impl Selection {
    /// The path of a move, which is the one that was entered if that has the same result.
    fn path_of(&self, played: Move) -> Vec<Square> {
        let path = played.path();
        let is_entered = self.is_complete()
            && self.path.len() == path.len()
            && self.path.first() == path.first()
            && self.path.last() == path.last();
        if is_entered { self.path.clone() } else { path }
    }

    /// The stops along a path that the board has yet to show, from the one that it shows now.
    fn unseen_stops(&self, piece: Piece, owner: Seat, path: &[Square]) -> Vec<Piece> {
        let mut stops = piece.along(path, owner);
        let is_entered = !self.path.is_empty() && path.starts_with(&self.path);
        if !is_entered {
            return stops;
        }
        let seen = if self.was_dropped { self.path.len() } else { self.squares_shown };
        stops.split_off(seen - 1)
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
    pieces: Query<(Entity, &Piece, &Owner)>,
    mut sounds: MessageWriter<Sound>,
    mut commands: Commands,
) {
    if !changes.any()
        && !selection.is_whole_premove()
        && selection.path.len() > selection.squares_shown
        && let Some((entity, &piece, &Owner(owner))) =
            pieces.iter().find(|(_, piece, _)| piece.square == selection.path[0])
    {
        let stops = selection.unseen_stops(piece, owner, &selection.path);
        commands.entity(entity).insert(travel(stops));
        sounds.write(Sound::Move);
    }
}

/// Moves and crowns the piece that has just been played, and then takes its victims off together.
pub fn follow_move(
    mut changes: Changes,
    shown: Single<&Shown>,
    selection: Res<Selection>,
    pieces: Query<(Entity, &Piece, &Owner)>,
    mut commands: Commands,
) {
    let Some(&Effects { played, crowned, .. }) = just_played(&mut changes, &shown) else { return };
    let moved = pieces.iter().find(|(_, piece, _)| piece.square == played.from);
    let Some((entity, &piece, &Owner(owner))) = moved else { return };

    let mut stops = selection.unseen_stops(piece, owner, &selection.path_of(played));
    let fade = Motion::lasting(0.28).after(seconds_through(&stops)).then_gone();
    for (victim, &captured, _) in pieces {
        if captured.square.mask() & played.captured != 0 {
            commands.entity(victim).remove::<Piece>().insert((Leaving(captured), fade));
        }
    }

    let landed = Piece { square: played.to, is_king: piece.is_king || crowned };
    // A new king makes one more hop, on the spot, in which its crown grows.
    if stops.last() != Some(&landed) {
        stops.push(landed);
    }
    commands.entity(entity).insert((landed, travel(stops)));
}
