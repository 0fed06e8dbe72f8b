//! The stories of moves that change the proven result of an ending.

use std::cmp::Ordering;

use super::merit::{describe_won_ending, nudge_towards};
use super::{Comparison, ENDING, Exchange, opposition};
use crate::ai::coach::{Account, Figure, Idea, Story};
use crate::i18n::tr;
use crate::rules::Rules;
use crate::rules::checkers::{Position, Square};

impl Comparison<'_> {
    pub fn gives_opposition(&self) -> Option<Story> {
        let enemy = self.position.mover().opponent();
        let trade = Exchange::first_in(self.position, self.played)?;
        let is_even_and_near = trade.start <= 2 && trade.is_even_trade();
        let passes_it =
            opposition(self.position) != Some(enemy) && opposition(&trade.after) == Some(enemy);
        if !self.turns_to_a_loss() || !is_even_and_near || !passes_it {
            return None;
        }
        let wrong = tr!("coach-checkers-gives-opposition");
        Some(Story {
            idea: Some(Idea::Opposition),
            title: tr!("coach-title-trades-to-lose"),
            wrong: Account::new(wrong, &self.played.moves, trade.routes),
            right: Account::new(tr!("coach-checkers-holds-ending"), self.better.up_to(1), []),
            nudge: tr!("coach-checkers-nudge-hold"),
            focus: self.better_piece(),
        })
    }

    pub fn misses_win(&self) -> Option<Story> {
        let result = self.played.proven.filter(|&result| result != Ordering::Greater)?;
        let (idea, right) = describe_won_ending(self.position, self.better)?;
        let idea = if idea == Idea::Opposition { idea } else { Idea::WonEnding };
        let wrong = match (idea, result) {
            (Idea::Opposition, Ordering::Equal) => {
                tr!("coach-checkers-misses-opposition-and-draws")
            }
            (Idea::Opposition, _) => tr!("coach-checkers-misses-opposition-and-loses"),
            (_, Ordering::Equal) => tr!("coach-checkers-misses-win-and-draws"),
            _ => tr!("coach-checkers-misses-win-and-loses"),
        };
        let prey = self.position.board().of(self.position.mover().opponent());
        Some(Story {
            idea: Some(idea),
            title: tr!("coach-title-misses-win"),
            wrong: Account::new(wrong, self.played.up_to(4), [rings(self.position, prey)]),
            right: Account::new(right, &self.better.moves, []),
            nudge: nudge_towards(Some(idea)),
            focus: self.better_piece(),
        })
    }

    pub fn loses_ending(&self) -> Option<Story> {
        if !self.turns_to_a_loss() || self.position.board().count() > ENDING {
            return None;
        }
        let own = self.position.board().of(self.position.mover());
        let wrong = tr!("coach-checkers-loses-ending");
        Some(Story {
            idea: Some(Idea::WonEnding),
            title: tr!("coach-title-loses-ending"),
            wrong: Account::new(wrong, &self.played.moves, [rings(self.position, own)]),
            right: Account::new(tr!("coach-checkers-holds-ending"), self.better.up_to(1), []),
            nudge: tr!("coach-checkers-nudge-hold"),
            focus: self.better_piece(),
        })
    }

    fn turns_to_a_loss(&self) -> bool {
        self.played.proven == Some(Ordering::Less) && self.better.proven > self.played.proven
    }
}

fn rings(position: &Position, pieces: u64) -> Figure {
    Figure::Area(position.rules().squares(pieces).map(Square::point).collect())
}
