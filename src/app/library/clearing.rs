//! Asks a browser not to clear its storage, and warns the player if it still may.

use bevy::prelude::*;

use super::Library;
use crate::app::notices::Notices;
use crate::app::platform;
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::i18n::tr;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (ask, warn_once.run_if(in_state(Screen::Menu))).chain());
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

fn warn_once(library: Res<Library>, mut settings: ResMut<Settings>, mut notices: ResMut<Notices>) {
    if !settings.warned_of_clearing && notices.news().is_none() && library.may_be_cleared() {
        notices.tell(tr!("library-may-clear-notice"));
        settings.warned_of_clearing = true;
    }
}
