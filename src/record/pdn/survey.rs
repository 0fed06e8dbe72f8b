//! Looks through a file's games to learn which rules it is under.
//!
//! Each game votes for the rule sets under which all its moves are legal. That ranks the rule sets,
//! and a game is then read under the first that it fits.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::game_type::{self, DEFAULT_RULES, GameType};
use super::lexer::{Lexer, TextLocation};
use super::read::WrittenGame;
use super::section::Section;
use super::trial::Trial;
use crate::i18n::{Phrase, tr};
use crate::rules::checkers::RuleSet;

/// What one game gives to each rule set that it fits.
const VOTE: usize = 10;
/// A game that is written as the default rules' games are gives those this much more. So one
/// damaged game that happens to fit other rules cannot carry off a long file of short ones.
const DEFAULT_BONUS: usize = 1;
/// A capture such as `d4:f6` gives this much more to the rules that name squares by letters.
const NOTATION_BONUS: usize = 1;
/// The survey ends early once one rule set is this far ahead of all the others.
const SURE_LEAD: usize = 50 * VOTE;
/// A new survey starts with this lead for the rules that the file has had so far.
const HEAD_START: usize = 2 * VOTE;
/// Fewer moves than these can be legal on another board by chance.
const CONVINCING_MOVES: usize = 8;

/// Some games of a file fit several rule sets equally well.
#[derive(Clone, Debug, PartialEq)]
pub struct RulesDoubt {
    pub taken: GameType,
    pub others: Vec<GameType>,
    /// The default rules were taken, and the games are written as theirs are. Nearly every short
    /// game or position of those rules fits others too, so the doubt is seldom worth a word.
    pub is_slight: bool,
}

impl RulesDoubt {
    pub fn phrase(&self) -> Phrase {
        let names = self.others.iter().map(|other| other.phrase());
        let others =
            names.reduce(|list, next| tr!("files-pdn-rules-list", list = list, next = next));
        let others = others.expect("a doubt has other rules");
        tr!("files-pdn-several-rules", taken = self.taken.phrase(), others = others)
    }
}

/// What one game says of its rules.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Evidence {
    pub fitting: Vec<RuleSet>,
    /// Those of the `fitting` rules whose games are written as this one is.
    customary: Vec<RuleSet>,
    /// The game has letters, and the sign for a capture that only Russian notation has.
    has_lettered_colons: bool,
}

impl Evidence {
    pub fn of(game: &WrittenGame) -> Self {
        let mut moves = game.parts.iter().flat_map(|part| &part.moves).map(|it| it.written.text);
        let has_lettered_colons =
            moves.any(|it| it.starts_with(char::is_alphabetic) && it.contains(':'));
        let mut evidence = Self { fitting: Vec::new(), customary: Vec::new(), has_lettered_colons };
        let default = Trial::guessed(game, DEFAULT_RULES);
        let others = game_type::rule_sets().filter(|&rules| rules != DEFAULT_RULES);
        let others = Vec::from_iter(others.map(|rules| Trial::guessed(game, rules)));
        let has_position = game.fen(0).is_some();
        for trial in others.iter().chain([&default]) {
            // Tags alone, or prose that only names moves, fit all rules and say nothing.
            let has_content = has_position || trial.legal_moves > 0 || trial.error.is_some();
            if trial.fits && has_content && !fits_by_chance(trial, &default) {
                evidence.fitting.push(trial.rules);
                if trial.is_customary {
                    evidence.customary.push(trial.rules);
                }
            }
        }
        evidence
    }

    fn is_like_default(&self) -> bool {
        self.customary.contains(&DEFAULT_RULES)
    }
}

/// Whether a short game that fits another board is more likely one of the default rules with a slip.
pub fn fits_by_chance(trial: &Trial, default: &Trial) -> bool {
    let board = |rules: RuleSet| (rules.layout().side, rules.definition().notation.is_mirrored);
    let is_slip = !default.fits && default.is_customary && default.legal_moves > 0;
    is_slip && board(trial.rules) != board(default.rules) && trial.legal_moves < CONVINCING_MOVES
}

#[derive(Clone, Copy, Default)]
struct Support {
    votes: usize,
    customary_games: usize,
}

/// The rules that were chosen in a doubt, and those that would have been taken.
#[derive(Clone, Copy)]
struct Choice {
    instead_of: RuleSet,
    chosen: RuleSet,
}

pub struct Survey {
    /// The games before this place have been looked at.
    place: TextLocation,
    is_finished: bool,
    support: BTreeMap<RuleSet, Support>,
    /// Games that say the same are here only once.
    evidence: BTreeSet<Evidence>,
    choices: Vec<Choice>,
}

impl Survey {
    pub fn new(place: TextLocation) -> Self {
        Self {
            place,
            is_finished: false,
            support: game_type::rule_sets().map(|rules| (rules, Support::default())).collect(),
            evidence: BTreeSet::new(),
            choices: Vec::new(),
        }
    }

    /// Surveys the text anew from a place where its games may be of another kind.
    pub fn repeat_from(&mut self, text: &str, place: TextLocation) {
        let leader = self.ranking()[0];
        *self = Self { choices: std::mem::take(&mut self.choices), ..Self::new(place) };
        self.support.entry(leader).or_default().votes = HEAD_START;
        while self.look_at_next(text) {}
    }

    pub fn covers(&self, place: TextLocation) -> bool {
        place < self.place
    }

    /// Looks at one more game, and says whether the survey goes on.
    pub fn look_at_next(&mut self, text: &str) -> bool {
        if self.is_finished {
            return false;
        }
        let mut lexer = Lexer::new(text, self.place);
        let section = Section::read(&mut lexer);
        self.place = lexer.place();
        self.is_finished = section.is_none();
        if let Some(game) = section.filter(Section::is_game).map(WrittenGame::new) {
            match game_type::named_by(&game.tags) {
                Ok(Some(rules)) => self.count(Evidence {
                    fitting: vec![rules],
                    customary: vec![rules],
                    has_lettered_colons: false,
                }),
                Ok(None) => self.count(Evidence::of(&game)),
                Err(_) => {}
            }
        }
        !self.is_finished
    }

    fn count(&mut self, evidence: Evidence) {
        for &rules in &evidence.fitting {
            // A position on a larger board seldom keeps to the numbers of the smaller one.
            if evidence.is_like_default() && rules.layout() != DEFAULT_RULES.layout() {
                continue;
            }
            let support = self.support.entry(rules).or_default();
            support.votes += VOTE;
            if evidence.has_lettered_colons && rules.definition().notation.uses_letters {
                support.votes += NOTATION_BONUS;
            }
            support.customary_games += usize::from(evidence.customary.contains(&rules));
        }
        if evidence.is_like_default() {
            self.support.entry(DEFAULT_RULES).or_default().votes += DEFAULT_BONUS;
        }
        self.evidence.insert(evidence);

        let mut votes = Vec::from_iter(self.support.values().map(|support| support.votes));
        votes.sort();
        self.is_finished = matches!(votes[..], [.., second, first] if first - second >= SURE_LEAD);
    }

    /// All the rule sets, the likeliest first.
    pub fn ranking(&self) -> Vec<RuleSet> {
        let mut ranking = Vec::from_iter(self.support.keys().copied());
        // Some sites write English games in letters, with White opening, so the default wins a tie.
        ranking.sort_by_key(|rules| {
            let Support { votes, customary_games } = self.support[rules];
            Reverse((votes, *rules == DEFAULT_RULES, customary_games))
        });
        for choice in &self.choices {
            let rank = |rules| ranking.iter().position(|&it| it == rules);
            if let (Some(to), Some(from)) = (rank(choice.instead_of), rank(choice.chosen))
                && to < from
            {
                ranking[to..=from].rotate_right(1);
            }
        }
        ranking
    }

    /// Lists each rule set whose games all fit some other one too, unless that has been settled.
    pub fn doubts(&self) -> Vec<RulesDoubt> {
        let ranking = self.ranking();
        let taken_for =
            |game: &Evidence| ranking.iter().find(|it| game.fitting.contains(it)).copied();
        let mut doubts = Vec::new();
        for &taken in &ranking {
            let games =
                Vec::from_iter(self.evidence.iter().filter(|it| taken_for(it) == Some(taken)));
            let fits_all = |rules: &RuleSet| games.iter().all(|game| game.fitting.contains(rules));
            let others = ranking.iter().copied().filter(|&rules| rules != taken).filter(fits_all);
            let others = Vec::from_iter(others.map(GameType));
            let is_settled = self.choices.iter().any(|choice| choice.chosen == taken);
            if !games.is_empty() && !others.is_empty() && !is_settled {
                let is_slight =
                    taken == DEFAULT_RULES && games.iter().all(|it| it.is_like_default());
                doubts.push(RulesDoubt { taken: GameType(taken), others, is_slight });
            }
        }
        doubts
    }

    pub fn settle(&mut self, doubt: &RulesDoubt, chosen: GameType) {
        self.choices.push(Choice { instead_of: doubt.taken.0, chosen: chosen.0 });
    }
}
