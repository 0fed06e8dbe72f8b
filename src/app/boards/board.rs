//! What the shared screens ask of a game.

use std::ops::{Range, RangeInclusive};

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::sketch::Sketch;
use crate::app::sound::Sound;
use crate::app::styles::{PlayerStyle, PlayerStyles};
use crate::rules::{Consequence, Game, Move, Ply, Point, Seat, Setup, SetupError};
use crate::store::Thumbnail;

pub trait Board {
    /// Adds the game's input, rule and drawing systems.
    fn plugin(&self, app: &mut App);

    /// The set-up in a few words, such as "6 × 6 dots".
    fn describe(&self, setup: &Setup) -> String;

    /// What the set-up step offers to change in `setup`.
    fn options(&self, setup: &Setup) -> SetupOptions;

    /// How a position is written, if the game can start from one.
    fn position_text(&self) -> Option<PositionText> {
        None
    }

    /// The extent of its sketches.
    fn size(&self, setup: &Setup) -> Vec2;

    /// Whether each player has a side of the board, so that it can be turned round.
    fn flips(&self) -> bool {
        false
    }

    /// A still picture of a position. The `last` move is marked.
    fn picture(
        &self,
        board: &Thumbnail,
        last: Option<&Ply>,
        flipped: bool,
        styles: &PlayerStyles,
    ) -> Sketch;

    /// Adds the letters and numbers of the notation to a picture.
    fn coordinates(&self, setup: &Setup, flipped: bool, styles: &PlayerStyles, sketch: &mut Sketch);

    /// The position at a game's cursor, with its coordinates.
    fn diagram(&self, game: &Game, flipped: bool, styles: &PlayerStyles) -> Sketch {
        let mut sketch = self.picture(&Thumbnail::of(game), game.played().last(), flipped, styles);
        self.coordinates(game.setup(), flipped, styles, &mut sketch);
        sketch
    }

    /// What a player's pieces look like.
    fn badge(&self, style: &PlayerStyle) -> Badge {
        Badge { fill: style.colour, is_square: false }
    }

    /// Where one clicks to make a move, in order.
    fn clicks(&self, setup: &Setup, legal: Move, flipped: bool) -> Vec<Vec2>;

    /// Draws a move that has not been played: a hint, a vote, a better move.
    fn suggest(
        &self,
        setup: &Setup,
        legal: Move,
        flipped: bool,
        colour: Color32,
        sketch: &mut Sketch,
    );

    /// Draws one of the engine's moves.
    fn point_out(
        &self,
        setup: &Setup,
        legal: Move,
        flipped: bool,
        colour: Color32,
        sketch: &mut Sketch,
    ) {
        self.suggest(setup, legal, flipped, colour, sketch);
    }

    /// What books call the opening of the moves that have been played.
    fn opening(&self, _game: &Game) -> Option<&'static str> {
        None
    }

    /// What a click can do in the position editor.
    fn tools(&self, seats: usize) -> Vec<Tool>;

    /// Clicks with one of the [`Board::tools`] on the set-up's position.
    fn use_tool(&self, setup: &mut Setup, tool: usize, at: Vec2, flipped: bool);

    /// The numbers that each seat has in a set position, and that its pieces do not tell.
    fn counters(&self) -> &'static [Counter] {
        &[]
    }

    /// The middle of a box, cell or square that the coach speaks of.
    fn spot(&self, setup: &Setup, at: Point, flipped: bool) -> Vec2;

    fn aid(&self) -> Option<Aid> {
        None
    }

    /// The places that the keyboard's cursor visits, in rows from the top.
    fn cursor_rows(&self, setup: &Setup) -> Vec<Vec<Vec2>>;

    /// What is at one of those places, for a screen reader.
    fn place_in_words(&self, game: &Game, at: Vec2, flipped: bool, styles: &PlayerStyles)
    -> String;

    /// All that the board shows, in a few lines for a screen reader.
    fn position_in_words(&self, game: &Game, styles: &PlayerStyles) -> Vec<String>;

    /// What the mover is asked to do, as in "draw a line".
    fn request(&self, game: &Game) -> &'static str;

    /// A sentence on the last move, if that needs words.
    fn commentary(&self, game: &Game, styles: &PlayerStyles) -> Option<String>;

    /// A few words under a player's name, as in "4 captured".
    fn remark(&self, game: &Game, seat: Seat) -> String;

    /// What the seat's next points are multiplied by, in a game that does that.
    fn multiplier(&self, _game: &Game, _seat: Seat) -> Option<u32> {
        None
    }

    /// The sound of the last move.
    fn sound(&self, game: &Game) -> Sound;

    /// A cheer, if the last move deserves one.
    fn feat(&self, game: &Game) -> Option<String>;

    /// The turn in which a seat gained most, if it gained anything.
    fn best_move(&self, game: &Game, seat: Seat) -> Option<Highlight>;

    /// Draws what a [`Highlight`]'s moves did, over a board that has been dimmed.
    fn spotlight(
        &self,
        game: &Game,
        moves: Range<usize>,
        flipped: bool,
        styles: &PlayerStyles,
        sketch: &mut Sketch,
    );

    /// What a run-off's choice leads to, as in "Gives away 2 boxes". It has been played in
    /// `after`, which has not ended. Facts only: no word of whether it is good.
    fn consequence(&self, after: &Game, facts: Consequence) -> String;

    /// Several moves in a row that a ballot can offer as one choice, and a label for it.
    fn run(&self, _game: &Game) -> Option<(Vec<Move>, String)> {
        None
    }
}

/// Something that a board can mark for a learner.
pub struct Aid {
    /// As in "squares that need one more piece".
    pub marks: &'static str,
    /// Its name, as in "Chains", if it helps to read a position and gives no move away.
    pub overlay: Option<&'static str>,
}

pub struct Highlight {
    /// Indices into the game's line.
    pub moves: Range<usize>,
    /// As in "Three squares at once, for 305 points".
    pub words: String,
}

#[derive(Default)]
pub struct SetupOptions {
    /// What everyone is asked.
    pub main: Vec<SetupOption>,
    /// What is under More options.
    pub more: Vec<SetupOption>,
    /// The set-up for each number of players from two up, if it can have more.
    pub players: Vec<(Setup, String)>,
}

/// A row of the set-up step. Each alternative is the whole set-up that choosing it gives.
pub enum SetupOption {
    Choice {
        heading: &'static str,
        alternatives: Vec<(Setup, String)>,
    },
    /// Side by side.
    Steppers {
        heading: &'static str,
        steppers: Vec<Stepper>,
    },
    Note(&'static str),
}

/// A number between a minus and a plus.
pub struct Stepper {
    pub unit: &'static str,
    /// In rising order, with no gap.
    pub alternatives: Vec<(Setup, u8)>,
}

#[derive(Clone, Copy)]
pub struct PositionText {
    /// The notation's name, as in "FEN".
    pub name: &'static str,
    pub example: &'static str,
    pub read: fn(&str, &mut Setup) -> Result<(), SetupError>,
}

pub struct Badge {
    pub fill: Color32,
    pub is_square: bool,
}

pub struct Tool {
    /// What it places, as in "King".
    pub name: &'static str,
    pub seat: Option<Seat>,
}

pub struct Counter {
    pub name: &'static str,
    pub range: RangeInclusive<u32>,
    pub of: fn(&mut Setup, Seat) -> Option<&mut u32>,
}
