//! `quadrille show` and `quadrille convert`.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

const ARCHIVE: &str = r#"[Black "Ann"] [Site "Leeds"] 1. 11-15 22-18 2. 15x22 1-0
[Event "Damaged"]
1. 11-15 11-16 *
[Event "Last"] 1. 9-13 *
"#;

/// A folder that holds the archive and two saved games.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("archive.pdn", ARCHIVE),
        ("house.ron", include_str!("../fixtures/v1/checkers-house.ron")),
        ("tribe.ron", include_str!("../fixtures/v1/tribe.ron")),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// The exit status, the lines of JSON, and what went to standard error.
fn run(folder: &TempDir, words: &str) -> (i32, Vec<Value>, String) {
    let output = crate::quadrille().current_dir(folder).args(words.split(' ')).output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code().unwrap(), out.lines().map(|it| it.parse().unwrap()).collect(), errors)
}

#[test]
fn show_prints_a_line_for_each_game_and_fails_if_one_is_damaged() {
    let (status, games, _) = run(&folder(), "show archive.pdn");
    assert_eq!((status, games.len()), (1, 3));
    assert_eq!(games[0]["moves"], json!(["11-15", "22-18", "15x22"]));
    assert_eq!((&games[0]["scores"], &games[0]["outcome"]["winner"]), (&json!([1, 0]), &json!(0)));
    assert_eq!(games[1]["error"], "not-your-piece");
    assert!(
        games[1]["message"].as_str().unwrap().starts_with("Game 2, line 3: The move \"11-16\"")
    );
    assert_eq!((&games[2]["game"], &games[2]["outcome"]), (&json!("checkers"), &Value::Null));

    let (status, games, _) = run(&folder(), "show tribe.ron");
    assert_eq!((status, &games[0]["outcome"]), (0, &json!({"winner": 0, "ending": "resignation"})));
}

#[test]
fn a_game_goes_to_ron_and_back() {
    let folder = folder();
    assert_eq!(run(&folder, "convert archive.pdn one.ron --game 1").0, 0);
    assert_eq!(run(&folder, "convert one.ron one.PDN").0, 0);
    assert_eq!(run(&folder, "show one.PDN").1, run(&folder, "show archive.pdn").1[..1]);
    assert!(
        fs::read_to_string(folder.path().join("one.PDN")).unwrap().contains("[Site \"Leeds\"]")
    );
}

#[test]
fn converting_an_archive_keeps_its_sound_games() {
    let folder = folder();
    let (status, _, errors) = run(&folder, "convert archive.pdn clean.pdn");
    assert!(status == 1 && errors.contains("Game 2"));
    let (status, games, _) = run(&folder, "show clean.pdn");
    assert_eq!((status, games.len()), (0, 2));
}

#[test]
fn a_refusal_says_why_and_writes_nothing() {
    for (words, reason) in [
        ("convert archive.pdn out.ron", "3 games"),
        ("convert archive.pdn out.ron --game 2", "11-16"),
        ("convert archive.pdn out.ron --game 4", "no game 4"),
        ("convert archive.pdn out.txt", ".ron or .pdn"),
        ("convert archive.pdn ./archive.pdn", "same file"),
        ("convert house.ron out.pdn", "house rules"),
        ("convert tribe.ron missing/out.ron", "cannot be written"),
        ("show missing.pdn", "missing.pdn"),
    ] {
        let folder = folder();
        let (status, _, errors) = run(&folder, words);
        assert!(status == 1 && errors.contains(reason), "{words}: {errors}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    }
}

#[test]
fn files_as_people_bring_them_read_as_their_writers_meant() {
    let cases = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/pdn");
    let expected: Value = fs::read_to_string(cases.join("expected.json")).unwrap().parse().unwrap();
    let folder = folder();
    for (name, case) in expected.as_object().unwrap() {
        fs::copy(cases.join(name), folder.path().join("in.pdn")).unwrap();
        let (_, games, notices) = run(&folder, "show in.pdn");
        let wanted = case["games"].as_array().unwrap();
        // A remark without braces gets a notice, whether or not its case asks for one.
        // So does a game that White opens, if it could be under other rules.
        let fits_others = name == "white-starts.pdn";
        let has_notice = case["notice"] == true || name.contains("remark") || fits_others;
        assert_eq!((games.len(), !notices.is_empty()), (wanted.len(), has_notice), "{name}");
        for (game, wanted) in games.iter().zip(wanted) {
            for (field, value) in wanted.as_object().unwrap() {
                let winner = game["outcome"].get("winner");
                let found = match field.as_str() {
                    "winner" => winner,
                    "winner_name" => {
                        game["players"].get(winner.unwrap().as_u64().unwrap() as usize)
                    }
                    _ => game.get(field),
                };
                assert_eq!(found, Some(value), "{name}: {field}");
            }
        }
        for kept in case["kept"].as_array().into_iter().flatten() {
            let there_and_back = ["convert in.pdn out.ron", "convert out.ron out.pdn"];
            assert_eq!(there_and_back.map(|words| run(&folder, words).0), [0, 0]);
            let text = fs::read_to_string(folder.path().join("out.pdn")).unwrap();
            assert!(text.replace('\n', " ").contains(kept.as_str().unwrap()), "{kept}: {text}");
        }
    }
}

#[test]
fn the_rules_that_were_taken_are_named_and_others_can_be_chosen() {
    let folder = folder();
    fs::write(folder.path().join("in.pdn"), "1. cd4 fe5 2. d:f6 2-0").unwrap();
    let (status, games, notices) = run(&folder, "show in.pdn");
    assert_eq!((status, &games[0]["setup"]), (0, &"checkers rules=russian".into()));
    assert!(notices.contains("Russian draughts was taken"), "{notices}");
    assert!(notices.contains("--rules brazilian"), "{notices}");

    let (status, _, notices) = run(&folder, "convert in.pdn out.pdn --rules brazilian");
    assert_eq!((status, notices.as_str()), (0, ""));
    let text = fs::read_to_string(folder.path().join("out.pdn")).unwrap();
    assert!(text.ends_with("[GameType \"26\"]\n\n1. c3-d4 f6-e5 2. d4xf6 *\n"), "{text}");

    let (status, games, _) = run(&folder, "review in.pdn --rules international");
    assert_eq!((status, &games[0]["error"]), (1, &"off-board".into()));
    let (status, _, errors) = run(&folder, "show in.pdn --rules house");
    assert!(status == 2 && errors.contains("english, international"), "{errors}");
}

#[test]
fn converting_keeps_an_old_archives_accents_and_fails_if_text_was_lost() {
    let folder = folder();
    let old = b"[Black \"Ren\xe9\"] 1. 11-15 *";
    fs::write(folder.path().join("old.pdn"), old).unwrap();
    assert_eq!(run(&folder, "convert old.pdn new.pdn").0, 0);
    assert_eq!(run(&folder, "show new.pdn").1[0]["players"][0], "René");

    // Its byte order mark says that it is UTF-8.
    fs::write(folder.path().join("damaged.pdn"), [b"\xef\xbb\xbf", &old[..]].concat()).unwrap();
    let (status, _, notices) = run(&folder, "convert damaged.pdn new.pdn");
    assert!(status == 1 && notices.contains("damaged"), "{status}: {notices}");
}

#[test]
fn the_next_start_removes_what_a_killed_build_of_the_endgame_tables_left() {
    let home = tempfile::tempdir().unwrap();
    let tables = home.path().join("endgames");
    fs::create_dir(&tables).unwrap();
    let [table, leftover] = ["house-a.1.zlib", ".house-b.1.zlib.Ab12Cd"].map(|it| tables.join(it));
    for path in [&table, &leftover] {
        fs::write(path, "").unwrap();
    }
    let start = || crate::quadrille().env("QUADRILLE_HOME", home.path()).arg("--version").output();

    let writer = fs::File::create(tables.join(".lock")).unwrap();
    writer.lock_shared().unwrap();
    start().unwrap();
    assert!(leftover.exists(), "a write that is under way lost its file");
    writer.unlock().unwrap();
    start().unwrap();
    assert_eq!((table.exists(), leftover.exists()), (true, false));
}
