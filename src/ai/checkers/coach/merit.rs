//! What is good about a move.

use std::cmp::Ordering;

use super::{ENDING, Exchange, Play, balance, gain_by, opposition};
use crate::ai::checkers::evaluate::{centrality, distance_to};
use crate::ai::coach::{Advice, Idea, Reason};
use crate::i18n::{Phrase, tr};
use crate::rules::Rules;
use crate::rules::checkers::{Move, Position, Square};

pub fn merit(position: &Position, good: &Play) -> Advice {
    let exchange = Exchange::first_in(position, good);
    let reason = wins_pieces(position, good)
        .or_else(|| {
            let (idea, phrase) = describe_won_ending(position, good)?;
            Some(Reason::new(idea, phrase, &good.moves))
        })
        .unwrap_or_else(|| plain(position, good, exchange.as_ref()));
    let nudge = nudge_towards(reason.idea);
    reason.nudging(nudge, vec![good.first().from.point()])
}

/// Returns a nudge that goes with a ring round the piece to move.
pub(super) fn nudge_towards(idea: Option<Idea>) -> Phrase {
    match idea {
        Some(Idea::FreePiece) => tr!("coach-checkers-nudge-capture"),
        Some(Idea::Shot) => tr!("coach-checkers-nudge-shot"),
        Some(Idea::Trap) => tr!("coach-checkers-nudge-trap"),
        Some(Idea::Opposition) => tr!("coach-checkers-nudge-opposition"),
        Some(Idea::WonEnding) => tr!("coach-checkers-nudge-ending"),
        Some(Idea::Hanging) => tr!("coach-checkers-nudge-defend"),
        Some(Idea::Crown) => tr!("coach-checkers-nudge-crown"),
        Some(Idea::Trade) => tr!("coach-checkers-nudge-trade"),
        _ => tr!("coach-checkers-nudge-piece"),
    }
}

fn wins_pieces(position: &Position, good: &Play) -> Option<Reason> {
    let exchange = Exchange::decisive_in(position, good)?;
    let ahead = balance(position, position.mover());
    // A later gain may be a slip of the quick line, and one that is given back may be a gambit.
    // Either counts only if the search has it too.
    let is_plain = exchange.start <= 1 && gain_by(position, &good.moves) > 0;
    let promised = (ahead + exchange.gain).min(3) as f32;
    if !is_plain && good.lead.is_some_and(|lead| lead <= promised - 0.3) {
        return None;
    }
    if exchange.gain <= 0 || exchange.is_end_of_a_win(position, good) {
        return None;
    }
    let (idea, phrase) = describe_gain(position, &exchange);
    Some(Reason::new(idea, phrase, &exchange.moves).showing(exchange.routes))
}

/// Names the idea of an exchange that wins pieces, and says what it does.
pub(super) fn describe_gain(position: &Position, exchange: &Exchange) -> (Idea, Phrase) {
    let Exchange { start, won, lost, .. } = *exchange;
    let ahead = balance(position, position.mover());
    let idea = match start {
        0 => Idea::FreePiece,
        _ if exchange.is_begun_by_mover => Idea::Trap,
        _ => Idea::Shot,
    };
    let phrase = match idea {
        _ if let Some(kings) = &exchange.of_kings => kings.describe(),
        Idea::FreePiece if lost > 0 => {
            tr!("coach-checkers-wins-exchange", count = won, second = lost)
        }
        Idea::FreePiece if ahead + exchange.gain <= 0 => {
            tr!("coach-checkers-wins-back", count = won)
        }
        Idea::FreePiece => tr!("coach-checkers-wins-free", count = won),
        Idea::Trap => tr!("coach-checkers-sets-trap", count = won - lost),
        _ if start == 1 => tr!("coach-checkers-shot", count = lost, second = won),
        _ => tr!("coach-checkers-prepares-shot", count = lost, second = won),
    };
    (idea, exchange.with_delay(phrase))
}

/// Names the idea of a line that is proven to win an ending, and says what its first move does.
pub(super) fn describe_won_ending(position: &Position, good: &Play) -> Option<(Idea, Phrase)> {
    if good.proven != Some(Ordering::Greater) || position.board().count() > ENDING {
        return None;
    }
    let has_opposition = |it: &Position| opposition(it) == Some(position.mover());
    Some(match Exchange::first_in(position, good) {
        _ if position.board().count() == 2
            && has_opposition(position)
            && !good.first().is_capture() =>
        {
            (Idea::Opposition, tr!("coach-checkers-uses-opposition"))
        }
        Some(trade)
            if trade.start <= 1 && !has_opposition(position) && has_opposition(&trade.after) =>
        {
            (Idea::Opposition, tr!("coach-checkers-trades-for-opposition"))
        }
        Some(trade) if trade.start <= 1 && trade.is_even_trade() => {
            (Idea::Trade, tr!("coach-checkers-trades-to-win"))
        }
        _ => (Idea::WonEnding, tr!("coach-checkers-wins-by-force")),
    })
}

fn plain(position: &Position, good: &Play, exchange: Option<&Exchange>) -> Reason {
    let seat = position.mover();
    let first = good.first();
    let mut next = *position;
    let effects = next.play(first);
    let enemy = seat.opponent();
    let before = position.board();
    let after = next.board();
    let trade = exchange.filter(|it| it.start <= 1 && it.is_even_trade());
    let (idea, phrase) = if next.outcome().is_some_and(|outcome| outcome.winner == Some(seat)) {
        (None, tr!("coach-checkers-wins-game"))
    } else if position.count_moves() == 1 {
        (None, tr!("coach-checkers-only-move"))
    } else if let Some(trade) = trade {
        let is_ahead = balance(position, seat) > 0;
        let phrase = match trade.kings.cmp(&0) {
            Ordering::Greater => tr!("coach-checkers-man-for-king"),
            Ordering::Less => tr!("coach-checkers-king-for-man"),
            Ordering::Equal if is_ahead => tr!("coach-checkers-trades-ahead"),
            Ordering::Equal => tr!("coach-checkers-trades-evenly"),
        };
        return Reason::new(is_ahead.then_some(Idea::Trade), phrase, &trade.moves);
    } else if let Some(exchange) = exchange.filter(|it| it.start <= 1)
        && let Some(kings) = &exchange.of_kings
    {
        return Reason::new(None, exchange.with_delay(kings.describe()), &exchange.moves);
    } else if first.is_capture() {
        (None, tr!("coach-checkers-captures", count = first.captured.count_ones()))
    } else if next.must_capture() {
        (None, tr!("coach-checkers-forces-capture"))
    } else if effects.crowned {
        (Some(Idea::Crown), tr!("coach-checkers-crowns"))
    } else if effects.skipped {
        (None, tr!("coach-checkers-blocks"))
    } else if before.jumpers(enemy) != 0 && after.jumpers(enemy) == 0 {
        (Some(Idea::Hanging), tr!("coach-checkers-stops-capture"))
    } else if before.jumpers(seat) == 0 && after.jumpers(seat) != 0 {
        (None, tr!("coach-checkers-threatens"))
    } else {
        (None, quiet(position, first))
    };
    Reason::new(idea, phrase, good.up_to(1))
}

fn quiet(position: &Position, good: Move) -> Phrase {
    let seat = position.mover();
    let board = position.board();
    let enemies = board.pieces[seat.opponent().index()];
    let back_row = board.layout().far_end(seat.opponent());
    let guards = board.pieces[seat.index()] & !board.kings & back_row;
    let is_inward =
        centrality(board.rules, good.to.mask()) > centrality(board.rules, good.from.mask());
    if board.is_king(good.from) && board.definition().kings_fly {
        // A flying king is as strong from afar, so it is its diagonals that matter.
        let is_on_long_diagonal = |at: Square| at.mask() & board.layout().long_diagonal != 0;
        match (is_on_long_diagonal(good.from), is_on_long_diagonal(good.to)) {
            (false, true) => tr!("coach-checkers-takes-long-diagonal"),
            (true, true) => tr!("coach-checkers-keeps-long-diagonal"),
            (_, false) => tr!("coach-checkers-king-to-new-diagonal"),
        }
    } else if board.is_king(good.from) {
        if distance_to(good.to, enemies) < distance_to(good.from, enemies) {
            tr!("coach-checkers-king-closer")
        } else if is_inward {
            tr!("coach-checkers-king-to-centre")
        } else {
            tr!("coach-checkers-king-waits")
        }
    } else if distance_to(good.to, board.layout().far_end(seat)) <= 2 {
        tr!("coach-checkers-heads-for-crown")
    } else if is_inward {
        tr!("coach-checkers-man-to-centre")
    } else if guards != 0 && good.from.mask() & back_row == 0 {
        tr!("coach-checkers-keeps-back-row")
    } else {
        tr!("coach-checkers-advances")
    }
}
