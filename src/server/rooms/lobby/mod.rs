//! Holds all the rooms, and decides who may open or enter one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::room::{Admission, ServerRoom};
use crate::crowd::protocol::RoomCode;
use crate::crowd::protocol::host::Ticket;
use crate::crowd::protocol::phone::Join;
use crate::net::{Secret, ServerRefusal};
use crate::server::client::Client;
use crate::server::throttle::Throttle;
use crate::server::{ServerOptions, limits};

/// A room is never locked across an `await`, and never before the lobby's own lock.
#[derive(Clone)]
pub struct SharedRoom(Arc<Mutex<ServerRoom>>);

impl SharedRoom {
    pub fn lock(&self) -> MutexGuard<'_, ServerRoom> {
        // A panic in one connection must not spread to the sweep, and so to every room.
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Lobby {
    pub has_site: bool,
    initials: Vec<u8>,
    registry: Mutex<Registry>,
}

/// The open rooms, and the limits on each client address, are under one lock.
struct Registry {
    rooms: HashMap<RoomCode, SharedRoom>,
    wrong_codes: Throttle,
    new_rooms: Throttle,
    new_voters: Throttle,
}

impl Lobby {
    pub fn new(ServerOptions { web, initials, .. }: ServerOptions) -> Self {
        let registry = Mutex::new(Registry {
            rooms: HashMap::new(),
            wrong_codes: Throttle::new(limits::WRONG_CODES),
            new_rooms: Throttle::new(limits::NEW_ROOMS),
            new_voters: Throttle::new(limits::NEW_VOTERS),
        });
        Self { has_site: web.is_some(), initials, registry }
    }

    fn registry(&self) -> MutexGuard<'_, Registry> {
        self.registry.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn open(&self, client: Client, now: Instant) -> Result<SharedRoom, ServerRefusal> {
        let mut registry = self.registry();
        // Even a single initial has four codes for each room allowed.
        let code = loop {
            let code = RoomCode::random(&self.initials, &mut rand::rng());
            if !registry.rooms.contains_key(&code) {
                break code;
            }
        };
        registry.add(
            ServerRoom::new(Ticket { code, secret: Secret::random() }, client, now),
            client,
            now,
        )
    }

    /// Works like [`reclaim`](Self::reclaim), but opens the room again if a restart has lost it.
    pub fn reopen(
        &self,
        code: &str,
        secret: Secret,
        client: Client,
        now: Instant,
    ) -> Result<SharedRoom, ServerRefusal> {
        let mut registry = self.registry();
        let is_free =
            |code: &RoomCode| code.is_among(&self.initials) && !registry.rooms.contains_key(code);
        // A guesser learns as much from a free code as from a taken one, so both are limited.
        let free = code.parse().ok().filter(is_free);
        if let Some(code) = free
            && !registry.wrong_codes.is_spent(client, now)
        {
            return registry.add(
                ServerRoom::reopened(Ticket { code, secret }, client, now),
                client,
                now,
            );
        }
        drop(registry);
        self.reclaim(code, secret, client, now)
    }

    /// Finds the room of a host that comes back.
    pub fn reclaim(
        &self,
        code: &str,
        secret: Secret,
        client: Client,
        now: Instant,
    ) -> Result<SharedRoom, ServerRefusal> {
        let mut registry = self.registry();
        let room = registry.find(code, secret, client, now)?;
        if room.lock().ticket().secret == secret {
            return Ok(room);
        }
        registry.wrong_codes.take(client, now);
        Err(ServerRefusal::NotHost)
    }

    pub fn join(
        &self,
        code: &str,
        join: &Join,
        client: Client,
        now: Instant,
    ) -> Result<(SharedRoom, Admission), ServerRefusal> {
        let mut registry = self.registry();
        let room = match join.room {
            Some(fingerprint) => registry.find_again(code, fingerprint)?,
            None => registry.find(code, join.token, client, now)?,
        };
        let is_new = !room.lock().knows_secret(join.token);
        if is_new && !client.is_local() && !registry.new_voters.take(client, now) {
            return Err(ServerRefusal::TooManyVoters);
        }
        drop(registry);
        let admission = room.lock().join(join, client, now)?;
        Ok((room, admission))
    }

    /// Closes idle rooms, and keeps up the tallies of those whose host is away.
    pub fn sweep(&self, now: Instant) {
        let mut registry = self.registry();
        registry.rooms.retain(|_, room| {
            let mut room = room.lock();
            room.tick(now);
            !room.has_ended()
        });
        registry.wrong_codes.forget_full(now);
        registry.new_rooms.forget_full(now);
        registry.new_voters.forget_full(now);
    }

    /// Ends every room.
    pub fn close(&self) {
        for (_, room) in self.registry().rooms.drain() {
            room.lock().end();
        }
    }
}

impl Registry {
    fn add(
        &mut self,
        room: ServerRoom,
        host: Client,
        now: Instant,
    ) -> Result<SharedRoom, ServerRefusal> {
        if self.rooms.len() >= limits::ROOMS {
            return Err(ServerRefusal::ServerFull);
        }
        if !self.new_rooms.take(host, now) {
            return Err(ServerRefusal::TooManyRooms);
        }
        let code = room.ticket().code;
        let room = SharedRoom(Arc::new(Mutex::new(room)));
        self.rooms.insert(code, room.clone());
        Ok(room)
    }

    /// Finds the room that a phone was in before. The answer tells a guesser nothing, so a class
    /// may keep trying for as long as it waits for its host.
    fn find_again(&self, code: &str, fingerprint: Secret) -> Result<SharedRoom, ServerRefusal> {
        let room = self.rooms.get(&code.parse()?);
        room.filter(|room| room.lock().fingerprint() == fingerprint)
            .cloned()
            .ok_or(ServerRefusal::NoRoom)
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
    ) -> Result<SharedRoom, ServerRefusal> {
        let spent = self.wrong_codes.is_spent(client, now);
        let reachable = |room: &&SharedRoom| {
            let room = room.lock();
            !room.has_ended() && (!spent || room.knows_client(client) || room.knows_secret(secret))
        };
        match code.parse().ok().and_then(|code| self.rooms.get(&code)).filter(reachable) {
            Some(room) => Ok(room.clone()),
            None if self.wrong_codes.take(client, now) => Err(ServerRefusal::NoRoom),
            None => Err(ServerRefusal::TooManyGuesses),
        }
    }
}

#[cfg(test)]
mod tests;
