//! Endgame tables, built on the player's own machine. `docs/endgames.md` describes them.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod file;
mod material;
mod oracle;
mod retrograde;
#[cfg(test)]
mod tests;
mod verdict;
#[cfg(target_family = "wasm")]
pub mod web;

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{LazyLock, OnceLock};

#[cfg(not(target_family = "wasm"))]
pub use desktop::{Progress, TableBuildError, build_large, has_large, keep_in};
pub(super) use oracle::Oracle;
pub(super) use verdict::Verdict;

use crate::ai::{Budget, Lookup};
use crate::rules::checkers::{Fen, Move, Position, RuleSet};
use crate::rules::{GameKind, Rules};
use material::{MAX_PIECES, Material};

/// With so many pieces left, the tables are begun, to be ready when the search gets to them.
const PREPARED_FROM: u32 = 12;
/// With so many left, a search that must repeat waits for them.
const AWAITED_FROM: u32 = 8;

pub const GAME: GameKind = GameKind::Checkers;
pub const RULE_SETS: [RuleSet; 2] = [RuleSet::House, RuleSet::English];

/// A packed [`Verdict`] for each place of a material.
type Verdicts = Vec<[u8; 2]>;

#[derive(Default)]
struct Slot {
    /// Never filled before the slots of the materials that it needs.
    verdicts: OnceLock<Verdicts>,
    is_requested: AtomicBool,
}

/// The tables of one rule set.
struct Endgames {
    rules: RuleSet,
    /// By [`Material::number`].
    slots: Vec<Slot>,
}

impl Endgames {
    fn new(rules: RuleSet) -> Self {
        Self { rules, slots: (0..Material::NUMBERS).map(|_| Slot::default()).collect() }
    }

    /// Those that all searches share.
    fn shared(rules: RuleSet) -> &'static Self {
        static ALL: LazyLock<[Endgames; 2]> = LazyLock::new(|| RULE_SETS.map(Endgames::new));
        &ALL[rules as usize]
    }

    #[inline]
    fn slot(&self, material: Material) -> &Slot {
        &self.slots[material.number()]
    }

    /// With no quiet move played yet, and `None` unless its table is ready and `is_allowed`.
    #[inline]
    fn verdict(&self, position: Fen, is_allowed: impl Fn(Material) -> bool) -> Option<Verdict> {
        if position.board.count() > MAX_PIECES.into() {
            return None;
        } else if position.board.of(position.mover) == 0 {
            return Some(Verdict::LOST);
        }
        let (material, position) = Material::of(position);
        let verdicts = self.slot(material).verdicts.get().filter(|_| is_allowed(material))?;
        Some(Verdict::unpack(verdicts[material.place(position)]))
    }

    /// For a position that an exit from a ready table, or from the one being built, leads to.
    #[inline]
    fn solved(&self, position: Fen) -> Verdict {
        self.verdict(position, |_| true).expect("a table comes after those that it needs")
    }

    fn build(&self, material: Material) -> Verdicts {
        retrograde::build(self.rules, material, |position| self.solved(position))
    }

    /// Builds small tables on this thread, in the order given.
    fn complete(&self, materials: impl IntoIterator<Item = Material>) {
        for material in materials {
            self.slot(material).verdicts.get_or_init(|| self.build(material));
        }
    }

    /// Says whether any of them is asked for the first time.
    fn request(&self, materials: &[Material]) -> bool {
        let new = materials.iter().filter(|&&it| !self.slot(it).is_requested.swap(true, Relaxed));
        new.count() > 0
    }
}

/// What one search may look up.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    endgames: &'static Endgames,
    is_small_only: bool,
}

impl Probe {
    /// Sees to the tables that a search from `root` may come to. `None` says that it uses none.
    pub fn prepare(root: &Position, budget: &Budget) -> Option<Self> {
        let (endgames, board) = (Endgames::shared(root.rules()), root.board());
        let pieces = board.count();
        let ahead = || Material::all().into_iter().filter(|it| it.can_arise_on(board));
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

    /// With all the small tables of a rule set, which it waits for.
    #[cfg(not(target_family = "wasm"))]
    pub fn small(rules: RuleSet) -> Self {
        let endgames = Endgames::shared(rules);
        endgames.complete(Material::all().into_iter().filter(|it| it.is_small()));
        Self { endgames, is_small_only: true }
    }

    /// Whether a table that the position may come to is on its way.
    pub fn expects(self, position: &Position) -> bool {
        let own = Material::all().into_iter().filter(|it| it.can_arise_on(position.board()));
        let mut slots = own.map(|material| self.endgames.slot(material));
        !self.is_small_only
            && slots.any(|it| it.is_requested.load(Relaxed) && it.verdicts.get().is_none())
    }

    /// It knows of the quiet moves that have been played, and not of repetitions.
    #[inline(always)]
    pub fn verdict(self, position: &Position) -> Option<Verdict> {
        // A search asks at every node, so the usual answer comes without a call.
        if position.board().count() > MAX_PIECES.into() {
            return None;
        }
        Some(self.afresh(position.fen())?.after_quiet(position.quiet_moves()))
    }

    /// In a position of the tables that is won or lost. It too ignores repetitions.
    pub fn best_move(self, position: &Position) -> Option<Move> {
        self.verdict(position)?.distance()?;
        let verdict = |&legal: &Move| {
            let next = position.after(legal);
            let verdict = self.verdict(&next)?;
            Some(if next.mover() == position.mover() { verdict } else { verdict.reversed() })
        };
        position.legal_moves().into_iter().max_by_key(verdict)
    }

    #[inline]
    fn afresh(self, position: Fen) -> Option<Verdict> {
        self.endgames.verdict(position, |material| !self.is_small_only || material.is_small())
    }
}
