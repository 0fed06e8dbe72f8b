//! Chooses the rules of a game that names none, by its moves and by the survey of its file.

use std::cmp::Reverse;

use super::LineNotice;
use super::game_type::DEFAULT_RULES;
use super::lexer::TextLocation;
use super::read::WrittenGame;
use super::survey::{Evidence, Survey, fits_by_chance};
use super::trial::Trial;
use crate::i18n::tr;

/// Gives the trial under the rules that the game is to be read by. The game is at `place` in `text`.
pub fn choose(
    game: &WrittenGame,
    text: &str,
    place: TextLocation,
    survey: &mut Survey,
    notices: &mut Vec<LineNotice>,
) -> Trial {
    // The rules that lead the survey are tried first. They need not be the default ones.
    let leading = Trial::guessed(game, survey.ranking()[0]);
    let is_surveyed = survey.covers(place);
    if leading.fits && (is_surveyed || leading.is_customary) {
        return leading;
    }
    let mut notify = |message| notices.push(LineNotice { line: game.line, message });
    if !is_surveyed && Evidence::of(game).fitting.iter().any(|&rules| rules != leading.rules) {
        survey.repeat_from(text, place);
        for doubt in survey.doubts().iter().filter(|doubt| !doubt.is_slight) {
            notify(doubt.phrase());
        }
    }

    let mut failed = Vec::<Trial>::new();
    for rules in survey.ranking() {
        let trial = Trial::guessed(game, rules);
        let default = failed.iter().find(|it| it.rules == DEFAULT_RULES);
        if !trial.fits {
            failed.push(trial);
        } else if !default.is_some_and(|default| fits_by_chance(&trial, default)) {
            // A bare position, or a game that begins like its neighbours, may be one of them with a
            // slip in it.
            let may_be_slip = leading.legal_moves > 0 || trial.legal_moves == 0;
            if !leading.fits && may_be_slip {
                let leading = leading.rules.phrase();
                notify(tr!("files-pdn-other-rules", usual = leading, taken = rules.phrase()));
            }
            return trial;
        }
    }
    most_telling(leading, failed)
}

/// Of the trials of a game that fits no rules, gives the one whose error is most likely the real one.
fn most_telling(leading: Trial, mut failed: Vec<Trial>) -> Trial {
    // These rules have only the notation against them, and the rest of the file speaks for them.
    if leading.error.is_none() {
        return leading;
    }
    failed.retain(|trial| trial.error.is_some());
    let furthest = failed.into_iter().min_by_key(|trial| Reverse(trial.reach()));
    match furthest {
        // Other rules may get a little further by chance.
        Some(other) if !leading.is_customary || other.reach() > 2 * leading.reach() => other,
        _ => leading,
    }
}
