//! Times, lists, moves and results as a player reads them.

use std::time::Duration;

use chrono::Datelike;

use super::styles::PlayerStyles;
use crate::i18n::{Phrase, tr};
use crate::record::{Cause, Declared, GameResult};
use crate::rules::Ending;
use crate::store::Summary;

/// Writes a time as "03:41", or as "1:03:41" from an hour on.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs() % 60;
    let minutes = time.as_secs() / 60 % 60;
    match time.as_secs() / 3600 {
        0 => format!("{minutes:02}:{seconds:02}"),
        hours => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Writes the time that is left as "2:41". It rounds up, so that 0:00 means that none is left.
pub fn countdown(left: Duration) -> String {
    let text = clock(left + Duration::from_nanos(999_999_999));
    text.strip_prefix('0').unwrap_or(&text).into()
}

/// When a game was played, or else when it was imported. The phrase is empty if neither is known.
pub fn date_played(game: &Summary) -> Phrase {
    if let Some(written) = &game.pdn_date {
        // A file writes the parts that it does not know as question marks, as in "1841-??-??".
        return Phrase::verbatim(written.trim_end_matches(['?', '-', '.']));
    }
    let Some(date) = game.date else { return Phrase::verbatim("") };
    let year = format!("{:04}", date.year());
    let date = tr!("date", day = date.day(), month = date.month(), year = year);
    if game.is_imported { tr!("date-imported", date = date) } else { date }
}

/// Writes scores as "14 – 11".
pub fn scores(scores: impl IntoIterator<Item = u32>) -> String {
    join(scores, " – ")
}

/// Who won: "Ann wins", or "A draw".
pub fn result_headline(result: GameResult, styles: &PlayerStyles) -> Phrase {
    match result.winner {
        Some(winner) => tr!("result-win", winner = &styles[winner].name),
        None => tr!("result-draw"),
    }
}

/// A sentence on why the game ended.
pub fn result_cause(result: GameResult, styles: &PlayerStyles) -> Phrase {
    // Only the endings of games for two name a loser.
    let loser = match result.winner {
        Some(winner) if winner.index() < 2 => styles[winner.opponent()].name.as_str(),
        _ => "",
    };
    match result.cause {
        Cause::Rules(Ending::BoardFull) if result.winner.is_none() => tr!("cause-score-shared"),
        Cause::Rules(Ending::BoardFull) => tr!("cause-board-full"),
        Cause::Rules(Ending::NoPieces) => tr!("cause-no-pieces", loser = loser),
        Cause::Rules(Ending::NoMoves) => tr!("cause-no-moves", loser = loser),
        Cause::Rules(Ending::BothBlocked) => tr!("cause-both-blocked"),
        Cause::Rules(Ending::Repetition) => tr!("cause-repetition"),
        Cause::Rules(Ending::NoProgress) => tr!("cause-no-progress"),
        Cause::Declared(Declared::Resigned(seat)) => {
            tr!("cause-resigned", loser = &styles[seat].name)
        }
        Cause::Declared(Declared::OutOfTime(seat)) => {
            tr!("cause-out-of-time", loser = &styles[seat].name)
        }
        Cause::Declared(Declared::AgreedDraw) => tr!("cause-agreed-draw"),
        Cause::Declared(Declared::PdnWin(_) | Declared::PdnDraw) => tr!("cause-from-file"),
    }
}

/// Who won, and why.
pub fn result_in_full(result: GameResult, styles: &PlayerStyles) -> Phrase {
    let headline = result_headline(result, styles);
    tr!("result-in-full", headline = headline, cause = result_cause(result, styles))
}

/// Writes a move for the eye, with a true multiplication sign for a jump.
pub fn notation(played: impl ToString) -> String {
    played.to_string().replace('x', "×")
}

/// Says a move for the ear. A voice would read "11-15" as a sum or a range, and skip the x of a jump.
pub fn spoken_move(played: impl ToString) -> Phrase {
    const SIGNS: [char; 2] = ['-', 'x'];
    let notation = played.to_string();
    let mut places = notation.split(SIGNS);
    let mut spoken = Phrase::verbatim(places.next().unwrap_or_default());
    for (sign, place) in notation.matches(SIGNS).zip(places) {
        spoken = match sign {
            "x" => tr!("spoken-jump", from = spoken, to = place),
            _ => tr!("spoken-step", from = spoken, to = place),
        };
    }
    spoken
}

fn join(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// Lists items as "1, 5, 9".
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    join(items, &tr!("list-separator").to_string())
}

/// Sets short facts apart with dots: "Move 12 · Ann and Bo".
pub fn facts(facts: impl IntoIterator<Item = impl ToString>) -> String {
    join(facts, " · ")
}

/// Puts whole sentences one after another.
pub fn sentences(sentences: impl IntoIterator<Item = impl ToString>) -> String {
    join(sentences, " ")
}

/// Lists items after a label: "Kings: 1, 5", or "Kings: none".
pub fn labelled_list(label: Phrase, items: impl IntoIterator<Item = impl ToString>) -> Phrase {
    let items = list(items);
    if items.is_empty() {
        tr!("list-empty", label = label)
    } else {
        tr!("list-labelled", label = label, items = items)
    }
}

/// Writes an estimated lead as "+0.4" or "−12".
pub fn lead(lead: f32) -> String {
    let sign = if lead < 0.0 { '−' } else { '+' };
    match lead.abs() {
        ..0.05 => "0.0".into(),
        size @ ..10.0 => format!("{sign}{size:.1}"),
        size => format!("{sign}{size:.0}"),
    }
}

pub fn percent(share: f32) -> String {
    tr!("percent", number = format!("{:.0}", share * 100.0)).to_string()
}

/// Names a place in the top ten: "1st", "2nd".
pub fn ordinal(rank: usize) -> Phrase {
    tr!("ordinal", rank = rank)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_spoken_step_by_step() {
        assert_eq!(spoken_move("c3").to_string(), "c3");
        assert_eq!(spoken_move("11-15").to_string(), "11 to 15");
        assert_eq!(spoken_move("9x18x27").to_string(), "9 jumps to 18 jumps to 27");
    }

    #[test]
    fn places_leads_and_lists_read_as_english() {
        assert_eq!(list([1, 2, 3, 4, 10].map(ordinal)), "1st, 2nd, 3rd, 4th, 10th");
        assert_eq!([-0.01, 0.44, -12.3].map(lead), ["0.0", "+0.4", "−12"]);
        let kings = |squares: &[u8]| labelled_list(Phrase::verbatim("Kings"), squares).to_string();
        assert_eq!([kings(&[1, 5]), kings(&[])], ["Kings: 1, 5", "Kings: none"]);
    }
}
