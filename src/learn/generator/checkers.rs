//! Puzzles of checkers: shots and traps that a plain count of pieces proves, and endings of the tables.
//!
//! The count has a flying king as several men, so a shot that costs a king, or lets one be made, is
//! no gain.

use smallvec::SmallVec;

use super::PuzzleGenerator;
use crate::ai::checkers::worth::lead_in_men;
use crate::rules::checkers::{self, BLACK, BareMove};
use crate::rules::{Point, Position, Rules};

/// A gain has to show at each of these depths, in moves of both sides.
const DEPTHS: [u8; 3] = [4, 6, 8];
/// A position that takes more nodes is too wild for a puzzle.
const MOST_NODES: u32 = 1_000_000;
/// A game with a greater lead than this, in men, is decided without a puzzle's gain.
const WIDEST_LEAD: i32 = 2;
const WIN: i32 = 100;

pub struct Generator;

impl PuzzleGenerator for Generator {
    /// Two games in three are English, because most shots need forced captures.
    fn setups(&self) -> &'static [&'static str] {
        &["checkers rules=english", "checkers rules=english", "checkers rules=house roll=1"]
    }

    fn most_answers(&self) -> usize {
        2
    }

    /// An ending is not provable once the kings have begun to shuffle, since a repetition might
    /// matter.
    fn is_provable(&self, position: &Position) -> bool {
        position.checkers().is_some_and(|it| it.board().count() <= 4 && it.quiet_moves() < 4)
    }

    fn gains(&self, position: &Position) -> Option<Vec<i32>> {
        let position = position
            .checkers()
            .filter(|it| balance(it).abs() <= WIDEST_LEAD && it.board().count() > 4)?;
        let now = balance(position);
        let mut search = PieceSearch { nodes_left: MOST_NODES };
        let mut at = |depth| {
            let gain = |legal: checkers::Move| {
                Some(search.value_after(position, legal.bare(), depth, now, WIN)?.max(now) - now)
            };
            position.legal_moves().into_iter().map(gain).collect::<Option<Vec<_>>>()
        };
        // Most positions have nothing to gain, and the first depth shows that.
        let first = at(DEPTHS[0]).filter(|it| it.iter().any(|gain| (1..WIN / 2).contains(gain)))?;
        if first.iter().filter(|&&gain| gain > 0).count() > self.most_answers() {
            return None;
        }
        DEPTHS[1..].iter().all(|&depth| at(depth).as_ref() == Some(&first)).then_some(first)
    }

    fn is_real_gain(&self, start: &Position, end: &Position) -> bool {
        let lead = |at: &Position| at.checkers().map(|it| lead_in_men(it.board(), start.mover()));
        lead(end) > lead(start)
    }

    /// The shape has the mover at the top. The board has no mirror image.
    fn shape(&self, position: &Position) -> Vec<(u8, Point)> {
        let Some(own) = position.checkers() else { return Vec::new() };
        let mover = position.mover();
        let board = own.board();
        let mut all = Vec::from_iter(board.rules.squares(board.occupied()).map(|square| {
            let mark =
                2 * u8::from(board.owner(square) == Some(mover)) + u8::from(board.is_king(square));
            let seen = if mover == BLACK { square } else { square.turned() };
            (mark, Point::new(seen.column(), seen.row()))
        }));
        all.sort();
        all
    }
}

/// Counts the mover's pieces less the opponent's, in men.
fn balance(position: &checkers::Position) -> i32 {
    lead_in_men(position.board(), position.mover())
}

/// Finds the least depth, up to the first of a proof's, at which the mover can gain something.
pub fn quick_gain(position: &checkers::Position) -> Option<u8> {
    let now = balance(position);
    let mut search = PieceSearch { nodes_left: MOST_NODES };
    let mut gains_at = |depth| search.value(position, depth, now, now + 1) > Some(now);
    if now.abs() > WIDEST_LEAD || !gains_at(DEPTHS[0]) {
        return None;
    }
    (1..=DEPTHS[0]).find(|&depth| gains_at(depth))
}

/// Alpha-beta on the balance of pieces. Forced captures cost no depth, and all are played out.
struct PieceSearch {
    nodes_left: u32,
}

impl PieceSearch {
    /// Finds what a move is worth to the mover, or gives `None` once the nodes have run out.
    fn value_after(
        &mut self,
        position: &checkers::Position,
        legal: BareMove,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let next = position.after_bare(legal);
        let is_forced = legal.is_capture() && position.board().definition().forces_captures;
        let depth = depth.saturating_sub(u8::from(!is_forced));
        if next.mover() == position.mover() {
            self.value(&next, depth, alpha, beta)
        } else {
            self.value(&next, depth, -beta, -alpha).map(|value| -value)
        }
    }

    fn value(
        &mut self,
        position: &checkers::Position,
        depth: u8,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        if let Some(outcome) = position.outcome() {
            let Some(winner) = outcome.winner else { return Some(0) };
            return Some(if winner == position.mover() { WIN } else { -WIN });
        }
        if depth == 0 && !position.must_capture() {
            alpha = alpha.max(balance(position));
        }
        let mut moves = SmallVec::<[BareMove; 32]>::new();
        let mut add = |legal: checkers::Move| moves.push(legal.bare());
        if depth > 0 {
            position.for_each_move(add);
        } else {
            position.board().for_each_capture(position.mover(), &mut add);
        }
        for &legal in &moves {
            if alpha >= beta {
                break;
            }
            alpha = alpha.max(self.value_after(position, legal, depth, alpha, beta)?);
        }
        Some(alpha)
    }
}
