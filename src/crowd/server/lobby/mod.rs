//! All the rooms, and the door to them.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use axum::http::HeaderMap;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::client::Client;
use super::room::{Admission, Room};
use super::throttle::Throttle;
use super::{Options, limits};
use crate::crowd::protocol::host::Ticket;
use crate::crowd::protocol::phone::Join;
use crate::crowd::protocol::{Refusal, RoomCode, Secret};

/// Never locked across an `await`, and never before the lobby's own lock.
#[derive(Clone)]
pub struct SharedRoom(Arc<Mutex<Room>>);

impl SharedRoom {
    pub fn lock(&self) -> MutexGuard<'_, Room> {
        // A panic in one connection must not spread to the sweep, and so to every room.
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Lobby {
    pub has_site: bool,
    proxies: Vec<IpAddr>,
    initials: Vec<u8>,
    connections: Semaphore,
    door: Mutex<Door>,
}

struct Door {
    rooms: HashMap<RoomCode, SharedRoom>,
    wrong_codes: Throttle,
    new_rooms: Throttle,
    new_voters: Throttle,
}

impl Lobby {
    pub fn new(Options { web, proxies, initials, .. }: Options) -> Self {
        let door = Mutex::new(Door {
            rooms: HashMap::new(),
            wrong_codes: Throttle::new(limits::WRONG_CODES),
            new_rooms: Throttle::new(limits::NEW_ROOMS),
            new_voters: Throttle::new(limits::NEW_VOTERS),
        });
        let connections = Semaphore::new(limits::CONNECTIONS);
        Self { has_site: web.is_some(), proxies, initials, connections, door }
    }

    fn door(&self) -> MutexGuard<'_, Door> {
        self.door.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        Client::behind(peer, headers, &self.proxies)
    }

    /// Leave to hold one connection.
    pub fn permit(&self) -> Result<SemaphorePermit<'_>, Refusal> {
        self.connections.try_acquire().or(Err(Refusal::ServerFull))
    }

    pub fn open(&self, client: Client, now: Instant) -> Result<SharedRoom, Refusal> {
        let mut door = self.door();
        // Even a single initial has four codes for each room allowed.
        let code = loop {
            let code = RoomCode::random(&self.initials, &mut rand::rng());
            if !door.rooms.contains_key(&code) {
                break code;
            }
        };
        door.add(Room::new(Ticket { code, secret: Secret::random() }, client, now), client, now)
    }

    /// Like [`reclaim`](Self::reclaim), but a room that a restart has lost is opened again.
    pub fn reopen(
        &self,
        code: &str,
        secret: Secret,
        client: Client,
        now: Instant,
    ) -> Result<SharedRoom, Refusal> {
        let mut door = self.door();
        let is_free =
            |code: &RoomCode| code.is_among(&self.initials) && !door.rooms.contains_key(code);
        // That a code is free is as much of an answer as that it is taken.
        let free = code.parse().ok().filter(is_free);
        if let Some(code) = free.filter(|_| !door.wrong_codes.is_spent(client, now)) {
            return door.add(Room::reopened(Ticket { code, secret }, client, now), client, now);
        }
        drop(door);
        self.reclaim(code, secret, client, now)
    }

    /// The room of a host that comes back.
    pub fn reclaim(
        &self,
        code: &str,
        secret: Secret,
        client: Client,
        now: Instant,
    ) -> Result<SharedRoom, Refusal> {
        let mut door = self.door();
        let room = door.find(code, secret, client, now)?;
        if room.lock().ticket().secret == secret {
            return Ok(room);
        }
        door.wrong_codes.take(client, now);
        Err(Refusal::NotHost)
    }

    pub fn join(
        &self,
        code: &str,
        join: &Join,
        client: Client,
        now: Instant,
    ) -> Result<(SharedRoom, Admission), Refusal> {
        let mut door = self.door();
        let room = match join.room {
            Some(fingerprint) => door.find_again(code, fingerprint)?,
            None => door.find(code, join.token, client, now)?,
        };
        let is_new = !room.lock().knows_secret(join.token);
        if is_new && !client.is_local() && !door.new_voters.take(client, now) {
            return Err(Refusal::TooManyVoters);
        }
        drop(door);
        let admission = room.lock().join(join, client, now)?;
        Ok((room, admission))
    }

    /// Closes idle rooms, and keeps up the tallies of those whose host is away.
    pub fn sweep(&self, now: Instant) {
        let mut door = self.door();
        door.rooms.retain(|_, room| {
            let mut room = room.lock();
            room.tick(now);
            !room.has_ended()
        });
        door.wrong_codes.forget_full(now);
        door.new_rooms.forget_full(now);
        door.new_voters.forget_full(now);
    }

    /// Ends every room, and waits for the last connection to go.
    pub async fn close(&self) {
        self.door().rooms.drain().for_each(|(_, room)| room.lock().end());
        let _ = self.connections.acquire_many(limits::CONNECTIONS as u32).await;
    }
}

impl Door {
    fn add(&mut self, room: Room, host: Client, now: Instant) -> Result<SharedRoom, Refusal> {
        if self.rooms.len() >= limits::ROOMS {
            return Err(Refusal::ServerFull);
        }
        if !self.new_rooms.take(host, now) {
            return Err(Refusal::TooManyRooms);
        }
        let (code, room) = (room.ticket().code, SharedRoom(Arc::new(Mutex::new(room))));
        self.rooms.insert(code, room.clone());
        Ok(room)
    }

    /// It tells a guesser nothing, so a class may knock for as long as it waits for its host.
    fn find_again(&self, code: &str, fingerprint: Secret) -> Result<SharedRoom, Refusal> {
        let room = self.rooms.get(&code.parse()?);
        room.filter(|room| room.lock().fingerprint() == fingerprint).cloned().ok_or(Refusal::NoRoom)
    }

    /// A client that has guessed too often is refused right codes too, or the answer would tell
    /// it which they are. But a room that already knows its address or its secret has nothing to
    /// give away, so one joker cannot shut out a class behind the same address.
    fn find(
        &mut self,
        code: &str,
        secret: Secret,
        client: Client,
        now: Instant,
    ) -> Result<SharedRoom, Refusal> {
        let spent = self.wrong_codes.is_spent(client, now);
        let reachable = |room: &&SharedRoom| {
            let room = room.lock();
            !room.has_ended() && (!spent || room.knows_client(client) || room.knows_secret(secret))
        };
        match code.parse().ok().and_then(|code| self.rooms.get(&code)).filter(reachable) {
            Some(room) => Ok(room.clone()),
            None if self.wrong_codes.take(client, now) => Err(Refusal::NoRoom),
            None => Err(Refusal::TooManyGuesses),
        }
    }
}

#[cfg(test)]
mod tests;
