//! The boards: each game's entities, input and art, and what they share.

pub mod celebration;
pub mod checkers;
pub mod cursor;
pub mod dots;
pub mod motion;
pub mod pointer;
pub mod render;
pub mod sketch;
pub mod stage;
pub mod tribe;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Ui};

use super::cast::Cast;
use super::play::{BoardChanged, Session, Starting};
use super::sound::Sound;
use super::{Phase, Screen};
use crate::rules::{Game, GameKind, Ply, Seat, Setup};
use crate::store::Thumbnail;
use sketch::Sketch;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        celebration::plugin,
        cursor::plugin,
        motion::plugin,
        pointer::plugin,
        stage::plugin,
    ))
    .add_systems(Update, clear_board.run_if(on_message::<BoardChanged>).in_set(Phase::Clear));
    for &kind in GameKind::ALL {
        board(kind).plugin(app);
    }
}

pub fn board(kind: GameKind) -> &'static dyn Board {
    match kind {
        GameKind::Dots => &dots::Dots,
        GameKind::Tribe => &tribe::Tribe,
        GameKind::Checkers => &checkers::Checkers,
    }
}

/// What the shared screens need to know of a game.
pub trait Board {
    /// Adds the game's input, rule and drawing systems.
    fn plugin(&self, app: &mut App);

    /// The set-up in a few words, such as "6 × 6 dots".
    fn describe(&self, setup: &Setup) -> String;

    /// The set-up step's controls.
    fn choose_options(&self, ui: &mut Ui, setup: &mut Setup);

    /// The extent of its sketches.
    fn size(&self, setup: &Setup) -> Vec2;

    /// A still picture of a position. The `last` move is marked.
    fn picture(&self, board: &Thumbnail, last: Option<&Ply>, cast: &Cast) -> Sketch;

    /// Adds the letters and numbers of the notation to a picture.
    fn coordinates(&self, setup: &Setup, cast: &Cast, sketch: &mut Sketch);

    /// Where one clicks to make a legal move, in order.
    fn clicks(&self, game: &Game, notation: &str, flipped: bool) -> Vec<Vec2>;

    /// Draws a legal move that has not been played: a hint, a vote, a better move.
    fn suggest(
        &self,
        game: &Game,
        notation: &str,
        flipped: bool,
        colour: Color32,
        sketch: &mut Sketch,
    );

    /// The places that the keyboard's cursor visits, in rows from the top.
    fn cursor_rows(&self, setup: &Setup) -> Vec<Vec<Vec2>>;

    /// What the mover is asked to do, as in "draw a line".
    fn request(&self, game: &Game) -> &'static str;

    /// A sentence on what has just happened, if that needs words.
    fn commentary(&self, session: &Session, cast: &Cast) -> Option<String>;

    /// A few words under a player's name, as in "4 captured".
    fn remark(&self, game: &Game, seat: Seat) -> String;

    /// The sound of the last move.
    fn sound(&self, game: &Game) -> Sound;

    /// A cheer, if the last move deserves one.
    fn feat(&self, game: &Game) -> Option<String>;

    /// Several moves in a row that a ballot can offer as one choice, and a label for it.
    fn run(&self, _game: &Game) -> Option<(String, String)> {
        None
    }

    fn starting(&self, _setup: &Setup) -> Starting {
        Starting::FirstSeat
    }
}

/// Marks an entity that shows the present position. A jump to another one despawns them all.
#[derive(Component, Default)]
#[require(DespawnOnExit::<Screen>(Screen::Game))]
pub struct OnBoard;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owner(pub Seat);

fn clear_board(
    mut changes: MessageReader<BoardChanged>,
    entities: Query<Entity, With<OnBoard>>,
    mut commands: Commands,
) {
    if changes.read().last() == Some(&BoardChanged::Jumped) {
        entities.iter().for_each(|entity| commands.entity(entity).despawn());
    }
}

/// A run condition: the game on the screen is of this kind.
pub fn playing(kind: GameKind) -> impl Fn(Option<Res<Session>>) -> bool + Clone {
    move |session| session.is_some_and(|session| session.game().kind() == kind)
}

/// "1 box", "2 boxes".
pub fn count(number: impl TryInto<u64>, one: &str, many: &str) -> String {
    match number.try_into().unwrap_or_default() {
        1 => format!("1 {one}"),
        number => format!("{number} {many}"),
    }
}

/// The centres of a square board's cells, in rows from the top.
fn cell_rows(cells: u8, margin: f32) -> Vec<Vec<Vec2>> {
    let centre = |column, row| Vec2::new(f32::from(column), f32::from(row)) + margin + 0.5;
    (0..cells).map(|row| (0..cells).map(|column| centre(column, row)).collect()).collect()
}
