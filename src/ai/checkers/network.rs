//! A small neural network that says what a position is worth beyond its material.
//!
//! Each side sees the board from its own end through the same hidden layer. The hidden values are
//! clipped and squared, and one of several outputs, by the number of pieces, weighs them.
//! The weights of the position's [terms](super::terms) are added to that.

use fearless_simd::prelude::*;

use super::terms::{count_terms, for_each_term};
use super::weights::NetworkWeights;
use crate::rules::checkers::{Board, Layout};
use crate::rules::{Seat, bits};

pub const HIDDEN: usize = 256;
pub const PHASES: usize = 6;
/// Each phase has weights for both sides' views, and a bias.
pub const OUTPUT_SIZE: usize = 2 * HIDDEN + 1;

/// The inputs are own men, enemy men, own kings and enemy kings, each on every square.
pub const fn count_inputs(layout: &Layout) -> usize {
    4 * layout.count() as usize
}

/// The parameters begin with the hidden layer's weights and biases. The outputs follow here.
pub const fn outputs_at(layout: &Layout) -> usize {
    (count_inputs(layout) + 1) * HIDDEN
}

pub const fn count_parameters(layout: &Layout) -> usize {
    outputs_at(layout) + PHASES * OUTPUT_SIZE
}

/// The number 1 is stored as these, in the hidden layer and in the outputs.
pub const HIDDEN_ONE: i16 = 255;
pub const OUTPUT_ONE: i16 = 64;
/// An output of 1 has this value, which is also one unit of log-odds.
pub const SPREAD: i32 = 128;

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

/// Both seats' pieces of one kind. Black's bitboard is the low half, and White's the high.
#[inline(always)]
fn both_seats(board: &Board, kind: u64) -> u128 {
    u128::from(board.pieces[0] & kind) | u128::from(board.pieces[1] & kind) << 64
}

/// Men and kings each have this many rows of input weights: one for every number that a byte can hold.
const ROWS_PER_KIND: usize = 256;
const INPUT_ROWS: usize = 2 * ROWS_PER_KIND;
/// The hidden layer is worked on in this many vectors at a time, which fit the processor's registers.
const TILE: usize = 8;
/// No two boards differ by more changes than these, since no board has 64 squares.
const MOST_CHANGES: usize = 128;

/// The terms' weights are padded to a power of two, so that a look-up needs no check of its index.
const TERM_SLOTS: usize = count_terms(&Layout::TEN).next_power_of_two();

pub struct Network {
    /// This holds what each bit of [`both_seats`] adds to the hidden layer in Black's view, for men
    /// and then for kings. The rows of bits that are no square hold zeros, and stand for no input.
    inputs: Box<[Row; INPUT_ROWS]>,
    biases: Row,
    /// Each phase has weights for the mover's view and the opponent's, and a bias.
    outputs: [([Row; 2], i16); PHASES],
    terms: Box<[i8; TERM_SLOTS]>,
}

/// Sorts positions by their number of pieces, in proportion to the board.
#[inline(always)]
pub fn phase(board: &Board) -> usize {
    const fn by_pieces(starts: [usize; PHASES - 1]) -> [u8; 65] {
        let mut phases = [0; 65];
        let mut pieces = 1;
        while pieces < phases.len() {
            let last = phases[pieces - 1] as usize;
            let begins_next = last < starts.len() && pieces == starts[last];
            phases[pieces] = last as u8 + begins_next as u8;
            pieces += 1;
        }
        phases
    }
    let phases = if board.layout().side == Layout::EIGHT.side {
        &const { by_pieces([7, 9, 12, 15, 18]) }
    } else {
        &const { by_pieces([7, 11, 16, 22, 30]) }
    };
    phases[board.count() as usize].into()
}

impl Network {
    pub fn new(layout: &Layout, NetworkWeights { parameters, mut terms }: NetworkWeights) -> Self {
        terms.resize(TERM_SLOTS, 0);
        let row = |at: usize| Row(std::array::from_fn(|unit| parameters[at + unit]));
        let squares = usize::from(layout.count());
        let mut inputs = vec![Row([0; _]); INPUT_ROWS];
        for kind in 0..2 {
            for seat in 0..2 {
                for (index, bit) in bits(layout.squares).enumerate() {
                    let input = (2 * kind + seat) * squares + index;
                    inputs[kind * ROWS_PER_KIND + 64 * seat + usize::from(bit)] =
                        row(input * HIDDEN);
                }
            }
        }
        Self {
            inputs: inputs.try_into().ok().expect("there are as many rows as the type has"),
            biases: row(count_inputs(layout) * HIDDEN),
            outputs: std::array::from_fn(|phase| {
                let at = outputs_at(layout) + phase * OUTPUT_SIZE;
                ([row(at), row(at + HIDDEN)], parameters[at + 2 * HIDDEN])
            }),
            terms: terms.try_into().expect("the terms have just been padded"),
        }
    }
}

/// One row of inputs to add to the hidden layer, and one to take away.
#[derive(Clone, Copy, Default)]
struct Change {
    plus: u16,
    minus: u16,
}

/// The hidden layer for the last board valued. A search's next board differs in a few pieces, so
/// only those are added and taken away.
pub struct Accumulator<'a> {
    network: &'a Network,
    /// These are the men and the kings of that board, as [`both_seats`] gives them.
    pieces: [u128; 2],
    /// The hidden layer is kept for Black's view and for White's.
    hidden: [Row; 2],
    /// This is room for what a new board changes in each view.
    changes: [[Change; MOST_CHANGES]; 2],
}

impl<'a> Accumulator<'a> {
    pub fn new(network: &'a Network) -> Self {
        let changes = [[Change::default(); _]; _];
        Self { network, pieces: [0; 2], hidden: [network.biases; 2], changes }
    }

    #[inline(always)]
    pub fn value<S: Simd>(&mut self, simd: S, board: &Board, mover: Seat) -> i32 {
        let network = self.network;
        let changed = self.note_changes(board);
        let mut sum_of_terms = 0;
        for_each_term(
            board,
            mover,
            #[inline(always)]
            |term| sum_of_terms += i32::from(network.terms[term % TERM_SLOTS]),
        );

        let (weights, bias) = &network.outputs[phase(board)];
        let mut sums = S::i32s::splat(simd, 0);
        for view in 0..2 {
            let changes = &self.changes[view][..changed];
            let weights = &weights[(view ^ mover.index()) % 2];
            sums +=
                update_and_weigh(simd, &network.inputs, changes, &mut self.hidden[view], weights);
        }
        let scale = SPREAD / i32::from(OUTPUT_ONE);
        let output = sums.reduce_sum() / (i32::from(HIDDEN_ONE).pow(2) / scale);
        sum_of_terms + output + i32::from(*bias) * scale
    }

    /// Lists how a board differs from the last one, and counts the changes.
    #[inline(always)]
    fn note_changes(&mut self, board: &Board) -> usize {
        // Subtracting a bit from this turns the board round, and swaps the colours.
        let last_bit = 64 + board.layout().squares.ilog2() as u8;
        let pieces = [both_seats(board, !board.kings), both_seats(board, board.kings)];
        let mut count = 0;
        for (kind, now) in pieces.into_iter().enumerate() {
            let row = |bit: u8| (kind * ROWS_PER_KIND) as u16 + u16::from(bit);
            let mut come = now & !self.pieces[kind];
            let mut gone = self.pieces[kind] & !now;
            while come | gone != 0 {
                let plus = come.trailing_zeros() as u8;
                let minus = gone.trailing_zeros() as u8;
                self.changes[0][count] = Change { plus: row(plus), minus: row(minus) };
                self.changes[1][count] = Change {
                    plus: row(last_bit.wrapping_sub(plus)),
                    minus: row(last_bit.wrapping_sub(minus)),
                };
                count += 1;
                come &= come.wrapping_sub(1);
                gone &= gone.wrapping_sub(1);
            }
        }
        self.pieces = pieces;
        count
    }
}

/// Makes the `changes` to one view's hidden layer, and weighs its clipped and squared units.
#[inline(always)]
fn update_and_weigh<S: Simd>(
    simd: S,
    inputs: &[Row; INPUT_ROWS],
    changes: &[Change],
    hidden: &mut Row,
    weights: &Row,
) -> S::i32s {
    let mut sums = S::i32s::splat(simd, 0);
    for tile in 0..HIDDEN / S::i16s::LEN / TILE {
        let first = tile * TILE;
        let mut parts = [S::i16s::splat(simd, 0); TILE];
        for (at, part) in (first..).zip(&mut parts) {
            *part = hidden.part(simd, at);
        }
        for change in changes {
            let plus = &inputs[usize::from(change.plus) % INPUT_ROWS];
            let minus = &inputs[usize::from(change.minus) % INPUT_ROWS];
            for (at, part) in (first..).zip(&mut parts) {
                *part = *part + plus.part(simd, at) - minus.part(simd, at);
            }
        }
        for (at, part) in (first..).zip(parts) {
            part.store_slice(&mut hidden.0[at * S::i16s::LEN..][..S::i16s::LEN]);
            // An output weight is below 128, so its product with a unit fits 16 bits.
            let units = part.max(0).min(HIDDEN_ONE);
            sums += (units * weights.part(simd, at)).pairwise_dot_product(units);
        }
    }
    sums
}
