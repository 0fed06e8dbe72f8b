//! The conversation with a host.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{Extension, Path, State, WebSocketUpgrade};
use axum::response::Response;
use tokio::time::{MissedTickBehavior, interval, sleep};

use super::lobby::Lobby;
use super::registry::SharedRoom;
use super::room::HostId;
use crate::crowd::protocol::VERSION;
use crate::crowd::protocol::host::{
    HostCommand, HostEvent, HostGreeting, MAX_MESSAGE_BYTES, Ticket,
};
use crate::net::ServerRefusal;
use crate::server::client::Client;
use crate::server::gate::Purpose;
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
    let code = code.map(|Path(code)| code);
    ClientSocket::configure(upgrade, MAX_MESSAGE_BYTES).on_upgrade(async move |websocket| {
        let mut socket = ClientSocket::new(websocket, MAX_MESSAGE_BYTES);
        let Err(why) = admit(&mut socket, &services, code, &visitor).await;
        socket.hang_up(why).await;
    })
}

async fn admit(
    socket: &mut ClientSocket,
    services: &Services,
    code: Option<String>,
    visitor: &Visitor,
) -> Result<Infallible, Hangup> {
    let lobby = &services.lobby;
    let greeting = socket.greeting().await?;
    let (room, ticket) =
        socket.wait_for(find_room(lobby, code, greeting, visitor.client)).await??;
    visitor.is_here_for(Purpose::Room(ticket.code));
    let (host, mut opened) = room.lock().attach_host(ticket, visitor.client);
    opened.site = lobby.has_site;
    opened.networks = services.networks_for(visitor);
    let ending = converse(socket, lobby, &room, host, HostEvent::Opened(opened)).await;
    room.lock().detach_host(host);
    // A room that the host hears has closed must not come back after a restart.
    lobby.save(&room).await;
    ending
}

async fn find_room(
    lobby: &Lobby,
    code: Option<String>,
    HostGreeting::Host { version, secret, reopen }: HostGreeting,
    client: Client,
) -> Result<(SharedRoom, Ticket), ServerRefusal> {
    if version != VERSION {
        return Err(ServerRefusal::WrongVersion);
    }
    let Some(code) = code else { return lobby.open(client).await };
    let secret = secret.ok_or(ServerRefusal::NotHost)?;
    let ticket = Ticket { code: code.parse()?, secret };
    let room = if reopen {
        lobby.reopen(ticket, client).await?
    } else {
        lobby.reclaim(ticket, client).await?
    };
    Ok((room, ticket))
}

async fn converse(
    socket: &mut ClientSocket,
    lobby: &Lobby,
    room: &SharedRoom,
    host: HostId,
    opened: HostEvent,
) -> Result<Infallible, Hangup> {
    lobby.save(room).await;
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
                    // The host hears of nothing that a restart could take back.
                    lobby.save(room).await;
                    socket.send(&HostEvent::News(news)).await?;
                }
            }
        }
    }
}
