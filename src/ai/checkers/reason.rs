//! Something true to say of a good move.

use super::evaluate::{centrality, distance_to};
use crate::rules::checkers::square::far_end;
use crate::rules::checkers::{Move, Position, RuleSet};
use crate::rules::{Rules, Seat};

pub fn reason(position: &Position, good: Move) -> String {
    let (seat, before) = (position.mover(), position.board());
    let mut next = *position;
    let effects = next.play(good);
    let after = next.board();
    let enemy = seat.opponent();
    let taken = good.captured.count_ones();
    let is_offer = position.rules() == RuleSet::English && after.jumpers(enemy) != 0;

    let reason = if next.outcome().is_some_and(|outcome| outcome.winner == Some(seat)) {
        "wins the game"
    } else if taken > 0 {
        let and_crowns = if effects.crowned { " and crowns a king" } else { "" };
        return format!("captures {}{and_crowns}", pieces(taken));
    } else if position.count_moves() == 1 {
        "is the only move"
    } else if is_offer {
        match exchange(&next, seat) {
            gain @ 1.. => return format!("forces an exchange that wins {}", pieces(gain as u32)),
            0 => "forces an even exchange",
            _ => "gives up a piece, which must be taken",
        }
    } else if effects.crowned {
        "crowns a king"
    } else if effects.skipped {
        "leaves the opponent without a move"
    } else if before.jumpers(enemy) != 0 && after.jumpers(enemy) == 0 {
        "stops a threatened capture"
    } else if before.jumpers(seat) == 0 && after.jumpers(seat) != 0 {
        "threatens a capture"
    } else {
        quiet_reason(position, good)
    };
    reason.into()
}

fn quiet_reason(position: &Position, good: Move) -> &'static str {
    let (seat, board) = (position.mover(), position.board());
    let enemies = board.pieces[seat.opponent().index()];
    let back_row = far_end(seat.opponent());
    let guards = board.pieces[seat.index()] & !board.kings & back_row;
    let is_inward = centrality(good.to.mask()) > centrality(good.from.mask());
    if board.is_king(good.from) {
        match distance_to(good.to, enemies) < distance_to(good.from, enemies) {
            true => "brings a king closer to the enemy",
            false if is_inward => "brings a king toward the centre",
            false => "waits with a king",
        }
    } else if distance_to(good.to, far_end(seat)) <= 2 {
        "heads for a crown"
    } else if is_inward {
        "brings a man toward the centre"
    } else if guards != 0 && good.from.mask() & back_row == 0 {
        "advances a man, and leaves the back row at home"
    } else {
        "advances a man"
    }
}

/// The pieces that `seat` gains once the forced captures have run out.
fn exchange(position: &Position, seat: Seat) -> i32 {
    let mover = position.mover();
    let sign = if mover == seat { 1 } else { -1 };
    let captures = position.legal_moves().into_iter().filter(|legal| legal.is_capture());
    let gains = captures.map(|capture| {
        capture.captured.count_ones() as i32 + sign * exchange(&position.after(capture), seat)
    });
    sign * gains.max().unwrap_or(0)
}

fn pieces(count: u32) -> String {
    if count == 1 { "a piece".into() } else { format!("{count} pieces") }
}
