//! What an engine's own values promise, before [`ask::judge`] caps them at the best move's.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::{setups, start};
use crate::ai::{Appraisal, Engine, Limits, Random, Value, ask};
use crate::games::with_games;
use crate::rules::{GameKind, Position, Rules, Seat};

/// From none, through budgets that cut a proof short, to enough for a small ending.
const NODES: [u64; 4] = [0, 600, 2000, 6000];
/// Only the end of a game is looked at closely, since that is where proofs begin.
const LAST_MOVES: usize = 24;
/// About how many positions brute force may visit for one move.
const BRUTE_FORCE_NODES: u64 = 1000;

/// How many values of each sort were checked.
#[derive(Debug, Default)]
struct Seen {
    estimated: usize,
    exact: usize,
    brute_forced: usize,
}

#[test]
fn appraisals_agree_with_themselves_and_with_brute_force() {
    for &kind in GameKind::ALL {
        let mut seen = Seen::default();
        for game in setups().map(start).filter(|game| game.kind() == kind && game.seats() == 2) {
            macro_rules! check_any {
                ($($Game:ident: $module:ident $title:literal),+) => {
                    match *game.position() {
                        $(Position::$Game(start) => check_game(start, kind, &mut seen)),+
                    }
                };
            }
            with_games!(check_any);
        }
        assert!(
            seen.estimated > 0 && seen.exact > 0 && seen.brute_forced > 0,
            "{kind:?}: {seen:?}"
        );
    }
}

fn check_game<E: Engine>(start: E, kind: GameKind, seen: &mut Seen) {
    let (mut line, mut random) = (vec![start], Random::seed_from_u64(1));
    while let Some(&last) = line.last()
        && let Some(&chosen) = last.legal_moves().choose(&mut random)
    {
        line.push(last.after(chosen));
    }
    let length = line.len() - 1;
    for index in (0..length).filter(|index| index % 16 == 0 || index + LAST_MOVES >= length) {
        let (position, moves) = (line[index], line[index].legal_moves());
        let candidates = Vec::from_iter(moves.iter().map(|&legal| vec![legal]));
        let truth =
            |&legal| brute_force(position.after(legal), position.mover(), BRUTE_FORCE_NODES);
        let truths = Vec::from_iter(moves.iter().map(truth));
        for nodes in NODES {
            let appraisal = position.appraise(&[], &candidates, &Limits::nodes(nodes).start());
            let case = format!("{nodes} nodes in {position:?}: {appraisal:?}");
            check_order(&appraisal, &moves, kind, &case);
            if !appraisal.exact {
                seen.estimated += moves.len();
                continue;
            }
            for (value, &[low, high]) in appraisal.values.iter().zip(&truths) {
                assert_eq!(*value, Value::certain(value.lead), "{case}");
                assert!((low..=high).contains(&value.chance), "not {low} to {high} with {case}");
                seen.exact += 1;
                seen.brute_forced += usize::from(low == high);
            }
        }
    }
}

/// Every legal move is a candidate, so the best move is one of them.
fn check_order<M: Eq>(appraisal: &Appraisal<M>, moves: &[M], kind: GameKind, case: &str) {
    let Appraisal { best, best_value, values, exact } = appraisal;
    assert_eq!(values.len(), moves.len(), "{case}");
    let own = moves.iter().position(|legal| legal == best).map(|index| values[index]);
    assert_eq!(own, Some(*best_value), "{case}");
    // Playouts are a sample, in which a rival may have more luck than the best move.
    let is_sampled = kind == GameKind::Dots && !exact;
    for value in values {
        assert!(value.lead.is_finite() && (0.0..=1.0).contains(&value.chance), "{case}");
        assert!(is_sampled || value.lead <= best_value.lead, "{case}");
        let is_proven = value.chance == 1.0 || best_value.chance == 0.0;
        assert!((is_sampled && !is_proven) || value.chance <= best_value.chance, "{case}");
    }
}

/// The least and the most that `seat`'s chance can be, by plain minimax on about so many `nodes`.
fn brute_force<R: Rules>(position: R, seat: Seat, nodes: u64) -> [f32; 2] {
    if let Some(outcome) = position.outcome() {
        return [outcome.winner.map_or(0.5, |winner| f32::from(winner == seat)); 2];
    }
    let moves = position.legal_moves();
    let Some(share) = nodes.checked_sub(moves.len() as u64) else { return [0.0, 1.0] };
    let pick = if position.mover() == seat { f32::max } else { f32::min };
    let bounds = |&legal| brute_force(position.after(legal), seat, share / moves.len() as u64);
    let better = |one: [f32; 2], other: [f32; 2]| [0, 1].map(|end| pick(one[end], other[end]));
    moves.iter().map(bounds).reduce(better).unwrap()
}

#[test]
fn a_judgement_gives_the_best_move_full_quality_and_no_move_more() {
    for game in setups().map(start).filter(|game| game.seats() == 2) {
        let legal = Vec::from_iter(game.legal_moves().iter().map(ToString::to_string));
        let judgement = ask::judge(&game, &legal, &Limits::nodes(3000).start()).unwrap();
        let quality = |index: usize| judgement.candidates[index].quality;
        assert_eq!(legal.iter().position(|text| *text == judgement.best).map(quality), Some(1.0));
        assert_eq!((0..legal.len()).map(quality).reduce(f32::max), Some(1.0));
    }
}
