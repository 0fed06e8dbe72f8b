//! The program as it comes out of an archive, with the site beside it. `scripts/release` unpacks each
//! archive, and runs these with `QUADRILLE` naming its program. That for Windows runs under Wine.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Stdio;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message};

use crate::desktop::{Desktop, Running, wait};

const PDN: &str = "[Black \"Zoë\"]\r\n1. 11-15 23-19 0-1\r\n";

fn assert_serves_the_site(address: &str) {
    let mut stream = TcpStream::connect(address).unwrap();
    write!(stream, "GET / HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n").unwrap();
    let mut page = String::new();
    stream.read_to_string(&mut page).unwrap();
    assert!(page.contains("<canvas id=\"game\""), "{page}");
}

/// The screen is that of a small laptop, and the window has its usual size.
fn on_a_laptop() -> Desktop {
    Desktop::start_saved_at(1350, 672, (1280, 800)).find_window()
}

#[test]
#[ignore = "needs an unpacked archive"]
fn a_whole_game_by_mouse_outlasts_a_restart_and_a_file_is_imported() {
    let desktop = on_a_laptop();
    desktop.click(&["Play Tribe Squares", "setup-here", "5 × 5", "Start"]);
    desktop.play("a2 e5 b1 e4 c2 a5 d1 d5 d3 a4 c4 e1 a3 e2 b2 c1 b3");
    wait("the save", || {
        let files = fs::read_dir(desktop.home().join("games")).into_iter().flatten().flatten();
        let saves = files.filter(|file| file.path().extension().is_some_and(|it| it == "ron"));
        let text = String::from_iter(saves.flat_map(|file| fs::read_to_string(file.path())));
        if text.contains("\"b3\"") { Ok(()) } else { Err(text) }
    });

    let desktop = desktop.restart(&[]).find_window();
    desktop.click(&["Continue Tribe Squares"]);
    desktop.play("d4 c3 b5 d2 a1 b4 c5 e3");
    desktop.see("1st place");

    fs::write(desktop.home().join("Zoë's game.pdn"), PDN).unwrap();
    let desktop = desktop.restart(&["Zoë's game.pdn"]);
    desktop.see("23-19");
    desktop.see("Zoë");
}

#[test]
#[ignore = "needs an unpacked archive"]
fn a_phone_votes_in_a_room_whose_server_has_the_site() {
    let desktop = on_a_laptop();
    desktop.click(&["Play Tribe Squares", "setup-room", "The host", "5 × 5", "Start"]);
    let link = desktop.wait_for("the link", |screen| {
        let mut texts = Desktop::widgets(screen).map(|(text, _)| text);
        texts.find_map(|text| Some(text.strip_prefix("QR code of http://")?.to_owned()))
    });
    let (address, rest) = link.split_once("/join?room=").unwrap();
    assert_serves_the_site(address);

    let room = format!("ws://{address}/ws/join/{}", &rest[..4]);
    let (mut phone, _) = tungstenite::connect(room).unwrap();
    let greeting = json!({"type": "join", "name": "Ann", "token": "7".repeat(32)});
    phone.send(Message::text(greeting.to_string())).unwrap();
    phone.send(Message::text(json!({"type": "pick", "side": 0}).to_string())).unwrap();
    desktop.see("1 phone in the room");
    desktop.click(&["room-start-game"]);

    let mut pieces = String::new();
    let ballot = loop {
        pieces += phone.read().unwrap().to_text().unwrap_or_default();
        if pieces.ends_with('\n') {
            let message: Value = std::mem::take(&mut pieces).parse().unwrap();
            if let Some(id) = message["question"]["id"].as_u64() {
                break id;
            }
        }
    };
    let vote = json!({"type": "vote", "ballot": ballot, "choice": 0});
    phone.send(Message::text(vote.to_string())).unwrap();
    desktop.see("won the vote");
}

#[test]
#[ignore = "needs an unpacked archive"]
fn the_commands_work_and_serve_finds_the_site() {
    let home = tempfile::tempdir().unwrap();
    let program = || {
        let mut command = crate::quadrille();
        command.current_dir(&home).env("QUADRILLE_HOME", home.path());
        command
    };
    let run = |arguments: &[&str], input: &str| {
        let mut command = program();
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        process.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = process.wait_with_output().unwrap();
        assert!(output.status.success(), "{arguments:?}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    };

    let replies = run(&["engine"], "new checkers rules=english\r\nperft 4\r\ngo ms=50\r\n");
    assert!(replies.contains("1469") && replies.contains("\"move\""), "{replies}");
    assert!(run(&["hub"], "hub\ninit\nquit\n").contains("ready"));
    fs::write(home.path().join("in.pdn"), PDN).unwrap();
    run(&["convert", "in.pdn", "out.ron"], "");
    assert!(run(&["show", "out.ron"], "").contains("Zoë"));
    assert!(run(&["arena", "2", "1", "--games", "2", "--nodes", "1000"], "").contains("interval"));

    let (_server, greeting) =
        Running::until_ready(program().args(["serve", "--bind", "127.0.0.1:0"]));
    assert_serves_the_site(greeting.strip_prefix("Listening on http://").unwrap());
}
