//! Play by vote: the ballot for a crowd's move, and the room that phones vote in.

mod choices;
mod counts;
mod earned;
mod open;
mod poll;
mod room;
mod run_off;
mod view;

use bevy::prelude::*;

pub use counts::VoteCounts;
pub use open::OpenBallot;
pub use poll::{BallotAction, Poll};
pub use room::{Room, RoomOpened};
pub use run_off::OpenRunOff;

pub use crate::describe::phone::side_id as side;

pub fn plugin(app: &mut App) {
    app.add_plugins((room::plugin, poll::plugin, counts::plugin, earned::plugin));
}
