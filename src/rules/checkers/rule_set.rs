//! The rule sets, as data. Other code asks a [`Definition`], and never which rule set it has.

use serde::{Deserialize, Serialize};

use super::draws::{DrawRule, Situation};
use super::{BLACK, Layout, Notation, Priority, WHITE};
use crate::i18n::tr;
use crate::rules::{Colour, Seat, SetupError};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum RuleSet {
    #[default]
    House,
    English,
    International,
    Russian,
    Brazilian,
    Pool,
    Italian,
    Spanish,
}

#[derive(Debug)]
pub struct Definition {
    /// The rule set's name in commands and files.
    pub word: &'static str,
    /// Whether players think of it as a game of its own, with its own title and rating.
    pub is_variant: bool,
    pub layout: Layout,
    /// The colours of the pieces, in seat order.
    pub colours: [Colour; 2],
    pub notation: Notation,
    /// The `GameType` of PDN. House rules have none.
    pub pdn_type: Option<u8>,
    /// PDN writes this between the squares of a capture.
    pub pdn_capture_sign: &'static str,
    /// Whether results are written as `2-0` and `1-1`, and not as `1-0` and `1/2-1/2`.
    pub win_counts_two: bool,
    /// Where this is `None`, a die decides.
    pub first_mover: Option<Seat>,
    /// Whether a player with pieces and no move is passed over. Otherwise that player loses.
    pub skips_blocked: bool,

    /// Whether a king moves and captures at any distance.
    pub kings_fly: bool,
    pub men_capture_backward: bool,
    pub men_capture_kings: bool,
    /// Whether a man that lands on the far end in a chain goes on as a king. Otherwise he is crowned
    /// only if the move ends there.
    pub crowns_mid_chain: bool,

    /// Whether a player who can capture must do so, and finish the chain.
    pub forces_captures: bool,
    /// Whether routes with the same result are one move.
    pub merges_routes: bool,
    /// These choose among captures. Each decides only where those before it tie.
    pub priorities: &'static [Priority],

    /// A position that stands this many times is a draw.
    pub repetitions: u8,
    /// This many moves by each side draw the game, if only kings move and nothing is captured.
    pub quiet_moves: u8,
    /// These further counts of moves draw the game too.
    pub draw_rules: &'static [DrawRule],
}

const NUMBERS: Notation = Notation {
    is_mirrored: false,
    counts_from_bottom: false,
    uses_letters: false,
    examples: ["11-15", "22x15x8"],
};

const HOUSE: Definition = Definition {
    word: "house",
    pdn_type: None,
    first_mover: None,
    skips_blocked: true,
    forces_captures: false,
    ..ENGLISH
};

const ENGLISH: Definition = Definition {
    word: "english",
    is_variant: false,
    layout: Layout::EIGHT,
    colours: [Colour::Black, Colour::Red],
    notation: NUMBERS,
    pdn_type: Some(21),
    pdn_capture_sign: "x",
    win_counts_two: false,
    first_mover: Some(BLACK),
    skips_blocked: false,
    kings_fly: false,
    men_capture_backward: false,
    men_capture_kings: true,
    crowns_mid_chain: false,
    forces_captures: true,
    merges_routes: false,
    priorities: &[],
    repetitions: 3,
    quiet_moves: 40,
    draw_rules: &[],
};

/// What the rule sets of other countries have in common.
const VARIANT: Definition = Definition {
    is_variant: true,
    colours: [Colour::Black, Colour::White],
    merges_routes: true,
    ..ENGLISH
};

const INTERNATIONAL: Definition = Definition {
    word: "international",
    layout: Layout::TEN,
    notation: Notation { examples: ["32-28", "28x19x10"], ..NUMBERS },
    pdn_type: Some(20),
    win_counts_two: true,
    first_mover: Some(WHITE),
    kings_fly: true,
    men_capture_backward: true,
    priorities: &[Priority::MostPieces],
    quiet_moves: 25,
    draw_rules: &[
        DrawRule { moves: 16, situation: Situation::LoneKingAgainstThree },
        DrawRule { moves: 5, situation: Situation::LoneKingAgainstOneOrTwo },
    ],
    ..VARIANT
};

const BRAZILIAN: Definition = Definition {
    word: "brazilian",
    layout: Layout::EIGHT,
    notation: Notation { uses_letters: true, examples: ["c3-d4", "c3xe5xg7"], ..NUMBERS },
    pdn_type: Some(26),
    win_counts_two: false,
    quiet_moves: 15,
    draw_rules: &[
        DrawRule { moves: 15, situation: Situation::KingsAgainstOne { most: u8::MAX } },
        DrawRule { moves: 30, situation: Situation::KingsOnBothSides { fewest: 4, most: 5 } },
        DrawRule { moves: 60, situation: Situation::KingsOnBothSides { fewest: 6, most: 7 } },
        DrawRule { moves: 5, situation: Situation::LoneKingAgainstOneOrTwo },
        DrawRule { moves: 5, situation: Situation::LoneKingOnLongDiagonal },
    ],
    ..INTERNATIONAL
};

const RUSSIAN: Definition = Definition {
    word: "russian",
    pdn_type: Some(25),
    pdn_capture_sign: ":",
    crowns_mid_chain: true,
    priorities: &[],
    ..BRAZILIAN
};

const POOL: Definition = Definition {
    word: "pool",
    pdn_type: Some(23),
    kings_fly: true,
    men_capture_backward: true,
    draw_rules: &[DrawRule { moves: 13, situation: Situation::KingsAgainstOne { most: 3 } }],
    ..VARIANT
};

const ITALIAN: Definition = Definition {
    word: "italian",
    notation: Notation { is_mirrored: true, examples: ["22-19", "22x15x8"], ..NUMBERS },
    pdn_type: Some(22),
    first_mover: Some(WHITE),
    men_capture_kings: false,
    priorities: &[
        Priority::MostPieces,
        Priority::WithKing,
        Priority::MostKings,
        Priority::KingsEarliest,
    ],
    repetitions: 4,
    ..VARIANT
};

const SPANISH: Definition = Definition {
    word: "spanish",
    notation: Notation { is_mirrored: true, counts_from_bottom: true, ..NUMBERS },
    pdn_type: Some(24),
    first_mover: Some(WHITE),
    kings_fly: true,
    priorities: &[Priority::MostPieces, Priority::MostKings],
    quiet_moves: 20,
    draw_rules: &[
        DrawRule { moves: 20, situation: Situation::NoCaptureOrCrowning },
        DrawRule { moves: 12, situation: Situation::ThreeKingsOnLongDiagonal },
    ],
    ..VARIANT
};

impl RuleSet {
    pub const ALL: [Self; 8] = [
        Self::House,
        Self::English,
        Self::International,
        Self::Russian,
        Self::Brazilian,
        Self::Pool,
        Self::Italian,
        Self::Spanish,
    ];

    #[inline(always)]
    pub const fn definition(self) -> &'static Definition {
        const DEFINITIONS: &[Definition; RuleSet::ALL.len()] =
            &[HOUSE, ENGLISH, INTERNATIONAL, RUSSIAN, BRAZILIAN, POOL, ITALIAN, SPANISH];
        &DEFINITIONS[self as usize]
    }

    #[inline(always)]
    pub const fn layout(self) -> &'static Layout {
        &self.definition().layout
    }

    pub fn word(self) -> &'static str {
        self.definition().word
    }

    /// Finds the rule set that has this word, in either case.
    pub fn read(word: &str) -> Result<Self, SetupError> {
        let named = Self::ALL.into_iter().find(|rules| rules.word().eq_ignore_ascii_case(word));
        named.ok_or_else(|| {
            let [others @ .., last] = Self::ALL.map(Self::word);
            let words = others.join(", ");
            SetupError::BadValue(tr!("rules-option-checkers-rules", words = words, last = last))
        })
    }

    /// This many moves of both sides together draw the game, if only kings move and nothing is
    /// captured.
    #[inline(always)]
    pub fn quiet_limit(self) -> u32 {
        2 * u32::from(self.definition().quiet_moves)
    }
}
