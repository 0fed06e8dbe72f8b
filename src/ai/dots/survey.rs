//! Estimates of several moves by tree search, on every thread.

use rand::{RngExt, SeedableRng};

use super::prospect::{MoveChoice, Prospect, first_twins, in_order_of};
use super::tree::{MonteCarloTree, SACRIFICE_WITHIN, WinStats};
use crate::ai::{Budget, Random};

/// All the trees together may hold this many moves, at 16 bytes each.
const ROOM: usize = 1 << 19;

/// Sorts the choices, the most promising first, and returns the stats of that one.
pub fn rank(choices: &mut Vec<MoveChoice>, budget: &Budget, random: &mut Random) -> WinStats {
    let prospects = Vec::from_iter(choices.iter().map(|choice| &choice.prospect));
    let stats = explore(&prospects, 1, budget, random);
    let mut ranked: Vec<_> = stats.into_iter().zip(choices.drain(..)).collect();
    ranked.sort_by(|(one, ours), (other, theirs)| {
        other.compare(one).then(gift(&ours.prospect).cmp(&gift(&theirs.prospect)))
    });
    let best = ranked.first().map_or_else(WinStats::default, |&(stats, _)| stats);
    choices.extend(ranked.into_iter().map(|(_, choice)| choice));
    best
}

/// Gives the most games to the best of the plausible prospects, and of at least the `wanted` number.
pub fn explore(
    prospects: &[&Prospect],
    wanted: usize,
    budget: &Budget,
    random: &mut Random,
) -> Vec<WinStats> {
    in_order_of(prospects, gift, |sorted| {
        let count = count_plausible(sorted).max(wanted).min(sorted.len());
        let mut stats = sample(&sorted[..count], WinStats::most_urgent, budget, random);
        stats.resize(sorted.len(), WinStats::default());
        stats
    })
}

/// Gives every prospect as many games, so that their stats can be compared. Those that are the
/// same game share their stats.
pub fn compare(prospects: &[&Prospect], budget: &Budget, random: &mut Random) -> Vec<WinStats> {
    let twins = first_twins(prospects.iter().copied());
    let firsts = Vec::from_iter((0..twins.len()).filter(|&index| twins[index] == index));
    let distinct = Vec::from_iter(firsts.iter().map(|&index| prospects[index]));
    let stats = sample(&distinct, |all, games| games as usize % all.len(), budget, random);
    twins.iter().map(|twin| stats[firsts.partition_point(|first| first < twin)]).collect()
}

/// Counts the boxes that a move gives the opponent.
pub fn gift(prospect: &Prospect) -> i32 {
    if prospect.takes { 0 } else { prospect.offer.coins }
}

/// Counts the prospects that are worth sampling. They are sorted by their gifts.
fn count_plausible(prospects: &[&Prospect]) -> usize {
    let Some(least) = prospects.first() else { return 0 };
    let largest_gift = match gift(least) {
        0 if least.rest.count_short(0) > SACRIFICE_WITHIN => 0,
        _ if least.takes => i32::MAX,
        0..=2 => 2,
        // A loop costs two boxes more to decline than a chain.
        long => long + 3,
    };
    prospects.partition_point(|prospect| gift(prospect) <= largest_gift)
}

/// More games than this seldom change an estimate. Only the order of the short strands varies
/// from one game to the next, so an ending of long chains needs few.
fn useful_games(prospect: &Prospect) -> u32 {
    16 << prospect.rest.count_short(2).min(9)
}

/// Each thread grows a tree of its own, playing the prospect that `next` picks.
fn sample(
    prospects: &[&Prospect],
    next: impl Fn(&[WinStats], u32) -> usize + Sync,
    budget: &Budget,
    random: &mut Random,
) -> Vec<WinStats> {
    let seed: u64 = random.random();
    let games: u32 = prospects.iter().copied().map(useful_games).sum();
    let by_thread = budget.race(|thread, meter| {
        let random = Random::seed_from_u64(seed.wrapping_add(thread as u64));
        let mut tree = MonteCarloTree::new(ROOM / budget.threads(), random, meter);
        let mut stats = vec![WinStats::default(); prospects.len()];
        for game in 0..games {
            let index = next(&stats, game);
            let Ok(margin) = tree.sample(prospects[index]) else { break };
            stats[index].count(margin);
        }
        stats
    });
    let mut totals = vec![WinStats::default(); prospects.len()];
    for stats in by_thread {
        for (total, own) in totals.iter_mut().zip(stats) {
            *total += own;
        }
    }
    totals
}
