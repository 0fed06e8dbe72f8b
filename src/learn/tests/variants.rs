//! The lessons and puzzles of each variant of checkers hold under its own rules.

use std::collections::BTreeSet;

use chrono::NaiveDate;

use crate::ai::coach::{self, Idea};
use crate::learn::{Branch, Progress, Scene, course, daily, generator, puzzles};
use crate::record::now;
use crate::rules::checkers::{Move, Position};
use crate::rules::{GameKind, Refusal, RuleSet, Rules, Seat, Variant};

fn variants() -> impl Iterator<Item = Variant> {
    Variant::all().filter(|variant| variant.rules.is_some())
}

/// Whether a right move shows the rule that the step of this name is about.
fn shows(name: &str, position: &Position, right: Move) -> bool {
    let board = position.board();
    let is_king = board.is_king(right.from);
    let ends_as_king = position.after(right).board().is_king(right.to);
    let crosses_far_row = right.path().iter().any(|square| square.row() == 0) && right.to.row() > 0;
    let taken = right.captured.count_ones();
    let other_captures = position.why_outranked(|other| other.bare() != right.bare());
    let mut enemies = board.rules.squares(board.of(position.mover().opponent()) & !right.captured);
    let spared = enemies.find(|&enemy| right.from.between(enemy) == Some(0));
    match name {
        "backward" => !is_king && taken == 1 && right.to.row() > right.from.row(),
        "forward" => !is_king && spared.is_some_and(|enemy| enemy.row() > right.from.row()),
        "flying" => is_king && right.from.between(right.victims()[0]) != Some(0),
        "turning" => {
            is_king
                && taken == 2
                && position.legal_moves().iter().all(|it| it.captured == right.captured)
        }
        "most" => other_captures == Some(Refusal::MustTakeMost(2)),
        "choice" => position.legal_moves().iter().any(|it| it.captured.count_ones() > taken),
        "passing" => !is_king && crosses_far_row && !ends_as_king,
        "mid-chain" => !is_king && crosses_far_row && ends_as_king,
        "safe-king" => !is_king && spared.is_some_and(|enemy| board.is_king(enemy)),
        "with-king" => other_captures == Some(Refusal::MustTakeWithKing),
        "most-kings" => {
            let takes_no_king = |other: Move| other.captured & board.kings == 0;
            position.why_outranked(takes_no_king) == Some(Refusal::MustTakeMostKings(1))
        }
        _ => panic!("nothing checks the step {name}"),
    }
}

#[test]
fn each_step_of_a_variants_lesson_shows_its_rule_on_its_own_board() {
    for variant in variants() {
        let [lesson] = course(variant) else { panic!("{variant:?} has one lesson") };
        assert_eq!(lesson.steps.len(), 5);
        for step in &lesson.steps {
            let start = step.scene.game();
            assert_eq!(start.setup().variant(), variant);
            let heading = step.heading.phrase();
            let name = heading.id().trim_start_matches("lesson-draughts-");
            let name = name.trim_end_matches("-heading");
            for branch in step.right.iter().flat_map(|script| Branch::read(&start, script)) {
                let right = branch.moves[0].checkers().unwrap();
                let position = start.position().checkers().unwrap();
                assert!(shows(name, position, right), "{variant:?}: {name}");
            }
        }
    }
}

/// Counts a seat's lead square by square, with a flying king as three men.
fn lead(position: &Position, seat: Seat) -> i32 {
    let board = position.board();
    let mut lead = 0;
    for square in board.rules.squares(board.occupied()) {
        let worth = if board.is_king(square) && board.definition().kings_fly { 3 } else { 1 };
        lead += if board.owner(square) == Some(seat) { worth } else { -worth };
    }
    lead
}

/// Whether `seat` can force a lead of `wanted` within so many steps by both sides. Captures are
/// forced, and do not count.
fn reaches(position: &Position, seat: Seat, wanted: i32, steps: u8) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome.winner.map_or(wanted <= 0, |winner| winner == seat);
    }
    let Some(steps) = steps.checked_sub(u8::from(!position.must_capture())) else {
        return lead(position, seat) >= wanted;
    };
    let mut moves = position.legal_moves().into_iter();
    let is_enough = |legal| reaches(&position.after(legal), seat, wanted, steps);
    if position.mover() == seat { moves.any(is_enough) } else { moves.all(is_enough) }
}

#[test]
fn a_variants_puzzles_are_mostly_shots_and_each_solution_ends_ahead_with_its_kings_counted() {
    for variant in variants() {
        let all = puzzles(variant);
        let has_more =
            [RuleSet::International, RuleSet::Russian].map(Variant::from).contains(&variant);
        assert!(all.len() >= if has_more { 100 } else { 40 }, "{variant:?}");
        let shots = all.iter().filter(|puzzle| puzzle.theme == Idea::Shot).count();
        assert!(4 * shots >= 3 * all.len(), "{variant:?}");
        let shapes = BTreeSet::from_iter(all.iter().map(|it| generator::shape(&it.scene.game())));
        assert_eq!(shapes.len(), all.len());

        for puzzle in all {
            let game = puzzle.scene.game();
            assert_eq!(game.setup().variant(), variant);
            let start = game.position();
            let solver = start.mover();
            for (index, script) in puzzle.solutions.iter().enumerate() {
                let [Branch { moves, .. }] = &Branch::read(&game, script)[..] else {
                    panic!("{}", puzzle.id)
                };
                let end = moves.iter().fold(*start, |position, &played| position.after(played));
                let wanted = lead(start.checkers().unwrap(), solver) + 1;
                assert!(reaches(end.checkers().unwrap(), solver, wanted, 0), "{}", puzzle.id);
                let told = coach::advise(start, moves, None).reason.idea;
                assert!(index > 0 || told == Some(puzzle.theme), "{}", puzzle.id);
            }
        }
    }
}

#[test]
fn just_the_answers_of_a_variants_puzzle_gain_something_by_plain_minimax() {
    for puzzle in variants().flat_map(puzzles) {
        let game = puzzle.scene.game();
        let position = game.position().checkers().unwrap();
        let solver = position.mover();
        let mut gaining = position.legal_moves();
        gaining.retain(|&it| reaches(&position.after(it), solver, lead(position, solver) + 1, 3));
        let gaining = Vec::from_iter(gaining.iter().map(Move::to_string));
        assert_eq!(gaining, puzzle.answers(), "{}", puzzle.id);
    }
}

#[test]
fn the_solver_plays_on_while_their_move_is_forced() {
    let start = Scene("checkers rules=brazilian fen=W:Wf4,g3,h2:Bh6,d6,b6".into(), String::new());
    let script = generator::asking_for_forced_moves(&start.game(), "f4-g5 ; h6xf4 g3xe5xc7xa5");
    assert_eq!(script, "f4-g5 h6xf4 g3xe5xc7xa5");
    for puzzle in variants().flat_map(puzzles) {
        for script in &puzzle.solutions {
            assert_eq!(&generator::asking_for_forced_moves(&puzzle.scene.game(), script), script);
        }
    }
}

#[test]
fn each_variant_keeps_its_own_count_of_solved_puzzles() {
    let of_checkers = Variant::all().filter(|variant| variant.kind == GameKind::Checkers);
    let ids = Vec::from_iter(of_checkers.flat_map(puzzles).map(|puzzle| puzzle.id));
    assert!(ids.is_sorted_by(|one, next| one < next));

    let russian = Variant::from(RuleSet::Russian);
    let mut progress = Progress::default();
    for _ in 0..3 {
        let puzzle = progress.next_puzzle(russian, None, None).unwrap();
        progress.attempt(GameKind::Checkers, puzzle, true, true, now());
    }
    assert_eq!((progress.count_solved(russian), progress.difficulty(russian)), (3, 2));
    let plain = GameKind::Checkers.into();
    assert_eq!((progress.count_solved(plain), progress.difficulty(plain)), (0, 1));
}

#[test]
fn the_daily_puzzle_of_checkers_has_the_players_rules_and_the_others_are_everyones() {
    let pool = Variant::from(RuleSet::Pool);
    let variant_of = |kind: GameKind| if kind == pool.kind { pool } else { kind.into() };
    for day in NaiveDate::from_ymd_opt(2027, 1, 1).unwrap().iter_days().take(6) {
        let usual = daily(day, Into::into);
        let own = daily(day, variant_of);
        if usual.scene.game().kind() == GameKind::Checkers {
            assert_eq!(own.scene.game().setup().variant(), pool);
        } else {
            assert_eq!(own, usual);
        }
    }
}
