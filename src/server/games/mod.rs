//! Games between devices: the server referees them, and keeps them in its database.
//!
//! Each connection has a task of its own, which passes requests to the one [keeper](keeper). Only
//! the connections are held in memory, so the number of stored games costs nothing there.

mod audience;
mod conversation;
mod desk;
mod herald;
mod keeper;
mod picture;
mod rows;
mod stamps;
mod stored;
#[cfg(test)]
mod tests;

use std::io;
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tokio::sync::mpsc;

pub use conversation::upgrade;
use keeper::{Input, Keeper};

use super::client::Client;
use super::database::Database;
use super::throttle::Throttle;
use super::{ServerOptions, limits};
use crate::net::code;

/// A flag falls at most this much too late.
const TICK: Duration = Duration::from_millis(100);

/// Beyond this many inputs, the connections wait for the keeper and read no more.
const WAITING_INPUTS: usize = 4096;

/// The connections' way to the keeper, whose thread ends once this has been dropped.
pub struct Games {
    inputs: mpsc::Sender<Input>,
    connections_made: AtomicU64,
    new_games: Mutex<Throttle>,
}

impl Games {
    pub fn start(
        database: Arc<Database>,
        options: &ServerOptions,
    ) -> io::Result<(Self, JoinHandle<()>)> {
        let has_all_initials = options.initials.is_empty();
        let initials = if has_all_initials { code::LETTERS.as_bytes() } else { &options.initials };
        let keeper = Keeper::new(database, initials.to_vec(), options.web.is_some());
        let (inputs, received) = mpsc::channel(WAITING_INPUTS);
        let thread = thread::Builder::new().name("games".into()).spawn(|| keeper.run(received))?;
        let new_games = Mutex::new(Throttle::new(limits::NEW_GAMES));
        Ok((Self { inputs, connections_made: AtomicU64::new(0), new_games }, thread))
    }

    /// Has the keeper look at the time again and again. This ends only if the keeper has.
    pub async fn keep_time(&self) {
        while self.inputs.send(Input::Tick).await.is_ok() {
            tokio::time::sleep(TICK).await;
            self.new_games
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .forget_full(Instant::now());
        }
    }

    /// Waits until an address may create another game. A wait, unlike a refusal, leaves a class its
    /// turn while one pupil floods the server.
    async fn wait_to_create(&self, client: Client) {
        let take = || {
            let mut new_games = self.new_games.lock().unwrap_or_else(PoisonError::into_inner);
            new_games.take(client, Instant::now())
        };
        while !client.is_local() && !take() {
            tokio::time::sleep(limits::NEW_GAMES.refill.mul_f64(rand::random())).await;
        }
    }
}
