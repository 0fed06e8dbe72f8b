//! The JSON of the protocol's replies.

use serde_json::{Value, json};

use crate::rules::Game;

pub fn state(game: &Game) -> Value {
    let mut state = json!({
        "turn": game.turn(),
        "scores": game.scores(),
        "legal": Vec::from_iter(game.legal_moves().iter().map(ToString::to_string)),
        "outcome": game.outcome(),
    });
    if let Some(position) = game.position().tribe() {
        state["multipliers"] = json!(position.multipliers());
    }
    state
}

/// A command that was refused, and changed nothing.
#[derive(Debug)]
pub struct Failure {
    code: &'static str,
    message: String,
}

impl Failure {
    pub fn new(code: &'static str, message: impl ToString) -> Self {
        Self { code, message: message.to_string() }
    }

    pub fn syntax(message: impl ToString) -> Self {
        Self::new("syntax", message)
    }
}

impl From<Failure> for Value {
    fn from(failure: Failure) -> Self {
        json!({ "error": failure.code, "message": failure.message })
    }
}
