//! Reads a path of squares as a move, or finds what is wrong with it.

use super::priority::why_outranked;
use super::{BLACK, Board, Move, Position, RuleSet, Square};
use crate::rules::{NotationError, Refusal, Rules, Seat};

/// Two or more places. Each is a square, or else the reason why it is none.
#[derive(Clone, Debug)]
pub struct Attempt(Vec<Result<Square, Refusal>>);

impl Attempt {
    pub fn read(rules: RuleSet, text: &str) -> Result<Self, NotationError> {
        let notation = &rules.definition().notation;
        // Those who name squares by letters write a capture as `c3:e5`.
        let is_separator =
            |sign| matches!(sign, '-' | 'x' | 'X' | '×') || notation.uses_letters && sign == ':';
        let [step, capture] = notation.examples;
        text.split(is_separator)
            .map(|name| Square::read(rules, name))
            .collect::<Option<Vec<_>>>()
            .filter(|places| places.len() >= 2)
            .map(Self)
            .ok_or(NotationError::UnlikeEither(step, capture))
    }

    pub fn along(path: impl IntoIterator<Item = Square>) -> Self {
        Self(path.into_iter().map(Ok).collect())
    }

    /// The legal moves that this could mean: the one that has a route with exactly these landings,
    /// or else every chain with this start and end.
    pub fn candidates(&self, position: &Position) -> Vec<Move> {
        let mut moves = position.legal_moves();
        moves.retain(|&legal| self.has_ends_of(legal));
        if let Some(&exact) = moves.iter().find(|&&legal| self.is_path_of(legal)) {
            return vec![exact];
        }
        if self.0.len() > 2 {
            let routes = position.legal_routes();
            let meant = routes.iter().find(|&&route| self.is_path_of(route));
            moves.retain(|legal| meant.is_some_and(|route| route.bare() == legal.bare()));
        }
        moves
    }

    fn has_ends_of(&self, route: Move) -> bool {
        self.0.first() == Some(&Ok(route.from)) && self.0.last() == Some(&Ok(route.to))
    }

    fn is_path_of(&self, route: Move) -> bool {
        route.path().into_iter().map(Ok).eq(self.0.iter().copied())
    }

    pub(super) fn resolve(&self, position: &Position) -> Result<Move, Refusal> {
        match self.candidates(position)[..] {
            [only] => Ok(only),
            [] => Err(self.fault(position)),
            _ => Err(Refusal::Ambiguous),
        }
    }

    fn fault(&self, position: &Position) -> Refusal {
        let is_meant =
            |route| self.is_path_of(route) || self.0.len() == 2 && self.has_ends_of(route);
        let outranked = position.why_outranked(is_meant);
        // A whole route with no faulty hop is outranked, and any other such path is cut short.
        outranked.or(self.check_hops(position).err()).unwrap_or(Refusal::MustContinue)
    }

    fn check_hops(&self, position: &Position) -> Result<(), Refusal> {
        if self.0[..2].contains(&Err(Refusal::OffBoard)) {
            return Err(Refusal::OffBoard);
        }
        let is_own = |&square: &Square| position.board().owner(square) == Some(position.mover());
        let origin = self.0[0].ok().filter(is_own).ok_or(Refusal::NotYourPiece)?;
        let mut walk = Walk {
            board: position.board(),
            seat: position.mover(),
            origin,
            is_king: position.board().is_king(origin),
            captured: 0,
            has_stepped: false,
        };
        for hop in self.0.windows(2) {
            walk.hop(hop[0]?, hop[1]?)?;
            if walk.has_stepped && position.must_capture() {
                return Err(Refusal::MustCapture);
            }
        }
        Ok(())
    }
}

/// A piece that is taken along a path, one hop at a time.
struct Walk<'a> {
    board: &'a Board,
    seat: Seat,
    origin: Square,
    is_king: bool,
    captured: u64,
    has_stepped: bool,
}

impl Walk<'_> {
    fn hop(&mut self, from: Square, to: Square) -> Result<(), Refusal> {
        let definition = self.board.definition();
        let standing = self.board.occupied() & !self.origin.mask();
        if to == from || standing & to.mask() != 0 {
            return Err(Refusal::Occupied);
        }
        let between = from.between(to).ok_or(Refusal::NotDiagonal)?;
        let is_backward = (to.row() > from.row()) != (self.seat == BLACK);
        if is_backward && !self.is_king {
            if !definition.men_capture_backward {
                return Err(Refusal::Backward);
            } else if between == 0 {
                return Err(Refusal::StepsBackward);
            }
        }

        let flies = self.is_king && definition.kings_fly;
        let passed = between & standing;
        let prey = self.board.of(self.seat.opponent()) & !self.captured;
        let is_first = self.captured == 0 && !self.has_stepped;
        let is_step = passed == 0 && (flies || between == 0);
        let is_jump =
            passed.is_power_of_two() && passed & prey != 0 && (flies || between == passed);
        if is_step && is_first {
            self.has_stepped = true;
        } else if is_jump && !self.has_stepped {
            if passed & self.board.kings != 0 && !self.is_king && !definition.men_capture_kings {
                return Err(Refusal::ManTakesKing);
            }
            self.captured |= passed;
        } else if flies {
            return Err(Refusal::CannotFly);
        } else if definition.kings_fly {
            return Err(Refusal::ManCannotReach);
        } else {
            return Err(Refusal::CannotReach);
        }
        let has_arrived = to.mask() & self.board.layout().far_end(self.seat) != 0;
        self.is_king |= has_arrived && definition.crowns_mid_chain;
        Ok(())
    }
}

impl Position {
    /// Every way to make a legal move. Where routes with the same result are one move, each of them
    /// is listed.
    pub fn legal_routes(&self) -> Vec<Move> {
        let legal = self.legal_moves();
        if !self.must_capture() {
            return legal;
        }
        let mut routes = self.all_routes();
        routes.retain(|route| legal.iter().any(|it| it.bare() == route.bare()));
        routes
    }

    /// Looks at the chains that are `meant`, and names the rule that puts them all below another
    /// capture. It gives `None` if there are no such chains, or if one of them is legal.
    pub fn why_outranked(&self, is_meant: impl Fn(Move) -> bool) -> Option<Refusal> {
        let mut routes = self.all_routes();
        routes.retain(|&route| is_meant(route));
        why_outranked(self.board(), &routes, *self.legal_moves().first()?)
    }

    fn all_routes(&self) -> Vec<Move> {
        let board = self.board();
        let mut routes = Vec::new();
        board.for_each_route(self.mover(), board.jumpers(self.mover()), &mut |it| routes.push(it));
        routes
    }
}
