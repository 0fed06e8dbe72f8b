//! Says what a game with a friend is waiting for, and how much time is left.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use chrono::TimeDelta;

use crate::app::library::FriendGames;
use crate::app::pacing::Pacing;
use crate::app::play::CurrentGame;
use crate::app::schedule::Screen;
use crate::app::styles::PlayerStyles;
use crate::app::theme::Theme;
use crate::i18n::{Phrase, tr};
use crate::record::{self, Awaited};
use crate::rules::Colour;
use crate::store::Summary;

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, wake_for_open_game);
    let is_listing = in_state(Screen::Menu).or_else(in_state(Screen::Library));
    app.add_systems(Update, wake_for_time_left.run_if(is_listing));
}

/// Asks for a frame when the words for any game's time will change.
fn wake_for_time_left(games: Res<FriendGames>, mut pacing: ResMut<Pacing>) {
    for game in games.all() {
        if let Some(Ok(left)) = own_time(game).map(|time| time.to_std()) {
            pacing.draw_in(until_words_change(left));
        }
    }
}

/// Asks for a frame when the words for the open slow game's time will change.
fn wake_for_open_game(current: Single<&CurrentGame>, mut pacing: ResMut<Pacing>) {
    let record = current.record();
    let is_running = record.slow.is_some() && record.has_clock_started();
    if let Some(left) = record.time_to_move().filter(|left| is_running && !left.is_zero()) {
        pacing.draw_in(until_words_change(left));
    }
}

/// The colour that marks a game in which the player has something to do.
pub fn highlight(theme: &Theme) -> Color32 {
    theme.player(Colour::Green)
}

/// "Your turn", "Send your move to Bo" or "Waiting for Bo".
pub fn state(game: &Summary, awaited: Awaited, styles: &PlayerStyles) -> Phrase {
    match awaited {
        Awaited::OwnMove => tr!("waiting-your-turn"),
        Awaited::ComputerHere(seat) => tr!("waiting-computer-here", name = &styles[seat].name),
        Awaited::LinkTo(seat) if game.moves == 0 || game.result.is_some() => {
            tr!("waiting-send-game", name = &styles[seat].name)
        }
        Awaited::LinkTo(seat) => tr!("waiting-send-link", name = &styles[seat].name),
        Awaited::Other(seat) => tr!("waiting-for", name = &styles[seat].name),
    }
}

/// The player's time for their move in a slow game, in words.
pub fn time_left(game: &Summary) -> Option<Phrase> {
    Some(own_time(game)?.to_std().map_or(tr!("waiting-overdue"), in_words))
}

/// The player's time for their move in a slow game. It is negative once the deadline has passed.
fn own_time(game: &Summary) -> Option<TimeDelta> {
    let deadline = game.deadline.filter(|_| game.is_slow && game.needs_player())?;
    Some(deadline - record::now())
}

/// The seconds of the unit that a time is told in.
fn unit_for(left: Duration) -> u64 {
    match left.as_secs() {
        seconds if seconds >= 2 * DAY => DAY,
        seconds if seconds >= HOUR => HOUR,
        _ => MINUTE,
    }
}

/// The time is rounded down, so that the words never promise more than there is.
pub fn in_words(left: Duration) -> Phrase {
    let unit = unit_for(left);
    let count = left.as_secs() / unit;
    match unit {
        DAY => tr!("waiting-days-left", count = count),
        HOUR => tr!("waiting-hours-left", count = count),
        _ => tr!("waiting-minutes-left", count = count),
    }
}

fn until_words_change(left: Duration) -> Duration {
    Duration::from_secs(left.as_secs() % unit_for(left) + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_left_is_rounded_down_and_redrawn_only_when_its_words_change() {
        for (seconds, words, lasts) in [
            (7 * DAY - 1, "6 days left", DAY),
            (2 * DAY, "2 days left", 1),
            (2 * DAY - 1, "47 hours left", HOUR),
            (HOUR + 5, "1 hour left", 6),
            (HOUR - 1, "59 minutes left", MINUTE),
            (30, "Under a minute left", 31),
        ] {
            let left = Duration::from_secs(seconds);
            assert_eq!(in_words(left).to_string(), words);
            assert_eq!(until_words_change(left).as_secs(), lasts, "{words}");
        }
    }
}
