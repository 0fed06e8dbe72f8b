//! The desktop's part of Settings that builds the large endgame tables.

use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::controls::{self, button};
use super::flow;
use super::style::theme;
use crate::ai::endgames::{
    BuildProgress, GAME, TableBuildError, build_large, has_large, most_pieces,
};
use crate::app::pacing::Pacing;
use crate::app::settings::Settings;
use crate::i18n::{Phrase, tr};
use crate::rules::RuleSet;

#[derive(SystemParam)]
pub struct TableSettings<'w, 's> {
    /// The rule set whose tables are shown.
    rules: Local<'s, RuleSet>,
    tables: Local<'s, LargeTables>,
    pacing: ResMut<'w, Pacing>,
}

impl TableSettings<'_, '_> {
    /// Shows the tables of the rule set that was last chosen for a game, unless another's are being
    /// built.
    pub fn show(&mut self, ui: &mut Ui, settings: &Settings) {
        let chosen = settings.lineup(GAME).setup.rule_set().unwrap_or_default();
        if chosen != *self.rules && !matches!(*self.tables, LargeTables::Building(..)) {
            *self.rules = chosen;
            *self.tables = LargeTables::Unknown;
        }
        self.tables.show(ui, *self.rules, &mut self.pacing);
    }
}

/// The state of a rule set's large tables. A build goes on when the dialog is closed.
#[derive(Default)]
pub enum LargeTables {
    #[default]
    Unknown,
    /// If a build has failed, this holds the reason.
    Missing(Option<Phrase>),
    Building(Arc<BuildProgress>, JoinHandle<Result<(), TableBuildError>>),
    Ready,
}

impl LargeTables {
    fn start(rules: RuleSet) -> Self {
        let progress = Arc::<BuildProgress>::default();
        let shared = progress.clone();
        Self::Building(progress, thread::spawn(move || build_large(rules, &shared)))
    }

    /// Takes the result of a build that has finished, and looks on the disk if nothing is known.
    fn settled(self, rules: RuleSet) -> Self {
        match self {
            Self::Building(_, build) if build.is_finished() => match build.join() {
                Ok(Ok(())) => Self::Unknown.settled(rules),
                Ok(Err(error)) => Self::Missing(Some(error.phrase())),
                Err(_) => Self::Missing(Some(tr!("coach-tables-crashed"))),
            },
            Self::Unknown if has_large(rules) => Self::Ready,
            Self::Unknown => Self::Missing(None),
            other => other,
        }
    }

    fn show(&mut self, ui: &mut Ui, rules: RuleSet, pacing: &mut Pacing) {
        *self = std::mem::take(self).settled(rules);
        let pieces = most_pieces(rules);
        controls::heading(ui, tr!("coach-tables-heading", game = GAME.phrase(), pieces = pieces));
        match self {
            Self::Building(progress, _) => {
                let share = progress.share(rules);
                let track = flow::strip(ui, 6.0);
                controls::progress(ui, track, share, theme(ui).ink);
                let percent = format!("{:.0}", 100.0 * share);
                controls::caption(ui, tr!("coach-tables-progress", percent = percent));
                if button(tr!("coach-tables-cancel")).fill(ui) {
                    progress.cancel();
                    *self = Self::Missing(None);
                }
                pacing.draw_in(Duration::from_millis(500));
            }
            Self::Missing(failure) => {
                let offer = tr!("coach-tables-offer", rules = rules.phrase(), pieces = pieces - 1);
                controls::caption(ui, offer);
                if let Some(reason) = failure {
                    controls::warning(ui, reason);
                }
                if button(tr!("coach-tables-build")).fill(ui) {
                    *self = Self::start(rules);
                    pacing.keep_drawing();
                }
            }
            Self::Ready => controls::caption(ui, tr!("coach-tables-ready", rules = rules.phrase())),
            Self::Unknown => {}
        }
    }
}
