//! How long a server takes to start, and its memory, with many games in its database.

use std::net::SocketAddr;
use std::path::Path;
use std::time::{Duration, Instant};

use futures_util::future::try_join_all;

use crate::Result;
use crate::games::{connect, creation, until};
use crate::script::{Script, write_scripts};
use crate::server::{Server, data_folder};

pub const HEADING: &str = "\
| Stored games | Database | From start to a player's list | Memory |
|---|---|---|---|";

/// The server lets a connection send this many messages without making it wait.
const GAMES_A_PLAYER: usize = 100;
const STARTS: usize = 5;

/// Fills one database up to each of these numbers of games in turn, and restarts a server on it.
pub async fn run(sizes: &[usize]) -> Result<()> {
    let scripts = write_scripts(0)?;
    let folder = data_folder()?;
    let mut players = 0;
    for &size in sizes {
        let (server, address) = Server::start_in(folder.path())?;
        let keys = players..size / GAMES_A_PLAYER;
        players = keys.end;
        try_join_all(keys.map(|key| store_games(address, key as u128, &scripts))).await?;
        drop(server);

        let mut starts = Vec::new();
        for _ in 0..STARTS {
            starts.push(start(folder.path()).await?);
        }
        starts.sort();
        let (time, memory) = &starts[STARTS / 2];
        let megabytes = folder.path().join("server.sqlite").metadata()?.len() / 1_000_000;
        println!("| {} | {megabytes} MB | {time:.1?} | {memory} |", players * GAMES_A_PLAYER);
    }
    Ok(())
}

async fn store_games(server: SocketAddr, key: u128, scripts: &[Script]) -> Result<()> {
    let mut socket = connect(server, key).await?;
    for script in scripts.iter().cycle().take(GAMES_A_PLAYER) {
        socket.send(creation(script, script.moves.len() - 1)).await?;
        until(&mut socket, "state").await?;
    }
    Ok(())
}

/// Starts a server that was killed, and gives the time until it has welcomed a player.
async fn start(folder: &Path) -> Result<(Duration, String)> {
    let start = Instant::now();
    let (server, address) = Server::start_in(folder)?;
    connect(address, 0).await?;
    Ok((start.elapsed(), server.peak_memory().unwrap_or("?".into())))
}
