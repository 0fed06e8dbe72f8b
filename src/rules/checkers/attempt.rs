//! Reads a path of squares as a move, or finds what is wrong with it.

use std::str::FromStr;

use super::{Move, Position, Square};
use crate::rules::grid::read_number;
use crate::rules::{NotationError, Refusal, Rules};

/// Two or more square numbers, which may be off the board.
#[derive(Clone, Debug)]
pub struct Attempt(Vec<u8>);

impl FromStr for Attempt {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        text.split(['-', 'x', 'X', '×'])
            .map(|number| read_number(number.trim()))
            .collect::<Option<Vec<_>>>()
            .filter(|numbers| numbers.len() >= 2)
            .map(Self)
            .ok_or(NotationError::UnlikeEither("11-15", "22x15x8"))
    }
}

impl Attempt {
    pub fn along(path: impl IntoIterator<Item = Square>) -> Self {
        Self(path.into_iter().map(Square::number).collect())
    }

    /// The legal moves that this could mean: the one with exactly these landings, or else every
    /// chain with this start and end.
    pub fn candidates(&self, position: &Position) -> Vec<Move> {
        let mut moves = position.legal_moves();
        let ends = (self.0.first().copied(), self.0.last().copied());
        moves.retain(|legal| (Some(legal.from.number()), Some(legal.to.number())) == ends);
        let is_exact =
            |legal: &&Move| legal.path().iter().map(|at| at.number()).eq(self.0.iter().copied());
        match moves.iter().find(is_exact) {
            Some(&exact) => vec![exact],
            None if self.0.len() == 2 => moves,
            None => Vec::new(),
        }
    }

    pub(super) fn resolve(&self, position: &Position) -> Result<Move, Refusal> {
        match self.candidates(position)[..] {
            [only] => Ok(only),
            // A path with no faulty hop that is still no move is a chain cut short.
            [] => self.check_hops(position).and(Err(Refusal::MustContinue)),
            _ => Err(Refusal::Ambiguous),
        }
    }

    fn check_hops(&self, position: &Position) -> Result<(), Refusal> {
        let board = position.board();
        let seat = position.mover();
        let square = |number| Square::numbered(number).ok_or(Refusal::OffBoard);
        let origin = square(self.0[0])?;
        let mut prey = board.pieces[seat.opponent().index()];
        let mut has_stepped = false;
        for (index, hop) in self.0.windows(2).enumerate() {
            let (from, to) = (square(hop[0])?, square(hop[1])?);
            let distance = from.row().abs_diff(to.row());
            if board.owner(origin) != Some(seat) {
                return Err(Refusal::NotYourPiece);
            }
            if to == from || (to != origin && board.owner(to).is_some()) {
                return Err(Refusal::Occupied);
            }
            if distance != from.column().abs_diff(to.column()) {
                return Err(Refusal::NotDiagonal);
            }
            if !board.is_king(origin) && (to.row() > from.row()) != (seat == super::BLACK) {
                return Err(Refusal::Backward);
            }
            let jumped = from.between(to).mask();
            match distance {
                1 if index == 0 => has_stepped = true,
                2 if !has_stepped && prey & jumped != 0 => prey ^= jumped,
                _ => return Err(Refusal::CannotReach),
            }
            if has_stepped && position.must_capture() {
                return Err(Refusal::MustCapture);
            }
        }
        Ok(())
    }
}
