//! The name of a game on a server.

use std::fmt::{self, Write};
use std::str::FromStr;

use rand::Rng;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::net::code;

/// With this many letters an id holds 99 random bits beside its initial, so nobody can guess one.
const LENGTH: usize = 24;

/// Whoever knows a game's id can take a free seat in it, or watch. So the id is the invitation.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct MatchId([u8; LENGTH]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a game's id is {LENGTH} of the letters {}", code::LETTERS)]
pub struct BadMatchId;

impl MatchId {
    /// Draws an id that begins with one of `initials`, or with any letter if there are none.
    pub fn random(initials: &[u8], rng: &mut impl Rng) -> Self {
        Self(code::random(initials, rng))
    }

    /// A proxy finds the game's server by this letter.
    pub fn initial(self) -> u8 {
        self.0[0]
    }
}

impl FromStr for MatchId {
    type Err = BadMatchId;

    fn from_str(text: &str) -> Result<Self, BadMatchId> {
        let mut letters = <[u8; LENGTH]>::try_from(text.as_bytes()).or(Err(BadMatchId))?;
        letters.make_ascii_uppercase();
        if code::is_among(&letters, &[]) { Ok(Self(letters)) } else { Err(BadMatchId) }
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&letter| f.write_char(letter.into()))
    }
}

impl fmt::Debug for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "MatchId({self})")
    }
}

impl From<MatchId> for String {
    fn from(id: MatchId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for MatchId {
    type Error = BadMatchId;

    fn try_from(text: String) -> Result<Self, BadMatchId> {
        text.parse()
    }
}
