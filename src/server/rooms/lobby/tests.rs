use std::net::{IpAddr, Ipv4Addr};
use std::time::Duration;

use serde_json::json;

use super::*;
use crate::crowd::protocol::SideId;
use crate::crowd::protocol::host::HostCommand;

/// No code has vowels.
const WRONG: &str = "AAAA";

fn client(number: u32) -> Client {
    IpAddr::from(Ipv4Addr::from_bits(0x0a00_0000 + number)).into()
}

fn lobby_with_room(now: Instant) -> (Lobby, SharedRoom, String) {
    let lobby = Lobby::new(ServerOptions::default());
    let room = lobby.open(client(0), now).unwrap();
    let code = room.lock().ticket().code.to_string();
    (lobby, room, code)
}

fn ada(token: Secret) -> Join {
    Join { name: "Ada".into(), token, room: None, guest: false }
}

fn refusal(lobby: &Lobby, code: &str, from: Client, now: Instant) -> Option<ServerRefusal> {
    lobby.join(code, &ada(Secret::random()), from, now).err()
}

#[test]
fn a_guesser_learns_nothing_while_a_class_at_one_address_gets_in() {
    let now = Instant::now();
    let (lobby, _, code) = lobby_with_room(now);
    let (school, stranger, token) = (client(1), client(2), Secret::random());
    lobby.join(&code, &ada(token), school, now).unwrap();
    for from in [school, stranger] {
        for _ in 0..limits::WRONG_CODES.burst {
            assert_eq!(refusal(&lobby, WRONG, from, now), Some(ServerRefusal::NoRoom));
        }
        assert_eq!(refusal(&lobby, WRONG, from, now), Some(ServerRefusal::TooManyGuesses));
    }
    assert_eq!(refusal(&lobby, &code, stranger, now), Some(ServerRefusal::TooManyGuesses));
    assert!((0..500).all(|_| refusal(&lobby, &code, school, now).is_none()));
    assert!(lobby.join(&code, &ada(token), stranger, now).is_ok(), "a voter changed networks");
    let later = now + limits::WRONG_CODES.refill;
    assert_eq!(refusal(&lobby, WRONG, stranger, later), Some(ServerRefusal::NoRoom));
}

#[test]
fn rooms_are_limited_for_each_address_and_in_all() {
    let now = Instant::now();
    let lobby = Lobby::new(ServerOptions { initials: b"K".into(), ..ServerOptions::default() });
    let opened = (0..100).filter(|_| lobby.open(client(0), now).is_ok()).count();
    assert_eq!(opened, limits::NEW_ROOMS.burst as usize);
    assert_eq!(lobby.open(client(0), now).err(), Some(ServerRefusal::TooManyRooms));
    assert_eq!(
        (1..).find_map(|n| lobby.open(client(n), now).err()),
        Some(ServerRefusal::ServerFull)
    );
    let registry = lobby.registry();
    assert_eq!(registry.rooms.len(), limits::ROOMS);
    assert!(registry.rooms.keys().all(|code| code.to_string().starts_with('K')));
}

#[test]
fn voters_are_limited_for_each_address_and_in_a_room() {
    let now = Instant::now();
    let (lobby, _, code) = lobby_with_room(now);
    let fill = |from| (0..).find_map(|n| Some((n, refusal(&lobby, &code, from, now)?))).unwrap();
    let burst = limits::NEW_VOTERS.burst as usize;
    assert_eq!(fill(client(1)), (burst, ServerRefusal::TooManyVoters));
    let local = IpAddr::from(Ipv4Addr::LOCALHOST).into();
    assert_eq!(fill(local), (limits::VOTERS - burst, ServerRefusal::RoomFull));
}

#[test]
fn a_room_expires_when_its_host_stays_away_or_idle() {
    let start = Instant::now();
    for (host_leaves, lasts) in [(true, limits::HOST_AWAY), (false, limits::HOST_IDLE)] {
        let (lobby, room, code) = lobby_with_room(start);
        let (host, _) = room.lock().attach_host(start);
        let active = start + Duration::from_secs(60);
        room.lock().command(host, HostCommand::Cancel, active).unwrap();
        if host_leaves {
            room.lock().detach_host(host, active);
        }
        lobby.sweep(start + lasts);
        assert_eq!(refusal(&lobby, &code, client(1), start), None);
        lobby.sweep(active + lasts);
        assert_eq!(refusal(&lobby, &code, client(1), start), Some(ServerRefusal::NoRoom));
        assert!(lobby.registry().rooms.is_empty());
    }
}

#[test]
fn a_ballot_waits_for_a_phone_that_is_away_until_it_has_missed_a_whole_one() {
    let start = Instant::now();
    let (lobby, room, code) = lobby_with_room(start);
    let (host, _) = room.lock().attach_host(start);
    let send = |command| room.lock().command(host, serde_json::from_value(command).unwrap(), start);
    let side = json!({"id": 0, "name": "", "colour": "#00000000", "score": 0, "seating": "crowd"});
    let picture = json!({"width": 1, "height": 1, "background": "#00000000", "shapes": []});
    let view = json!({"title": "", "prompt": "", "sides": [side], "picture": picture});
    send(json!({"type": "show", "view": view})).unwrap();
    let open = |id: u32| {
        let question = json!({"id": id, "side": 0, "choices": []});
        send(json!({"type": "open", "question": question, "hidden": false})).unwrap();
    };
    let end = |kind: &str| send(json!({"type": kind})).unwrap();
    let later = start + Duration::from_secs(59);
    let waiting = || room.lock().news(host, later).unwrap().unwrap().count.unwrap().waiting;

    open(1);
    let token = Secret::random();
    let voter = lobby.join(&code, &ada(token), client(1), start).unwrap().1.voter;
    room.lock().pick(voter, SideId(0)).unwrap();
    room.lock().leave(voter);
    assert_eq!(waiting(), 1);
    end("close");
    open(2);
    assert_eq!(waiting(), 1, "it was there for a part of the first");
    end("cancel");
    open(3);
    assert_eq!(waiting(), 1, "the second was called off");
    end("close");
    open(4);
    assert_eq!(waiting(), 0, "it missed the third");
    let _back = lobby.join(&code, &ada(token), client(1), start).unwrap();
    assert_eq!(waiting(), 1);
}

#[test]
fn after_a_restart_a_class_waits_for_its_own_host_and_passes_the_lock_for_a_while() {
    let now = Instant::now();
    let (_, room, code) = lobby_with_room(now);
    let secret = room.lock().ticket().secret;
    let knock = |lobby: &Lobby, at| {
        let join = Join { room: Some(secret.fingerprint()), ..ada(Secret::random()) };
        lobby.join(&code, &join, client(1), at).err()
    };
    let taken = Lobby::new(ServerOptions::default());
    taken.reopen(&code, Secret::random(), client(2), now).unwrap();
    assert_eq!(knock(&taken, now), Some(ServerRefusal::NoRoom));
    assert_eq!(taken.reopen(&code, secret, client(0), now).err(), Some(ServerRefusal::NotHost));
    assert_eq!(taken.reopen(WRONG, secret, client(0), now).err(), Some(ServerRefusal::NoRoom));

    let lobby = Lobby::new(ServerOptions::default());
    assert!((0..500).all(|_| knock(&lobby, now) == Some(ServerRefusal::NoRoom)));
    let room = lobby.reopen(&code, secret, client(1), now).unwrap();
    let (host, _) = room.lock().attach_host(now);
    room.lock().command(host, HostCommand::Lock { locked: true }, now).unwrap();
    assert_eq!(
        (knock(&lobby, now), refusal(&lobby, &code, client(1), now)),
        (None, Some(ServerRefusal::Locked))
    );
    assert_eq!(knock(&lobby, now + limits::RETURN), Some(ServerRefusal::Locked));
}
