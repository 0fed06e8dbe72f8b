//! Many live games at once, each between two players with a connection of their own.

use std::fs::File;
use std::io::Write;
use std::net::SocketAddr;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout};

use crate::Result;
use crate::script::{Script, write_scripts};
use crate::server::{Server, data_folder};
use crate::socket::Socket;

pub const HEADING: &str = "\
| Games | Moves | Moves a second | Disk's sync | Median | 99% | Slowest | Peak memory | Server CPU | Load |
|---|---|---|---|---|---|---|---|---|---|";

const OPENING_AT_ONCE: usize = 100;

/// After this, a move that has had no answer is taken for lost, and the run fails.
const PATIENCE: Duration = Duration::from_secs(60);

/// The server keeps some of its open files for other things than sockets.
const SPARE_FILES: u64 = 140;

/// Plays so many moves in each game, unless the system allows too few open files for all the games.
pub async fn run(games: usize, moves: usize) -> Result<()> {
    let most_files = rlimit::increase_nofile_limit(u64::MAX)?;
    let games = games.min(((most_files - SPARE_FILES) / 2).try_into()?);
    let scripts: &'static [Script] = write_scripts(moves)?.leak();
    let sync_time = measure_sync()?;
    let folder = data_folder()?;
    let (server, address) = Server::start_in(folder.path())?;

    let begin = |number: usize| Game::begin(address, &scripts[number % scripts.len()], moves);
    let openings = stream::iter(0..games).map(begin).buffer_unordered(OPENING_AT_ONCE);
    let opened: Vec<Game> = openings.try_collect().await?;
    let start = Instant::now();
    let playing: JoinSet<_> = opened.into_iter().map(|game| game.play(start, moves)).collect();
    let played: Vec<(Game, Vec<Duration>)> =
        playing.join_all().await.into_iter().collect::<Result<_>>()?;

    let delays: Vec<Duration> = played.iter().flat_map(|(_, delays)| delays).copied().collect();
    let count = delays.len();
    let rate = count as f64 / start.elapsed().as_secs_f64();
    println!("| {games} | {count} | {rate:.0} | {sync_time:.1?} | {} |", server.figures(delays));
    Ok(())
}

/// Gives the median time in which the database's disk takes one more page and syncs it.
fn measure_sync() -> Result<Duration> {
    let folder = data_folder()?;
    let mut file = File::create(folder.path().join("pages"))?;
    let mut times = Vec::new();
    for _ in 0..201 {
        let start = Instant::now();
        file.write_all(&[1; 4096])?;
        file.sync_all()?;
        times.push(start.elapsed());
    }
    times.sort();
    Ok(times[times.len() / 2])
}

/// The fields of any message that a simulated player acts on.
#[derive(Deserialize)]
pub struct Event {
    #[serde(rename = "type")]
    kind: String,
    version: Option<u32>,
    reason: Option<String>,
}

pub async fn connect(server: SocketAddr, key: u128) -> Result<Socket> {
    let mut socket = Socket::connect(server, "/ws/games").await?;
    socket.send(json!({"type": "hello", "version": 1, "key": format!("{key:032x}")})).await?;
    until(&mut socket, "welcome").await?;
    Ok(socket)
}

/// Gives the request for a game of ten minutes each that has had the script's first moves.
pub fn creation(script: &Script, moves: usize) -> Value {
    let letter = |_| char::from(b"BCDFGHJKLMNPQRSTVWXZ"[rand::random_range(..20_usize)]);
    let played = script.moves[..moves].iter().map(|(_, notation)| json!([notation, 1000]));
    let transcript = json!({
        "setup": script.setup,
        "players": [{"name": "Ann"}, {"kind": "Remote"}],
        "time_control": {"seconds": 600},
        "moves": Vec::from_iter(played),
    });
    json!({"type": "create", "game": String::from_iter((0..24).map(letter)), "transcript": transcript})
}

/// Waits for a message of this type, and fails at a refusal.
pub async fn until(socket: &mut Socket, kind: &str) -> Result<Event> {
    let listen = async {
        loop {
            let event: Event = socket.receive().await?;
            if let Some(reason) = event.reason {
                return Err(reason.into());
            }
            if event.kind == kind {
                return Ok(event);
            }
        }
    };
    timeout(PATIENCE, listen).await.map_err(|_| format!("no {kind} came"))?
}

struct Game {
    id: Value,
    players: [Socket; 2],
    script: &'static Script,
    moves_played: usize,
}

impl Game {
    /// Begins at a random point of the script that leaves so many moves, so that the games are of
    /// every length, as on a real server.
    async fn begin(server: SocketAddr, script: &'static Script, moves: usize) -> Result<Self> {
        let moves_played = rand::random_range(..script.moves.len() - moves);
        let creation = creation(script, moves_played);
        let id = creation["game"].clone();
        let mut creator = connect(server, rand::random()).await?;
        creator.send(creation).await?;
        until(&mut creator, "state").await?;
        let mut friend = connect(server, rand::random()).await?;
        friend.send(json!({"type": "open", "game": id, "sit": true, "name": "Bo"})).await?;
        until(&mut friend, "state").await?;
        Ok(Self { id, players: [creator, friend], script, moves_played })
    }

    /// Makes a move in each second, and gives for each the time until the opponent had it. The game
    /// is given back, so that its connections stay open for as long as any other is played.
    async fn play(mut self, start: Instant, moves: usize) -> Result<(Self, Vec<Duration>)> {
        let mut delays = Vec::new();
        let mut last_version = None;
        for second in 0..moves as u32 {
            sleep_until(start + Duration::from_secs_f64(f64::from(second) + rand::random::<f64>()))
                .await;
            let (seat, notation) = &self.script.moves[self.moves_played];
            let act = json!({"type": "act", "game": self.id, "id": second, "seat": seat,
                "after": self.moves_played, "act": "move", "play": notation, "ms": 1000});
            let sent = Instant::now();
            self.players[*seat].send(act).await?;
            let seen = until(&mut self.players[1 - seat], "moved").await?;
            delays.push(sent.elapsed());

            let acknowledged = until(&mut self.players[*seat], "moved").await?;
            let follows = last_version.is_none_or(|last: u32| seen.version == Some(last + 1));
            if !follows || acknowledged.version != seen.version {
                return Err("a move was lost or doubled".into());
            }
            last_version = seen.version;
            self.moves_played += 1;
        }
        Ok((self, delays))
    }
}
