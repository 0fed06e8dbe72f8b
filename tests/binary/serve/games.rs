//! Games on a real server's process, spoken to as `docs/reference/game-protocol.md` says.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use super::Server;
use super::clients::Client;

const ANN: u32 = 1;
const BO: u32 = 2;

fn game_id(number: usize) -> String {
    let letters = b"BCDFGHJKLM";
    let digits = format!("{number:023}");
    let rest = digits.bytes().map(|digit| char::from(letters[usize::from(digit - b'0')]));
    String::from_iter(std::iter::once('K').chain(rest))
}

/// Connects a device, and gives its welcome.
fn device(server: &Server, key: u32) -> (Client, Value) {
    let mut client = Client::connect(server, "/ws/games/K", None);
    client.send(json!({"type": "hello", "version": 1, "key": format!("{key:032}")}));
    let welcome = client.until(|message| message["type"] == "welcome");
    (client, welcome)
}

fn ask(client: &mut Client, request: Value) -> Value {
    let answers = ["state", "moved", "rejected", "refused"];
    client.send(request).until(|message| answers.iter().any(|kind| message["type"] == *kind))
}

fn create(client: &mut Client, game: &str) -> Value {
    let transcript = json!({"setup": "tribe", "players": [{}, {"kind": "Remote"}]});
    ask(client, json!({"type": "create", "game": game, "transcript": transcript}))
}

fn first_move(client: &mut Client, game: &str) -> Value {
    let act = json!({"type": "act", "game": game, "id": 1, "seat": 0, "after": 0,
        "act": "move", "play": "a1"});
    ask(client, act)
}

fn start_with_home(home: &Path, arguments: &[&str]) -> Server {
    let mut command = crate::quadrille();
    command.env("QUADRILLE_HOME", home);
    Server::run(command, arguments)
}

#[test]
fn the_conversation_on_the_protocols_page_is_what_a_real_server_says() {
    let page = include_str!("../../../docs/reference/game-protocol.md");
    let server = Server::start(&[]);
    let mut clients = [(); 2].map(|()| Client::connect(&server, "/ws/games", None));
    let mut lines_checked = 0;
    for line in page.lines() {
        let Some((speaker, rest)) = line.split_once(' ') else { continue };
        let Some(index) = ["Ann", "Bo"].iter().position(|name| *name == speaker) else { continue };
        let client = &mut clients[index];
        if let Some(request) = rest.trim_start().strip_prefix("→ ") {
            client.send(request.parse().unwrap());
        } else if let Some(answer) = rest.trim_start().strip_prefix("← ") {
            // The page leaves out some messages and fields, such as times.
            let shown: Value = answer.replace(",…", "").parse().unwrap();
            let heard = client.until(|message| message["type"] == shown["type"]);
            for (field, value) in shown.as_object().unwrap() {
                assert_eq!(heard[field], *value, "{field} in {line}");
            }
            lines_checked += 1;
        }
    }
    assert!(lines_checked >= 6);
}

#[test]
fn games_outlast_a_kill_in_the_data_folder_and_servers_with_other_initials_share_that_folder() {
    let home = tempfile::tempdir().unwrap();
    let server = start_with_home(home.path(), &[]);
    let (mut ann, _) = device(&server, ANN);
    create(&mut ann, &game_id(0));
    assert_eq!(first_move(&mut ann, &game_id(0))["type"], "moved");

    let mut second = crate::quadrille();
    second.env("QUADRILLE_HOME", home.path()).args(["serve", "--bind", "127.0.0.1:0"]);
    let complaint = String::from_utf8(second.output().unwrap().stderr).unwrap();
    assert!(complaint.contains("Another server is using"), "{complaint}");
    let shard = start_with_home(home.path(), &["--initials", "cb"]);
    let (mut elsewhere, welcome) = device(&shard, ANN);
    assert_eq!((&welcome["initials"], &welcome["games"]), (&json!("BC"), &json!([])));
    assert_eq!(create(&mut elsewhere, &game_id(1))["reason"], "bad-id");

    drop(server);
    let file = home.path().join("server.sqlite");
    let server = Server::start(&["--data", file.to_str().unwrap()]);
    assert_eq!(device(&server, ANN).1["games"][0]["moves"], 1);
    assert_eq!(device(&server, BO).1["games"], json!([]));
}

/// A limit on the size of files makes the system refuse writes, as a full disk does.
#[cfg(unix)]
#[test]
fn a_server_that_can_write_no_more_refuses_clearly_and_loses_nothing_that_it_acknowledged() {
    let home = tempfile::tempdir().unwrap();
    let mut limited = Command::new("sh");
    limited.args(["-c", r#"trap "" XFSZ; ulimit -f 600; exec "$0" "$@""#]);
    limited.arg(crate::quadrille().get_program()).env("QUADRILLE_HOME", home.path());
    let server = Server::run(limited, &[]);
    let (mut ann, _) = device(&server, ANN);
    let is_stored = |&number: &usize| create(&mut ann, &game_id(number))["type"] == "state";
    let stored = (0..400).take_while(is_stored).count();
    assert!((1..400).contains(&stored), "{stored} games were stored");

    let refusal = first_move(&mut ann, &game_id(0));
    assert_eq!((&refusal["reason"], &refusal["act"]), (&json!("not-stored"), &json!(1)));
    assert!(refusal["message"].as_str().unwrap().contains("disk may be full"));
    let state = ask(&mut ann, json!({"type": "open", "game": game_id(0)}));
    assert_eq!(state["transcript"]["moves"], json!([]));

    drop(server);
    let server = start_with_home(home.path(), &[]);
    let (mut ann, welcome) = device(&server, ANN);
    assert_eq!(welcome["games"].as_array().unwrap().len(), stored);
    assert_eq!(first_move(&mut ann, &game_id(0))["type"], "state");
}

#[test]
fn what_is_no_request_is_refused_with_its_reason() {
    let server = Server::start(&[]);
    let mut client = Client::connect(&server, "/ws/games", None);
    let hello = json!({"type": "hello", "version": 2, "key": "0".repeat(32)});
    assert_eq!(ask(&mut client, hello)["reason"], "wrong-version");
    for (request, reason) in [
        (json!({"type": "open", "game": "KTRW"}), "unreadable"),
        (json!({"type": "wave"}), "unreadable"),
        (json!({"type": "open", "game": game_id(0), "name": "a".repeat(70_000)}), "too-large"),
        (json!({"type": "open", "game": game_id(0)}), "no-game"),
    ] {
        assert_eq!(ask(&mut device(&server, ANN).0, request)["reason"], reason);
    }
}
