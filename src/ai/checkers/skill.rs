//! How each level chooses its move.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::bias::Bias;
use super::endgames::{EndgameProbe, EndgameResult};
use super::evaluate::{MAN, centrality, material};
use super::search::MAX_DEPTH;
use super::wins::worth;
use super::{book, oracle, think};
use crate::ai::deepen::Root;
use crate::ai::noise::Noise;
use crate::ai::{Budget, Random};
use crate::rules::checkers::{Definition, Layout, Move, Position};
use crate::rules::{Level, Rules, Seat};

/// How well a level plays.
#[derive(Clone, Copy)]
pub struct Skill {
    depth: u8,
    nodes: Option<u64>,
    noise: i32,
    /// In this share of its moves, the level gives no thought to the reply.
    haste: f64,
    knows_book: bool,
    knows_endgames: bool,
    /// Whether the level plays as the [`FINISHER`] in a plainly won game.
    finishes: bool,
    /// See [`Bias::ambitious`].
    is_ambitious: bool,
}

const fn human(depth: u8, noise: i32, haste: f64) -> Skill {
    Skill {
        depth,
        nodes: Some(30_000),
        noise,
        haste,
        knows_book: false,
        knows_endgames: false,
        ..Skill::PERFECT
    }
}

const fn practised(depth: u8, noise: i32, haste: f64) -> Skill {
    Skill { finishes: true, ..human(depth, noise, haste) }
}

/// A long search holds more draws against level 5, and a rare slip leaves level 4 its chances. It
/// misjudges too little to vary its openings, so the book does that.
const SECOND_BEST: Skill = Skill {
    knows_book: true,
    knows_endgames: true,
    nodes: Some(150_000),
    ..practised(16, MAN / 25, 0.0075)
};

const BEST: Skill = Skill { is_ambitious: true, ..Skill::PERFECT };

const WITH_SHORT_KINGS: [Skill; 9] = [
    human(1, MAN, 0.66),
    human(1, MAN, 0.42),
    human(2, MAN * 3 / 4, 0.23),
    human(2, MAN * 3 / 5, 0.075),
    practised(3, MAN / 2, 0.035),
    practised(4, MAN / 4, 0.01),
    practised(6, MAN / 12, 0.0),
    SECOND_BEST,
    BEST,
];

/// A flying king can make up for several lost men, so the low levels differ by more lapses.
const WITH_FLYING_KINGS: [Skill; 9] = [
    human(1, MAN, 0.66),
    human(1, MAN * 85 / 100, 0.36),
    human(2, MAN * 65 / 100, 0.17),
    human(2, MAN / 2, 0.06),
    practised(3, MAN * 45 / 100, 0.035),
    practised(4, MAN * 11 / 40, 0.015),
    practised(6, MAN * 17 / 200, 0.0),
    SECOND_BEST,
    BEST,
];

/// A game on the large board is twice as long, so each lapse has to be rarer.
const ON_THE_LARGE_BOARD: [Skill; 9] = [
    human(1, MAN, 0.6),
    human(1, MAN * 85 / 100, 0.31),
    human(2, MAN * 23 / 40, 0.08),
    human(2, MAN * 17 / 40, 0.04),
    practised(3, MAN / 2, 0.035),
    practised(4, MAN * 11 / 40, 0.0125),
    practised(6, MAN / 8, 0.005),
    SECOND_BEST,
    BEST,
];

fn skills(rules: &Definition) -> [Skill; 9] {
    if rules.layout.side > Layout::EIGHT.side {
        ON_THE_LARGE_BOARD
    } else if rules.kings_fly {
        WITH_FLYING_KINGS
    } else {
        WITH_SHORT_KINGS
    }
}

/// This skill is enough to end a plainly won game, rather than shuffle to a draw.
const FINISHER: Skill = Skill { nodes: Some(60_000), knows_book: false, ..Skill::PERFECT };

impl Skill {
    pub const PERFECT: Self = Self {
        depth: MAX_DEPTH,
        nodes: None,
        noise: 0,
        haste: 0.0,
        knows_book: true,
        knows_endgames: true,
        finishes: false,
        is_ambitious: false,
    };

    pub fn of(level: Level, position: &Position, earlier: &[Position]) -> Self {
        // An earlier lead counts too, since the quickest win may give the extra piece back.
        let mut own_turns =
            earlier.iter().chain([position]).filter(|it| it.mover() == position.mover());
        let skill = level.pick(skills(position.board().definition()));
        if skill.finishes && own_turns.any(is_plainly_ahead) { FINISHER } else { skill }
    }

    pub fn decide(
        self,
        position: &Position,
        earlier: &[Position],
        budget: &Budget,
        random: &mut Random,
    ) -> Decision {
        if random.random_bool(self.haste) {
            return Decision::unvalued(hasty_move(position, random));
        }
        if self.knows_book
            && budget.uses_book()
            && let Some(&sound) = book::moves(position).choose(random)
        {
            return Decision::unvalued(sound);
        }
        let mut moves = position.legal_moves();
        moves.shuffle(random);
        let mut probe =
            if self.knows_endgames { EndgameProbe::prepare(position, budget) } else { None };
        if let Some(ranked) =
            oracle(probe, position, earlier, budget).and_then(|it| it.rank(&moves))
        {
            let (best, result) = ranked[0];
            if result != EndgameResult::Draw {
                return Decision { best, found: Some(worth(result, 0)), depth: 1 };
            }
            // To the tables all draws are alike. The search picks one that leaves room to go wrong.
            moves.retain(|&legal| ranked.contains(&(legal, EndgameResult::Draw)));
            probe = None;
        }
        let noise = Noise { seed: random.random(), amplitude: self.noise };
        let bias = Bias { noise, ambitious: self.is_ambitious.then(|| position.mover()) };
        let budget = budget.capped(self.nodes);
        let root = Root { moves, candidates: &[] };
        let finding = think(position, earlier, root, self.depth, bias, probe, &budget);
        Decision { best: finding.best, found: Some(finding.value), depth: finding.depth }
    }
}

/// A move that has been chosen, and what was learnt on the way.
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "the site wants only the move"))]
pub struct Decision {
    pub best: Move,
    pub depth: u8,
    /// A move that was not searched has no value.
    found: Option<i32>,
}

impl Decision {
    pub fn unvalued(best: Move) -> Self {
        Self { best, depth: 0, found: None }
    }

    /// Gives a line that begins with the move, with the move's value, if it has one.
    #[cfg(not(target_family = "wasm"))]
    pub fn variation(
        &self,
        root: &Position,
        line: Vec<Move>,
    ) -> Option<crate::ai::Variation<Move>> {
        let found = self.found?;
        Some(super::analyse::variation(line, found, super::is_proven(root, found)))
    }
}

/// Chooses a move at full strength, looking no further than `depth`.
#[cfg(not(target_family = "wasm"))]
pub fn decide(
    position: &Position,
    earlier: &[Position],
    depth: u8,
    budget: &Budget,
    random: &mut Random,
) -> Decision {
    Skill { depth: depth.min(MAX_DEPTH), ..Skill::PERFECT }
        .decide(position, earlier, budget, random)
}

/// Whether the opponent has up to three pieces and the mover has more, or has four and the mover at
/// least six.
fn is_plainly_ahead(position: &Position) -> bool {
    let count = |seat: Seat| position.board().of(seat).count_ones();
    let own = count(position.mover());
    let theirs = count(position.mover().opponent());
    theirs <= 4 && own > theirs + u32::from(theirs == 4)
}

/// Takes the most, crowns if it can and likes the centre, as a beginner does.
fn hasty_move(position: &Position, random: &mut Random) -> Move {
    let appeal = |legal: &Move| {
        material(position.after(*legal).board(), position.mover())
            + MAN / 20 * centrality(position.rules(), legal.to.mask())
            + random.random_range(0..MAN / 4)
    };
    position.legal_moves().into_iter().max_by_key(appeal).expect("the game has not ended")
}
