//! A second ballot, between the leading choices of a first that had no clear winner.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::choices::{self, badge_place, label};
use super::view::shapes;
use crate::app::boards::board;
use crate::app::boards::sketch::Sketch;
use crate::app::styles::PlayerStyles;
use crate::app::theme::{Theme, letters_on};
use crate::crowd::ballot::MAX_FINALISTS;
use crate::crowd::protocol::Choice;
use crate::record::{self, Record};
use crate::rules::{Game, Move};

/// Of a finalist's letter on the board, as a share of the board's size.
const LETTER_RADIUS: f32 = 0.031;

pub struct Finalist {
    /// Ties its button to its marks on the board.
    pub letter: char,
    pub key: String,
    pub name: String,
    /// By the rules alone, as in "Gives away 2 boxes".
    pub leads_to: String,
    moves: Vec<Move>,
}

pub struct RunOff {
    pub finalists: Vec<Finalist>,
    pub(super) recorded: record::RunOff,
}

impl RunOff {
    /// `None` if an edited file has left fewer than two finalists that a ballot would offer.
    pub(super) fn new(recorded: &record::RunOff, record: &Record) -> Option<Self> {
        let game = record.game();
        let keys = choices::offered(record).into_iter().map(|choice| choice.key);
        let keys = keys.filter(|key| recorded.finalists.contains(key)).take(MAX_FINALISTS);
        let finalist = |(letter, key): (char, String)| {
            let moves = choices::moves(game.position(), &key);
            Finalist { letter, name: label(&key), leads_to: leads_to(game, &moves), key, moves }
        };
        let finalists = Vec::from_iter(('A'..).zip(keys).map(finalist));
        (finalists.len() > 1).then(|| Self { finalists, recorded: recorded.clone() })
    }

    /// Buttons, in the order of the finalists.
    pub(super) fn choices(&self, record: &Record) -> Vec<Choice> {
        let (game, styles) = (record.game(), PlayerStyles::new(&record.players, Theme::LIGHT));
        let choice = |(finalist, place): (&Finalist, Vec2)| {
            let Finalist { letter, key, name, leads_to, .. } = finalist;
            let mut marks = Sketch::default();
            finalist.draw_moves(game, false, &styles, &mut marks);
            finalist.draw_letter(game, place, &styles, &mut marks);
            let (label, leads_to) = (format!("{letter} · {name}"), Some(leads_to.clone()));
            Choice { key: key.clone(), label, taps: Vec::new(), marks: shapes(&marks), leads_to }
        };
        self.finalists.iter().zip(self.letter_places(game, false)).map(choice).collect()
    }

    pub(super) fn draw(
        &self,
        game: &Game,
        flipped: bool,
        styles: &PlayerStyles,
        sketch: &mut Sketch,
    ) {
        self.finalists.iter().for_each(|it| it.draw_moves(game, flipped, styles, sketch));
        for (finalist, place) in self.finalists.iter().zip(self.letter_places(game, flipped)) {
            finalist.draw_letter(game, place, styles, sketch);
        }
    }

    /// Finalists that end the same way stand in a line towards the middle of the board.
    fn letter_places(&self, game: &Game, flipped: bool) -> Vec<Vec2> {
        let (middle, radius) = (board(game.kind()).size(game.setup()) / 2.0, letter_radius(game));
        let mut places = Vec::<Vec2>::new();
        for finalist in &self.finalists {
            let mut place = badge_place(game, &finalist.moves, flipped).unwrap_or(middle);
            let step = Vec2::X * 2.2 * radius * (middle.x - place.x).signum();
            while places.iter().any(|taken| taken.distance(place) < 1.5 * radius) {
                place += step;
            }
            places.push(place);
        }
        places
    }
}

impl Finalist {
    fn draw_moves(&self, game: &Game, flipped: bool, styles: &PlayerStyles, sketch: &mut Sketch) {
        for &it in &self.moves {
            board(game.kind()).suggest(game.setup(), it, flipped, colour(game, styles), sketch);
        }
    }

    fn draw_letter(&self, game: &Game, at: Vec2, styles: &PlayerStyles, sketch: &mut Sketch) {
        let (radius, colour) = (letter_radius(game), colour(game, styles));
        sketch.hide_labels_in(Rect::from_center_half_size(at, Vec2::splat(radius)));
        sketch.disc(at, 1.12 * radius, styles.theme.card);
        sketch.disc(at, radius, colour);
        sketch.bold(at, 1.15 * radius, self.letter, letters_on(colour));
    }
}

fn colour(game: &Game, styles: &PlayerStyles) -> Color32 {
    styles[game.position().mover()].colour
}

fn letter_radius(game: &Game) -> f32 {
    LETTER_RADIUS * board(game.kind()).size(game.setup()).max_element()
}

fn leads_to(game: &Game, moves: &[Move]) -> String {
    let mut after = game.clone();
    moves.iter().for_each(|&legal| _ = after.play(legal));
    match after.outcome().map(|outcome| outcome.winner) {
        None => board(game.kind()).consequence(&after, game.position().consequence(moves)),
        Some(None) => "Ends the game in a draw".into(),
        Some(Some(winner)) if winner == game.position().mover() => "Wins the game".into(),
        Some(Some(_)) => "Loses the game".into(),
    }
}
