use fearless_simd::dispatch;
use rand::SeedableRng;

use super::*;
use crate::ai::ask;
use crate::ai::processor::assert_same_with_every_simd;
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
    assert_eq!(hint.reason.sentence(), "10-15 gives up a piece to take two.");
}

#[test]
fn the_losing_side_takes_a_draw_by_repetition() {
    let mut game = game("rules=english fen=B:WK28:BK1,K2,K3");
    for text in "1-5 28-32 5-1 32-28 1-5 28-32 5-1".split(' ') {
        game.play_text(text).unwrap();
    }
    assert_eq!(best(&game, 2000), "32-28");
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
    for rules in [RuleSet::House, RuleSet::English].repeat(100) {
        let mut squares: Vec<_> = (5..=28).filter_map(Square::numbered).collect();
        squares.shuffle(&mut random);
        let [one, two, three] = [0, 1, 2].map(|index| squares[index].mask());
        let board =
            Board { pieces: [one | two, three], kings: one | three & random.random::<u64>() };
        let fen = Fen { board, mover: Seat(random.random_range(0..2)) };
        let position = Position::start(&Options { rules, roll: None, fen: Some(fen) }).unwrap();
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
            (Table::new(4096), Limits::NONE.start(), Network::tuned(RuleSet::English));
        let root = Root { moves: position.legal_moves(), candidates: &[] };
        let found = dispatch!(set, simd => {
            let mut search = Search::new(simd, &position, &[], network, Noise::default(), &table, budget.meter());
            root.deepen(&mut search, 1..=9, None).unwrap()
        });
        (found.best, found.value, budget.nodes())
    });
}
