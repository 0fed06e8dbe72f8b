use std::collections::{HashMap, HashSet};

use crate::ai::coach::tests::phrase;
use rand::SeedableRng;

use super::novice::Novice;
use super::offer::{Harvest, captures};
use super::prospect::choices;
use super::shape::Shaper;
use super::strand::Cut;
use super::testing::{BruteForce, casual, check_against_brute_force, sample_position, start};
use super::web::{Length, Web};
use crate::ai::{Budget, Engine, Limits, Random, Value};
use crate::rules::dots::{Line, Options, Position};
use crate::rules::{Level, Rules};

fn line(position: &Position, text: &str) -> Line {
    position.check(&text.parse().unwrap()).unwrap()
}

fn played(position: Position, moves: &str) -> Position {
    moves.split_whitespace().fold(position, |at, text| at.after(line(&at, text)))
}

fn ample() -> Budget<'static> {
    Limits::nodes(10_000_000).start()
}

#[test]
fn the_solver_agrees_with_brute_force() {
    for seed in 0..140 {
        check_against_brute_force(&sample_position(seed, 9 + seed % 5), ample);
    }
}

#[test]
fn threads_that_share_a_search_find_the_known_margin() {
    let budget = Limits { threads: 3, ..Limits::nodes(10_000_000) }.start();
    let solution = start(4, 4).solve(&[], &budget).unwrap();
    assert_eq!((solution.exact, solution.margin.unwrap()), (true, -3));
}

#[test]
fn small_boards_have_their_known_margins() {
    for (columns, rows, margin) in [(2, 2, -1), (3, 3, 2), (3, 4, -2), (4, 3, -2), (4, 4, -3)] {
        let solution = start(columns, rows).solve(&[], &ample()).unwrap();
        assert_eq!((solution.exact, solution.margin.unwrap()), (true, margin));
    }
}

#[test]
fn a_spent_budget_proves_nothing() {
    let (position, spent) = (start(6, 6), Limits::nodes(0).start());
    assert!(!position.solve(&[], &spent).unwrap().exact);
    let appraisal = position.appraise(&[], &[vec![line(&position, "a1-b1")]], &spent);
    assert!(!appraisal.exact && (0.1..0.9).contains(&appraisal.values[0].chance));
}

#[test]
fn estimates_tell_a_gift_from_a_safe_line_and_equal_lines_alike() {
    let position = played(start(6, 6), "a1-b1 a2-b2 b1-c1 b2-c2 c1-d1 c2-d2 d1-e1 d2-e2");
    let candidates = ["a1-a2", "a6-b6", "a5-a6"].map(|text| vec![line(&position, text)]);
    let appraisal = position.appraise(&[], &candidates, &Limits::nodes(8000).start());
    let [gift, corner, same_corner] = appraisal.values[..] else { panic!("{appraisal:?}") };
    assert!(!appraisal.exact && gift.lead + 2.0 < corner.lead && gift.chance < corner.chance);
    assert_eq!(corner, same_corner);
}

#[test]
fn a_candidate_may_be_a_whole_turn() {
    let position = played(two_chains(), "a1-a2");
    let turn = |end: &str| {
        let texts = ["b1-b2", "c1-c2", "d1-d2"].into_iter().chain(end.split(' '));
        texts.map(|text| line(&position, text)).collect()
    };
    let appraisal = position.appraise(&[], &[turn("f1-f2"), turn("e1-e2 f1-f2 a2-a3")], &ample());
    assert_eq!(appraisal.values, [6.0, 0.0].map(Value::certain));
}

#[test]
fn symmetric_and_equivalent_lines_are_one_choice() {
    // Of 60 lines, 9 differ under symmetry. A corner's two outer lines are mirror images.
    assert_eq!(choices(&start(6, 6), &mut Random::seed_from_u64(0)).len(), 9);
    // On an oblong board they are not, and still they leave the same strings and coins.
    let key = |text| Shaper::new().key(&Web::new(&played(start(4, 6), text)));
    assert_eq!(key("a1-b1"), key("a1-a2"));
    assert_ne!(key("a1-b1"), key("b1-c1"));
}

#[test]
fn webs_of_one_shape_have_one_margin() {
    let brute = BruteForce::new(&start(3, 4));
    let (mut shaper, mut margins, mut webs) = (Shaper::new(), HashMap::new(), 0);
    for open in (0..brute.margins.len()).step_by(7) {
        let drawn = brute.lines.iter().enumerate().filter(|(index, _)| open >> index & 1 == 0);
        let position = drawn.fold(start(3, 4), |position, (_, &line)| position.after(line));
        if captures(&position).next().is_none() {
            let margin = brute.margins[open];
            assert_eq!(*margins.entry(shaper.key(&Web::new(&position))).or_insert(margin), margin);
            webs += 1;
        }
    }
    assert!(margins.len() * 4 < webs, "{} shapes for {webs} webs", margins.len());
}

/// Every web that can come of a small board, as cuts leave it.
fn webs_from(position: &Position) -> Vec<Web> {
    let (mut webs, mut seen, mut done) = (vec![Web::new(position)], HashSet::new(), 0);
    while let Some(web) = webs.get(done).cloned() {
        for (cut, _) in [Length::Short, Length::Long].into_iter().flat_map(|it| cuts(&web, it)) {
            let mut rest = web.clone();
            rest.cut(cut);
            let ports =
                Vec::from_iter(cuts(&rest, Length::Short).iter().map(|it| it.0.port().index()));
            if seen.insert((rest.key(), ports)) {
                webs.push(rest);
            }
        }
        done += 1;
    }
    webs
}

fn cuts(web: &Web, length: Length) -> Vec<(Cut, u8)> {
    let mut cuts = Vec::new();
    web.for_each_cut(length, |cut, coins| cuts.push((cut, coins)));
    cuts
}

#[test]
fn a_foreseen_key_is_right_or_that_of_no_web() {
    let webs = webs_from(&start(3, 4));
    let keys: HashSet<u64> = webs.iter().map(Web::key).collect();
    let (mut right, mut wrong) = (0, 0);
    for web in &webs {
        for (cut, coins) in [Length::Short, Length::Long].into_iter().flat_map(|it| cuts(web, it)) {
            let mut rest = web.clone();
            let offer = rest.cut(cut);
            if keys.contains(&web.key_after(cut)) {
                assert_eq!((web.key_after(cut), i32::from(coins)), (rest.key(), offer.coins));
                right += 1;
            } else {
                wrong += 1;
            }
        }
    }
    assert!(right > 3 * wrong, "{right} right, {wrong} wrong");
}

#[test]
fn webs_of_one_layout_have_the_same_short_cuts() {
    let (mut by_layout, mut keys) = (HashMap::new(), HashSet::new());
    for web in webs_from(&start(3, 4)) {
        let own = Vec::from_iter(cuts(&web, Length::Short).into_iter().map(|(cut, _)| cut));
        assert_eq!(*by_layout.entry(web.layout_key()).or_insert(own.clone()), own);
        keys.insert(web.key());
    }
    assert!(keys.len() < by_layout.len());
}

/// Two rows of five boxes, each a chain from the left edge to the right.
fn two_chains() -> Position {
    let across = Options::sized(6, 3, 2).lines().filter(|line| !line.upright);
    across.fold(start(6, 3), Position::after)
}

#[test]
fn a_long_chain_is_taken_without_a_search_and_its_end_declined() {
    let mut position = played(two_chains(), "a1-a2");
    let random = &mut Random::seed_from_u64(0);
    for expected in ["b1-b2", "c1-c2", "d1-d2"] {
        let budget = ample();
        let capture = position.choose(&[], Level::BEST, &budget, random);
        assert_eq!((capture.to_string().as_str(), budget.nodes()), (expected, 0));
        position.play(capture);
    }
    let declines = Level::ALL.map(|level| {
        let choose = || position.choose(&[], level, &ample(), random).to_string();
        let moves = Vec::from_iter(std::iter::repeat_with(choose).take(60));
        let count = moves.iter().filter(|&it| it == "f1-f2").count();
        // The lowest two overlook a box at times.
        let is_sensible = |it: &String| it == "f1-f2" || it == "e1-e2";
        assert!(level < Level::whole(2) || moves.iter().all(is_sensible), "{level}: {moves:?}");
        ["never", "at times", "always"][usize::from(count > 0) + usize::from(count == 60)]
    });
    assert_eq!(declines[..], [&["never"; 3][..], &["at times"], &["always"; 5]].concat());
}

#[test]
fn of_the_top_three_levels_only_the_middle_one_skips_a_search_among_safe_lines() {
    let position = played(start(4, 4), "a1-b1 b2-c2 c3-d3 a4-b4 d1-d2 a2-a3");
    let skips = Level::ALL[6..].iter().map(|&level| {
        let skips = |&seed: &u64| {
            let budget = Limits::nodes(50).start();
            position.choose(&[], level, &budget, &mut Random::seed_from_u64(seed));
            budget.nodes() == 0
        };
        (0..200).filter(skips).count()
    });
    let skips = Vec::from_iter(skips);
    assert!(matches!(skips[..], [0, 5..=25, 0]), "{skips:?}");
}

#[test]
fn reasons_say_what_a_move_does() {
    let last_chain = "a1-a2 b1-b2 c1-c2 d1-d2 e1-e2 f1-f2 a2-a3 b2-b3 c2-c3 d2-d3";
    let pair = played(start(3, 2), "a1-b1 b1-c1 a2-b2 b2-c2");
    let cases = [
        (start(3, 3), "a1-b1", "gives nothing away"),
        (played(start(2, 2), "a1-b1"), "a1-a2", "uses up the safe lines"),
        (played(start(3, 3), "a1-b1 a1-a2"), "b1-b2", "gives away one box on purpose"),
        (pair, "b1-b2", "leaves nothing to hand back"),
        (played(pair, "a1-a2 c1-c2"), "b1-b2", "takes two boxes with one line"),
        (two_chains(), "c1-c2", "gives away five boxes, the fewest possible"),
        (played(two_chains(), "a1-a2"), "b1-b2", "takes one box, with four more on offer"),
        (played(two_chains(), "a1-a2 b1-b2 c1-c2 d1-d2"), "f1-f2", "leaves two boxes on purpose"),
        (played(two_chains(), last_chain), "f2-f3", "leaves two boxes for the next player"),
    ];
    for (position, text, expected) in cases {
        let reason = phrase(&position, line(&position, text));
        assert!(reason.contains(expected), "{text}: {reason}");
    }
}

#[test]
fn the_first_level_slips_only_on_lines_that_look_safe_from_one_side() {
    let random = &mut Random::seed_from_u64(0);
    let position = casual(start(6, 6), 40, random);
    let lines = std::iter::repeat_with(|| Novice::CARELESS.choose(&position, random).unwrap());
    let gives = |&line: &Line| Harvest::of(&position.after(line)).offer.coins > 0;
    let slips: Vec<Line> = lines.take(200).filter(gives).collect();
    assert!((10..80).contains(&slips.len()), "{} slips", slips.len());
    for slip in slips {
        assert!(position.options().boxes_beside(slip).any(|at| position.open_sides(at) > 2));
    }
}

/// Plays a game between levels, one for each seat, and returns its moves and its end.
fn play_out(mut position: Position, levels: &[u8], nodes: u64, seed: u64) -> (Vec<Line>, Position) {
    let (mut moves, mut random) = (Vec::new(), Random::seed_from_u64(seed));
    while position.outcome().is_none() {
        let level = Level::whole(levels[position.mover().index()]);
        let line = position.choose(&[], level, &Limits::nodes(nodes).start(), &mut random);
        assert!(position.is_open(line), "{line} in {position:?}");
        position.play(line);
        moves.push(line);
    }
    (moves, position)
}

#[test]
fn a_seed_repeats_a_game_and_another_varies_it() {
    let game = |seed| play_out(start(5, 5), &[5, 4], 500, seed).0;
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

#[test]
fn every_level_finishes_games_of_every_kind() {
    let tables: [&[u8]; 5] = [&[1, 5], &[3, 4], &[5, 2], &[5, 1, 3], &[2, 3, 4, 5]];
    for (columns, rows) in [(2, 2), (2, 13), (7, 4)] {
        for (levels, nodes) in tables.into_iter().zip([0, 300].into_iter().cycle()) {
            let options = Options::sized(columns, rows, levels.len() as u8);
            let (_, end) = play_out(Position::start(&options).unwrap(), levels, nodes, 0);
            assert_eq!(end.scores().iter().sum::<u32>(), u32::from((columns - 1) * (rows - 1)));
        }
    }
}

#[test]
fn control_beats_greed_on_the_largest_board() {
    let (_, end) = play_out(start(13, 13), &[5, 2], 1000, 0);
    assert!(end.scores()[0] > end.scores()[1], "{:?}", end.scores());
}
