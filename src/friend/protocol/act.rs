//! What a seat can do in a game on a server. The server rules on it with [`ActRequest::apply`], and
//! a client uses the same method to show its own act before the answer has come.

use serde::{Deserialize, Serialize};

use super::{GameRefusal, MatchId};
use crate::referee::{Act, Match, MatchEvent, OfferKind, Timestamp};
use crate::rules::Seat;

/// A client draws this at random. By it the server knows an act that it has carried out already.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ActId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ActRequest {
    pub game: MatchId,
    pub id: ActId,
    pub seat: Seat,
    /// This many moves had been played when the act was made.
    pub after: usize,
    #[serde(flatten)]
    pub act: SeatAct,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "act", rename_all = "kebab-case")]
pub enum SeatAct {
    Move {
        play: String,
        /// The move took this long on the player's own screen.
        #[serde(default)]
        ms: Option<u32>,
    },
    Resign,
    /// Makes an offer, or accepts it if it stands.
    Agree {
        kind: OfferKind,
    },
    /// Declines the offer that stands, or withdraws it.
    Decline,
}

impl ActRequest {
    /// Puts the act to a match at the time `now`. `own_seats` are all that the sender holds, and an
    /// agreement counts for each of them.
    pub fn apply(
        &self,
        game_match: &mut Match,
        own_seats: &[Seat],
        now: Timestamp,
    ) -> Result<Vec<MatchEvent>, GameRefusal> {
        if !own_seats.contains(&self.seat) {
            return Err(GameRefusal::NotYourSeat);
        }
        let act = self.for_referee(game_match)?;
        let mut events = game_match.apply(self.seat, act, now)?;
        if let SeatAct::Agree { .. } = self.act {
            for seat in game_match.awaited_seats() {
                if own_seats.contains(&seat) {
                    events.extend(game_match.apply(seat, Act::Answer { accepts: true }, now)?);
                }
            }
        }
        Ok(events)
    }

    fn for_referee(&self, game_match: &Match) -> Result<Act, GameRefusal> {
        let record = game_match.record();
        let needs_same_position =
            matches!(self.act, SeatAct::Move { .. } | SeatAct::Agree { kind: OfferKind::TakeBack });
        if needs_same_position && self.after != record.game().cursor() {
            return Err(GameRefusal::OutOfStep);
        }
        match &self.act {
            SeatAct::Move { play, .. } => {
                if record.turn().ok_or(GameRefusal::GameOver)? != self.seat {
                    return Err(GameRefusal::NotYourTurn);
                }
                let wanted = record.game().read_move(play).or(Err(GameRefusal::IllegalMove))?;
                Ok(Act::Move { wanted, ballot: None })
            }
            SeatAct::Resign => Ok(Act::Resign),
            &SeatAct::Agree { kind } => match game_match.offer() {
                Some(offer) if offer.kind == kind && offer.awaits(self.seat) => {
                    Ok(Act::Answer { accepts: true })
                }
                _ => Ok(Act::Offer(kind)),
            },
            SeatAct::Decline => Ok(Act::Answer { accepts: false }),
        }
    }
}
