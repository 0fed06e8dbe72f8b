//! Ratings against Glicko-2's arithmetic, and against players of known strength.

use chrono::TimeDelta;
use rand::{RngExt, SeedableRng};

use super::progress::{day, rated};
use crate::ai::Random;
use crate::learn::rating::Ladder;
use crate::learn::{Progress, RatingHistory, Standing, opponent_rating};
use crate::rules::GameKind::{Dots, Tribe};
use crate::rules::{Level, RuleSet, Variant};

fn play(progress: &mut Progress, number: i64, against: u16, standing: Standing) {
    let at = day(0) + TimeDelta::hours(number);
    progress.add_game(at, rated(Dots, against, standing, at));
}

#[test]
fn each_opponent_is_rated_above_the_last_by_what_the_arena_measured() {
    for variant in Variant::all() {
        let ratings = Level::ALL.map(|level| opponent_rating(variant, level));
        assert!(ratings.is_sorted_by(|one, next| one < next), "{ratings:?}");
    }
    // A score of 71% is a step of 156 points, and one of 85% a step of 301.
    let lowest = [0, 1, 2].map(|rung| opponent_rating(Dots.into(), Level::ALL[rung]));
    assert_eq!(lowest, [400, 560, 860]);
}

#[test]
fn a_first_game_moves_the_rating_as_the_formula_says_and_in_its_own_game_only() {
    // These follow from Glickman's "Example of the Glicko-2 system", for 450 ± 350 against 400 ± 50.
    for (standing, after) in [(Standing::Won, 602), (Standing::Drawn, 425), (Standing::Lost, 248)] {
        let mut progress = Progress::default();
        play(&mut progress, 0, 400, standing);
        assert_eq!(RatingHistory::of(&progress, Dots.into()).rating(), Some(after));
        assert_eq!(RatingHistory::of(&progress, Tribe.into()).rating(), None);
    }
}

#[test]
fn a_player_who_takes_the_suggested_opponent_comes_near_their_true_strength() {
    for (seed, strength) in [300_u16, 900, 1500, 2400].into_iter().enumerate() {
        let mut random = Random::seed_from_u64(seed as u64);
        let mut progress = Progress::default();
        for number in 0..150 {
            let suggested = RatingHistory::of(&progress, Dots.into()).nearest_opponent();
            let against = opponent_rating(Dots.into(), suggested.unwrap_or(Level::GENTLEST));
            let deficit = f64::from(against) - f64::from(strength);
            let wins = random.random_bool(1.0 / (1.0 + 10_f64.powf(deficit / 400.0)));
            play(&mut progress, number, against, if wins { Standing::Won } else { Standing::Lost });
        }
        let rating = RatingHistory::of(&progress, Dots.into()).rating().unwrap();
        assert!(rating.abs_diff(strength) < 200, "{rating} for {strength}");
    }
}

#[test]
fn losses_without_end_stop_at_the_lowest_rating() {
    let mut progress = Progress::default();
    for number in 0..300 {
        play(&mut progress, number, 400, Standing::Lost);
    }
    assert_eq!(RatingHistory::of(&progress, Dots.into()).rating(), Some(100));
}

#[test]
fn a_variant_has_its_own_steps_if_they_have_been_measured() {
    let steps = |score| format!("({})", [score; 8].join(", "));
    let text = format!("(scores: {}, variants: {{Russian: {}}})", steps("0.8"), steps("0.7"));
    let ladder: Ladder = ron::from_str(&text).unwrap();
    let first_step = |rules| ladder.steps(rules)[0];
    assert_eq!(
        [None, Some(RuleSet::Russian), Some(RuleSet::Pool)].map(first_step),
        [0.8, 0.7, 0.8]
    );
}
