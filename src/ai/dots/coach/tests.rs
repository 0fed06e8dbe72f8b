//! Each reason against counts that know nothing of offers and chains, and each mark against brute force.

use rand::SeedableRng;

use crate::ai::coach::tests::{Seen, replay, says, spelled};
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

fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", spelled(count), if count == 1 { "" } else { "s" })
}

/// Its line is best play, and ends as `opener` opens the chains that it counts.
fn check_control(position: &Position, reason: &Reason, is_own: bool, brute: &BruteForce) {
    let (steps, end) = replay(position, reason);
    for (before, line) in &steps[1..] {
        let best = before.legal_moves().into_iter().map(|it| brute.margin(before, it)).max();
        assert_eq!(Some(brute.margin(before, *line)), best, "{reason:?}");
    }
    let before = steps.last().unwrap().0;
    let (long, loops) = count_chains(&before);
    assert!(reason.predicate().contains(&counted(long, "long chain")), "{reason:?}");
    assert_eq!(reason.predicate().contains(&counted(loops, "loop")), loops > 0, "{reason:?}");
    assert!((before.mover() == position.mover()) == is_own && grabbed(end) >= 3, "{reason:?}");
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

fn check(position: &Position, Fault { reason, better, .. }: &Fault, brute: &BruteForce) {
    let [bad, good] = [reason, &better.reason].map(|it| replay(position, it).0[0].1);
    let [given, otherwise] = [bad, good].map(|it| grabbed(position.after(it)));
    let was_quiet = grabbed(*position) == 0;
    let is_deal = |at: &Position, line| {
        !scores(at, line)
            && grabbed(*at) == grabbed(at.after(line))
            && [2, 4].contains(&grabbed(*at))
    };
    let holds = match reason.idea {
        Some(Idea::DoubleDeal) if reason.predicate().contains("order") => {
            scores(position, bad)
                && scores(position, good)
                && ends_in_deal(position, good, reason, brute)
                && !ends_in_deal(position, bad, reason, brute)
        }
        Some(Idea::PriceOfControl) if reason.predicate().contains("Best play") => {
            check_control(position, reason, reason.predicate().contains("cheap"), brute);
            was_quiet
        }
        Some(Idea::FreeBox) => !was_quiet && !scores(position, bad) && says(reason, given),
        Some(Idea::ThirdSide) => was_quiet && otherwise == 0 && given > 0 && says(reason, given),
        Some(Idea::RightChain) if reason.predicate().contains("loop") => {
            count_chains(position).1 > 0 && otherwise >= 4
        }
        Some(Idea::RightChain) => {
            was_quiet && given > otherwise && says(reason, given) && says(reason, otherwise)
        }
        Some(Idea::DoubleDeal) => {
            scores(position, bad) && !scores(position, good) && says(reason, otherwise)
        }
        Some(Idea::PriceOfControl) => {
            !scores(position, bad) && scores(position, good) && says(reason, given)
        }
        Some(Idea::HardGift) => {
            let after = position.after(bad);
            let is_returned = |line| {
                is_deal(&after, line)
                    && after
                        .after(line)
                        .legal_moves()
                        .into_iter()
                        .any(|it| after.after(line).play(it).claimed().count() == 2)
            };
            given == 2 && after.legal_moves().into_iter().any(is_returned)
        }
        Some(idea @ (Idea::ChainCount | Idea::Sacrifice)) => {
            check_control(position, reason, true, brute);
            (idea == Idea::Sacrifice) == (given == 0 && otherwise > 0)
        }
        Some(_) => false,
        None => says(reason, (brute.margin(position, good) - brute.margin(position, bad)) as usize),
    };
    assert!(holds, "{reason:?} in {}", position.as_start());
    if better.reason.predicate().contains("Best play") {
        check_control(position, &better.reason, false, brute);
    }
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
