//! Checkers, under any of its [rule sets](RuleSet).

mod attempt;
mod board;
mod captures;
mod constant;
mod draws;
mod fen;
mod layout;
mod locales;
mod moves;
mod names;
mod openings;
mod options;
mod perft;
mod priority;
mod rule_set;
mod square;
#[cfg(test)]
mod tests;

use std::hash::Hash;

pub use attempt::Attempt;
pub use board::Board;
pub use constant::ANY_RULES;
pub(crate) use constant::with_constant_rules;
use draws::Tallies;
pub use draws::{DrawCount, DrawRule, Situation};
pub use fen::Fen;
pub use layout::{Direction, Layout};
pub use moves::{BareMove, Move};
pub use options::Options;
pub use priority::Priority;
pub use rule_set::{Definition, RuleSet};
pub use square::{Notation, Square};

use super::{Ending, NotationError, Outcome, Refusal, Rules, Seat, SetupError};
use crate::i18n::{Phrase, tr};

/// The top side.
pub const BLACK: Seat = Seat(0);
/// The bottom side. FEN and PDN call it White, whatever colour it is shown in.
pub const WHITE: Seat = Seat(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effects {
    pub played: Move,
    pub crowned: bool,
    /// The opponent cannot move, so the same seat moves again.
    pub skipped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    scores: [u32; 2],
    quiet_moves: u16,
    tallies: Tallies,
    mover: Seat,
}

impl Position {
    #[inline(always)]
    pub fn board(&self) -> &Board {
        &self.board
    }

    #[inline(always)]
    pub fn rules(&self) -> RuleSet {
        self.board.rules
    }

    /// Whether the mover can capture, under rules that then allow nothing else.
    pub fn must_capture(&self) -> bool {
        self.board.definition().forces_captures && self.board.jumpers(self.mover) != 0
    }

    /// The number of moves since the last capture or move by a man.
    #[inline(always)]
    pub fn quiet_moves(&self) -> u32 {
        self.quiet_moves.into()
    }

    /// The counts towards a draw that are running. That of quiet moves always is, and comes last.
    pub fn draw_counts(&self) -> impl Iterator<Item = DrawCount> + use<> {
        let quiet = DrawCount { rule: DrawRule::quiet(self.rules()), played: self.quiet_moves() };
        self.tallies.running(self.rules()).chain([quiet])
    }

    /// Whether one of the counts has run out.
    #[inline(always)]
    pub fn is_drawn_by_count(&self) -> bool {
        self.quiet_moves() >= self.rules().quiet_limit() || self.tallies.has_run_out(self.rules())
    }

    pub fn fen(&self) -> Fen {
        Fen { board: self.board, mover: self.mover }
    }

    /// The position after a legal move, for a search. It does not keep the score.
    #[inline(always)]
    pub fn after_bare(mut self, legal: BareMove) -> Self {
        self.move_pieces(legal);
        self.skip_if_blocked();
        self
    }

    /// Makes a move and passes the turn on, and says whether a man was crowned.
    #[inline(always)]
    fn move_pieces(&mut self, legal: BareMove) -> bool {
        let before = self.board;
        let is_quiet = before.is_king(legal.from) && !legal.is_capture();
        self.quiet_moves = if is_quiet { self.quiet_moves.saturating_add(1) } else { 0 };
        let crowned = self.board.apply(self.mover, legal);
        self.tallies = self.tallies.after_move(before, self.board);
        self.mover = self.mover.opponent();
        crowned
    }

    /// Passes over a mover who is blocked, if the rules do so, and says whether it did.
    #[inline(always)]
    fn skip_if_blocked(&mut self) -> bool {
        let skips = self.board.skips(self.mover);
        if skips {
            self.mover = self.mover.opponent();
        }
        skips
    }
}

impl Rules for Position {
    type Options = Options;
    type Attempt = Attempt;
    type Move = Move;
    type Effects = Effects;

    fn title() -> Phrase {
        tr!("rules-title-checkers")
    }

    fn start(options: &Options) -> Result<Self, SetupError> {
        let Fen { board, mover } = options.opening()?;
        let tallies = Tallies::starting_on(&board);
        let mut position = Self { board, scores: [0; 2], quiet_moves: 0, tallies, mover };
        position.skip_if_blocked();
        Ok(position)
    }

    fn scores(&self) -> &[u32] {
        &self.scores
    }

    #[inline(always)]
    fn mover(&self) -> Seat {
        self.mover
    }

    fn first_seat(&self) -> Seat {
        self.board.definition().first_mover.unwrap_or(BLACK)
    }

    #[inline(always)]
    fn outcome(&self) -> Option<Outcome> {
        for loser in [self.mover, self.mover.opponent()] {
            if self.board.of(loser) == 0 {
                return Some(Outcome::win(loser.opponent(), Ending::NoPieces));
            }
        }
        if self.board.can_move(self.mover) {
            None
        } else if self.board.definition().skips_blocked {
            Some(Outcome::draw(Ending::BothBlocked))
        } else {
            Some(Outcome::win(self.mover.opponent(), Ending::NoMoves))
        }
    }

    #[inline]
    fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        // Only a FEN can leave the mover with pieces and no opponent.
        if self.board.of(self.mover.opponent()) != 0 {
            self.board.for_each_move(self.mover, &mut visit);
        }
    }

    fn is_same_move(one: Move, other: Move) -> bool {
        one == other || one.from.rules().definition().merges_routes && one.bare() == other.bare()
    }

    fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            _ if self.outcome().is_some() => 0,
            _ => perft::count(&self.board, self.mover, depth),
        }
    }

    fn read_attempt(&self, text: &str) -> Result<Attempt, NotationError> {
        Attempt::read(self.rules(), text)
    }

    fn check(&self, attempt: &Attempt) -> Result<Move, Refusal> {
        attempt.resolve(self)
    }

    fn play(&mut self, played: Move) -> Effects {
        self.scores[self.mover.index()] += played.captured.count_ones();
        let crowned = self.move_pieces(played.bare());
        Effects { played, crowned, skipped: self.skip_if_blocked() }
    }

    fn as_start(&self) -> Options {
        Options::starting_from(self.fen())
    }

    fn identity(&self) -> impl Hash {
        (self.board, self.mover)
    }

    fn why_unplayable(&self) -> Option<Phrase> {
        let most = self.board.layout().home(BLACK).count_ones();
        for count in self.board.pieces.map(u64::count_ones) {
            if count == 0 {
                return Some(tr!("rules-unplayable-no-pieces"));
            }
            if count > most {
                return Some(tr!("rules-unplayable-too-many-pieces", count = count, most = most));
            }
        }
        self.outcome().map(|_| tr!("rules-unplayable-blocked"))
    }

    fn draw_by_history(&self, earlier: impl Iterator<Item = Self>) -> Option<Ending> {
        // Nothing from before the last capture or move by a man can stand again.
        let recent = earlier.take(self.quiet_moves.into());
        let times = 1 + recent.filter(|position| position.fen() == self.fen()).count();
        let repetitions = self.board.definition().repetitions;
        if times >= repetitions.into() {
            return Some(Ending::Repetition(repetitions));
        }
        let finished = self.draw_counts().find(|count| count.left() == 0)?;
        Some(Ending::NoProgress(finished.rule))
    }
}
