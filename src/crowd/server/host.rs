//! The conversation with a host.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{ConnectInfo, Path, State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::response::Response;
use tokio::time::{MissedTickBehavior, interval, sleep};

use super::client::Client;
use super::limits;
use super::lobby::{Lobby, SharedRoom};
use super::room::HostId;
use super::throttle::Bucket;
use super::wire::{Hangup, Heard, Wire};
use crate::crowd::protocol::host::{Command, Event, Greeting, MAX_MESSAGE_BYTES, Opened};
use crate::crowd::protocol::{Refusal, VERSION};

/// However many vote, the host's window is woken no more often than this.
const NEWS_INTERVAL: Duration = Duration::from_millis(50);

pub async fn upgrade(
    State(lobby): State<Arc<Lobby>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    code: Option<Path<String>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let client = lobby.client(peer.ip(), &headers);
    let code = code.map(|Path(code)| code);
    Wire::configure(upgrade, MAX_MESSAGE_BYTES).on_upgrade(async move |socket| {
        let mut wire = Wire::new(socket, MAX_MESSAGE_BYTES);
        let permit = lobby.permit();
        let Err(why) = match permit {
            Ok(_) => admit(&mut wire, &lobby, code, client).await,
            Err(refusal) => Err(refusal.into()),
        };
        wire.hang_up(why).await;
    })
}

async fn admit(
    wire: &mut Wire,
    lobby: &Lobby,
    code: Option<String>,
    client: Client,
) -> Result<Infallible, Hangup> {
    let Greeting::Host { version, secret, reopen } = wire.greeting().await?;
    let now = Instant::now();
    let room = match (code, secret) {
        _ if version != VERSION => Err(Refusal::WrongVersion),
        (None, _) => lobby.open(client, now),
        (Some(code), Some(secret)) if reopen => lobby.reopen(&code, secret, client, now),
        (Some(code), Some(secret)) => lobby.reclaim(&code, secret, client, now),
        (Some(_), None) => Err(Refusal::NotHost),
    }?;
    let (host, opened) = room.lock().attach_host(now);
    let opened = Event::Opened(Opened { site: lobby.has_site, ..opened });
    let ending = converse(wire, &room, host, opened).await;
    room.lock().detach_host(host, Instant::now());
    ending
}

async fn converse(
    wire: &mut Wire,
    room: &SharedRoom,
    host: HostId,
    opened: Event,
) -> Result<Infallible, Hangup> {
    wire.send(&opened).await?;
    let mut allowance = Bucket::new(limits::HOST_MESSAGES, Instant::now());
    let mut ticks = interval(NEWS_INTERVAL);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            heard = wire.hear::<Command>() => match heard? {
                Heard::Lull => wire.beat().await?,
                Heard::Message(command) => {
                    // Dropping a command would put the room out of step, so a hasty host waits.
                    while !allowance.take(Instant::now()) {
                        sleep(limits::HOST_MESSAGES.refill).await;
                    }
                    if matches!(command, Command::Close) {
                        ticks.reset_immediately();
                    }
                    room.lock().command(host, command, Instant::now())?;
                }
            },
            _ = ticks.tick() => {
                let news = room.lock().news(host, Instant::now())?;
                if let Some(news) = news {
                    wire.send(&Event::News(news)).await?;
                }
            }
        }
    }
}
