use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::*;

fn legal(options: &str) -> Vec<String> {
    let mut moves = Vec::from_iter(game(options).legal_moves().iter().map(ToString::to_string));
    moves.sort();
    moves
}

fn refusal(options: &str, text: &str) -> String {
    game(options).play_text(text).unwrap_err().to_string()
}

fn after(options: &str, text: &str) -> String {
    game(options).play_text(text).unwrap().after.checkers().unwrap().fen().to_string()
}

#[test]
fn only_a_russian_man_goes_on_as_a_king() {
    let fen = "fen=W:Wb6:Bc7,f6";
    assert_eq!(legal(&format!("rules=russian {fen}")), ["b6xd8xg5", "b6xd8xh4"]);
    assert_eq!(after(&format!("rules=russian {fen}"), "b6:h4"), "B:WKh4:B");
    assert_eq!(legal(&format!("rules=brazilian {fen}")), ["b6xd8"]);

    let fen = "fen=W:Wb6:Bc7,e7,a7";
    assert_eq!(after(&format!("rules=brazilian {fen}"), "b6:f6"), "B:Wf6:Ba7");
    assert_eq!(after(&format!("rules=russian {fen}"), "b6:f6"), "B:WKf6:Ba7");
}

#[test]
fn a_flying_king_lands_where_it_can_capture_again() {
    let options = "rules=russian fen=W:WKa1:Bc3,f4";
    assert_eq!(legal(options), ["a1xe5xg3", "a1xe5xh2"]);
    assert_eq!(game(options).play_text("a1xd4").unwrap_err().code(), "must-continue");
}

#[test]
fn a_captured_piece_blocks_the_way_until_the_move_ends() {
    // The king would take e3 too, if d4 had left the board.
    assert_eq!(legal("rules=brazilian fen=W:WKa1:Bd4,e7,c7,e3"), ["a1xf6xd8xa5", "a1xf6xd8xb6"]);
}

#[test]
fn routes_with_one_result_are_one_move_and_either_may_be_given() {
    let ring = "rules=international fen=W:W38:B22,23,32,33";
    assert_eq!(legal(ring).len(), 1);
    assert_eq!(position(ring).legal_routes().len(), 2);
    for route in ["38x27x18x29x38", "38x29x18x27x38", "38x38"] {
        assert_eq!(after(ring, route), "B:W38:B");
    }
    assert_eq!(legal("rules=english fen=W:WK26:B14,15,22,23").len(), 2);
}

#[test]
fn a_capture_that_is_put_below_another_is_refused_with_the_rule() {
    for (options, text, reason) in [
        ("international fen=W:W46,45:B41,32,23,40", "45x34", "the most pieces: three here."),
        ("italian fen=W:W21,K24:B18,20", "21x14", "so the king must capture."),
        ("italian fen=W:WK21,K24:B18,K20", "21x14", "the most kings: one here."),
        ("italian fen=W:WK29,K32:B26,K18,K28,20", "29x22x13", "takes a king soonest."),
        ("spanish fen=W:W1,4:B5,K7", "1x10", "the most kings: one here."),
    ] {
        let options = format!("rules={options}");
        assert!(refusal(&options, text).ends_with(reason), "{}", refusal(&options, text));
        assert_eq!(game(&options).play_text(text).unwrap_err().code(), "must-capture-more");
        assert_eq!(legal(&options).iter().filter(|it| it[..2] == text[..2]).count(), 0);
    }
    assert_eq!(legal("rules=russian fen=W:Wa1,h2:Bb2,d4,g3"), ["a1xc3xe5", "h2xf4"]);
}

#[test]
fn every_route_reads_as_its_move_and_names_its_victims() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for rules in RuleSet::ALL.repeat(10) {
        let mut position = Position::start(&Options::under(rules)).unwrap();
        while let Some(&played) = position.legal_moves().choose(&mut random)
            && !position.is_drawn_by_count()
        {
            for route in position.legal_routes() {
                let read = position.check(&position.read_attempt(&route.to_string()).unwrap());
                assert_eq!(read.map(Move::bare), Ok(route.bare()), "{}", position.fen());
                let victims = route.victims().into_iter().map(Square::mask);
                assert_eq!(victims.sum::<u64>(), route.captured);
            }
            position.play(played);
        }
    }
}
