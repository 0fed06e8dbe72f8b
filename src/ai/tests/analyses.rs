//! What an analysis promises, in every game.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::{setups, start, usual_setups};
use crate::ai::{Analysis, Budget, KeptTable, Limits, Random, ask};
use crate::rules::Game;

fn analyse(game: &Game, lines: usize, budget: &Budget) -> Analysis<String> {
    ask::analyser(game, lines, budget).unwrap()(budget)
}

/// Some positions of a game of random moves, the last few most of all.
fn positions(setup: &str) -> Vec<Game> {
    let (mut game, mut random, mut all) = (start(setup), Random::seed_from_u64(2), Vec::new());
    while game.turn().is_some() {
        all.push(game.clone());
        game.play(*game.legal_moves().choose(&mut random).unwrap()).unwrap();
    }
    let late = all.split_off(all.len().saturating_sub(9));
    all.into_iter().step_by(24).chain(late).collect()
}

#[test]
fn lines_are_legal_distinct_and_in_order_and_exact_ones_agree_with_a_judgement() {
    let mut proven = 0;
    for game in setups().flat_map(positions).filter(|game| game.seats() == 2) {
        for nodes in [0, 4000] {
            let Analysis { lines, depth, .. } = analyse(&game, 3, &Limits::nodes(nodes).start());
            let case = format!("{lines:?} in {:?}", game.position());
            assert!(depth > 0 && lines.len() == game.legal_moves().len().min(3), "{case}");
            for (index, line) in lines.iter().enumerate() {
                let mut game = game.clone();
                assert!(line.moves.iter().all(|text| game.play_text(text).is_ok()), "{case}");
                for better in &lines[..index] {
                    assert!(better.moves[0] != line.moves[0], "{case}");
                    assert!(better.value.lead >= line.value.lead, "{case}");
                    assert!(better.value.chance >= line.value.chance, "{case}");
                }
            }
            let legal = Vec::from_iter(game.legal_moves().iter().map(ToString::to_string));
            if lines.iter().all(|line| line.exact)
                && let Ok(judgement) = ask::judge(&game, &legal, &Limits::nodes(nodes).start())
                && judgement.exact
            {
                let mut chances = Vec::from_iter(judgement.candidates.iter().map(|it| it.chance));
                chances.sort_by(|one, other| other.total_cmp(one));
                assert!(
                    lines.iter().zip(chances).all(|(line, it)| line.value.chance == it),
                    "{case}"
                );
                proven += 1;
            }
        }
    }
    assert!(proven > 20, "{proven}");
}

#[test]
fn an_exact_line_ends_in_the_lead_that_it_claims() {
    for setup in ["dots size=4x3", "tribe size=5"] {
        for mut game in positions(setup).into_iter().rev().take(9) {
            let (seat, line) = (game.turn().unwrap(), analyse(&game, 2, &Limits::NONE.start()));
            let line = line.lines.last().unwrap();
            for text in &line.moves {
                assert!(game.play_text(text).is_ok());
            }
            let [own, other] = [seat, seat.opponent()].map(|it| game.scores()[it.index()] as f32);
            assert_eq!((line.exact, game.turn(), line.value.lead), (true, None, own - other));
        }
    }
}

#[test]
fn an_analysis_goes_on_from_where_it_paused() {
    for game in usual_setups().map(start) {
        let mut analyser = ask::analyser(&game, 2, &Limits::nodes(100_000).start()).unwrap();
        let depths = [(); 8].map(|()| analyser(&Limits::nodes(2000).start()).depth);
        assert!(depths.is_sorted() && depths[0] < depths[7], "{}: {depths:?}", game.setup());
    }
}

#[test]
fn a_kept_table_spares_work_in_the_next_position() {
    for setup in ["checkers rules=english", "tribe size=5"] {
        let (mut game, table) = (start(setup), KeptTable::default());
        let first = analyse(&game, 1, &Limits::nodes(150_000).start().keeping(&table));
        game.play_text(&first.lines[0].moves[0]).unwrap();
        let budget = || Limits::nodes(3000).start();
        let [kept, fresh] =
            [budget().keeping(&table), budget()].map(|it| analyse(&game, 1, &it).depth);
        assert!(kept > fresh, "{setup}: {kept} against {fresh}");
    }
    let (mut game, table) = (start("dots size=4x4"), KeptTable::default());
    let first = analyse(&game, 1, &Limits::nodes(1_000_000).start().keeping(&table));
    game.play_text(&first.lines[0].moves[0]).unwrap();
    let budget = || Limits::nodes(3000).start();
    let exact = [budget().keeping(&table), budget()].map(|it| analyse(&game, 1, &it).is_final);
    assert_eq!(exact, [true, false]);
}

#[test]
fn a_kept_table_confuses_neither_rule_sets_nor_turns() {
    let table = KeptTable::default();
    for setup in [
        "checkers rules=english",
        "checkers rules=house",
        "tribe position=0:c3,d3,c4:e5",
        "tribe position=1:c3,d3,c4:e5",
    ] {
        let game = start(setup);
        let analyse = |table| analyse(&game, 1, &Limits::nodes(8000).start().keeping(table));
        assert_eq!(analyse(&table), analyse(&KeptTable::default()), "{setup}");
    }
}
