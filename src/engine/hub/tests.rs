use std::sync::mpsc::{self, Receiver};

use super::*;

struct Client {
    hub: Hub,
    lines: Receiver<String>,
}

impl Client {
    fn new() -> Self {
        let (sender, lines) = mpsc::channel();
        let mut hub = Hub::new(Arc::new(move |line| sender.send(line.to_string()).unwrap()));
        // Building the tables would go on after a test, and slow the others.
        assert!(hub.take("set-param name=tables value=false").is_continue());
        Self { hub, lines }
    }

    fn send(&mut self, lines: &[&str]) {
        for line in lines {
            assert!(self.hub.take(line).is_continue());
        }
    }

    /// Takes the lines up to the first that begins with `last`.
    fn until(&self, last: &str) -> Vec<String> {
        let mut lines = vec![self.lines.recv().unwrap()];
        while !lines[lines.len() - 1].starts_with(last) {
            assert!(!lines[lines.len() - 1].starts_with("error"), "{lines:?}");
            lines.push(self.lines.recv().unwrap());
        }
        lines
    }
}

/// Writes a `pos` command for the position of a FEN.
fn pos(fen: &str) -> String {
    let board = crate::rules::checkers::Fen::read(RULES, fen).unwrap().board;
    let letter = |square| match (board.owner(square).map(|seat| seat.0), board.is_king(square)) {
        (None, _) => 'e',
        (Some(0), false) => 'b',
        (Some(0), true) => 'B',
        (Some(_), false) => 'w',
        (Some(_), true) => 'W',
    };
    let letters = String::from_iter(RULES.squares(RULES.layout().squares).map(letter));
    format!("pos pos={}{letters}", &fen[..1])
}

#[test]
fn the_engine_introduces_itself_and_passes_over_what_it_does_not_know() {
    let mut client = Client::new();
    client.send(&["hub\r", "", "dance fast", "set-param name=tt-size value=24", "init"]);
    let lines = client.until("ready");
    assert!(lines[0].starts_with("id name=Quadrille version="));
    assert_eq!(lines[lines.len() - 2], "wait");
    assert!(client.hub.take("quit").is_break());
}

#[test]
fn a_capture_names_its_victims_and_they_may_come_in_any_order() {
    let mut client = Client::new();
    let start = pos("W:W46,50:B41,32,1");
    client.send(&[&start, "level depth=2", "go think"]);
    assert!(client.until("done")[0].starts_with("done move=46x28x32x41 ponder=1-"));
    client.send(&[&format!("{start} moves=\"46x28x41x32\""), "go think"]);
    let lines = client.until("done");
    assert!(lines[0].starts_with("info depth=2 score=-"), "{lines:?}");
    assert!(lines[1].starts_with("done move=1-"));
}

#[test]
fn a_forced_win_scores_nearly_a_hundred() {
    let mut client = Client::new();
    client.send(&[&pos("W:W28,K46:B19"), "level nodes=100000", "go analyze"]);
    let lines = client.until("done");
    assert!(lines[lines.len() - 2].contains(" score=99.9"), "{lines:?}");
}

#[test]
fn an_endless_search_answers_pings_and_gives_one_move_when_it_is_stopped() {
    for go in ["go analyze", "go think", "go ponder"] {
        let mut client = Client::new();
        client.send(&[
            "set-param name=book value=false",
            "level depth=1",
            "level infinite",
            go,
            "ping",
        ]);
        assert!(client.until("pong").iter().all(|line| !line.starts_with("done")));
        client.send(&["stop", "stop", "ping"]);
        assert_eq!(client.until("pong").iter().filter(|line| line.starts_with("done")).count(), 1);
    }
}

#[test]
fn pondering_answers_once_the_expected_move_has_come() {
    let mut client = Client::new();
    client.send(&["pos moves=32-28", "level nodes=1000", "go ponder"]);
    client.until("info");
    client.send(&["ponder-hit"]);
    assert!(client.until("done").last().unwrap().contains(" ponder="));
    client.send(&["stop", "ping"]);
    assert_eq!(client.until("pong"), ["pong"]);
}

#[test]
fn a_bad_command_gets_an_error_and_no_search_answers_for_an_earlier_position() {
    let mut client = Client::new();
    for (line, reason) in [
        ("pos pos=Wbbb", "50 of the letters"),
        ("go think", "no position"),
        ("pos moves=\"32-28 32-27\"", "'32-27' is not a legal move"),
        ("pos moves=\"32-28", "not closed"),
        ("level move-time=soon", "cannot be 'soon'"),
        ("level time=inf", "must be a number"),
        ("set-param name=variant value=frisian", "only variant"),
        ("set-param name=threads value=0", "1 to 256"),
    ] {
        client.send(&[line]);
        let answer = client.lines.try_recv().unwrap();
        assert!(answer.starts_with("error message=\"") && answer.contains(reason), "{answer}");
    }
    client.send(&[&pos("W:W:B1"), "go think"]);
    assert!(client.lines.try_recv().unwrap().contains("has ended"));
}
