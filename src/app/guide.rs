//! Each game's words: its motto, its opponents, its help and its lesson, from `assets/guides`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::games::with_games;
use crate::rules::{Game, GameKind};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guide {
    pub motto: String,
    /// The picture on its menu card.
    pub cover: Scene,
    /// How each of the computer's levels plays, as the rest of a sentence that starts with its name.
    pub opponents: Vec<String>,
    pub help: Vec<Topic>,
    pub lesson: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub heading: String,
    /// The learner has the move.
    pub scene: Scene,
    pub task: String,
    /// Both sides' moves from there. `|` parts moves that are equally right.
    pub script: String,
    /// Whether the move is shown from the start, and not only after a miss.
    #[serde(default)]
    pub marked: bool,
    pub praise: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Topic {
    pub heading: String,
    pub text: String,
    pub scene: Scene,
    /// The part of the board to show, in its units: left, top, and the length of a side.
    #[serde(default)]
    pub crop: Option<(f32, f32, f32)>,
    /// Moves to draw on it.
    #[serde(default)]
    pub suggest: Vec<String>,
}

/// A position, as the words after the engine's `new` and `play`.
#[derive(Deserialize)]
pub struct Scene(String, String);

impl Scene {
    pub fn game(&self) -> Game {
        let mut game = self.0.parse().and_then(Game::new).expect("a test sets up every scene");
        for notation in self.1.split_whitespace() {
            game.play_text(notation).expect("a test plays every scene");
        }
        game
    }
}

macro_rules! sources {
    ($($Game:ident: $module:ident $title:literal),+) => {
        const SOURCES: &[&str] =
            &[$(include_str!(concat!("../../assets/guides/", stringify!($module), ".ron"))),+];
    };
}

with_games!(sources);

pub fn guide(kind: GameKind) -> &'static Guide {
    static GUIDES: LazyLock<Vec<Guide>> = LazyLock::new(|| {
        SOURCES.iter().map(|text| ron::from_str(text).expect("a test reads every guide")).collect()
    });
    &GUIDES[kind as usize]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_scene_and_suggestion_is_legal() {
        for &kind in GameKind::ALL {
            assert_eq!(guide(kind).cover.game().kind(), kind);
            assert_eq!(guide(kind).opponents.len(), crate::rules::Level::ALL.len());
            for topic in &guide(kind).help {
                let game = topic.scene.game();
                assert!(
                    topic.suggest.iter().all(|notation| game.read_move(notation).is_ok()),
                    "{}",
                    topic.heading
                );
            }
        }
    }

    #[test]
    fn the_multiplier_is_worked_through_with_the_rules_own_figures() {
        for topic in guide(GameKind::Tribe).help.iter().filter(|topic| topic.text.contains(" = ")) {
            let game = topic.scene.game();
            let last = game.played().last().and_then(|ply| ply.effects.tribe()).unwrap();
            assert!(
                topic.text.contains(&format!("× {} = {}", last.multiplier, last.points())),
                "{}",
                topic.heading
            );
        }
    }
}
