//! A small neural network that says what a position is worth beyond its material.
//!
//! Each side sees the board from its own end through the same hidden layer. The hidden values are
//! clipped and squared, and one of several outputs, by the number of pieces, weighs them.
//! The weights of the position's [`terms`] are added to that.

use std::sync::OnceLock;

use fearless_simd::prelude::*;

use super::terms::{TERMS, terms};
use super::view::PackedBoard;
use crate::rules::Seat;
use crate::rules::checkers::{Board, RuleSet};

/// The inputs are own men, enemy men, own kings and enemy kings, each on 32 squares.
pub const INPUTS: usize = 4 * 32;
pub const HIDDEN: usize = 256;
pub const PHASES: usize = 6;
/// The parameters are the hidden layer's weights and biases, and then each phase's weights for both
/// sides and its bias.
pub const PARAMETERS: usize = OUTPUTS_AT + PHASES * OUTPUT_SIZE;
pub const OUTPUTS_AT: usize = (INPUTS + 1) * HIDDEN;
pub const OUTPUT_SIZE: usize = 2 * HIDDEN + 1;

/// The number 1 is stored as these, in the hidden layer and in the outputs.
pub const HIDDEN_ONE: i16 = 255;
pub const OUTPUT_ONE: i16 = 64;
/// An output of 1 has this value, which is also one unit of log-odds.
pub const SPREAD: i32 = 128;

/// A file holds the parameters in two little-endian bytes each, then the terms' weights in one.
const FILE_SIZE: usize = 2 * PARAMETERS + TERMS;

/// The weights as they are stored.
pub struct NetworkWeights {
    pub parameters: Vec<i16>,
    /// The terms' weights are in the same unit as values.
    pub terms: Vec<i8>,
}

impl NetworkWeights {
    /// Reads a file of weights, or gives `None` if the bytes are not one.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        if bytes.len() != FILE_SIZE {
            return None;
        }
        let (words, terms) = bytes.split_at(2 * PARAMETERS);
        Some(Self {
            parameters: words.as_chunks().0.iter().map(|&word| i16::from_le_bytes(word)).collect(),
            terms: terms.iter().map(|byte| byte.cast_signed()).collect(),
        })
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn encode(&self) -> Vec<u8> {
        let words = self.parameters.iter().flat_map(|word| word.to_le_bytes());
        words.chain(self.terms.iter().map(|term| term.cast_unsigned())).collect()
    }
}

/// A number for each hidden unit, aligned for vector instructions.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; HIDDEN]);

impl Row {
    /// Returns one of the vectors that the row divides into.
    #[inline(always)]
    fn part<S: Simd>(&self, simd: S, index: usize) -> S::i16s {
        S::i16s::from_slice(simd, &self.0[index * S::i16s::LEN..][..S::i16s::LEN])
    }
}

/// One kind of piece has this many inputs, which fill a word of a [`PackedBoard`].
const WORD: usize = INPUTS / 2;
/// What each input of one kind adds to the hidden layer. Rows of zeros follow, and stand for no
/// input.
type Inputs = [Row; 2 * WORD];

pub struct Network {
    men: Box<Inputs>,
    kings: Box<Inputs>,
    biases: Row,
    /// Each phase has weights for the mover's view and the opponent's, and a bias.
    outputs: [([Row; 2], i16); PHASES],
    terms: Vec<i8>,
}

#[inline]
pub fn phase(board: &Board) -> usize {
    const BY_PIECES: [u8; 19] = [0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5];
    let pieces = board.count() as usize;
    usize::from(BY_PIECES[pieces.min(BY_PIECES.len() - 1)])
}

/// Each rule set has its own network.
static TUNED: [OnceLock<Network>; 2] = [const { OnceLock::new() }; 2];

/// Takes a file of weights, or gives `None` if the bytes are not one. The site's two workers share
/// one copy of the file, which each is given before any job.
#[cfg(target_family = "wasm")]
pub fn install_weights(rules: RuleSet, bytes: &[u8]) -> Option<()> {
    let weights = NetworkWeights::decode(bytes)?;
    TUNED[rules as usize].get_or_init(|| Network::new(weights));
    Some(())
}

impl Network {
    /// Returns the network that self-play tuned for a rule set.
    pub fn tuned(rules: RuleSet) -> &'static Self {
        let slot = &TUNED[rules as usize];
        cfg_select! {
            target_family = "wasm" => slot.get().expect("the worker has been given the weights"),
            _ => slot.get_or_init(|| {
                let bytes: &[u8; FILE_SIZE] = match rules {
                    RuleSet::House => include_bytes!("house.bin"),
                    RuleSet::English => include_bytes!("english.bin"),
                };
                Self::new(NetworkWeights::decode(bytes).expect("the type gives the length"))
            }),
        }
    }

    pub fn new(NetworkWeights { parameters, terms }: NetworkWeights) -> Self {
        let row = |at: usize| Row(std::array::from_fn(|unit| parameters[at + unit]));
        let inputs = |first: usize| {
            let input = |bit| if bit < WORD { row((first + bit) * HIDDEN) } else { Row([0; _]) };
            Box::new(std::array::from_fn(input))
        };
        Self {
            men: inputs(0),
            kings: inputs(WORD),
            biases: row(INPUTS * HIDDEN),
            outputs: std::array::from_fn(|phase| {
                let at = OUTPUTS_AT + phase * OUTPUT_SIZE;
                ([row(at), row(at + HIDDEN)], parameters[at + 2 * HIDDEN])
            }),
            terms,
        }
    }
}

/// The hidden layer for the last board valued. A search's next board differs in a few pieces, so
/// only those are added and taken away.
pub struct Accumulator<'a> {
    network: &'a Network,
    view: PackedBoard,
    /// The hidden layer is kept for Black's view and for Red's.
    hidden: [Row; 2],
}

impl<'a> Accumulator<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self { network, view: PackedBoard::default(), hidden: [network.biases; 2] }
    }

    #[inline(always)]
    pub fn value(&mut self, simd: impl Simd, board: &Board, mover: Seat) -> i32 {
        let view = PackedBoard::of(board);
        let mut sum_of_terms = 0;
        for term in terms(board, mover, view.seen_by(mover)) {
            sum_of_terms += i32::from(self.network.terms[term]);
        }
        let before = std::mem::replace(&mut self.view, view);
        self.follow(simd, &self.network.men, before.men, view.men);
        self.follow(simd, &self.network.kings, before.kings, view.kings);
        let (weights, bias) = &self.network.outputs[phase(board)];
        let views = [&self.hidden[mover.index() % 2], &self.hidden[mover.opponent().index() % 2]];
        let scale = SPREAD / i32::from(OUTPUT_ONE);
        let output = weigh(simd, views, weights) / (i32::from(HIDDEN_ONE).pow(2) / scale);
        sum_of_terms + output + i32::from(*bias) * scale
    }

    #[inline(always)]
    fn follow<S: Simd>(&mut self, simd: S, inputs: &Inputs, before: u64, now: u64) {
        let mut come = now & !before;
        let mut gone = before & !now;
        while come | gone != 0 {
            // Red's view has the word of Black's in reverse.
            for (hidden, turn) in self.hidden.iter_mut().zip([0, 63]) {
                let plus = &inputs[come.trailing_zeros() as usize ^ turn];
                let minus = &inputs[gone.trailing_zeros() as usize ^ turn];
                for at in 0..HIDDEN / S::i16s::LEN {
                    let sum = hidden.part(simd, at) + plus.part(simd, at) - minus.part(simd, at);
                    sum.store_slice(&mut hidden.0[at * S::i16s::LEN..][..S::i16s::LEN]);
                }
            }
            come &= come.wrapping_sub(1);
            gone &= gone.wrapping_sub(1);
        }
    }
}

/// An output weight is below 128, so its product with a unit fits 16 bits.
#[inline(always)]
fn weigh<S: Simd>(simd: S, views: [&Row; 2], weights: &[Row; 2]) -> i32 {
    let mut sums = S::i32s::splat(simd, 0);
    for at in 0..HIDDEN / S::i16s::LEN {
        for view in 0..2 {
            let units = views[view].part(simd, at).max(0).min(HIDDEN_ONE);
            sums += (units * weights[view].part(simd, at)).pairwise_dot_product(units);
        }
    }
    sums.reduce_sum()
}
