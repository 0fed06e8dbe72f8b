//! Lets hot code be compiled once for each rule set, so that its definition is a constant there.
//!
//! Such code takes `const RULES: usize`, which is an index into [`RuleSet::ALL`], or [`ANY_RULES`].

use super::{Board, Position, RuleSet};

/// With this for `RULES`, one copy of the code serves every rule set, and is about a fifth slower.
pub const ANY_RULES: usize = usize::MAX;

/// Evaluates `$body` with `$RULES` as the constant for these `$rules`.
macro_rules! with_constant_rules {
    ($rules:expr, |$RULES:ident| $body:expr) => {
        with_constant_rules!($rules, $RULES, $body, 0 1 2 3 4 5 6 7)
    };
    ($rules:expr, $RULES:ident, $body:expr, $($index:literal)+) => {{
        const _: () = assert!([$($index),+].len() == $crate::rules::checkers::RuleSet::ALL.len());
        match $rules as usize {
            $($index => {
                const $RULES: usize = $index;
                $body
            })+
            _ => unreachable!("every rule set has an index"),
        }
    }};
}

pub(crate) use with_constant_rules;

impl Board {
    /// The same board, in which the compiler now sees the rules. It forgets them again at a call that
    /// is not inlined.
    #[inline(always)]
    pub fn under<const RULES: usize>(&self) -> Self {
        let rules = RuleSet::ALL.get(RULES).copied().unwrap_or(self.rules);
        debug_assert_eq!(rules, self.rules);
        Self { rules, ..*self }
    }
}

impl Position {
    /// See [`Board::under`].
    #[inline(always)]
    pub fn under<const RULES: usize>(&self) -> Self {
        Self { board: self.board.under::<RULES>(), ..*self }
    }
}
