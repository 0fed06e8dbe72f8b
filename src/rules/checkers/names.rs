//! What players call each rule set.

use super::RuleSet;
use crate::i18n::{Phrase, tr};

impl RuleSet {
    /// The rule set's name, such as "Russian draughts".
    pub fn phrase(self) -> Phrase {
        match self {
            Self::House => tr!("checkers-house"),
            Self::English => tr!("checkers-english"),
            Self::International => tr!("checkers-international"),
            Self::Russian => tr!("checkers-russian"),
            Self::Brazilian => tr!("checkers-brazilian"),
            Self::Pool => tr!("checkers-pool"),
            Self::Italian => tr!("checkers-italian"),
            Self::Spanish => tr!("checkers-spanish"),
        }
    }

    /// The name with a few words on the rules, for a heading.
    pub fn description(self) -> Phrase {
        match self {
            Self::House => tr!("checkers-setup-house"),
            Self::English => tr!("checkers-setup-english"),
            Self::International => tr!("checkers-setup-international"),
            Self::Russian => tr!("checkers-setup-russian"),
            Self::Brazilian => tr!("checkers-setup-brazilian"),
            Self::Pool => tr!("checkers-setup-pool"),
            Self::Italian => tr!("checkers-setup-italian"),
            Self::Spanish => tr!("checkers-setup-spanish"),
        }
    }

    /// One line on what sets these rules apart.
    pub fn summary(self) -> Phrase {
        match self {
            Self::House => tr!("checkers-note-house"),
            Self::English => tr!("checkers-note-english"),
            Self::International => tr!("checkers-note-international"),
            Self::Russian => tr!("checkers-note-russian"),
            Self::Brazilian => tr!("checkers-note-brazilian"),
            Self::Pool => tr!("checkers-note-pool"),
            Self::Italian => tr!("checkers-note-italian"),
            Self::Spanish => tr!("checkers-note-spanish"),
        }
    }
}
