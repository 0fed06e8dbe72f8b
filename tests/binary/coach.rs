//! `hint`, `review` and `puzzles`.

use serde_json::{Value, json};

use crate::engine::replies;
use crate::quadrille;

fn lines(arguments: &[&str]) -> (bool, Vec<Value>) {
    let output = quadrille().args(arguments).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    (
        output.status.success(),
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect(),
    )
}

#[test]
fn a_hint_is_a_legal_move_with_a_sentence_and_repeats_with_nodes() {
    for game in crate::games().into_iter().chain(["dots players=3".into()]) {
        let replies = replies(
            format!("new {game}\nhint nodes=2000\nhint nodes=2000\nstate\nhint level=1").as_bytes(),
        );
        assert_eq!((&replies[0], &replies[1]), (&replies[3], &replies[2]));
        assert!(replies[0]["legal"].as_array().unwrap().contains(&replies[1]["move"]));
        let [reason, good] = ["reason", "move"].map(|key| replies[1][key].as_str().unwrap());
        assert!(reason.starts_with(good) && reason.ends_with('.'), "{reason}");
        assert_eq!(replies[4]["error"], "syntax");
    }
}

#[test]
fn review_marks_the_move_that_lets_a_won_ending_go_and_names_a_game_that_it_cannot_read() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pdn");
    std::fs::write(&path, "[FEN \"W:W31:B9\"] 31-27 9-14 *\n\n[Event \"b\"] 1. 11-19 *").unwrap();
    let (is_success, games) = lines(&["review", path.to_str().unwrap()]);
    let [first, second] = &games[0]["moves"].as_array().unwrap()[..] else { panic!("{games:?}") };
    let facts = |it: &Value| json!([it["move"], it["mark"], it["better"], it["exact"]]);
    assert_eq!(facts(first), json!(["31-27", "blunder", "31-26", true]));
    assert_eq!(facts(second), json!(["9-14", null, null, true]));
    assert!(first["reason"].as_str().unwrap().contains("opposition"));
    assert!(!is_success && games[1]["error"].is_string());
}

#[test]
fn the_engine_sets_up_every_puzzle_and_its_answers_are_legal_there() {
    for game in crate::games() {
        let (is_success, puzzles) = lines(&["puzzles", &game]);
        assert!(is_success && puzzles.len() >= 200);
        for puzzle in puzzles.iter().step_by(40) {
            let moves = Vec::from_iter(
                puzzle["moves"].as_array().unwrap().iter().filter_map(Value::as_str),
            );
            let state = &replies(
                format!("new {}\nplay {}", puzzle["setup"].as_str().unwrap(), moves.join(" "))
                    .as_bytes(),
            )[1];
            let (legal, answers) =
                (state["legal"].as_array().unwrap(), puzzle["answers"].as_array().unwrap());
            assert!(!answers.is_empty() && answers.iter().all(|it| legal.contains(it)), "{puzzle}");
            assert!(
                puzzle["theme"].is_string()
                    && puzzle["difficulty"].is_u64()
                    && puzzle["goal"].is_string()
            );
        }
    }
    assert!(!quadrille().args(["puzzles", "chess"]).output().unwrap().status.success());
}

#[test]
fn the_puzzles_of_a_rule_set_are_printed_only_when_asked_for() {
    let setups = |arguments: &[&str]| {
        let (is_success, puzzles) = lines(arguments);
        assert!(is_success);
        Vec::from_iter(puzzles.iter().map(|puzzle| puzzle["setup"].as_str().unwrap().to_owned()))
    };
    let plain = setups(&["puzzles", "checkers"]);
    assert_eq!(plain.len(), 240);
    assert_eq!(setups(&["puzzles", "checkers", "--rules", "english"]), plain);
    let russian = setups(&["puzzles", "checkers", "--rules", "russian"]);
    assert!(russian.len() >= 100 && russian.iter().all(|it| it.contains("rules=russian")));
    let refused = quadrille().args(["puzzles", "dots", "--rules", "russian"]).output().unwrap();
    assert!(!refused.status.success());
}
