//! What the systems of a game say to each other about moves.

use bevy::prelude::*;

use super::Revision;
use crate::app::schedule::Phase;
use crate::i18n::Phrase;
use crate::record::{Ballot, GameResult};
use crate::referee::Act;
use crate::rules::{Move, Seat};

pub fn plugin(app: &mut App) {
    app.add_message::<MoveChosen>()
        .add_message::<MoveRequested>()
        .add_message::<ActForServer>()
        .add_message::<MoveRefused>()
        .add_message::<GameEnded>()
        .add_systems(Update, discard::<MoveChosen>.in_set(Phase::Referee));
}

/// A mode's systems do not run outside that mode. Without this system they would find, as the mode
/// begins, the messages that were meant for the mode before it.
pub(super) fn discard<M: Message>(mut messages: ResMut<Messages<M>>) {
    messages.clear();
}

/// Someone at the screen has clicked, dragged or typed a legal move.
#[derive(Message)]
pub struct MoveChosen(pub Move);

/// The controller of the seat to move asks the referee for a move.
#[derive(Message)]
pub struct MoveRequested {
    pub wanted: Move,
    /// The position that the move was meant for. A request for any other is dropped.
    pub revision: Revision,
    pub ballot: Option<Ballot>,
}

/// A seat of this window's acts in a game that a server referees.
#[derive(Message)]
pub struct ActForServer {
    pub seat: Seat,
    pub act: Act,
}

/// The systems of this set answer each [`ActForServer`], before the board follows the record.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ServerRuling;

/// An attempt at the screen has been refused, for this reason.
#[derive(Message)]
pub struct MoveRefused(pub Phrase);

/// The game has just been played or declared to its end, in this window.
#[derive(Message)]
pub struct GameEnded(pub GameResult);

/// A sentence beside the board, which stands until the position changes.
#[derive(Component, Default, PartialEq, Debug)]
pub enum Feedback {
    #[default]
    None,
    Refusal(Phrase),
    Advice(Phrase),
}
