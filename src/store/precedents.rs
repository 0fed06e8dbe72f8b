//! The games that reached a position, what was played there, and how that turned out.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{Standing, Summary};
use crate::rules::{Move, Position};

#[derive(Default)]
pub struct Precedents {
    /// The most played first.
    pub moves: Vec<Tally>,
    /// The last played first.
    pub games: Vec<Precedent>,
}

pub struct Precedent {
    pub game: Arc<Summary>,
    /// How many moves it took to get there.
    pub moves: usize,
    /// The game may have stopped there.
    pub next: Option<Move>,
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
    /// It looks along main lines, in any order of moves, and counts a game once.
    pub fn of<'a>(position: &Position, games: impl Iterator<Item = &'a Arc<Summary>>) -> Self {
        let (key, legal) = (position.key(), position.legal_moves());
        // A summary holds no moves, but the next position tells which was played.
        let outcomes = Vec::from_iter(legal.iter().map(|&it| position.after(it).key()));
        let blank = |&played| Tally { played, games: 0, won: 0, drawn: 0, lost: 0 };
        let mut found = Self { moves: legal.iter().map(blank).collect(), games: Vec::new() };
        for game in games.filter(|game| !game.is_study) {
            let Some(moves) = game.positions.iter().position(|&it| it == key) else { continue };
            let next = game.positions.get(moves + 1);
            let index = next.and_then(|next| outcomes.iter().position(|it| it == next));
            if let Some(tally) = index.map(|index| &mut found.moves[index]) {
                tally.games += 1;
                match Standing::of(game) {
                    Standing::Won(seat) if seat == position.mover() => tally.won += 1,
                    Standing::Won(_) => tally.lost += 1,
                    Standing::Drawn => tally.drawn += 1,
                    Standing::Unfinished => {}
                }
            }
            found.games.push(Precedent {
                game: game.clone(),
                moves,
                next: index.map(|it| legal[it]),
            });
        }
        found.moves.retain(|tally| tally.games > 0);
        found.moves.sort_by_key(|tally| Reverse(tally.games));
        found
            .games
            .sort_by_cached_key(|it| Reverse(it.game.date.map(|date| date.timestamp_millis())));
        found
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
        let found = Precedents::of(played("tribe", "c1 b1 a1").game().position(), games.iter());
        let tally = |it: &Tally| (it.played.to_string(), [it.games, it.won, it.drawn, it.lost]);
        let tallies = Vec::from_iter(found.moves.iter().map(tally));
        assert_eq!(tallies, [("d1".into(), [2, 1, 1, 0]), ("e1".into(), [1, 0, 0, 0])]);
        assert_eq!(Vec::from_iter(found.games.iter().map(|it| it.moves)), [3; 4]);
    }
}
