//! What there is to learn, and what a player has: courses, puzzles, progress and ratings.

mod course;
#[cfg(not(target_family = "wasm"))]
pub mod generator;
mod progress;
mod puzzle;
mod rating;
mod script;
#[cfg(test)]
mod tests;

pub use course::{Claim, Lesson, course, lesson_on};
pub use progress::{FinishedGame, Progress, Retry, Reviewed, Standing, Tally};
pub use puzzle::{Goal, Puzzle, daily, puzzles};
pub use rating::{Neighbours, RatingChange, RatingHistory, opponent_rating};
pub use script::{Branch, Scene};

/// Defines a function that gives each game's part of `assets/$folder`, read once.
macro_rules! per_game {
    ($function:ident, $folder:literal, $Type:ty; $($Game:ident: $module:ident $title:literal),+) => {
        pub fn $function(kind: $crate::rules::GameKind) -> &'static $Type {
            match kind {
                $($crate::rules::GameKind::$Game => {
                    static READ: std::sync::LazyLock<$Type> = std::sync::LazyLock::new(|| {
                        let text = include_str!(concat!("../../assets/", $folder, "/", stringify!($module), ".ron"));
                        ron::from_str(text).expect("a test reads every asset")
                    });
                    &READ
                }),+
            }
        }
    };
}

pub(crate) use per_game;
