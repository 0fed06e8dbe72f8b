//! The messages between a phone and the server.

use serde::{Deserialize, Serialize};

use super::{BallotId, BallotResult, Clock, PhoneView, Question, SideId};
use crate::net::Secret;

/// The longest message that a phone may send.
pub const MAX_MESSAGE_BYTES: usize = 1024;

/// The first message, to `/ws/join/CODE`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum PhoneGreeting {
    Join(Join),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Join {
    pub name: String,
    /// The phone makes up its token, so a join whose answer was lost can be repeated without making
    /// a second voter.
    pub token: Secret,
    /// The [`RoomTally::room`] that the phone is coming back to. No other room will have it.
    pub room: Option<Secret>,
    /// The key in the QR code shows that the code is no guess, so the phone need not wait its turn.
    pub key: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum PhoneRequest {
    Rename {
        name: String,
    },
    Pick {
        side: SideId,
    },
    Vote(PhoneVote),
    /// Asks for a beat at once.
    Ping,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PhoneVote {
    pub ballot: BallotId,
    pub choice: usize,
}

/// Every event but `Counted` replaces the last of its kind, so a slow phone can skip to the newest.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum PhoneEvent<'a> {
    You(&'a VoterStatus),
    Counted(PhoneVote),
    View { view: &'a PhoneView },
    Ballot { question: Option<&'a Question> },
    Clock { clock: Option<Clock> },
    Tally(&'a RoomTally),
    Verdict { verdict: Option<&'a BallotResult> },
}

/// A voter's own place in the room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VoterStatus {
    pub name: String,
    pub side: Option<SideId>,
    pub vote: Option<PhoneVote>,
}

/// The room in numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomTally {
    /// The fingerprint of the host's secret, which a stranger who gets the same code cannot have.
    pub room: Option<Secret>,
    /// This is true while the host is connected.
    pub hosted: bool,
    /// This counts each side's voters, connected or not.
    pub members: Vec<(SideId, u32)>,
    pub ballot: Option<BallotId>,
    pub closed: bool,
    pub voted: u32,
    pub waiting: u32,
    /// This lists each choice that has votes, with their number, unless the host hides them.
    pub counts: Option<Vec<(usize, u32)>>,
}
