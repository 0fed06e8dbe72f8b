//! Each reason against counts that know nothing of offers and chains, and each mark against brute force.

use rand::SeedableRng;

use crate::ai::coach::tests::{Seen, replay, says};
use crate::ai::coach::{Fault, Idea, Reason, Scrutiny, examine};
use crate::ai::dots::testing::{BruteForce, casual, start};
use crate::ai::{Limits, Random};
use crate::rules::dots::{Line, Position};
use crate::rules::{Point, Rules};

fn scores(position: &Position, line: Line) -> bool {
    position.after(line).scores() != position.scores()
}

/// How many boxes the mover gets by closing any that they can.
fn grabbed(mut position: Position) -> usize {
    let before: u32 = position.scores().iter().sum();
    while let Some(line) = position.legal_moves().into_iter().find(|&it| scores(&position, it)) {
        position.play(line);
    }
    (position.scores().iter().sum::<u32>() - before) as usize
}

/// The long chains and the loops, as groups of joined boxes that have two sides each.
fn count_chains(position: &Position) -> (usize, usize) {
    let options = position.options();
    let links = Point::all(options.columns - 1, options.rows - 1)
        .filter(|&it| position.open_sides(it) == 2);
    let (mut groups, mut loops) = (Vec::from_iter(links.map(|it| vec![it])), 0);
    for line in position.legal_moves() {
        let group = |at| groups.iter().position(|group| group.contains(&at));
        match Vec::from_iter(options.boxes_beside(line).filter_map(group))[..] {
            [one, other] if one == other => loops += 1,
            [one, other] => {
                let joined = groups.remove(one.max(other));
                groups[one.min(other)].extend(joined);
            }
            _ => {}
        }
    }
    (groups.iter().filter(|group| group.len() >= 3).count() - loops, loops)
}

/// Checks that a reason's line is best play, and ends as a player opens three boxes or more. Returns
/// the position before that, and the number of boxes.
fn check_opening(position: &Position, reason: &Reason, brute: &BruteForce) -> (Position, usize) {
    let (steps, end) = replay(position, reason);
    for (before, line) in &steps[1..] {
        let best = before.legal_moves().into_iter().map(|it| brute.margin(before, it)).max();
        assert_eq!(Some(brute.margin(before, *line)), best, "{reason:?}");
    }
    assert!(grabbed(end) >= 3, "{reason:?}");
    (steps.last().unwrap().0, grabbed(end))
}

/// Counts the boxes that it costs to hand back the end of every long chain and loop.
fn price(position: &Position) -> usize {
    let (long, loops) = count_chains(position);
    2 * long + 4 * loops
}

/// Whether the mover can hand back the two boxes that are on offer.
fn can_hand_back(position: &Position) -> bool {
    position.legal_moves().into_iter().any(|line| {
        let after = position.after(line);
        let takes_both = |it| after.after(it).scores().iter().sum::<u32>() == 2 + total(position);
        !scores(position, line) && after.legal_moves().into_iter().any(takes_both)
    })
}

fn total(position: &Position) -> u32 {
    position.scores().iter().sum()
}

/// Whether best play in this turn, from `line` on, can end by leaving the last boxes on offer.
fn ends_in_deal(at: &Position, line: Line, reason: &Reason, brute: &BruteForce) -> bool {
    let after = at.after(line);
    if !scores(at, line) {
        return grabbed(*at) > 0 && says(reason, grabbed(after));
    }
    let best = after.legal_moves().into_iter().map(|it| brute.margin(&after, it)).max();
    let mut good =
        after.legal_moves().into_iter().filter(|&it| Some(brute.margin(&after, it)) == best);
    good.any(|next| ends_in_deal(&after, next, reason, brute))
}

/// Checks the story against both moves.
fn check(position: &Position, fault: &Fault, brute: &BruteForce) {
    let Fault { title, reason, better, .. } = fault;
    let better = &better.reason;
    let [bad, good] = [reason, better].map(|it| replay(position, it).0[0].1);
    let [given, otherwise] = [bad, good].map(|it| grabbed(position.after(it)));
    let was_quiet = grabbed(*position) == 0;
    let is_shown_taken = total(&replay(position, reason).1) == total(position) + given as u32;
    let is_gift = !scores(position, bad) && given > 0 && says(reason, given);
    let is_good_a_deal = !was_quiet && !scores(position, good) && says(better, otherwise);
    let holds = match (reason.idea, title.id()) {
        (Some(Idea::FreeBox), _) => is_gift && is_shown_taken && scores(position, good),
        (Some(Idea::ThirdSide), _) => was_quiet && is_gift && is_shown_taken && otherwise == 0,
        (Some(Idea::RightChain), "coach-title-chain-before-loop") => {
            count_chains(position).1 > 0 && otherwise >= 4
        }
        (Some(Idea::RightChain), _) => {
            let is_less = otherwise < given && says(reason, otherwise) && says(better, otherwise);
            was_quiet && is_gift && is_shown_taken && is_less
        }
        (Some(Idea::DoubleDeal), "coach-title-wrong-order") => {
            scores(position, bad)
                && scores(position, good)
                && ends_in_deal(position, good, reason, brute)
                && !ends_in_deal(position, bad, reason, brute)
        }
        (Some(Idea::DoubleDeal), "coach-title-leaves-badly") => is_gift && is_good_a_deal,
        (Some(Idea::DoubleDeal), _) => {
            scores(position, bad) && says(reason, otherwise) && is_good_a_deal
        }
        (Some(Idea::PriceOfControl), "coach-title-overpays") => is_gift && scores(position, good),
        (Some(Idea::PriceOfControl), _) => {
            let [at_bad, at_good] = [reason, better].map(|it| check_opening(position, it, brute).0);
            let is_own = at_bad.mover() == position.mover();
            at_bad.mover() == at_good.mover()
                && reason.predicate().contains("cheap") == is_own
                && (price(&at_bad) < price(&at_good)) == is_own
        }
        (Some(Idea::HardGift), _) => {
            given == 2
                && can_hand_back(&position.after(bad))
                && !can_hand_back(&position.after(good))
                && says(better, otherwise)
        }
        (Some(idea @ (Idea::ChainCount | Idea::Sacrifice)), _) => {
            let (at_bad, lost) = check_opening(position, reason, brute);
            let (at_good, won) = check_opening(position, better, brute);
            at_bad.mover() == position.mover()
                && at_good.mover() != position.mover()
                && says(reason, lost)
                && says(better, won)
                && (idea == Idea::Sacrifice) == (given == 0 && otherwise > 0)
        }
        (Some(_), _) => false,
        (None, _) => {
            says(reason, (brute.margin(position, good) - brute.margin(position, bad)) as usize)
        }
    };
    assert!(holds, "{fault:?} in {}", position.as_start());
}

#[test]
fn every_reason_is_true_a_lost_win_is_marked_and_a_best_move_is_not() {
    let mut seen = Seen::default();
    for seed in 0..130 {
        let (columns, rows) = [(4, 4), (5, 3), (4, 3), (5, 4)][seed as usize % 4];
        let position = casual(start(columns, rows), 7 + seed % 7, &mut Random::seed_from_u64(seed));
        let brute = BruteForce::new(&position);
        let best =
            position.legal_moves().into_iter().map(|it| brute.margin(&position, it)).max().unwrap();
        for line in position.legal_moves() {
            let verdict =
                examine(&position, &[], line, Scrutiny::Full, &Limits::nodes(50_000).start());
            let margin = brute.margin(&position, line);
            assert_eq!(
                (verdict.exact, verdict.best.lead, verdict.played.lead),
                (true, best as f32, margin as f32)
            );
            match &verdict.fault {
                Some(fault) => {
                    assert!(margin < best);
                    check(&position, fault, &brute);
                    seen.add(&fault.reason);
                }
                None => assert_eq!(margin.signum(), best.signum()),
            }
        }
    }
    seen.assert_says(&["wrong order"]);
    use Idea::*;
    seen.assert_has(&[
        FreeBox,
        ThirdSide,
        RightChain,
        DoubleDeal,
        HardGift,
        PriceOfControl,
        ChainCount,
        Sacrifice,
    ]);
}
