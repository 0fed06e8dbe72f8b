//! Endgame tables, built on the player's own machine. `docs/reference/endgames.md` describes them.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod file;
mod limit;
mod material;
mod oracle;
mod retrograde;
#[cfg(test)]
mod tests;
mod verdict;
#[cfg(target_family = "wasm")]
pub mod web;

use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

#[cfg(not(target_family = "wasm"))]
pub use desktop::{BuildProgress, TableBuildError, build_large, has_large, keep_in};
pub(super) use limit::escapes_every_rule;
#[cfg(not(target_family = "wasm"))]
pub use material::most_pieces;
pub(super) use oracle::Oracle;
pub(super) use verdict::EndgameResult;

use crate::ai::{Budget, Lookup};
use crate::rules::checkers::{Fen, Move, Position, RuleSet};
use crate::rules::{GameKind, Rules};
use material::{MAX_PIECES, Material};

/// With this many pieces left the tables are begun, to be ready when the search gets to them.
const PREPARED_FROM: u32 = 12;
/// With this many pieces left, a search that must repeat waits for the tables.
const AWAITED_FROM: u32 = 8;

pub const GAME: GameKind = GameKind::Checkers;

/// A packed [`EndgameResult`] for each place of a material.
type PackedResults = Vec<[u8; 2]>;

#[derive(Default)]
struct Slot {
    /// A slot is never filled before the slots of the materials that it needs.
    verdicts: OnceLock<PackedResults>,
    is_requested: AtomicBool,
}

/// The tables of one rule set.
struct Endgames {
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only files need it"))]
    rules: RuleSet,
    /// The slots are indexed by [`Material::number`].
    slots: Vec<Slot>,
}

impl Endgames {
    fn new(rules: RuleSet) -> Self {
        Self { rules, slots: (0..Material::NUMBERS).map(|_| Slot::default()).collect() }
    }

    /// Returns the tables that all searches share.
    fn shared(rules: RuleSet) -> &'static Self {
        static ALL: [OnceLock<Endgames>; RuleSet::ALL.len()] = [const { OnceLock::new() }; _];
        ALL[rules as usize].get_or_init(|| Self::new(rules))
    }

    #[inline]
    fn slot(&self, material: Material) -> &Slot {
        &self.slots[material.number()]
    }

    /// Looks a position up as if no count towards a draw had begun. Gives `None` unless its table is
    /// ready and `is_allowed`.
    #[inline]
    fn verdict(
        &self,
        position: Fen,
        is_allowed: impl Fn(Material) -> bool,
    ) -> Option<EndgameResult> {
        if position.board.count() > MAX_PIECES.into() {
            return None;
        } else if position.board.of(position.mover) == 0 {
            return Some(EndgameResult::LOST);
        }
        let (material, position) = Material::of(position);
        let verdicts = self.slot(material).verdicts.get().filter(|_| is_allowed(material))?;
        Some(EndgameResult::unpack(verdicts[material.place(position)]))
    }

    /// Looks up a position that is reached by leaving a ready table, or the one being built.
    #[inline]
    fn solved(&self, position: Fen) -> EndgameResult {
        self.verdict(position, |_| true).expect("a table comes after those that it needs")
    }

    fn build(&self, material: Material) -> PackedResults {
        retrograde::build(material, |position| self.solved(position))
    }

    /// Builds small tables on this thread, in the order given.
    fn complete(&self, materials: impl IntoIterator<Item = Material>) {
        for material in materials {
            self.slot(material).verdicts.get_or_init(|| self.build(material));
        }
    }

    /// Asks for tables, and returns whether any of them had not been asked for before.
    fn request(&self, materials: &[Material]) -> bool {
        let mut is_any_new = false;
        for &material in materials {
            is_any_new |= !self.slot(material).is_requested.swap(true, Relaxed);
        }
        is_any_new
    }
}

/// What one search may look up.
#[derive(Clone, Copy)]
pub(super) struct EndgameProbe {
    endgames: &'static Endgames,
    is_small_only: bool,
}

impl EndgameProbe {
    /// Prepares the tables that a search from `root` may come to. Returns `None` if it is to use
    /// none.
    pub fn prepare(root: &Position, budget: &Budget) -> Option<Self> {
        let endgames = Endgames::shared(root.rules());
        let board = root.board();
        let pieces = board.count();
        let ahead = || Material::all(root.rules()).into_iter().filter(|it| it.can_arise_on(board));
        let small = || Vec::from_iter(ahead().filter(|it| it.is_small()));
        match budget.lookup() {
            Lookup::Small if pieces <= AWAITED_FROM => cfg_select! {
                target_family = "wasm" => endgames.complete(small()),
                _ => endgames.complete_on_all_cores(&small()),
            },
            Lookup::Ready if pieces <= PREPARED_FROM => cfg_select! {
                target_family = "wasm" => _ = endgames.request(&small()),
                _ => endgames.begin(ahead(), pieces),
            },
            _ => return None,
        }
        Some(Self { endgames, is_small_only: budget.lookup() == Lookup::Small })
    }

    /// Makes a probe with all the small tables of a rule set, and waits for them.
    #[cfg(not(target_family = "wasm"))]
    pub fn small(rules: RuleSet) -> Self {
        let endgames = Endgames::shared(rules);
        endgames.complete(Material::all(rules).into_iter().filter(|it| it.is_small()));
        Self { endgames, is_small_only: true }
    }

    /// Whether a table that the position may come to is on its way.
    pub fn expects(self, position: &Position) -> bool {
        let own = Material::all(position.rules())
            .into_iter()
            .filter(|it| it.can_arise_on(position.board()));
        let mut slots = own.map(|material| self.endgames.slot(material));
        !self.is_small_only
            && slots.any(|it| it.is_requested.load(Relaxed) && it.verdicts.get().is_none())
    }

    /// Looks a position up. The result allows for the counts towards a draw that are running,
    /// but not for repetitions.
    #[inline(always)]
    pub fn verdict(self, position: &Position) -> Option<EndgameResult> {
        // A search asks at every node, so the usual answer comes without a call.
        if position.board().count() > MAX_PIECES.into() {
            return None;
        }
        self.look_up(*position)
    }

    #[inline(never)]
    fn look_up(self, position: Position) -> Option<EndgameResult> {
        self.afresh(position.fen())?.under_counts_of(&position)
    }

    /// Finds the best move in a position of the tables that is won or lost, ignoring repetitions.
    pub fn best_move(self, position: &Position) -> Option<Move> {
        self.verdict(position)?.distance()?;
        let verdict = |&legal: &Move| {
            let next = position.after(legal);
            let verdict = self.verdict(&next)?;
            Some(if next.mover() == position.mover() { verdict } else { verdict.reversed() })
        };
        position.legal_moves().into_iter().max_by_key(verdict)
    }

    /// Looks a position up as if no count towards a draw had begun.
    #[inline]
    fn afresh(self, position: Fen) -> Option<EndgameResult> {
        self.endgames.verdict(position, |material| !self.is_small_only || material.is_small())
    }
}
