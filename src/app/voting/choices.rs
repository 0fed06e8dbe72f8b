//! What a ballot offers. A choice's key is its moves in notation, joined by spaces.

use bevy::prelude::*;

use super::view::shapes;
use crate::app::boards::board;
use crate::app::boards::sketch::Sketch;
use crate::app::styles::PlayerStyles;
use crate::app::theme::Theme;
use crate::app::words;
use crate::crowd::protocol::Choice;
use crate::record::Record;
use crate::rules::{Game, Move, Position};

/// A choice as people read it: a move, or a run of them.
pub fn label(key: &str) -> String {
    match key.split(' ').count() {
        1 => words::notation(key),
        _ => "The whole run".into(),
    }
}

/// The moves of a key, as far as they are legal from `position`.
pub fn moves(position: &Position, key: &str) -> Vec<Move> {
    position.read_line(key.split(' '))
}

/// Where on the board a choice shows its votes or its letter.
pub fn badge_place(game: &Game, moves: &[Move], flipped: bool) -> Option<Vec2> {
    match board(game.kind()).clicks(game.setup(), *moves.last()?, flipped)[..] {
        // A little short of the landing, so that moves to one square keep their own badges.
        [.., from, to] => Some(to.move_towards(from, 0.45)),
        [only] => Some(only),
        [] => None,
    }
}

/// Every legal move at the live node, and a whole run of them if the game has one.
pub fn offered(record: &Record) -> Vec<Choice> {
    let (game, board) = (record.game(), board(record.game().kind()));
    let colour = PlayerStyles::new(&record.players, Theme::LIGHT)[game.position().mover()].colour;
    let choice = |moves: &[Move], label: String| {
        let mut marks = Sketch::default();
        moves.iter().for_each(|&it| board.suggest(game.setup(), it, false, colour, &mut marks));
        // A run has a button instead.
        let taps =
            if let [only] = *moves { board.clicks(game.setup(), only, false) } else { vec![] };
        Choice {
            leads_to: None,
            key: Vec::from_iter(moves.iter().map(Move::to_string)).join(" "),
            label,
            taps: taps.into_iter().map(Into::into).collect(),
            marks: shapes(&marks),
        }
    };
    let single = game.legal_moves().into_iter().map(|it| choice(&[it], words::notation(it)));
    single.chain(board.run(game).map(|(moves, label)| choice(&moves, label))).collect()
}

/// What is left to play of a run that the last ballot chose.
pub fn rest_of_run(record: &Record) -> Vec<Move> {
    let game = record.game();
    let ballots = record.notes().take(game.cursor()).map(|note| note.ballot.as_ref()).enumerate();
    let Some((start, ballot)) = ballots.filter_map(|(index, it)| Some((index, it?))).last() else {
        return Vec::new();
    };
    let played = Vec::from_iter(game.played()[start..].iter().map(|ply| ply.played));
    let chosen = moves(game.position_at(start), &ballot.chosen);
    chosen.strip_prefix(&played[..]).unwrap_or_default().to_vec()
}
