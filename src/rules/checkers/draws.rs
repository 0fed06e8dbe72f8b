//! The draws that come from counting moves.

use super::{Board, RuleSet};
use crate::i18n::{Phrase, tr};
use crate::rules::Seat;

/// No rule set has more draw rules than these, besides that of quiet moves.
const MOST_RULES: usize = size_of::<Tallies>();

/// A game is drawn once a situation has lasted for so many moves by each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawRule {
    pub moves: u8,
    pub situation: Situation,
}

/// A *lone king* is a side's only piece, and its opponent has a king too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    /// Only kings move, and nothing is captured.
    Quiet,
    NoCaptureOrCrowning,
    /// Both sides have a king, there are this many pieces in all, and nothing is captured or crowned.
    KingsOnBothSides {
        fewest: u8,
        most: u8,
    },
    LoneKingAgainstOneOrTwo,
    LoneKingAgainstThree,
    /// A lone king stands on the long diagonal, against three pieces.
    LoneKingOnLongDiagonal,
    /// A lone king faces three kings, or more up to the `most`, and no man.
    KingsAgainstOne {
        most: u8,
    },
    /// A lone king faces three kings, of which one has stood on the long diagonal.
    ThreeKingsOnLongDiagonal,
}

impl Situation {
    /// Whether the count begins on this board, if it is not running.
    pub fn begins_on(self, board: &Board) -> bool {
        let is_on_diagonal = |pieces: u64| pieces & board.layout().long_diagonal != 0;
        match self {
            Self::Quiet | Self::NoCaptureOrCrowning => true,
            Self::KingsOnBothSides { fewest, most } => {
                board.has_kings_on_both_sides() && (fewest..=most).contains(&(board.count() as u8))
            }
            Self::LoneKingAgainstOneOrTwo => Hunt::on(board).is_some_and(|it| it.count() <= 2),
            Self::LoneKingAgainstThree => Hunt::on(board).is_some_and(|it| it.count() == 3),
            Self::LoneKingOnLongDiagonal => {
                Hunt::on(board).is_some_and(|it| it.count() == 3 && is_on_diagonal(it.king))
            }
            Self::KingsAgainstOne { most } => {
                board.men() == 0
                    && Hunt::on(board).is_some_and(|it| (3..=most).contains(&it.count()))
            }
            Self::ThreeKingsOnLongDiagonal => {
                let holds_it = |hunt: Hunt| hunt.count() == 3 && is_on_diagonal(hunt.hunters);
                board.men() == 0 && Hunt::on(board).is_some_and(holds_it)
            }
        }
    }

    /// Whether a count that is running goes on through the move between two boards.
    pub fn lasts(self, before: &Board, after: &Board) -> bool {
        let captures = after.count() != before.count();
        let crowns = after.kings.count_ones() > before.kings.count_ones();
        match self {
            Self::Quiet => !captures && after.men() == before.men(),
            Self::NoCaptureOrCrowning | Self::KingsOnBothSides { .. } => !captures && !crowns,
            Self::ThreeKingsOnLongDiagonal => !captures,
            Self::LoneKingAgainstOneOrTwo
            | Self::LoneKingAgainstThree
            | Self::LoneKingOnLongDiagonal
            | Self::KingsAgainstOne { .. } => self.begins_on(after),
        }
    }

    /// The situation cannot arise once fewer pieces than these are left.
    pub fn fewest_pieces(self) -> u32 {
        match self {
            Self::Quiet | Self::NoCaptureOrCrowning | Self::LoneKingAgainstOneOrTwo => 2,
            Self::KingsOnBothSides { fewest, .. } => fewest.into(),
            Self::LoneKingAgainstThree
            | Self::LoneKingOnLongDiagonal
            | Self::KingsAgainstOne { .. }
            | Self::ThreeKingsOnLongDiagonal => 4,
        }
    }
}

/// A lone king, and the pieces against it.
#[derive(Clone, Copy)]
struct Hunt {
    king: u64,
    hunters: u64,
}

impl Hunt {
    fn on(board: &Board) -> Option<Self> {
        if !board.has_kings_on_both_sides() {
            return None;
        }
        let hunted = Seat::all(2).find(|&seat| board.of(seat).is_power_of_two())?;
        Some(Self { king: board.of(hunted), hunters: board.of(hunted.opponent()) })
    }

    fn count(self) -> u8 {
        self.hunters.count_ones() as u8
    }
}

impl DrawRule {
    /// The rule that limits quiet moves, which every rule set has.
    pub fn quiet(rules: RuleSet) -> Self {
        Self { moves: rules.definition().quiet_moves, situation: Situation::Quiet }
    }

    /// The moves of both sides together that draw the game.
    pub fn limit(self) -> u32 {
        2 * u32::from(self.moves)
    }

    /// Says why the rule has ended a game.
    pub fn phrase(self) -> Phrase {
        let moves = u32::from(self.moves);
        match self.situation {
            Situation::Quiet => tr!("rules-draw-quiet", moves = moves),
            Situation::NoCaptureOrCrowning | Situation::KingsOnBothSides { .. } => {
                tr!("rules-draw-no-capture-or-crowning", moves = moves)
            }
            Situation::LoneKingAgainstOneOrTwo
            | Situation::LoneKingAgainstThree
            | Situation::KingsAgainstOne { .. }
            | Situation::ThreeKingsOnLongDiagonal => tr!("rules-draw-lone-king", moves = moves),
            Situation::LoneKingOnLongDiagonal => tr!("rules-draw-long-diagonal", moves = moves),
        }
    }
}

/// A draw rule whose count is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawCount {
    pub rule: DrawRule,
    /// This counts the moves of both sides since the count began.
    pub played: u32,
}

impl DrawCount {
    /// The moves of both sides that are left before the draw.
    pub fn left(self) -> u32 {
        self.rule.limit().saturating_sub(self.played)
    }
}

/// For each of a rule set's `draw_rules`, how many positions in a row have been in its situation.
/// Each number is a byte of one word, which a search copies and tests in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tallies(u64);

impl Tallies {
    pub fn starting_on(board: &Board) -> Self {
        Self::default().recounted(*board, *board)
    }

    #[inline(always)]
    fn is_idle(self) -> bool {
        self == Self::default()
    }

    #[inline(always)]
    pub fn has_run_out(self, rules: RuleSet) -> bool {
        let mut counts = self.running(rules);
        !rules.definition().draw_rules.is_empty()
            && !self.is_idle()
            && counts.any(|it| it.left() == 0)
    }

    /// Follows the move between two boards.
    #[inline(always)]
    pub fn after_move(self, before: Board, after: Board) -> Self {
        // A count that needs no kings runs from the start of the game, and never stops.
        let may_change = !after.definition().draw_rules.is_empty()
            && (after.has_kings_on_both_sides() || !self.is_idle());
        if may_change { self.recounted(before, after) } else { self }
    }

    #[inline(never)]
    fn recounted(self, before: Board, after: Board) -> Self {
        let mut tallies = self.0.to_le_bytes();
        for (tally, rule) in tallies.iter_mut().zip(after.definition().draw_rules) {
            *tally = if *tally > 0 && rule.situation.lasts(&before, &after) {
                tally.saturating_add(1)
            } else {
                rule.situation.begins_on(&after).into()
            };
        }
        Self(u64::from_le_bytes(tallies))
    }

    #[inline(always)]
    pub fn running(self, rules: RuleSet) -> impl Iterator<Item = DrawCount> {
        let tallies = self.0.to_le_bytes().into_iter().zip(rules.definition().draw_rules);
        tallies.filter_map(|(tally, &rule)| {
            Some(DrawCount { rule, played: tally.checked_sub(1)?.into() })
        })
    }
}

const _: () = {
    let mut index = 0;
    while index < RuleSet::ALL.len() {
        assert!(RuleSet::ALL[index].definition().draw_rules.len() <= MOST_RULES);
        index += 1;
    }
};
