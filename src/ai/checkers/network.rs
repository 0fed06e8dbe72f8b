//! A small neural network that says what a position is worth beyond its material.
//!
//! Each side sees the board from its own end through the same hidden layer. The hidden values are
//! clipped and squared, and one of several outputs, by the number of pieces, weighs them.

use std::sync::LazyLock;

use crate::rules::Seat;
use crate::rules::checkers::{Board, RuleSet, Square};

/// Own men, own kings, enemy men and enemy kings, on 32 squares.
pub const INPUTS: usize = 4 * 32;
pub const HIDDEN: usize = 128;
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

/// Two views of the hidden layer, aligned for vector instructions.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Both([[i16; HIDDEN]; 2]);

pub struct Network {
    /// What each input adds to Black's and to Red's view.
    inputs: Vec<Both>,
    biases: [i16; HIDDEN],
    /// For the mover's view and the opponent's.
    outputs: [(Both, i16); PHASES],
}

pub fn phase(board: &Board) -> usize {
    const BY_PIECES: [u8; 19] = [0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5];
    let pieces = (board.pieces[0] | board.pieces[1]).count_ones() as usize;
    usize::from(BY_PIECES[pieces.min(BY_PIECES.len() - 1)])
}

fn planes(board: &Board) -> [u64; 4] {
    let ([black, red], kings) = (board.pieces, board.kings);
    [black & !kings, black & kings, red & !kings, red & kings]
}

fn input(plane: usize, square: Square) -> usize {
    plane * 32 + usize::from(square.number() - 1)
}

/// The inputs that a board sets, as Black sees it.
#[inline]
pub fn inputs(board: &Board) -> impl Iterator<Item = usize> + use<> {
    let Board { pieces: [black, red], kings } = *board;
    Square::each(black | red).map(move |square| {
        let is_in = |set: u64| usize::from(set & square.mask() != 0);
        input(2 * is_in(red) + is_in(kings), square)
    })
}

/// An input of Black's as `seat` sees it: for Red the colours swap and the board turns round.
pub fn seen_by(seat: Seat, input: usize) -> usize {
    if seat.0 == 0 { input } else { input ^ (2 * 32 + 31) }
}

/// Reads little-endian parameters, if there are as many as the network has.
pub fn decode(bytes: &[u8]) -> Option<Vec<i16>> {
    let words = bytes.as_chunks().0.iter().map(|&word| i16::from_le_bytes(word));
    (bytes.len() == 2 * PARAMETERS).then(|| words.collect())
}

impl Network {
    /// The network that self-play tuned for a rule set.
    pub fn tuned(rules: RuleSet) -> &'static Self {
        fn load(bytes: &[u8; 2 * PARAMETERS]) -> Network {
            Network::new(&decode(bytes).expect("the type gives the length"))
        }
        static HOUSE: LazyLock<Network> = LazyLock::new(|| load(include_bytes!("house.bin")));
        static ENGLISH: LazyLock<Network> = LazyLock::new(|| load(include_bytes!("english.bin")));
        match rules {
            RuleSet::House => &HOUSE,
            RuleSet::English => &ENGLISH,
        }
    }

    pub fn new(parameters: &[i16]) -> Self {
        let row = |at: usize| std::array::from_fn(|unit| parameters[at + unit]);
        let views = |input| Both([Seat(0), Seat(1)].map(|seat| row(seen_by(seat, input) * HIDDEN)));
        Self {
            inputs: (0..INPUTS).map(views).collect(),
            biases: row(INPUTS * HIDDEN),
            outputs: std::array::from_fn(|phase| {
                let at = OUTPUTS_AT + phase * OUTPUT_SIZE;
                (Both([row(at), row(at + HIDDEN)]), parameters[at + 2 * HIDDEN])
            }),
        }
    }
}

/// The hidden layer for the last board valued. A search's next board differs in a few pieces, so
/// only those are added and taken away.
pub struct Accumulator<'a> {
    network: &'a Network,
    planes: [u64; 4],
    hidden: Both,
}

impl<'a> Accumulator<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self { network, planes: [0; 4], hidden: Both([network.biases; 2]) }
    }

    pub fn value(&mut self, board: &Board, mover: Seat) -> i32 {
        self.follow(board);
        let (weights, bias) = &self.network.outputs[phase(board)];
        let sum = weigh(&self.hidden.0[mover.index()], &weights.0[0])
            .wrapping_add(weigh(&self.hidden.0[mover.opponent().index()], &weights.0[1]));
        let scale = SPREAD / i32::from(OUTPUT_ONE);
        sum / (i32::from(HIDDEN_ONE).pow(2) / scale) + i32::from(*bias) * scale
    }

    fn follow(&mut self, board: &Board) {
        for (plane, now) in planes(board).into_iter().enumerate() {
            let before = std::mem::replace(&mut self.planes[plane], now);
            let row = |square| &self.network.inputs[input(plane, square)];
            let (mut come, mut gone) = (Square::each(now & !before), Square::each(before & !now));
            loop {
                match (come.next().map(row), gone.next().map(row)) {
                    (None, None) => break,
                    (come, gone) => self.hidden.shift(come.unwrap_or(&NONE), gone.unwrap_or(&NONE)),
                }
            }
        }
    }
}

static NONE: Both = Both([[0; HIDDEN]; 2]);

impl Both {
    #[inline]
    fn shift(&mut self, plus: &Self, minus: &Self) {
        let changes = plus.0.as_flattened().iter().zip(minus.0.as_flattened());
        for (unit, (&plus, &minus)) in self.0.as_flattened_mut().iter_mut().zip(changes) {
            *unit = unit.wrapping_add(plus).wrapping_sub(minus);
        }
    }
}

/// An output weight is below 128, so its product with a unit fits 16 bits, and the loop compiles
/// to vector multiply-adds.
fn weigh(hidden: &[i16; HIDDEN], weights: &[i16; HIDDEN]) -> i32 {
    let mut sums = [0i32; 8];
    for (units, weights) in hidden.as_chunks::<8>().0.iter().zip(weights.as_chunks::<8>().0) {
        for ((sum, &unit), &weight) in sums.iter_mut().zip(units).zip(weights) {
            let unit = unit.clamp(0, HIDDEN_ONE);
            *sum += i32::from(unit.wrapping_mul(weight)) * i32::from(unit);
        }
    }
    sums.iter().sum()
}
