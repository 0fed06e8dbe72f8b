//! Many games between friends at once, each with a host and a guest who take turns.

use std::net::SocketAddr;
use std::time::Duration;

use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, timeout};

use crate::server::Server;
use crate::socket::Socket;
use crate::{Result, board};

pub const HEADING: &str = "\
| Games | Guests' moves | Median | 99% | Slowest | Peak memory | Server CPU | Load |
|---|---|---|---|---|---|---|---|";

const OPENING_AT_ONCE: usize = 100;

/// After this, a move that has had no answer is taken for lost, and the run fails.
const PATIENCE: Duration = Duration::from_secs(60);

pub async fn run(games: u16, turns: usize) -> Result<()> {
    let (server, address) = Server::start()?;
    let openings = stream::iter(0..games).map(|number| Game::open(address, number));
    let mut games: Vec<_> = openings.buffer_unordered(OPENING_AT_ONCE).try_collect().await?;
    let delays = try_join_all(games.iter_mut().map(|game| game.play(turns))).await?.concat();
    println!("| {} | {} | {} |", games.len(), delays.len(), server.figures(delays));
    Ok(())
}

/// The fields of any message that a host or a guest acts on.
#[derive(Deserialize)]
struct Event {
    #[serde(default)]
    voters: Vec<Voter>,
    table: Option<Value>,
}

#[derive(Deserialize)]
struct Voter {
    side: Option<u8>,
    note: Option<Value>,
}

struct Game {
    host: Socket,
    guest: Socket,
}

impl Game {
    async fn open(server: SocketAddr, number: u16) -> Result<Self> {
        let (host, code) = Socket::host(server, number).await?;
        let guest = Socket::connect(server, &format!("/ws/join/{code}")).await?;
        let mut game = Self { host, guest };
        let token = format!("{:032x}", rand::random::<u128>());
        game.guest
            .send(json!({"type": "join", "name": "Bo", "token": token, "guest": true}))
            .await?;
        game.share(0).await?;
        game.guest.send(json!({"type": "pick", "side": 0})).await?;
        until(&mut game.host, |news| news.voters.iter().any(|it| it.side.is_some())).await?;
        Ok(game)
    }

    /// Plays the game, and gives for each of the guest's moves the time until the host's table came
    /// back with it.
    async fn play(&mut self, turns: usize) -> Result<Vec<Duration>> {
        let think = || sleep(Duration::from_millis(rand::random_range(500..1500)));
        let mut delays = Vec::new();
        for after in (1..2 * turns).step_by(2) {
            think().await;
            self.share(after).await?;
            think().await;
            let request = json!({"id": after, "game": 1_790_000_000_000_u64, "after": after,
                "act": "move", "play": "a1-b1", "ms": 1000});
            let note = json!({"requests": [request]});
            let sent = Instant::now();
            self.guest.send(json!({"type": "note", "note": note})).await?;
            let has_it = |voter: &Voter| voter.note.as_ref() == Some(&note);
            until(&mut self.host, |news| news.voters.iter().any(has_it)).await?;
            self.share(after + 1).await?;
            delays.push(sent.elapsed());
        }
        Ok(delays)
    }

    /// Sends what a host does after a move, and waits until the guest has it.
    async fn share(&mut self, moves: usize) -> Result<()> {
        let game = " ".repeat(400) + &"        (play: \"a1-b1\", ms: 1000),\n".repeat(moves);
        let seats = [(); 2].map(|()| json!({"presence": "here", "handled": moves}));
        let table = json!({"game": game, "seats": seats, "watchers": 0, "unattended": false});
        self.host.send(board::show("friend")).await?;
        self.host.send(json!({"type": "share", "table": table})).await?;
        until(&mut self.guest, |event| event.table.as_ref() == Some(&table)).await
    }
}

async fn until(socket: &mut Socket, is_wanted: impl Fn(&Event) -> bool) -> Result<()> {
    let listen = async {
        while !is_wanted(&socket.receive().await?) {}
        Ok(())
    };
    timeout(PATIENCE, listen).await.or(Err("a move never arrived"))?
}
