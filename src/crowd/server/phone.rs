//! The conversation with a phone. Nothing queues for it: it is sent the newest state whenever it
//! is ready for more, so a slow one holds nobody up and costs no memory.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::{ConnectInfo, Path, State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::response::Response;
use tokio::time::sleep;

use super::client::Client;
use super::limits;
use super::lobby::{Lobby, SharedRoom};
use super::room::{Admission, Feed};
use super::throttle::Bucket;
use super::wire::{Hangup, Heard, Wire};
use crate::crowd::protocol::phone::{Event, Greeting, MAX_MESSAGE_BYTES, Request};
use crate::crowd::protocol::{Notice, Refusal, VoterId};

pub async fn upgrade(
    State(lobby): State<Arc<Lobby>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Path(code): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let client = lobby.client(peer.ip(), &headers);
    Wire::configure(upgrade, MAX_MESSAGE_BYTES).on_upgrade(async move |socket| {
        let mut wire = Wire::new(socket, MAX_MESSAGE_BYTES);
        let permit = lobby.permit();
        let Err(why) = match permit {
            Ok(_) => admit(&mut wire, &lobby, &code, client).await,
            Err(refusal) => Err(refusal.into()),
        };
        wire.hang_up(why).await;
    })
}

async fn admit(
    wire: &mut Wire,
    lobby: &Lobby,
    code: &str,
    client: Client,
) -> Result<Infallible, Hangup> {
    let Greeting::Join(join) = wire.greeting().await?;
    let (room, admission) = lobby.join(code, &join, client, Instant::now())?;
    let voter = admission.voter;
    let ending = converse(wire, &room, admission, join.guest).await;
    room.lock().leave(voter);
    ending
}

async fn converse(
    wire: &mut Wire,
    room: &SharedRoom,
    Admission { voter, mut standing, mut feed }: Admission,
    is_guest: bool,
) -> Result<Infallible, Hangup> {
    let mut allowance = Bucket::new(limits::PHONE_MESSAGES, Instant::now());
    let mut sent = Feed::default();
    standing.mark_changed();
    feed.mark_changed();
    loop {
        tokio::select! {
            biased;
            changed = standing.changed() => {
                changed.or(Err(Refusal::RoomClosed))?;
                let standing = standing.borrow_and_update().clone()?;
                wire.send(&Event::You(&standing)).await?;
            }
            heard = wire.hear::<Request>() => match heard? {
                Heard::Lull => wire.beat().await?,
                Heard::Message(request) if allowance.take(Instant::now()) => {
                    answer(wire, room, voter, request).await?;
                }
                Heard::Message(_) => {
                    wire.send(&Notice::refused(Refusal::TooFast, false)).await?;
                    sleep(limits::PHONE_MESSAGES.refill).await;
                }
            },
            changed = feed.changed() => {
                changed.or(Err(Refusal::RoomClosed))?;
                let newest = feed.borrow_and_update().part(is_guest);
                for letter in newest.since(&sent, Instant::now()) {
                    wire.post(&letter).await?;
                }
                sent = newest;
            }
        }
    }
}

async fn answer(
    wire: &mut Wire,
    room: &SharedRoom,
    voter: VoterId,
    request: Request,
) -> Result<(), Hangup> {
    let reply = match request {
        // The new standing is the answer.
        Request::Pick { side } => room.lock().pick(voter, side).map(|()| None),
        Request::Rename { name } => room.lock().rename(voter, &name).map(|()| None),
        Request::Note { note } => room.lock().note(voter, note).map(|()| None),
        Request::Vote(vote) => room.lock().vote(voter, vote).map(|()| Some(Event::Counted(vote))),
    };
    match reply {
        Ok(Some(event)) => wire.send(&event).await,
        Ok(None) => Ok(()),
        Err(refusal) => wire.send(&Notice::refused(refusal, false)).await,
    }
}
