//! What is good about a move.

use std::cmp::Ordering;

use super::{ENDING, Exchange, Play, balance, final_balance, opposition, pieces, point};
use crate::ai::checkers::evaluate::{centrality, distance_to};
use crate::ai::coach::{Advice, Idea, Reason, number};
use crate::rules::Rules;
use crate::rules::checkers::square::far_end;
use crate::rules::checkers::{Move, Position};

pub fn merit(position: &Position, good: &Play) -> Advice {
    let exchange = Exchange::first_in(position, good);
    let reason = wins_pieces(position, good)
        .or_else(|| wins_ending(position, good, exchange.as_ref()))
        .unwrap_or_else(|| plain(position, good, exchange.as_ref()));
    let nudge = match reason.idea {
        Some(Idea::FreePiece) => "This piece can capture.",
        Some(Idea::Shot) => "Give a piece away, and see where the capture has to land.",
        Some(Idea::Trap) => "This piece can make a threat that has no good answer.",
        Some(Idea::Opposition) => "Whoever has to give way loses. Start with this piece.",
        Some(Idea::WonEnding) => "This ending can be won. Start with this piece.",
        Some(Idea::Hanging) => "A capture is threatened. This piece can stop it.",
        _ => "Look at what this piece can do.",
    };
    reason.nudging(nudge, vec![point(good.first().from)])
}

fn wins_pieces(position: &Position, good: &Play) -> Option<Reason> {
    let exchange = Exchange::decisive_in(position, good)?;
    let Exchange { start, won, lost, .. } = exchange;
    let ahead = balance(position, position.mover());
    // A later gain may be a slip of the quick line, and one that is given back may be a gambit.
    // Either counts only if the search has it too.
    let is_plain = start <= 1 && final_balance(position, good) > ahead;
    let promised = (ahead + exchange.gain()).min(3) as f32;
    if !is_plain && good.lead.is_some_and(|lead| lead <= promised - 0.3) {
        return None;
    }
    let (idea, phrase) = match (start, lost) {
        _ if won <= lost || exchange.is_end_of_a_win(position, good) => return None,
        (0, 0) if ahead + exchange.gain() <= 0 => {
            (Idea::FreePiece, format!("wins back {}", pieces(won)))
        }
        (0, 0) => (Idea::FreePiece, format!("wins {} for nothing", pieces(won))),
        (0, _) => (Idea::FreePiece, format!("wins {} for {}", pieces(won), number(lost as usize))),
        _ if exchange.is_begun_by_mover => {
            (Idea::Trap, format!("sets a trap, and comes out {} ahead", pieces(won - lost)))
        }
        (1, _) => {
            (Idea::Shot, format!("gives up {} to take {}", pieces(lost), number(won as usize)))
        }
        _ => (
            Idea::Shot,
            format!("prepares to give up {} and take {}", pieces(lost), number(won as usize)),
        ),
    };
    Some(Reason::new(idea, phrase + &exchange.delay(), &exchange.moves).showing(exchange.routes))
}

pub(super) fn wins_ending(
    position: &Position,
    good: &Play,
    exchange: Option<&Exchange>,
) -> Option<Reason> {
    good.proven.filter(|&it| it == Ordering::Greater && position.board().count() <= ENDING)?;
    let is_own = |it: &Position| opposition(it) == Some(position.mover());
    let (idea, phrase) = match exchange {
        _ if position.board().count() == 2 && is_own(position) && !good.first().is_capture() => {
            (Idea::Opposition, "uses the opposition: the opponent has to give way, and is caught")
        }
        Some(trade) if trade.start <= 1 && !is_own(position) && is_own(&trade.after) => {
            (Idea::Opposition, "trades into an ending with the opposition, and wins it")
        }
        Some(trade) if trade.start <= 1 && trade.gain() == 0 => {
            (Idea::Trade, "trades down to an ending that is won")
        }
        _ => (Idea::WonEnding, "wins by force"),
    };
    Some(Reason::new(idea, phrase, &good.moves))
}

fn plain(position: &Position, good: &Play, exchange: Option<&Exchange>) -> Reason {
    let (seat, first, mut next) = (position.mover(), good.first(), *position);
    let effects = next.play(first);
    let (enemy, before, after) = (seat.opponent(), position.board(), next.board());
    let trade = exchange.filter(|it| it.start <= 1 && it.gain() == 0);
    let (idea, phrase) = if next.outcome().is_some_and(|outcome| outcome.winner == Some(seat)) {
        (None, "wins the game".into())
    } else if position.count_moves() == 1 {
        (None, "is the only move".into())
    } else if let Some(trade) = trade {
        let is_ahead = balance(position, seat) > 0;
        let phrase = match trade.kings.cmp(&0) {
            Ordering::Greater => "trades a man for a king",
            Ordering::Less => "trades a king for a man",
            Ordering::Equal if is_ahead => "trades evenly, which suits the side that is ahead",
            Ordering::Equal => "trades evenly",
        };
        return Reason::new(is_ahead.then_some(Idea::Trade), phrase, &trade.moves);
    } else if first.is_capture() {
        (None, format!("captures {}", pieces(first.captured.count_ones())))
    } else if next.must_capture() {
        (None, "gives up a piece, which must be taken".into())
    } else if effects.crowned {
        (Some(Idea::Crown), "crowns a king".into())
    } else if effects.skipped {
        (None, "leaves the opponent without a move".into())
    } else if before.jumpers(enemy) != 0 && after.jumpers(enemy) == 0 {
        (Some(Idea::Hanging), "stops a threatened capture".into())
    } else if before.jumpers(seat) == 0 && after.jumpers(seat) != 0 {
        (None, "threatens a capture".into())
    } else {
        (None, quiet(position, first).into())
    };
    Reason::new(idea, phrase, good.up_to(1))
}

fn quiet(position: &Position, good: Move) -> &'static str {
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
