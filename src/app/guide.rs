//! Each game's motto, opponents and help, from `assets/guides`. Those files name messages of
//! `guides.ftl`, which has the words.

use serde::Deserialize;

use crate::games::with_games;
use crate::i18n::{MessageId, Phrase};
use crate::learn::{Scene, per_game};
use crate::rules::Level;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guide {
    pub motto: MessageId,
    /// The picture on the game's menu card.
    pub cover: Scene,
    /// How each of the computer's levels plays, from the weakest up.
    pub opponents: Vec<MessageId>,
    pub help: Vec<Topic>,
}

impl Guide {
    /// A sentence on how the opponent of this level and name plays.
    pub fn manner(&self, level: Level, name: &str) -> Phrase {
        self.opponents[level.rung()].phrase().with("name", name)
    }
}

/// One paragraph of the help, with its diagram.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Topic {
    pub heading: MessageId,
    pub text: MessageId,
    pub scene: Scene,
    /// The part of the board to show, in its units: left, top, and the length of a side.
    #[serde(default)]
    pub crop: Option<(f32, f32, f32)>,
    /// The moves to draw on the diagram.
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
            assert_eq!(guide(kind).opponents.len(), Level::ALL.len());
            for topic in &guide(kind).help {
                let game = topic.scene.game();
                for notation in &topic.suggest {
                    assert!(game.read_move(notation).is_ok(), "{}", topic.heading.phrase());
                }
            }
        }
    }

    #[test]
    fn every_message_that_a_guide_names_exists() {
        for &kind in GameKind::ALL {
            let guide = guide(kind);
            let mut phrases = Vec::from_iter(Level::ALL.map(|level| guide.manner(level, "Pip")));
            phrases.push(guide.motto.phrase());
            for topic in &guide.help {
                phrases.push(topic.heading.phrase());
                phrases.push(topic.text.phrase().with("pointer", "touch"));
            }
            // A missing message panics, or else is shown as its id.
            for phrase in phrases {
                assert_ne!(phrase.to_string(), phrase.id());
            }
        }
    }

    #[test]
    fn the_multiplier_is_worked_through_with_the_rules_own_figures() {
        let mut sums = 0;
        for topic in &guide(GameKind::Tribe).help {
            let text = topic.text.phrase().to_string();
            if text.contains('=') {
                let game = topic.scene.game();
                let last = game.played().last().and_then(|ply| ply.effects.tribe()).unwrap();
                let sum = format!("×\u{a0}{}\u{a0}=\u{a0}{}", last.multiplier, last.points());
                assert!(text.contains(&sum), "{text}");
                sums += 1;
            }
        }
        assert_eq!(sums, 2);
    }
}
