//! Between the host's game and the server.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{BallotId, Clock, Question, Refusal, RoomCode, Secret, SideId, Verdict, View, VoterId};

/// The longest message that a host may send.
pub const MAX_MESSAGE_BYTES: usize = 512 * 1024;

/// The first message: to `/ws/host` for a new room, or to `/ws/host/CODE` with the room's secret.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Greeting {
    Host {
        version: u32,
        secret: Option<Secret>,
        /// If the server no longer has the room, it opens one with the same code and secret.
        #[serde(default)]
        reopen: bool,
    },
}

/// Each can be sent twice without harm, so a host that comes back simply repeats its state.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Command {
    Show {
        view: Arc<View>,
    },
    /// What guests get in place of the view. Only a server that [`Opened::relays`] knows it.
    Share {
        table: Option<Arc<Value>>,
    },
    /// Replaces any other ballot.
    Open {
        question: Question,
        clock: Option<Clock>,
        hidden: bool,
    },
    Update {
        clock: Option<Clock>,
        hidden: bool,
    },
    /// Refuses further votes. A [`Count`] that is `sealed` answers it.
    Close,
    /// Ends the ballot with its result.
    Announce {
        verdict: Verdict,
    },
    /// Ends the ballot with none.
    Cancel,
    Remove {
        voter: VoterId,
    },
    /// Puts voters on sides, where they stay until the game ends. Only a server that gives an
    /// [`Opened::instance`] knows it.
    Seat {
        seats: Vec<(VoterId, SideId)>,
    },
    Lock {
        locked: bool,
    },
    /// Closes the room for good.
    End,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    /// The room is the host's. News of all its voters and votes follows.
    Opened(Opened),
    News(News),
    /// The host's reading of [`super::Notice::Beat`].
    #[serde(skip_serializing)]
    Beat,
    /// The host's reading of [`super::Notice::Refused`].
    #[serde(skip_serializing)]
    Refused {
        reason: Refusal,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Opened {
    pub ticket: Ticket,
    pub locked: bool,
    /// It is another after each reopening, when voters are numbered afresh.
    pub instance: Option<u32>,
    /// The ballot that is open, for a host that has lost its own memory of it.
    pub question: Option<Question>,
    /// The server passes a table to guests, and their notes back.
    #[serde(default)]
    pub relays: bool,
    /// It serves the web build too.
    #[serde(default)]
    pub site: bool,
}

/// All that it takes to get a room back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub code: RoomCode,
    pub secret: Secret,
}

/// What has changed since the last news.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct News {
    pub voters: Vec<Voter>,
    pub removed: Vec<VoterId>,
    pub count: Option<Count>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Voter {
    pub id: VoterId,
    pub name: String,
    pub side: Option<SideId>,
    pub connected: bool,
    /// See [`Join::guest`](super::phone::Join::guest).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub guest: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<Arc<Value>>,
}

/// What has changed in the open ballot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    pub ballot: BallotId,
    /// Each voter's latest choice, or none if they have no vote that stands.
    pub votes: Vec<(VoterId, Option<usize>)>,
    /// How many of the side have yet to vote, without those who were away for all of its last ballot.
    pub waiting: u32,
    /// The ballot is closed, and the host now has every vote that was acknowledged.
    pub sealed: bool,
}
