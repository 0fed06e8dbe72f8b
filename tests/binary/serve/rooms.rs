use serde_json::{Value, json};

use super::Server;
use super::clients::{Client, Room, SEATINGS, open, show};

#[test]
fn a_vote_counts_once_for_ones_own_side_a_legal_move_and_the_open_ballot() {
    let mut room = Room::open(&[]);
    let (mut ours, mut theirs) = (room.voter(1, 0), room.voter(2, 1));
    assert_eq!(theirs.vote(1, 0), "not-your-turn");
    assert_eq!([ours.vote(1, 0), ours.vote(1, 1), ours.vote(1, 1)], ["counted"; 3]);
    assert_eq!(ours.vote(1, 2), "no-such-choice");
    assert_eq!(ours.vote(0, 0), "ballot-closed");
    assert_eq!(theirs.until(|tally| tally["counts"] == json!([[1, 1]]))["voted"], 1);
    assert_eq!(room.close(), json!({"0": 1}));
    assert_eq!(ours.vote(1, 0), "ballot-closed");
    room.host.send(open(2));
    ours.until(|ballot| ballot["question"]["id"] == 2);
    assert_eq!([ours.vote(1, 0), ours.vote(2, 0)], ["ballot-closed", "counted"]);
}

#[test]
fn a_reload_is_the_same_voter_even_in_a_locked_room_and_a_removed_one_stays_out() {
    let mut room = Room::open(&[]);
    let (mut before, mut joker) = (room.voter(1, 0), room.voter(2, 0));
    assert_eq!([before.vote(1, 1), joker.vote(1, 0)], ["counted"; 2]);
    room.host.send(json!({"type": "lock", "locked": true}));
    room.host.send(json!({"type": "remove", "voter": 99}));
    room.host.send(json!({"type": "remove", "voter": 1}));
    assert_eq!(joker.answer(), "removed");
    assert_eq!(room.knock().join(2).answer(), "removed");
    assert_eq!(room.knock().join(3).answer(), "locked");

    let you = room.knock().join(1).until(|_| true);
    let vote = json!({"ballot": 1, "choice": 1});
    assert_eq!(you, json!({"type": "you", "name": "<b>Ada", "side": 0, "vote": vote}));
    assert_eq!(before.answer(), "replaced");
    assert_eq!(room.close(), json!({"0": 1}));
}

#[test]
fn a_side_must_be_open_and_holds_its_voters_until_the_game_ends() {
    let mut room = Room::open(&[]);
    let mut phone = room.voter(2, 1);
    let picks = [2, 9, 0].map(|side| phone.pick(side));
    assert_eq!(picks, ["side-closed", "side-closed", "you"]);
    assert_eq!([phone.vote(1, 0), phone.pick(1)], ["counted", "side-fixed"]);
    room.host.send(json!({"type": "cancel"})).send(show(&SEATINGS, "Over", Some("A draw")));
    phone.until(|message| message["view"]["result"] == "A draw");
    assert_eq!(phone.pick(1), "you");
}

#[test]
fn a_side_that_closes_loses_its_voters_and_a_friends_seat_is_refused() {
    let mut room = Room::open(&[]);
    let mut phone = room.voter(1, 0);
    assert_eq!(phone.vote(1, 0), "counted");
    room.host.send(show(&["closed", "crowd"], "Vote", None));
    assert!(phone.until(|message| message["type"] == "you")["side"].is_null());
    assert_eq!(room.close(), json!({}));
    assert_eq!(room.host.send(show(&["friend"], "Move", None)).answer(), "wrong-version");
}

#[test]
fn only_the_hosts_secret_runs_a_room() {
    let room = Room::open(&[]);
    let mut phone = room.voter(1, 0);
    for (version, secret, refusal) in [
        (1, None, "not-host"),
        (1, Some(format!("{:032}", 1)), "not-host"),
        (0, None, "wrong-version"),
    ] {
        let mut other = Client::connect(&room.server, &format!("/ws/host/{}", room.code), None);
        other.send(json!({"type": "host", "version": version, "secret": secret}));
        assert_eq!(other.answer(), refusal);
    }
    assert_eq!(phone.send(json!({"type": "end"})).answer(), "unreadable");
    assert_eq!(room.voter(1, 0).vote(1, 0), "counted");
}

#[test]
fn messages_beyond_the_limits_are_refused_in_words() {
    let mut room = Room::open(&[]);
    let join = |name: String| json!({"type": "join", "name": name, "token": "0".repeat(32)});
    assert_eq!(room.knock().send(join("a".repeat(25))).answer(), "bad-name");
    assert_eq!(room.knock().send(join("a".repeat(1500))).answer(), "too-large");
    assert_eq!(room.knock().send(json!([[]])).answer(), "unreadable");
    let mut hasty = room.voter(1, 0);
    let refusal = (0..10_000).map(|_| hasty.vote(1, 0)).find(|answer| answer != "counted");
    assert_eq!(refusal.unwrap(), "too-fast");
    assert_eq!(room.host.send(show(&SEATINGS, &"a".repeat(600_000), None)).answer(), "too-large");
}

#[test]
fn a_right_code_gets_in_after_many_wrong_ones_and_need_not_wait_to_pick() {
    let room = Room::open(&["--proxy", "127.0.0.1", "--initials", "k"]);
    assert!(room.code.starts_with('K'));
    let knock = |code: &str| {
        Client::connect(&room.server, &format!("/ws/join/{code}"), Some("192.0.2.1:50123"))
    };
    assert!((0..35).all(|_| knock("AAAA").join(1).answer() == "no-room"));
    let mut phone = knock(&room.code);
    phone.join(1).send(json!({"type": "pick", "side": 1}));
    assert_eq!(phone.until(|you| you["side"] == 1)["name"], "<b>Ada");
}

#[test]
fn a_phone_that_stops_reading_holds_nobody_up() {
    let mut room = Room::open(&[]);
    let (_stalled, mut phone) = (room.voter(1, 0), room.voter(2, 0));
    // Together these are more than the sockets' buffers hold.
    for turn in 0..30 {
        let prompt = format!("{turn} {}", "é".repeat(200_000));
        room.host.send(show(&SEATINGS, &prompt, None));
        phone.until(|message| message["view"]["prompt"] == prompt);
    }
    assert_eq!(phone.vote(1, 1), "counted");
    assert_eq!(room.close(), json!({"1": 1}));
}

#[test]
fn the_host_moves_a_voter_and_a_new_game_frees_them() {
    let mut room = Room::open(&[]);
    let mut phone = room.voter(1, 0);
    assert_eq!(phone.vote(1, 0), "counted");
    room.host.send(json!({"type": "seat", "seats": [[99, 1], [0, 2], [0, 1]]}));
    phone.until(|you| you["side"] == 1);
    assert_eq!((phone.pick(0), room.close()), ("side-fixed".into(), json!({})));
    let mut next = show(&SEATINGS, "Again", None);
    next["view"]["game"] = json!(2);
    room.host.send(next);
    phone.until(|message| message["view"]["prompt"] == "Again");
    assert_eq!(phone.pick(0), "you");
}

#[test]
fn a_second_voter_of_one_name_gets_a_number_and_can_mend_it() {
    let mut room = Room::open(&[]);
    let (_first, mut second) = (room.voter(1, 0), room.knock());
    assert_eq!(second.join(2).until(|_| true)["name"], "<b>Ada 2");
    let answers = ["\u{2800}", "Adam"]
        .map(|name| second.send(json!({"type": "rename", "name": name})).answer());
    assert_eq!(answers, ["bad-name", "you"]);
    let is_renamed =
        |voters: &Vec<Value>| voters.iter().any(|it| it["id"] == 1 && it["name"] == "Adam");
    room.host.until(|news| news["voters"].as_array().is_some_and(is_renamed));
}

#[cfg(unix)]
#[test]
fn sigterm_stops_the_server_cleanly() {
    let mut room = Room::open(&[]);
    let id = room.server.process.id().to_string();
    assert!(
        std::process::Command::new("sh").args(["-c", "kill $0", &id]).status().unwrap().success()
    );
    assert!(room.server.process.wait().unwrap().success());
}

#[test]
fn a_kill_keeps_the_lock_the_removals_the_ids_and_the_votes() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("server.sqlite");
    let arguments = ["--data", file.to_str().unwrap()];
    let mut room = Room::open(&arguments);
    let (mut ada, _joker) = (room.voter(1, 0), room.voter(2, 0));
    assert_eq!(ada.vote(1, 1), "counted");
    room.host.send(json!({"type": "lock", "locked": true}));
    room.host.send(json!({"type": "remove", "voter": 1}));
    room.host.until(|news| news["removed"] == json!([1]));
    room.server.process.kill().and_then(|()| room.server.process.wait()).unwrap();

    room.server = Server::start(&arguments);
    let you = room.knock().join(1).until(|_| true);
    assert_eq!((&you["side"], &you["vote"]), (&json!(0), &json!({"ballot": 1, "choice": 1})));
    let fingerprint = room.knock().join(1).until(|it| it["type"] == "tally")["room"].take();
    let secret = room.opened["ticket"]["secret"].clone();
    room.host = Client::connect(&room.server, &format!("/ws/host/{}", room.code), None);
    room.host.send(json!({"type": "host", "version": 1, "secret": secret, "reopen": true}));
    let opened = room.host.until(|_| true);
    assert_eq!((&opened["instance"], &opened["locked"]), (&room.opened["instance"], &json!(true)));
    for (identity, refusal) in [(2, "removed"), (3, "locked")] {
        let token = format!("{identity:032}");
        let join = json!({"type": "join", "name": "Bo", "token": token, "room": fingerprint});
        assert_eq!(room.knock().send(join).answer(), refusal);
    }
    assert_eq!(room.close(), json!({"0": 1}));

    room.host.send(json!({"type": "lock", "locked": false})).send(open(2));
    room.host.until(|news| news["count"]["ballot"] == 2);
    assert_eq!(room.voter(3, 0).vote(2, 0), "counted");
    assert_eq!(room.close(), json!({"2": 0}));
}

#[test]
fn a_connection_that_asks_for_nothing_more_is_closed() {
    use std::io::{Read, Write};

    let server = Server::start(&[]);
    let requests = ["", "GET / HTTP/1.1\r\nHost: lo", "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"];
    let streams = requests.map(|request| {
        let mut stream = server.connect();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    });
    for mut stream in streams {
        stream.read_to_end(&mut Vec::new()).expect("the server closes the connection");
    }
}
