//! Exact search: does the mover's margin reach a target?

use std::hint::select_unpredictable;

use super::bounds::Bounds;
use super::memory::SolverTable;
use super::offer::BoxOffer;
use super::prospect::Prospect;
use super::shape::Shaper;
use super::strand::{Cut, PORTS};
use super::web::{Length, Web};
use crate::ai::{Meter, Spent};

/// From this many strands up, it pays to look up the shape after every move before searching any,
/// and to share the moves out among the threads.
const LARGE: u32 = 21;
/// An entry for a shape serves many webs, and is worth as much as one with this many more strands.
const SHAPE_WORTH: u32 = 8;
/// Each strand that a move leaves adds this to its rank, and each coin that it gives adds half as
/// much.
const STEP: i32 = 1 << 10;
/// A move that has always worked has this much taken from its rank.
const SURE: i32 = 4 * STEP;
/// A move's history follows about this many of its latest results.
const REMEMBERED: i32 = 16;
/// This is added to the rank of a move that another thread is searching.
const PUT_OFF: i32 = 1 << 24;

#[derive(Clone, Copy)]
struct Move {
    cut: Cut,
    /// The offer and the key of the rest are as [`Web::key_after`] foresees them.
    offer: BoxOffer,
    key: u64,
    /// The move of lowest rank is searched first.
    rank: i32,
}

/// What a node works with. It is kept for the next that is as many moves from the root.
struct Frame {
    moves: Vec<Move>,
    rest: Box<Web>,
    history: Box<History>,
}

/// How often of late the cut at each port has reached its target, out of [`SURE`].
type History = [i32; PORTS];

impl Default for Frame {
    fn default() -> Self {
        Self { moves: Vec::new(), rest: Box::default(), history: Box::new([0; PORTS]) }
    }
}

/// One thread's search.
pub struct DotsSolver<'a> {
    memory: &'a SolverTable,
    meter: Meter<'a>,
    shaper: Shaper,
    spare: Vec<Frame>,
}

impl<'a> DotsSolver<'a> {
    pub fn new(memory: &'a SolverTable, meter: Meter<'a>) -> Self {
        Self { memory, meter, shaper: Shaper::new(), spare: Vec::new() }
    }

    /// Finds bounds on the prospect's final margin that decide `target`.
    pub fn test(&mut self, prospect: &Prospect, target: i32) -> Result<Bounds, Spent> {
        let needed = target - prospect.lead;
        let needed = if prospect.takes { needed } else { 1 - needed };
        Ok(prospect.margin_within(self.weigh(&prospect.rest, prospect.offer, needed)?))
    }

    /// Finds bounds that decide `target` for the player who is given `offer`, with `rest` to
    /// follow.
    #[inline(always)]
    fn weigh(&mut self, rest: &Web, offer: BoxOffer, target: i32) -> Result<Bounds, Spent> {
        let mut known = self.memory.recall(rest.key(), rest.coins());
        let by_taking = target - offer.coins;
        let by_declining = offer.coins - 2 * offer.fee - target + 1;
        for question in [by_taking, by_declining] {
            if offer.worth_within(known).decide(target) {
                break;
            } else if !known.decide(question) {
                known = self.search(rest, known, question)?;
            }
        }
        Ok(offer.worth_within(known))
    }

    /// Narrows the `known` bounds on the mover's margin until they decide `target`.
    fn search(&mut self, web: &Web, known: Bounds, target: i32) -> Result<Bounds, Spent> {
        // A large web counts as several nodes, so that the clock is still read often.
        self.meter.charge(u64::from(web.size() / 16).pow(2).max(1))?;
        // The shape finds the transpositions that the running key misses, but is slow to work out.
        // It pays in a large web, where one saves much and mirror images are common.
        let shape = (web.size() >= LARGE).then(|| self.shaper.key(web));
        let mut bounds = shape.map_or(known, |key| known.and(self.memory.recall(key, web.coins())));
        if !bounds.decide(target) {
            let mut frame = self.spare.pop().unwrap_or_default();
            bounds = bounds.and(self.try_moves(web, &mut frame, target)?);
            self.spare.push(frame);
            if let Some(key) = shape {
                self.memory.record(key, 1 + web.size() + SHAPE_WORTH, bounds);
            }
        }
        self.memory.record(web.key(), 1 + web.size(), bounds);
        Ok(bounds)
    }

    #[inline(always)]
    fn try_moves(&mut self, web: &Web, frame: &mut Frame, target: i32) -> Result<Bounds, Spent> {
        let Frame { moves, rest, history } = frame;
        let is_large = web.size() >= LARGE;
        let mut best = self.list_moves(web, moves, target);
        self.sift(web, moves, &mut best, target);
        if is_large && best.low < target {
            for next in moves.iter_mut() {
                rest.copy(web);
                next.offer = rest.cut(next.cut);
                next.key = self.shaper.key(rest);
                self.memory.prefetch(next.key);
            }
            self.sift(web, moves, &mut best, target);
        }
        if best.low < target {
            rank(web, moves, history);
        }

        let count = moves.len();
        while best.low < target
            && let Some((index, _)) = moves.iter().enumerate().min_by_key(|(_, next)| next.rank)
        {
            // All threads search the first move, which often decides. They share out the others.
            let is_shared = is_large && moves.len() < count && moves[index].rank < PUT_OFF / 2;
            if is_shared && self.memory.is_claimed(moves[index].key) {
                moves[index].rank += PUT_OFF;
                continue;
            }
            let next = moves.swap_remove(index);
            let _claim = is_large.then(|| self.memory.claim(next.key));
            rest.copy(web);
            let offer = rest.cut(next.cut);
            best = best.or(-self.weigh(rest, offer, 1 - target)?);
            let history = &mut history[next.cut.port().index()];
            *history += (SURE * i32::from(best.low >= target) - *history) / REMEMBERED;
        }
        // Once one move has reached the target, those not searched may do better still.
        Ok(if best.low >= target { Bounds { high: web.coins(), ..best } } else { best })
    }

    /// Lists the moves that may reach `target`, and returns bounds on the others.
    fn list_moves(&self, web: &Web, moves: &mut Vec<Move>, target: i32) -> Bounds {
        moves.clear();
        web.for_each_cut(
            Length::Short,
            #[inline(always)]
            |cut, coins| {
                moves.push(self.foresee(web, cut, BoxOffer { coins: coins.into(), fee: 0 }))
            },
        );
        // No loony move wins: its taker can choose to gain or to break even.
        let mut others = Bounds { low: -web.coins(), high: -(web.coins() & 1) };
        if target <= 0 {
            others.high = others.low;
            web.for_each_cut(Length::Long, |cut, coins| {
                let kind = if let Cut::Ring(_) = cut { BoxOffer::ring } else { BoxOffer::chain };
                let offer = kind(coins.into());
                let most = -offer.least_worth(web.coins() - offer.coins);
                if most < target {
                    others.high = others.high.max(most);
                } else {
                    moves.push(self.foresee(web, cut, offer));
                }
            });
        }
        others
    }

    #[inline(always)]
    fn foresee(&self, web: &Web, cut: Cut, offer: BoxOffer) -> Move {
        let key = web.key_after(cut);
        self.memory.prefetch(key);
        Move { cut, offer, key, rank: 0 }
    }

    /// Takes the moves that the table decides out of `moves` and into `best`, until one is enough.
    fn sift(&self, web: &Web, moves: &mut Vec<Move>, best: &mut Bounds, target: i32) {
        let memory = self.memory;
        let coins = web.coins();
        let mut kept = 0;
        let mut decided = *best;
        let all = &mut moves[..];
        for index in 0..all.len() {
            let next = all[index];
            let bounds =
                -next.offer.worth_within(memory.recall(next.key, coins - next.offer.coins));
            let is_open = bounds.high >= target;
            decided = decided
                .or(Bounds { high: select_unpredictable(is_open, -coins, bounds.high), ..bounds });
            if decided.low >= target {
                break;
            }
            // The move is kept without a branch, since that could not be predicted.
            all[kept] = next;
            kept += usize::from(is_open);
        }
        moves.truncate(kept);
        *best = decided;
    }
}

/// Good moves are hard to tell in this game, so those that are quick to search come first.
pub fn effort(size_after: i32, offer: BoxOffer) -> i32 {
    STEP * size_after + STEP / 2 * offer.coins
}

fn rank(web: &Web, moves: &mut [Move], history: &History) {
    for Move { cut, offer, rank, .. } in moves {
        *rank = effort(web.size_after(*cut), *offer) - history[cut.port().index()];
    }
}
