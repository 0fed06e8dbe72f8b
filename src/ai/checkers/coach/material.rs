//! The stories of moves that lose pieces, or miss the chance to win some.

use super::merit::{describe_gain, nudge_towards};
use super::{Comparison, Exchange, gain_by};
use crate::ai::Engine;
use crate::ai::coach::{Account, Figure, Idea, Story};
use crate::i18n::tr;
use crate::rules::Rules;
use crate::rules::checkers::Position;

impl Comparison<'_> {
    /// Tells of the captures that follow at once. Whatever comes later, they are there to be seen.
    pub fn pieces_at_once(&self) -> Option<Story> {
        let bad = Exchange::gain_at_once(self.position, self.played.first());
        let good = Exchange::gain_at_once(self.position, self.better.first());
        if bad >= good {
            None
        } else if bad < 0 && -bad >= good {
            let exchange = Exchange::at_once(self.position, self.played.first())?;
            Some(self.gives_pieces(exchange, good))
        } else {
            Some(self.misses_pieces(Exchange::at_once(self.position, self.better.first())?))
        }
    }

    /// Tells of a move that gives pieces away where the better move gives as many, to more purpose.
    pub fn gives_piece_badly(&self) -> Option<Story> {
        let exchange = Exchange::at_once(self.position, self.played.first())?;
        let good = Exchange::gain_at_once(self.position, self.better.first());
        (exchange.gain < 0).then(|| self.gives_pieces(exchange, good))
    }

    /// The better move gains `otherwise` at once.
    fn gives_pieces(&self, exchange: Exchange, otherwise: i32) -> Story {
        let Exchange { won, lost, .. } = exchange;
        let idea = if won == 0 { Idea::Hanging } else { Idea::Trade };
        let (title, wrong) = match &exchange.of_kings {
            Some(kings) if won == 0 => {
                let title = tr!("coach-title-gives-away", given = kings.given.phrase());
                (title, exchange.with_delay(kings.describe()))
            }
            Some(kings) => (tr!("coach-title-costly-swap"), exchange.with_delay(kings.describe())),
            None if won == 0 => (
                tr!("coach-title-gives-pieces", count = lost),
                tr!("coach-checkers-hangs", count = lost),
            ),
            None => (
                tr!("coach-title-bad-trade", count = lost, second = won),
                tr!("coach-checkers-bad-trade", count = lost, second = won),
            ),
        };
        let other = Exchange::at_once(self.position, self.better.first());
        let is_about_kings = exchange.of_kings.is_some()
            || other.as_ref().is_some_and(|other| other.of_kings.is_some());
        let right = if otherwise >= 0 {
            tr!("coach-checkers-keeps-safe")
        } else if otherwise <= exchange.gain {
            tr!("coach-checkers-loses-better")
        } else if is_about_kings {
            tr!("coach-checkers-loses-less")
        } else {
            tr!("coach-checkers-loses-fewer")
        };
        let nudge = if otherwise >= 0 {
            tr!("coach-checkers-nudge-safe")
        } else {
            tr!("coach-checkers-nudge-lose-least")
        };
        let better_line = match other {
            Some(other) => other.moves,
            None => vec![self.better.first()],
        };
        Story {
            idea: Some(idea),
            title,
            wrong: Account::new(wrong, &exchange.moves, exchange.routes),
            right: Account::new(right, &better_line, []),
            nudge,
            focus: self.better_piece(),
        }
    }

    /// Tells of the first uneven exchange in either line.
    pub fn pieces_later(&self) -> Option<Story> {
        // A piece that is won back, or lost in both lines, explains nothing.
        let gain_in = |moves| gain_by(self.position, moves);
        if gain_in(&self.played.moves) >= gain_in(&self.better.moves) || !self.is_borne_out() {
            return None;
        }
        let suffered = Exchange::decisive_in(self.position, self.played);
        let missed = Exchange::decisive_in(self.position, self.better);
        let bad = suffered.as_ref().map_or(0, |exchange| exchange.gain);
        let good = missed.as_ref().map_or(0, |exchange| exchange.gain);
        if bad < good.min(0) {
            suffered.map(|exchange| self.allows_loss(exchange))
        } else if good > bad.max(0) {
            let exchange = missed.filter(|it| !it.is_end_of_a_win(self.position, self.better))?;
            Some(self.misses_pieces(exchange))
        } else {
            None
        }
    }

    /// A later exchange may be a slip of the quick line, unless the search also finds a real loss.
    fn is_borne_out(&self) -> bool {
        let lost = self.better.lead.zip(self.played.lead).map(|(better, played)| better - played);
        lost >= Some(Position::MISTAKE / 2.0)
    }

    fn allows_loss(&self, exchange: Exchange) -> Story {
        let Exchange { won, lost, .. } = exchange;
        let victims = exchange.victims(self.position, self.position.mover());
        let mut figures = vec![Figure::Area(victims)];
        // The route of a distant capture would cross squares where nothing stands yet.
        if exchange.start <= 2 {
            figures = exchange.routes.clone();
        }
        let wrong = |phrase| Account::new(exchange.with_delay(phrase), &exchange.moves, figures);
        let right = |phrase| Account::new(phrase, self.better.up_to(1), []);
        if exchange.is_begun_by_mover && exchange.start > 0 {
            let (title, phrase) = match &exchange.of_kings {
                Some(kings) => (tr!("coach-title-costly-swap"), kings.describe()),
                None => (
                    tr!("coach-title-allows-shot", count = won, second = lost),
                    tr!("coach-checkers-allows-shot", count = won, second = lost),
                ),
            };
            Story {
                idea: Some(Idea::StopShot),
                title,
                wrong: wrong(phrase),
                right: right(tr!("coach-checkers-avoids-shot")),
                nudge: tr!("coach-checkers-nudge-avoid-shot"),
                focus: self.better_piece(),
            }
        } else {
            let phrase = match &exchange.of_kings {
                Some(kings) => kings.describe(),
                None => tr!("coach-checkers-allows-trap", count = lost - won),
            };
            Story {
                idea: Some(Idea::Trap),
                title: tr!("coach-title-allows-trap"),
                wrong: wrong(phrase),
                right: right(tr!("coach-checkers-avoids-trap")),
                nudge: tr!("coach-checkers-nudge-avoid-trap"),
                focus: self.better_piece(),
            }
        }
    }

    fn misses_pieces(&self, exchange: Exchange) -> Story {
        let Exchange { won, lost, .. } = exchange;
        let (idea, right) = describe_gain(self.position, &exchange);
        let (title, wrong) = match idea {
            _ if let Some(kings) = &exchange.of_kings => {
                (tr!("coach-title-misses-gain"), kings.describe_as_missed())
            }
            Idea::FreePiece => (
                tr!("coach-title-misses-capture"),
                tr!("coach-checkers-misses-capture", count = won - lost),
            ),
            Idea::Trap => (
                tr!("coach-title-misses-trap"),
                tr!("coach-checkers-misses-trap", count = won - lost),
            ),
            _ => (
                tr!("coach-title-misses-shot", count = lost, second = won),
                tr!("coach-checkers-misses-shot", count = lost, second = won),
            ),
        };
        let victims = exchange.victims(self.position, self.position.mover().opponent());
        // The reply is shown only if one of those pieces gets away with it.
        let reply = self.played.moves.get(1);
        let escapes = reply.is_some_and(|reply| victims.contains(&reply.from.point()));
        let line = self.played.up_to(if escapes { 2 } else { 1 });
        Story {
            idea: Some(idea),
            title,
            wrong: Account::new(exchange.with_delay(wrong), line, [Figure::Area(victims)]),
            right: Account::new(right, &exchange.moves, exchange.routes),
            nudge: nudge_towards(Some(idea)),
            focus: self.better_piece(),
        }
    }
}
