//! A player's name as the argument of a message, where the player may be the reader.

use std::fmt;
use std::ops::Deref;

use super::{Argument, tr};

/// What a player is called. It displays, and dereferences, as the label on the player's card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerName {
    label: String,
    /// For a player who is labelled "You", the name that a sentence in the third person uses.
    third_person: Option<String>,
}

impl PlayerName {
    pub fn new(name: String) -> Self {
        Self { label: name, third_person: None }
    }

    /// Names the reader. A message says "you" in a variant of its own, since the rest of the
    /// sentence changes too. A message with no such variant uses `third_person`.
    pub fn you(third_person: String) -> Self {
        Self { label: tr!("player-you").to_string(), third_person: Some(third_person) }
    }

    pub fn is_you(&self) -> bool {
        self.third_person.is_some()
    }
}

impl Deref for PlayerName {
    type Target = str;

    fn deref(&self) -> &str {
        &self.label
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&self.label)
    }
}

impl From<&PlayerName> for Argument {
    fn from(name: &PlayerName) -> Self {
        match &name.third_person {
            Some(third_person) => Self::You(third_person.clone()),
            None => Self::Text(name.label.clone()),
        }
    }
}

impl From<PlayerName> for Argument {
    fn from(name: PlayerName) -> Self {
        Self::from(&name)
    }
}
