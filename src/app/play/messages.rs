//! What the systems of a game say to each other.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Session;
use super::session::Revision;
use crate::app::boards::motion::Motion;
use crate::record::{Ballot, Declared, GameResult};
use crate::rules::Ply;

pub fn plugin(app: &mut App) {
    app.add_message::<OpenGame>()
        .add_message::<Action>()
        .add_message::<MoveChosen>()
        .add_message::<MoveRequested>()
        .add_message::<MoveRefused>()
        .add_message::<BoardChanged>()
        .add_message::<GameEnded>()
        .init_resource::<Status>()
        .init_resource::<Aside>();
}

/// Puts a game on the screen, in place of any other.
#[derive(Message)]
pub struct OpenGame(pub Session);

/// What a button or a shortcut asks of the game.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Undo,
    Redo,
    /// Shows the position after so many moves.
    Show(usize),
    PlayOnFromHere,
    Restart,
    Rematch,
    Declare(Declared),
    Hint,
    /// Opens or closes the review.
    Review(bool),
    /// There is no room, so friends on other devices play at this screen.
    SeatFriendsHere,
    Flip,
    /// Checkers: the chain being entered ends where it stands.
    StopChain,
    /// Drops the move being entered.
    Cancel,
}

/// Someone at the screen has clicked, dragged or typed a move.
#[derive(Message)]
pub struct MoveChosen(pub String);

/// The holder of the seat to move asks the referee for a move.
#[derive(Message)]
pub struct MoveRequested {
    pub notation: String,
    /// The position that it was meant for. A request for any other is dropped.
    pub revision: Revision,
    pub ballot: Option<Ballot>,
}

/// Why not, as a sentence.
#[derive(Message)]
pub struct MoveRefused(pub String);

/// At most one is sent in a frame.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardChanged {
    /// One move was played or redone. Its effects are those of the game's last ply.
    MovePlayed,
    /// Any other change: a new game, an undo, a step in a replay.
    Jumped,
}

/// The game has just been played or declared to its end.
#[derive(Message)]
pub struct GameEnded(pub GameResult);

/// This frame's change, for the systems that follow it. Each method reads it once.
#[derive(SystemParam)]
pub struct Changes<'w, 's>(MessageReader<'w, 's, BoardChanged>);

impl Changes<'_, '_> {
    fn latest(&mut self) -> Option<BoardChanged> {
        self.0.read().last().copied()
    }

    pub fn any(&mut self) -> bool {
        self.latest().is_some()
    }

    pub fn jumped(&mut self) -> bool {
        self.latest() == Some(BoardChanged::Jumped)
    }

    pub fn stepped(&mut self) -> bool {
        self.latest() == Some(BoardChanged::MovePlayed)
    }

    /// The moves whose effects the entities lack: the last one with its `motion`, or after a jump
    /// all of them, already at rest.
    pub fn moves_to_show<'a>(
        &mut self,
        session: &'a Session,
        motion: Motion,
    ) -> (&'a [Ply], Motion) {
        let played = session.game().played();
        match self.latest() {
            Some(BoardChanged::MovePlayed) => (&played[played.len().saturating_sub(1)..], motion),
            Some(BoardChanged::Jumped) => (played, default()),
            None => (&[], default()),
        }
    }
}

/// What the board and the ballot are in the middle of. They write it anew in each frame.
#[derive(Resource, Default)]
pub struct Status {
    /// Replaces the usual request in the prompt.
    pub request: Option<&'static str>,
    pub can_stop_chain: bool,
    /// The clock, the computer and the crowd wait.
    pub is_held: bool,
    /// The open ballot has votes, which another position would cancel.
    pub has_votes: bool,
    /// Who starts is not yet to be told.
    pub is_rolling: bool,
}

/// A sentence beside the board, which stands until the position changes.
#[derive(Resource, Default, PartialEq, Debug)]
pub enum Aside {
    #[default]
    None,
    Refusal(String),
    Advice(String),
}
