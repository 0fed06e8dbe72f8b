//! Counts, times, moves and results as a player reads them.

use std::time::Duration;

use super::styles::PlayerStyles;
use crate::ai::coach::{OPPONENT, Reason};
use crate::record::{Cause, Declared, GameResult};
use crate::rules::Ending;
use crate::store::Summary;

/// "1 box", "2 boxes".
pub fn count(number: impl TryInto<u64>, one: &str, many: &str) -> String {
    match number.try_into().unwrap_or_default() {
        1 => format!("1 {one}"),
        number => format!("{number} {many}"),
    }
}

/// "03:41", or "1:03:41" from an hour on.
pub fn clock(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes:02}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// "2:41". It reads 0:00 only once no time is left.
pub fn countdown(left: Duration) -> String {
    let text = clock(left + Duration::from_nanos(999_999_999));
    text.strip_prefix('0').unwrap_or(&text).into()
}

pub fn date(game: &Summary) -> String {
    let style = if game.is_imported { "Imported %-d %b %Y" } else { "%-d %b %Y" };
    let played = || game.date.map(|date| date.format(style).to_string());
    // "1841-??-??" is just 1841.
    let known = |date: &String| date.trim_end_matches(['?', '-', '.']).to_owned();
    game.pdn_date.as_ref().map(known).or_else(played).unwrap_or_default()
}

/// "14 – 11".
pub fn scores(scores: impl IntoIterator<Item = u32>) -> String {
    scores.into_iter().map(|score| score.to_string()).collect::<Vec<_>>().join(" – ")
}

pub fn headline(result: GameResult, styles: &PlayerStyles) -> String {
    result.winner.map_or_else(|| "A draw".into(), |winner| format!("{} wins", styles[winner].name))
}

pub fn result(result: GameResult, styles: &PlayerStyles) -> String {
    format!("{}. {}", headline(result, styles), cause(result, styles))
}

/// Why the game ended.
pub fn cause(result: GameResult, styles: &PlayerStyles) -> String {
    let loser = result
        .winner
        .filter(|seat| seat.index() < 2)
        .map_or("", |winner| &styles[winner.opponent()].name);
    match result.cause {
        Cause::Rules(Ending::BoardFull) if result.winner.is_none() => {
            "The board is full, and the top score is shared.".into()
        }
        Cause::Rules(Ending::BoardFull) => "The board is full.".into(),
        Cause::Rules(Ending::NoPieces) => format!("{loser} has no pieces left."),
        Cause::Rules(Ending::NoMoves) => format!("{loser} cannot move."),
        Cause::Rules(Ending::BothBlocked) => {
            "Neither side can move: two turns in a row were skipped.".into()
        }
        Cause::Rules(Ending::Repetition) => "The same position stands for the third time.".into(),
        Cause::Rules(Ending::NoProgress) => {
            "80 moves went by without a capture or a move by a man.".into()
        }
        Cause::Declared(Declared::Resigned(seat)) => format!("{} resigned.", styles[seat].name),
        Cause::Declared(Declared::OutOfTime(seat)) => {
            format!("{} ran out of time.", styles[seat].name)
        }
        Cause::Declared(Declared::AgreedDraw) => "The players agreed to it.".into(),
        Cause::Declared(Declared::PdnWin(_) | Declared::PdnDraw) => {
            "That is the result in its file.".into()
        }
    }
}

pub fn notation(played: impl ToString) -> String {
    played.to_string().replace('x', "×")
}

/// A voice reads "11-15" as a sum or a range, and skips the x.
pub fn spoken_move(played: impl ToString) -> String {
    played.to_string().replace('-', " to ").replace('x', " jumps to ")
}

/// "Kings: 1, 5", or "Kings: none".
pub fn listed(what: &str, items: impl IntoIterator<Item = impl ToString>) -> String {
    let items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    format!("{what}: {}", if items.is_empty() { "none".into() } else { items.join(", ") })
}

pub fn sentence(reason: &Reason) -> String {
    format!("{} {}.", notation(reason.subject()), reason.phrase)
}

/// Puts a name in the coach's words.
pub fn against(words: &str, opponent: &str) -> String {
    words.replace(OPPONENT, opponent)
}

/// Keeps a line from breaking inside "(9 + 9) × 2 = 36".
pub fn unbroken_sums(text: &str) -> String {
    ["+", "×", "="].iter().fold(text.into(), |text: String, sign| {
        text.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}"))
    })
}

/// An estimated lead: "+0.4", "−12".
pub fn lead(lead: f32) -> String {
    let text = match lead.abs() {
        ..0.05 => "0.0".into(),
        ..10.0 => format!("{lead:+.1}"),
        _ => format!("{lead:+.0}"),
    };
    text.replace('-', "−")
}

pub fn percent(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}

pub fn ordinal(rank: usize) -> String {
    format!("{rank}{}", ["st", "nd", "rd"].get(rank.wrapping_sub(1)).unwrap_or(&"th"))
}

/// Instructions are written for a mouse. This is how they read for the pointer in use.
pub fn for_pointer(text: &str, is_touch: bool) -> String {
    if is_touch { text.replace("click", "tap").replace("Click", "Tap") } else { text.into() }
}
