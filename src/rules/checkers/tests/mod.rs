mod captures;
mod counts;
mod draws;

use super::*;
use crate::rules::Game;

fn game(options: &str) -> Game {
    Game::new(format!("checkers {options}").parse().unwrap()).unwrap()
}

fn position(options: &str) -> Position {
    *game(options).position().checkers().unwrap()
}

#[test]
fn shifts_agree_with_rows_and_columns() {
    for rules in RuleSet::ALL {
        let layout = rules.layout();
        let right = if rules.definition().notation.is_mirrored { -1 } else { 1 };
        let offsets = [(-right, 1), (right, 1), (-right, -1), (right, -1)];
        for square in rules.squares(layout.squares) {
            for (direction, (across, down)) in Direction::ALL.into_iter().zip(offsets) {
                let shifted = layout.step(direction, square.mask()) & layout.squares;
                let column = square.column().wrapping_add_signed(across);
                let row = square.row().wrapping_add_signed(down);
                assert_eq!(rules.squares(shifted).next(), Square::at(rules, column, row));
            }
        }
    }
}

#[test]
fn squares_have_the_names_of_pdn() {
    for (rules, names) in [
        (RuleSet::English, [("b8", "1"), ("h8", "4"), ("a1", "29"), ("g1", "32")]),
        (RuleSet::Pool, [("b8", "1"), ("a7", "5"), ("a1", "29"), ("g1", "32")]),
        (RuleSet::International, [("b10", "1"), ("j10", "5"), ("a1", "46"), ("i1", "50")]),
        (RuleSet::Russian, [("b8", "b8"), ("h8", "h8"), ("a1", "a1"), ("g1", "g1")]),
        (RuleSet::Italian, [("a8", "1"), ("g8", "4"), ("b7", "5"), ("h1", "32")]),
        (RuleSet::Spanish, [("h1", "1"), ("b1", "4"), ("g2", "5"), ("a8", "32")]),
    ] {
        for (place, name) in names {
            let square = Square::read(rules, name).unwrap().unwrap();
            assert_eq!(square.point().to_string(), place, "{rules:?}");
            assert_eq!(square.to_string(), name);
            assert_eq!(Square::numbered(rules, square.number()), Some(square));
        }
    }
}

#[test]
fn a_position_may_be_given_before_its_rules() {
    let given = game("fen=W:W46,K50:B1 rules=international");
    assert_eq!(given.setup().to_string(), "checkers rules=international fen=W:W46,K50:B1");
    let stored = ron::to_string(given.setup()).unwrap();
    assert_eq!(ron::from_str(&stored).as_ref(), Ok(given.setup()));
}

#[test]
fn a_path_is_refused_for_its_first_faulty_hop() {
    let house = "fen=B:W14,26,27:B9,22,K4";
    let russian = "rules=russian fen=W:WKa1,e3,h2:Bc3,d4,b8";
    for (options, text, code) in [
        (house, "9-9", "taken"),
        (house, "9-13-17", "cannot-reach"),
        (house, "9x18x9", "backward"),
        (house, "9x18x33", "off-board"),
        (house, "22x31x24", "backward"),
        (house, "4-15", "cannot-reach"),
        (house, "0-4", "off-board"),
        (house, "9", "syntax"),
        (house, "b6-a5", "syntax"),
        (russian, "e3-e4", "not-diagonal"),
        (russian, "d4-d5", "not-your-piece"),
        (russian, "a2-b3", "not-your-piece"),
        (russian, "a2-i9", "off-board"),
        (russian, "h2-i3", "off-board"),
        (russian, "e3-d2", "backward"),
        (russian, "a1:e5", "cannot-reach"),
        (russian, "h2-f4", "cannot-reach"),
        (russian, "a1-b2", "must-capture"),
        ("rules=italian fen=W:W22:BK18,1", "22x13", "cannot-reach"),
        ("rules=spanish fen=W:W14:B10,32", "14x5", "backward"),
        ("rules=international", "46-51", "off-board"),
    ] {
        assert_eq!(game(options).play_text(text).unwrap_err().code(), code, "{text}");
    }
}

#[test]
fn a_side_without_pieces_has_lost_whoever_is_to_move() {
    for options in ["fen=B:W:B1", "fen=W:W:B1", "rules=english fen=B:W:B1"] {
        let game = game(options);
        assert_eq!(game.outcome(), Some(Outcome::win(BLACK, Ending::NoPieces)));
        assert_eq!(game.position().perft(1), 0);
    }
}
