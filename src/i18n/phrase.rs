//! A message with its arguments, before it is turned into words.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::catalogue;

/// Something to say to a player. It is plain data, so it can be compared, stored for a later frame,
/// or sent from a web worker. `Display` gives its words.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Phrase {
    id: Cow<'static, str>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    arguments: Vec<(Cow<'static, str>, Argument)>,
}

/// The value of a variable in a message.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Argument {
    /// A message can choose its plural form by this.
    Number(i64),
    /// A name, a move, or the key of one of the message's variants. It is never translated.
    Text(String),
    /// The name of a player who is the reader. The message finds the name of this variable in
    /// `$you`, and so can choose "You win" over "{ $winner } wins".
    You(String),
    /// Another message, which also sees the arguments of the phrase that holds it.
    Phrase(Phrase),
}

impl Phrase {
    /// Code makes a phrase with [`tr!`](super::tr), which a test checks against the Fluent files.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    /// Text that is the same in every language: a player's name, a move, a number or a sign.
    pub fn verbatim(text: impl ToString) -> Self {
        super::tr!("verbatim", text = text.to_string())
    }

    /// Sets an argument, in place of any earlier one of that name.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.retain(|(earlier, _)| earlier != name);
        self.arguments.push((name.into(), value.into()));
        self
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub(super) fn arguments(&self) -> impl Iterator<Item = (&str, &Argument)> {
        self.arguments.iter().map(|(name, value)| (name.as_ref(), value))
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // The browser's search worker shows nothing: it sends its phrases to the page. This keeps
        // Fluent and every message out of the worker's download.
        if cfg!(all(target_family = "wasm", not(feature = "app"))) {
            return out.pad(self.id());
        }
        out.pad(&catalogue::words_of(self))
    }
}

macro_rules! argument_from_integers {
    ($($Integer:ty),+) => {$(
        impl From<$Integer> for Argument {
            fn from(number: $Integer) -> Self {
                Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )+};
}

argument_from_integers!(u8, u16, u32, u64, usize, i32, i64);

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

impl From<&Phrase> for Phrase {
    fn from(phrase: &Phrase) -> Self {
        phrase.clone()
    }
}

/// The id of a message, as a data file such as a course or a guide gives it.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct MessageId(String);

impl MessageId {
    pub fn phrase(&self) -> Phrase {
        Phrase::new(self.0.clone())
    }
}
