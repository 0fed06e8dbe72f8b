use fearless_simd::dispatch;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::*;
use crate::ai::processor::assert_same_with_every_simd;
use crate::ai::{KeptTable, ask};
use crate::rules::checkers::{BLACK, Board, Fen, Options, RuleSet, Square};
use crate::rules::{Game, Seat};

fn game(options: &str) -> Game {
    Game::new(format!("checkers {options}").parse().unwrap()).unwrap()
}

fn best(game: &Game, nodes: u64) -> String {
    ask::choose(game, Level::BEST, &Limits::nodes(nodes).start(), 1).unwrap()
}

fn assert_black_converts(options: &str, nodes: u64) {
    let mut game = game(options);
    while game.turn().is_some() {
        game.play_text(&best(&game, nodes)).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner, Some(BLACK), "{options}");
}

#[test]
fn kings_hunt_down_a_king_in_its_double_corner() {
    for rules in ["house", "english"] {
        assert_black_converts(&format!("rules={rules} fen=B:WK32:BK1,K2"), 4000);
        assert_black_converts(&format!("rules={rules} fen=B:WK32:BK1,K2,K3"), 4000);
    }
}

#[test]
fn three_kings_beat_two_in_the_double_corners() {
    assert_black_converts("rules=english fen=B:WK1,K32:BK14,K18,K19", 15_000);
}

#[test]
fn it_gives_a_man_to_take_two() {
    let game = game("rules=english fen=B:W18,19,29,30:B1,2,3,6,7,10");
    let hint = ask::hint(&game, &Limits::nodes(5000).start()).unwrap();
    assert_eq!(hint.reason.plain_sentence(), "10-15 gives up a piece to take two.");
}

#[test]
fn the_losing_side_takes_a_draw_by_repetition() {
    let mut game = game("rules=english fen=B:WK28:BK1,K2,K3");
    for text in "1-5 28-32 5-1 32-28 1-5 28-32 5-1".split(' ') {
        game.play_text(text).unwrap();
    }
    assert_eq!(best(&game, 2000), "32-28");
}

#[test]
fn level_five_plays_on_where_a_hint_takes_the_draw() {
    let mut game = game("rules=english fen=B:WK1,K2,K21:BK13,K18,K31");
    for text in "18-14 2-7 14-18 7-2 18-14 2-7 14-18".split(' ') {
        game.play_text(text).unwrap();
    }
    let hint = ask::hint(&game, &Limits::nodes(3000).start()).unwrap();
    assert_eq!(hint.reason.line[0], "7-2");
    assert_ne!(best(&game, 2100), "7-2");
}

#[test]
fn level_five_offers_fewer_exchanges_than_it_advises() {
    let (mut random, mut offers) = (Random::seed_from_u64(1), [0; 2]);
    let budget = || Limits { uses_book: false, ..Limits::nodes(2000) }.start();
    for _ in 0..100 {
        let mut position = *game("rules=english").position().checkers().unwrap();
        for _ in 0..6 {
            position.play(*position.legal_moves().choose(&mut random).unwrap());
        }
        let played = position.choose(&[], Level::BEST, &budget(), &mut random.clone());
        let advised = position.advise(&[], &budget(), &mut random);
        for (count, next) in offers.iter_mut().zip([played, advised].map(|it| position.after(it))) {
            *count += u32::from(next.board().jumpers(next.mover()) != 0);
        }
    }
    assert!(offers[0] < offers[1], "{offers:?}");
}

#[test]
fn what_level_five_leaves_in_a_kept_table_changes_no_value() {
    let position = *game("rules=english").position().checkers().unwrap();
    let budget =
        |table| Limits { uses_book: false, ..Limits::nodes(20_000) }.start().keeping(table);
    let tables = [KeptTable::default(), KeptTable::default()];
    position.choose(&[], Level::BEST, &budget(&tables[0]), &mut Random::seed_from_u64(1));
    let [used, fresh] = tables.each_ref().map(|it| position.appraise(&[], &[], &budget(it)));
    assert_eq!(used.best_value, fresh.best_value);
}

/// Whether the mover wins (1) or loses (-1) within so many moves, by plain minimax.
fn brute_force(position: Position, moves: i32) -> i32 {
    if let Some(outcome) = position.outcome() {
        return outcome.winner.map_or(0, |winner| if winner == position.mover() { 1 } else { -1 });
    }
    if moves == 0 {
        return 0;
    }
    let result = |&legal: &Move| {
        let next = position.after(legal);
        brute_force(next, moves - 1) * if next.mover() == position.mover() { 1 } else { -1 }
    };
    position.legal_moves().iter().map(result).max().unwrap()
}

#[test]
fn short_wins_and_losses_agree_with_brute_force() {
    let mut random = Random::seed_from_u64(1);
    let mut decided = 0;
    for rules in RuleSet::ALL.repeat(60) {
        let mut squares: Vec<_> = (6..=28).filter_map(|it| Square::numbered(rules, it)).collect();
        squares.shuffle(&mut random);
        let [one, two, three] = [0, 1, 2].map(|index| squares[index].mask());
        let board = Board {
            pieces: [one | two, three],
            kings: one | three & random.random::<u64>(),
            rules,
        };
        let fen = Fen { board, mover: Seat(random.random_range(0..2)) };
        let position = Position::start(&Options::starting_from(fen)).unwrap();
        let truth = brute_force(position, 4);
        if position.outcome().is_none() && truth != 0 {
            let appraisal = position.appraise(&[], &[], &Limits::nodes(20_000).start());
            assert_eq!(
                (appraisal.exact, appraisal.best_value.chance),
                (true, f32::from(truth > 0)),
                "{fen}"
            );
            decided += 1;
        }
    }
    assert!(decided > 20);
}

#[test]
fn every_set_of_instructions_gives_the_same_search() {
    let position = *game("rules=english").position().checkers().unwrap();
    assert_same_with_every_simd(|set| {
        let (table, budget, network) =
            (TranspositionTable::new(4096), Limits::NONE.start(), weights::tuned(RuleSet::English));
        let root = Root { moves: position.legal_moves(), candidates: &[] };
        let found = dispatch!(set, simd => {
            let mut search = CheckersSearch::new(simd, &position, &[], network, Bias::default(), &table, budget.meter());
            root.deepen(&mut search, 1..=9, None).unwrap()
        });
        (found.best, found.value, budget.nodes())
    });
}
