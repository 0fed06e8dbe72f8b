//! What the player is doing with the game on the screen.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::schedule::Screen;

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Game)]
pub enum Activity {
    /// The game waits for the die that says who starts, unless someone moves.
    RollingDie,
    /// The board shows the live node, which may be the game's end.
    #[default]
    Playing,
    /// The board is covered, and everything waits.
    Paused,
    /// The board shows another node, while the game goes on at the live one.
    LookingBack,
    /// A stored game is being looked at, and stays as it is.
    Replaying,
    /// A replay with the coach's verdicts. At a turning point it has an exercise on the board.
    Reviewing,
    /// The board shows any line of the record, and takes moves for either side. A game in progress waits.
    Studying,
    /// A position is being set up, to be studied.
    Editing,
    /// A step of a lesson or a puzzle, which is saved as no game.
    Exercise,
}

impl Activity {
    /// The game is being played in this window, if only after a wait.
    pub fn is_live(self) -> bool {
        matches!(self, Self::RollingDie | Self::Playing | Self::Paused | Self::LookingBack)
    }

    /// Clocks run, and those who are not at the screen make their moves.
    pub fn is_running(self) -> bool {
        matches!(self, Self::Playing | Self::LookingBack)
    }

    pub fn is_replay(self) -> bool {
        matches!(self, Self::Replaying | Self::Reviewing)
    }

    pub fn is_study(self) -> bool {
        matches!(self, Self::Studying | Self::Editing)
    }
}

/// A run condition for [`Activity::is_running`].
pub(super) fn running(activity: Option<Res<State<Activity>>>) -> bool {
    activity.is_some_and(|activity| activity.is_running())
}

/// The activity as it will be once the states have changed.
#[derive(SystemParam)]
pub(super) struct NextActivity<'w> {
    now: Res<'w, State<Activity>>,
    next: ResMut<'w, NextState<Activity>>,
}

impl NextActivity<'_> {
    pub fn get(&self) -> Activity {
        match *self.next {
            NextState::Pending(next) | NextState::PendingIfNeq(next) => next,
            NextState::Unchanged => **self.now,
        }
    }

    pub fn set(&mut self, activity: Activity) {
        NextState::set_if_neq(&mut self.next, activity);
    }
}
