//! The routes along which a move may be entered.

use crate::app::play::BoardInput;
use crate::rules::Rules;
use crate::rules::checkers::{Move, Position, Square};

/// Every route of every move that the board takes. Several routes may be the same move.
pub struct Routes(Vec<Move>);

impl Routes {
    pub fn of(position: &Position, input: &BoardInput) -> Self {
        let mut routes = Vec::from_iter(input.legal().iter().filter_map(|it| it.checkers()));
        // A premove is played in one of the positions that the opponent's move can leave.
        let positions = if input.takes_premove() {
            position.legal_moves().into_iter().map(|reply| position.after(reply)).collect()
        } else {
            vec![*position]
        };
        for position in positions {
            if input.entering_seat() != Some(position.mover()) || !position.must_capture() {
                continue;
            }
            for route in position.legal_routes() {
                if !routes.contains(&route) {
                    routes.push(route);
                }
            }
        }
        Self(routes)
    }

    /// The routes whose paths begin with these squares.
    pub fn starting(&self, start: &[Square]) -> impl Iterator<Item = Move> {
        self.0.iter().copied().filter(move |route| route.path().starts_with(start))
    }

    pub fn can_move(&self, square: Square) -> bool {
        self.0.iter().any(|route| route.from == square)
    }

    /// One route for each move that can begin with these squares.
    pub fn moves_starting(&self, start: &[Square]) -> Vec<Move> {
        let mut moves = Vec::new();
        for route in self.starting(start) {
            if !has_same_move(&moves, route) {
                moves.push(route);
            }
        }
        moves
    }

    /// The move that has exactly this path.
    pub fn along(&self, path: &[Square]) -> Option<Move> {
        self.0.iter().copied().find(|route| route.path() == path)
    }

    pub fn goes_on_from(&self, path: &[Square]) -> bool {
        self.starting(path).any(|route| route.path().len() > path.len())
    }

    /// The squares on which a piece that has come along `path` may land, next or later.
    pub fn landings_after(&self, path: &[Square]) -> Vec<Square> {
        if path.is_empty() {
            return Vec::new();
        }
        self.starting(path).flat_map(|route| route.path().split_off(path.len())).collect()
    }

    /// The longer paths that a tap on `square` could mean. No two lead to the same moves.
    ///
    /// The tap means the next hop if it can, or else the end of a move, or else a landing on the way.
    /// Where each route is a move of its own, it means the shortest way there.
    pub fn ways_on(&self, path: &[Square], square: Square) -> Vec<Vec<Square>> {
        let mut ways = Vec::new();
        for route in self.starting(path) {
            let whole = route.path();
            if let Some(hops) = whole[path.len()..].iter().position(|&landing| landing == square) {
                ways.push(whole[..=path.len() + hops].to_vec());
            }
        }
        if !square.rules().definition().merges_routes {
            let fewest = ways.iter().map(Vec::len).min();
            ways.retain(|way| Some(way.len()) == fewest);
        }
        if let Some(hop) = ways.iter().find(|way| way.len() == path.len() + 1) {
            return vec![hop.clone()];
        }
        if ways.iter().any(|way| self.along(way).is_some()) {
            ways.retain(|way| self.along(way).is_some());
        }
        let mut distinct: Vec<Vec<Square>> = Vec::new();
        for way in ways {
            if !distinct.iter().any(|earlier| self.lead_to_same_moves(earlier, &way)) {
                distinct.push(way);
            }
        }
        distinct
    }

    fn lead_to_same_moves(&self, one: &[Square], other: &[Square]) -> bool {
        let ones = self.moves_starting(one);
        let others = self.moves_starting(other);
        ones.len() == others.len() && ones.iter().all(|&route| has_same_move(&others, route))
    }
}

fn has_same_move(moves: &[Move], route: Move) -> bool {
    moves.iter().any(|&known| Position::is_same_move(known, route))
}
