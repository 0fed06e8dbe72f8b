use std::net::Ipv4Addr;
use std::time::Duration;

use super::*;
use crate::crowd::protocol::host::Command;

/// No code has vowels.
const WRONG: &str = "AAAA";

fn client(number: u32) -> Client {
    IpAddr::from(Ipv4Addr::from_bits(0x0a00_0000 + number)).into()
}

fn lobby_with_room(now: Instant) -> (Lobby, SharedRoom, String) {
    let lobby = Lobby::new(Vec::new(), Vec::new());
    let room = lobby.open(client(0), now).unwrap();
    let code = room.lock().ticket().code.to_string();
    (lobby, room, code)
}

fn refusal(lobby: &Lobby, code: &str, from: Client, now: Instant) -> Option<Refusal> {
    lobby.join(code, "Ada", Secret::random(), from, now).err()
}

#[test]
fn a_guesser_learns_nothing_while_a_class_at_one_address_gets_in() {
    let now = Instant::now();
    let (lobby, _, code) = lobby_with_room(now);
    let (school, stranger, token) = (client(1), client(2), Secret::random());
    lobby.join(&code, "Ada", token, school, now).unwrap();
    for from in [school, stranger] {
        for _ in 0..limits::WRONG_CODES.burst {
            assert_eq!(refusal(&lobby, WRONG, from, now), Some(Refusal::NoRoom));
        }
        assert_eq!(refusal(&lobby, WRONG, from, now), Some(Refusal::TooManyGuesses));
    }
    assert_eq!(refusal(&lobby, &code, stranger, now), Some(Refusal::TooManyGuesses));
    assert!((0..500).all(|_| refusal(&lobby, &code, school, now).is_none()));
    assert!(lobby.join(&code, "Ada", token, stranger, now).is_ok(), "a voter changed networks");
    let later = now + limits::WRONG_CODES.refill;
    assert_eq!(refusal(&lobby, WRONG, stranger, later), Some(Refusal::NoRoom));
}

#[test]
fn rooms_are_limited_for_each_address_and_in_all() {
    let now = Instant::now();
    let lobby = Lobby::new(Vec::new(), b"K".into());
    let opened = (0..100).filter(|_| lobby.open(client(0), now).is_ok()).count();
    assert_eq!(opened, limits::NEW_ROOMS.burst as usize);
    assert_eq!(lobby.open(client(0), now).err(), Some(Refusal::TooManyRooms));
    assert_eq!((1..).find_map(|n| lobby.open(client(n), now).err()), Some(Refusal::ServerFull));
    let door = lobby.door();
    assert_eq!(door.rooms.len(), limits::ROOMS);
    assert!(door.rooms.keys().all(|code| code.to_string().starts_with('K')));
}

#[test]
fn voters_are_limited_for_each_address_and_in_a_room() {
    let now = Instant::now();
    let (lobby, _, code) = lobby_with_room(now);
    let fill = |from| (0..).find_map(|n| Some((n, refusal(&lobby, &code, from, now)?))).unwrap();
    let burst = limits::NEW_VOTERS.burst as usize;
    assert_eq!(fill(client(1)), (burst, Refusal::TooManyVoters));
    let local = IpAddr::from(Ipv4Addr::LOCALHOST).into();
    assert_eq!(fill(local), (limits::VOTERS - burst, Refusal::RoomFull));
}

#[test]
fn a_room_expires_when_its_host_stays_away_or_idle() {
    let start = Instant::now();
    for (host_leaves, lasts) in [(true, limits::HOST_AWAY), (false, limits::HOST_IDLE)] {
        let (lobby, room, code) = lobby_with_room(start);
        let (host, _) = room.lock().attach_host(start);
        let active = start + Duration::from_secs(60);
        room.lock().command(host, Command::Cancel, active).unwrap();
        if host_leaves {
            room.lock().detach_host(host, active);
        }
        lobby.sweep(start + lasts);
        assert_eq!(refusal(&lobby, &code, client(1), start), None);
        lobby.sweep(active + lasts);
        assert_eq!(refusal(&lobby, &code, client(1), start), Some(Refusal::NoRoom));
        assert!(lobby.door().rooms.is_empty());
    }
}
