use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::record::samples::{self, AWKWARD_NAMES, mangle, played, rng};
use crate::record::{Import, Imported, MAX_FILE_BYTES};
use crate::rules::Seat;

// These files must always open. A new format gets new ones beside them.
const DOTS: &str = include_str!("../../../tests/fixtures/v1/dots.ron");
const TRIBE: &str = include_str!("../../../tests/fixtures/v1/tribe.ron");
const HOUSE: &str = include_str!("../../../tests/fixtures/v1/checkers-house.ron");
const ENGLISH: &str = include_str!("../../../tests/fixtures/v1/checkers-english.ron");

#[test]
fn version_1_files_open() {
    for (text, scores, winner) in [
        (DOTS, &[1, 0, 0][..], None),
        (TRIBE, &[9, 0], Some(Some(Seat(0)))),
        (HOUSE, &[1, 0], Some(None)),
        (ENGLISH, &[0, 0], Some(Some(Seat(0)))),
    ] {
        let record = Record::from_ron(text).unwrap();
        let outcome = record.final_outcome().map(|verdict| verdict.winner);
        assert_eq!((record.final_scores(), outcome), (scores, winner));
        assert!(record.to_ron().unwrap().lines().eq(text.lines()), "{}", record.to_ron().unwrap());
    }
    let dots = Record::from_ron(DOTS).unwrap();
    let vote = &dots.notes()[1].ballot.as_ref().unwrap().votes[1];
    assert_eq!((&*vote.name, &*vote.choice, vote.weight), ("Ben", "c2-c3", 2.0));
    assert_eq!((dots.game().cursor(), dots.time().as_millis()), (4, 24_500));
}

#[test]
fn a_hand_written_file_needs_only_a_setup() {
    let text = r#"// From the club night
        (moves: [(play: "B1-a1", ms: 5), /* slow */ (play: "a1-a2")], setup: Dots(()),
         players: [(name: "Ann")], name: Some("Short"))"#;
    let record = Record::from_ron(text).unwrap();
    assert_eq!((record.game().cursor(), record.players.len()), (2, 2));
    assert_eq!((record.time().as_millis(), record.name.as_deref()), (5, Some("Short")));
}

#[test]
fn random_games_survive_a_round_trip() {
    let setups = ["dots size=4x3 players=4", "tribe size=5", "checkers roll=7", samples::ENGLISH];
    for seed in 0..200 {
        let rng = &mut rng(seed);
        let mut record = samples::random(setups[seed as usize % 4], rng.random_range(0..90), rng);
        record.name = AWKWARD_NAMES.choose(rng).map(|name| format!("{name}\n"));
        record.players[1].name = AWKWARD_NAMES.choose(rng).unwrap().to_string();
        record.flags.used_hint = rng.random();
        if record.turn().is_some() {
            let mut ballot = samples::ballot(&record, 5, rng);
            ballot.votes[2].weight = rng.random();
            record.play(&ballot.chosen.clone(), Some(ballot)).unwrap();
        }
        if record.turn().is_some() && rng.random() {
            record.declare(Declared::Resigned(Seat(1))).unwrap();
        }
        record.seek(rng.random_range(0..90));
        record.tick(Duration::from_millis(seed));
        assert_eq!(Record::from_ron(&record.to_ron().unwrap()), Ok(record), "seed {seed}");
    }
}

#[test]
fn a_mangled_file_is_refused_or_is_a_sound_game() {
    let mut sound = 0;
    for seed in 0..6000 {
        let bytes = mangle([DOTS, TRIBE, HOUSE, ENGLISH][seed as usize % 4], &mut rng(seed));
        match Import::new("a.ron", &bytes).last().unwrap() {
            Imported::Game(record) => {
                sound += 1;
                assert_eq!(record.outcome().is_none(), record.turn().is_some());
                assert_eq!(Record::from_ron(&record.to_ron().unwrap()), Ok(*record), "seed {seed}");
            }
            other => assert!(matches!(other, Imported::Failed(_)), "seed {seed}"),
        }
    }
    assert!(sound > 100, "only {sound} files tested the sound case");
}

#[test]
fn a_fault_is_named() {
    for (old, new, code, words) in [
        ("\"e4\"", "\"a1\"", "taken", "Line 24, move 4: The move \"a1\""),
        (TRIBE, "\n", "syntax", "empty"),
        ("moves:", "movs:", "syntax", "movs"),
        ("size: 5", "size: 50", "syntax", "size must be"),
        ("cursor: 7", "cursor: 8", "syntax", "only 7 moves"),
        ("Resigned(1)", "Resigned(2)", "syntax", "seat 2"),
        ("4000,", "", "syntax", "clocks_ms"),
        ("Remote)", "Computer(9))", "syntax", "level"),
        ("Remote)", "Remote), ()", "syntax", "3 players"),
        ("\"c1\",", "\"c1\", ballot: (chosen: \"c1\", weights: {1: NaN}),", "syntax", "weight"),
        ("version: 1,", "version: 2, ] not RON", "newer-version", "version 2"),
        ("version: 1,", "board: Hex(rings: [3]), version: 2,", "newer-version", "version 2"),
    ] {
        let error = Record::from_ron(&TRIBE.replace(old, new)).unwrap_err();
        assert!(error.code == code && error.to_string().contains(words), "{new}: {error:?}");
    }
}

#[test]
fn files_beyond_the_limits_are_refused() {
    let moves = "(play: \"a1\"),".repeat(MAX_MOVES + 1);
    for (text, code) in [
        (format!("(setup: Tribe(()), moves: [{moves}])"), "too-large"),
        (" ".repeat(MAX_FILE_BYTES + 1), "too-large"),
        (format!("(deep: {}", "[".repeat(100_000)), "syntax"),
        (format!("(deep: {}", "(".repeat(100_000)), "syntax"),
    ] {
        let items: Vec<_> = Import::new("a.ron", text.as_bytes()).collect();
        assert!(matches!(&items[..], [Imported::Failed(error)] if error.code == code), "{items:?}");
    }
}

#[test]
fn a_thousand_voters_take_a_few_bytes_a_vote() {
    let (mut record, rng) = (played("dots", ""), &mut rng(1));
    while record.turn().is_some() {
        let ballot = samples::ballot(&record, 1000, rng);
        record.play(&ballot.chosen.clone(), Some(ballot)).unwrap();
    }
    let text = record.to_ron().unwrap();
    assert!(text.len() < 60 * 1000 * 6, "{} bytes", text.len());
    assert!(Record::from_ron(&text) == Ok(record));
}
