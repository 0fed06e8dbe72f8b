//! Turns the player's games into progress: wins and losses, ratings, and accuracy.

mod accuracy;
mod counting;
mod own_game;
mod reviewed;

use std::collections::BTreeMap;
use std::ops::Index;

use bevy::prelude::*;

pub use own_game::is_large_enough_to_rate;

use super::play::Learner;
use super::schedule::Phase;
use crate::learn::{Progress, RatingChange, RatingHistory};
use crate::record::Record;
use crate::rules::Variant;

pub fn plugin(app: &mut App) {
    let systems = (
        counting::count_ending,
        counting::count_library,
        reviewed::note_open_review,
        accuracy::review_in_background,
        update_ratings.run_if(resource_changed::<Learner>),
    );
    app.insert_resource(Ratings::of(&Progress::default()))
        .init_resource::<accuracy::BackgroundReview>()
        .add_systems(Update, systems.chain().after(Phase::Effects));
}

/// The player's rating in each variant. Working one out takes all its games, so it is kept.
#[derive(Resource)]
pub struct Ratings(BTreeMap<Variant, RatingHistory>);

impl Ratings {
    fn of(progress: &Progress) -> Self {
        Self(
            Variant::all().map(|variant| (variant, RatingHistory::of(progress, variant))).collect(),
        )
    }

    /// Returns the change that a game made to the player's rating, if it was rated.
    pub fn change_by(&self, record: &Record) -> Option<RatingChange> {
        // A game that was reopened has the same start, but its present ending was not the rated one.
        if record.flags.used_undo || record.flags.imported {
            return None;
        }
        self[record.game().setup().variant()].change_by(record.started?)
    }
}

impl Index<Variant> for Ratings {
    type Output = RatingHistory;

    fn index(&self, variant: Variant) -> &RatingHistory {
        &self.0[&variant]
    }
}

fn update_ratings(learner: Res<Learner>, mut ratings: ResMut<Ratings>) {
    *ratings = Ratings::of(&learner);
}
