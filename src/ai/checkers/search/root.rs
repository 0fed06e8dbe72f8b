//! The search as iterative deepening sees it.

use fearless_simd::Simd;

use super::{CheckersSearch, Step};
use crate::ai::Spent;
use crate::ai::analysis::follow;
use crate::ai::checkers::evaluate::MAN;
use crate::ai::checkers::keys::key;
use crate::ai::checkers::order::name;
use crate::ai::checkers::wins::moves_to_end;
use crate::ai::deepen::GameTree;
use crate::ai::entry::TableEntry;
use crate::rules::Rules;
use crate::rules::checkers::{ANY_RULES, Move, Position, with_constant_rules};

/// The search is compiled for each rule set, except where a quick build or a small download counts
/// for more: in the tests, and in the worker for browsers without vector instructions.
const HAS_COPY_FOR_EACH_RULE_SET: bool =
    !cfg!(any(debug_assertions, all(target_family = "wasm", not(target_feature = "simd128"))));

impl<S: Simd> CheckersSearch<'_, S> {
    #[inline(never)]
    fn play_at_root<const RULES: usize>(
        &mut self,
        position: &Position,
        legal: Move,
        step: Step,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        self.play::<RULES>(position, legal.bare(), step, alpha, beta)
    }
}

impl<S: Simd> GameTree for CheckersSearch<'_, S> {
    type Move = Move;

    const DRIFT: i32 = MAN / 12;

    fn value(&mut self, line: &[Move], depth: u8, alpha: i32, beta: i32) -> Result<i32, Spent> {
        let (&legal, before) = line.split_last().expect("a line has a move");
        let mut position = self.root;
        let known = self.path.len();
        for &legal in before {
            self.path.push(key(&position));
            position.play(legal);
        }
        self.path.push(key(&position));
        let step = Step { depth: i32::from(depth) - 1, ply: before.len() as i32, last: 0 };
        let value = if const { HAS_COPY_FOR_EACH_RULE_SET } {
            with_constant_rules!(position.rules(), |RULES| {
                self.play_at_root::<RULES>(&position, legal, step, alpha, beta)
            })
        } else {
            self.play_at_root::<ANY_RULES>(&position, legal, step, alpha, beta)
        };
        self.path.truncate(known);
        value
    }

    fn is_final(&self, value: i32, depth: u8) -> bool {
        moves_to_end(value).is_some_and(|moves| moves <= i32::from(depth))
    }

    fn line(&mut self, first: Move, _: i32) -> Vec<Move> {
        let mut position = self.root;
        let next = |played| {
            position.play(played);
            let key = key(&position) ^ self.salt;
            let favourite = self
                .tables
                .far
                .get(key)
                .or(self.tables.near.get(key))
                .map(|it| TableEntry::unpack(it).best);
            let moves = position.legal_moves();
            let is_expected =
                |&legal: &Move| moves.len() == 1 || Some(name(legal.bare())) == favourite;
            let known = self.probe.and_then(|probe| probe.best_move(&position));
            known.or(moves.iter().copied().find(is_expected))
        };
        follow(first, next)
    }
}
