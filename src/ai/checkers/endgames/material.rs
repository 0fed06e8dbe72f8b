//! The pieces that one table is for, and the order of its positions.

use std::fmt;

use crate::rules::bits;
use crate::rules::checkers::{BLACK, Board, Fen, Layout, RuleSet, WHITE};

/// No table has more pieces than these.
pub const MAX_PIECES: u8 = 5;
const MAX_SQUARES: usize = Layout::TEN.count() as usize;

/// The large tables have this many pieces, and the small ones fewer. One more piece would take some
/// thirty times the time and memory.
pub fn most_pieces(rules: RuleSet) -> u8 {
    if rules.layout().side > Layout::EIGHT.side { MAX_PIECES - 1 } else { MAX_PIECES }
}

/// `CHOOSE[k][n]` is the number of ways to choose `k` of `n` squares.
const CHOOSE: [[u32; MAX_SQUARES + 1]; MAX_PIECES as usize] = {
    let mut choose = [[1; MAX_SQUARES + 1]; MAX_PIECES as usize];
    let mut k = 1;
    while k < choose.len() {
        choose[k][0] = 0;
        let mut n = 1;
        while n <= MAX_SQUARES {
            choose[k][n] = choose[k][n - 1] + choose[k - 1][n - 1];
            n += 1;
        }
        k += 1;
    }
    choose
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Force {
    pieces: u8,
    kings: u8,
}

impl Force {
    #[inline]
    fn both(board: &Board) -> [Self; 2] {
        board.pieces.map(|own| Self {
            pieces: own.count_ones() as u8,
            kings: (own & board.kings).count_ones() as u8,
        })
    }

    fn men(self) -> u8 {
        self.pieces - self.kings
    }

    /// Whether captures and crownings can turn this force into the `later` one.
    fn can_become(self, later: Self) -> bool {
        later.pieces <= self.pieces && later.men() <= self.men()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material {
    /// Black's force is never the smaller, since the board can be turned.
    forces: [Force; 2],
    pub rules: RuleSet,
}

impl Material {
    /// Every [`Self::number`] is below this.
    pub const NUMBERS: usize = (MAX_PIECES as usize).pow(4);

    /// Finds a position's material, and turns the position as that material's table holds it. Both
    /// sides must have a piece.
    #[inline]
    pub fn of(Fen { board, mover }: Fen) -> (Self, Fen) {
        let rules = board.rules;
        let [black, white] = Force::both(&board);
        if black >= white {
            (Self { forces: [black, white], rules }, Fen { board, mover })
        } else {
            (Self { forces: [white, black], rules }, Fen { board, mover }.turned())
        }
    }

    /// Lists every material of a rule set, each after those that it can become.
    pub fn all(rules: RuleSet) -> Vec<Self> {
        let forces = (1..MAX_PIECES)
            .flat_map(|pieces| (0..=pieces).map(move |kings| Force { pieces, kings }));
        let mut all = Vec::new();
        for black in forces.clone() {
            for white in forces.clone() {
                if black >= white && black.pieces + white.pieces <= most_pieces(rules) {
                    all.push(Self { forces: [black, white], rules });
                }
            }
        }
        all.sort_by_key(|material| material.stage());
        all
    }

    /// Each capture and each crowning leads to an earlier stage.
    pub fn stage(self) -> u8 {
        self.pieces() + self.forces[0].men() + self.forces[1].men()
    }

    pub fn pieces(self) -> u8 {
        self.forces[0].pieces + self.forces[1].pieces
    }

    /// Three kings against two is a small table too, where kings do not fly. It is a common win, and
    /// too long for a search to find.
    #[inline]
    pub fn is_small(self) -> bool {
        self.pieces() < most_pieces(self.rules)
            || self.forces.map(|force| force.kings) == [3, 2] && !self.rules.definition().kings_fly
    }

    pub fn can_arise_on(self, board: &Board) -> bool {
        self.can_follow(Force::both(board))
    }

    /// Whether the `other` material's table needs this one's. A material also needs itself.
    pub fn is_needed_by(self, other: Self) -> bool {
        self.can_follow(other.forces)
    }

    fn can_follow(self, [one, other]: [Force; 2]) -> bool {
        let [black, white] = self.forces;
        one.can_become(black) && other.can_become(white)
            || one.can_become(white) && other.can_become(black)
    }

    #[inline]
    pub fn number(self) -> usize {
        let digits = [
            self.forces[0].pieces,
            self.forces[0].kings,
            self.forces[1].pieces,
            self.forces[1].kings,
        ];
        digits
            .into_iter()
            .fold(0, |number, digit| number * usize::from(MAX_PIECES) + usize::from(digit))
    }

    /// Says how many pieces stand on how many squares, for Black's men, White's men, Black's kings
    /// and White's kings.
    #[inline]
    fn groups(self) -> [(usize, usize); 4] {
        let [black, white] = self.forces;
        let layout = self.rules.layout();
        let all = layout.count();
        // A man never stands on his far end.
        let for_men = all - layout.per_row;
        [(black.men(), for_men), (white.men(), for_men), (black.kings, all), (white.kings, all)]
            .map(|(pieces, squares)| (pieces.into(), squares.into()))
    }

    /// Counts the places in the material's table. Some are for two pieces on one square, which
    /// keeps an index quick.
    pub fn places(self) -> usize {
        self.groups()
            .into_iter()
            .fold(2, |places, (pieces, squares)| places * CHOOSE[pieces][squares] as usize)
    }

    /// Finds the place of a position from [`Self::of`]. Positions with the same men lie together,
    /// and a step by a man leads to a later place.
    #[inline]
    pub fn place(self, Fen { board, mover }: Fen) -> usize {
        let Board { pieces: [black, white], kings, rules } = board;
        let layout = rules.layout();
        let groups = self.groups();
        let sets = [black & !kings, layout.turned(white & !kings), black & kings, white & kings];
        let mut place = 0;
        for (set, (pieces, squares)) in sets.into_iter().zip(groups) {
            place = place * CHOOSE[pieces][squares] as usize + rank(layout, set);
        }
        2 * place + mover.index()
    }

    /// Lists every way to place the men, and every way to place the kings, each in the table's
    /// order.
    pub fn placings(self) -> Placings {
        let layout = self.rules.layout();
        let [black_men, white_men, black_kings, white_kings] =
            self.groups().map(|(pieces, squares)| sets(layout, pieces, squares));
        let white_men = Vec::from_iter(white_men.into_iter().map(|men| layout.turned(men)));
        let men = black_men
            .into_iter()
            .flat_map(|black| white_men.iter().map(move |&white| [black, white]));
        Placings { rules: self.rules, men: men.collect(), kings: [black_kings, white_kings] }
    }
}

/// A material is written as in `2k1m-1k1m`, for kings and men.
impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [black, white] = self.forces;
        write!(f, "{}k{}m-{}k{}m", black.kings, black.men(), white.kings, white.men())
    }
}

pub struct Placings {
    pub rules: RuleSet,
    pub men: Vec<[u64; 2]>,
    kings: [Vec<u64>; 2],
}

impl Placings {
    /// Counts the places that share one placing of the men, which are called a run.
    pub fn run(&self) -> usize {
        2 * self.kings[0].len() * self.kings[1].len()
    }

    /// Returns the position at an `offset` in the run of these men, unless two pieces share a
    /// square.
    #[inline]
    pub fn position(&self, men: [u64; 2], offset: usize) -> Option<Fen> {
        let pair = offset as u32 / 2;
        let whites = self.kings[1].len() as u32;
        let kings =
            [self.kings[0][(pair / whites) as usize], self.kings[1][(pair % whites) as usize]];
        let pieces = [men[0] | kings[0], men[1] | kings[1]];
        let all_kings = kings[0] | kings[1];
        let is_crowded = pieces[0] & pieces[1] | all_kings & (men[0] | men[1]) != 0;
        let mover = if offset.is_multiple_of(2) { BLACK } else { WHITE };
        let board = Board { pieces, kings: all_kings, rules: self.rules };
        (!is_crowded).then_some(Fen { board, mover })
    }

    /// Says how far an offset moves when the rank of a seat's kings goes up by one.
    #[inline]
    pub fn stride(&self, seat: usize) -> usize {
        if seat == 0 { 2 * self.kings[1].len() } else { 2 }
    }
}

/// Counts the sets of as many squares that are lower numbers than this one.
#[inline]
pub fn rank(layout: &Layout, set: u64) -> usize {
    // Each branch divides by a constant, which is much quicker.
    if layout.side == Layout::EIGHT.side {
        rank_on(&Layout::EIGHT, set)
    } else {
        rank_on(&Layout::TEN, set)
    }
}

#[inline(always)]
fn rank_on(layout: &Layout, set: u64) -> usize {
    let mut rank = 0;
    for (before, bit) in bits(set).enumerate() {
        rank += CHOOSE[before + 1][usize::from(layout.index(bit))];
    }
    rank as usize
}

/// Lists every set of this many `pieces` on the lowest `squares`, in the order of their ranks.
fn sets(layout: &Layout, pieces: usize, squares: usize) -> Vec<u64> {
    if pieces == 0 {
        return vec![0];
    }
    let with_last = |last: usize| {
        let others = sets(layout, pieces - 1, last).into_iter();
        others.map(move |rest| rest | 1 << layout.bit(last as u8))
    };
    (0..squares).flat_map(with_last).collect()
}
