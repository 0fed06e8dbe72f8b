//! PDN as Quadrille writes it, and reads it back.

use super::*;

/// Takes each rule set in turn. Every other round starts from a position full of kings.
fn setup_for(seed: u64) -> String {
    let rule_sets = Vec::from_iter(game_type::rule_sets());
    let rules = rule_sets[seed as usize % rule_sets.len()].word();
    let position = match seed as usize / rule_sets.len() % 4 {
        1 => " fen=W:WK6,7,14,K15,22,23:BK2,K11,K26",
        3 => " fen=B:WK6,7,14,K15,17,22,23,24:BK2,9,K11,K26,K32",
        _ => "",
    };
    format!("checkers rules={rules}{position}")
}

#[test]
fn each_rule_set_is_written_in_its_own_way() {
    for (rules, moves, first, result, number, movetext) in [
        ("english", "11-15 22-18 15x22", "Black", "1-0", 21, "1. 11-15 22-18 2. 15x22"),
        ("international", "32-28 19-23 28x19", "White", "0-2", 20, "1. 32-28 19-23 2. 28x19"),
        ("russian", "c3-d4 f6-e5 d4xf6", "White", "0-1", 25, "1. c3-d4 f6-e5 2. d4:f6"),
        ("brazilian", "c3-d4 f6-e5 d4xf6", "White", "0-1", 26, "1. c3-d4 f6-e5 2. d4xf6"),
        ("pool", "11-15 22-18 15x22", "Black", "1-0", 23, "1. 11-15 22-18 2. 15x22"),
        ("italian", "22-19 10-14 19x10", "White", "0-1", 22, "1. 22-19 10-14 2. 19x10"),
        ("spanish", "11-14 22-18 14-19", "White", "0-1", 24, "1. 11-14 22-18 2. 14-19"),
    ] {
        let mut record = played(&format!("checkers rules={rules}"), moves);
        record.started = None;
        record.declare(Declared::Resigned(WHITE)).unwrap();
        let text = write(&record).unwrap();
        assert!(text.starts_with(&format!("[Event \"?\"]\n[{first} ")), "{text}");
        let end = format!("[Result \"{result}\"]\n[GameType \"{number}\"]\n\n{movetext} *\n");
        assert!(text.ends_with(&end), "{text}");
    }
    let mut record = played("checkers rules=international fen=B:W45:B1", "1-7 45-40");
    record.declare(Declared::AgreedDraw).unwrap();
    let text = write(&record).unwrap();
    assert!(text.contains("[Result \"1-1\"]") && text.ends_with("1... 1-7 2. 45-40 *\n"), "{text}");
}

#[test]
fn a_copied_position_can_be_pasted_back() {
    for seed in 0..28 {
        let record = samples::random(&setup_for(seed), 4, &mut rng(seed));
        let start = record.game().position().as_start();
        let own_rules = GameType::of(&start).unwrap();
        let mut import = Import::text(&position_text(record.game().position()));
        for doubt in import.doubts().iter().filter(|doubt| !doubt.is_slight) {
            import.settle(doubt, own_rules);
        }
        let Some(Imported::Game(back)) = import.next() else { panic!("{start}") };
        assert_eq!(back.game().setup(), &start);
    }
}

#[test]
fn a_game_goes_on_past_a_repetition_in_both_formats() {
    let text = format!("[FEN \"B:WK32:BK1\"] {} 1-6 *", "1-5 32-28 5-1 28-32 ".repeat(30));
    let record = Record::from_ron(&only(&text).to_ron().unwrap()).unwrap();
    assert_eq!(only(&write(&record).unwrap()).game().cursor(), 121);
}

#[test]
fn a_route_is_written_only_where_it_is_needed() {
    let written = |fen, moves| write(&played(&format!("{ENGLISH} fen={fen}"), moves)).unwrap();
    assert!(written("B:W6,7,14,15,32:B2", "2x9x18").ends_with("\n\n1. 2x9x18 *\n"));
    assert!(written("W:W6,14,32:B2", "32-28 2x9x18").ends_with("\n\n1... 32-28 2. 2x18 *\n"));
}

#[test]
fn other_games_are_not_pdn() {
    for setup in ["checkers", "dots", "tribe"] {
        assert!(write(&played(setup, "")).unwrap_err().to_string().contains("Save it as RON"));
    }
}

#[test]
fn random_games_survive_a_round_trip() {
    for seed in 0..420 {
        let rng = &mut rng(seed);
        let mut record = samples::random(&setup_for(seed), rng.random_range(0..120), rng);
        record.name = AWKWARD_NAMES.choose(rng).map(|name| name.to_string());
        record.players[1].name = AWKWARD_NAMES.choose(rng).unwrap().to_string();
        record.tags = vec![("FEN".into(), "B:W1:B2".into()), ("a\"]".into(), String::new())];
        if record.turn().is_some() && rng.random() {
            record.declare(Declared::Resigned(Seat(rng.random_range(0..2)))).unwrap();
        }
        let text = write(&record).unwrap();
        let back = only(&text);
        assert_eq!((back.game(), &back.name), (record.game(), &record.name), "seed {seed}");
        assert_eq!(back.players, record.players);
        let winner = |record: &Record| record.final_result().map(|result| result.winner);
        assert_eq!(winner(&back), winner(&record), "seed {seed}");
        assert_eq!(write(&back).unwrap(), text);
    }
}

#[test]
fn any_tree_with_any_comments_comes_back_the_same_through_both_formats() {
    for seed in 0..420 {
        let rng = &mut rng(seed);
        let mut record = samples::random(&setup_for(seed), seed as usize % 9, rng);
        samples::study(&mut record, 30, rng);
        let text = write(&record).unwrap();
        let back = Record::from_ron(&only(&text).to_ron().unwrap()).unwrap();
        assert!(
            back.tree == record.for_readers().tree,
            "seed {seed}: {text}\n{}",
            write(&back).unwrap()
        );
    }
}

#[test]
fn a_tree_too_deep_to_read_back_is_not_written() {
    let mut record = played(&format!("{ENGLISH} fen=B:WK32:BK1"), "");
    let (mut node, mut position) = (NodeId::START, *record.game().position());
    for (depth, text) in (1..=257).zip(["1-5", "32-28", "5-1", "28-32"].iter().cycle()) {
        let legal;
        (legal, position) = position.after_text(text).unwrap();
        node = record.tree.add_variation(node, legal);
        match depth {
            256 => assert!(only(&write(&record).unwrap()).tree == record.tree),
            257 => assert!(write(&record).unwrap_err().to_string().contains("256 deep")),
            _ => {}
        }
    }
}

#[test]
fn nothing_is_written_that_is_too_large_to_read_back() {
    let tags = String::from_iter((0..256).map(|number| format!("[T{number} \"x\"]")));
    assert!(write(&only(&format!("{tags} *"))).unwrap_err().to_string().contains("256 tags"));

    let comment = "a".repeat(MAX_COMMENT_BYTES);
    let mut record = only(&format!("{{{comment}}} 11-15"));
    let text = write(&record).unwrap();
    assert!(join_games(&vec![text; 50]).unwrap_err().to_string().contains("50 MB"));
    assert!(read(format!("11-15 {{{comment}}} {{a}}"))[0].starts_with("too-large"));
    record.annotate(NodeId::START, comment + "a", None);
    assert!(write(&record).unwrap_err().to_string().contains("A comment is over the limit"));
    assert_eq!(Record::from_ron(&record.to_ron().unwrap()), Ok(record));
}
