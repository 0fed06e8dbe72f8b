//! Random play holds every game to the same laws.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Game, GameKind, Setup};

/// These set-ups are tried besides each game as it usually starts.
const SETUPS: [&str; 16] = [
    "dots size=4x3 players=3 position=2:a1-b1,d2-d3::b1",
    "tribe size=5 position=1:a1,b1,a2,b2:e5:4,0:1,3",
    "dots size=2x2",
    "dots size=13x2 players=3",
    "dots size=13x13 players=4",
    "tribe size=5 rotated=no",
    "checkers roll=3",
    "checkers roll=8",
    "checkers rules=english",
    "checkers rules=international",
    "checkers rules=russian",
    "checkers rules=brazilian",
    "checkers rules=pool",
    "checkers rules=italian",
    "checkers rules=spanish",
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
    let again = game.position().as_start().to_string().parse::<Setup>().unwrap().start().unwrap();
    assert_eq!(
        (again.key(), again.legal_moves()),
        (game.position().key(), game.position().legal_moves())
    );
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

#[test]
fn a_bad_position_names_its_fault() {
    for (words, fault) in [
        ("dots position=", "seat to move"),
        ("dots position=2", "more players"),
        ("dots size=3x3 position=0:c3-d3", "larger board"),
        ("dots position=0:a1-b2", "\"a1-b2\" is not a line"),
        ("dots position=0::a1:a1", "two players own the box a1"),
        ("dots position=0::m13", "\"m13\" is not a box"),
        ("dots position=0::::::", "over four players"),
        ("tribe position=0:a1:a1", "both players"),
        ("tribe size=5 position=0:h8", "h8 is off the board"),
        ("tribe position=0:::4", "needs a score"),
        ("tribe position=0:::0,0:0,1", "\"0\" is not a multiplier"),
        ("dots position=0:a1-b1,a1-a2,b1-b2,a2-b2", "someone must own it"),
        ("dots size=2x2 position=0::a1", "nobody can move"),
        ("tribe position=0:a1,b1,a2,b2::4,0:2,1", "that player has 1"),
        ("checkers fen=B:W:B1", "at least one piece"),
        ("checkers fen=B:W32:B1-13", "13 pieces"),
        ("checkers rules=english fen=B:W32:B28", "blocked"),
    ] {
        let start = words.parse::<Setup>().and_then(|setup| setup.start());
        let message = match start {
            Ok(position) => position.why_unplayable().unwrap().to_string(),
            Err(error) => error.to_string(),
        };
        assert!(message.contains(fault), "{words}: {message}");
    }
}
