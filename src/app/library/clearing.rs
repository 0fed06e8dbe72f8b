//! Asks a browser not to clear its storage, and says whether it still may.

use bevy::prelude::*;

use super::Library;
use crate::app::platform;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, ask);
}

impl Library {
    fn has_something_to_keep(&self) -> bool {
        self.games().any(|game| game.is_stored && game.moves > 0)
    }

    pub fn may_be_cleared(&self) -> bool {
        platform::may_clear_storage() && self.has_something_to_keep()
    }
}

fn ask(library: Res<Library>, mut has_asked: Local<bool>) {
    if !*has_asked && library.has_something_to_keep() {
        platform::ask_to_persist();
        *has_asked = true;
    }
}
