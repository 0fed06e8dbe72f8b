//! The choice of a game at the top of Learn, Progress and the top ten, which all keep the same one.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::controls;
use crate::app::library::Library;
use crate::app::play::Shown;
use crate::app::schedule::Screen;
use crate::rules::GameKind;

pub fn plugin(app: &mut App) {
    app.init_resource::<GameTabs>()
        .add_systems(Update, follow_open_game)
        .add_systems(OnEnter(Screen::Learn), begin_with_last_played)
        .add_systems(OnEnter(Screen::Progress), begin_with_last_played);
}

/// The choice follows the game on the screen, until another is made.
#[derive(Resource, Default)]
pub struct GameTabs {
    chosen: Option<GameKind>,
}

fn follow_open_game(shown: Single<&Shown>, mut tabs: ResMut<GameTabs>) {
    tabs.chosen = Some(shown.game().kind());
}

fn begin_with_last_played(library: Res<Library>, mut tabs: ResMut<GameTabs>) {
    if tabs.chosen.is_none() {
        let latest = library.games().min_by_key(|game| game.recency());
        tabs.chosen = latest.map(|game| game.setup.kind());
    }
}

impl GameTabs {
    /// Shows the tabs, and returns the game that is chosen.
    pub fn show(&mut self, ui: &mut Ui) -> GameKind {
        let kind = self.chosen.get_or_insert(GameKind::ALL[0]);
        controls::choice(ui, "", kind, GameKind::ALL.iter().map(|&kind| (kind, kind.phrase())));
        *kind
    }
}
