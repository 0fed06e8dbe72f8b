//! Positions and lines of play, as the assets write them.

use serde::{Deserialize, Serialize};

use crate::rules::{Game, Move};

/// A position, as the words after the engine's `new` and `play`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Scene(pub String, pub String);

impl Scene {
    /// Describes the position at the game's cursor.
    pub fn of(game: &Game) -> Self {
        Self(
            game.setup().to_string(),
            Vec::from_iter(game.moves().map(|it| it.to_string())).join(" "),
        )
    }

    pub fn read(&self) -> Option<Game> {
        let mut game = self.0.parse().and_then(Game::new).ok()?;
        for text in self.1.split_whitespace() {
            game.play_past_draw(text).ok()?;
        }
        Some(game)
    }

    /// Reads a scene of the assets, which is known to be legal.
    pub fn game(&self) -> Game {
        self.read().expect("a test plays every scene")
    }
}

/// One way for an exercise to go: both sides' moves from its start.
#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    pub moves: Vec<Move>,
    /// Among this many first moves, the learner makes their own. The coach plays all the rest.
    pub asked: usize,
}

impl Branch {
    /// Reads a script such as `a1|b1 c2 d3 ; e4 f5`. `|` parts moves that are equally right, and each
    /// order in which they are legal is a branch. What follows `;` is only watched.
    pub fn read(start: &Game, script: &str) -> Vec<Self> {
        let (asked, watched) = script.split_once(';').unwrap_or((script, ""));
        let mut lines = vec![(Vec::new(), *start.position())];
        for choices in asked.split_whitespace().chain(watched.split_whitespace()) {
            let longer = lines.iter().flat_map(|(moves, position)| {
                let legal = choices.split('|').filter_map(|text| position.after_text(text).ok());
                legal.map(|(next, after)| ([&moves[..], &[next]].concat(), after))
            });
            lines = longer.collect();
        }
        let asked = asked.split_whitespace().count();
        lines
            .into_iter()
            .filter(|(moves, _)| !moves.is_empty())
            .map(|(moves, _)| Self { moves, asked })
            .collect()
    }

    /// Writes a script in which only the first move is asked for.
    pub fn script_for(line: &[String]) -> String {
        line.split_first()
            .map_or_else(String::new, |(first, rest)| format!("{first} ; {}", rest.join(" ")))
    }
}
