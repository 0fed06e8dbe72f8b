//! PDN as archives and other programs write it.

use super::*;

#[test]
fn the_spellings_of_archives_read_as_the_same_game() {
    for text in [
        "1. 11-15 22-18 2. 15x22 25x18 *",
        "1.11x15 22X18 2.15-22 25:18",
        "1\n. 11 - 15 1... 22–18 2.\r15 × 22 2…25x18 1/2-1/2 *",
        "1 11-15 22-18 2 15x22 25x18\u{1a}",
        "11-15, 22-18, 15x22, 25x18.",
        "1. f3-e4 c6-d5 2. e4xc6 b7xd5",
        "11-15; 22-18; 15x22; 25x18;",
        "11-15 22-18 ; 15x22 25x18",
        "1. 11-15 22-18; a trade; 2. 15x22 25x18",
        "1. 11-15 22-18 ; 9-13 23-19\n2. 15x22 25x18",
        "1 11-15 22-18\n[Diagram 3]\n2 15x22 [see above] 25x18",
        "[FEN \"?:W21-32:B1-12\"] 11-15 22-18 15x22 25x18",
        "[FEN \"W:W1-12:B21-32\"] 11-15 22-18 15x22 25x18",
        "1. c3-d4 f6-e5 2. D4xF6 g7xe5",
        "f6e5 c3d4 e5c3 b2d4",
        "11-15-A 22-18b 15x22 [C] 25x18—D",
        "11-15 A 22-18--1 15x22(2) 25x18*E",
        "1. 11-15 {a {nested} remark} 1. 22-18 2. 15x22 {a frown :-{ } 25x18 {end}",
        "/FEN \"B:W21-32:B1-12\"/ 11-15 22-18 /FEN B:W18,21,23-32:B1-10,12,15/ 1. 15x22 25x18",
        "[Variant \"American Checkers\"] FEN: R:W21-32:R1-12 11-15 22-18 15x22 25x18",
        "[FEN W:B:W21-32:B1-12]\n11-15 22-18 15x22 25x18",
        "1. 11-15! $1 22-18?! (1... 23-19 {a ) here} (24-20 1-0) 8-11) 2. 15x22* (!) 25x18 +- *",
        "\u{feff}% note\n[GameType \"21,B,8,8,N1,0\"] {[Event \"x\"]} 1. 11-15 ; 9-13\n22-18 15x22 25x18",
        "[FEN \"B:W21-32:\r\nB1-12.\"][Setup \"1\"]\r\n01. 11-15 {\n[Event \"x\"]\n} 22-18 15x22 25x18",
    ] {
        assert_eq!(read(text), ["11-15 22-18 15x22 25x18"], "{text}");
    }
}

#[test]
fn tags_give_the_name_and_players_and_the_rest_are_carried() {
    let record = only(
        r#"[Event "The "Big" match"] [event "Again"] [Black "A \"B\" C"] [White "?"]
           [Site "C:\games\"]
           [Date "1841-??-??"] *"#,
    );
    assert_eq!(record.name.as_deref(), Some("The \"Big\" match"));
    assert_eq!([&record.players[0].name, &record.players[1].name], ["A \"B\" C", ""]);
    let carried = [("Site", r"C:\games\"), ("Date", "1841-??-??")];
    assert_eq!(record.tags, carried.map(|(name, value)| (name.into(), value.into())));
    assert!(record.flags.imported);
}

#[test]
fn the_result_is_the_tags_then_the_endings_then_the_rules() {
    for (text, winner) in [
        ("[Result \"1-0\"] 11-15 *", Some(Some(Seat(0)))),
        ("[Result \"*\"] 11-15 0-1", Some(Some(Seat(1)))),
        ("[Result \"1/2 - 1/2\"] *", Some(None)),
        ("11-15 1-1", Some(None)),
        ("11-15 ½–½", Some(None)),
        ("11-15 0 : 1", Some(Some(Seat(1)))),
        ("11-15 (Drawn)", Some(None)),
        ("11-15 W.W.", Some(Some(Seat(1)))),
        ("11-15 Black won on time", Some(Some(Seat(0)))),
        ("B:W6,32:B1:H0:F1 1 - 10", None),
        ("11-15, and the game was drawn.", Some(None)),
        ("11-15 W. wins\r\n", Some(Some(Seat(1)))),
        ("11-15—White resigned 1-0", Some(Some(Seat(0)))),
        ("[Result \"Red wins\"] [White \"B\"] 11-15 *", Some(Some(Seat(0)))),
        ("[Black \"A\"] [Red \"B\"] 11-15 RW", Some(Some(Seat(1)))),
        ("[FEN \"B:W:B1\"] *", Some(Some(Seat(0)))),
        ("[FEN \"B:W6,32:B1\"] 1-10", None),
    ] {
        assert_eq!(only(text).result().map(|result| result.winner), winner, "{text}");
    }
    assert!(read("[Result \"1-0\"] 11-15 0-1")[1].starts_with("notice: Game 1, line 1"));
}

#[test]
fn later_moves_tell_which_route_a_capture_took() {
    let game = |later| read(format!("{TWO_ROUTES}1. 2x18 32-28 2. 18-23\n{later} *")).remove(0);
    assert_eq!(game("15-11"), "2x9x18 32-28 18-23 15-11");
    assert_eq!(game("14-10"), "2x11x18 32-28 18-23 14-10");
    assert!(game("28-24").starts_with("ambiguous: Game 1, line 2: The move \"2x18\""));
    assert!(game("30-26").starts_with("not-your-piece: Game 1, line 3: The move \"30-26\""));
    // Either way round the ring leaves the same position.
    assert_eq!(only("[FEN \"B:W6,7,14,15,32:BK2\"] 2x2 *").final_scores(), [4, 0]);
}

#[test]
fn positions_need_nothing_between_them() {
    for form in ["[FEN \"{}\"]", "[Event \"P\"]\n[FEN \"{}\"]\n", "[FEN \"{}\"]\n[Event \"P\"]\n\n"]
    {
        let fens = ["B:W21:B1", "W:W22:B2", "B:W23:B"];
        let text = fens.map(|fen| form.replace("{}", fen)).concat();
        let games = Vec::from_iter(Import::new("a.pdn", text.as_bytes()));
        let expected = fens.map(|fen| Imported::Game(only(&form.replace("{}", fen)).into()));
        assert_eq!(games, expected, "{form}");
    }
}

#[test]
fn a_damaged_game_costs_only_itself() {
    let deep = "(".repeat(100_000);
    let long = format!("[FEN \"B:WK32:BK1\"] {}", "1-5 32-28 5-1 28-32 ".repeat(MAX_MOVES / 4 + 1));
    let many_tags = String::from_iter((0..300).map(|number| format!("[T{number} \"\"]")));
    for (damage, code, words) in [
        ("1. 11-15 11-15 *", "not-your-piece", "first square. Expected a move by White, such as"),
        ("11-15 22-18 then 15x22 is forced", "ambiguous", "\"15x22\" may be a move of the game"),
        ("[FEN \"W:B:W20:B9\"] *", "ambiguous", "both sides the move"),
        ("[FEN \"?:W20:B9\"] *", "ambiguous", "both sides the move"),
        ("[GameType \"21\"] [FEN \"B:Wd6:Be3\"] *", "ambiguous", "which side a1 is on"),
        (
            "[GameType \"21\"] [White \"A\"] [FEN \"W:W1-12:B21-32\"] 11-15 *",
            "ambiguous",
            "colours are in doubt",
        ),
        ("11-15 22-17 not 9-14 25-22 here 8-11 24-20", "ambiguous", "\"9-14\" may be a move"),
        ("11-15 22-18; 15x22 25x81; 8-11", "off-board", "\"25x81\""),
        ("11-15 best 23-19 8-11 22-81", "off-board", "\"22-81\""),
        ("11-15 Many answer 23-19.", "ambiguous", "\"23-19\" may be a move"),
        ("[Black Ann]\n1. 11-15 *", "syntax", "not a tag"),
        ("[Game \"Czech draughts\"] 22-18 *", "unsupported", "Czech"),
        ("[Variant \"Russian giveaway\"] 11-15 *", "unsupported", "Russian giveaway"),
        ("c3-d4 b6-a5 d4-c5 d6xb4 a3xc5 c7-b6 e3-d4 b6-c7 *", "backward", "\"b6-c7\""),
        ("[GameType \"21\"] [FEN \"B:W10,32:B15\"] d4xf2 *", "backward", "\"d4xf2\""),
        ("1. 11-15 22-18 2. 9-13", "must-capture", "Expected 15x22 by Black."),
        ("1. 11-15 22-81 *", "off-board", "\"22-81\""),
        ("1. 11-15 22-l8 *", "syntax", "\"22-l8\""),
        ("1. 11-15 \u{1b}[0m *", "syntax", "\"\\u{1b}\""),
        ("1. 11-15 22", "syntax", "\"22\""),
        ("1. 11-15 {never closed *", "syntax", "comment"),
        ("1. 11-15 (9-13 *", "syntax", "variation"),
        ("1. 11-15) *", "syntax", "variation"),
        ("[Black \"Ann]\n1. 11-15 *", "syntax", "not a tag"),
        ("[FEN \"B:W5:B5\"] *", "syntax", "FEN"),
        ("[GameType \"40,W,10,10,N2,0\"] 1. 32-28 *", "unsupported", "Frisian draughts"),
        ("[GameType \"300\"] 1. 32-28 *", "unsupported", "\"300\" is another game"),
        ("1. 32-28 19-23 2. 37-32 *", "must-capture", "28x19 by White. The game was read as Inter"),
        ("1. 33-22 *", "cannot-reach", "International"),
        ("1. cd4 fg5 2. de5 ab6 *", "must-capture", "Russian"),
        (&deep, "too-large", "nested"),
        (&long, "too-large", "20000 moves"),
        (&format!("11-15 {} *", "(9-13)".repeat(100_000)), "too-large", "20000 moves"),
        (&format!("{many_tags} *"), "too-large", "tags"),
    ] {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = format!("{GOOD}[Event \"Bad\"]\n{damage}\n{GOOD}").replace('\n', line_end);
            let [first, failure, last] = read(&text).try_into().expect(words);
            assert_eq!([first, last], ["9-13 22-18"; 2], "{words}");
            assert!(failure.contains(": Game 2, line 4: ") && failure.contains(words), "{failure}");
            assert!(failure.starts_with(code), "{failure}");
        }
    }
}

#[test]
fn stray_bytes_and_prose_cost_no_game() {
    let items = read(b"Games of 1841-1850, part 1.\n[Black \"Ren\xe9\"]\n1.\xa011-15 * The end");
    assert!(items[0].starts_with("notice: Line 1"));
    assert_eq!(items[1..], ["11-15", "notice: Line 3: Text outside any game was skipped."]);

    let utf16 = "\u{feff}11-15".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(read(Vec::from_iter(utf16)), ["11-15"]);
    for nothing in ["", "Hello there"] {
        assert_eq!(read(nothing), ["syntax: It holds no game and no position."]);
    }
}

#[test]
fn mangling_one_game_spares_its_neighbours() {
    for seed in 0..3000 {
        let rng = &mut rng(seed);
        let game = write(&samples::random(ENGLISH, 12, rng)).unwrap();
        let game = mangle(&game.replace(" 3.", " {good} (3. 1-5 $2) 3."), rng);
        let items = read([GOOD.as_bytes(), &game, b"\n\n", GOOD.as_bytes()].concat());
        let spared = items.iter().filter(|item| *item == "9-13 22-18").count();
        assert!(spared >= 2, "seed {seed}: {items:?}\n{}", String::from_utf8_lossy(&game));
    }
}

#[test]
fn notes_are_kept_wherever_and_however_they_are_written() {
    for (text, kept) in [
        ("{One\n two} 11-15 $5 {a} {b} 1-0 {c}", "{One two} 1. 11-15!? {a b c} *"),
        ("11-15 (?) ; sic\n23-19 $14 +-", "1. 11-15? {sic} 1... 23-19 {$14 +-} *"),
        ("11-15 ({Or} 9-13 is weak) 23-19", "1. 11-15 (1. 9-13 {Or is weak}) 1... 23-19 *"),
        ("11-15 (22-18 15x22) 23-19", "1. 11-15 23-19 (1... 22-18 2. 15x22) *"),
        ("11-15 (22-18)", "1. 11-15 (1. 11-15 22-18) *"),
        ("11-15 (9-13 {so} 9-14) 23-19", "1. 11-15 {(9-13 so 9-14)} 1... 23-19 *"),
        ("11-15 (9-13 (9-l4) 22-18)", "1. 11-15 (1. 9-13 {(9-l4)} 1... 22-18) *"),
        ("11-15 (the best) 23-19", "1. 11-15 {(the best)} 1... 23-19 *"),
        ("11-15 beats 9-13 in 1847 23-19", "1. 11-15 {beats 9-13 in 1847} 1... 23-19 *"),
        (
            "[Event \"?\"] Black wins\n1. 11-15 Drawn\n1... 23-19",
            "{Black wins} 1. 11-15 {Drawn} 1... 23-19 *",
        ),
        ("11-15¹ at 5:00\n23-19", "1. 11-15 {¹ at 5:00} 1... 23-19 *"),
        ("11-15 should draw\n23-19", "1. 11-15 {should draw} 1... 23-19 *"),
        ("11-15-A 23-19 Drawn\nA—9-13 is\nweak.", "1. 11-15 {(A) 9-13 is weak.} 1... 23-19 *"),
    ] {
        assert_eq!(rewritten(text), kept, "{text}");
    }
    assert!(read("11-15 (9-13 9-14)")[1].contains("is not legal, and was kept as a comment"));
}

#[test]
fn games_are_parted_by_their_numbering_and_by_positions() {
    for (text, games) in [
        ("1. 11-15 23-19 1. 9-14", &["11-15 23-19", "9-14"][..]),
        ("1 11-15\n\n1 9-14 22-18", &["11-15", "9-14 22-18"]),
        ("B:W21:B1\nW:W22,\n23K:B2. 22-18", &["", "22-18"]),
        ("11-15 /FEN \"B:W21:B1\"/ 1-5", &["11-15", "1-5"]),
        ("11-15 *\nIt ended 3-1 in all.", &["11-15"]),
    ] {
        let mut found = read(text);
        found.retain(|item| !item.starts_with("notice"));
        assert_eq!(found, games, "{text}");
    }
}

#[test]
fn move_numbers_say_what_is_played_and_in_what_order() {
    for text in [
        "1. 11-15 23-19 Some like 9-13 22-17 here. 2. 8-11 22-17 3. 4-8",
        "1. 11-15 23-19 but compare 9-13\n2. 8-11 22-17 3. 4-8",
        "1. 11-15 23-19 or else 2. 9-13 22-17 3. 13x22 first. 2. 8-11 22-17 3. 4-8",
        "1. 11-15 then 23-19 and 2. 8-11 22-17 and so 3. 4-8",
        "11-15 then 23-19 follows 8-11 22-17 4-8",
        "1. 11-15 23-19    3. 4-8\n2. 8-11 22-17",
        "1 11-15 23-19\t3 4-8\n2 8-11 22-17",
    ] {
        assert_eq!(read(text)[0], "11-15 23-19 8-11 22-17 4-8", "{text}");
    }
    assert_eq!(read("1. 11-15 23-19 and now many like 8-11 *")[0], "11-15 23-19");
}

#[test]
fn a_player_keeps_their_colour_and_their_win_whoever_opens() {
    let (white_first, black_first) = (r#"[White "W"] [Black "B"]"#, r#"[Black "B"] [White "W"]"#);
    for (tags, text, opener, winner) in [
        (white_first, "1. e3-d4 d6-c5 1-0", "W", "W"),
        (white_first, "1. e3-d4 d6-c5 0-1", "W", "B"),
        (white_first, "1. d3-e4 e6-f5 White wins", "W", "W"),
        (white_first, "1. d6-c5 e3-d4 White wins", "B", "W"),
        (white_first, "1. 22-17 12-16 0-2", "W", "B"),
        (white_first, "1. 11-15 23-19 1-0", "B", "B"),
        (black_first, "1. e3-d4 d6-c5 1-0", "B", "B"),
        (black_first, "[FEN \"W:W21-32:B1-12\"] 1... 22-17 1-0", "W", "B"),
    ] {
        let record = only(&format!("{tags} {text}"));
        for record in [only(&write(&record).unwrap()), record] {
            let name = |seat: Seat| record.players[seat.index()].name.as_str();
            let found = [record.game().line()[0].seat, record.result().unwrap().winner.unwrap()];
            assert_eq!(found.map(name), [opener, winner], "{tags} {text}");
            assert_eq!([name(Seat(0)), name(Seat(1))], ["B", "W"]);
        }
    }
}

#[test]
fn an_old_archive_keeps_its_letters() {
    for (encoding, name) in [
        (encoding_rs::WINDOWS_1252, "François Müller"),
        (encoding_rs::WINDOWS_1251, "Александр Георгиев"),
    ] {
        let text = format!("[Black \"{name}\"] 11-15 *");
        let games = Vec::from_iter(Import::new("old.pdn", &encoding.encode(&text).0));
        assert_eq!(games, [Imported::Game(only(&text).into())], "{name}");
    }
}

#[test]
fn a_picture_gets_one_message() {
    for name in ["icon.png", "icon.pdn", "icon.ron"] {
        let items =
            Vec::from_iter(Import::new(name, include_bytes!("../../../../assets/icon.png")));
        let [Imported::Failed(error)] = &items[..] else { panic!("{items:?}") };
        assert!(error.to_string().contains("not a file of games"), "{error}");
    }
}
