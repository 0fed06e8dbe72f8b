//! The games that reached a position, what was played there, and how that turned out.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{Finder, Standing, Summary};
use crate::rules::{Move, Position, PositionKey, Seat};

/// It looks along main lines, in any order of moves, and counts a game once.
pub struct Precedents {
    key: PositionKey,
    pub mover: Seat,
    /// Each legal move, the most played first, with the position that it leads to. A summary holds
    /// no moves, but the next position tells which was played.
    moves: Vec<(PositionKey, Tally)>,
    /// The last played first.
    pub games: Vec<Precedent>,
}

pub struct Precedent {
    pub game: Arc<Summary>,
    /// How many moves it took to get there.
    pub moves: usize,
    /// The game may have stopped there.
    pub next: Option<Move>,
    recency: Reverse<i64>,
}

/// The results are the mover's.
#[derive(Debug, PartialEq)]
pub struct Tally {
    pub played: Move,
    pub games: usize,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Precedents {
    pub fn new(position: &Position) -> Self {
        let blank = |played| {
            (position.after(played).key(), Tally { played, games: 0, won: 0, drawn: 0, lost: 0 })
        };
        let moves = position.legal_moves().into_iter().map(blank).collect();
        Self { key: position.key(), mover: position.mover(), moves, games: Vec::new() }
    }

    /// Of the moves that were played, the most often first.
    pub fn tallies(&self) -> impl Iterator<Item = &Tally> {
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
            let next =
                self.moves.iter_mut().find(|(key, _)| Some(key) == after).map(|(_, tally)| {
                    tally.games += 1;
                    match Standing::of(game) {
                        Standing::Won(seat) if seat == self.mover => tally.won += 1,
                        Standing::Won(_) => tally.lost += 1,
                        Standing::Drawn => tally.drawn += 1,
                        Standing::Unfinished => {}
                    }
                    tally.played
                });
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
            result.into_iter().for_each(|result| record.declare(result).unwrap());
            Arc::new(Summary::new(GameId::generate(), &record))
        });
        let mut found = Precedents::new(played("tribe", "c1 b1 a1").game().position());
        games.chunks(2).for_each(|part| found.look_through(part.iter()));
        let tally = |it: &Tally| (it.played.to_string(), [it.games, it.won, it.drawn, it.lost]);
        let tallies = Vec::from_iter(found.tallies().map(tally));
        assert_eq!(tallies, [("d1".into(), [2, 1, 1, 0]), ("e1".into(), [1, 0, 0, 0])]);
        assert_eq!(Vec::from_iter(found.games.iter().map(|it| it.moves)), [3; 4]);
    }
}
