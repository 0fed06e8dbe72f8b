//! The set-up's questions for a game with a friend: live, slow or by link.

use bevy_egui::egui::Ui;

use crate::app::platform;
use crate::app::settings::Voting;
use crate::app::ui::controls;
use crate::i18n::{Phrase, tr};
use crate::record::{Lineup, SlowPace};

const PACES: [SlowPace; 4] =
    [SlowPace::OneDay, SlowPace::ThreeDays, SlowPace::SevenDays, SlowPace::NoLimit];
const USUAL_PACE: SlowPace = SlowPace::ThreeDays;

#[derive(Clone, Copy, PartialEq)]
enum WayToPlay {
    Live,
    Slow,
    ByLink,
}

impl WayToPlay {
    fn of(lineup: &Lineup) -> Self {
        if lineup.goes_by_link() {
            Self::ByLink
        } else if lineup.is_slow() {
            Self::Slow
        } else {
            Self::Live
        }
    }

    /// Says what this way means, with the server that the game would be on.
    fn note(self, voting: &Voting) -> Phrase {
        let has_named_server = platform::named_server(voting).is_some();
        let has_no_server = !has_named_server && !platform::IS_DESKTOP;
        match self {
            Self::ByLink if has_no_server => tr!("setup-by-link-note-no-server"),
            Self::ByLink => tr!("setup-by-link-note"),
            Self::Live | Self::Slow if has_no_server => tr!("setup-note-no-server"),
            Self::Live if has_named_server => tr!("setup-live-note"),
            Self::Live => tr!("setup-live-note-own-server"),
            Self::Slow if has_named_server => tr!("setup-slow-note"),
            Self::Slow => tr!("setup-slow-note-own-server"),
        }
    }
}

/// Asks how the friends will play, and says what that means.
pub fn choose_way(ui: &mut Ui, lineup: &mut Lineup, voting: &Voting) {
    let mut ways = vec![(WayToPlay::Live, tr!("setup-live")), (WayToPlay::Slow, tr!("setup-slow"))];
    if lineup.can_go_by_link() {
        ways.push((WayToPlay::ByLink, tr!("setup-by-link")));
    }
    let mut way = WayToPlay::of(lineup);
    controls::choice(ui, "", &mut way, ways);
    if way != WayToPlay::of(lineup) {
        lineup.by_link = way == WayToPlay::ByLink;
        lineup.slow = (way == WayToPlay::Slow).then_some(USUAL_PACE);
    }
    controls::caption(ui, way.note(voting));
    if way == WayToPlay::Slow {
        let paces = PACES.map(|pace| (Some(pace), name_of(pace)));
        controls::choice(ui, tr!("setup-pace"), &mut lineup.slow, paces);
    }
}

fn name_of(pace: SlowPace) -> Phrase {
    match pace.days() {
        Some(days) => tr!("setup-pace-days", count = days),
        None => tr!("setup-pace-no-limit"),
    }
}
