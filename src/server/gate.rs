//! Counts the connections, and makes room for a new one when the server is full.
//!
//! A full server that refused newcomers could be shut by whoever holds the most connections. So it
//! drops one of theirs instead.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::oneshot;

use super::client::Client;
use crate::crowd::protocol::RoomCode;

/// The connection to drop is chosen among this many, drawn at random.
const SAMPLE: usize = 32;

/// What a connection is used for. This tells a class from a pupil at the same address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Purpose {
    /// The connection fetches pages, or has yet to be let into a room.
    Arriving,
    Room(RoomCode),
    Games,
}

#[derive(Clone)]
pub struct Gate(Arc<Mutex<Connections>>);

/// One connection's place at the server. It is given up when this is dropped.
pub struct Permit {
    gate: Gate,
    id: u64,
}

#[derive(Default)]
struct Connections {
    capacity: usize,
    /// The ids are random, so the id that follows a random number is a random connection's.
    by_id: BTreeMap<u64, Connection>,
    per_client: HashMap<Client, usize>,
    per_purpose: HashMap<(Client, Purpose), usize>,
}

struct Connection {
    client: Client,
    purpose: Purpose,
    /// Dropping this tells the connection to close.
    _eviction: oneshot::Sender<()>,
}

impl Gate {
    pub fn new(capacity: usize) -> Self {
        Self(Arc::new(Mutex::new(Connections { capacity, ..Connections::default() })))
    }

    fn lock(&self) -> MutexGuard<'_, Connections> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes in a connection. The receiver ends when the connection must close.
    pub fn admit(&self, client: Client) -> (Permit, oneshot::Receiver<()>) {
        let mut connections = self.lock();
        if connections.by_id.len() >= connections.capacity {
            connections.evict_one();
        }
        let id = rand::random();
        let (eviction, evicted) = oneshot::channel();
        connections.add(id, Connection { client, purpose: Purpose::Arriving, _eviction: eviction });
        (Permit { gate: self.clone(), id }, evicted)
    }

    pub fn is_empty(&self) -> bool {
        self.lock().by_id.is_empty()
    }
}

impl Permit {
    /// Notes whose connection this has turned out to be, and what it is for.
    pub fn classify(&self, client: Client, purpose: Purpose) {
        let mut connections = self.gate.lock();
        if let Some(connection) = connections.remove(self.id) {
            connections.add(self.id, Connection { client, purpose, ..connection });
        }
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.gate.lock().remove(self.id);
    }
}

impl Connections {
    fn add(&mut self, id: u64, connection: Connection) {
        *self.per_client.entry(connection.client).or_default() += 1;
        *self.per_purpose.entry((connection.client, connection.purpose)).or_default() += 1;
        self.by_id.insert(id, connection);
    }

    fn remove(&mut self, id: u64) -> Option<Connection> {
        let connection = self.by_id.remove(&id)?;
        count_down(&mut self.per_client, connection.client);
        count_down(&mut self.per_purpose, (connection.client, connection.purpose));
        Some(connection)
    }

    /// Drops a connection of the address that has the most, from what it uses the most for.
    fn evict_one(&mut self) {
        let draw = |_| self.by_id.range(rand::random::<u64>()..).chain(&self.by_id).next();
        let greediest = (0..SAMPLE).filter_map(draw).max_by_key(|(_, it)| {
            (self.per_client.get(&it.client), self.per_purpose.get(&(it.client, it.purpose)))
        });
        if let Some((&id, _)) = greediest {
            self.remove(id);
        }
    }
}

fn count_down<K: Eq + Hash>(counts: &mut HashMap<K, usize>, key: K) {
    match counts.get_mut(&key) {
        Some(count) if *count > 1 => *count -= 1,
        _ => drop(counts.remove(&key)),
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use tokio::sync::oneshot::error::TryRecvError;

    use super::*;

    #[test]
    fn whoever_fills_the_server_loses_connections_and_a_class_at_that_address_loses_none() {
        let school = Client::from(IpAddr::from([192, 0, 2, 1]));
        let room = |code: &str| Purpose::Room(code.parse().unwrap());
        for abuse in [Purpose::Arriving, Purpose::Games, room("BBBB")] {
            let gate = Gate::new(1_000);
            let connect = |purpose| {
                let (permit, evicted) = gate.admit(school);
                permit.classify(school, purpose);
                (permit, evicted)
            };
            let mut class = Vec::new();
            let mut held = Vec::new();
            for _ in 0..30 {
                held.extend((0..100).map(|_| connect(abuse)));
                class.push(connect(room("KTRW")));
            }
            let count_open = |connections: &mut [(Permit, oneshot::Receiver<()>)]| {
                let states = connections.iter_mut().map(|(_, evicted)| evicted.try_recv());
                states.filter(|state| *state == Err(TryRecvError::Empty)).count()
            };
            assert_eq!((count_open(&mut class), count_open(&mut held)), (30, 970));
            drop((class, held));
            assert!(gate.is_empty() && gate.lock().per_purpose.is_empty());
        }
    }
}
