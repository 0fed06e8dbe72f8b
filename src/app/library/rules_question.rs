//! Learns the rules of a file before it is imported, and asks the player where several fit.

use std::time::Duration;

use bevy::platform::time::Instant;

use crate::app::settings::Settings;
use crate::record::{GameType, Import, RulesDoubt};

pub struct RulesQuestion {
    /// Pasted text has no file name.
    pub file_name: Option<String>,
    pub doubt: RulesDoubt,
    /// The answer that is chosen at first.
    pub suggested: GameType,
}

impl RulesQuestion {
    /// The next thing to ask about a file that has been surveyed. The rules that the player plays by
    /// are suggested if they fit, and they make even a slight doubt worth a question.
    pub fn about(
        import: &mut Import,
        file_name: Option<&str>,
        settings: &Settings,
    ) -> Option<Self> {
        let own = settings.lineups.values().find_map(|lineup| GameType::of(&lineup.setup).ok());
        for doubt in import.doubts() {
            let own = own.filter(|own| doubt.others.contains(own));
            if own.is_some() || !doubt.is_slight {
                let suggested = own.unwrap_or(doubt.taken);
                return Some(Self { file_name: file_name.map(String::from), doubt, suggested });
            }
        }
        None
    }
}

/// Surveys a file's games for at most this long, and says whether that is done.
pub fn survey_for(import: &mut Import, time: Duration) -> bool {
    let started = Instant::now();
    while import.survey_next() {
        if started.elapsed() >= time {
            return false;
        }
    }
    true
}
