//! The messages between the host's game and the server.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{BallotId, BallotResult, Clock, PhoneView, Question, RoomCode, SideId, VoterId};
use crate::net::{NetworkAddress, Refused, Secret};

/// The longest message that a host may send.
pub const MAX_MESSAGE_BYTES: usize = 512 * 1024;

/// The first message: to `/ws/host` for a new room, or to `/ws/host/CODE` with the room's secret.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum HostGreeting {
    Host {
        version: u32,
        secret: Option<Secret>,
        /// If the server no longer has the room, it opens one with the same code and secret.
        #[serde(default)]
        reopen: bool,
    },
}

/// A command can be sent twice without harm, so a host that comes back simply repeats its state.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum HostCommand {
    Show {
        view: Arc<PhoneView>,
    },
    /// Opens a ballot in place of any other.
    Open {
        question: Question,
        clock: Option<Clock>,
        hidden: bool,
    },
    Update {
        clock: Option<Clock>,
        hidden: bool,
    },
    /// Refuses further votes. A [`VoteChanges`] that is `sealed` answers it.
    Close,
    /// Ends the ballot with its result.
    Announce {
        verdict: BallotResult,
    },
    /// Ends the ballot with no result.
    Cancel,
    Remove {
        voter: VoterId,
    },
    /// Puts voters on sides, where they stay until the game ends.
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
pub enum HostEvent {
    /// The room is the host's. News of all its voters and votes follows.
    Opened(Opened),
    News(News),
    /// The server sends this as a [`crate::net::Notice`].
    #[serde(skip_serializing)]
    Refused(Refused),
    /// The host ignores a beat, and any type that a later server may add.
    #[serde(other, skip_serializing)]
    Other,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Opened {
    pub ticket: Ticket,
    /// The QR code carries this, for [`Join::key`](super::phone::Join::key).
    pub key: Option<String>,
    pub locked: bool,
    /// The instance changes only if the server has lost the room, and numbers its voters afresh.
    pub instance: u32,
    /// The ballot that is open, for a host that has lost its own memory of it.
    pub question: Option<Question>,
    /// This is true if the server also serves the web build.
    #[serde(default)]
    pub site: bool,
    /// A host on the server's own machine is told where phones reach the server.
    #[serde(default)]
    pub networks: Vec<NetworkAddress>,
}

/// A ticket holds all that a host needs to get its room back.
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
    pub count: Option<VoteChanges>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Voter {
    pub id: VoterId,
    pub name: String,
    pub side: Option<SideId>,
    pub connected: bool,
}

/// What has changed in the open ballot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VoteChanges {
    pub ballot: BallotId,
    /// Each voter's latest choice, or none if they have no vote that stands.
    pub votes: Vec<(VoterId, Option<usize>)>,
    /// This many of the side have yet to vote. Those who were away for all of its last ballot are
    /// left out.
    pub waiting: u32,
    /// The ballot is closed, and the host now has every vote that was acknowledged.
    pub sealed: bool,
}
