//! A small neural network that says what a position is worth beyond its material.
//!
//! Each side sees the board from its own end through the same hidden layer. The hidden values are
//! clipped and squared, and one of several outputs, by the number of pieces, weighs them.
//! The weights of the position's [`terms`] are added to that.

use std::sync::LazyLock;

use super::terms::{TERMS, terms};
use super::view::View;
use crate::rules::Seat;
use crate::rules::checkers::{Board, RuleSet};

/// Own men, enemy men, own kings and enemy kings, on 32 squares.
pub const INPUTS: usize = 4 * 32;
pub const HIDDEN: usize = 192;
pub const PHASES: usize = 6;
/// The hidden layer's weights and biases, then each phase's weights for both sides and its bias.
pub const PARAMETERS: usize = OUTPUTS_AT + PHASES * OUTPUT_SIZE;
pub const OUTPUTS_AT: usize = (INPUTS + 1) * HIDDEN;
pub const OUTPUT_SIZE: usize = 2 * HIDDEN + 1;

/// What 1 is stored as, in the hidden layer and in the outputs.
pub const HIDDEN_ONE: i16 = 255;
pub const OUTPUT_ONE: i16 = 64;
/// The value of an output of 1, which is also one unit of log-odds.
pub const SPREAD: i32 = 128;

/// A file holds the parameters in two little-endian bytes each, then the terms' weights in one.
const FILE_SIZE: usize = 2 * PARAMETERS + TERMS;

/// The weights as they are stored.
pub struct Weights {
    pub parameters: Vec<i16>,
    /// In the unit of values.
    pub terms: Vec<i8>,
}

impl Weights {
    /// `None` says that the bytes are not a file of weights.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let (words, terms) = (bytes.len() == FILE_SIZE).then(|| bytes.split_at(2 * PARAMETERS))?;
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

pub struct Network {
    /// What each input adds to the hidden layer. Zeros follow, for the lack of an input.
    inputs: Vec<Row>,
    biases: Row,
    /// For the mover's view and the opponent's.
    outputs: [([Row; 2], i16); PHASES],
    terms: Vec<i8>,
}

#[inline]
pub fn phase(board: &Board) -> usize {
    const BY_PIECES: [u8; 19] = [0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5];
    let pieces = (board.pieces[0] | board.pieces[1]).count_ones() as usize;
    usize::from(BY_PIECES[pieces.min(BY_PIECES.len() - 1)])
}

impl Network {
    /// The network that self-play tuned for a rule set.
    pub fn tuned(rules: RuleSet) -> &'static Self {
        fn load(bytes: &[u8; FILE_SIZE]) -> Network {
            Network::new(Weights::decode(bytes).expect("the type gives the length"))
        }
        static HOUSE: LazyLock<Network> = LazyLock::new(|| load(include_bytes!("house.bin")));
        static ENGLISH: LazyLock<Network> = LazyLock::new(|| load(include_bytes!("english.bin")));
        match rules {
            RuleSet::House => &HOUSE,
            RuleSet::English => &ENGLISH,
        }
    }

    pub fn new(Weights { parameters, terms }: Weights) -> Self {
        let row = |at: usize| Row(std::array::from_fn(|unit| parameters[at + unit]));
        let input = |input| if input < INPUTS { row(input * HIDDEN) } else { Row([0; HIDDEN]) };
        Self {
            inputs: (0..2 * INPUTS).map(input).collect(),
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
    inputs: u128,
    /// Black's view and Red's.
    hidden: [Row; 2],
}

impl<'a> Accumulator<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self { network, inputs: 0, hidden: [network.biases; 2] }
    }

    pub fn value(&mut self, board: &Board, mover: Seat) -> i32 {
        let view = View::of(board);
        let terms = terms(board, mover, view.seen_by(mover));
        let terms: i32 = terms.iter().map(|&term| i32::from(self.network.terms[term])).sum();
        self.follow(view.inputs());
        let (weights, bias) = &self.network.outputs[phase(board)];
        let sum = weigh(&self.hidden[mover.index()], &weights[0])
            .wrapping_add(weigh(&self.hidden[mover.opponent().index()], &weights[1]));
        let scale = SPREAD / i32::from(OUTPUT_ONE);
        terms + sum / (i32::from(HIDDEN_ONE).pow(2) / scale) + i32::from(*bias) * scale
    }

    #[inline]
    fn follow(&mut self, now: u128) {
        let before = std::mem::replace(&mut self.inputs, now);
        let (mut come, mut gone) = (now & !before, before & !now);
        while come | gone != 0 {
            // Red's view has each word of Black's in reverse.
            for (hidden, turn) in self.hidden.iter_mut().zip([0, 63]) {
                let row = |set: u128| &self.network.inputs[set.trailing_zeros() as usize ^ turn];
                shift(hidden, row(come), row(gone));
            }
            come &= come.wrapping_sub(1);
            gone &= gone.wrapping_sub(1);
        }
    }
}

/// Out of line, the compiler knows that the rows do not overlap.
#[inline(never)]
fn shift(hidden: &mut Row, plus: &Row, minus: &Row) {
    for ((unit, &plus), &minus) in hidden.0.iter_mut().zip(&plus.0).zip(&minus.0) {
        *unit = unit.wrapping_add(plus).wrapping_sub(minus);
    }
}

/// An output weight is below 128, so its product with a unit fits 16 bits, and the loop compiles
/// to vector multiply-adds.
#[inline(never)]
fn weigh(hidden: &Row, weights: &Row) -> i32 {
    let mut sum = 0i32;
    for (&unit, &weight) in hidden.0.iter().zip(&weights.0) {
        let unit = unit.clamp(0, HIDDEN_ONE);
        sum = sum.wrapping_add(i32::from(unit.wrapping_mul(weight)) * i32::from(unit));
    }
    sum
}
