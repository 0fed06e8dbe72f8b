//! All the rooms by their codes, and the limits on how much one address may keep in them.
//!
//! A limit that refused would let one pupil shut out a school. So an address that has too much
//! loses what it uses least.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::room::ServerRoom;
use super::rows::{RoomChanges, StoredRoom};
use crate::crowd::protocol::RoomCode;
use crate::friend::protocol::ServerTime;
use crate::net::ServerRefusal;
use crate::server::client::Client;
use crate::server::limits;

/// A room is never locked across an `await`, and never before the registry's own lock.
#[derive(Clone)]
pub struct SharedRoom(Arc<Mutex<ServerRoom>>);

impl SharedRoom {
    fn new(room: ServerRoom) -> Self {
        Self(Arc::new(Mutex::new(room)))
    }

    pub fn lock(&self) -> MutexGuard<'_, ServerRoom> {
        // A panic in one connection must not spread to the sweep, and so to every room.
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What a code stands for. It is given to no other room until its rows have been deleted.
#[derive(Clone)]
pub enum Entry {
    Loaded(SharedRoom),
    /// Nobody has asked for the room since the server started. It expires at this time.
    Stored(ServerTime),
    /// The room was never loaded, and is about to be deleted.
    Expired,
}

type Entries = HashMap<RoomCode, Entry>;

pub struct Registry(Mutex<Entries>);

impl Registry {
    pub fn new(stored: HashMap<RoomCode, ServerTime>) -> Self {
        let entries = stored.into_iter().map(|(code, expires)| (code, Entry::Stored(expires)));
        Self(Mutex::new(entries.collect()))
    }

    fn lock(&self) -> MutexGuard<'_, Entries> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, code: RoomCode) -> Option<Entry> {
        self.lock().get(&code).cloned()
    }

    /// Adds a new room. Gives none if its code is taken.
    pub fn add(&self, room: ServerRoom) -> Result<Option<SharedRoom>, ServerRefusal> {
        let mut entries = self.lock();
        let code = room.code();
        if entries.contains_key(&code) {
            return Ok(None);
        }
        make_space(&entries, room.owner())?;
        let room = SharedRoom::new(room);
        entries.insert(code, Entry::Loaded(room.clone()));
        Ok(Some(room))
    }

    /// Puts in a room that has been read from the database. One that could not be read expires.
    pub fn load(&self, code: RoomCode, stored: Option<StoredRoom>) {
        let loaded = stored.map(|stored| SharedRoom::new(ServerRoom::restore(code, stored)));
        if let Some(entry @ Entry::Stored(_)) = self.lock().get_mut(&code) {
            *entry = loaded.map_or(Entry::Expired, Entry::Loaded);
        }
    }

    /// Frees the code of a room that is no longer in the database.
    pub fn release(&self, code: RoomCode) {
        self.lock().remove(&code);
    }

    pub fn take_changes(&self) -> Vec<(SharedRoom, RoomChanges)> {
        let rooms = Vec::from_iter(loaded(&self.lock()).cloned());
        let mut changed = Vec::new();
        for room in rooms {
            let changes = room.lock().take_changes();
            changed.extend(changes.map(|changes| (room, changes)));
        }
        changed
    }

    pub fn expired_codes(&self) -> Vec<RoomCode> {
        let entries = self.lock();
        let expired = entries.iter().filter(|(_, entry)| matches!(entry, Entry::Expired));
        expired.map(|(&code, _)| code).collect()
    }

    /// Ends the rooms whose time is up, and keeps up the tallies of those whose host is away.
    pub fn sweep(&self, time: ServerTime) {
        let mut entries = self.lock();
        for entry in entries.values_mut() {
            match entry {
                Entry::Loaded(room) => {
                    let mut room = room.lock();
                    room.age(time);
                    room.publish_tally_if_due(Instant::now());
                }
                Entry::Stored(expires) if *expires <= time => *entry = Entry::Expired,
                Entry::Stored(_) | Entry::Expired => {}
            }
        }
        for (owner, rooms) in by_owner(&entries) {
            // Rooms whose hosts have not come back since a restart are no one address's.
            if owner.is_some() {
                limit_identities(&rooms);
            }
        }
    }

    /// Ends every room that is in use.
    pub fn close(&self) {
        for room in loaded(&self.lock()) {
            room.lock().end();
        }
    }
}

fn loaded(entries: &Entries) -> impl Iterator<Item = &SharedRoom> {
    entries.values().filter_map(|entry| match entry {
        Entry::Loaded(room) => Some(room),
        Entry::Stored(_) | Entry::Expired => None,
    })
}

/// Sorts the open rooms by their hosts' addresses.
fn by_owner(entries: &Entries) -> HashMap<Option<Client>, Vec<&SharedRoom>> {
    let mut groups = HashMap::<_, Vec<_>>::new();
    for shared in loaded(entries) {
        let room = shared.lock();
        if !room.has_ended() {
            groups.entry(room.owner()).or_default().push(shared);
        }
    }
    groups
}

/// Ends a room if `owner` could otherwise have no more.
fn make_space(entries: &Entries, owner: Option<Client>) -> Result<(), ServerRefusal> {
    let groups = by_owner(entries);
    let all_rooms: usize = groups.values().map(Vec::len).sum();
    let candidates = match groups.get(&owner) {
        Some(own) if own.len() >= limits::ROOMS_PER_ADDRESS => own,
        _ if all_rooms < limits::ROOMS => return Ok(()),
        _ => groups
            .values()
            .max_by_key(|rooms| rooms.len())
            .filter(|rooms| rooms.len() > limits::SAFE_ROOMS_PER_ADDRESS)
            .ok_or(ServerRefusal::ServerFull)?,
    };
    if let Some(least_used) = candidates.iter().min_by_key(|room| room.lock().usage()) {
        least_used.lock().end();
    }
    Ok(())
}

/// If one address's rooms hold too many identities, those with the most forget some who are away.
fn limit_identities(rooms: &[&SharedRoom]) {
    let identities: usize = rooms.iter().map(|room| room.lock().identities()).sum();
    let mut excess = identities.saturating_sub(limits::IDENTITIES_PER_ADDRESS);
    if excess == 0 {
        return;
    }
    let fair_share = limits::IDENTITIES_PER_ADDRESS / rooms.len();
    let mut rooms = rooms.to_vec();
    rooms.sort_by_cached_key(|room| room.lock().identities());
    for room in rooms.into_iter().rev() {
        let mut room = room.lock();
        let over_its_share = room.identities().saturating_sub(fair_share);
        excess -= room.forget_away(excess.min(over_its_share));
    }
}
