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
use crate::ai::endgames::{GAME, Progress, RULE_SETS, build_large, has_large};
use crate::app::pacing::Pacing;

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

/// A build goes on when the dialog is closed.
#[derive(Default)]
pub enum LargeTables {
    #[default]
    Unknown,
    /// With the reason, if a build has failed.
    Missing(Option<String>),
    Building(Arc<[Progress; RULE_SETS.len()]>, JoinHandle<Result<(), String>>),
    Ready,
}

impl LargeTables {
    fn start() -> Self {
        let progress = Arc::<[Progress; RULE_SETS.len()]>::default();
        let shared = progress.clone();
        let build = move || {
            RULE_SETS.into_iter().zip(&*shared).try_for_each(|(rules, it)| build_large(rules, it))
        };
        Self::Building(progress, thread::spawn(build))
    }

    fn settled(self) -> Self {
        match self {
            Self::Building(_, build) if build.is_finished() => match build.join() {
                Ok(Ok(())) => Self::Unknown.settled(),
                Ok(Err(why)) => Self::Missing(Some(why)),
                Err(_) => Self::Missing(Some("The build ran into a fault.".into())),
            },
            Self::Unknown if RULE_SETS.into_iter().all(has_large) => Self::Ready,
            Self::Unknown => Self::Missing(None),
            other => other,
        }
    }

    fn show(&mut self, ui: &mut Ui, pacing: &mut Pacing) {
        *self = std::mem::take(self).settled();
        controls::heading(ui, format!("{}: endings of five pieces", GAME.title()));
        match self {
            Self::Building(progress, _) => {
                let share =
                    progress.iter().map(Progress::share).sum::<f32>() / progress.len() as f32;
                let track = flow::strip(ui, 6.0);
                controls::progress(ui, track, share, theme(ui).ink);
                controls::caption(
                    ui,
                    format!("{:.0}% built. You can play meanwhile.", 100.0 * share),
                );
                if button("Cancel the build").fill(ui) {
                    progress.iter().for_each(Progress::cancel);
                    *self = Self::Missing(None);
                }
                pacing.draw_in(Duration::from_millis(500));
            }
            Self::Missing(fault) => {
                controls::caption(
                    ui,
                    "The strongest opponent, hints and reviews are exact with four pieces. Five take a few minutes to work out, and 160 MB.",
                );
                fault.iter().for_each(|fault| controls::warning(ui, fault));
                if button("Build the tables").fill(ui) {
                    *self = Self::start();
                    pacing.keep_drawing();
                }
            }
            Self::Ready => controls::caption(ui, "The tables are ready."),
            Self::Unknown => {}
        }
    }
}
