//! Which of a rule set's counts towards a draw the tables allow for.
//!
//! A table holds one distance for that purpose, so each material has one *deciding* rule. It is the
//! strictest of those that follow from the material alone. The others depend on where the pieces
//! stand, or run beside it, and a win is proven only if it comes before any of them could end.

use crate::rules::checkers::{Board, DrawRule, Position, Situation};

fn is_tabled(situation: Situation) -> bool {
    match situation {
        Situation::Quiet
        | Situation::NoCaptureOrCrowning
        | Situation::LoneKingAgainstOneOrTwo
        | Situation::LoneKingAgainstThree
        | Situation::KingsAgainstOne { .. } => true,
        Situation::KingsOnBothSides { .. }
        | Situation::LoneKingOnLongDiagonal
        | Situation::ThreeKingsOnLongDiagonal => false,
    }
}

#[inline]
pub fn deciding_rule(board: &Board) -> DrawRule {
    let mut deciding = DrawRule::quiet(board.rules);
    for &rule in board.definition().draw_rules {
        if rule.moves <= deciding.moves
            && is_tabled(rule.situation)
            && rule.situation.begins_on(board)
        {
            deciding = rule;
        }
    }
    deciding
}

/// Whether the count of the deciding `rule` goes on through the move between two boards.
#[inline]
pub fn count_goes_on(rule: DrawRule, before: &Board, after: &Board) -> bool {
    rule.situation.lasts(before, after) && deciding_rule(after) == rule
}

/// Counts the moves of both sides that the deciding rule has left.
#[inline]
pub fn moves_left(position: &Position) -> u32 {
    moves_before(position, deciding_rule(position.board()))
}

/// Whether a game that ends in this many moves escapes every rule that the tables leave out.
pub fn escapes_other_rules(position: &Position, moves: u32) -> bool {
    let mut others = possible_rules(position).filter(|rule| !is_tabled(rule.situation));
    others.all(|rule| moves <= moves_before(position, rule))
}

/// Whether the count of a rule that the tables leave out is running, and is shorter than these moves.
pub fn is_outrun_by_other_rule(position: &Position, moves: u32) -> bool {
    position.draw_counts().any(|count| !is_tabled(count.rule.situation) && count.left() < moves)
}

/// Whether a game that ends in this many moves does so before any count can run out.
pub fn escapes_every_rule(position: &Position, moves: u32) -> bool {
    let mut rules = possible_rules(position).chain([DrawRule::quiet(position.rules())]);
    rules.all(|rule| moves <= moves_before(position, rule))
}

fn possible_rules(position: &Position) -> impl Iterator<Item = DrawRule> {
    let rules = position.board().definition().draw_rules.iter().copied();
    rules.filter(|rule| rule.situation.fewest_pieces() <= position.board().count())
}

/// Counts the fewest moves of both sides after which a rule can draw the game.
#[inline]
fn moves_before(position: &Position, rule: DrawRule) -> u32 {
    let running = position.draw_counts().find(|count| count.rule == rule);
    running.map_or(rule.limit(), |count| count.left())
}
