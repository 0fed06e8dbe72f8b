//! Exact search: does the mover's margin reach a target?

use super::bounds::Bounds;
use super::memory::{Label, Memory};
use super::offer::Offer;
use super::prospect::Prospect;
use super::shape::Shaper;
use super::web::{Cut, PORTS, Web};
use crate::ai::{Meter, Spent};

/// From so many strands up, it pays to look up the shape after every move before searching any.
const SHAPES_FROM: u32 = 14;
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
    /// Empty move lists, kept for their allocations.
    spare: Vec<Vec<Move>>,
}

impl<'a> Solver<'a> {
    pub fn new(memory: &'a Memory, meter: Meter<'a>) -> Self {
        Self { memory, meter, shaper: Shaper::new(), history: [0.0; PORTS], spare: Vec::new() }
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
        self.meter.tick()?;
        // The shape finds far more transpositions than the running key, but takes longer to work
        // out. So a result is kept under both.
        let shape = self.shape(web);
        let mut bounds = known.and(self.memory.recall(shape));
        if !bounds.decide(target) {
            let mut moves = self.spare.pop().unwrap_or_default();
            self.list_moves(web, &mut moves);
            bounds = bounds.and(self.try_moves(web, &mut moves, target)?);
            self.spare.push(moves);
            self.memory.record(shape, bounds);
        }
        self.memory.record(Label::of(web), bounds);
        Ok(bounds)
    }

    fn shape(&mut self, web: &Web) -> Label {
        Label::of(web).with_key(self.shaper.key(web))
    }

    /// Good moves are hard to tell in this game, so those that are quick to search come first.
    fn list_moves(&self, web: &mut Web, moves: &mut Vec<Move>) {
        moves.clear();
        let rest = Label::of(web);
        web.for_each_cut(|cut, _| moves.push(Move { cut, offer: Offer::NONE, rest, rank: 0.0 }));
        let mark = web.mark();
        for Move { cut, offer, rest, rank } in moves {
            *offer = web.cut(*cut);
            *rest = Label::of(web);
            let history = self.history[cut.port().index()];
            *rank = (web.size() as i32 + offer.coins) as f32 - HISTORY_WEIGHT * history;
            web.undo(&mark);
        }
    }

    fn try_moves(
        &mut self,
        web: &mut Web,
        moves: &mut Vec<Move>,
        target: i32,
    ) -> Result<Bounds, Spent> {
        let (mark, coins) = (web.mark(), web.coins());
        let mut best = Bounds { low: -coins, high: -coins };
        let mut is_open = |next: &Move, rest: Bounds| {
            let bounds = -next.offer.worth_within(rest);
            if bounds.decide(target) {
                best = best.or(bounds);
            }
            best.low < target && bounds.high >= target
        };
        moves.retain(|next| is_open(next, self.memory.recall(next.rest)));
        if web.size() >= SHAPES_FROM {
            moves.retain(|next| {
                web.cut(next.cut);
                let shape = self.shape(web);
                web.undo(&mark);
                is_open(next, self.memory.recall(shape))
            });
        }

        moves.sort_by(|one, other| one.rank.total_cmp(&other.rank));
        for &Move { cut, offer, .. } in moves.iter() {
            if best.low >= target {
                break;
            }
            web.cut(cut);
            best = best.or(-self.weigh(web, offer, 1 - target)?);
            web.undo(&mark);
            let history = &mut self.history[cut.port().index()];
            *history += HISTORY_RATE * (f32::from(best.low >= target) - *history);
        }
        // Once one move has reached the target, those not searched may do better still.
        Ok(if best.low >= target { Bounds { high: coins, ..best } } else { best })
    }
}
