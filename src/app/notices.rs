//! Messages for the player that belong to no screen.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::pacing::Pacing;

/// News stays long enough to be read.
const LEAST_TIME: Duration = Duration::from_secs(4);
const TIME_A_LETTER: Duration = Duration::from_millis(60);

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, expire_news);
}

#[derive(Resource, Default)]
pub struct Notices {
    /// These stay until they are dismissed.
    pub problems: VecDeque<String>,
    /// This goes by itself, at a time that is set when it is first shown.
    news: Option<(String, Option<Duration>)>,
}

impl Notices {
    pub fn problem(&mut self, text: impl ToString) {
        let text = text.to_string();
        if self.problems.back() != Some(&text) {
            self.problems.push_back(text);
        }
    }

    pub fn tell(&mut self, text: impl ToString) {
        self.news = Some((text.to_string(), None));
    }

    pub fn news(&self) -> Option<&str> {
        self.news.as_ref().map(|(text, _)| text.as_str())
    }
}

fn expire_news(time: Res<Time<Real>>, mut notices: ResMut<Notices>, mut pacing: ResMut<Pacing>) {
    let Some((text, until)) = &mut notices.news else { return };
    let stay = LEAST_TIME.max(TIME_A_LETTER * text.len() as u32);
    if pacing.has_come(*until.get_or_insert(time.elapsed() + stay), &time) {
        notices.news = None;
    }
}
