//! Whether the board shows its learner's aid.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Aid, board};
use crate::app::play::{Activity, CurrentGame, Exercise, Shown};
use crate::app::settings::Settings;
use crate::learn::Claim;

#[derive(SystemParam)]
pub struct AidSwitch<'w> {
    current: Res<'w, CurrentGame>,
    shown: Res<'w, Shown>,
    activity: Res<'w, State<Activity>>,
    exercise: Option<Res<'w, Exercise>>,
}

impl AidSwitch<'_> {
    /// The board's aid, if it may be shown now.
    pub fn aid(&self) -> Option<Aid> {
        let aid = board(self.shown.game().kind()).aid().filter(|_| self.current.allows_help())?;
        let Some(exercise) = &self.exercise else { return Some(aid) };
        let is_on_rules =
            exercise.lesson().is_some_and(|(it, step)| it.steps[step].claim == Claim::Rule);
        (aid.overlay.is_some() && !is_on_rules).then_some(aid)
    }

    /// Where a game is looked into, and not played, an overlay has a setting of its own.
    pub fn is_overlay(&self) -> bool {
        let looks_into = matches!(
            **self.activity,
            Activity::Reviewing | Activity::Studying | Activity::Exercise
        );
        looks_into && self.aid().is_some_and(|aid| aid.overlay.is_some())
    }

    pub fn is_on(&self, settings: &Settings) -> bool {
        match self.aid() {
            _ if self.is_overlay() => settings.overlay,
            Some(Aid { overlay: Some(_), .. }) => settings.overlay_in_play,
            aid => aid.is_some() && settings.aid,
        }
    }

    pub fn toggle(&self, settings: &mut Settings) {
        match self.aid() {
            _ if self.is_overlay() => settings.overlay ^= true,
            aid => aid.into_iter().for_each(|aid| *aid.setting_in_play(settings) ^= true),
        }
    }
}

impl Aid {
    pub fn setting_in_play<'a>(&self, settings: &'a mut Settings) -> &'a mut bool {
        if self.overlay.is_some() { &mut settings.overlay_in_play } else { &mut settings.aid }
    }
}

/// A run condition.
pub(super) fn shows_aid(switch: Option<AidSwitch>, settings: Res<Settings>) -> bool {
    switch.is_some_and(|switch| switch.is_on(&settings))
}
