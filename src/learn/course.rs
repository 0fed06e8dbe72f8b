//! Each game's lessons, from `assets/courses`.

use serde::Deserialize;

use super::{Scene, per_game};
use crate::ai::coach::Idea;
use crate::games::with_games;
use crate::i18n::Phrase;
use crate::rules::GameKind;

with_games!(per_game, course, "courses", Vec<Lesson>);

/// The id of a message in `lessons.ftl`.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct MessageId(String);

impl MessageId {
    pub fn phrase(&self) -> Phrase {
        Phrase::new(self.0.clone())
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// A player's progress names it by this, so it never changes.
    pub id: String,
    pub title: MessageId,
    /// Those that lead here from a turning point.
    pub ideas: Vec<Idea>,
    pub steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub heading: MessageId,
    /// The learner has the move.
    pub scene: Scene,
    pub task: MessageId,
    /// A clue that holds for every move that the step asks for, and needs no later lesson.
    pub nudge: MessageId,
    /// Scripts, as [`Branch::read`](super::Branch::read) has them.
    pub right: Vec<String>,
    pub praise: MessageId,
    /// The scripts of likely wrong tries, each with its answer. The engine answers any other.
    #[serde(default)]
    pub wrong: Vec<(String, MessageId)>,
    /// Whether the move is shown from the start.
    #[serde(default)]
    pub marked: bool,
    #[serde(default)]
    pub claim: Claim,
}

/// What a step says of its right moves, for a test to have the engine confirm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Claim {
    /// They show a rule, and need not be best. The engine is not asked about any try.
    #[default]
    Rule,
    /// They, and no others, show an idea of the lesson. The engine is not asked either.
    Shows,
    /// They, and no others, reach the best final score or the quickest win.
    Margin,
    /// They, and no others, win.
    Win,
    /// The coach finds fault with every other move, and none with them.
    Judged,
}

/// With its index in the game's course.
pub fn lesson_on(kind: GameKind, idea: Idea) -> Option<(usize, &'static Lesson)> {
    course(kind).iter().enumerate().find(|(_, lesson)| lesson.ideas.contains(&idea))
}
