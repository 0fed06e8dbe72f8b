//! The game on the screen: its seats, referee, history and clock, written once for every game.

mod actions;
mod activity;
mod clock;
mod computer;
mod current;
mod exercise;
mod hint;
mod history;
mod input;
mod judging;
mod messages;
mod opening;
mod playback;
mod referee;
mod review;
mod search;
mod shown;
mod study;

use bevy::prelude::*;
use rand::SeedableRng;

pub use activity::Activity;
pub use current::{CurrentGame, Revision, Role, Unsaved};
pub use exercise::{Entrance, Exercise, ExerciseAction, Sequel, Source, Stage};
pub use hint::Hint;
pub use input::{BoardInput, MoveInput};
pub use judging::Judging;
pub use messages::*;
pub use opening::{GameClosed, GameOpened, OpenGame};
pub use playback::Playback;
pub use review::GameReview;
pub use shown::{BoardChanged, Changes, Flipped, Shown};
pub use study::{Description, EngineLine, Study, StudyAction, StudyEngine};

use crate::ai::Random;
use crate::learn::Progress;

pub fn plugin(app: &mut App) {
    // Before the states change, so that all of `Update` sees one game and one activity.
    let between_frames = (
        (clock::tick, review::leave_turning_point, actions::act)
            .chain()
            .run_if(resource_exists::<CurrentGame>),
        opening::open_game,
    );
    app.insert_resource(Chance(Random::from_rng(&mut rand::rng())))
        .init_resource::<Learner>()
        .add_sub_state::<Activity>()
        .add_systems(PreUpdate, between_frames.chain())
        .add_plugins((
            exercise::plugin,
            clock::plugin,
            computer::plugin,
            hint::plugin,
            input::plugin,
            judging::plugin,
            review::plugin,
            messages::plugin,
            opening::plugin,
            playback::plugin,
            referee::plugin,
            shown::plugin,
            study::plugin,
        ));
}

/// All that a game leaves to chance comes from here: the die, the computer's choices, and lots.
#[derive(Resource, Deref, DerefMut)]
pub struct Chance(pub Random);

/// What the player at this device has learnt. The library keeps it in step with the store.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Learner(pub Progress);
