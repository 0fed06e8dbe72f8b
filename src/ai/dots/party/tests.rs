use std::collections::HashMap;

use rand::SeedableRng;

use super::*;
use crate::ai::dots::testing::casual;
use crate::ai::{Limits, ask};
use crate::rules::dots::Options;
use crate::rules::{Game, Level};

#[test]
fn the_best_level_finds_the_ending_that_wins_eight_boxes() {
    let mut game = Game::new("dots size=6x6 players=3".parse().unwrap()).unwrap();
    let moves = "b4-c4 e4-e5 e5-e6 d5-d6 d4-e4 a2-a3 e3-f3 c3-c4 a5-b5 b1-c1 d2-e2 b2-c2 e4-f4 \
        e1-f1 d2-d3 b5-b6 a1-a2 b4-b5 f2-f3 a3-b3 f5-f6 c3-d3 e2-e3 d3-e3 e2-f2 d1-e1 c5-c6 b2-b3 \
        a2-b2 c1-d1 a3-a4 a6-b6 a5-a6 c5-d5 c6-d6 a1-b1 b1-b2 c1-c2 e5-f5 f4-f5 e6-f6 d5-e5 d4-d5 \
        d6-e6 b6-c6 b5-c5 c4-c5 c4-d4 d3-d4";
    for text in moves.split(' ') {
        assert!(game.play_text(text).is_ok());
    }
    let best = |game: &Game| ask::choose(game, Level::BEST, &Limits::NONE.start(), 0).unwrap();
    assert_eq!(best(&game), "e3-e4");
    while game.turn().is_some() {
        game.play_text(&best(&game)).unwrap();
    }
    assert_eq!(game.scores()[1], 8, "{:?}", game.scores());
}

/// The final scores by seat, by the rules alone, if each plays as the search says. It checks on
/// the way that no player could do better by leaving that line.
fn checked_end(position: Position, known: &mut HashMap<String, Vec<u32>>) -> Vec<u32> {
    let name = format!("{position:?}");
    if position.outcome().is_some() {
        return position.scores().to_vec();
    } else if let Some(end) = known.get(&name) {
        return end.clone();
    }
    let seat = position.mover().index();
    let merit = |end: &[u32]| {
        let rival = (0..end.len()).filter(|&other| other != seat).map(|other| end[other]).max();
        (Some(end[seat]).cmp(&rival), end[seat])
    };
    let (chosen, _) = ending::solve(&position, &Limits::NONE.start()).unwrap();
    let end = checked_end(position.after(chosen), known);
    for line in position.legal_moves() {
        assert!(merit(&checked_end(position.after(line), known)) <= merit(&end), "{line}: {name}");
    }
    known.insert(name, end.clone());
    end
}

#[test]
fn no_player_gains_by_leaving_the_exact_ending() {
    for seed in 0..8 {
        let start = Position::start(&Options::sized(4, 4, 3 + seed % 2));
        let position = casual(start.unwrap(), 7, &mut Random::seed_from_u64(seed.into()));
        let mut end = checked_end(position, &mut HashMap::new());
        let (_, foreseen) = ending::solve(&position, &Limits::NONE.start()).unwrap();
        end.rotate_left(position.mover().index());
        assert!(
            foreseen.0.to_le_bytes().iter().zip(end).all(|(&one, other)| other == u32::from(one))
        );
    }
}

#[test]
fn a_playout_declines_a_chain_only_with_foresight_and_where_it_pays() {
    let end = |later: &[i32], foresight| {
        let later = Vec::from_iter(later.iter().map(|&coins| BoxOffer::chain(coins)));
        share(Scores(0), BoxOffer::chain(3), &later, 3, foresight).0.to_le_bytes()
    };
    assert_eq!(end(&[3, 9], 0), [3, 3, 9, 0]);
    assert_eq!(end(&[3, 9], 1), [10, 2, 3, 0]);
    assert_eq!(end(&[3, 3, 9], 1), [12, 3, 3, 0]);
}
