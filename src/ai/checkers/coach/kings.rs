//! Tells of an exchange in which a flying king is won, lost or made. A count of pieces would mislead
//! there, since such a king is worth several men.

use super::origin;
use crate::ai::coach::position_after;
use crate::i18n::{Phrase, tr};
use crate::rules::Seat;
use crate::rules::checkers::{Move, Position};

/// What an exchange costs a seat and brings it. Each piece counts as what it was at the start, so a
/// man that is crowned and then captured is a man.
pub struct KingExchange {
    pub given: Pieces,
    taken: Pieces,
    /// Whether the seat is left with a king that it did not have.
    crowns: bool,
    opponent_crowns: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Pieces {
    men: u32,
    kings: u32,
}

impl KingExchange {
    /// Gives `None` unless kings fly, and the moves win, lose or make one.
    pub fn of(start: &Position, moves: &[Move], seat: Seat) -> Option<Self> {
        let board = start.board();
        if !board.definition().kings_fly {
            return None;
        }
        let end = *position_after(start, moves).board();
        // These are the squares on which the pieces that are left began.
        let origins = |pieces| {
            let squares = board.rules.squares(pieces);
            squares.fold(0, |origins, square| origins | origin(square, moves).mask())
        };
        let captured = |seat| {
            let gone = board.of(seat) & !origins(end.of(seat));
            let kings = (gone & board.kings).count_ones();
            Pieces { men: gone.count_ones() - kings, kings }
        };
        let crowns = |seat| origins(end.of(seat) & end.kings) & !board.kings != 0;
        let exchange = Self {
            given: captured(seat),
            taken: captured(seat.opponent()),
            crowns: crowns(seat),
            opponent_crowns: crowns(seat.opponent()),
        };
        let captures_king = exchange.given.kings + exchange.taken.kings > 0;
        (captures_king || exchange.crowns || exchange.opponent_crowns).then_some(exchange)
    }

    /// Says what the move that leads to the exchange does, for better or worse.
    pub fn describe(&self) -> Phrase {
        self.fill_in(tr!("coach-checkers-king-exchange"))
    }

    pub fn describe_as_missed(&self) -> Phrase {
        self.fill_in(tr!("coach-checkers-misses-king-exchange"))
    }

    fn fill_in(&self, phrase: Phrase) -> Phrase {
        let captures = if self.given.is_empty() {
            "own"
        } else if self.taken.is_empty() {
            "theirs"
        } else {
            "both"
        };
        let crowns = match (self.crowns, self.opponent_crowns) {
            (true, true) => "both",
            (true, false) => "own",
            (false, true) => "theirs",
            (false, false) => "none",
        };
        phrase
            .with("given", self.given.phrase())
            .with("taken", self.taken.phrase())
            .with("captures", captures)
            .with("crowns", crowns)
    }
}

impl Pieces {
    fn is_empty(self) -> bool {
        self.men + self.kings == 0
    }

    pub fn phrase(self) -> Phrase {
        let men = tr!("coach-men", count = self.men);
        let kings = tr!("coach-kings", count = self.kings);
        if self.kings == 0 {
            men
        } else if self.men == 0 {
            kings
        } else {
            tr!("coach-kings-and-men", kings = kings, men = men)
        }
    }
}
