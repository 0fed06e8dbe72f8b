//! The client against real servers, and against a scripted one, on loopback.

use std::io;
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::thread;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::*;
use crate::net::code;
use crate::record::samples::played;
use crate::record::{Controller, Record, TimeControl};
use crate::server::{Server, ServerOptions};

/// Only a test that would otherwise hang waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

fn server(initials: &str) -> Server {
    let options = ServerOptions { initials: initials.into(), ..ServerOptions::default() };
    Server::start((Ipv4Addr::LOCALHOST, 0).into(), options).unwrap()
}

fn client(address: SocketAddr) -> GameClient {
    GameClient::new(address.into(), Secret::random(), || {})
}

/// Polls until something is so, and gives the events that came meanwhile.
fn until(client: &mut GameClient, is_so: impl Fn(&GameClient) -> bool) -> Vec<ClientEvent> {
    let start = Instant::now();
    let mut events = Vec::new();
    while !is_so(client) {
        assert!(start.elapsed() < PATIENCE, "stuck after {events:?}");
        thread::sleep(Duration::from_millis(2));
        events.extend(client.poll());
    }
    events
}

fn against_friend(setup: &str, moves: &str) -> Record {
    let mut record = played(setup, moves);
    record.players[1].controller = Controller::Friend;
    record
}

fn create(client: &mut GameClient, record: &Record) -> MatchId {
    until(client, |client| client.draw_id().is_some());
    let game = client.draw_id().unwrap();
    client.open(game, Opening::Create(record.transcript().into()));
    until(client, |client| client.game(game).is_some());
    game
}

fn play(client: &mut GameClient, game: MatchId, seat: u8, notation: &str) {
    client.act(game, Seat(seat), SeatAct::Move { play: notation.into(), ms: None }).unwrap();
}

fn moves(client: &GameClient, game: MatchId) -> usize {
    client.game(game).map_or(0, |it| it.record(client.now(game)).game().cursor())
}

#[test]
fn a_chain_shows_at_once_and_arrives_once_although_the_device_sleeps_in_between() {
    let server = server("");
    let [mut ann, mut bo] = [(); 2].map(|()| client(server.address()));
    let game = create(&mut ann, &against_friend("dots size=4x2", "a1-b1 a2-b2 b1-c1 b2-c2 a1-a2"));
    bo.open(game, Opening::Sit("Bo".into()));
    until(&mut bo, |bo| bo.game(game).is_some());
    for notation in ["b1-b2", "c1-c2", "c1-d1"] {
        play(&mut bo, game, 1, notation);
    }
    assert_eq!(moves(&bo, game), 8);

    bo.connections.all[0].socket.pretend_sleep();
    bo.poll();
    assert_eq!(bo.lists(game), None, "the connection was trusted after sleep");
    let events = until(&mut bo, |bo| !bo.has_pending_acts());
    assert!(!events.iter().any(|it| matches!(it, ClientEvent::Rejected(..))), "{events:?}");
    until(&mut ann, |ann| moves(ann, game) == 8);
    assert_eq!(moves(&bo, game), 8);
    assert_eq!([&ann, &bo].map(|it| it.connections.all.len()), [1, 1]);
}

/// Routes by the letter in the path, as an ordinary proxy would. `first` has the letters B and C.
fn proxy(first: SocketAddr, second: SocketAddr) -> SocketAddr {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || {
        for near in listener.incoming().flatten() {
            let mut start = [0; "GET /ws/games/B".len()];
            while near.peek(&mut start).is_ok_and(|count| (1..start.len()).contains(&count)) {}
            let is_second = matches!(start, [.., b'/', letter] if letter > b'C');
            let far = TcpStream::connect(if is_second { second } else { first }).unwrap();
            for ends in [[&near, &far], [&far, &near]] {
                let [mut from, mut to] = ends.map(|end| end.try_clone().unwrap());
                thread::spawn(move || {
                    let _ = io::copy(&mut from, &mut to);
                    to.shutdown(Shutdown::Both)
                });
            }
        }
    });
    address
}

#[test]
fn behind_a_proxy_each_server_gets_one_connection_and_all_their_games_are_listed() {
    let servers = [server("BC"), server(&code::LETTERS[2..])];
    let key = Secret::random();
    let games = servers.each_ref().map(|server| {
        let mut direct = GameClient::new(server.address().into(), key, || {});
        create(&mut direct, &against_friend("tribe", "a1"))
    });
    let address = proxy(servers[0].address(), servers[1].address());
    let mut client = GameClient::new(address.into(), key, || {});
    until(&mut client, |client| games.iter().all(|&game| client.lists(game) == Some(true)));
    assert_eq!(client.connections.all.len(), 2);
    client.open(games[1], Opening::Visit);
    until(&mut client, |client| moves(client, games[1]) == 1);
}

#[test]
fn a_letter_that_no_server_has_is_asked_for_once_and_its_game_is_reported_missing() {
    let server = server(&code::LETTERS[1..]);
    let mut client = client(server.address());
    let game = MatchId::random(b"B", &mut rand::rng());
    client.fetch(game);
    let events = until(&mut client, |client| client.fetches.is_empty());
    let is_missing = |event: &ClientEvent| match event {
        ClientEvent::Rejected(rejection, None) => rejection.reason == GameRefusal::NoGame,
        _ => false,
    };
    assert!(events.iter().any(is_missing), "{events:?}");
    assert_eq!(client.connections.all.len(), 1);
}

/// Stands in for a server, so that a test can say what it answers.
struct Script {
    listener: TcpListener,
    socket: Option<WebSocket<TcpStream>>,
    client: GameClient,
    game: MatchId,
    /// The client has made these of what it was sent.
    events: Vec<ClientEvent>,
}

impl Script {
    /// The client has opened a timed game in which it is to move, and has been sent its state.
    fn new() -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let client = client(listener.local_addr().unwrap());
        let game = MatchId::random(&[], &mut rand::rng());
        let mut script = Self { listener, socket: None, client, game, events: Vec::new() };
        script.client.open(game, Opening::Visit);
        script.welcome();
        script.send(script.state());
        until(&mut script.client, |client| client.game(game).is_some());
        script
    }

    fn state(&self) -> Value {
        let mut record = against_friend("tribe", "a1 b1");
        record.time_control = Some(TimeControl::new(1, 0));
        json!({
            "type": "state", "game": self.game, "version": 4, "transcript": record.transcript(),
            "turn": 0, "yours": [{"seat": 0}], "creator": true, "presence": ["here", "here"],
            "watchers": 0, "since_ms": 1000, "arose_ms": 1000, "at_ms": 4000,
        })
    }

    /// Runs the client while `wait` blocks on another thread.
    fn polling<T: Send>(
        client: &mut GameClient,
        events: &mut Vec<ClientEvent>,
        wait: impl FnOnce() -> T + Send,
    ) -> T {
        thread::scope(|scope| {
            let waiting = scope.spawn(wait);
            events.extend(until(client, |_| waiting.is_finished()));
            waiting.join().unwrap()
        })
    }

    /// Takes the client's next connection, with a clock that stands still, up to its `open`.
    fn welcome(&mut self) {
        let accept = || tungstenite::accept(self.listener.accept().unwrap().0).unwrap();
        let socket = Self::polling(&mut self.client, &mut self.events, accept);
        socket.get_ref().set_read_timeout(Some(PATIENCE)).unwrap();
        self.socket = Some(socket);
        self.next("hello");
        let initials = code::LETTERS;
        self.send(json!({
            "type": "welcome", "initials": initials, "site": false, "networks": [], "games": [],
        }));
        self.send(json!({"type": "clock", "at_ms": 4000, "running": false}));
        self.next("open");
    }

    fn send(&mut self, message: Value) {
        self.socket.as_mut().unwrap().send(Message::text(format!("{message}\n"))).unwrap();
    }

    fn next(&mut self, kind: &str) -> Value {
        let socket = self.socket.as_mut().unwrap();
        let read = || loop {
            let message: Value = socket.read().unwrap().to_text().unwrap().parse().unwrap();
            if message["type"] == kind {
                return message;
            }
        };
        Self::polling(&mut self.client, &mut self.events, read)
    }

    /// Waits until the client has read all that it was sent.
    fn settle(&mut self) {
        self.send(json!({"type": "attendance", "game": self.game, "presence": ["here", "here"],
            "watchers": 7}));
        let game = self.game;
        let has_read = |client: &GameClient| client.game(game).unwrap().attendance.watchers == 7;
        self.events.extend(until(&mut self.client, has_read));
    }
}

#[test]
fn an_unanswered_act_has_the_connection_tested_and_goes_out_again_with_its_own_time() {
    let mut script = Script::new();
    play(&mut script.client, script.game, 0, "c1");
    let first = script.next("act");
    assert_eq!(first["ms"], 3000);
    script.next("ping");
    script.welcome();
    assert_eq!(script.next("act"), first);
}

#[test]
fn a_move_that_the_server_cannot_store_is_taken_back_and_reported() {
    let mut script = Script::new();
    play(&mut script.client, script.game, 0, "c1");
    let act = script.next("act")["id"].take();
    script.send(json!({"type": "rejected", "game": script.game, "act": act,
        "reason": "not-stored", "message": ""}));
    script.settle();
    assert_eq!(moves(&script.client, script.game), 2);
    let Some(ClientEvent::Rejected(rejection, Some(_))) = script.events.last() else {
        panic!("{:?}", script.events);
    };
    assert_eq!(rejection.reason, GameRefusal::NotStored);
}

#[test]
fn a_client_whose_time_is_up_leaves_the_flag_to_the_server() {
    let mut script = Script::new();
    script.send(json!({"type": "clock", "at_ms": 900_000, "running": false}));
    script.settle();
    play(&mut script.client, script.game, 0, "c1");
    let record = script.client.game(script.game).unwrap().record(ServerTime(900_000));
    assert_eq!((record.game().cursor(), record.result()), (3, None));
}

#[test]
fn a_gap_in_the_versions_or_an_illegal_move_has_the_game_opened_again() {
    for (version, notation) in [(6, "c1"), (5, "a1")] {
        let mut script = Script::new();
        script.send(json!({"type": "moved", "game": script.game, "version": version, "act": 1,
            "move": [notation, 5], "turn": 1, "at_ms": 4000}));
        script.next("open");
        assert_eq!(moves(&script.client, script.game), 2);
    }
}

#[test]
fn a_state_that_cannot_be_right_is_refused_with_a_reason() {
    for (field, value, cause) in [
        ("/transcript/moves/1/0", json!("a1"), "cannot be played"),
        ("/yours/0/seat", json!(2), "cannot read"),
        ("/presence", json!([]), "cannot read"),
        ("/turn", json!(1), "cannot read"),
    ] {
        let mut script = Script::new();
        let mut state = script.state();
        *state.pointer_mut(field).unwrap() = value;
        script.send(state);
        script.settle();
        let Some(ClientEvent::Unreadable(_, why)) = script.events.last() else {
            panic!("{field}: {:?}", script.events);
        };
        assert!(why.to_string().contains(cause), "{field}: {why}");
    }
}
