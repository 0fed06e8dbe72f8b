//! How a rule set chooses among captures.

use super::captures::Routes;
use super::{Board, Move};
use crate::rules::Refusal;

/// One reason why a capture must be played before another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    MostPieces,
    /// A king must capture rather than a man.
    WithKing,
    MostKings,
    /// Of two chains, the one that meets a king sooner comes first.
    KingsEarliest,
}

impl Priority {
    /// Measures a capture. The one with the greatest measure comes first.
    #[inline]
    fn measure(self, board: &Board, capture: Move) -> u32 {
        let kings = capture.captured & board.kings;
        match self {
            Self::MostPieces => capture.captured.count_ones(),
            Self::WithKing => board.is_king(capture.from).into(),
            Self::MostKings => kings.count_ones(),
            Self::KingsEarliest if kings == 0 => 0,
            // The chains are equally long by now, so each victim can be a binary digit.
            Self::KingsEarliest => {
                let digits = capture.victims().into_iter().map(|it| u32::from(board.is_king(it)));
                digits.fold(0, |number, digit| 2 * number + digit)
            }
        }
    }

    fn refusal(self, best_measure: u32) -> Refusal {
        match self {
            Self::MostPieces => Refusal::MustTakeMost(best_measure),
            Self::WithKing => Refusal::MustTakeWithKing,
            Self::MostKings => Refusal::MustTakeMostKings(best_measure),
            Self::KingsEarliest => Refusal::MustTakeKingSooner,
        }
    }
}

/// Drops the routes that the rules put below another.
#[inline]
pub(super) fn keep_foremost(board: &Board, routes: &mut Routes) {
    for priority in board.definition().priorities {
        let best = routes.iter().map(|&route| priority.measure(board, route)).max();
        routes.retain(|&mut route| Some(priority.measure(board, route)) == best);
    }
}

/// Names the rule that puts all the `routes` below a `legal` capture, if one does. It is the rule
/// that stops the best of them.
pub(super) fn why_outranked(board: &Board, routes: &[Move], legal: Move) -> Option<Refusal> {
    let mut left = routes.to_vec();
    for priority in board.definition().priorities {
        let best = priority.measure(board, legal);
        left.retain(|&route| priority.measure(board, route) == best);
        if left.is_empty() && !routes.is_empty() {
            return Some(priority.refusal(best));
        }
    }
    None
}
