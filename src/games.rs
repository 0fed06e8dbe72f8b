//! The one list of games.
//!
//! An entry gives a game's type name, its title, and the name that its modules in `rules`, `ai`,
//! `art`, `describe` and `app::boards`, its guide in `assets/guides` and its command all have.

/// Calls the macro `$callback` with every game, after any other tokens that are given.
macro_rules! with_games {
    ($callback:ident $(, $($first:tt)+)?) => {
        $callback! {
            $($($first)+;)?
            Dots: dots "Dots and Boxes",
            Tribe: tribe "Tribe Squares",
            Checkers: checkers "Checkers"
        }
    };
}

pub(crate) use with_games;
