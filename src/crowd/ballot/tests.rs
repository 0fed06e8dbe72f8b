use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::*;

const SECOND: Duration = Duration::from_secs(1);

fn ballot(time: Option<Duration>) -> BallotBox {
    let choice = |key: &str| Choice { key: key.into(), label: key.into(), ..Choice::default() };
    BallotBox::new(SideId(0), ["a", "b", "c"].map(choice).into(), time)
}

fn with_votes(choices: &[usize]) -> BallotBox {
    let mut ballot = ballot(Some(DEFAULT_TIME));
    for (id, &choice) in (0..).zip(choices) {
        ballot.record(VoterId(id), Some(choice));
    }
    ballot
}

fn decide(ballot: &BallotBox, weights: &VoteWeights, seed: u64) -> Option<Decision> {
    ballot.decide(weights, &mut Xoshiro256PlusPlus::seed_from_u64(seed))
}

#[test]
fn clicks_add_up_and_the_time_closes_the_ballot() {
    let mut ballot = ballot(Some(5 * SECOND));
    assert!(["b", "c", "b"].iter().all(|key| ballot.click(key)));
    assert!(!ballot.click("z"));
    ballot.advance(4 * SECOND);
    assert_eq!(decide(&ballot, &VoteWeights::default(), 0), None);
    ballot.advance(SECOND);
    let decision = decide(&ballot, &VoteWeights::default(), 0).unwrap();
    assert_eq!((decision.choice, decision.ranking()), (1, vec![1, 2]));
    assert_eq!((decision.counts, decision.tied), (vec![0, 2, 1], vec![]));
}

#[test]
fn a_voter_has_one_vote_which_can_change_or_go() {
    let mut ballot = with_votes(&[0, 0]);
    ballot.record(VoterId(0), Some(2));
    ballot.record(VoterId(0), Some(2));
    assert_eq!(ballot.counts(), [1, 0, 1]);
    ballot.record(VoterId(1), None);
    ballot.record(VoterId(7), Some(99));
    assert_eq!(ballot.counts(), [0, 0, 1]);
}

#[test]
fn with_no_votes_it_stays_open_and_the_first_starts_a_last_call() {
    let mut ballot = with_votes(&[]);
    ballot.advance(100 * SECOND);
    ballot.close();
    assert!(!ballot.is_due());
    ballot.click("a");
    assert!(!ballot.is_due());
    ballot.advance(LAST_CALL);
    assert!(ballot.is_due());
}

#[test]
fn a_pause_holds_everything_but_the_hosts_word() {
    let mut ballot = with_votes(&[0]);
    ballot.set_paused(true);
    ballot.set_waiting(Some(0));
    ballot.advance(100 * SECOND);
    assert_eq!(ballot.clock().unwrap().remaining, DEFAULT_TIME);
    assert!(!ballot.is_due());
    ballot.close();
    assert!(ballot.is_due());
}

#[test]
fn an_extension_adds_to_what_is_left() {
    let mut ballot = with_votes(&[0]);
    ballot.advance(5 * SECOND);
    ballot.extend(10 * SECOND);
    let clock = Clock { remaining: 20 * SECOND, total: 20 * SECOND, paused: false };
    assert_eq!(ballot.clock(), Some(clock));
}

#[test]
fn it_closes_early_once_every_phone_has_voted_but_not_in_an_empty_room() {
    let mut ballot = with_votes(&[]);
    ballot.set_waiting(Some(0));
    ballot.click("a");
    assert!(!ballot.is_due());
    ballot.record(VoterId(0), Some(1));
    ballot.set_waiting(Some(1));
    assert_eq!((ballot.is_due(), ballot.electorate()), (false, Some(3)));
    ballot.set_waiting(Some(0));
    assert!(ballot.is_due());
}

#[test]
fn a_friends_vote_decides_at_once() {
    let mut ballot = ballot(None);
    assert!(!ballot.is_due());
    ballot.record(VoterId(0), Some(2));
    assert_eq!(decide(&ballot, &VoteWeights::default(), 0).unwrap().choice, 2);
}

#[test]
fn lots_fall_on_every_tied_choice_and_on_no_other() {
    let mut ballot = with_votes(&[0, 0, 1, 2, 2]);
    ballot.close();
    let draws = (0..32).map(|seed| decide(&ballot, &VoteWeights::default(), seed).unwrap());
    let drawn: BTreeSet<_> = draws.map(|decision| (decision.choice, decision.tied)).collect();
    assert_eq!(drawn, [(0, vec![0, 2]), (2, vec![0, 2])].into());
}

#[test]
fn weights_can_outvote_heads_and_nonsense_weighs_one() {
    let mut ballot = with_votes(&[0, 0, 1]);
    ballot.close();
    let weights = [(VoterId(0), f64::NAN), (VoterId(2), 2.5)].into_iter().collect();
    let decision = decide(&ballot, &weights, 0).unwrap();
    assert_eq!((decision.ranking(), decision.counts), (vec![1, 0], vec![2, 1, 0]));
}

#[test]
fn a_run_off_is_between_the_three_leaders_unless_one_has_two_thirds_of_the_weight() {
    let finalists = |counts: &[u32], weight: f64, seed: u64| {
        let weights = VoteWeights::from_iter([(VoterId(0), weight)]);
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        finalists(counts, &[(VoterId(0), 0)].into(), &weights, rng)
    };
    assert_eq!(finalists(&[1, 0, 2], 1.0, 0), None);
    assert_eq!(finalists(&[2, 0, 3], 1.0, 0), Some(vec![0, 2]));
    assert_eq!(finalists(&[2, 0, 3], 5.0, 0), None);
    assert_eq!(finalists(&[1, 3, 2, 4], 1.0, 0), Some(vec![1, 2, 3]));
    assert_eq!(finalists(&[1, 3, 2, 4], 2.5, 0), Some(vec![0, 1, 3]));
    let by_lot = BTreeSet::from_iter((0..20).flat_map(|seed| finalists(&[1, 3, 1, 3], 1.0, seed)));
    assert_eq!(by_lot, [vec![0, 1, 3], vec![1, 2, 3]].into());
}
