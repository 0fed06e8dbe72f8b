//! PDN as Quadrille writes it, and reads it back.

use super::*;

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
    let kings = format!("{ENGLISH} fen=W:WK6,7,14,K15,22,23:BK2,K11,K26");
    for seed in 0..200 {
        let rng = &mut rng(seed);
        let setup = if seed % 2 == 0 { ENGLISH } else { &kings };
        let mut record = samples::random(setup, rng.random_range(0..120), rng);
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
        assert_eq!(write(&back).unwrap(), text);
    }
}

#[test]
fn any_tree_with_any_comments_comes_back_the_same_through_both_formats() {
    let kings = format!("{ENGLISH} fen=W:WK6,7,14,K15,22,23:BK2,K11,K26");
    for seed in 0..300 {
        let rng = &mut rng(seed);
        let mut record =
            samples::random(if seed % 2 == 0 { ENGLISH } else { &kings }, seed as usize % 9, rng);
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
