//! Whether the board shows its learner's aid.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::aid_of;
use crate::app::play::{CurrentGame, Exercise, Mode, Practising, Reviewing, Shown, Studying};
use crate::app::settings::Settings;
use crate::i18n::Phrase;
use crate::learn::Claim;

/// Something that a board can mark for a learner.
pub struct Aid {
    /// The label of its switch in the settings.
    pub setting: Phrase,
    /// The tooltip of its command, such as "Mark squares that need one more piece".
    pub tooltip: Phrase,
    /// Makes the label of its command from whether it is shown, if the aid is an overlay. An overlay
    /// helps to read a position, and gives no move away.
    pub overlay_label: Option<fn(bool) -> Phrase>,
}

impl Aid {
    fn is_overlay(&self) -> bool {
        self.overlay_label.is_some()
    }

    /// The setting that shows this aid while a game is being played.
    pub fn setting_in_play<'a>(&self, settings: &'a mut Settings) -> &'a mut bool {
        if self.is_overlay() { &mut settings.overlay_in_play } else { &mut settings.aid }
    }
}

/// Finds the setting that shows the aid of the game on the screen.
#[derive(SystemParam)]
pub struct AidSwitch<'w, 's> {
    current: Option<Single<'w, 's, &'static CurrentGame>>,
    shown: Single<'w, 's, &'static Shown>,
    mode: Mode<'w, 's>,
    exercise: Option<Single<'w, 's, &'static Exercise>>,
}

impl AidSwitch<'_, '_> {
    /// The board's aid, if it may be shown now.
    pub fn aid(&self) -> Option<Aid> {
        if self.current.as_ref().is_some_and(|current| !current.allows_help()) {
            return None;
        }
        let aid = aid_of(self.shown.game().kind())?;
        let Some(exercise) = &self.exercise else { return Some(aid) };
        let teaches_a_rule =
            exercise.lesson().is_some_and(|(lesson, step)| lesson.steps[step].claim == Claim::Rule);
        (aid.is_overlay() && !teaches_a_rule).then_some(aid)
    }

    /// Whether the aid is an overlay on a game that is being examined and not played. An overlay has
    /// a setting of its own there.
    pub fn is_overlay(&self) -> bool {
        let is_examining = self.mode.is::<Reviewing>()
            || self.mode.is::<Studying>()
            || self.mode.is::<Practising>();
        is_examining && self.aid().is_some_and(|aid| aid.is_overlay())
    }

    pub fn is_on(&self, settings: &Settings) -> bool {
        let Some(aid) = self.aid() else { return false };
        if self.is_overlay() {
            settings.overlay
        } else if aid.is_overlay() {
            settings.overlay_in_play
        } else {
            settings.aid
        }
    }

    pub fn toggle(&self, settings: &mut Settings) {
        let Some(aid) = self.aid() else { return };
        let setting =
            if self.is_overlay() { &mut settings.overlay } else { aid.setting_in_play(settings) };
        *setting = !*setting;
    }
}

/// A run condition that holds while the aid is switched on.
pub(super) fn shows_aid(switch: Option<AidSwitch>, settings: Res<Settings>) -> bool {
    switch.is_some_and(|switch| switch.is_on(&settings))
}
