//! A move put into words, from what it does on the board.

use super::offer::{Harvest, Offer, safe_lines};
use crate::rules::Rules;
use crate::rules::dots::{Line, Position};

pub fn reason(position: &Position, line: Line) -> String {
    let mut after = *position;
    let claimed = after.play(line).claimed().count() as i32;
    let (before, left) = (Harvest::of(position).offer, Harvest::of(&after).offer);
    let is_duel = position.options().players == 2;
    if claimed > 0 {
        capture(claimed, left)
    } else if left.coins == 0 {
        safe(&after).into()
    } else if before.coins == 0 {
        gift(position, left, is_duel)
    } else if is_duel && is_deal(position, line, &after) {
        format!("gives up {} to keep control", boxes(left.coins))
    } else {
        format!("leaves {} for the next player", boxes(left.coins))
    }
}

/// Whether the line declines boxes so that the opponent must take them and then move on.
fn is_deal(position: &Position, line: Line, after: &Position) -> bool {
    let (before, left) = (Harvest::of(position), Harvest::of(after));
    !before.rest.is_open(line) && !left.offer.is_loony() && left.rest.outcome().is_none()
}

fn capture(claimed: i32, left: Offer) -> String {
    match (claimed, left.coins) {
        (1, 0) => "takes a box".into(),
        (_, 0) => "takes two boxes with one line".into(),
        (_, more) => format!("takes {}, with {} more on offer", boxes(claimed), number(more)),
    }
}

fn safe(after: &Position) -> &'static str {
    if safe_lines(after).is_empty() {
        "uses up the safe lines, so the next player must give something away"
    } else {
        "gives nothing away"
    }
}

fn gift(position: &Position, given: Offer, is_duel: bool) -> String {
    let gift = boxes(given.coins);
    let gives_less = |line| Harvest::of(&position.after(line)).offer.coins < given.coins;
    let is_least = !position.legal_moves().into_iter().any(gives_less);
    match given {
        Offer { coins: 2, fee: 0 } if is_least && is_duel => {
            "gives away two boxes, the fewest possible, in a way that cannot be declined".into()
        }
        _ if is_least => format!("gives away {gift}, the fewest possible"),
        _ if !is_duel => format!("gives the next player {gift}"),
        Offer { fee: 0, .. } => format!("sacrifices {gift} in the fight for control"),
        Offer { fee, .. } => {
            format!("offers {gift} now, so that keeping control costs the opponent {}", number(fee))
        }
    }
}

fn boxes(count: i32) -> String {
    if count == 1 { "one box".into() } else { format!("{} boxes", number(count)) }
}

fn number(count: i32) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count as usize).map_or_else(|| count.to_string(), |&word| word.into())
}
