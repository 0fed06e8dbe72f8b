//! Random play holds every game to the same laws.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Game, GameKind, Setup};

/// Besides each game as it usually starts.
const SETUPS: [&str; 8] = [
    "dots size=2x2",
    "dots size=13x2 players=3",
    "dots size=13x13 players=4",
    "tribe size=5 rotated=no",
    "checkers roll=3",
    "checkers roll=8",
    "checkers rules=english",
    "checkers fen=W:WK6,7,14,K15,22,23:BK2,K11,K26",
];

/// More moves than any game can last: checkers allows 80 quiet moves after each step of a man
/// and each capture.
const LONGEST_GAME: usize = 80 * (24 * 7 + 24);

/// Text shaped like a move of one of the games, on or just off its board.
fn random_attempt(rng: &mut impl RngExt) -> String {
    let (letter, row) = (rng.random_range('a'..='n'), rng.random_range(0..15));
    let [from, via, to] = [(); 3].map(|()| rng.random_range(0..34));
    match rng.random_range(0..4) {
        0 => format!("{letter}{row}"),
        1 => format!("{letter}{row}-{}{}", rng.random_range('a'..='n'), rng.random_range(0..15)),
        2 => format!("{from}-{to}"),
        _ => format!("{from}x{via}x{to}"),
    }
}

fn check_position(game: &Game, rng: &mut impl RngExt) {
    let legal = game.legal_moves();
    assert_eq!(legal.is_empty(), game.outcome().is_some());
    let mut trial = game.clone();
    for &one in legal.sample(rng, 4) {
        assert_eq!(game.read_move(&one.to_string().to_uppercase()), Ok(one));
    }
    if let Some(last) = game.played().last().filter(|last| !legal.contains(&last.played)) {
        assert!(trial.play(last.played).is_err(), "{} was played twice", last.played);
    }
    for text in (0..30)
        .map(|_| random_attempt(rng))
        .chain(game.played().last().map(|ply| ply.played.to_string()))
    {
        if let Ok(ply) = trial.play_text(&text) {
            assert!(legal.contains(&ply.played), "{text} was accepted");
            trial.seek(game.cursor());
            trial.forget_undone();
        } else {
            assert!(legal.iter().all(|it| it.to_string() != text), "{text} was refused");
        }
        assert_eq!((trial.position(), trial.line().len()), (game.position(), game.cursor()));
    }
}

#[test]
fn every_game_keeps_the_laws() {
    let setups = GameKind::ALL.iter().map(|kind| kind.word()).chain(SETUPS);
    for (words, seed) in setups.flat_map(|words| (0..4).map(move |seed| (words, seed))) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let setup: Setup = words.parse().unwrap();
        assert_eq!(setup.to_string().parse().as_ref(), Ok(&setup));
        let mut game = Game::new(setup).unwrap();
        while let Some(&chosen) = game.legal_moves().choose(&mut rng) {
            let before = game.scores().to_vec();
            let seat = game.play(chosen).unwrap().seat;
            for (index, (old, new)) in before.iter().zip(game.scores()).enumerate() {
                assert!(
                    new == old || (new > old && index == seat.index()),
                    "only the mover scores"
                );
            }
            check_position(&game, &mut rng);
            assert!(game.cursor() <= LONGEST_GAME, "{words} does not end");
        }
        assert_eq!(game.turn(), None);
    }
}
