//! Exact search: does the mover's margin reach a target?

use super::bounds::Bounds;
use super::memory::{Label, Memory};
use super::offer::Offer;
use super::prospect::Prospect;
use super::shape::Shaper;
use super::strand::{Cut, PORTS};
use super::web::Web;
use crate::ai::{Meter, Spent};

/// From so many strands up, it pays to look up the shape after every move before searching any,
/// and to share the moves out among the threads.
const LARGE: u32 = 18;
/// A move that has always worked is tried before one that leaves so many strands fewer.
const HISTORY_WEIGHT: f32 = 4.0;
/// How quickly a move's history follows its latest results.
const HISTORY_RATE: f32 = 0.05;

#[derive(Clone, Copy)]
struct Move {
    cut: Cut,
    offer: Offer,
    /// The web after the cut.
    rest: Label,
    /// The lowest is searched first.
    rank: f32,
}

/// One thread's search.
pub struct Solver<'a> {
    memory: &'a Memory,
    meter: Meter<'a>,
    shaper: Shaper,
    /// How often of late the cut at each port has reached its target.
    history: [f32; PORTS],
    cuts: Vec<Cut>,
    /// Unused move lists, kept for their allocations.
    spare: Vec<Vec<Move>>,
}

impl<'a> Solver<'a> {
    pub fn new(memory: &'a Memory, meter: Meter<'a>) -> Self {
        Self {
            memory,
            meter,
            shaper: Shaper::new(),
            history: [0.0; PORTS],
            cuts: Vec::new(),
            spare: Vec::new(),
        }
    }

    /// Bounds on the prospect's final margin that decide `target`.
    pub fn test(&mut self, prospect: &Prospect, target: i32) -> Result<Bounds, Spent> {
        let needed = target - prospect.lead;
        let needed = if prospect.takes { needed } else { 1 - needed };
        let worth = self.weigh(&mut prospect.rest.clone(), prospect.offer, needed)?;
        Ok(prospect.margin_within(worth))
    }

    /// Bounds that decide `target` for the player who is given `offer`, with `rest` to follow.
    fn weigh(&mut self, rest: &mut Web, offer: Offer, target: i32) -> Result<Bounds, Spent> {
        let mut known = self.memory.recall(Label::of(rest));
        let by_taking = target - offer.coins;
        let by_declining = offer.coins - 2 * offer.fee - target + 1;
        for question in [by_taking, by_declining] {
            if !offer.worth_within(known).decide(target) && !known.decide(question) {
                known = self.search(rest, known, question)?;
            }
        }
        Ok(offer.worth_within(known))
    }

    /// Narrows the `known` bounds on the mover's margin until they decide `target`.
    fn search(&mut self, web: &mut Web, known: Bounds, target: i32) -> Result<Bounds, Spent> {
        // A large web counts as several nodes, so that the clock is still read often.
        self.meter.charge(u64::from(web.size() / 16).pow(2).max(1))?;
        // The shape finds the transpositions that the running key misses, but is slow to work out.
        // It pays in a large web, where one saves much and mirror images are common.
        let shape = (web.size() >= LARGE).then(|| self.shape(web));
        let mut bounds = shape.map_or(known, |shape| known.and(self.memory.recall(shape)));
        if !bounds.decide(target) {
            let mut moves = self.spare.pop().unwrap_or_default();
            self.list_moves(web, &mut moves);
            bounds = bounds.and(self.try_moves(web, &mut moves, target)?);
            self.spare.push(moves);
            if let Some(shape) = shape {
                self.memory.record(shape, bounds);
            }
        }
        self.memory.record(Label::of(web), bounds);
        Ok(bounds)
    }

    fn shape(&mut self, web: &Web) -> Label {
        Label::of(web).with_key(self.shaper.key(web))
    }

    /// Good moves are hard to tell in this game, so those that are quick to search come first.
    fn list_moves(&mut self, web: &mut Web, moves: &mut Vec<Move>) {
        self.cuts.clear();
        web.for_each_cut(|cut, _| self.cuts.push(cut));
        moves.clear();
        for &cut in &self.cuts {
            let (offer, summary) = web.foresee(cut);
            let history = self.history[cut.port().index()];
            let rank = (summary.size as i32 + offer.coins) as f32 - HISTORY_WEIGHT * history;
            let rest = Label::new(summary);
            self.memory.prefetch(rest);
            moves.push(Move { cut, offer, rest, rank });
        }
    }

    fn try_moves(
        &mut self,
        web: &mut Web,
        moves: &mut Vec<Move>,
        target: i32,
    ) -> Result<Bounds, Spent> {
        let (checkpoint, coins, is_large) = (web.checkpoint(), web.coins(), web.size() >= LARGE);
        let mut best = Bounds { low: -coins, high: -coins };
        self.sift(moves, &mut best, target);
        if is_large && best.low < target {
            for next in moves.iter_mut() {
                web.cut(next.cut);
                next.rest = self.shape(web);
                self.memory.prefetch(next.rest);
                web.undo(&checkpoint);
            }
            self.sift(moves, &mut best, target);
        }

        moves.sort_unstable_by(|one, other| one.rank.total_cmp(&other.rank));
        let (mut index, first_pass) = (0, moves.len());
        while best.low < target
            && let Some(&next) = moves.get(index)
        {
            // All threads search the first move, which often decides. They share out the others.
            if is_large && (1..first_pass).contains(&index) && self.memory.is_claimed(next.rest) {
                moves.push(next);
            } else {
                let _claim = is_large.then(|| self.memory.claim(next.rest));
                web.cut(next.cut);
                best = best.or(-self.weigh(web, next.offer, 1 - target)?);
                web.undo(&checkpoint);
                let history = &mut self.history[next.cut.port().index()];
                *history += HISTORY_RATE * (f32::from(best.low >= target) - *history);
            }
            index += 1;
        }
        // Once one move has reached the target, those not searched may do better still.
        Ok(if best.low >= target { Bounds { high: coins, ..best } } else { best })
    }

    /// Takes the moves that the table decides out of `moves` and into `best`.
    fn sift(&self, moves: &mut Vec<Move>, best: &mut Bounds, target: i32) {
        moves.retain(|next| {
            if best.low >= target {
                return false;
            }
            let bounds = -next.offer.worth_within(self.memory.recall(next.rest));
            if bounds.decide(target) {
                *best = best.or(bounds);
            }
            best.low < target && bounds.high >= target
        });
    }
}
