//! The short code that finds a room, and the long secrets that prove who is asking.

use std::fmt::{self, Write};
use std::str::FromStr;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::RoomRefusal;

/// Four capital letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct RoomCode([u8; 4]);

impl RoomCode {
    /// The letters include no vowels, so that a code spells no word in front of a class.
    pub const LETTERS: &str = "BCDFGHJKLMNPQRSTVWXZ";

    /// Draws a code that begins with one of `initials`, or with any letter if there are none.
    pub fn random(initials: &[u8], rng: &mut impl Rng) -> Self {
        let letters = Self::LETTERS.as_bytes();
        let mut code = [(); 4].map(|()| letters[rng.random_range(..letters.len())]);
        if let Some(&initial) = initials.choose(rng) {
            code[0] = initial;
        }
        Self(code)
    }

    /// Says whether [`random`](Self::random) could give this code.
    pub fn is_among(self, initials: &[u8]) -> bool {
        self.0.iter().all(|letter| Self::LETTERS.as_bytes().contains(letter))
            && (initials.is_empty() || initials.contains(&self.0[0]))
    }
}

impl FromStr for RoomCode {
    type Err = RoomRefusal;

    fn from_str(text: &str) -> Result<Self, RoomRefusal> {
        let letters = <[u8; 4]>::try_from(text.as_bytes()).ok();
        let letters = letters.filter(|letters| letters.iter().all(u8::is_ascii_alphabetic));
        Ok(Self(letters.ok_or(RoomRefusal::NoRoom)?.map(|letter| letter.to_ascii_uppercase())))
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&letter| f.write_char(letter.into()))
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for RoomCode {
    type Error = RoomRefusal;

    fn try_from(text: String) -> Result<Self, RoomRefusal> {
        text.parse()
    }
}

/// 128 random bits, which travel as 32 hex digits. One integer compares without an early exit,
/// so the time of a refusal says nothing about a guess.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Secret(u128);

impl Secret {
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// Gives a value that stands for this secret, without giving it away.
    #[cfg(not(target_family = "wasm"))]
    pub fn fingerprint(self) -> Self {
        use sha2::{Digest, Sha256};
        let digest = Sha256::digest(self.0.to_be_bytes());
        Self(u128::from_be_bytes(std::array::from_fn(|index| digest[index])))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> Self {
        format!("{:032x}", secret.0)
    }
}

impl TryFrom<String> for Secret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match u128::from_str_radix(&text, 16) {
            Ok(bits) if text.len() == 32 => Ok(Self(bits)),
            _ => Err("a secret is 32 hex digits"),
        }
    }
}
