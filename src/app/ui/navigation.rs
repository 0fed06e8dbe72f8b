//! Where Back leads, from a button, Esc, or the browser.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Dialog;
use crate::app::pacing::Pacing;
use crate::app::platform;
use crate::app::play::{GameOpened, Mode};
use crate::app::schedule::{Phase, Screen};

pub fn plugin(app: &mut App) {
    let systems = (note_origin.in_set(Phase::Stage), follow_history.after(Phase::Effects));
    app.init_resource::<Origin>().add_systems(Update, systems);
}

/// The screen that a game was opened from.
#[derive(Resource, Default)]
struct Origin(Screen);

/// A replay, a study or an exercise goes back to the list that it, or the one before it, was chosen from.
fn note_origin(
    mut openings: MessageReader<GameOpened>,
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    mode: Mode,
    mut origin: ResMut<Origin>,
) {
    let left = transitions.read().last().and_then(|transition| transition.exited);
    if openings.read().count() > 0 {
        let list = left.filter(|&it| it != Screen::Game).unwrap_or(origin.0);
        origin.0 = if mode.is_playing() { Screen::Menu } else { list };
    }
}

#[derive(SystemParam)]
pub struct Navigation<'w> {
    pub dialog: ResMut<'w, Dialog>,
    screen: Res<'w, State<Screen>>,
    next: ResMut<'w, NextState<Screen>>,
    origin: Res<'w, Origin>,
}

impl Navigation<'_> {
    pub fn screen(&self) -> Screen {
        **self.screen
    }

    fn above(&self, screen: Screen) -> Option<Screen> {
        match screen {
            Screen::Menu => None,
            Screen::Game => Some(self.origin.0),
            Screen::Library | Screen::Progress | Screen::Learn => Some(Screen::Menu),
            Screen::TopTen => Some(Screen::Progress),
            Screen::Collection => Some(Screen::Library),
        }
    }

    /// The screen one up from this one.
    pub fn parent(&self) -> Option<Screen> {
        self.above(self.screen())
    }

    /// How many steps back the bare menu is.
    fn depth(&self) -> u32 {
        let screens = std::iter::successors(self.parent(), |&screen| self.above(screen));
        screens.count() as u32 + u32::from(!self.dialog.is_closed())
    }

    pub fn go_to(&mut self, screen: Screen) {
        NextState::set_if_neq(&mut self.next, screen);
    }

    pub fn go_back(&mut self) {
        match self.parent().filter(|_| self.dialog.is_closed()) {
            Some(parent) => self.go_to(parent),
            None => self.dialog.close(),
        }
    }
}

fn follow_history(mut navigation: Navigation, mut pacing: ResMut<Pacing>) {
    if platform::follow_history(navigation.depth()) {
        navigation.go_back();
        pacing.keep_drawing();
    }
}
