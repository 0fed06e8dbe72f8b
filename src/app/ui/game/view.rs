//! The game on the screen, as the interface reads it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::boards::MoveEntry;
use crate::app::play::{Activity, BoardInput, CurrentGame, GameOpened, Hint, Shown};
use crate::app::schedule::{Phase, Screen};
use crate::record::Record;
use crate::rules::Game;

pub fn plugin(app: &mut App) {
    app.init_resource::<Origin>().add_systems(Update, note_origin.in_set(Phase::Stage));
}

/// The screen that Back leads to.
#[derive(Resource, Default)]
struct Origin(Screen);

/// A replay goes back to the list that it was chosen from.
fn note_origin(
    mut openings: MessageReader<GameOpened>,
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    activity: Res<State<Activity>>,
    mut origin: ResMut<Origin>,
) {
    let left = transitions.read().last().and_then(|transition| transition.exited);
    if openings.read().count() > 0 {
        origin.0 =
            left.filter(|&it| it != Screen::Game && activity.is_replay()).unwrap_or_default();
    }
}

#[derive(SystemParam)]
pub struct GameView<'w> {
    pub current: Res<'w, CurrentGame>,
    pub shown: Res<'w, Shown>,
    pub input: Res<'w, BoardInput>,
    pub entry: Res<'w, MoveEntry>,
    activity: Res<'w, State<Activity>>,
    origin: Res<'w, Origin>,
}

impl GameView<'_> {
    pub fn record(&self) -> &Record {
        self.current.record()
    }

    /// With its cursor at the position on the board.
    pub fn game(&self) -> &Game {
        self.shown.game()
    }

    pub fn activity(&self) -> Activity {
        **self.activity
    }

    pub fn origin(&self) -> Screen {
        self.origin.0
    }

    /// It is being played here, and has no result yet.
    pub fn is_in_play(&self) -> bool {
        self.activity.is_live() && !self.current.is_finished()
    }

    pub fn is_lesson(&self) -> bool {
        self.activity() == Activity::Exercise
    }

    pub fn is_reviewing(&self) -> bool {
        self.activity() == Activity::Reviewing
    }

    pub fn can_review(&self) -> bool {
        self.current.can_review(self.activity())
    }

    pub fn can_hint(&self) -> bool {
        Hint::is_allowed(&self.current, self.activity(), &self.input)
    }

    pub fn has_ballots(&self) -> bool {
        self.record().notes().any(|note| note.ballot.is_some())
    }
}
