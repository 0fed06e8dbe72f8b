//! The keeper with a real database, but with no sockets and a clock that the tests move.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::audience::{Caller, ConnectionId, Outgoing};
use super::keeper::{Input, Keeper};
use super::stored::KeyHash;
use crate::friend::protocol::{GameEvent, MatchId};
use crate::net::Secret;
use crate::server::database::Database;
use crate::server::limits;

const GAME: &str = "KTRWKTRWKTRWKTRWKTRWKTRW";

const ANN: usize = 0;
const BO: usize = 1;
const STRANGER: usize = 2;

struct Device {
    key: Secret,
    caller: Caller,
    outgoing: mpsc::Receiver<Outgoing>,
}

/// A server, with Ann, Bo and a stranger connected to it.
struct Bench {
    database: Arc<Database>,
    keeper: Keeper,
    devices: Vec<Device>,
    game: String,
}

impl Bench {
    fn on(database: Database, keys: [Secret; 3]) -> Self {
        let database = Arc::new(database);
        let keeper = Keeper::new(Arc::clone(&database), b"KL".into(), false);
        let mut bench = Self { database, keeper, devices: Vec::new(), game: GAME.into() };
        for key in keys {
            bench.connect(key);
        }
        bench
    }

    fn new() -> Self {
        Self::on(Database::in_memory(), [(); 3].map(|()| Secret::random()))
    }

    /// Ann has created a game of Tribe Squares with these further fields, and Bo has joined it.
    fn playing(mut self, fields: Value) -> Self {
        self.create(fields);
        self.ask(BO, json!({"type": "open", "sit": true, "name": "Bo"}));
        self
    }

    /// Both have moved, so the clocks run, and it is Ann's turn.
    fn under_way(self, fields: Value) -> Self {
        let mut bench = self.playing(fields);
        bench.play(ANN, "a1");
        bench.play(BO, "b1");
        bench
    }

    /// Gives the new device's number.
    fn connect(&mut self, key: Secret) -> usize {
        let number = self.devices.len();
        let connection = ConnectionId(number as u64);
        let caller = Caller { connection, key: KeyHash::of(key), wants_pictures: false };
        let (outbox, outgoing) = mpsc::channel(1000);
        self.keeper.handle([Input::Connected(caller, outbox)]);
        self.devices.push(Device { key, caller, outgoing });
        number
    }

    fn disconnect(&mut self, device: usize) {
        self.keeper.handle([Input::Disconnected(self.devices[device].caller)]);
    }

    /// Gives what a device has been sent since the last call, without who came and went.
    fn heard(&mut self, device: usize) -> Vec<Value> {
        let mut heard = self.all_heard(device);
        heard.retain(|message| message["type"] != "attendance");
        heard
    }

    fn all_heard(&mut self, device: usize) -> Vec<Value> {
        let mut heard = Vec::new();
        while let Ok(outgoing) = self.devices[device].outgoing.try_recv() {
            heard.push(match outgoing {
                Outgoing::Message(message) => message.text().parse().unwrap(),
                Outgoing::Welcome(welcome) => json!(GameEvent::Welcome(*welcome)),
                Outgoing::State(state) => json!(GameEvent::State(state)),
            });
        }
        heard
    }

    /// Sends a request about the game, and gives the answer.
    fn ask(&mut self, device: usize, mut request: Value) -> Value {
        request["game"] = json!(self.game);
        let request = serde_json::from_value(request).unwrap();
        self.heard(device);
        self.keeper.handle([Input::Request(self.devices[device].caller, request)]);
        let mut answers = self.heard(device).into_iter();
        answers.rfind(|it| it["type"] != "listed" && it["type"] != "clock").unwrap_or_default()
    }

    fn create(&mut self, mut fields: Value) -> Value {
        let usual = json!({"setup": "tribe", "players": [{"name": "Ann"}, {"kind": "Remote"}]});
        for (name, value) in usual.as_object().unwrap() {
            fields.as_object_mut().unwrap().entry(name).or_insert(value.clone());
        }
        self.ask(ANN, json!({"type": "create", "transcript": fields}))
    }

    fn state(&mut self, device: usize) -> Value {
        self.ask(device, json!({"type": "fetch"}))
    }

    /// Makes an act in the present position, for the device's first seat unless it names one.
    fn act(&mut self, device: usize, mut act: Value) -> Value {
        let state = self.state(device);
        let usual = json!({
            "type": "act",
            "id": rand::random::<u32>(),
            "seat": state["yours"][0]["seat"],
            "after": moves(&state).len(),
        });
        for (name, value) in usual.as_object().unwrap() {
            act.as_object_mut().unwrap().entry(name).or_insert(value.clone());
        }
        self.ask(device, act)
    }

    fn play(&mut self, device: usize, notation: &str) -> Value {
        self.act(device, json!({"act": "move", "play": notation}))
    }

    fn agree(&mut self, device: usize, kind: &str) -> Value {
        self.act(device, json!({"act": "agree", "kind": kind}))
    }

    fn pass(&mut self, time: Duration) {
        self.database.pass_time(time);
        self.keeper.handle([Input::Tick]);
    }

    fn sql(&self, statement: &str) {
        self.database.transact(|transaction| transaction.execute_batch(statement)).unwrap();
    }

    fn count(&self, table: &str) -> u32 {
        let query = format!("SELECT count(*) FROM {table}");
        self.database.transact(|it| it.query_row(&query, [], |row| row.get(0))).unwrap()
    }
}

fn moves(state: &Value) -> Vec<&str> {
    let moves = state["transcript"]["moves"].as_array().unwrap();
    moves.iter().map(|timed| timed[0].as_str().unwrap()).collect()
}

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn days(count: u64) -> Duration {
    Duration::from_hours(24 * count)
}

/// The tests' steps take some real time too, so times are compared in whole minutes.
fn minutes(milliseconds: &Value) -> u64 {
    milliseconds.as_u64().unwrap() / 60_000
}

fn an_hour_each() -> Value {
    json!({"time_control": {"seconds": 3600}})
}

#[test]
fn the_first_to_come_keeps_the_seat_and_neither_the_creator_nor_a_latecomer_gets_it() {
    let mut bench = Bench::new();
    bench.create(json!({}));
    let own = bench.ask(ANN, json!({"type": "open", "sit": true}));
    assert_eq!(own["presence"], json!(["here", "invited"]));
    assert_eq!(bench.ask(STRANGER, json!({"type": "open"}))["yours"], json!([]));

    let seated = bench.ask(BO, json!({"type": "open", "sit": true, "name": " Bo\u{202e}\n"}));
    assert_eq!(seated["yours"][0]["seat"], 1);
    assert_eq!(seated["transcript"]["players"][1]["name"], "Bo");
    bench.all_heard(ANN);
    bench.disconnect(BO);
    let told = bench.all_heard(ANN).remove(0);
    assert_eq!((&told["presence"], &told["watchers"]), (&json!(["here", "away"]), &json!(1)));
    assert_eq!(bench.ask(STRANGER, json!({"type": "open", "sit": true}))["yours"], json!([]));
    let theft = bench.act(STRANGER, json!({"act": "resign", "seat": 1}));
    assert_eq!(theft["reason"], "not-your-seat");
    assert_eq!(bench.ask(ANN, json!({"type": "cancel"}))["reason"], "cannot-cancel");
}

#[test]
fn an_act_that_is_sent_twice_counts_once_and_a_wrong_one_changes_nothing() {
    let mut bench = Bench::new().playing(json!({}));
    let first = json!({"act": "move", "play": "a1", "id": 7, "after": 0});
    assert_eq!(bench.act(ANN, first.clone())["act"], 7);
    assert_eq!(bench.heard(BO).pop().unwrap()["move"][0], "a1");
    let repeated = bench.act(ANN, first);
    assert_eq!((moves(&repeated), &repeated["yours"][0]["handled"]), (vec!["a1"], &json!(7)));

    for (device, act, reason) in [
        (ANN, json!({"act": "move", "play": "b1"}), "not-your-turn"),
        (BO, json!({"act": "move", "play": "a1"}), "illegal-move"),
        (BO, json!({"act": "move", "play": "b1", "after": 0}), "out-of-step"),
        (BO, json!({"act": "resign", "seat": 200}), "not-your-seat"),
        (BO, json!({"act": "decline"}), "no-offer"),
        (BO, json!({"act": "agree", "kind": "rematch"}), "cannot-offer"),
    ] {
        assert_eq!(bench.act(device, act)["reason"], reason);
    }
    assert_eq!(bench.state(ANN)["version"], repeated["version"]);
}

#[test]
fn only_an_unfinished_game_with_a_friend_is_created_and_only_once() {
    let mut bench = Bench::new();
    for bad in [
        json!({"setup": "chess"}),
        json!({"players": []}),
        json!({"moves": [["a1", 0], ["a1", 0]]}),
        json!({"declared": "AgreedDraw"}),
        json!({"time_control": {"seconds": 0}}),
        json!({"time_control": {"seconds": 60}, "slow": "OneDay"}),
    ] {
        assert_eq!(bench.create(bad.clone())["reason"], "bad-game", "{bad}");
    }
    let first = bench.create(json!({"moves": [["c3", 5]]}));
    assert_eq!(bench.create(json!({}))["transcript"], first["transcript"]);
    let again = json!({"type": "create", "transcript": first["transcript"]});
    assert_eq!(bench.ask(STRANGER, again)["reason"], "bad-id");
    assert_eq!(bench.ask(STRANGER, json!({"type": "cancel"}))["reason"], "cannot-cancel");
    assert_eq!(bench.ask(ANN, json!({"type": "cancel"}))["reason"], "no-game");
    assert_eq!([bench.count("games"), bench.count("players")], [0, 0]);

    bench.game = GAME.replace('K', "B");
    assert_eq!(bench.create(json!({}))["reason"], "bad-id", "that initial is another server's");
}

#[test]
fn a_device_has_a_limited_number_of_unfinished_games() {
    let mut bench = Bench::new();
    let create = |bench: &mut Bench| {
        bench.game = MatchId::random(b"K", &mut rand::rng()).to_string();
        bench.create(json!({}))
    };
    for _ in 1..limits::UNFINISHED_GAMES {
        create(&mut bench);
    }
    let last = create(&mut bench);
    assert_eq!(create(&mut bench)["reason"], "too-many-games");
    bench.game = last["game"].as_str().unwrap().into();
    bench.act(ANN, json!({"act": "resign"}));
    assert_eq!(create(&mut bench)["type"], "state");
}

#[test]
fn lag_is_forgiven_up_to_its_limit() {
    for (claimed, least, most) in [(0, 1000, 1000), (u32::MAX, 0, 0), (599_500, 500, 1000)] {
        let mut bench = Bench::new().under_way(an_hour_each());
        let since = bench.state(ANN)["since_ms"].as_u64().unwrap();
        bench.pass(seconds(600));
        let moved = bench.act(ANN, json!({"act": "move", "play": "c1", "ms": claimed}));
        let elapsed = moved["since_ms"].as_u64().unwrap() - since;
        let forgiven = elapsed - moved["move"][1].as_u64().unwrap();
        assert!((least..=most).contains(&forgiven), "{forgiven} ms for a claim of {claimed}");
    }
}

#[test]
fn a_flag_falls_with_nobody_connected_but_not_before_everyone_has_moved() {
    let mut bench = Bench::new().playing(an_hour_each());
    bench.play(ANN, "a1");
    bench.pass(days(2));
    assert_eq!(bench.play(BO, "b1")["move"], json!(["b1", 0]));
    bench.disconnect(ANN);
    bench.disconnect(BO);
    bench.pass(seconds(3540));
    assert_eq!(bench.state(STRANGER)["turn"], 0);
    bench.pass(seconds(7200));
    let state = bench.state(STRANGER);
    assert_eq!(state["transcript"]["declared"], json!({"OutOfTime": 0}));
    assert_eq!(
        (&state["winner"], &state["transcript"]["final_ms"]),
        (&json!(1), &json!(3_600_000))
    );
}

#[test]
fn a_game_that_comes_with_moves_waits_for_its_friend_before_the_clock_runs() {
    let mut bench = Bench::new();
    bench.create(json!({"time_control": {"seconds": 3600}, "moves": [["a1", 0], ["b1", 0]]}));
    bench.pass(days(3));
    assert_eq!(bench.state(ANN)["since_ms"], Value::Null);
    bench.ask(BO, json!({"type": "open", "sit": true}));
    bench.pass(seconds(3000));
    assert_eq!(minutes(&bench.play(ANN, "c1")["move"][1]), 50);
}

#[test]
fn each_move_of_a_slow_game_has_its_days_and_a_device_elsewhere_hears_whose_turn_it_is() {
    let mut bench = Bench::new().under_way(json!({"slow": "ThreeDays"}));
    let second_device = bench.connect(bench.devices[BO].key);
    assert_eq!(bench.heard(second_device)[0]["games"][0]["your_turn"], false);
    bench.pass(days(2));
    bench.play(ANN, "c1");
    let listed = bench.heard(second_device).remove(0);
    assert_eq!((&listed["your_turn"], &listed["moves"]), (&json!(true), &json!(3)));
    bench.pass(days(2));
    bench.play(second_device, "d1");
    bench.pass(days(2));
    assert_eq!(bench.state(ANN)["turn"], 0);
    bench.pass(days(1) + seconds(2));
    assert_eq!(bench.heard(second_device).pop().unwrap()["over"], true);
    assert_eq!(bench.state(ANN)["winner"], 1);
}

#[test]
fn an_untimed_game_counts_no_time_while_nobody_has_it_open() {
    let mut bench = Bench::new().under_way(json!({}));
    for device in [ANN, BO] {
        bench.ask(device, json!({"type": "close"}));
    }
    bench.pass(days(1));
    bench.ask(ANN, json!({"type": "open"}));
    bench.pass(seconds(120));
    assert_eq!(minutes(&bench.play(ANN, "c1")["move"][1]), 2);
}

#[test]
fn offers_are_answered_and_a_rematch_seats_the_same_devices_the_other_way_round() {
    let mut bench = Bench::new().under_way(json!({}));
    bench.agree(BO, "take-back");
    assert_eq!(moves(&bench.agree(ANN, "take-back")), ["a1"]);
    bench.agree(ANN, "draw");
    assert_eq!(bench.act(BO, json!({"act": "decline"}))["offer"]["declined_by"], 1);
    bench.act(BO, json!({"act": "resign"}));
    assert_eq!(bench.agree(BO, "rematch")["next"], Value::Null);
    let next = bench.agree(ANN, "rematch")["next"].take();
    assert_eq!(bench.agree(ANN, "rematch")["reason"], "cannot-offer");

    bench.game = next.as_str().unwrap().into();
    assert!(bench.game.starts_with('K'));
    let state = bench.state(BO);
    assert_eq!(state["yours"][0]["seat"], 0);
    assert_eq!(state["transcript"]["players"][0]["name"], "Bo");
    assert_eq!(state["transcript"]["series"]["wins"], json!([0, 1]));
}

#[test]
fn the_creator_moves_for_its_computer_and_agrees_once_for_all_its_seats() {
    let mut bench = Bench::new();
    let players = json!([{"kind": "Person"}, {"kind": "Crowd"}, {"kind": {"Computer": 3}}, {"kind": "Remote"}]);
    bench = bench.playing(json!({"setup": "dots players=4", "players": players}));
    for (seat, line) in ["a1-b1", "b1-c1", "c1-d1"].into_iter().enumerate() {
        let moved = bench.act(ANN, json!({"act": "move", "play": line, "seat": seat}));
        assert_eq!(moved["turn"], seat + 1);
    }
    bench.play(BO, "a2-b2");
    bench.agree(BO, "take-back");
    assert_eq!(moves(&bench.agree(ANN, "take-back")).len(), 3);
}

#[test]
fn a_finished_game_goes_after_30_days_and_an_abandoned_one_after_90() {
    for (is_finished, kept) in [(true, 30), (false, 90)] {
        let mut bench = Bench::new().under_way(json!({"slow": "NoLimit"}));
        bench.pass(days(20));
        if is_finished {
            bench.act(ANN, json!({"act": "resign"}));
        } else {
            bench.play(ANN, "c1");
        }
        bench.pass(days(kept) - seconds(600));
        assert_eq!(bench.state(ANN)["type"], "state");
        bench.pass(seconds(600));
        assert_eq!(bench.heard(BO).pop().unwrap()["reason"], "no-game");
        assert_eq!([bench.count("games"), bench.count("players")], [0, 0]);
    }
}

#[test]
fn a_restart_keeps_the_seats_the_offer_and_the_clock_and_the_file_holds_no_key() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.sqlite");
    let keys = [(); 3].map(|()| Secret::random());
    let mut bench = Bench::on(Database::open(&file).unwrap(), keys).under_way(an_hour_each());
    bench.pass(seconds(600));
    bench.agree(BO, "draw");
    drop(bench);

    let bytes = std::fs::read(&file).unwrap();
    let holds = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
    assert!(holds(&keys[BO].fingerprint().to_bytes()));
    assert!(!holds(&keys[BO].to_bytes()) && !holds(String::from(keys[BO]).as_bytes()));

    let mut bench = Bench::on(Database::open(&file).unwrap(), keys);
    let state = bench.ask(STRANGER, json!({"type": "open", "sit": true}));
    assert_eq!((&state["yours"], &state["offer"]["kind"]), (&json!([]), &json!("draw")));
    bench.ask(ANN, json!({"type": "open"}));
    assert_eq!(minutes(&bench.play(ANN, "c1")["move"][1]), 10);
}

#[test]
fn a_full_disk_refuses_what_it_cannot_store_and_stops_the_clocks_until_there_is_room() {
    let mut bench = Bench::new().under_way(an_hour_each());
    // From now on each change to a game needs new pages, and there are none to be had.
    bench.sql(
        "CREATE TABLE ballast (bytes);
        CREATE TRIGGER fill AFTER UPDATE ON games BEGIN INSERT INTO ballast VALUES (zeroblob(9000)); END;
        PRAGMA max_page_count = 1",
    );
    let before = bench.state(ANN);
    bench.heard(BO);
    assert_eq!(bench.play(ANN, "c1")["reason"], "not-stored");
    let told = bench.heard(BO);
    assert_eq!((told.len(), &told[0]["running"]), (1, &json!(false)));
    bench.database.save_clock();
    bench.pass(days(1));
    assert_eq!(bench.ask(ANN, json!({"type": "open"}))["transcript"], before["transcript"]);

    bench.sql("PRAGMA max_page_count = 10000");
    assert_eq!(minutes(&bench.play(ANN, "c1")["move"][1]), 0);
    assert_eq!(bench.heard(BO)[0]["running"], true);
}

#[test]
fn a_damaged_game_is_left_alone_and_holds_up_no_other() {
    let mut bench = Bench::new().under_way(an_hour_each());
    bench.sql("UPDATE games SET state = 'rubbish'");
    bench.game = GAME.replace('K', "L");
    let mut bench = bench.under_way(an_hour_each());
    bench.pass(days(2));
    assert_eq!(bench.state(ANN)["winner"], 1);
    assert_eq!(bench.count("games"), 2);
    let back = bench.connect(bench.devices[ANN].key);
    assert_eq!(bench.heard(back)[0]["games"].as_array().unwrap().len(), 1);
}
