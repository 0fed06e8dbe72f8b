//! The lessons of each variant, from `assets/courses`.

use serde::Deserialize;

use super::{Scene, per_game, per_variant};
use crate::ai::coach::Idea;
use crate::games::with_games;
use crate::i18n::MessageId;
use crate::rules::Variant;

with_games!(per_game, plain_course, "courses", Vec<Lesson>);
per_variant!(own_course, "courses", Vec<Lesson>);

pub fn course(variant: Variant) -> &'static [Lesson] {
    own_course(variant).unwrap_or_else(|| plain_course(variant.kind))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// A player's progress names the lesson by its id, so that never changes. No two lessons of a
    /// game share one.
    pub id: String,
    pub title: MessageId,
    /// A turning point about one of these ideas leads to this lesson.
    pub ideas: Vec<Idea>,
    pub steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub heading: MessageId,
    /// The learner has the move in this scene.
    pub scene: Scene,
    pub task: MessageId,
    /// The nudge is a clue that holds for every move that the step asks for, and needs no later
    /// lesson.
    pub nudge: MessageId,
    /// The right moves are scripts for [`Branch::read`](super::Branch::read).
    pub right: Vec<String>,
    pub praise: MessageId,
    /// Each likely wrong try has a script and an answer. The engine answers any other try.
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
    /// The moves show a rule, and need not be best. The engine is not asked about any try.
    #[default]
    Rule,
    /// These moves, and no others, show an idea of the lesson. The engine is not asked about any
    /// try.
    Shows,
    /// These moves, and no others, reach the best final score or the quickest win.
    Margin,
    /// These moves, and no others, win.
    Win,
    /// The coach finds fault with every other move, and none with these.
    Judged,
}

/// Finds the lesson on an idea, and its index in the course.
pub fn lesson_on(variant: Variant, idea: Idea) -> Option<(usize, &'static Lesson)> {
    course(variant).iter().enumerate().find(|(_, lesson)| lesson.ideas.contains(&idea))
}
