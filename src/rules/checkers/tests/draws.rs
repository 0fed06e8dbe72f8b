use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::*;
use crate::rules::Move as AnyMove;

/// Plays on until the game ends, with moves that `are_wanted`, allow no capture and repeat nothing.
/// Where a walk gets stuck, another is tried.
fn wander(start: &Game, are_wanted: impl Fn(&Position, Move) -> bool) -> Game {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..200 {
        let mut game = start.clone();
        while game.turn().is_some() {
            let position = *game.position().checkers().unwrap();
            let is_new = |next: Position| {
                let mut stood =
                    (0..=game.cursor()).filter_map(|it| game.position_at(it).checkers());
                stood.all(|old| old.fen() != next.fen())
            };
            let mut moves = position.legal_moves();
            moves.shuffle(&mut random);
            moves.retain(|&it| are_wanted(&position, it) && !it.is_capture());
            moves.retain(|&it| !position.after(it).must_capture() && is_new(position.after(it)));
            let Some(&played) = moves.first() else { break };
            game.play(AnyMove::Checkers(played)).unwrap();
        }
        if game.turn().is_none() {
            return game;
        }
    }
    panic!("no walk came to an end");
}

fn by_a_king(position: &Position, played: Move) -> bool {
    position.board().is_king(played.from)
}

fn off_the_long_diagonal(position: &Position, played: Move) -> bool {
    by_a_king(position, played) && played.to.mask() & position.board().layout().long_diagonal == 0
}

/// Men move only to put the count of quiet moves back, and never to the far end.
fn with_a_man_now_and_then(position: &Position, played: Move) -> bool {
    let crowns = played.to.mask() & position.board().layout().far_end(position.mover()) != 0;
    if position.quiet_moves() < 24 {
        by_a_king(position, played)
    } else {
        !by_a_king(position, played) && !crowns
    }
}

#[track_caller]
fn assert_drawn(game: &Game, after: usize, situation: Situation) {
    let Some(Outcome { winner: None, ending: Ending::NoProgress(rule) }) = game.outcome() else {
        panic!("{} ended as {:?}", game.setup(), game.outcome());
    };
    assert_eq!((game.cursor(), rule.situation), (after, situation), "{}", game.setup());
}

#[test]
fn quiet_moves_draw_at_each_rule_sets_limit() {
    for (options, limit) in [
        ("house fen=B:WK29,K32:BK1,K4", 80),
        ("english fen=B:WK29,K32:BK1,K4", 80),
        ("pool fen=B:WK30,K32:BK1,K3", 80),
        ("italian fen=W:WK29,K32:BK1,K4", 80),
        ("international fen=W:WK47,K48:BK1,K2", 50),
        ("russian fen=W:WKc1,Kg1:BKb8,Kf8", 30),
        ("brazilian fen=W:WKc1,Kg1:BKb8,Kf8", 30),
    ] {
        assert_drawn(
            &wander(&game(&format!("rules={options}")), by_a_king),
            limit,
            Situation::Quiet,
        );
    }
}

#[test]
fn a_lone_king_draws_by_holding_out() {
    use Situation::{KingsAgainstOne, LoneKingAgainstOneOrTwo, LoneKingAgainstThree};
    for (options, limit, situation) in [
        ("international fen=W:WK47,K48,K49:BK1", 32, LoneKingAgainstThree),
        ("international fen=W:WK47,49,50:BK1", 32, LoneKingAgainstThree),
        ("international fen=W:WK47,50:BK1", 10, LoneKingAgainstOneOrTwo),
        ("international fen=W:WK47:BK1", 10, LoneKingAgainstOneOrTwo),
        ("international fen=W:WK47,K48,K49,50:BK1", 50, Situation::Quiet),
        ("russian fen=W:WKc1,Kg1:BKb8", 10, LoneKingAgainstOneOrTwo),
        ("russian fen=W:WKc1,Ke1,Kg1:BKb8", 30, KingsAgainstOne { most: u8::MAX }),
        ("pool fen=B:WK30,K31,K32:BK1", 26, KingsAgainstOne { most: 3 }),
        ("pool fen=B:WK30,K31,32:BK1", 80, Situation::Quiet),
        ("spanish fen=W:WK2,K3,K4:BK29", 40, Situation::NoCaptureOrCrowning),
    ] {
        let game = wander(&game(&format!("rules={options}")), off_the_long_diagonal);
        assert_drawn(&game, limit, situation);
    }
}

#[test]
fn a_lone_kings_count_begins_with_a_crowning_and_outlasts_another() {
    let mut game = game("rules=international fen=W:W6,7:BK35");
    for text in ["6-1", "35-49", "7-2"] {
        game.play_text(text).unwrap();
    }
    assert_drawn(&wander(&game, by_a_king), 11, Situation::LoneKingAgainstOneOrTwo);
}

#[test]
fn a_lone_king_must_stay_on_the_long_diagonal_for_its_count() {
    let start = game("rules=russian fen=B:WKc1,a3,h2:BKh8");
    let holds_it = |position: &Position, played| {
        by_a_king(position, played)
            && (position.mover() == WHITE) == off_the_long_diagonal(position, played)
    };
    assert_drawn(&wander(&start, holds_it), 10, Situation::LoneKingOnLongDiagonal);

    let mut left = start;
    for text in ["h8-f6", "c1-d2", "f6-h4", "d2-c1", "h4-f6"] {
        left.play_text(text).unwrap();
    }
    assert_drawn(&wander(&left, holds_it), 15, Situation::LoneKingOnLongDiagonal);
}

#[test]
fn three_spanish_kings_have_twelve_moves_from_when_they_take_the_long_diagonal() {
    let mut game = game("rules=spanish fen=W:WK2,K3,K4:BK29");
    game.play_text("2-5").unwrap();
    assert_drawn(&wander(&game, off_the_long_diagonal), 25, Situation::ThreeKingsOnLongDiagonal);
}

#[test]
fn moves_of_men_do_not_put_off_the_draws_that_ask_for_a_capture_or_a_crowning() {
    for (options, limit, situation) in [
        (
            "russian fen=W:WKc1,g1,e1:BKf8,b8",
            60,
            Situation::KingsOnBothSides { fewest: 4, most: 5 },
        ),
        (
            "russian fen=W:WKc1,g1,e1:BKf8,b8,d8",
            120,
            Situation::KingsOnBothSides { fewest: 6, most: 7 },
        ),
        ("spanish fen=W:WK2,3,4:BK29,30", 40, Situation::NoCaptureOrCrowning),
    ] {
        let game = wander(&game(&format!("rules={options}")), with_a_man_now_and_then);
        assert_drawn(&game, limit, situation);
    }
}

#[test]
fn a_win_on_the_last_move_comes_before_the_draw() {
    let mut game = game("rules=international fen=B:WK47:BK1");
    for text in "1-6 47-36 6-1 36-4 1-6 4-15 6-1 15-10 1-23 10x28".split(' ') {
        game.play_text(text).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::win(WHITE, Ending::NoPieces)));
}

#[test]
fn an_italian_position_must_stand_four_times() {
    for (options, round, times) in [
        ("english fen=B:WK32:BK1", ["1-5", "32-28", "5-1", "28-32"], 3),
        ("russian fen=B:WKc1,h2:BKf8,a7", ["f8-e7", "c1-d2", "e7-f8", "d2-c1"], 3),
        ("italian fen=B:WK32:BK1", ["1-5", "32-28", "5-1", "28-32"], 4),
    ] {
        let mut game = game(&format!("rules={options}"));
        for text in round.repeat(usize::from(times) - 1) {
            game.play_text(text).unwrap();
        }
        assert_eq!(game.outcome(), Some(Outcome::draw(Ending::Repetition(times))));
    }
}

#[test]
fn a_record_may_go_on_after_a_repetition() {
    let mut game = game("rules=english fen=B:WK32:BK1");
    for text in ["1-5", "32-28", "5-1", "28-32"].repeat(2) {
        game.play_text(text).unwrap();
    }
    assert_eq!(game.play_text("1-6"), Err(Refusal::GameOver.into()));
    game.play_past_draw("1-6").unwrap();
    game.seek(8);
    assert_eq!(game.turn(), Some(BLACK));
}
