//! Shows a [`Game`], which may be any game, in the types of the one game that it is.
//!
//! A game's art and board work on its own position, moves and effects. This is the one place that
//! takes them out of the enums of `rules` that stand for any game.

use std::marker::PhantomData;

use crate::games::with_games;
use crate::rules::{self, Effects, Game, GameKind, Move, Ply, Position, Rules, Seat, Setup};

/// Converts between one game's types and the enums. Each game's position implements it.
///
/// A value of another game gives `None`.
pub trait GameTypes: Rules + 'static {
    const KIND: GameKind;

    fn own_options(setup: &Setup) -> Option<&Self::Options>;
    fn own_position(position: &Position) -> Option<&Self>;
    fn own_move(played: Move) -> Option<Self::Move>;
    fn own_effects(effects: &Effects) -> Option<&Self::Effects>;
}

macro_rules! game_types {
    ($($Game:ident: $module:ident $title:literal),+) => {$(
        impl GameTypes for rules::$module::Position {
            const KIND: GameKind = GameKind::$Game;

            fn own_options(setup: &Setup) -> Option<&Self::Options> {
                match setup { Setup::$Game(options) => Some(options), _ => None }
            }

            fn own_position(position: &Position) -> Option<&Self> {
                position.$module()
            }

            fn own_move(played: Move) -> Option<Self::Move> {
                played.$module()
            }

            fn own_effects(effects: &Effects) -> Option<&Self::Effects> {
                effects.$module()
            }
        }
    )+};
}

with_games!(game_types);

const ONE_KIND: &str = "all that a game holds is of its own kind";

/// A game that is known to be played by the rules `R`.
#[derive(Clone, Copy)]
pub struct TypedGame<'a, R> {
    game: &'a Game,
    rules: PhantomData<R>,
}

/// A [`Ply`] of a [`TypedGame`].
#[derive(Clone, Copy)]
pub struct TypedPly<'a, R: Rules> {
    pub seat: Seat,
    pub played: R::Move,
    pub effects: &'a R::Effects,
    pub after: &'a R,
}

impl<'a, R: GameTypes> TypedGame<'a, R> {
    /// Returns `None` if `game` is of another kind.
    pub fn of(game: &'a Game) -> Option<Self> {
        (game.kind() == R::KIND).then_some(Self { game, rules: PhantomData })
    }

    /// Gives access to what all games share, such as the cursor and whose turn it is.
    pub fn untyped(self) -> &'a Game {
        self.game
    }

    pub fn options(self) -> &'a R::Options {
        R::own_options(self.game.setup()).expect(ONE_KIND)
    }

    /// The position at the game's cursor.
    pub fn position(self) -> &'a R {
        self.position_at(self.game.cursor())
    }

    pub fn position_at(self, moves: usize) -> &'a R {
        R::own_position(self.game.position_at(moves)).expect(ONE_KIND)
    }

    /// The move with this index in the game's line.
    pub fn ply(self, index: usize) -> TypedPly<'a, R> {
        let Ply { seat, played, effects, after } = &self.game.line()[index];
        TypedPly {
            seat: *seat,
            played: R::own_move(*played).expect(ONE_KIND),
            effects: R::own_effects(effects).expect(ONE_KIND),
            after: R::own_position(after).expect(ONE_KIND),
        }
    }

    /// The moves up to the cursor.
    pub fn played(self) -> impl DoubleEndedIterator<Item = TypedPly<'a, R>> + ExactSizeIterator {
        (0..self.game.cursor()).map(move |index| self.ply(index))
    }

    /// The move that led to the position at the cursor.
    pub fn last_ply(self) -> Option<TypedPly<'a, R>> {
        self.played().next_back()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{dots, tribe};

    #[test]
    fn a_game_is_seen_only_in_its_own_types_and_only_up_to_its_cursor() {
        let mut game = Game::new(GameKind::Tribe.default_setup()).unwrap();
        for cell in ["a1", "b2", "c3"] {
            game.play_text(cell).unwrap();
        }
        game.seek(2);
        assert!(TypedGame::<dots::Position>::of(&game).is_none());

        let typed = TypedGame::<tribe::Position>::of(&game).unwrap();
        assert_eq!(Vec::from_iter(typed.played().map(|ply| ply.played.to_string())), ["a1", "b2"]);
        assert_eq!(typed.last_ply().unwrap().after, typed.position());
    }
}
