//! The conversation with a host.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{Extension, Path, State, WebSocketUpgrade};
use axum::response::Response;
use tokio::time::{MissedTickBehavior, interval, sleep};

use super::lobby::{Lobby, SharedRoom};
use super::room::HostId;
use crate::crowd::protocol::VERSION;
use crate::crowd::protocol::host::{
    HostCommand, HostEvent, HostGreeting, MAX_MESSAGE_BYTES, Opened,
};
use crate::net::ServerRefusal;
use crate::server::client::Client;
use crate::server::listener::Visitor;
use crate::server::socket::{ClientSocket, Hangup, Received};
use crate::server::throttle::Bucket;
use crate::server::{Services, limits};

/// However many vote, the host's window is woken no more often than this.
const NEWS_INTERVAL: Duration = Duration::from_millis(50);

pub async fn upgrade(
    State(services): State<Arc<Services>>,
    Extension(visitor): Extension<Visitor>,
    code: Option<Path<String>>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let client = visitor.client;
    let code = code.map(|Path(code)| code);
    ClientSocket::configure(upgrade, MAX_MESSAGE_BYTES).on_upgrade(async move |websocket| {
        let mut socket = ClientSocket::new(websocket, MAX_MESSAGE_BYTES);
        let Err(why) = admit(&mut socket, &services.lobby, code, client).await;
        socket.hang_up(why).await;
    })
}

async fn admit(
    socket: &mut ClientSocket,
    lobby: &Lobby,
    code: Option<String>,
    client: Client,
) -> Result<Infallible, Hangup> {
    let HostGreeting::Host { version, secret, reopen } = socket.greeting().await?;
    let now = Instant::now();
    let room = match (code, secret) {
        _ if version != VERSION => Err(ServerRefusal::WrongVersion),
        (None, _) => lobby.open(client, now),
        (Some(code), Some(secret)) if reopen => lobby.reopen(&code, secret, client, now),
        (Some(code), Some(secret)) => lobby.reclaim(&code, secret, client, now),
        (Some(_), None) => Err(ServerRefusal::NotHost),
    }?;
    let (host, opened) = room.lock().attach_host(now);
    let opened = HostEvent::Opened(Opened { site: lobby.has_site, ..opened });
    let ending = converse(socket, &room, host, opened).await;
    room.lock().detach_host(host, Instant::now());
    ending
}

async fn converse(
    socket: &mut ClientSocket,
    room: &SharedRoom,
    host: HostId,
    opened: HostEvent,
) -> Result<Infallible, Hangup> {
    socket.send(&opened).await?;
    let mut allowance = Bucket::new(limits::HOST_MESSAGES, Instant::now());
    let mut ticks = interval(NEWS_INTERVAL);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            heard = socket.hear::<HostCommand>() => match heard? {
                Received::HeartbeatDue => socket.beat().await?,
                Received::Message(command) => {
                    // Dropping a command would put the room out of step, so a hasty host waits.
                    while !allowance.take(Instant::now()) {
                        sleep(limits::HOST_MESSAGES.refill).await;
                    }
                    if matches!(command, HostCommand::Close) {
                        ticks.reset_immediately();
                    }
                    room.lock().command(host, command, Instant::now())?;
                }
            },
            _ = ticks.tick() => {
                let news = room.lock().news(host, Instant::now())?;
                if let Some(news) = news {
                    socket.send(&HostEvent::News(news)).await?;
                }
            }
        }
    }
}
