use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::record::samples::{self, AWKWARD_NAMES, mangle, played, rng};
use crate::record::{
    Awaited, Countdown, Import, Imported, MAX_FILE_BYTES, MAX_VOTES, PendingBallot, RunOff,
};
use crate::rules::Seat;

// These files must always open. A new format gets new ones beside them.
const DOTS: &str = include_str!("../../../tests/fixtures/v1/dots.ron");
const TRIBE: &str = include_str!("../../../tests/fixtures/v1/tribe.ron");
const HOUSE: &str = include_str!("../../../tests/fixtures/v1/checkers-house.ron");
const ENGLISH: &str = include_str!("../../../tests/fixtures/v1/checkers-english.ron");

const TREE: &str = include_str!("../../../tests/fixtures/v2/tree.ron");
const VOTING: &str = include_str!("../../../tests/fixtures/v2/voting.ron");

const TIMED: &str = include_str!("../../../tests/fixtures/v3/timed.ron");
const BY_LINK: &str = include_str!("../../../tests/fixtures/v3/by-link.ron");
const RUN_OFF: &str = include_str!("../../../tests/fixtures/v3/run-off.ron");

const CORRECTED: &str = include_str!("../../../tests/fixtures/v4/corrected.ron");
const SLOW: &str = include_str!("../../../tests/fixtures/v4/slow.ron");
const INVITED: &str = include_str!("../../../tests/fixtures/v4/invited.ron");
const LINK_UNSENT: &str = include_str!("../../../tests/fixtures/v4/link-unsent.ron");

/// A record's file, with its whole levels as the early fixtures spell them: `2` for `2.0`.
fn with_short_levels(record: &Record) -> String {
    let written = record.to_ron().unwrap();
    written.replace("Computer(2.0)", "Computer(2)").replace("Computer(3.0)", "Computer(3)")
}

#[test]
fn version_1_files_open_whole() {
    for (text, scores, winner) in [
        (DOTS, &[1, 0, 0][..], None),
        (TRIBE, &[9, 0], Some(Some(Seat(0)))),
        (HOUSE, &[1, 0], Some(None)),
        (ENGLISH, &[0, 0], Some(Some(Seat(0)))),
    ] {
        let record = Record::from_ron(text).unwrap();
        let outcome = record.final_result().map(|result| result.winner);
        assert_eq!((record.final_scores(), outcome), (scores, winner));
        // Written again, it has every line that it had.
        let written = with_short_levels(&record).replace("        handed_over: false,\n", "");
        let as_1 = written.replace("version: 3", "version: 1").replace("live:", "cursor:");
        assert!(as_1.lines().eq(text.lines()), "{written}");
    }
    let dots = Record::from_ron(DOTS).unwrap();
    let vote = &dots.note(2).ballot.as_ref().unwrap().votes[1];
    assert_eq!((&*vote.name, &*vote.choice, vote.weight), ("Ben", "c2-c3", 2.0));
    assert_eq!((dots.game().cursor(), dots.clocks().total().as_millis()), (4, 24_500));
}

#[test]
fn version_2_files_open_whole() {
    let [tree, voting] = [TREE, VOTING].map(|text| {
        let record = Record::from_ron(text).unwrap();
        let written = with_short_levels(&record).replace("version: 3", "version: 2");
        assert!(written.lines().eq(text.lines()), "{written}");
        record
    });
    let follow = |node, (moves, text)| {
        let played = tree.game().position_at(moves).after_text(text).unwrap().0;
        tree.tree.child(node, played).unwrap()
    };
    let side_line =
        &tree.tree[[(0, "11-15"), (1, "22-18")].into_iter().fold(NodeId::START, follow)];
    assert_eq!((side_line.mark, &*side_line.comment), (Some(Mark::Interesting), "Single Corner."));
    assert_eq!((tree.tree.count_moves(), tree.game().cursor()), (7, 2));
    assert_eq!((&*tree.note(0).comment, tree.note(3).mark), ("Club night.", Some(Mark::Good)));

    assert_eq!((voting.series.team(Seat(0)).0, voting.series.wins(Seat(0))), (1, 2));
    let Some(PendingBallot::Open { votes, countdown, .. }) = voting.pending_ballot else {
        panic!()
    };
    assert_eq!(
        (&*votes[1].name, &*votes[1].choice, countdown.left.as_millis()),
        ("Ben", "b2", 8500)
    );
}

#[test]
fn version_3_files_open_whole() {
    let [timed, by_link, run_off] = [TIMED, BY_LINK, RUN_OFF].map(|text| {
        let record = Record::from_ron(text).unwrap();
        assert!(record.to_ron().unwrap().lines().eq(text.lines()), "{}", record.to_ron().unwrap());
        record
    });
    let left = [0, 1].map(|seat| timed.time_left(Seat(seat)).unwrap().as_millis());
    assert_eq!((left, timed.result().unwrap().winner), ([0, 180_500], Some(Seat(1))));
    assert!(by_link.by_link && !timed.by_link);

    let first_vote = &run_off.note(1).ballot.as_ref().unwrap().first_votes()[1];
    assert_eq!((&*first_vote.name, &*first_vote.choice), ("Di", "d4"));
    let Some(PendingBallot::Open { run_off, .. }) = run_off.pending_ballot else { panic!() };
    assert_eq!(run_off.unwrap().finalists, ["a1", "b2"]);
}

#[test]
fn version_4_opens_whole_and_its_history_still_names_its_earlier_state() {
    let record = Record::from_ron(CORRECTED).unwrap();
    let earlier = Record::from_ron(&CORRECTED.replace("centre", "centr")).unwrap();
    assert_eq!(record.history, [earlier.current_fingerprint()]);
    let written = record.to_ron().unwrap();
    assert!(written.contains("version: 4") && Record::from_ron(&written) == Ok(record));
}

#[test]
fn version_4_keeps_what_a_game_with_a_friend_waits_for() {
    for (text, awaited) in [
        (SLOW, Awaited::OwnMove),
        (INVITED, Awaited::Other(Seat(1))),
        (LINK_UNSENT, Awaited::LinkTo(Seat(1))),
    ] {
        let record = Record::from_ron(text).unwrap();
        assert_eq!(record.awaited(), Some(awaited));
        let written = record.to_ron().unwrap();
        assert!(written.contains("version: 4") && Record::from_ron(&written) == Ok(record));
    }
    let slow = Record::from_ron(SLOW).unwrap();
    assert_eq!(slow.deadline().unwrap().to_rfc3339(), "2026-03-20T21:30:00+01:00");
    let faster = Record::from_ron(&SLOW.replace("ThreeDays", "OneDay")).unwrap();
    assert_ne!(slow.digest(), faster.digest());
}

#[test]
fn the_link_of_a_version_3_game_counts_as_sent() {
    assert_eq!(Record::from_ron(BY_LINK).unwrap().awaited(), Some(Awaited::Other(Seat(1))));
}

#[test]
fn variations_within_variations_are_never_too_deep_to_read() {
    let mut record = samples::random("dots size=13x13", 200, &mut rng(1));
    for moves in (0..200).rev() {
        record.go_to(moves);
        let undone = record.game().line()[moves].played;
        let other = record.game().legal_moves().into_iter().find(|&legal| legal != undone);
        record.play(other.unwrap(), None).unwrap();
    }
    assert!(Record::from_ron(&record.to_ron().unwrap()) == Ok(record));
}

#[test]
fn a_game_by_rules_that_version_3_lacks_is_written_as_version_4() {
    for (rules, version) in [("English", "version: 3"), ("Russian", "version: 4")] {
        let record = Record::from_ron(&format!("(setup: Checkers((rules: {rules})))")).unwrap();
        assert!(record.to_ron().unwrap().contains(version), "{rules}");
    }
}

#[test]
fn a_hand_written_file_needs_only_a_setup() {
    let text = r#"// From the club night
        (moves: [(play: "B1-a1", ms: 5), /* slow */ (play: "a1-a2")], setup: Dots(()),
         players: [(name: "Ann")], name: Some("Short"))"#;
    let record = Record::from_ron(text).unwrap();
    assert_eq!((record.game().cursor(), record.players.len()), (2, 2));
    assert_eq!((record.clocks().total().as_millis(), record.name.as_deref()), (5, Some("Short")));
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
            samples::play(&mut record, &ballot.chosen.clone(), Some(ballot));
        }
        for _ in 0..rng.random_range(0..5) {
            record.go_to(rng.random_range(0..=record.game().cursor()));
            if let Some(&other) = record.game().legal_moves().choose(rng) {
                record.play(other, None).unwrap();
                let node = record.live_node();
                record.tree[node].comment = AWKWARD_NAMES.choose(rng).unwrap().to_string();
                record.tree[node].mark = Some(Mark::Dubious);
            }
        }
        record.series.rotate(rng.random_range(0..2_u8).into());
        if record.turn().is_some() && rng.random() {
            record.declare(Declared::Resigned(Seat(1))).unwrap();
        }
        record.go_to(rng.random_range(0..90));
        record.tick(Duration::from_millis(seed));
        if record.turn().is_some() {
            let (mut ballot, total) = (samples::ballot(&record, 3, rng), Duration::from_secs(15));
            let (finalists, first_votes) = (vec![ballot.chosen.clone()], ballot.votes.clone());
            ballot.run_off = rng.random_bool(0.5).then_some(RunOff { finalists, first_votes });
            let countdown = Countdown { left: total / 3, total, is_paused: rng.random() };
            record.pending_ballot = Some(match rng.random() {
                true => {
                    PendingBallot::Open { votes: ballot.votes, countdown, run_off: ballot.run_off }
                }
                false => PendingBallot::Decided(ballot),
            });
        }
        let read = Record::from_ron(&record.to_ron().unwrap()).unwrap();
        assert_eq!((read.digest(), &read), (record.digest(), &record), "seed {seed}");
    }
}

#[test]
fn a_mangled_file_is_refused_or_is_a_sound_game() {
    let mut sound = 0;
    for seed in 0..6000 {
        let bytes =
            mangle([DOTS, TRIBE, HOUSE, ENGLISH, TREE, VOTING][seed as usize % 6], &mut rng(seed));
        match Import::new("a.ron", &bytes).last().unwrap() {
            Imported::Game(record) => {
                sound += 1;
                assert_eq!(record.result().is_none(), record.turn().is_some());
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
        ("Remote)", "Computer(2.25))", "syntax", "level"),
        ("Remote)", "Remote), ()", "syntax", "3 players"),
        ("\"c1\",", "\"c1\", ballot: (chosen: \"c1\", weights: {1: NaN}),", "syntax", "weight"),
        ("version: 1,", "version: 5, ] not RON", "newer-version", "version 5"),
        ("version: 1,", "board: Hex(rings: [3]), version: 5,", "newer-version", "version 5"),
        ("cursor: 7", "series: (teams: [1, 1], wins: [0, 0])", "syntax", "teams 0 to 1"),
        ("cursor: 7", "variations: [(after: 8, moves: [])]", "syntax", "follows move 8"),
        ("cursor: 7", "variations: [(after: 1, moves: [(play: \"a1\")])]", "taken", "move 8"),
        ("cursor: 7", "variations: [(after: 0, moves: [(play: \"a1\")])]", "syntax", "already"),
    ] {
        let error = Record::from_ron(&TRIBE.replace(old, new)).unwrap_err();
        assert!(error.code == code && error.to_string().contains(words), "{new}: {error:?}");
    }
}

#[test]
fn files_beyond_the_limits_are_refused() {
    let moves = "(play: \"a1\"),".repeat(MAX_MOVES + 1);
    let ballot = |votes| {
        let ballot = format!("(chosen: \"a1\", votes: {{\"a1\": [{}", "1,".repeat(votes));
        format!("(setup: Tribe(()), moves: [(play: \"a1\", ballot: {ballot}")
    };
    for (text, code) in [
        (ballot(MAX_VOTES + 1) + "]}))])", "too-large"),
        // It is cut short, so only a refusal that comes before parsing has this code.
        (ballot(26_000_000), "too-large"),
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
        samples::play(&mut record, &ballot.chosen.clone(), Some(ballot));
    }
    let text = record.to_ron().unwrap();
    assert!(text.len() < 60 * 1000 * 6, "{} bytes", text.len());
    assert!(Record::from_ron(&text) == Ok(record));
}
