//! Each game's words: its motto, its opponents and its help, from `assets/guides`.

use serde::Deserialize;

use crate::games::with_games;
use crate::learn::{Scene, per_game};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guide {
    pub motto: String,
    /// The picture on its menu card.
    pub cover: Scene,
    /// How each of the computer's levels plays, as the rest of a sentence that starts with its name.
    pub opponents: Vec<String>,
    pub help: Vec<Topic>,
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

with_games!(per_game, guide, "guides", Guide);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::GameKind;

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
