//! Why the server says no.

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// It travels as a word for programs, and displays as a sentence for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    #[error("The server could not read that message.")]
    Unreadable,
    #[error("That message is too large for the server.")]
    TooLarge,
    #[error("That was too fast. Try again in a moment.")]
    TooFast,
    #[error("The game and the server are of different versions. Update the older one.")]
    WrongVersion,
    #[error("The server is full. Try again later.")]
    ServerFull,
    #[error("There is no room with that code. Check the big screen.")]
    NoRoom,
    #[error("Too many wrong codes came from your network. Wait a minute and try again.")]
    TooManyGuesses,
    #[error("Too many rooms were opened from your network. Wait a minute and try again.")]
    TooManyRooms,
    #[error("Too many voters joined from your network. Wait a minute and try again.")]
    TooManyVoters,
    #[error("Only its host can run this room.")]
    NotHost,
    #[error("The host has locked this room. Ask them to let you in.")]
    Locked,
    #[error("This room is full.")]
    RoomFull,
    #[error("Give a name of 1 to 24 letters.")]
    BadName,
    #[error("The host has removed you from this room.")]
    Removed,
    #[error("This room is now open in another window.")]
    Replaced,
    #[error("This room has closed.")]
    RoomClosed,
    #[error("Phones cannot join that side.")]
    SideClosed,
    #[error("Someone else already plays that side.")]
    SideTaken,
    #[error("You have voted for your side, so you stay on it until the game ends.")]
    SideFixed,
    #[error("It is not your side's turn.")]
    NotYourTurn,
    #[error("That ballot has closed.")]
    BallotClosed,
    #[error("That is not one of the choices.")]
    NoSuchChoice,
}

/// What the server says to hosts and phones alike.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Notice {
    /// A page cannot see WebSocket pings, so it gets this too.
    Beat,
    /// The server hangs up after a `fatal` one.
    Refused { reason: Refusal, message: String, fatal: bool },
}

impl Notice {
    pub fn refused(reason: Refusal, fatal: bool) -> Self {
        Self::Refused { reason, message: reason.to_string(), fatal }
    }
}
