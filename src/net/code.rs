//! The letters that name a room or a game. The first of them tells a proxy which server has it.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

/// The letters include no vowels, so that a code spells no word in front of a class.
pub const LETTERS: &str = "BCDFGHJKLMNPQRSTVWXZ";

/// Draws a code that begins with one of `initials`, or with any letter if there are none.
pub fn random<const LENGTH: usize>(initials: &[u8], rng: &mut impl Rng) -> [u8; LENGTH] {
    let letters = LETTERS.as_bytes();
    let mut code = [(); LENGTH].map(|()| letters[rng.random_range(..letters.len())]);
    if let Some(&initial) = initials.choose(rng) {
        code[0] = initial;
    }
    code
}

/// Says whether [`random`] could give this code.
pub fn is_among<const LENGTH: usize>(code: &[u8; LENGTH], initials: &[u8]) -> bool {
    code.iter().all(|letter| LETTERS.as_bytes().contains(letter))
        && (initials.is_empty() || initials.contains(&code[0]))
}
