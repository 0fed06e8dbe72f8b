use serde_json::json;

use crate::engine::replies;

#[test]
fn go_repeats_with_nodes_and_a_seed_and_does_not_play() {
    for game in crate::games() {
        let go = "go nodes=3000 seed=5 threads=1 book=no";
        let replies = replies(format!("new {game}\n{go}\n{go}\nstate").as_bytes());
        assert_eq!((&replies[0], &replies[1]), (&replies[3], &replies[2]));
        assert!(replies[0]["legal"].as_array().unwrap().contains(&replies[1]["move"]));
    }
}

#[test]
fn go_takes_the_half_steps() {
    let replies = replies(b"new tribe\ngo level=1.5\ngo level=4.5 nodes=100");
    assert!(
        replies[1..].iter().all(|it| replies[0]["legal"].as_array().unwrap().contains(&it["move"]))
    );
}

#[test]
fn analyse_gives_the_best_lines_and_the_length_of_a_proven_win() {
    let reply =
        &replies(b"new checkers rules=english fen=W:WK6,K9:BK15\nanalyse lines=2 nodes=1")[1];
    let [best, second] = &reply["lines"].as_array().unwrap()[..] else { panic!("{reply}") };
    assert_eq!((&best["exact"], &best["chance"]), (&json!(true), &json!(1.0)));
    assert!(
        best["ends_in"].as_u64().is_some_and(|moves| Some(moves) <= second["ends_in"].as_u64())
    );
    assert!(best["moves"][0] != second["moves"][0] && reply["depth"].is_u64());
}

#[test]
fn solve_gives_the_known_margin() {
    let reply = &replies(b"new dots size=3x3\nsolve nodes=10000000")[1];
    assert_eq!((&reply["exact"], &reply["margin"]), (&json!(true), &json!(2)));
}

#[test]
fn solve_builds_the_tables_that_it_needs_and_owns_up_where_it_has_no_proof() {
    for (fen, limit, exact, result) in [
        ("W:WK6,K9:BK15", "ms=600000", true, "win"),
        ("B:WK6,K9:BK15", "nodes=1", true, "loss"),
        ("B:WK32:BK1", "nodes=1", true, "draw"),
        ("B:W21-32:B1-12", "nodes=2000", false, "draw"),
    ] {
        let reply =
            &replies(format!("new checkers rules=english fen={fen}\nsolve {limit}").as_bytes())[1];
        assert_eq!((&reply["exact"], &reply["result"]), (&json!(exact), &json!(result)), "{fen}");
    }
}

#[test]
fn searches_that_make_no_sense_are_refused() {
    for (commands, code) in [
        ("go", "no-game"),
        ("new dots\ngo level=6", "syntax"),
        ("new dots\ngo ms=-1", "syntax"),
        ("new dots\ngo threads=0", "syntax"),
        ("new dots\ngo fast", "syntax"),
        ("new dots\ngo level=2.25", "syntax"),
        ("new dots\ngo book=maybe", "syntax"),
        ("new dots\nsolve level=1", "syntax"),
        ("new dots\nanalyse lines=0", "syntax"),
        ("new dots players=3\nanalyse", "unsupported"),
        ("new checkers fen=B:W:B1\nanalyse", "game-over"),
        ("new dots players=3\nsolve", "unsupported"),
        ("new checkers fen=B:W:B1\ngo", "game-over"),
        ("new dots size=2x2\nplay a1-b1 a1-a2 a2-b2 b1-b2\nsolve", "game-over"),
    ] {
        assert_eq!(replies(commands.as_bytes()).last().unwrap()["error"], code, "{commands}");
    }
}

#[test]
fn endgames_names_a_folder_that_it_cannot_write_to() {
    let home = tempfile::TempDir::new().unwrap();
    std::fs::write(home.path().join("endgames"), "a file").unwrap();
    let output =
        crate::quadrille().arg("endgames").env("QUADRILLE_HOME", home.path()).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && message.contains("cannot be written to"),
        "{message}"
    );
}
