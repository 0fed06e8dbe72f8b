//! The rule sets that PDN has a type for, and the tags that name them.

use std::str::FromStr;

use super::LineError;
use super::tags::{Tag, Tags};
use crate::i18n::{Phrase, tr};
use crate::record::error::quote;
use crate::record::{ExportError, ReadError};
use crate::rules::checkers::{BLACK, RuleSet};
use crate::rules::{Seat, Setup};

/// A file that names no rules has these, unless its games speak for others.
pub const DEFAULT_RULES: RuleSet = RuleSet::English;

/// Words that may stand in any variant's name, or that name only a way to open the game.
const NEUTRAL_WORDS: &str = "checkers draughts standard normal from position go as you please two \
                             three 2 3 11 man move ballot 8x8";
/// Words that name a kind of draughts which has no rule set here.
const FOREIGN_WORDS: [&str; 4] = ["canadian", "czech", "turkish", "frisian"];

/// A rule set that PDN can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameType(pub(super) RuleSet);

impl GameType {
    pub fn of(setup: &Setup) -> Result<Self, ExportError> {
        match setup {
            Setup::Checkers(options) if options.rules().definition().pdn_type.is_some() => {
                Ok(Self(options.rules()))
            }
            Setup::Checkers(_) => Err(ExportError::NotPdnRules),
            other => Err(ExportError::NotPdnGame(other.kind())),
        }
    }

    /// The rule set's name in commands.
    pub fn word(self) -> &'static str {
        self.0.word()
    }

    /// The rule set's name for players.
    pub fn phrase(self) -> Phrase {
        self.0.phrase()
    }

    /// One line on what sets these rules apart.
    pub fn summary(self) -> Phrase {
        self.0.summary()
    }

    /// The value of the `GameType` tag.
    pub(super) fn number(self) -> u8 {
        self.0.definition().pdn_type.expect("a game type has a number")
    }
}

impl FromStr for GameType {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let named = rule_sets().find(|rules| rules.word().eq_ignore_ascii_case(word));
        named.map(Self).ok_or_else(|| {
            let words = Vec::from_iter(rule_sets().map(RuleSet::word)).join(", ");
            tr!("files-pdn-rules-words", words = words).to_string()
        })
    }
}

pub fn rule_sets() -> impl Iterator<Item = RuleSet> {
    RuleSet::ALL.into_iter().filter(|rules| rules.definition().pdn_type.is_some())
}

/// The side that opens a game. Its name and its points come first in PDN.
pub fn first_mover(rules: RuleSet) -> Seat {
    rules.definition().first_mover.unwrap_or(BLACK)
}

/// The rules that the tags name, if they name any. Tags that name another game are an error.
pub fn named_by(tags: &Tags) -> Result<Option<RuleSet>, LineError> {
    let mut named = None;
    for tag in ["GameType", "Variant"].iter().filter_map(|name| tags.known(name)) {
        let is_number = tag.value.trim_start().starts_with(|it: char| it.is_ascii_digit());
        let rules =
            if is_number && tag.is("GameType") { Some(by_number(tag)?) } else { by_name(tag)? };
        named = named.or(rules);
    }
    // The tags Game and Rules have other uses too, so they count only if they name a known game.
    for tag in ["Game", "Rules"].iter().filter_map(|name| tags.known(name)) {
        let is_foreign = tag.value.to_lowercase().split(' ').any(|it| FOREIGN_WORDS.contains(&it));
        match by_name(tag) {
            Ok(rules) => named = named.or(rules),
            Err(error) if is_foreign => return Err(error),
            Err(_) => {}
        }
    }
    Ok(named)
}

/// Reads `20`, or its long form `20,W,10,10,N2,0`. Writers disagree on the rest of the long form, so
/// the moves decide what it would.
fn by_number(tag: &Tag) -> Result<RuleSet, LineError> {
    let written = tag.value.split(',').next().unwrap_or_default().trim();
    let number = written.parse::<u8>().ok();
    rule_sets().find(|rules| rules.definition().pdn_type == number).ok_or_else(|| {
        // The message names the games that it knows by their numbers, and no game has the number -1.
        let number = number.map_or(-1, i32::from);
        other_game(tag, tr!("files-pdn-other-type", number = number, text = quote(written)))
    })
}

/// Reads a name such as "Russian draughts". One such as "Standard" names no rules.
fn by_name(tag: &Tag) -> Result<Option<RuleSet>, LineError> {
    let value = tag.value.to_lowercase();
    let mut named = None;
    for word in value.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()) {
        if let Some(rules) = rule_sets().find(|&rules| names_of(rules).contains(&word)) {
            // Of two names the less common one counts, as in "American pool".
            named = named.filter(|&earlier| earlier != DEFAULT_RULES).or(Some(rules));
        } else if !NEUTRAL_WORDS.split(' ').any(|neutral| neutral == word) {
            let finding = tr!("files-pdn-other-variant", tag = tag.name, text = quote(&tag.value));
            return Err(other_game(tag, finding));
        }
    }
    Ok(named)
}

/// The words by which a tag may name a rule set.
fn names_of(rules: RuleSet) -> &'static [&'static str] {
    match rules {
        RuleSet::House => &[],
        RuleSet::English => &["english", "american", "anglo", "british", "straight", "gayp"],
        RuleSet::International => &["international", "polish", "10x10"],
        RuleSet::Russian => &["russian", "shashki"],
        RuleSet::Brazilian => &["brazilian"],
        RuleSet::Pool => &["pool"],
        RuleSet::Italian => &["italian"],
        RuleSet::Spanish => &["spanish"],
    }
}

fn other_game(tag: &Tag, finding: Phrase) -> LineError {
    let error = ReadError::unsupported(tr!("files-pdn-other-game", problem = finding));
    LineError { line: tag.line, error }
}
