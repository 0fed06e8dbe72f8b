//! What the systems of a game say to each other.

use bevy::prelude::*;

use super::Revision;
use crate::i18n::Phrase;
use crate::record::{Ballot, Controller, Declared, GameResult};
use crate::rules::{Move, Seat};

pub fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .add_message::<MoveChosen>()
        .add_message::<MoveRequested>()
        .add_message::<MoveAccepted>()
        .add_message::<MoveRefused>()
        .add_message::<GameEnded>()
        .init_resource::<Feedback>();
}

/// What a button or a shortcut asks of the game. One that does not apply does nothing.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Undo,
    Redo,
    /// Goes back to before this seat's last move, with no redo. A friend has agreed to it.
    TakeBack(Seat),
    /// Shows the position after so many moves.
    Show(usize),
    /// Shows the live node, or the end of a replay.
    ShowLatest,
    PlayOnFromHere,
    Restart,
    Rematch,
    Declare(Declared),
    HandOver(Seat, Controller),
    Hint,
    Pause,
    /// Ends a pause, or the wait for the die.
    Resume,
    /// Ends play or the review, and leaves the game to be looked at.
    Replay,
    Review,
    Study,
    EditPosition,
    /// Goes back to the game, or to its replay if it is not in progress.
    CloseStudy,
    Flip,
}

/// Someone at the screen has clicked, dragged or typed a legal move.
#[derive(Message)]
pub struct MoveChosen(pub Move);

/// The controller of the seat to move asks the referee for a move.
#[derive(Message)]
pub struct MoveRequested {
    pub wanted: Move,
    /// The position that it was meant for. A request for any other is dropped.
    pub revision: Revision,
    pub ballot: Option<Ballot>,
}

/// The referee has added a move at the live node.
#[derive(Message)]
pub struct MoveAccepted;

/// Why not, as a sentence.
#[derive(Message)]
pub struct MoveRefused(pub Phrase);

/// The game has just been played or declared to its end, in this window.
#[derive(Message)]
pub struct GameEnded(pub GameResult);

/// A sentence beside the board, which stands until the position changes.
#[derive(Resource, Default, PartialEq, Debug)]
pub enum Feedback {
    #[default]
    None,
    Refusal(Phrase),
    Advice(Phrase),
}
