//! The conversation with one device.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Instant;

use axum::extract::{ConnectInfo, State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::response::Response;
use tokio::sync::mpsc;
use tokio::time::sleep;

use super::Games;
use super::audience::{Caller, ConnectionId, Outgoing};
use super::keeper::Input;
use super::stored::KeyHash;
use crate::friend::protocol::{GameEvent, GameGreeting, GameRequest, MAX_MESSAGE_BYTES, VERSION};
use crate::net::{Notice, ServerRefusal};
use crate::server::client::Client;
use crate::server::socket::{ClientSocket, EncodedMessage, Hangup, READ_BUFFER_BYTES, Received};
use crate::server::throttle::Bucket;
use crate::server::{Services, limits};

/// A connection may fall this many messages behind before it is dropped.
const OUTBOX_MESSAGES: usize = 256;

pub async fn upgrade(
    State(services): State<Arc<Services>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let client = services.gate.client(peer.ip(), &headers);
    // Nearly every message is a move, so the usual buffer for such a limit would be wasted.
    let upgrade =
        ClientSocket::configure(upgrade, MAX_MESSAGE_BYTES).read_buffer_size(READ_BUFFER_BYTES);
    upgrade.on_upgrade(async move |websocket| {
        let mut socket = ClientSocket::new(websocket, MAX_MESSAGE_BYTES);
        let permit = services.gate.permit();
        let Err(why) = match permit {
            Ok(_) => admit(&mut socket, &services.games, client).await,
            Err(refusal) => Err(refusal.into()),
        };
        socket.hang_up(why).await;
    })
}

async fn admit(
    socket: &mut ClientSocket,
    games: &Games,
    client: Client,
) -> Result<Infallible, Hangup> {
    let GameGreeting::Hello { version, key, pictures } = socket.greeting().await?;
    if version != VERSION {
        return Err(ServerRefusal::WrongVersion.into());
    }
    let caller = Caller {
        connection: ConnectionId(games.connections_made.fetch_add(1, Ordering::Relaxed)),
        key: KeyHash::of(key),
        wants_pictures: pictures,
    };
    let (outbox, outgoing) = mpsc::channel(OUTBOX_MESSAGES);
    pass_on(games, Input::Connected(caller, outbox)).await?;
    let ending = converse(socket, games, caller, client, outgoing).await;
    pass_on(games, Input::Disconnected(caller)).await?;
    ending
}

async fn converse(
    socket: &mut ClientSocket,
    games: &Games,
    caller: Caller,
    client: Client,
    mut outgoing: mpsc::Receiver<Outgoing>,
) -> Result<Infallible, Hangup> {
    let mut allowance = Bucket::new(limits::PLAYER_MESSAGES, Instant::now());
    loop {
        let heard = tokio::select! {
            biased;
            next = outgoing.recv() => {
                let message = match next.ok_or(Hangup::Gone)? {
                    Outgoing::Message(message) => message,
                    Outgoing::State(state) => EncodedMessage::new(&GameEvent::State(state)),
                };
                socket.send_encoded(&message).await?;
                continue;
            }
            heard = socket.hear::<GameRequest>() => heard?,
        };
        let Received::Message(request) = heard else {
            socket.beat().await?;
            continue;
        };
        // Dropping a request would lose a move, so a hasty client waits.
        while !allowance.take(Instant::now()) {
            sleep(limits::PLAYER_MESSAGES.refill).await;
        }
        if let GameRequest::Create { .. } = request {
            games.wait_to_create(client).await;
        }
        match request {
            GameRequest::Ping => socket.send(&Notice::Beat).await?,
            request => pass_on(games, Input::Request(caller, request)).await?,
        }
    }
}

async fn pass_on(games: &Games, input: Input) -> Result<(), Hangup> {
    games.inputs.send(input).await.or(Err(Hangup::Gone))
}
