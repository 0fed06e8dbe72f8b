//! Ratings, by Glicko-2. The opponents' are fixed, and a player's follows from their rated games.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Deserialize;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use super::{Progress, Standing, per_game};
use crate::games::with_games;
use crate::record::Date;
use crate::rules::{Level, RuleSet, Variant};

/// The scale is anchored at the gentlest opponent.
const GENTLEST_RATING: f64 = 400.0;
/// The arena's scripted beginner is about this strong.
const NEW_PLAYER: Glicko2Rating = Glicko2Rating { rating: 450.0, ..Glicko2Rating::new() };
/// The arena measures the step between two opponents to within about this many points.
const OPPONENT_DEVIATION: f64 = 50.0;
/// A long run of losses to the gentlest opponent takes no rating below this.
const LOWEST_RATING: f64 = 100.0;
/// After so many weeks without a game, a rating grows no less certain.
const MOST_IDLE_WEEKS: i64 = 520;

with_games!(per_game, ladder, "opponents", Ladder);

/// Each level's share of the points against the level below, from the second level up.
type Steps = [f64; Level::ALL.len() - 1];

/// What the arena has measured of one game's opponents.
#[derive(Deserialize)]
pub struct Ladder {
    scores: Steps,
    /// A variant that is not listed here has the plain game's steps.
    #[serde(default)]
    variants: BTreeMap<RuleSet, Steps>,
}

impl Ladder {
    pub(super) fn steps(&self, rules: Option<RuleSet>) -> &Steps {
        rules.and_then(|rules| self.variants.get(&rules)).unwrap_or(&self.scores)
    }
}

/// Returns an opponent's rating, to the nearest ten.
pub fn opponent_rating(variant: Variant, level: Level) -> u16 {
    let mut rating = GENTLEST_RATING;
    for score in &ladder(variant.kind).steps(variant.rules)[..level.rung()] {
        // This is the difference of ratings at which the scale expects that score.
        rating += 400.0 * (score / (1.0 - score)).log10();
    }
    (rating / 10.0).round() as u16 * 10
}

/// What one rated game did to the player's rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    pub started: Date,
    pub ended: Date,
    pub before: u16,
    pub after: u16,
}

impl RatingChange {
    pub fn points(self) -> i32 {
        i32::from(self.after) - i32::from(self.before)
    }
}

/// The opponents on either side of a rating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Neighbours {
    pub below: Option<Level>,
    pub above: Option<Level>,
}

/// A player's rating in one variant, from their first rated game to their last. It is worked
/// out from the games, so copies of the progress that hold the same games give the same rating.
#[derive(Clone, Debug, PartialEq)]
pub struct RatingHistory {
    variant: Variant,
    changes: Vec<RatingChange>,
}

impl RatingHistory {
    pub fn of(progress: &Progress, variant: Variant) -> Self {
        let mut player = NEW_PLAYER;
        let mut changes: Vec<RatingChange> = Vec::new();
        for (started, game) in progress.games(variant) {
            let Some(opponent_rating) = game.opponent_rating else { continue };
            let idle_weeks = changes.last().map_or(0, |last| (game.ended - last.ended).num_weeks());
            for _ in 0..idle_weeks.min(MOST_IDLE_WEEKS) {
                player = decay_deviation(&player);
            }
            let before = player.rating.round() as u16;
            player = after_game(&player, opponent_rating, game.standing);
            let after = player.rating.round() as u16;
            changes.push(RatingChange { started, ended: game.ended, before, after });
        }
        Self { variant, changes }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn changes(&self) -> &[RatingChange] {
        &self.changes
    }

    /// A player has no rating before their first rated game.
    pub fn rating(&self) -> Option<u16> {
        self.changes.last().map(|change| change.after)
    }

    /// Returns the change that the game which started at this time made, if it was rated.
    pub fn change_by(&self, started: Date) -> Option<RatingChange> {
        self.changes.iter().rev().find(|change| change.started == started).copied()
    }

    /// Adds up the changes of the games that ended in a period, if there are any.
    pub fn points_during(&self, period: RangeInclusive<Date>) -> Option<i32> {
        let in_period = self.changes.iter().filter(|change| period.contains(&change.ended));
        in_period.map(|change| change.points()).reduce(|sum, points| sum + points)
    }

    pub fn neighbours(&self) -> Neighbours {
        let is_reached =
            |&level: &Level| Some(opponent_rating(self.variant, level)) <= self.rating();
        Neighbours {
            below: Level::ALL.into_iter().rfind(is_reached),
            above: Level::ALL.into_iter().find(|level| !is_reached(level)),
        }
    }

    /// Returns the opponent whose rating is nearest to the player's.
    pub fn nearest_opponent(&self) -> Option<Level> {
        let rating = self.rating()?;
        let distance = |&level: &Level| opponent_rating(self.variant, level).abs_diff(rating);
        Level::ALL.into_iter().min_by_key(distance)
    }
}

fn after_game(player: &Glicko2Rating, opponent_rating: u16, standing: Standing) -> Glicko2Rating {
    let opponent = Glicko2Rating {
        rating: opponent_rating.into(),
        deviation: OPPONENT_DEVIATION,
        ..Glicko2Rating::new()
    };
    let outcome = match standing {
        Standing::Won => Outcomes::WIN,
        Standing::Drawn => Outcomes::DRAW,
        Standing::Lost => Outcomes::LOSS,
    };
    let (player, _) = glicko2(player, &opponent, &outcome, &Glicko2Config::new());
    Glicko2Rating { rating: player.rating.max(LOWEST_RATING), ..player }
}
