//! Puts a game on the screen, and takes it off.

use bevy::prelude::*;

use super::{Activity, CurrentGame, Exercise, Flipped, Role, Shown, Source, Unsaved};
use crate::app::platform;
use crate::app::schedule::Screen;
use crate::record::{Controller, Record};
use crate::rules::GameKind;
use crate::store::{GameId, Summary};

pub fn plugin(app: &mut App) {
    app.add_message::<OpenGame>()
        .add_message::<GameOpened>()
        .add_message::<GameClosed>()
        .add_systems(OnExit(Screen::Game), |world: &mut World| close_game(world, false));
}

/// Puts a game on the screen, in place of any other. It goes on if it is in progress. If not, it is
/// replayed if it was played here, and else studied.
#[derive(Message)]
pub struct OpenGame {
    game: CurrentGame,
    exercise: Option<Exercise>,
    /// Without a wish, someone who plays alone at the screen has their own side nearest.
    pub(super) flipped: Option<Flipped>,
    /// The game that it replaces is not worth keeping.
    pub(super) discards: bool,
    pub(super) is_rematch: bool,
    /// Unless it is in progress, it is studied from after so many moves.
    study_at: Option<usize>,
    is_reviewed: bool,
}

impl OpenGame {
    fn of(game: CurrentGame) -> Self {
        Self {
            game,
            exercise: None,
            flipped: None,
            discards: false,
            is_rematch: false,
            study_at: None,
            is_reviewed: false,
        }
    }

    pub fn new(record: Record) -> Self {
        Self::of(CurrentGame::new(record))
    }

    pub fn stored(id: GameId, record: Record) -> Self {
        Self::of(CurrentGame::stored(id, record))
    }

    /// A later state of a stored game, which takes its place and keeps its name.
    pub fn replacing(stored: &Summary, mut record: Record) -> Self {
        if stored.name.is_some() {
            record.rename(stored.name.clone());
        }
        Self::of(CurrentGame::replacing(stored, record))
    }

    /// It is stored once something has been done to it.
    pub fn blank(record: Record) -> Self {
        let mut opening = Self::new(record);
        opening.game.forget_stored();
        opening
    }

    pub fn studied_after(self, moves: usize) -> Self {
        Self { study_at: Some(moves), ..self }
    }

    /// For a game that is refereed elsewhere.
    pub fn taking_part_as(mut self, role: Role) -> Self {
        self.game.role = role;
        self
    }

    pub fn id(&self) -> &GameId {
        &self.game.id
    }

    /// It opens in the review, if it can have one.
    pub fn reviewed(self) -> Self {
        Self { is_reviewed: true, ..self }
    }

    pub fn exercise(kind: GameKind, source: Source) -> Option<Self> {
        let (exercise, record) = Exercise::set_up(kind, source)?;
        Some(Self { exercise: Some(exercise), ..Self::new(record) })
    }
}

#[derive(Message)]
pub struct GameOpened {
    pub is_rematch: bool,
    /// It is the first since a page in a room was reloaded, so the others may be waiting for a rematch.
    pub is_back: bool,
}

/// A game has left the screen. No exercise is reported, nor a game that was only watched.
#[derive(Message)]
pub struct GameClosed {
    pub game: CurrentGame,
    pub is_discarded: bool,
}

pub(super) fn open_game(world: &mut World, mut has_opened: Local<bool>) {
    let Some(OpenGame { game, exercise, flipped, discards, is_rematch, study_at, is_reviewed }) =
        world.resource_mut::<Messages<OpenGame>>().drain().last()
    else {
        return;
    };
    close_game(world, discards);
    let record = game.record();
    let is_fresh = game.base().is_none() && record.game().line().is_empty();
    // An ending that has just arrived is news, and gets its result.
    let is_from_friend = record.has_friend() && game.unsaved() == Unsaved::Change;
    let activity = match exercise {
        Some(_) => Activity::Exercise,
        None if is_reviewed && game.can_review(Activity::Replaying) => Activity::Reviewing,
        None if record.flags.imported || record.flags.study => Activity::Studying,
        None if study_at.is_some() && !record.is_in_progress() => Activity::Studying,
        None if record.final_result().is_some() && !is_from_friend => Activity::Replaying,
        None if is_fresh && record.seen_roll().is_some() => Activity::RollingDie,
        None => Activity::Playing,
    };
    let controllers = Vec::from_iter(record.players.iter().map(|player| player.controller));
    let is_alone_on_top = matches!(
        controllers[..],
        [Controller::Person, Controller::Computer(_) | Controller::Friend]
    );
    world.insert_resource(flipped.unwrap_or(Flipped(is_alone_on_top)));
    let mut shown = Shown::new(&game, is_fresh);
    if activity == Activity::Studying {
        shown.seek(study_at.unwrap_or(0));
    }
    world.insert_resource(shown);
    world.insert_resource(game);
    if let Some(exercise) = exercise {
        world.insert_resource(exercise);
    }
    NextState::set_if_neq(&mut world.resource_mut(), Screen::Game);
    NextState::set_if_neq(&mut world.resource_mut(), activity);
    let is_back = !std::mem::replace(&mut *has_opened, true) && platform::was_online();
    world.write_message(GameOpened { is_rematch, is_back });
}

fn close_game(world: &mut World, is_discarded: bool) {
    world.remove_resource::<Shown>();
    let source = world.remove_resource::<Exercise>().map(|it| it.source);
    if let Some(game) = world.remove_resource::<CurrentGame>()
        && matches!(source, None | Some(Source::TurningPoint(_)))
        && game.role != Role::Watcher
    {
        world.write_message(GameClosed { game, is_discarded });
    }
}
