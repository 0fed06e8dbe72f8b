//! The reasons under other countries' rules, where a king may be worth several men.

use super::holds;
use crate::ai::checkers::coach::opposition;
use crate::ai::coach::tests::{find, played, replay, spelled};
use crate::ai::coach::{Coach, Continuation, Fault, Reason, Scrutiny, Severity, examine};
use crate::ai::{Engine, Limits};
use crate::learn::puzzles;
use crate::rules::checkers::{Fen, Move, Options, Position, RuleSet, Square};
use crate::rules::{Level, Rules, Seat, Variant};

fn position(rules: RuleSet, fen: &str) -> Position {
    Position::start(&Options::starting_from(Fen::read(rules, fen).unwrap())).unwrap()
}

fn line(start: &Position, moves: &str) -> Continuation<Move> {
    let steps = replay(start, &Reason::bare(&Vec::from_iter(moves.split(' ')))).0;
    let moves = steps.into_iter().map(|(_, played)| played).collect();
    Continuation { moves, proven: None, lead: None }
}

fn fault(start: &Position, played: &str, better: &str) -> Option<Fault> {
    let story = start.fault_in(&line(start, played), &line(start, better))?;
    Some(story.into_fault(Severity::Mistake))
}

fn merit(start: &Position, moves: &str) -> String {
    start.merit(&line(start, moves)).reason.plain_sentence()
}

/// Whether a line wins, loses or makes a king that flies.
fn moves_kings(start: &Position, reason: &Reason) -> bool {
    let kings = |at: &Position| at.board().kings.count_ones();
    let changes = |(at, played): &(Position, Move)| {
        kings(at) != kings(&at.after(*played)) || played.captured & at.board().kings != 0
    };
    start.board().definition().kings_fly && replay(start, reason).0.iter().any(changes)
}

/// Follows each piece through a line's last run of captures, and checks what the reason says of them.
fn check_king_exchange(start: &Position, reason: &Reason, shown_by: &Reason) {
    let (steps, end) = replay(start, shown_by);
    let captures = Vec::from_iter((0..steps.len()).filter(|&index| steps[index].1.is_capture()));
    let first = captures.chunk_by(|one, next| next - one <= 2).last().unwrap()[0];
    let steps = &steps[first.saturating_sub(1)..];
    let outset = steps[0].0.board();
    let squares = outset.rules.squares(outset.occupied());
    let mut alive = Vec::from_iter(squares.map(|square| (square, square)));
    let mut captured: Vec<Square> = Vec::new();
    for (_, played) in steps {
        let victims = alive.extract_if(.., |(_, now)| now.mask() & played.captured != 0);
        captured.extend(victims.map(|(began, _)| began));
        alive.iter_mut().find(|(_, now)| *now == played.from).unwrap().1 = played.to;
    }
    let in_words = |seat: Seat| {
        let own = Vec::from_iter(captured.iter().filter(|&&it| outset.owner(it) == Some(seat)));
        let kings = own.iter().filter(|&&&it| outset.is_king(it)).count();
        let name = |count, one: &str, many: &str| match count {
            0 => None,
            1 => Some(format!("a {one}")),
            _ => Some(format!("{} {many}", spelled(count))),
        };
        let parts = [name(kings, "king", "kings"), name(own.len() - kings, "man", "men")];
        Vec::from_iter(parts.into_iter().flatten()).join(" and ")
    };
    let is_new_king = |&(began, now): &(_, _)| !outset.is_king(began) && end.board().is_king(now);
    let [given, taken] = [start.mover(), start.mover().opponent()].map(in_words);
    let expected = match (given.is_empty(), taken.is_empty()) {
        (true, _) => format!(" {taken}"),
        (_, true) => format!(" up {given}"),
        _ => format!(" up {given} for {taken}"),
    };
    let said = reason.predicate();
    assert!(said.contains(&expected), "{said}, not{expected}, in {}", start.as_start());
    let tells_of_crown =
        ["make a king", "makes a king", "new king"].iter().any(|it| said.contains(it));
    assert_eq!(tells_of_crown, alive.iter().any(is_new_king), "{said} in {}", start.as_start());
}

#[test]
fn every_reason_is_true_under_each_variant() {
    let mut king_exchanges = 0;
    for variant in Variant::all() {
        let Some(rules) = variant.rules else { continue };
        let mut tries = Vec::new();
        let game =
            played(&format!("checkers rules={}", rules.word()), [Some(Level::GENTLEST); 2], 1);
        for (index, ply) in game.line().iter().enumerate().take(100).skip(10) {
            tries.push((*game.position_at(index), ply.played));
        }
        // Each puzzle has a move that allows a shot, and others that miss it.
        for game in puzzles(variant).iter().take(6).map(|puzzle| puzzle.scene.game()) {
            tries.push((*game.position_at(0), game.line()[0].played));
            tries.push((*game.position(), game.legal_moves()[0]));
        }
        let mut counted = 0;
        for (position, tried) in tries {
            let position = position.checkers().unwrap();
            let Some(finding) = find(position, tried.checkers().unwrap()) else { continue };
            let Fault { reason, better, .. } = &finding.fault;
            let lines = [reason, &better.reason, &finding.played, &finding.better];
            if reason.predicate().contains("A king is worth") {
                let is_missed = reason.predicate().starts_with("misses");
                check_king_exchange(
                    position,
                    reason,
                    if is_missed { &better.reason } else { reason },
                );
                king_exchanges += 1;
            } else if !lines.iter().any(|line| moves_kings(position, line)) {
                assert!(
                    holds(position, &finding),
                    "{:?} in {}",
                    finding.fault,
                    position.as_start()
                );
                counted += 1;
            }
        }
        assert!(counted >= 3, "only {counted} reasons were checked under {rules:?}");
    }
    assert!(king_exchanges >= 2, "only {king_exchanges} exchanges of kings were checked");
}

#[test]
fn a_flying_king_for_a_man_is_no_even_swap() {
    let start = position(RuleSet::Russian, "W:WKg1,b2,a1:Be5,h8");
    let Fault { reason, better, .. } = fault(&start, "g1-d4 e5xc3 b2xd4", "b2-a3").unwrap();
    let worth = "A king is worth about three men.";
    assert_eq!(reason.plain_sentence(), format!("g1-d4 gives up a king for a man. {worth}"));
    assert_eq!(better.reason.plain_sentence(), "b2-a3 gives nothing away.");
}

#[test]
fn a_man_that_is_crowned_in_mid_chain_is_crowned_on_the_far_row() {
    let start = position(RuleSet::Russian, "W:Wb6,g1:Bc7,f6,h8");
    let line = line(&start, "b6xd8xh4");
    let crown = crate::ai::checkers::coach::crowning(&start, &line, start.mover()).unwrap();
    assert_eq!([crown.runner, crown.square].map(|it| it.to_string()), ["b6", "d8"]);
    let worth = "A king is worth about three men.";
    assert_eq!(
        merit(&start, "b6xd8xh4"),
        format!("b6xd8xh4 takes two men, and makes a king. {worth}")
    );
}

#[test]
fn a_flying_king_is_told_by_its_diagonals_and_not_by_its_distance() {
    let start = position(RuleSet::International, "W:WK47:B6");
    assert!(merit(&start, "47-41").contains("puts a king on the long diagonal"));
    assert!(merit(&start, "47-33").contains("a new diagonal"));
}

#[test]
fn nobody_has_the_opposition_where_a_king_flies_or_is_safe_from_men() {
    for (rules, fen, has_it) in [
        (RuleSet::English, "W:WK22:B6", true),
        (RuleSet::Italian, "W:W22:B6", true),
        (RuleSet::Italian, "W:WK22:B6", false),
        (RuleSet::Pool, "W:WK22:B6", false),
    ] {
        assert_eq!(opposition(&position(rules, fen)).is_some(), has_it, "{rules:?}");
    }
}

#[test]
fn a_result_that_is_not_proven_is_not_called_certain() {
    // The search sees this loss, but the other move's value is an estimate.
    let start = position(RuleSet::Russian, "W:Wc3:Be5,h8");
    let tried = line(&start, "c3-d4").first();
    let budget = || Limits::nodes(10).start();
    assert!(!start.appraise(&[], &[vec![tried]], &budget()).exact);
    let verdict = examine(&start, &[], tried, Scrutiny::Full, &budget());
    assert!(verdict.played.chance > 0.0 && verdict.played.chance < 0.01);
    assert_eq!(verdict.proven(), None);
}
