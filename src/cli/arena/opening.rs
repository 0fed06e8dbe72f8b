//! Random openings that leave both sides a game.

use rand::seq::IndexedRandom;

use crate::ai::{Limits, Random, ask};
use crate::rules::{Game, Setup, SetupError};

const TRIES: usize = 12;
const JUDGE_NODES: u64 = 10_000;
/// An opening is even enough if the mover's chance is this near to a half.
const EVEN: f32 = 0.2;

/// Makes a game that begins with this many random `moves`. A lopsided opening would be won from
/// either seat, and pull every match toward a tie, so another is drawn, a few times at most.
pub fn opening(setup: &Setup, moves: usize, random: &mut Random) -> Result<Game, SetupError> {
    let mut game = draw(setup, moves, random)?;
    for _ in 1..TRIES {
        let judgement = ask::judge(&game, &[], &Limits::nodes(JUDGE_NODES).start());
        if judgement.is_ok_and(|judgement| (judgement.chance - 0.5).abs() <= EVEN) {
            break;
        }
        game = draw(setup, moves, random)?;
    }
    Ok(game)
}

fn draw(setup: &Setup, moves: usize, random: &mut Random) -> Result<Game, SetupError> {
    let mut setup = setup.clone();
    setup.draw_chance(random);
    let mut game = Game::new(setup)?;
    while game.cursor() < moves
        && let Some(&chosen) = game.legal_moves().choose(random)
    {
        game.play(chosen).expect("the move is legal");
    }
    Ok(game)
}
