//! What the player is doing with the open game.
//!
//! Each mode is a component of the open game's entity, and holds that mode's data. The entity has
//! one of them at a time. A plugin that keeps data of its own for a mode makes it a required
//! component of that mode, and the data then comes and goes with the mode.

use bevy::ecs::archetype::Archetype;
use bevy::ecs::component::Components;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Editing, Exercise, Playing, Practising, Replaying, Reviewing, Shown, Studying};

/// An [`Exercise`] belongs to the review or the practice that it was opened in, so it goes too.
type AnyMode = (Playing, Replaying, Reviewing, Studying, Editing, Practising, Exercise);

/// Ends the open game's mode, and begins another.
pub fn enter_mode(mode: impl Bundle) -> impl EntityCommand {
    |mut game: EntityWorldMut| {
        game.remove_with_requires::<AnyMode>().insert(mode);
    }
}

/// Tells the mode to a system that serves several. With no game open, every answer is no.
#[derive(SystemParam)]
pub struct Mode<'w, 's> {
    playing: Query<'w, 's, &'static Playing>,
    game: Query<'w, 's, &'static Archetype, With<Shown>>,
    components: &'w Components,
}

impl Mode<'_, '_> {
    pub fn is<M: Component>(&self) -> bool {
        let Some(mode) = self.components.component_id::<M>() else { return false };
        self.game.iter().any(|archetype| archetype.contains(mode))
    }

    pub fn playing(&self) -> Option<Playing> {
        self.playing.single().ok().copied()
    }

    /// Whether the game is being played in this window. It may be paused, or looked back at.
    pub fn is_playing(&self) -> bool {
        self.playing().is_some()
    }

    /// Whether clocks run, and those who are not at the screen make their moves.
    pub fn is_running(&self) -> bool {
        self.playing().is_some_and(Playing::is_running)
    }

    /// Whether a stored game is stepped through, with the coach or without.
    pub fn is_replay(&self) -> bool {
        self.is::<Replaying>() || self.is::<Reviewing>()
    }

    /// Whether the study board is open, or its position editor.
    pub fn is_study(&self) -> bool {
        self.is::<Studying>() || self.is::<Editing>()
    }
}

/// A run condition for [`Mode::is_running`].
pub fn running(mode: Mode) -> bool {
    mode.is_running()
}
