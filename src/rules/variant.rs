//! The games as players count them, each with its own title and rating.

use serde::{Deserialize, Serialize};

use super::{GameKind, RuleSet, Setup};
use crate::i18n::Phrase;

/// A kind of game, or a rule set of checkers that players think of as a game of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Variant {
    pub kind: GameKind,
    /// House rules and English draughts are both plain checkers, which has none.
    pub rules: Option<RuleSet>,
}

impl From<GameKind> for Variant {
    fn from(kind: GameKind) -> Self {
        Self { kind, rules: None }
    }
}

impl From<RuleSet> for Variant {
    fn from(rules: RuleSet) -> Self {
        Self { kind: GameKind::Checkers, rules: rules.definition().is_variant.then_some(rules) }
    }
}

impl Variant {
    pub fn all() -> impl Iterator<Item = Self> {
        let plain = GameKind::ALL.iter().copied().map(Self::from);
        plain.chain(RuleSet::ALL.into_iter().map(Self::from).filter(|it| it.rules.is_some()))
    }

    /// The name in links, such as "checkers" or "russian".
    pub fn word(self) -> &'static str {
        self.rules.map_or_else(|| self.kind.word(), RuleSet::word)
    }

    /// The title, such as "Checkers" or "Russian draughts".
    pub fn phrase(self) -> Phrase {
        self.rules.map_or_else(|| self.kind.phrase(), RuleSet::phrase)
    }
}

impl Setup {
    /// The rule set, in a game that has several.
    pub fn rule_set(&self) -> Option<RuleSet> {
        if let Self::Checkers(options) = self { Some(options.rules()) } else { None }
    }

    pub fn variant(&self) -> Variant {
        self.rule_set().map_or_else(|| self.kind().into(), Variant::from)
    }
}
