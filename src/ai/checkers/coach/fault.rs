//! What is wrong with a move, beside a better one.

use std::cmp::Ordering;

use super::merit::wins_ending;
use super::{ENDING, Exchange, Play, balance, crowning, final_balance, opposition, pieces, point};
use crate::ai::Engine;
use crate::ai::coach::{Figure, Idea, Reason, number};
use crate::rules::Rules;
use crate::rules::checkers::square::far_end;
use crate::rules::checkers::{Position, Square};

/// The two lines, each with its first exchange.
struct Case<'a> {
    position: &'a Position,
    played: &'a Play,
    better: &'a Play,
    suffered: Option<Exchange>,
    missed: Option<Exchange>,
}

pub fn fault(position: &Position, played: &Play, better: &Play) -> Option<Reason> {
    let [suffered, missed] = [played, better].map(|line| Exchange::first_in(position, line));
    let case = Case { position, played, better, suffered, missed };
    // A piece that is won back, or lost in both lines, explains nothing.
    let material = (final_balance(position, played) < final_balance(position, better))
        .then(|| case.loses_pieces().or_else(|| case.misses_pieces()));
    material
        .flatten()
        .or_else(|| case.ending())
        .or_else(|| case.crown())
        .or_else(|| case.even_trade())
}

impl Case<'_> {
    /// A later exchange may be a slip of the quick line, unless the search has the move lose enough.
    fn is_borne_out(&self, exchange: &Exchange) -> bool {
        let lost = self.better.lead.zip(self.played.lead).map(|(better, played)| better - played);
        exchange.start <= 1 || lost >= Some(Position::MISTAKE)
    }

    fn loses_pieces(&self) -> Option<Reason> {
        let otherwise =
            Exchange::decisive_in(self.position, self.better).map_or(0, |it| it.gain().min(0));
        let exchange = Exchange::decisive_in(self.position, self.played);
        let exchange = exchange.filter(|it| it.gain() < otherwise && self.is_borne_out(it))?;
        let (won, lost) = (number(exchange.won as usize), exchange.lost);
        let (idea, phrase) = match (exchange.start, exchange.won) {
            (0..=1, 0) => {
                (Idea::Hanging, format!("leaves {} to be taken for nothing", pieces(lost)))
            }
            (0..=1, _) => (Idea::Trade, format!("starts a bad trade: {} for {won}", pieces(lost))),
            _ if exchange.is_begun_by_mover => (
                Idea::StopShot,
                format!(
                    "walks into a shot, in which the opponent gives up {won} and takes {}",
                    number(lost as usize)
                ),
            ),
            _ => (
                Idea::Trap,
                format!(
                    "lets the opponent make a threat that wins {}",
                    pieces(lost - exchange.won)
                ),
            ),
        };
        let reason = Reason::new(idea, phrase + &exchange.delay(), &exchange.moves);
        Some(reason.showing(exchange.routes))
    }

    fn misses_pieces(&self) -> Option<Reason> {
        let otherwise =
            Exchange::decisive_in(self.position, self.played).map_or(0, |it| it.gain().max(0));
        let exchange = Exchange::decisive_in(self.position, self.better).filter(|it| {
            it.gain() > otherwise
                && self.is_borne_out(it)
                && !it.is_end_of_a_win(self.position, self.better)
        })?;
        let (won, lost) = (exchange.won, exchange.lost);
        let (idea, phrase) = match exchange.start {
            0 => (Idea::FreePiece, format!("passes up a capture that wins {}", pieces(won - lost))),
            _ if exchange.is_begun_by_mover => {
                (Idea::Trap, format!("misses a threat that wins {}", pieces(won - lost)))
            }
            _ => (
                Idea::Shot,
                format!(
                    "misses a shot that gives up {} to take {}",
                    pieces(lost),
                    number(won as usize)
                ),
            ),
        };
        let prey = exchange.moves[exchange.start..].iter().fold(0, |all, it| all | it.captured);
        let standing = prey & self.position.board().of(self.position.mover().opponent());
        let figure = Figure::Area(Square::each(standing).map(point).collect());
        Some(Reason::new(idea, phrase + &exchange.delay(), self.played.up_to(2)).showing([figure]))
    }

    fn ending(&self) -> Option<Reason> {
        let (result, enemy) = (self.played.proven?, self.position.mover().opponent());
        let trade = self.suffered.as_ref().filter(|it| it.start <= 2 && it.gain() == 0);
        if let Some(trade) = trade
            && result == Ordering::Less
            && opposition(self.position) != Some(enemy)
            && opposition(&trade.after) == Some(enemy)
        {
            let phrase =
                "allows a trade that gives the opponent the opposition, and with it the game";
            return Some(
                Reason::new(Idea::Opposition, phrase, &self.played.moves)
                    .showing(trade.routes.clone()),
            );
        }
        let rest = if result == Ordering::Equal {
            "the opponent holds a draw"
        } else {
            "the opponent even wins"
        };
        let (idea, what) = match wins_ending(self.position, self.better, self.missed.as_ref())?.idea
        {
            Some(Idea::Opposition) => (Idea::Opposition, "misses a win by the opposition"),
            _ => (Idea::WonEnding, "lets a won ending go"),
        };
        Some(Reason::new(idea, format!("{what}. With best play {rest}"), self.played.up_to(4)))
    }

    fn crown(&self) -> Option<Reason> {
        let (seat, first) = (self.position.mover(), self.played.first());
        let only_in = |line, other, seat| {
            crowning(self.position, line, seat)
                .filter(|_| crowning(self.position, other, seat).is_none())
        };
        if let Some((moves, crown)) = only_in(self.played, self.better, seat.opponent()) {
            let was_guard =
                first.from.mask() & far_end(seat.opponent()) & !self.position.board().kings != 0;
            let (idea, opens) = if was_guard {
                (Idea::BackRow, "leaves the back row, and ")
            } else {
                (Idea::Crown, "")
            };
            let phrase = format!("{opens}lets the opponent crown a king on {}", crown.to);
            let figure = Figure::Area(vec![point(crown.to)]);
            return Some(Reason::new(idea, phrase, self.played.up_to(moves)).showing([figure]));
        }
        let (_, crown) =
            only_in(self.better, self.played, seat).filter(|&(moves, _)| moves <= 5)?;
        let figure = Figure::Area(vec![point(crown.to)]);
        Some(
            Reason::new(Idea::Crown, "misses a clear run to a king", self.played.up_to(2))
                .showing([figure]),
        )
    }

    fn even_trade(&self) -> Option<Reason> {
        let is_at_once = |it: &&Exchange| it.start <= 1 && it.gain() == 0;
        let trade = self
            .suffered
            .as_ref()
            .filter(is_at_once)
            .filter(|_| !self.missed.iter().any(|it| is_at_once(&it)))?;
        let phrase = if trade.kings < 0 {
            "trades a king for a man"
        } else if balance(self.position, self.position.mover()) < 0 {
            "trades while behind, which makes the missing piece count for more"
        } else if self.played.proven == Some(Ordering::Less)
            && trade.after.board().count() <= ENDING
        {
            "trades down to an ending that is lost"
        } else {
            "starts a trade that is even in pieces, but costs position"
        };
        Some(Reason::new(Idea::Trade, phrase, &trade.moves).showing(trade.routes.clone()))
    }
}
