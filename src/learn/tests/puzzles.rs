//! The puzzles are sound, and as many and as varied as promised.

use std::collections::{BTreeSet, HashMap};

use chrono::NaiveDate;

use crate::ai::coach;
use crate::learn::{Branch, Goal, Puzzle, daily, generator, lesson_on, puzzles};
use crate::rules::{GameKind, Position, PositionKey, Seat};

#[test]
fn each_game_has_two_hundred_that_differ_and_whose_solutions_reach_their_goals() {
    for &kind in GameKind::ALL {
        let all = puzzles(kind.into());
        let shapes = BTreeSet::from_iter(all.iter().map(|it| generator::shape(&it.scene.game())));
        assert!(
            all.len() >= 200
                && shapes.len() == all.len()
                && all.is_sorted_by(|one, next| one.id < next.id)
        );
        assert!(
            Puzzle::DIFFICULTIES.into_iter().all(|grade| all
                .iter()
                .filter(|it| it.difficulty == grade)
                .count()
                >= 40)
        );
        for puzzle in all {
            let start = puzzle.scene.game();
            let (solver, id) = (start.turn().unwrap(), (kind, puzzle.id));
            assert!(
                !start.setup().is_set_position() && lesson_on(kind.into(), puzzle.theme).is_some(),
                "{id:?}"
            );
            for (index, script) in puzzle.solutions.iter().enumerate() {
                let [Branch { moves, .. }] = &Branch::read(&start, script)[..] else {
                    panic!("{id:?}")
                };
                let mut end = start.clone();
                for &played in moves {
                    end.play(played).unwrap();
                }
                let gain = |seat: Seat| end.scores()[seat.index()] - start.scores()[seat.index()];
                match (puzzle.goal, end.outcome()) {
                    (Goal::Material, _) => {
                        assert!(gain(solver) > gain(solver.opponent()), "{id:?}")
                    }
                    (goal, Some(outcome)) => {
                        assert_eq!(outcome.winner, (goal == Goal::Win).then_some(solver), "{id:?}")
                    }
                    (_, None) => assert!(kind.has_long_turns(), "{id:?}"),
                }
                let told = coach::advise(start.position(), moves, puzzle.goal.result()).reason.idea;
                assert!(index > 0 || told == Some(puzzle.theme), "{id:?}");
            }
        }
    }
}

/// The result for `seat`, from -1 to 1, by trying every move.
fn minimax(position: &Position, seat: Seat, known: &mut HashMap<PositionKey, i8>) -> i8 {
    if let Some(outcome) = position.outcome() {
        return outcome.winner.map_or(0, |winner| if winner == seat { 1 } else { -1 });
    }
    if let Some(&result) = known.get(&position.key()) {
        return result;
    }
    let results = Vec::from_iter(
        position.legal_moves().into_iter().map(|it| minimax(&position.after(it), seat, known)),
    );
    let result = if position.mover() == seat {
        results.into_iter().max()
    } else {
        results.into_iter().min()
    };
    *known.entry(position.key()).or_insert(result.unwrap())
}

#[test]
fn the_answers_of_the_smaller_puzzles_are_those_of_plain_minimax() {
    for (kind, most_moves) in [(GameKind::Dots, 11), (GameKind::Tribe, 7)] {
        let small = puzzles(kind.into()).iter().map(|it| (it, it.scene.game()));
        let small = Vec::from_iter(
            small.filter(|(_, game)| game.legal_moves().len() <= most_moves).take(25),
        );
        assert!(small.len() >= 10, "{kind:?}");
        for (puzzle, game) in small {
            let (position, mut known) = (game.position(), HashMap::new());
            let goal = puzzle.goal.result().unwrap() as i8;
            for legal in position.legal_moves() {
                let result = minimax(&position.after(legal), position.mover(), &mut known);
                let is_answer = puzzle.answers().contains(&&*legal.to_string());
                assert!(
                    if is_answer { result == goal } else { result < goal },
                    "{kind:?} {}: {legal}",
                    puzzle.id
                );
            }
        }
    }
}

#[test]
fn the_daily_puzzle_goes_by_the_date_alone_and_does_not_repeat_in_a_year() {
    let days = NaiveDate::from_ymd_opt(2027, 1, 1).unwrap().iter_days().take(365);
    let year = Vec::from_iter(days.map(|day| daily(day, Into::into)));
    let year = Vec::from_iter(year.iter().map(|puzzle| (puzzle.scene.game().kind(), puzzle.id)));
    assert_eq!(BTreeSet::from_iter(&year).len(), 365);
    assert!(year.windows(2).all(|pair| pair[0].0 != pair[1].0));
}
