use fearless_simd::dispatch;
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::node::{SquareLayout, open_squares};
use super::solver::TribeSolver;
use super::tally::MOST_CELLS;
use super::*;
use crate::ai::coach::tests::phrase;
use crate::ai::deepen::Root;
use crate::ai::processor::assert_same_with_every_simd;
use crate::ai::tests::benchmarks::count_solved;
use crate::ai::{Limits, TranspositionTable};
use crate::rules::tribe::{Options, bit_index, cell_at};
use crate::rules::{Game, Rules, Setup, bits};

/// Random play down to so many empty cells.
fn late(options: Options, empties: u32, seed: u64) -> Position {
    let mut random = Random::seed_from_u64(seed);
    let mut position = Position::start(&options).unwrap();
    while position.empty().count_ones() > empties {
        position.play(*position.legal_moves().choose(&mut random).unwrap());
    }
    position
}

fn after(moves: &str) -> Position {
    let mut game = Game::new(Setup::Tribe(Options::default())).unwrap();
    for text in moves.split(' ') {
        assert!(game.play_text(text).is_ok());
    }
    *game.position().tribe().unwrap()
}

/// The final margin by plain minimax on the rules. Only identical positions share work.
fn brute_force(position: Position, known: &mut Known) -> i32 {
    let seat = position.mover();
    let key = (position.pieces(seat), position.empty(), position.multipliers());
    let to_come = known.get(&key).copied().unwrap_or_else(|| {
        let margins = position
            .legal_moves()
            .into_iter()
            .map(|cell| -brute_force(position.after(cell), known));
        margins.max().map_or(0, |margin| margin - lead(&position))
    });
    known.insert(key, to_come);
    lead(&position) + to_come
}

type Known = std::collections::HashMap<(u64, u64, [u32; 2]), i32>;

#[test]
fn the_solver_agrees_with_brute_force() {
    for seed in 0..24 {
        let options = Options { size: 5 + seed as u8 % 4, rotated: seed % 3 > 0, position: None };
        let position = late(options, [1, 5, 7, 8, 9][seed as usize % 5], seed);
        let budget = Limits { threads: 1 + seed as usize % 2, ..Limits::NONE }.start();
        let mut known = Known::new();
        let mut margin = |cell| -brute_force(position.after(cell), &mut known);

        let solution = position.solve(&[], &budget).unwrap();
        let cells = position.legal_moves();
        let margins: Vec<_> = cells.iter().map(|&cell| margin(cell)).collect();
        assert_eq!((solution.exact, Some(&solution.margin.unwrap())), (true, margins.iter().max()));
        assert_eq!(margin(solution.best), solution.margin.unwrap());

        let candidates: Vec<_> = cells.iter().map(|&cell| vec![cell]).collect();
        let appraisal = position.appraise(&[], &candidates, &budget);
        let leads: Vec<_> = appraisal.values.iter().map(|value| value.lead as i32).collect();
        assert_eq!((appraisal.exact, leads), (true, margins), "seed {seed}");
    }
}

#[test]
fn the_search_scores_a_whole_game_as_the_rules_do() {
    let mut random = Random::seed_from_u64(1);
    let mut position = Position::start(&Options::default()).unwrap();
    let layout = SquareLayout::<6>::new(&position, &open_squares(&position));
    let (mut node, mut highest) = (layout.root, 1);
    while position.outcome().is_none() {
        let cell = position.choose(&[], Level::whole(4), &Limits::NONE.start(), &mut random);
        let (effects, points);
        (effects, (node, points)) =
            (position.play(cell), layout.play(&node, layout.cell(bit_index(cell))));
        assert_eq!(
            (points as u32, node.multipliers[1] as u32),
            (effects.points(), effects.multiplier)
        );
        highest = highest.max(effects.multiplier);
    }
    assert!(highest > 2, "the game had no streak to check");
}

/// Four random moves, and then good play down to so many empty cells.
fn well_played(empties: u32, nodes: u64, seed: u64) -> Position {
    let (mut position, mut random) =
        (late(Options::default(), 60, seed), Random::seed_from_u64(seed));
    while position.empty().count_ones() > empties {
        position.play(position.choose(
            &[],
            Level::BEST,
            &Limits::nodes(nodes).start(),
            &mut random,
        ));
    }
    position
}

/// Good play leaves the streaks and the crowded cells that put the solver's bounds to the test.
#[test]
fn the_solver_agrees_with_brute_force_after_good_play() {
    for seed in 0..6 {
        let position = well_played(9, 0, seed);
        let solution = position.solve(&[], &Limits::NONE.start()).unwrap();
        assert_eq!(solution.margin, Some(brute_force(position, &mut Known::new())), "seed {seed}");
    }
}

/// A set position can hold far more threats and longer streaks than play leads to, and the solver
/// sums them in 16 bits.
#[test]
fn the_solver_agrees_with_brute_force_where_one_side_holds_most_of_the_board() {
    for seed in 0..24 {
        let mut cells = Vec::from_iter((0..64).map(|index| cell_at(index).to_string()));
        cells.shuffle(&mut Random::seed_from_u64(seed as u64));
        let (few, many) = cells[7..].split_at(seed % 4 * 7);
        let streaks = ["1,1", "3,5", "14,2", "336,336", "1,40"][seed % 5];
        let diagram = format!("{}:{}:{}:0,0:{streaks}", seed / 12, many.join(","), few.join(","));
        let options = Options { position: Some(diagram.parse().unwrap()), ..Options::default() };
        let position = Position::start(&options).unwrap();
        let margin = position.solve(&[], &Limits::NONE.start()).unwrap().margin;
        assert_eq!(margin, Some(brute_force(position, &mut Known::new())), "seed {seed}");
    }
}

/// The longest ending also takes the most stack, and most of all with the narrowest vectors.
#[test]
fn every_set_of_instructions_gives_the_same_solve_up_to_the_longest_ending() {
    for (empties, is_solved) in [(10, true), (MOST_CELLS as u8, false)] {
        let position = well_played(empties.into(), 0, 1);
        let layout = &SquareLayout::<6>::new(&position, &open_squares(&position));
        let root = Root { moves: bits(layout.root.empty).collect(), candidates: &[] };
        assert_same_with_every_simd(|set| {
            let (table, budget) = (&TranspositionTable::new(4096), Limits::nodes(5000).start());
            let found = root.race(&budget, |root, meter| {
                dispatch!(set, simd => {
                    root.deepen(&mut TribeSolver::new(simd, layout, table, meter), [empties], None)
                })
            });
            assert_eq!(found.is_some(), is_solved);
            (found.map(|found| (found.best, found.value)), budget.nodes())
        });
    }
}

#[test]
#[ignore = "a benchmark"]
fn benchmarks() {
    for (empties, positions) in [(18, 20), (19, 20), (20, 100), (22, 10)] {
        let solve = |it: Position| it.solve(&[], &Limits::nodes(12_000_000).start()).unwrap().exact;
        let position = |seed| well_played(empties, 5000, seed);
        let count = count_solved(positions, std::time::Duration::from_secs(1), position, solve);
        println!("{empties} empty cells: {count}");
    }
}

#[test]
fn a_solver_out_of_budget_says_so() {
    let position = late(Options::default(), 40, 1);
    assert!(!position.solve(&[], &Limits::nodes(2000).start()).unwrap().exact);
}

#[test]
fn reasons_name_what_a_move_does() {
    let corner = Point::new(4, 4);
    for (moves, reason) in [
        ("a1 h8 a5 h6 e1", "blocks a square worth 25 points"),
        ("a1 h8 a5 h6 e1 b7", "forms a square worth 25 points"),
        ("a1 h8 a5 h6", "threatens a square worth 25 points"),
        ("d4 h8 d5 h6 e4 b7 f4 a2 f5 c1", "forms 2 squares at once, for 16 points at ×2"),
    ] {
        assert_eq!(phrase(&after(moves), corner), reason);
    }
}
