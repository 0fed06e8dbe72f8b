//! What there is to learn, and what a player has: courses, puzzles, progress and ratings.

mod course;
#[cfg(not(target_family = "wasm"))]
pub mod generator;
mod progress;
mod puzzle;
#[cfg_attr(not(target_family = "wasm"), path = "puzzle_store/built_in.rs")]
#[cfg_attr(target_family = "wasm", path = "puzzle_store/fetched.rs")]
mod puzzle_store;
mod rating;
mod script;
#[cfg(test)]
mod tests;

pub use course::{Claim, Lesson, course, lesson_on};
pub use progress::{FinishedGame, Progress, Retry, Reviewed, Standing, Tally};
pub use puzzle::{Goal, Puzzle, daily, puzzle_by_id};
pub use puzzle_store::*;
pub use rating::{Neighbours, RatingChange, RatingHistory, opponent_rating};
pub use script::{Branch, Scene};

/// Gives what a file of `assets` holds, which is read once.
macro_rules! asset {
    ($Type:ty, $($path:expr),+) => {{
        static READ: std::sync::LazyLock<$Type> = std::sync::LazyLock::new(|| {
            let text = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $($path),+, ".ron"));
            ron::from_str(text).expect("a test reads every asset")
        });
        &*READ
    }};
}

/// Defines a function that gives each game's part of `assets/$folder`.
macro_rules! per_game {
    ($function:ident, $folder:literal, $Type:ty; $($Game:ident: $module:ident $title:literal),+) => {
        pub fn $function(kind: $crate::rules::GameKind) -> &'static $Type {
            match kind {
                $($crate::rules::GameKind::$Game => {
                    $crate::learn::asset!($Type, $folder, "/", stringify!($module))
                }),+
            }
        }
    };
}

/// Defines a function that gives a variant's own part of `assets/$folder`. A plain game has none.
macro_rules! per_variant {
    ($function:ident, $folder:literal, $Type:ty) => {
        fn $function(variant: $crate::rules::Variant) -> Option<&'static $Type> {
            use $crate::learn::asset;
            use $crate::rules::RuleSet;
            match variant.rules? {
                RuleSet::House | RuleSet::English => None,
                RuleSet::International => Some(asset!($Type, $folder, "/checkers/international")),
                RuleSet::Russian => Some(asset!($Type, $folder, "/checkers/russian")),
                RuleSet::Brazilian => Some(asset!($Type, $folder, "/checkers/brazilian")),
                RuleSet::Pool => Some(asset!($Type, $folder, "/checkers/pool")),
                RuleSet::Italian => Some(asset!($Type, $folder, "/checkers/italian")),
                RuleSet::Spanish => Some(asset!($Type, $folder, "/checkers/spanish")),
            }
        }
    };
}

pub(crate) use {asset, per_game, per_variant};
