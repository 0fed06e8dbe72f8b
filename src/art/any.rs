//! The geometry and art of any one of the games, for the code that all games share.

use std::ops::Range;

use glam::Vec2;

use super::{Art, Badge, BoardStyle, Extras, Geometry, PieceStyle, Rgba, Sketch, StillPosition};
use crate::games::with_games;
use crate::rules::{Game, GameKind, Move, Point, Position, Seat, Setup};
use crate::typed::{GameTypes, TypedGame};

macro_rules! any_art {
    ($($Game:ident: $module:ident $title:literal),+) => {
        /// One game's board, of one size and turned one way.
        ///
        /// A move or a position of another game has no place on it, and draws nothing.
        #[derive(Clone, Copy)]
        pub enum BoardArt { $($Game(super::$module::Grid)),+ }

        /// See [`Geometry::CAN_FLIP`].
        pub fn can_flip(kind: GameKind) -> bool {
            match kind { $(GameKind::$Game => super::$module::Grid::CAN_FLIP),+ }
        }

        /// See [`Art::badge`].
        pub fn badge(kind: GameKind, style: &PieceStyle) -> Badge {
            match kind { $(GameKind::$Game => super::$module::Grid::badge(style)),+ }
        }

        /// [`Geometry`] and [`Art`] describe these methods.
        impl BoardArt {
            pub fn new(setup: &Setup, flipped: bool) -> Self {
                match setup { $(Setup::$Game(options) => Self::$Game(Geometry::new(options, flipped))),+ }
            }

            pub fn size(self) -> Vec2 {
                match self { $(Self::$Game(grid) => grid.size()),+ }
            }

            pub fn spot(self, at: Point) -> Vec2 {
                match self { $(Self::$Game(grid) => grid.spot(at)),+ }
            }

            pub fn cursor_rows(self) -> Vec<Vec<Vec2>> {
                match self { $(Self::$Game(grid) => grid.cursor_rows()),+ }
            }

            pub fn clicks(self, legal: Move) -> Vec<Vec2> {
                match (self, legal) {
                    $((Self::$Game(grid), Move::$Game(own)) => grid.clicks(own),)+
                    _ => Vec::new(),
                }
            }

            pub fn suggest(self, legal: Move, colour: Rgba, sketch: &mut Sketch) {
                match (self, legal) {
                    $((Self::$Game(grid), Move::$Game(own)) => grid.suggest(own, colour, sketch),)+
                    _ => {}
                }
            }

            pub fn spotlight(self, game: &Game, moves: Range<usize>, style: &BoardStyle) -> Sketch {
                match self { $(Self::$Game(grid) => match TypedGame::of(game) {
                    Some(game) => grid.spotlight(game, moves, style),
                    None => Sketch::default(),
                }),+ }
            }

            fn still(
                self,
                position: &Position,
                movers: &[(Move, Seat)],
                last: Option<(Move, Seat)>,
                extras: Extras,
                style: &BoardStyle,
            ) -> Sketch {
                match (self, position) {
                    $((Self::$Game(grid), Position::$Game(own)) => {
                        grid.compose(grid.at_rest(still_position(own, movers, last)), extras, style)
                    })+
                    _ => Sketch::default(),
                }
            }
        }
    };
}

with_games!(any_art);

impl BoardArt {
    /// Draws a position with no move marked. `movers` says who made each move.
    pub fn thumbnail(
        self,
        position: &Position,
        movers: &[(Move, Seat)],
        style: &BoardStyle,
    ) -> Sketch {
        self.still(position, movers, None, Extras::default(), style)
    }

    /// Draws the position at a game's cursor, with its last move marked.
    pub fn picture(self, game: &Game, style: &BoardStyle) -> Sketch {
        self.at_cursor(game, Extras::default(), style)
    }

    /// Draws the [picture](Self::picture) with the letters and numbers of the notation.
    pub fn diagram(self, game: &Game, style: &BoardStyle) -> Sketch {
        self.at_cursor(game, Extras { coordinates: true, ..Extras::default() }, style)
    }

    fn at_cursor(self, game: &Game, extras: Extras, style: &BoardStyle) -> Sketch {
        let movers = Vec::from_iter(game.played().iter().map(|ply| (ply.played, ply.seat)));
        self.still(game.position(), &movers, movers.last().copied(), extras, style)
    }
}

fn still_position<'a, R: GameTypes>(
    position: &'a R,
    movers: &[(Move, Seat)],
    last: Option<(Move, Seat)>,
) -> StillPosition<'a, R> {
    let own = |(played, seat): (Move, Seat)| Some((R::own_move(played)?, seat));
    let movers = movers.iter().copied().filter_map(own).collect();
    StillPosition { position, movers, last: last.and_then(own) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::{Palette, Shape};

    #[test]
    fn every_game_is_drawn_with_no_window_and_a_diagram_adds_only_letters() {
        for &kind in GameKind::ALL {
            let mut game = Game::new(kind.default_setup()).unwrap();
            game.play(game.legal_moves()[0]).unwrap();
            let colours = game.setup().colours();
            let names = vec!["Ann".to_owned(); colours.len()];
            let style = BoardStyle::new(Palette::LIGHT, &names, colours);
            let art = BoardArt::new(game.setup(), false);

            let picture = art.picture(&game, &style);
            let diagram = art.diagram(&game, &style);
            let unlettered = diagram.iter().filter(|(it, _)| !matches!(it, Shape::Label { .. }));
            assert!(picture.iter().count() < diagram.iter().count(), "{kind:?}");
            assert!(picture.iter().eq(unlettered), "{kind:?}");
        }
    }
}
