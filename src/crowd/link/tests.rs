//! The link against the real server, on loopback.

use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::*;
use crate::crowd::ballot::{Ballot, DEFAULT_TIME, Decision, Weights};
use crate::crowd::protocol::{Choice, Colour, Picture, Refusal, Seating, Secret, Side, SideId};
use crate::crowd::server::{Options, Server, StartError};

/// Only a test that would otherwise hang waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

fn server() -> Server {
    Server::start((Ipv4Addr::LOCALHOST, 0).into(), Options::default()).unwrap()
}

fn until(link: &mut Link, mut done: impl FnMut(&mut Link) -> bool) {
    let start = Instant::now();
    while !done(link) {
        assert!(start.elapsed() < PATIENCE, "stuck at {:?}", link.status());
        std::thread::sleep(Duration::from_millis(2));
        link.poll();
    }
}

fn room(server: &Server, earlier: Option<Ticket>) -> Link {
    let mut link = Link::open(server.address().into(), earlier, || {});
    let colour = Colour([0; 4]);
    let side =
        Side { id: SideId(0), name: "Hall".into(), colour, score: 0, seating: Seating::Crowd };
    let picture =
        Picture { width: 1.0, height: 1.0, background: colour, shapes: vec![], reach: None };
    let (title, prompt) = ("Game".into(), "Vote".into());
    link.show(View {
        game: None,
        title,
        prompt,
        sides: vec![side],
        result: None,
        picture,
        turned: None,
    });
    until(&mut link, |link| matches!(link.status(), Status::Open(_)));
    link
}

fn open_ballot(link: &mut Link) -> Ballot {
    let choice = |key: &str| Choice { key: key.into(), label: key.into(), ..Choice::default() };
    let mut ballot = Ballot::new(SideId(0), ["a", "b"].map(choice).into(), Some(DEFAULT_TIME));
    assert!(!link.sync_ballot(&mut ballot));
    ballot
}

fn decide(link: &mut Link, ballot: &mut Ballot) -> Decision {
    until(link, |link| link.sync_ballot(ballot));
    ballot.decide(&Weights::default(), &mut rand::rng()).unwrap()
}

struct Phone(WebSocket<TcpStream>);

impl Phone {
    fn knock(server: &Server, link: &Link, name: &str) -> Self {
        let stream = TcpStream::connect(server.address()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let url = format!("ws://{}/ws/join/{}", server.address(), link.ticket().unwrap().code);
        let mut phone = Self(tungstenite::client(url, stream).unwrap().0);
        phone.send(json!({"type": "join", "name": name, "token": Secret::random()}));
        phone
    }

    fn join(server: &Server, link: &Link, name: &str) -> Self {
        let mut phone = Self::knock(server, link, name);
        phone.next("view", |_| true);
        phone.send(json!({"type": "pick", "side": 0}));
        phone.next("you", |you| you["side"] == 0);
        phone
    }

    fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    fn next(&mut self, kind: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        let start = Instant::now();
        loop {
            assert!(start.elapsed() < PATIENCE, "no {kind} came");
            let Message::Text(text) = self.0.read().unwrap() else { continue };
            let message: Value = text.parse().unwrap();
            if message["type"] == kind && wanted(&message) {
                return message;
            }
        }
    }

    fn next_ballot(&mut self) -> Value {
        self.next("ballot", |ballot| ballot["question"].is_object())["question"]["id"].take()
    }

    fn vote(&mut self, ballot: &Value, choice: usize) {
        self.send(json!({"type": "vote", "ballot": ballot, "choice": choice}));
        self.next("counted", |counted| counted["choice"] == choice);
    }
}

#[test]
fn a_ballot_closes_once_everyone_has_voted_and_the_phones_hear_the_verdict() {
    let server = server();
    let mut link = room(&server, None);
    let mut phones = ["Ada", "Bo", "Cy"].map(|name| Phone::join(&server, &link, name));
    let mut ballot = open_ballot(&mut link);
    for (phone, choice) in phones.iter_mut().zip([1, 0, 1]) {
        let id = phone.next_ballot();
        phone.vote(&id, choice);
    }
    let decision = decide(&mut link, &mut ballot);
    let name = |(&voter, &choice)| (link.roster().get(voter).unwrap().name.as_str(), choice);
    let votes: Vec<_> = decision.votes.iter().map(name).collect();
    assert_eq!(votes, [("Ada", 1), ("Bo", 0), ("Cy", 1)]);
    assert_eq!(link.roster().connected_on(SideId(0)), 3);

    link.announce(&decision);
    let verdict = phones[1].next("verdict", |message| message["verdict"].is_object());
    assert_eq!(verdict["verdict"]["leaders"], json!([["b", 2], ["a", 1]]));
}

#[test]
fn votes_acknowledged_as_the_time_runs_out_or_while_the_host_is_away_are_counted() {
    for host_drops in [false, true] {
        let server = server();
        let mut link = room(&server, None);
        let ticket = link.ticket();
        let mut phones = ["Ada", "Bo", "Idle"].map(|name| Phone::join(&server, &link, name));
        let mut ballot = open_ballot(&mut link);
        let id = phones[0].next_ballot();
        if host_drops {
            link.lose();
            assert!(matches!(link.status(), Status::Reconnecting(_)));
            phones[0].next("tally", |tally| tally["hosted"] == false);
        }
        phones[..2].iter_mut().for_each(|phone| phone.vote(&id, 1));

        // The host has not polled, so it knows only of a click for the other choice.
        ballot.click("a");
        ballot.advance(DEFAULT_TIME);
        assert!(!link.sync_ballot(&mut ballot));
        let decision = decide(&mut link, &mut ballot);
        assert_eq!((decision.choice, decision.counts), (1, vec![1, 2]));
        assert_eq!(link.ticket(), ticket);
    }
}

#[test]
fn a_pause_and_hidden_tallies_reach_the_phones_and_so_does_an_undo() {
    let server = server();
    let mut link = room(&server, None);
    let mut phone = Phone::join(&server, &link, "Ada");
    let mut ballot = open_ballot(&mut link);
    let id = phone.next_ballot();
    ballot.set_paused(true);
    ballot.set_hidden(true);
    assert!(!link.sync_ballot(&mut ballot));
    let clock = phone.next("clock", |message| message["clock"]["paused"] == true);
    assert_eq!(clock["clock"]["remaining_ms"], 15_000);
    phone.send(json!({"type": "vote", "ballot": id, "choice": 0}));
    assert_eq!(phone.next("tally", |tally| tally["voted"] == 1)["counts"], Value::Null);
    link.cancel_ballot();
    assert_eq!(phone.next("ballot", |_| true)["question"], Value::Null);
}

#[test]
fn a_ballot_whose_only_voter_is_removed_as_it_closes_opens_again() {
    let server = server();
    let mut link = room(&server, None);
    let [mut joker, mut ada] = ["Joker", "Ada"].map(|name| Phone::join(&server, &link, name));
    let mut ballot = open_ballot(&mut link);
    let first = ada.next_ballot();
    joker.vote(&first, 0);
    until(&mut link, |link| !link.sync_ballot(&mut ballot) && ballot.voted() == 1);
    link.remove(VoterId(0));
    ballot.close();
    until(&mut link, |link| {
        assert!(!link.sync_ballot(&mut ballot));
        json!(link.last_ballot) != first
    });
    let second = ada.next_ballot();
    ada.vote(&second, 1);
    assert_eq!(decide(&mut link, &mut ballot).counts, [0, 1]);
    assert_eq!(link.roster().iter().map(|voter| &voter.name).collect::<Vec<_>>(), ["Ada"]);
}

#[test]
fn what_the_host_did_while_away_takes_effect_when_it_is_back() {
    let server = server();
    let mut link = room(&server, None);
    let mut joker = Phone::join(&server, &link, "Joker");
    link.lose();
    link.set_locked(true);
    link.remove(VoterId(0));
    until(&mut link, |link| link.roster.leaving().next().is_none());
    assert_eq!(joker.next("refused", |_| true)["reason"], "removed");
    assert_eq!(Phone::knock(&server, &link, "Joker").next("refused", |_| true)["reason"], "locked");
    assert_eq!(link.roster().connected(), 0);
}

#[test]
fn a_ticket_gets_the_room_back_or_else_a_new_one() {
    let server = server();
    let mut first = room(&server, None);
    let mut phone = Phone::join(&server, &first, "Ada");
    let ticket = first.ticket();
    let mut second = room(&server, ticket);
    until(&mut second, |link| link.roster().connected() == 1);
    assert_eq!(second.ticket(), ticket);
    until(&mut first, |link| link.status() == Status::Failed(&Refusal::Replaced.to_string()));

    second.end();
    assert_eq!(phone.next("refused", |_| true)["reason"], "room-closed");
    assert_ne!(room(&server, ticket).ticket(), ticket);
}

#[test]
fn a_host_that_reloads_gets_its_ballot_back_with_the_votes_cast_meanwhile() {
    for opens_at_once in [false, true] {
        let server = server();
        let mut first = room(&server, None);
        let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| Phone::join(&server, &first, name));
        open_ballot(&mut first);
        let (id, ticket) = (ada.next_ballot(), first.ticket());
        ada.vote(&id, 1);
        drop(first);
        bo.vote(&id, 1);

        let mut link = Link::open(server.address().into(), ticket, || {});
        until(&mut link, |link| opens_at_once || link.roster().connected() == 2);
        let mut ballot = open_ballot(&mut link);
        assert_eq!(decide(&mut link, &mut ballot).counts, [0, 2]);
    }
}

#[test]
fn a_room_reopens_after_a_restart_unless_a_stranger_has_its_code() {
    let start =
        |address| Server::start(address, Options { may_restart: true, ..Options::default() });
    let server = start((Ipv4Addr::LOCALHOST, 0).into()).unwrap();
    let address = server.address();
    assert!(matches!(start(address), Err(StartError::PortBusy(port)) if port == address.port()));
    let mut link = room(&server, None);
    let _before = Phone::join(&server, &link, "Bo");
    let (ticket, instance, mut ballot) = (link.ticket(), link.instance(), open_ballot(&mut link));
    until(&mut link, |link| link.roster().connected() == 1);
    drop(server);
    let server = start(address).unwrap();
    until(&mut link, |link| link.instance() != instance);
    assert_eq!((link.ticket(), link.roster().connected()), (ticket, 0));
    Phone::join(&server, &link, "Ada");

    drop(server);
    let _server = start(address).unwrap();
    let mut stranger = Link::open(address.into(), None, || {});
    stranger.ticket = ticket.map(|it| Ticket { secret: Secret::random(), ..it });
    stranger.lose();
    until(&mut stranger, |link| matches!(link.status(), Status::Open(_)));
    // The ballot is left to the screen.
    ballot.click("b");
    ballot.close();
    assert_eq!(decide(&mut link, &mut ballot).choice, 1);
    assert_eq!(
        (link.status(), link.poll_within()),
        (Status::Failed("This room has closed."), None)
    );
}

#[test]
fn after_a_restart_the_first_phone_to_come_back_does_not_close_the_ballot() {
    let start =
        |address| Server::start(address, Options { may_restart: true, ..Options::default() });
    let server = start((Ipv4Addr::LOCALHOST, 0).into()).unwrap();
    let mut link = room(&server, None);
    let _asleep = ["Ada", "Bo", "Cy"].map(|name| Phone::join(&server, &link, name));
    until(&mut link, |link| link.roster().connected_on(SideId(0)) == 3);
    let (address, instance) = (server.address(), link.instance());
    drop(server);
    let server = start(address).unwrap();
    until(&mut link, |link| link.instance() != instance);

    let mut ada = Phone::join(&server, &link, "Ada");
    let mut ballot = open_ballot(&mut link);
    let id = ada.next_ballot();
    ada.vote(&id, 0);
    until(&mut link, |link| link.sync_ballot(&mut ballot) || ballot.voted() == 1);
    assert_eq!((ballot.electorate(), ballot.is_due()), (Some(3), false));
}

#[test]
fn an_address_with_no_room_server_wakes_the_window_with_a_sentence() {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let address = listener.local_addr().unwrap();
    let (wake, woken) = std::sync::mpsc::channel();
    let mut link = Link::open(address.into(), None, move || wake.send(()).unwrap_or_default());
    drop(listener.accept());
    woken.recv_timeout(PATIENCE).unwrap();
    link.poll();
    let sentence = format!("No room server answers at {address}. Check the address.");
    assert_eq!(link.status(), Status::Failed(&sentence));
}

/// Stands in for a server of a later release. It answers one client's greeting with `messages`.
fn later_server(messages: Vec<Value>) -> ServerAddress {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || {
        let mut socket = tungstenite::accept(listener.accept().unwrap().0).unwrap();
        socket.read().unwrap();
        for message in messages {
            socket.send(Message::text(format!("{message}\n"))).unwrap();
        }
        while socket.read().is_ok() {}
    });
    address.into()
}

/// A type that no client knows, a refusal for a new reason, and then one that ends the connection.
fn messages_of_a_later_release() -> [Value; 3] {
    [
        json!({"type": "weather", "fatal": true, "reason": 7}),
        json!({"type": "refused", "reason": "drizzle", "message": "Wait.", "fatal": false}),
        json!({"type": "refused", "reason": "storm", "message": "Go home.", "fatal": true}),
    ]
}

#[test]
fn a_host_ignores_unknown_messages_and_gives_an_unknown_refusal_in_the_servers_words() {
    let ticket = json!({"code": "KTRW", "secret": Secret::random()});
    let opened =
        json!({"type": "opened", "ticket": ticket, "locked": false, "instance": 1, "relays": true});
    let mut messages = vec![opened];
    messages.extend(messages_of_a_later_release());
    let mut link = Link::open(later_server(messages), None, || {});
    until(&mut link, |link| matches!(link.status(), Status::Failed(_)));
    let Status::Failed(why) = link.status() else { unreachable!() };
    assert_eq!(why.to_string(), "Go home.");
}

#[test]
fn a_guest_ignores_unknown_messages_and_gives_an_unknown_refusal_in_the_servers_words() {
    let server = later_server(messages_of_a_later_release().into());
    let pass = Pass::new("KTRW".parse().unwrap());
    let mut guest = GuestLink::open(server, pass, "Bo".into(), || {});
    let start = Instant::now();
    while guest.failure().is_none() {
        assert!(start.elapsed() < PATIENCE, "the guest heard no refusal");
        std::thread::sleep(Duration::from_millis(2));
        guest.poll();
    }
    assert_eq!(guest.failure().map(ToString::to_string).unwrap(), "Go home.");
}
