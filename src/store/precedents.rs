//! The games that reached a position, what was played there, and how that turned out.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{Finder, GameStatus, Summary};
use crate::rules::{Move, Position, PositionKey, Seat};

/// A search for a position. It looks along main lines, in any order of moves, and counts a game
/// once.
pub struct Precedents {
    key: PositionKey,
    pub mover: Seat,
    /// Each legal move, the most played first, with the position that it leads to. A summary holds
    /// no moves, but the next position tells which was played.
    moves: Vec<(PositionKey, MoveResults)>,
    /// The games that reached the position, the last played first.
    pub games: Vec<Precedent>,
}

pub struct Precedent {
    pub game: Arc<Summary>,
    /// How many moves it took to get there.
    pub moves: usize,
    /// The move that was played there, unless the game stopped.
    pub next: Option<Move>,
    recency: Reverse<i64>,
}

/// How often a move was played, and how those games ended for the mover.
#[derive(Debug, PartialEq)]
pub struct MoveResults {
    pub played: Move,
    pub games: usize,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Precedents {
    pub fn new(position: &Position) -> Self {
        let blank = |played| {
            (
                position.after(played).key(),
                MoveResults { played, games: 0, won: 0, drawn: 0, lost: 0 },
            )
        };
        let moves = position.legal_moves().into_iter().map(blank).collect();
        Self { key: position.key(), mover: position.mover(), moves, games: Vec::new() }
    }

    /// The results of the moves that were played, the most frequent move first.
    pub fn tallies(&self) -> impl Iterator<Item = &MoveResults> {
        self.moves.iter().map(|(_, tally)| tally).filter(|tally| tally.games > 0)
    }
}

impl Finder for Precedents {
    fn look_through<'a>(&mut self, games: impl Iterator<Item = &'a Arc<Summary>>) {
        for game in games.filter(|game| !game.is_study) {
            let Some(moves) = game.positions.iter().position(|&it| it == self.key) else {
                continue;
            };
            let after = game.positions.get(moves + 1);
            let mut next = None;
            if let Some((_, tally)) = self.moves.iter_mut().find(|(key, _)| Some(key) == after) {
                tally.games += 1;
                let movers_place = game.thumbnail.position.place_of(self.mover);
                match GameStatus::of(game) {
                    GameStatus::Won(place) if place == movers_place => tally.won += 1,
                    GameStatus::Won(_) => tally.lost += 1,
                    GameStatus::Drawn => tally.drawn += 1,
                    GameStatus::Unfinished => {}
                }
                next = Some(tally.played);
            }
            self.games.push(Precedent { game: game.clone(), moves, next, recency: game.recency() });
        }
        self.moves.sort_by_key(|(_, tally)| Reverse(tally.games));
        self.games.sort_by_key(|it| it.recency);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Declared;
    use crate::record::samples::played;
    use crate::rules::Seat;
    use crate::store::GameId;

    #[test]
    fn a_position_is_found_in_any_order_of_moves_with_what_followed() {
        let games = [
            ("a1 b1 c1 d1", Some(Declared::Resigned(Seat(0)))),
            ("c1 b1 a1 d1 e1", Some(Declared::AgreedDraw)),
            ("a1 b1 c1 e1", None),
            ("a1 b1 c1", None),
            ("b1 a1 c1 d1", None),
        ];
        let games = games.map(|(moves, result)| {
            let mut record = played("tribe", moves);
            if let Some(result) = result {
                record.declare(result).unwrap();
            }
            Arc::new(Summary::new(GameId::generate(), &record))
        });
        let mut found = Precedents::new(played("tribe", "c1 b1 a1").game().position());
        for part in games.chunks(2) {
            found.look_through(part.iter());
        }
        let tally =
            |it: &MoveResults| (it.played.to_string(), [it.games, it.won, it.drawn, it.lost]);
        let tallies = Vec::from_iter(found.tallies().map(tally));
        assert_eq!(tallies, [("d1".into(), [2, 1, 1, 0]), ("e1".into(), [1, 0, 0, 0])]);
        assert_eq!(Vec::from_iter(found.games.iter().map(|it| it.moves)), [3; 4]);
    }
}
