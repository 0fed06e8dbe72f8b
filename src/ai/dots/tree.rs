//! Monte Carlo tree search, for positions beyond the solver's reach.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::ops::{AddAssign, Range};

use rand::seq::SliceRandom;

use super::playout::Playout;
use super::prospect::Prospect;
use super::strand::Cut;
use super::web::{Length, Web};
use crate::ai::{Meter, Random, Spent};

/// While more safe lines than this remain, a sacrifice cannot be told from a waste.
pub const SACRIFICE_WITHIN: u32 = 16;
const EXPLORATION: f32 = 0.6;
/// A move is played out this many times before the position after it joins the tree.
const GROW_AFTER: u32 = 4;

/// The results of the games that began with one move.
#[derive(Clone, Copy, Debug, Default)]
pub struct WinStats {
    games: u32,
    /// A draw is half a win.
    wins: f32,
    margins: f32,
}

impl WinStats {
    pub fn count(&mut self, margin: i32) {
        let wins = 0.5 + 0.5 * margin.signum() as f32;
        *self += Self { games: 1, wins, margins: margin as f32 };
    }

    pub fn games(&self) -> u32 {
        self.games
    }

    /// The chance is never quite 0 or 1, which only a proof gives.
    pub fn chance(&self) -> f32 {
        (self.wins + 1.0) / (self.games as f32 + 2.0)
    }

    pub fn margin(&self) -> Option<f32> {
        (self.games > 0).then(|| self.margins / self.games as f32)
    }

    /// The merit comes mostly from the wins. The margin keeps play sensible once the game is won or
    /// lost.
    fn merit(&self) -> f32 {
        (self.wins + self.margins / 64.0) / self.games.max(1) as f32
    }

    /// The search gives the better move more games, which is steadier than its average.
    pub fn compare(&self, other: &Self) -> Ordering {
        self.games.cmp(&other.games).then(self.merit().total_cmp(&other.merit()))
    }

    /// Returns the index of the move that most deserves the next game, after this many `games`.
    pub fn most_urgent(moves: &[Self], games: u32) -> usize {
        let doubt = EXPLORATION * libm::logf(games.max(1) as f32).sqrt();
        let mut best = (0, f32::MIN);
        for (index, stats) in moves.iter().enumerate() {
            if stats.games == 0 {
                return index;
            }
            let urgency = stats.merit() + doubt / (stats.games as f32).sqrt();
            if urgency > best.1 {
                best = (index, urgency);
            }
        }
        best.0
    }
}

impl AddAssign for WinStats {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.wins += other.wins;
        self.margins += other.margins;
    }
}

struct Node {
    moves: Range<u32>,
    games: u32,
}

/// One thread's tree. Move orders that reach the same web with the same lead share a node.
pub struct MonteCarloTree<'a> {
    nodes: HashMap<(u64, i32), Node>,
    cuts: Vec<Cut>,
    stats: Vec<WinStats>,
    /// The tree stops growing at this many moves.
    room: usize,
    /// The game that is being played has come to this web.
    web: Web,
    playout: Playout,
    random: Random,
    meter: Meter<'a>,
}

impl<'a> MonteCarloTree<'a> {
    pub fn new(room: usize, random: Random, meter: Meter<'a>) -> Self {
        Self {
            nodes: HashMap::new(),
            cuts: Vec::new(),
            stats: Vec::new(),
            room,
            web: Web::default(),
            playout: Playout::default(),
            random,
            meter,
        }
    }

    /// Plays one game from the prospect, and returns its final margin.
    pub fn sample(&mut self, prospect: &Prospect) -> Result<i32, Spent> {
        self.meter.charge(u64::from(1 + prospect.rest.size() / 16))?;
        let takers_lead = if prospect.takes { prospect.lead } else { -prospect.lead };
        self.web.copy(&prospect.rest);
        Ok(prospect.margin(self.descend(takers_lead + prospect.offer.coins)))
    }

    /// Plays one game, and returns the mover's margin over the coins left.
    fn descend(&mut self, lead: i32) -> i32 {
        let Some(index) = self.select(lead) else {
            return self.playout.margin(&self.web, &mut self.random);
        };
        let offer = self.web.cut(self.cuts[index]);
        let rest = if self.stats[index].games < GROW_AFTER {
            self.playout.margin(&self.web, &mut self.random)
        } else {
            self.descend(offer.coins - lead)
        };
        let margin = -offer.worth(rest);
        self.stats[index].count(lead + margin);
        margin
    }

    /// Picks the move to try, or gives `None` where the tree ends: when it is full, or when only
    /// long chains and loops are left to open.
    fn select(&mut self, lead: i32) -> Option<usize> {
        let key = (self.web.layout_key(), lead);
        if self.cuts.len() < self.room && !self.nodes.contains_key(&key) {
            let moves = self.add_moves();
            self.nodes.insert(key, Node { moves, games: 0 });
        }
        let node = self.nodes.get_mut(&key).filter(|node| !node.moves.is_empty())?;
        node.games += 1;
        let start = node.moves.start as usize;
        let end = node.moves.end as usize;
        Some(start + WinStats::most_urgent(&self.stats[start..end], node.games))
    }

    fn add_moves(&mut self) -> Range<u32> {
        let start = self.cuts.len();
        let largest_gift = if self.web.count_short(0) > SACRIFICE_WITHIN { 0 } else { 2 };
        self.web.for_each_cut(Length::Short, |cut, coins| {
            if coins <= largest_gift {
                self.cuts.push(cut);
            }
        });
        self.cuts[start..].shuffle(&mut self.random);
        self.stats.resize(self.cuts.len(), WinStats::default());
        start as u32..self.cuts.len() as u32
    }
}
