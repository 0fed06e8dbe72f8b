//! Messages for the player that belong to no screen.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::pacing::Pacing;
use crate::i18n::Phrase;

/// News stays at least this long, and longer if it has many letters.
const LEAST_TIME: Duration = Duration::from_secs(4);
const TIME_PER_LETTER: Duration = Duration::from_millis(60);

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, expire_news);
}

#[derive(Resource, Default)]
pub struct Notices {
    /// A problem stays until the player dismisses it. The oldest comes first.
    pub problems: VecDeque<Phrase>,
    news: Option<News>,
}

/// A notice that goes away by itself.
struct News {
    phrase: Phrase,
    /// The time at which the news goes is set when it is first shown.
    until: Option<Duration>,
}

impl Notices {
    /// Queues a problem, unless it only repeats the last one.
    pub fn problem(&mut self, phrase: impl Into<Phrase>) {
        let phrase = phrase.into();
        if self.problems.back() != Some(&phrase) {
            self.problems.push_back(phrase);
        }
    }

    /// Shows some news, in place of any earlier news.
    pub fn tell(&mut self, phrase: impl Into<Phrase>) {
        self.news = Some(News { phrase: phrase.into(), until: None });
    }

    pub fn news(&self) -> Option<&Phrase> {
        self.news.as_ref().map(|news| &news.phrase)
    }
}

fn expire_news(time: Res<Time<Real>>, mut notices: ResMut<Notices>, mut pacing: ResMut<Pacing>) {
    let Some(news) = &mut notices.news else { return };
    let until = *news.until.get_or_insert_with(|| {
        let time_to_read = TIME_PER_LETTER * news.phrase.to_string().len() as u32;
        time.elapsed() + time_to_read.max(LEAST_TIME)
    });
    if pacing.has_come(until, &time) {
        notices.news = None;
    }
}
