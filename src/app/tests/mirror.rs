//! Compares the board's entities with the position.

use bevy::prelude::*;

use super::Tester;
use crate::app::boards::{OnBoard, Owner, checkers, dots, tribe};
use crate::app::play::Shown;
use crate::rules::tribe::cell_at;
use crate::rules::{Seat, bits};

fn owned<C: Component, T: Ord>(world: &mut World, key: impl Fn(&C) -> T) -> Vec<(T, Seat)> {
    let mut query = world.query::<(&C, &Owner)>();
    sorted(query.iter(world).map(|(component, owner)| (key(component), owner.0)))
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.into_iter().collect();
    items.sort();
    items
}

impl Tester {
    pub fn assert_board_matches(&mut self) {
        let game = self.try_get::<Shown>().map(|shown| shown.game().clone());
        let world = self.app.world_mut();
        let Some(game) = game else {
            return assert_eq!(
                world.query::<&OnBoard>().iter(world).count(),
                0,
                "a board was left behind"
            );
        };
        let position = *game.position();
        let drawn = || game.played().iter().filter_map(|ply| Some((ply.effects.dots()?, ply.seat)));
        let lines = drawn().map(|(effects, seat)| (effects.line, seat));
        let diagram = position.dots().map(|it| it.diagram()).unwrap_or_default();
        let boxes = diagram.boxes();
        let mut all_lines = world.query::<&dots::entities::Line>();
        assert_eq!(sorted(all_lines.iter(world).map(|line| line.0)), sorted(diagram.lines()));
        assert_eq!(owned(world, |line: &dots::entities::Line| line.0), sorted(lines));
        assert_eq!(owned(world, |claimed: &dots::entities::ClaimedBox| claimed.0), sorted(boxes));

        let tribe_pieces = |seat| {
            position
                .tribe()
                .into_iter()
                .flat_map(move |it| bits(it.pieces(seat)).map(move |bit| (cell_at(bit), seat)))
        };
        assert_eq!(
            owned(world, |piece: &tribe::entities::Piece| piece.0),
            sorted(Seat::all(2).flat_map(tribe_pieces))
        );
        let squares = position.tribe().into_iter().flat_map(|it| it.squares());
        let formed = squares.map(|(square, seat)| (square.mask, seat));
        assert_eq!(
            owned(world, |formed: &tribe::entities::FormedSquare| formed.square.mask),
            sorted(formed)
        );

        let men = |seat: Seat| {
            let boards = position.checkers().map(|it| *it.board()).into_iter();
            boards.flat_map(move |board| {
                board
                    .rules
                    .squares(board.pieces[seat.index()])
                    .map(move |at| ((at, board.is_king(at)), seat))
            })
        };
        let shown = owned(world, |piece: &checkers::entities::Piece| (piece.square, piece.is_king));
        assert_eq!(shown, sorted(Seat::all(2).flat_map(men)));
    }
}
