//! Which rules a file is read under, and how the games of each are spelled.

use super::*;

/// A man jumps backward in this game, which Black opens.
const POOL: &str = "1. 10-15 23-19 2. 12-16 19x12 3. 11-16 12x10 *\n";
/// The man is crowned on d8, and flies on.
const RUSSIAN: &str = "[FEN \"W:Wb6:Bc7,f6,a7\"] 1. b6:d8:g5 *\n";
/// The man stays on d8, and the reply is a backward capture.
const BRAZILIAN: &str = "[FEN \"W:Wb6,c3:Bc7,f6,b2\"] 1. b6xd8 b2xd4 *\n";
/// This fits English, Russian and Brazilian draughts.
const SHORT_IN_LETTERS: &str = "1. c3-d4 f6-g5 *\n";
const SHORT_IN_NUMBERS: &str = "1. 11-15 23-19 *\n";
const INTERNATIONAL: &str = "1. 32-28 19-23 2. 28x19 14x23 *\n";

/// The rules of each game, or the code of its error.
fn rules_in(import: Import) -> Vec<&'static str> {
    let word = |item| match item {
        Imported::Game(record) => Some(GameType::of(record.game().setup()).unwrap().word()),
        Imported::Failed(error) => Some(error.code),
        Imported::Notice(_) => None,
    };
    import.filter_map(word).collect()
}

fn rules_of(games: &[&str]) -> Vec<&'static str> {
    rules_in(Import::text(&games.concat()))
}

#[test]
fn tags_name_the_rules() {
    for (tags, rules) in [
        ("[GameType \"20,W,10,10,N1,0\"]", "international"),
        ("[GameType \"20\"] [Variant \"Standard\"]", "international"),
        ("[GameType \"21\"]", "english"),
        ("[GameType \"22\"]", "italian"),
        ("[GameType \"23,W,8,8,A0,0\"]", "pool"),
        ("[GameType \" 24 \"]", "spanish"),
        ("[GameType \"25\"]", "russian"),
        ("[GameType \"26\"]", "brazilian"),
        ("[GameType \"29\"]", "unsupported"),
        ("[GameType \"20\"] [Variant \"Antidraughts\"]", "unsupported"),
        ("[Variant \"American Pool\"]", "pool"),
        ("[Variant \"Standard (international) checkers\"]", "international"),
        ("[Game \"Italian draughts\"]", "italian"),
        ("[Game \"International match\"]", "english"),
    ] {
        assert_eq!(rules_of(&[tags, " *"]), [rules], "{tags}");
    }
}

#[test]
fn the_notation_the_first_mover_and_the_moves_tell_the_rules() {
    for (text, rules) in [
        (INTERNATIONAL, "international"),
        ("[Variant \"Standard\"] 32-28", "international"),
        ("W:W31-50:B1-20", "international"),
        (RUSSIAN, "russian"),
        ("W:Wc3,Ke3:Bb8,f6", "russian"),
        (BRAZILIAN, "brazilian"),
        (POOL, "pool"),
        ("1. 22-19 10-14 2. 19x10 5x14", "italian"),
        ("1. 11-14 22-18", "spanish"),
        ("[White \"A\"] [FEN \"W:W1-12:B21-32\"] 11-15 *", "spanish"),
        (SHORT_IN_NUMBERS, "english"),
        (SHORT_IN_LETTERS, "english"),
    ] {
        assert_eq!(rules_of(&[text]), [rules], "{text}");
    }
}

#[test]
fn a_short_game_takes_the_rules_of_its_neighbours() {
    assert_eq!(rules_of(&[SHORT_IN_LETTERS, RUSSIAN]), ["russian"; 2]);
    assert_eq!(rules_of(&[SHORT_IN_NUMBERS, POOL, SHORT_IN_NUMBERS]), ["pool"; 3]);
    assert_eq!(
        rules_of(&["W:W21:B1\n", "[FEN \"W:W45:B1\"] *", INTERNATIONAL]),
        ["international"; 3]
    );
    // The game that decides may be the last of very many.
    assert_eq!(rules_of(&[&SHORT_IN_LETTERS.repeat(300), BRAZILIAN]), ["brazilian"; 301]);
}

#[test]
fn a_file_may_mix_rules() {
    let mixed = [SHORT_IN_NUMBERS, INTERNATIONAL, RUSSIAN, SHORT_IN_LETTERS, RUSSIAN, BRAZILIAN];
    assert_eq!(
        rules_of(&mixed),
        ["english", "international", "russian", "russian", "russian", "brazilian"]
    );
    // The survey has ended long before the second kind begins.
    let joined = rules_of(&[&INTERNATIONAL.repeat(80), SHORT_IN_LETTERS, BRAZILIAN]);
    assert_eq!(joined[79..], ["international", "brazilian", "brazilian"]);
}

#[test]
fn one_odd_game_does_not_carry_off_an_english_file() {
    let position = "[FEN \"B:W21:B1\"] *\n";
    let slip = "[FEN \"B:W41:B1\"] *\n";
    assert_eq!(rules_of(&[position, slip, position]), ["english", "international", "english"]);
    assert!(read([position, slip, position].concat())[2].contains("read as International"));

    let items = read(SHORT_IN_NUMBERS.repeat(20) + POOL);
    assert_eq!(rules_of(&[&SHORT_IN_NUMBERS.repeat(20), POOL])[19..], ["english", "pool"]);
    assert!(items[21].contains("Game 21, line 21: The game does not fit English"), "{items:?}");
}

#[test]
fn colons_tell_a_short_russian_game_from_an_english_one_in_letters() {
    let game = "[White \"A\"] [Black \"B\"] 1. c3-d4 f6-e5 2. d4:f6 g7:e5 1-0";
    assert_eq!(rules_in(Import::text(game)), ["russian"]);
    assert_eq!(rules_in(Import::text(&game.replace(':', "x"))), ["english"]);
}

#[test]
fn a_doubt_lists_the_other_rules_and_can_be_settled() {
    let mut import = Import::text(&[INTERNATIONAL, "1. cd4 fg5 *\n", SHORT_IN_LETTERS].concat());
    let [doubt] = &import.doubts()[..] else { panic!("there is one doubt") };
    let brazilian = "brazilian".parse().unwrap();
    assert_eq!(doubt.taken.word(), "russian");
    assert_eq!(doubt.others, [brazilian]);
    assert!(!doubt.is_slight);
    import.settle(doubt, brazilian);
    assert_eq!(import.doubts(), []);
    assert_eq!(rules_in(import), ["international", "brazilian", "brazilian"]);

    assert_eq!(Import::text(&[SHORT_IN_LETTERS, RUSSIAN].concat()).doubts(), []);
    assert!(Import::text(SHORT_IN_NUMBERS).doubts()[0].is_slight);
    assert!(!Import::text(SHORT_IN_LETTERS).doubts()[0].is_slight);
}

#[test]
fn given_rules_hold_for_every_game_that_names_none() {
    let named = "[GameType \"21\"] 11-15 *";
    let mut import =
        Import::text(&[SHORT_IN_NUMBERS, SHORT_IN_LETTERS, INTERNATIONAL, named].concat());
    import.assume_rules("pool".parse().unwrap());
    assert_eq!(rules_in(import), ["pool", "pool", "not-your-piece", "english"]);
}

#[test]
fn a_capture_may_be_spelled_in_many_ways() {
    let fen = "[FEN \"W:W32:B1,8,18,28\"]";
    for capture in [
        "32x3",
        "32-03",
        "32x23x12x3",
        "32x23x3",
        "32x28x18x8x3",
        "32x3x8x18x28",
        "32x23 23x12 12x3",
    ] {
        assert_eq!(moves(&only(&format!("{fen} {capture} 01- 07"))), "32x23x12x3 1-7", "{capture}");
    }
    assert_eq!(rules_of(&[fen, "32x22x3"]), ["not-diagonal"]);

    for text in ["c3-d4 f6-e5 d4:f6 g7xe5", "1.cd4 fe5 2.d:f6 g:e5!", "22-18 11-15 18x11 8x15"] {
        let record = only(&format!("[GameType \"25\"] {text}"));
        assert_eq!(moves(&record), "c3-d4 f6-e5 d4xf6 g7xe5", "{text}");
    }
}

#[test]
fn the_side_that_opens_comes_first_in_a_result() {
    for (text, winner) in [
        ("32-28 2-0", Some(WHITE)),
        ("32-28 1-0", Some(WHITE)),
        ("32-28 1-1", None),
        ("[Result \"1+ - 1-\"] 32-28", None),
        ("[FEN \"B:W45:B1\"] 1-7 0-2", Some(BLACK)),
        ("[GameType \"25\"] 1... f6-g5 1-0", Some(WHITE)),
        ("[GameType \"23\"] 11-15 1-0", Some(BLACK)),
    ] {
        assert_eq!(only(text).result().unwrap().winner, winner, "{text}");
    }
    assert_eq!(rewritten("[Result \"4-6\"] 1. 32-28 4-6"), "1. 32-28 {4-6} *");
    let record = only("[P1 \"first\"] [Nero \"second\"] 32-28");
    assert_eq!(record.players[WHITE.index()].name, "first");
    assert_eq!(record.players[BLACK.index()].name, "second");
}
