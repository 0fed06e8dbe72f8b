//! The open game, written once for every kind of game. Nothing here draws.
//!
//! The open game is one entity. It always has a [`Shown`] position and one [mode](mode). Unless it
//! is a lesson or a puzzle, it also has a [`CurrentGame`], which holds its match and its record.

mod actions;
mod computer;
mod confirming;
mod current;
mod editing;
mod exercise;
mod hint;
mod input;
mod judging;
mod messages;
mod mode;
mod opening;
mod playing;
mod practising;
mod premove;
mod referee;
mod replaying;
mod reviewing;
mod search;
mod seats;
mod shown;
mod studying;

use bevy::prelude::*;
use rand::SeedableRng;

pub use actions::Action;
pub use confirming::TurnAnswer;
pub use current::{CurrentGame, Revision, Role, Unsaved};
pub use editing::{Editing, EditorAction};
#[cfg(target_family = "wasm")]
pub use editing::{InterruptedDraft, PositionDraft};
pub use exercise::{Entrance, Exercise, ExerciseAction, ExerciseStage, Sequel, Source};
pub use hint::{AskForHint, Hint};
pub use input::{BoardInput, MoveInput};
pub use judging::Judging;
pub use messages::{
    ActForServer, Feedback, GameEnded, MoveChosen, MoveRefused, MoveRequested, ServerRuling,
};
pub use mode::{Mode, enter_mode, running};
pub use opening::{GameClosed, GameOpened, OpenExercise, OpenGame};
pub use playing::{PlayAction, Playing};
pub use practising::Practising;
pub use premove::{Premove, PremoveAction};
pub use replaying::{Playback, PlaybackSpeed, Replaying};
pub use reviewing::{GameReview, Reviewing};
pub use shown::{BoardChanged, Changes, Flipped, Shown};
pub use studying::{Description, EngineLine, StudyAction, StudyHistory, StudyOptions, Studying};

use crate::ai::Random;
use crate::app::schedule::BeforeUpdate;
use crate::learn::Progress;

pub fn plugin(app: &mut App) {
    let before_update = (
        referee::keep_time,
        // Another window, or a friend's device, may have changed the record.
        shown::follow_record,
        reviewing::leave_turning_point,
        playing::act,
        actions::act,
        playing::note_looking_back,
        shown::follow_record,
        (messages::discard::<PlayAction>, messages::discard::<Action>),
        opening::open,
    );
    app.insert_resource(Chance(Random::from_rng(&mut rand::rng())))
        .init_resource::<Learner>()
        .add_message::<Action>()
        .add_message::<PlayAction>()
        .add_systems(PreUpdate, before_update.chain().in_set(BeforeUpdate))
        .add_plugins((
            computer::plugin,
            confirming::plugin,
            editing::plugin,
            exercise::plugin,
            hint::plugin,
            input::plugin,
            judging::plugin,
            messages::plugin,
            opening::plugin,
            premove::plugin,
            referee::plugin,
            replaying::plugin,
            reviewing::plugin,
            shown::plugin,
            studying::plugin,
        ));
}

/// All that a game leaves to chance comes from here: the die, the computer's choices, and lots.
#[derive(Resource, Deref, DerefMut)]
pub struct Chance(pub Random);

/// What the player at this device has learnt. The library keeps it in step with the store.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Learner(pub Progress);
