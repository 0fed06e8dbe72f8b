//! Checkers, under house rules or as English draughts.

mod attempt;
mod fen;
mod moves;
mod openings;
mod options;
mod perft;
pub mod square;

use std::hash::Hash;

pub use attempt::Attempt;
pub use fen::Fen;
pub use moves::{Board, Move};
pub use options::{Options, RuleSet};
pub use square::Square;

use super::{Colour, Ending, Outcome, Refusal, Rules, Seat, SetupError};
use crate::i18n::{Phrase, tr};

/// The top side, which starts on 1 to 12.
pub const BLACK: Seat = Seat(0);
/// The bottom side, which FEN and PDN call White.
pub const RED: Seat = Seat(1);

/// So many moves in a row without a capture or a move by a man draw the game.
pub const QUIET_LIMIT: u32 = 80;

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
    quiet_moves: u32,
    mover: Seat,
    rules: RuleSet,
}

impl Position {
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// Whether the mover can capture, under rules that then allow nothing else.
    pub fn must_capture(&self) -> bool {
        self.rules == RuleSet::English && self.board.jumpers(self.mover) != 0
    }

    /// The number of moves since the last capture or move by a man.
    pub fn quiet_moves(&self) -> u32 {
        self.quiet_moves
    }

    pub fn fen(&self) -> Fen {
        Fen { board: self.board, mover: self.mover }
    }

    /// Passes over a mover who is blocked under house rules, and says whether it did.
    #[inline(always)]
    fn skip_if_blocked(&mut self) -> bool {
        let skips = self.board.skips(self.mover, self.rules);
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

    const COLOURS: &[Colour] = &[Colour::Black, Colour::Red];

    fn title() -> Phrase {
        tr!("rules-title-checkers")
    }

    fn start(options: &Options) -> Result<Self, SetupError> {
        let Fen { board, mover } = options.opening()?;
        let mut position =
            Self { board, scores: [0; 2], quiet_moves: 0, mover, rules: options.rules };
        position.skip_if_blocked();
        Ok(position)
    }

    fn scores(&self) -> &[u32] {
        &self.scores
    }

    fn mover(&self) -> Seat {
        self.mover
    }

    #[inline(always)]
    fn outcome(&self) -> Option<Outcome> {
        for loser in [self.mover, self.mover.opponent()] {
            if self.board.of(loser) == 0 {
                return Some(Outcome::win(loser.opponent(), Ending::NoPieces));
            }
        }
        (!self.board.can_move(self.mover)).then(|| match self.rules {
            RuleSet::House => Outcome::draw(Ending::BothBlocked),
            RuleSet::English => Outcome::win(self.mover.opponent(), Ending::NoMoves),
        })
    }

    #[inline]
    fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        // Only a FEN can leave the mover with pieces and no opponent.
        if self.board.pieces[self.mover.opponent().index()] != 0 {
            self.board.for_each_move(self.mover, self.rules, &mut visit);
        }
    }

    fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            _ if self.outcome().is_some() => 0,
            _ => perft::count(&self.board, self.mover, self.rules, depth),
        }
    }

    fn check(&self, attempt: &Attempt) -> Result<Move, Refusal> {
        attempt.resolve(self)
    }

    #[inline(always)]
    fn play(&mut self, played: Move) -> Effects {
        let is_quiet = self.board.is_king(played.from) && !played.is_capture();
        self.quiet_moves = if is_quiet { self.quiet_moves + 1 } else { 0 };
        for (seat, score) in Seat::all(2).zip(&mut self.scores) {
            *score += u32::from(seat == self.mover) * played.captured.count_ones();
        }
        let crowned = self.board.apply(self.mover, played);
        self.mover = self.mover.opponent();
        Effects { played, crowned, skipped: self.skip_if_blocked() }
    }

    fn as_start(&self) -> Options {
        Options { rules: self.rules, roll: None, fen: Some(self.fen()) }
    }

    fn identity(&self) -> impl Hash {
        (self.rules as u8, self.board.pieces, self.board.kings, self.mover)
    }

    fn why_unplayable(&self) -> Option<Phrase> {
        let most = Board::OPENING.of(BLACK).count_ones();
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
        let recent = earlier.take(self.quiet_moves as usize);
        if recent.filter(|position| position.fen() == self.fen()).nth(1).is_some() {
            return Some(Ending::Repetition);
        }
        (self.quiet_moves >= QUIET_LIMIT).then_some(Ending::NoProgress)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::rules::Game;

    fn game(options: &str) -> Game {
        Game::new(format!("checkers {options}").parse().unwrap()).unwrap()
    }

    #[test]
    fn english_move_counts_are_the_published_ones() {
        let start = *game("rules=english").position();
        let counts: Vec<_> = (1..=9).map(|depth| start.perft(depth)).collect();
        assert_eq!(counts, [7, 49, 302, 1469, 7361, 36768, 179_740, 845_931, 3_963_680]);
    }

    #[test]
    fn the_eightieth_quiet_move_draws() {
        let mut game = game("fen=B:WK29,K32:BK1,K4");
        let mut seen = vec![*game.position()];
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        while game.turn().is_some() {
            let position = *game.position().checkers().unwrap();
            let is_new = |legal: &Move| {
                let fen = position.after(*legal).fen();
                !legal.is_capture() && seen.iter().all(|old| old.checkers().unwrap().fen() != fen)
            };
            let fresh = position.legal_moves().into_iter().filter(is_new);
            let next = fresh.choose(&mut rng).unwrap();
            seen.push(game.play(crate::rules::Move::Checkers(next)).unwrap().after);
        }
        assert_eq!((game.cursor(), game.outcome()), (80, Some(Outcome::draw(Ending::NoProgress))));
    }

    #[test]
    fn a_record_may_go_on_after_a_repetition() {
        let mut game = game("rules=english fen=B:WK32:BK1");
        for text in ["1-5", "32-28", "5-1", "28-32"].repeat(2) {
            game.play_text(text).unwrap();
        }
        assert_eq!(game.play_text("1-6"), Err(Refusal::GameOver.into()));
        game.play_past_draw("1-6").unwrap();
        game.seek(8);
        assert_eq!(game.turn(), Some(BLACK));
    }

    #[test]
    fn a_path_is_refused_for_its_first_faulty_hop() {
        let mut game = game("fen=B:W14,26,27:B9,22,K4");
        for (text, code) in [
            ("9-9", "taken"),
            ("9-13-17", "cannot-reach"),
            ("9x18x9", "backward"),
            ("9x18x33", "off-board"),
            ("22x31x24", "backward"),
            ("4-15", "cannot-reach"),
            ("0-4", "off-board"),
            ("9", "syntax"),
        ] {
            assert_eq!(game.play_text(text).unwrap_err().code(), code, "{text}");
        }
    }

    #[test]
    fn a_side_without_pieces_has_lost_whoever_is_to_move() {
        for options in ["fen=B:W:B1", "fen=W:W:B1", "rules=english fen=B:W:B1"] {
            let game = game(options);
            assert_eq!(game.outcome(), Some(Outcome::win(BLACK, Ending::NoPieces)));
            assert_eq!(game.position().perft(1), 0);
        }
    }
}
