//! What is wrong with a move, beside a better one.

use std::cmp::Ordering;

use super::merit::wins_ending;
use super::{ENDING, Exchange, Play, balance, crowning, gain_by, opposition, point};
use crate::ai::Engine;
use crate::ai::coach::{Figure, Idea, Reason};
use crate::i18n::tr;
use crate::rules::Rules;
use crate::rules::checkers::square::far_end;
use crate::rules::checkers::{Position, Square};

/// The line that was played and a better one, each with its first exchange.
struct Comparison<'a> {
    position: &'a Position,
    played: &'a Play,
    better: &'a Play,
    suffered: Option<Exchange>,
    missed: Option<Exchange>,
}

pub fn fault(position: &Position, played: &Play, better: &Play) -> Option<Reason> {
    let [suffered, missed] = [played, better].map(|line| Exchange::first_in(position, line));
    let lines = Comparison { position, played, better, suffered, missed };
    // A piece that is won back, or lost in both lines, explains nothing.
    let loses_material = gain_by(position, &played.moves) < gain_by(position, &better.moves);
    if loses_material && let Some(reason) = lines.loses_pieces().or_else(|| lines.misses_pieces()) {
        return Some(reason);
    }
    lines.ending().or_else(|| lines.crown()).or_else(|| lines.even_trade())
}

impl Comparison<'_> {
    /// Whether an exchange can be believed. A later one may be a slip of the quick line, unless the
    /// search also finds that the move loses enough.
    fn is_borne_out(&self, exchange: &Exchange) -> bool {
        let lost = self.better.lead.zip(self.played.lead).map(|(better, played)| better - played);
        exchange.start <= 1 || lost >= Some(Position::MISTAKE)
    }

    fn loses_pieces(&self) -> Option<Reason> {
        let otherwise =
            Exchange::decisive_in(self.position, self.better).map_or(0, |it| it.gain().min(0));
        let exchange = Exchange::decisive_in(self.position, self.played);
        let exchange = exchange.filter(|it| it.gain() < otherwise && self.is_borne_out(it))?;
        let Exchange { won, lost, .. } = exchange;
        let (idea, phrase) = match (exchange.start, won) {
            (0..=1, 0) => (Idea::Hanging, tr!("coach-checkers-hangs", count = lost)),
            (0..=1, _) => {
                (Idea::Trade, tr!("coach-checkers-bad-trade", count = lost, second = won))
            }
            _ if exchange.is_begun_by_mover => {
                (Idea::StopShot, tr!("coach-checkers-allows-shot", count = won, second = lost))
            }
            _ => (Idea::Trap, tr!("coach-checkers-allows-trap", count = lost - won)),
        };
        let reason = Reason::new(idea, exchange.with_delay(phrase), &exchange.moves);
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
        let Exchange { won, lost, .. } = exchange;
        let (idea, phrase) = match exchange.start {
            0 => (Idea::FreePiece, tr!("coach-checkers-misses-capture", count = won - lost)),
            _ if exchange.is_begun_by_mover => {
                (Idea::Trap, tr!("coach-checkers-misses-trap", count = won - lost))
            }
            _ => (Idea::Shot, tr!("coach-checkers-misses-shot", count = lost, second = won)),
        };
        let captured = exchange.moves[exchange.start..].iter().fold(0, |all, it| all | it.captured);
        let standing = captured & self.position.board().of(self.position.mover().opponent());
        let figure = Figure::Area(Square::each(standing).map(point).collect());
        Some(Reason::new(idea, exchange.with_delay(phrase), self.played.up_to(2)).showing([figure]))
    }

    fn ending(&self) -> Option<Reason> {
        let result = self.played.proven?;
        let enemy = self.position.mover().opponent();
        let trade = self.suffered.as_ref().filter(|it| it.start <= 2 && it.gain() == 0);
        if let Some(trade) = trade
            && result == Ordering::Less
            && opposition(self.position) != Some(enemy)
            && opposition(&trade.after) == Some(enemy)
        {
            let phrase = tr!("coach-checkers-gives-opposition");
            return Some(
                Reason::new(Idea::Opposition, phrase, &self.played.moves)
                    .showing(trade.routes.clone()),
            );
        }
        let missed_win = wins_ending(self.position, self.better, self.missed.as_ref())?;
        let idea = missed_win.idea.filter(|&it| it == Idea::Opposition).unwrap_or(Idea::WonEnding);
        let phrase = match (idea, result) {
            (Idea::Opposition, Ordering::Equal) => {
                tr!("coach-checkers-misses-opposition-and-draws")
            }
            (Idea::Opposition, _) => tr!("coach-checkers-misses-opposition-and-loses"),
            (_, Ordering::Equal) => tr!("coach-checkers-misses-win-and-draws"),
            _ => tr!("coach-checkers-misses-win-and-loses"),
        };
        Some(Reason::new(idea, phrase, self.played.up_to(4)))
    }

    fn crown(&self) -> Option<Reason> {
        let seat = self.position.mover();
        let first = self.played.first();
        let only_in = |line, other, seat| {
            crowning(self.position, line, seat)
                .filter(|_| crowning(self.position, other, seat).is_none())
        };
        if let Some((moves, crown)) = only_in(self.played, self.better, seat.opponent()) {
            let was_guard =
                first.from.mask() & far_end(seat.opponent()) & !self.position.board().kings != 0;
            let square = crown.to.to_string();
            let (idea, phrase) = if was_guard {
                (Idea::BackRow, tr!("coach-checkers-leaves-back-row", square = square))
            } else {
                (Idea::Crown, tr!("coach-checkers-allows-crown", square = square))
            };
            let figure = Figure::Area(vec![point(crown.to)]);
            return Some(Reason::new(idea, phrase, self.played.up_to(moves)).showing([figure]));
        }
        let (_, crown) =
            only_in(self.better, self.played, seat).filter(|&(moves, _)| moves <= 5)?;
        let figure = Figure::Area(vec![point(crown.to)]);
        Some(
            Reason::new(Idea::Crown, tr!("coach-checkers-misses-crown"), self.played.up_to(2))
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
            tr!("coach-checkers-king-for-man")
        } else if balance(self.position, self.position.mover()) < 0 {
            tr!("coach-checkers-trades-behind")
        } else if self.played.proven == Some(Ordering::Less)
            && trade.after.board().count() <= ENDING
        {
            tr!("coach-checkers-trades-to-lose")
        } else {
            tr!("coach-checkers-poor-trade")
        };
        Some(Reason::new(Idea::Trade, phrase, &trade.moves).showing(trade.routes.clone()))
    }
}
