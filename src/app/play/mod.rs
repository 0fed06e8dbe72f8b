//! The game on the screen: its seats, referee, history and clock, written once for every game.

mod activity;
mod analysis;
mod clock;
mod computer;
mod current;
mod hint;
mod history;
mod input;
mod lesson;
mod messages;
mod opening;
mod playback;
mod referee;
mod search;
mod shown;
mod study;

use bevy::prelude::*;
use rand::SeedableRng;

pub use activity::Activity;
pub use analysis::Analysis;
pub use current::{CurrentGame, Revision, Role, Unsaved};
pub use hint::Hint;
pub use input::{BoardInput, MoveInput};
pub use lesson::Lesson;
pub use messages::*;
pub use opening::{GameClosed, GameOpened, OpenGame};
pub use playback::Playback;
pub use shown::{BoardChanged, Changes, Flipped, Shown};
pub use study::{Description, EngineLine, Study, StudyAction, StudyEngine};

use crate::ai::Random;

pub fn plugin(app: &mut App) {
    // Before the states change, so that all of `Update` sees one game and one activity.
    let between_frames = (
        (clock::tick, history::act).chain().run_if(resource_exists::<CurrentGame>),
        opening::open_game,
    );
    app.insert_resource(Chance(Random::from_rng(&mut rand::rng())))
        .add_sub_state::<Activity>()
        .add_systems(PreUpdate, between_frames.chain())
        .add_plugins((
            analysis::plugin,
            clock::plugin,
            computer::plugin,
            hint::plugin,
            input::plugin,
            lesson::plugin,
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
