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

use crate::crowd::protocol::SideId;
use crate::record::Record;
use crate::rules::Seat;

pub fn plugin(app: &mut App) {
    app.add_plugins((room::plugin, poll::plugin, counts::plugin, earned::plugin));
}

/// Gives the side that a room knows a seat by. That is the seat's team, which a rematch may move to
/// another seat.
pub fn side(record: &Record, seat: Seat) -> SideId {
    SideId(record.series.team(seat).0)
}
