//! The pieces that one table is for, and the order of its positions.

use std::fmt;

use crate::rules::checkers::square::turned;
use crate::rules::checkers::{BLACK, Board, Fen, RED};

pub const MAX_PIECES: u8 = 5;
/// A man never stands on the four squares of its far end.
const MEN_SQUARES: usize = 28;

/// `CHOOSE[k][n]` is the number of ways to choose `k` of `n` squares.
const CHOOSE: [[u32; 33]; MAX_PIECES as usize] = {
    let mut choose = [[1; 33]; MAX_PIECES as usize];
    let mut at = 33;
    while at < 33 * choose.len() {
        let k = at / 33;
        let n = at % 33;
        choose[k][n] = if n == 0 { 0 } else { choose[k][n - 1] + choose[k - 1][n - 1] };
        at += 1;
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

/// Black's force and Red's. Black's is never the smaller, since the board can be turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material([Force; 2]);

impl Material {
    /// Every [`Self::number`] is below this.
    pub const NUMBERS: usize = (MAX_PIECES as usize).pow(4);

    /// Finds a position's material, and turns the position as that material's table holds it. Both
    /// sides must have a piece.
    #[inline]
    pub fn of(Fen { board, mover }: Fen) -> (Self, Fen) {
        match Force::both(&board) {
            [black, red] if black >= red => (Self([black, red]), Fen { board, mover }),
            [black, red] => (Self([red, black]), Fen { board, mover }.turned()),
        }
    }

    /// Lists every material, each after those that it can become.
    pub fn all() -> Vec<Self> {
        let forces = (1..MAX_PIECES)
            .flat_map(|pieces| (0..=pieces).map(move |kings| Force { pieces, kings }));
        let pairs =
            forces.clone().flat_map(|black| forces.clone().map(move |red| Self([black, red])));
        let mut all =
            Vec::from_iter(pairs.filter(|it| it.0[0] >= it.0[1] && it.pieces() <= MAX_PIECES));
        all.sort_by_key(|material| material.stage());
        all
    }

    /// Each capture and each crowning leads to an earlier stage.
    pub fn stage(self) -> u8 {
        self.pieces() + self.0[0].men() + self.0[1].men()
    }

    pub fn pieces(self) -> u8 {
        self.0[0].pieces + self.0[1].pieces
    }

    /// The small tables are those of up to four pieces, and that of three kings against two.
    #[inline]
    pub fn is_small(self) -> bool {
        self.pieces() < MAX_PIECES || self.0.map(|force| force.kings) == [3, 2]
    }

    pub fn can_arise_on(self, board: &Board) -> bool {
        self.can_follow(Force::both(board))
    }

    /// Whether the `other` material's table needs this one's. A material also needs itself.
    pub fn is_needed_by(self, other: Self) -> bool {
        self.can_follow(other.0)
    }

    fn can_follow(self, [one, other]: [Force; 2]) -> bool {
        let [black, red] = self.0;
        one.can_become(black) && other.can_become(red)
            || one.can_become(red) && other.can_become(black)
    }

    #[inline]
    pub fn number(self) -> usize {
        let digits = [self.0[0].pieces, self.0[0].kings, self.0[1].pieces, self.0[1].kings];
        digits
            .into_iter()
            .fold(0, |number, digit| number * usize::from(MAX_PIECES) + usize::from(digit))
    }

    /// Says how many pieces stand on how many squares, for Black's men, Red's men, Black's kings
    /// and Red's kings.
    #[inline]
    fn groups(self) -> [(usize, usize); 4] {
        let [black, red] = self.0;
        [(black.men(), MEN_SQUARES), (red.men(), MEN_SQUARES), (black.kings, 32), (red.kings, 32)]
            .map(|(pieces, squares)| (pieces.into(), squares))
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
        let Board { pieces: [black, red], kings } = board;
        let groups = self.groups();
        let sets = [black & !kings, turned(red & !kings), black & kings, red & kings];
        let mut place = 0;
        for (set, (pieces, squares)) in sets.into_iter().zip(groups) {
            place = place * CHOOSE[pieces][squares] as usize + rank(set);
        }
        2 * place + mover.index()
    }

    /// Lists every way to place the men, and every way to place the kings, each in the table's
    /// order.
    pub fn placings(self) -> Placings {
        let [black_men, red_men, black_kings, red_kings] =
            self.groups().map(|(pieces, squares)| sets(pieces, squares));
        let red_men = Vec::from_iter(red_men.into_iter().map(turned));
        let men =
            black_men.into_iter().flat_map(|black| red_men.iter().map(move |&red| [black, red]));
        Placings { men: men.collect(), kings: [black_kings, red_kings] }
    }
}

/// A material is written as in `2k1m-1k1m`, for kings and men.
impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [black, red] = self.0;
        write!(f, "{}k{}m-{}k{}m", black.kings, black.men(), red.kings, red.men())
    }
}

pub struct Placings {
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
        let reds = self.kings[1].len() as u32;
        let kings = [self.kings[0][(pair / reds) as usize], self.kings[1][(pair % reds) as usize]];
        let pieces = [men[0] | kings[0], men[1] | kings[1]];
        let all_kings = kings[0] | kings[1];
        let is_crowded = pieces[0] & pieces[1] | all_kings & (men[0] | men[1]) != 0;
        let mover = if offset.is_multiple_of(2) { BLACK } else { RED };
        (!is_crowded).then_some(Fen { board: Board { pieces, kings: all_kings }, mover })
    }

    /// Says how far an offset moves when the rank of a seat's kings goes up by one.
    #[inline]
    pub fn stride(&self, seat: usize) -> usize {
        if seat == 0 { 2 * self.kings[1].len() } else { 2 }
    }
}

/// Counts the sets of as many squares that are lower numbers than this one.
#[inline]
pub fn rank(mut set: u64) -> usize {
    let mut rank = 0;
    let mut count = 0;
    while set != 0 {
        let bit = set.trailing_zeros() as usize;
        count += 1;
        rank += CHOOSE[count][bit - bit / 9];
        set &= set - 1;
    }
    rank as usize
}

/// Lists every set of this many `pieces` on the lowest `squares`, in the order of their ranks.
fn sets(pieces: usize, squares: usize) -> Vec<u64> {
    if pieces == 0 {
        return vec![0];
    }
    let with_last = |last: usize| {
        sets(pieces - 1, last).into_iter().map(move |rest| rest | 1 << (last + last / 8))
    };
    (0..squares).flat_map(with_last).collect()
}
