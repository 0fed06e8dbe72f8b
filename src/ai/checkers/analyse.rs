//! The best lines of a position: from the endgame tables if it is in them, or else by search.

use super::bias::Bias;
use super::endgames::EndgameProbe;
use super::search::{CheckersSearch, MAX_DEPTH};
use super::wins::{moves_to_end, worth};
use super::{TABLE_POLL, is_proven, oracle, table_for, value, weights};
use crate::ai::analysis::follow;
use crate::ai::processor::with_best_simd;
use crate::ai::ranking::Ranking;
use crate::ai::{Analyser, Analysis, Budget, Variation};
use crate::rules::Rules;
use crate::rules::checkers::{Move, Position};

pub fn analyser(
    root: Position,
    earlier: Vec<Position>,
    lines: usize,
    budget: &Budget,
) -> Analyser<Move> {
    let table = table_for(budget);
    let network = weights::tuned(root.rules());
    let mut ranking = Ranking::new(root.legal_moves(), lines);
    Box::new(move |budget| {
        // The tables may have become ready since the last call.
        let probe = EndgameProbe::prepare(&root, budget);
        if let Some(analysis) = probe.and_then(|it| look_up(it, &root, &earlier, lines, budget)) {
            return analysis;
        }
        ranking.race(budget, |ranking, meter| {
            with_best_simd!(|simd| {
                let search = CheckersSearch::new(
                    simd,
                    &root,
                    &earlier,
                    network,
                    Bias::default(),
                    &table,
                    meter,
                );
                ranking.deepen(&mut search.probing(probe), ranking.depth + 1..=MAX_DEPTH);
            });
        });
        let is_exhausted = ranking.depth == MAX_DEPTH;
        let waits = is_exhausted && probe.is_some_and(|probe| probe.expects(&root));
        if waits && cfg!(not(target_family = "wasm")) {
            std::thread::sleep(TABLE_POLL);
        }
        let lines = ranking.lines.iter().cloned();
        Analysis {
            depth: ranking.depth.into(),
            lines: lines
                .map(|(moves, found)| variation(moves, found, is_proven(&root, found)))
                .collect(),
            is_final: ranking.is_final || is_exhausted && !waits,
        }
    })
}

fn look_up(
    probe: EndgameProbe,
    root: &Position,
    earlier: &[Position],
    lines: usize,
    budget: &Budget,
) -> Option<Analysis<Move>> {
    let oracle = oracle(Some(probe), root, earlier, budget)?;
    let line = |(first, verdict)| {
        let mut position = *root;
        let next = |played| {
            position.play(played);
            probe.best_move(&position)
        };
        let moves = follow(first, next);
        variation(moves, worth(verdict, 0), oracle.proves(verdict))
    };
    let lines = oracle.rank(&root.legal_moves())?.into_iter().take(lines).map(line).collect();
    Some(Analysis { depth: MAX_DEPTH.into(), lines, is_final: oracle.knows_repetitions })
}

pub(super) fn variation(moves: Vec<Move>, found: i32, exact: bool) -> Variation<Move> {
    let ends_in = moves_to_end(found).filter(|_| exact).map(|moves| moves as u16);
    Variation { moves, value: value(found), exact, ends_in }
}
