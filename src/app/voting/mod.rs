//! Play by vote: the ballot for a crowd's move, and the room that phones vote in.

mod choices;
mod poll;
mod room;
mod tally;
mod view;

use bevy::prelude::*;

pub use poll::{BallotAction, Poll};
pub use room::{Hosting, Room};
pub use tally::Tally;

pub fn plugin(app: &mut App) {
    app.add_plugins((room::plugin, poll::plugin, tally::plugin));
}
