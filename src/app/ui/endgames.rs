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
use crate::ai::endgames::{BuildProgress, GAME, TableBuildError, build_large, has_large};
use crate::app::pacing::Pacing;
use crate::i18n::{Phrase, tr};
use crate::rules::checkers::RuleSet;

const RULE_SETS: [RuleSet; 2] = [RuleSet::House, RuleSet::English];

#[derive(SystemParam)]
pub struct TableSettings<'w, 's> {
    tables: Local<'s, LargeTables>,
    pacing: ResMut<'w, Pacing>,
}

impl TableSettings<'_, '_> {
    pub fn show(&mut self, ui: &mut Ui) {
        self.tables.show(ui, &mut self.pacing);
    }
}

/// The state of the large tables. A build goes on when the dialog is closed.
#[derive(Default)]
pub enum LargeTables {
    #[default]
    Unknown,
    /// If a build has failed, this holds the reason.
    Missing(Option<Phrase>),
    Building(Arc<[BuildProgress; RULE_SETS.len()]>, JoinHandle<Result<(), TableBuildError>>),
    Ready,
}

impl LargeTables {
    fn start() -> Self {
        let progress = Arc::<[BuildProgress; RULE_SETS.len()]>::default();
        let shared = progress.clone();
        let build = move || {
            RULE_SETS.into_iter().zip(&*shared).try_for_each(|(rules, it)| build_large(rules, it))
        };
        Self::Building(progress, thread::spawn(build))
    }

    /// Takes the result of a build that has finished, and looks on the disk if nothing is known.
    fn settled(self) -> Self {
        match self {
            Self::Building(_, build) if build.is_finished() => match build.join() {
                Ok(Ok(())) => Self::Unknown.settled(),
                Ok(Err(error)) => Self::Missing(Some(error.phrase())),
                Err(_) => Self::Missing(Some(tr!("coach-tables-crashed"))),
            },
            Self::Unknown if RULE_SETS.into_iter().all(has_large) => Self::Ready,
            Self::Unknown => Self::Missing(None),
            other => other,
        }
    }

    fn show(&mut self, ui: &mut Ui, pacing: &mut Pacing) {
        *self = std::mem::take(self).settled();
        controls::heading(ui, tr!("coach-tables-heading", game = GAME.phrase()));
        match self {
            Self::Building(progress, _) => {
                let share =
                    progress.iter().zip(RULE_SETS).map(|(it, rules)| it.share(rules)).sum::<f32>()
                        / progress.len() as f32;
                let track = flow::strip(ui, 6.0);
                controls::progress(ui, track, share, theme(ui).ink);
                let percent = format!("{:.0}", 100.0 * share);
                controls::caption(ui, tr!("coach-tables-progress", percent = percent));
                if button(tr!("coach-tables-cancel")).fill(ui) {
                    for build in progress.iter() {
                        build.cancel();
                    }
                    *self = Self::Missing(None);
                }
                pacing.draw_in(Duration::from_millis(500));
            }
            Self::Missing(failure) => {
                controls::caption(ui, tr!("coach-tables-offer"));
                if let Some(reason) = failure {
                    controls::warning(ui, reason);
                }
                if button(tr!("coach-tables-build")).fill(ui) {
                    *self = Self::start();
                    pacing.keep_drawing();
                }
            }
            Self::Ready => controls::caption(ui, tr!("coach-tables-ready")),
            Self::Unknown => {}
        }
    }
}
