//! A position as strings and coins, with its chains collapsed.
//!
//! A box is a coin, and an open line is a string to the next coin or to the ground. A coin with
//! three or four strings is a *joint*. The coins with two lie along *strands*, which run from a
//! joint to a joint or to the ground, or else in *loose* chains and rings. No coin has only one
//! string: a cut lifts out the coins that it frees, and returns them as an [`Offer`].

use super::offer::{Offer, boxes};
use super::strand::{Cut, FACTORS, MAX_COINS, PORTS, Port, Strand, odd_numbers};
use crate::ai::Table;
use crate::rules::dots::{Line, Position};
use crate::rules::{Point, bits};

/// Running totals over a web.
#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    /// The sum of a hash of each part, which names its joints but not its route.
    pub key: u64,
    /// The part of the key that comes from loose chains and rings.
    pub loose_key: u64,
    pub coins: i16,
    /// The strands of no coins, one, two, and more.
    pub strands: [i16; 4],
    /// The loose chains of three coins or more.
    pub chains: i16,
    pub rings: i16,
}

/// What a search knows a web by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub key: u64,
    pub coins: i32,
    pub size: u32,
}

/// A state that [`Web::undo`] can go back to.
#[derive(Clone, Copy)]
pub struct Checkpoint {
    totals: Totals,
    live: [u64; PORTS.div_ceil(64)],
    changes: usize,
}

#[derive(Clone, Copy, Debug)]
enum Change {
    End(Port, Strand),
    Loose { ring: bool, coins: u8, count: u8 },
}

#[derive(Clone, Debug)]
pub struct Web {
    totals: Totals,
    /// A bit for each port at which a strand ends.
    live: [u64; PORTS.div_ceil(64)],
    /// How many words of `live` this board needs.
    words: usize,
    ends: [Strand; PORTS],
    /// How many loose chains, then rings, there are of each length.
    loose: [[u8; MAX_COINS + 1]; 2],
    two_players: bool,
    changes: Vec<Change>,
}

impl Web {
    /// The web of a position in which no box can be taken.
    pub fn new(position: &Position) -> Self {
        let options = position.options();
        let width = usize::from(options.columns - 1);
        let number = |at: Point| usize::from(at.row) * width + usize::from(at.column);
        let mut web = Self {
            totals: Totals::default(),
            live: Default::default(),
            words: boxes(position).count().div_ceil(16),
            ends: [Strand::default(); PORTS],
            loose: [[0; MAX_COINS + 1]; 2],
            two_players: options.players == 2,
            changes: Vec::new(),
        };
        for line in options.lines().filter(|&line| position.is_open(line)) {
            let mut ports = options.boxes_beside(line).filter_map(|at| {
                let side = Line::around(at).iter().position(|&side| side == line)?;
                Some(Port::new(number(at), side))
            });
            let mut next = || ports.next().unwrap_or(Port::GROUND);
            web.tie(next(), next(), 0);
        }
        for at in boxes(position).filter(|&at| position.open_sides(at) > 0) {
            web.totals.coins += 1;
            web.collapse(number(at));
        }
        web.changes.clear();
        web
    }

    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    pub fn summary(&self) -> Summary {
        Summary { key: self.totals.key, coins: self.coins(), size: self.size() }
    }

    pub fn coins(&self) -> i32 {
        self.totals.coins.into()
    }

    /// The number of strands, in which a search's work is exponential.
    pub fn size(&self) -> u32 {
        self.totals.strands.iter().sum::<i16>() as u32
    }

    /// Calls `visit` with each joint, a bit for each of its sides that has a strand, and those
    /// strands.
    #[inline]
    pub fn for_each_joint(&self, mut visit: impl FnMut(usize, u64, &[Strand; 4])) {
        let (ends, _) = self.ends.as_chunks();
        for (word, &live) in self.live[..self.words].iter().enumerate() {
            // Of three sides or more, one is among the first two.
            for bit in bits((live | live >> 1) & 0x1111_1111_1111_1111) {
                let coin = 16 * word + usize::from(bit / 4);
                visit(coin, live >> bit & 0b1111, &ends[coin]);
            }
        }
    }

    /// Calls `visit` with each cut that may be best, and the coins along it. A shorter loose chain
    /// or ring is as good to open as a longer one of its kind.
    #[inline]
    pub fn for_each_cut(&self, mut visit: impl FnMut(Cut, u8)) {
        for (word, &live) in self.live[..self.words].iter().enumerate() {
            for port in bits(live).map(|bit| Port::at_bit(word, bit)) {
                let Strand { far, coins } = self.ends[port.index()];
                if port < far {
                    visit(Cut::Strand(port), coins);
                }
            }
        }
        let shortest = |ring: bool, mut lengths: std::ops::Range<u8>| {
            lengths.find(|&coins| self.loose[usize::from(ring)][usize::from(coins)] > 0)
        };
        let long = 3..MAX_COINS as u8 + 1;
        if let Some(coins) = shortest(false, 1..3) {
            visit(Cut::Chain(coins), coins);
        }
        if self.totals.chains > 0
            && let Some(coins) = shortest(false, long.clone())
        {
            visit(Cut::Chain(coins), coins);
        }
        if self.totals.rings > 0
            && let Some(coins) = shortest(true, long)
        {
            visit(Cut::Ring(coins), coins);
        }
    }

    /// Whether a cut from an earlier state is still there, with as many coins.
    pub fn still_has(&self, cut: Cut, coins: u8) -> bool {
        match cut {
            Cut::Strand(port) => {
                self.sides(port.coin()) >> (port.index() % 4) & 1 == 1
                    && self.ends[port.index()].coins == coins
            }
            Cut::Chain(_) => self.loose[0][usize::from(coins)] > 0,
            Cut::Ring(_) => self.loose[1][usize::from(coins)] > 0,
        }
    }

    pub fn cut(&mut self, cut: Cut) -> Offer {
        let offer = match cut {
            Cut::Strand(port) => self.cut_strand(port),
            Cut::Chain(coins) => {
                self.count_loose(false, coins, -1);
                Offer::chain(coins.into())
            }
            Cut::Ring(coins) => {
                self.count_loose(true, coins, -1);
                Offer::ring(coins.into())
            }
        };
        self.totals.coins -= offer.coins as i16;
        offer
    }

    /// What a cut would offer and leave. The web ends as it began.
    #[inline]
    pub fn foresee(&mut self, cut: Cut) -> (Offer, Summary) {
        if let Cut::Strand(port) = cut
            && let Some(foreseen) = self.foresee_plain(port)
        {
            return foreseen;
        }
        let checkpoint = self.checkpoint();
        let foreseen = (self.cut(cut), self.summary());
        self.undo(&checkpoint);
        foreseen
    }

    /// Without making the cut, for the usual one that joins no strand to itself, and leaves none loose.
    #[inline]
    fn foresee_plain(&self, port: Port) -> Option<(Offer, Summary)> {
        let Strand { far, coins } = self.ends[port.index()];
        let mut rest = self.summary();
        rest.key = rest.key.wrapping_sub(strand_hash(port, far, coins));
        (rest.coins, rest.size) = (rest.coins - i32::from(coins), rest.size - 1);
        let mut is_plain = port.coin() != far.coin();
        for (end, opposite) in [(port, far), (far, port)] {
            let sides = self.sides(end.coin()) & !(1 << (end.index() % 4));
            let later = sides & sides.wrapping_sub(1);
            if end == Port::GROUND || !later.is_power_of_two() {
                continue;
            }
            let [one, other] = [sides, later]
                .map(|set| self.ends[Port::new(end.coin(), set.trailing_zeros() as usize).index()]);
            let returns = |it: Strand| {
                (it.far != Port::GROUND)
                    & (it.far.coin() == end.coin() || it.far.coin() == opposite.coin())
            };
            is_plain &= !returns(one) & !returns(other) & (one.far != other.far);
            let joined = strand_hash(one.far, other.far, one.coins.wrapping_add(1 + other.coins));
            let parts = strand_hash(end, one.far, one.coins).wrapping_add(strand_hash(
                end,
                other.far,
                other.coins,
            ));
            (rest.key, rest.size) =
                (rest.key.wrapping_add(joined).wrapping_sub(parts), rest.size.wrapping_sub(1));
        }
        is_plain.then_some((Offer::chain(coins.into()), rest))
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { totals: self.totals, live: self.live, changes: self.changes.len() }
    }

    pub fn undo(&mut self, checkpoint: &Checkpoint) {
        (self.totals, self.live) = (checkpoint.totals, checkpoint.live);
        for change in self.changes.drain(checkpoint.changes..).rev() {
            match change {
                Change::End(port, strand) => self.ends[port.index()] = strand,
                Change::Loose { ring, coins, count } => {
                    self.loose[usize::from(ring)][usize::from(coins)] = count;
                }
            }
        }
    }

    fn cut_strand(&mut self, port: Port) -> Offer {
        let Strand { far, coins } = self.untie(port);
        let sides = self.sides(port.coin());
        if sides.is_power_of_two() {
            // The strand was a noose on a stem, so the joint and the stem fall with it.
            let stem = self.untie(Port::new(port.coin(), sides.trailing_zeros() as usize));
            self.collapse(stem.far.coin());
            return Offer::chain(i32::from(coins) + 1 + i32::from(stem.coins));
        }
        self.collapse(port.coin());
        self.collapse(far.coin());
        Offer::chain(coins.into())
    }

    /// If the coin has just two strings, joins its strands into one.
    #[inline]
    fn collapse(&mut self, coin: usize) {
        let sides = self.sides(coin);
        let later = sides & sides.wrapping_sub(1);
        if !later.is_power_of_two() || coin == MAX_COINS {
            return;
        }
        let [one, other] = [sides, later].map(|set| Port::new(coin, set.trailing_zeros() as usize));
        let first = self.untie(one);
        if first.far == other {
            return self.count_loose(true, first.coins + 1, 1);
        }
        let second = self.untie(other);
        self.tie(first.far, second.far, first.coins + 1 + second.coins);
    }

    /// A bit for each of the coin's live ports.
    fn sides(&self, coin: usize) -> u64 {
        self.live[coin / 16] >> (coin % 16 * 4) & 0b1111
    }

    #[inline]
    fn tie(&mut self, one: Port, other: Port, coins: u8) {
        if (one, other) == (Port::GROUND, Port::GROUND) {
            return self.add_chain(coins);
        }
        for (port, far) in [(one, other), (other, one)] {
            let old = std::mem::replace(&mut self.ends[port.index()], Strand { far, coins });
            self.changes.push(Change::End(port, old));
        }
        self.count_strand(one, other, coins, 1);
    }

    #[inline]
    fn untie(&mut self, port: Port) -> Strand {
        let strand = self.ends[port.index()];
        self.count_strand(port, strand.far, strand.coins, -1);
        strand
    }

    #[inline]
    fn count_strand(&mut self, one: Port, other: Port, coins: u8, change: i16) {
        for port in [one, other] {
            self.live[port.index() / 64] ^= 1 << (port.index() % 64);
        }
        let hash = strand_hash(one, other, coins);
        self.totals.key = self.totals.key.wrapping_add(hash.wrapping_mul(change as u64));
        self.totals.strands[usize::from(coins.min(3))] += change;
    }

    fn add_chain(&mut self, coins: u8) {
        // Two equal short chains cancel: whoever is given one can give the other back.
        if self.two_players && coins <= 2 && self.loose[0][usize::from(coins)] > 0 {
            self.totals.coins -= 2 * i16::from(coins);
            self.count_loose(false, coins, -1);
        } else {
            self.count_loose(false, coins, 1);
        }
    }

    fn count_loose(&mut self, ring: bool, coins: u8, change: i8) {
        let count = &mut self.loose[usize::from(ring)][usize::from(coins)];
        self.changes.push(Change::Loose { ring, coins, count: *count });
        *count = count.wrapping_add_signed(change);
        let hash = Table::mix(u64::from(ring) << 8 | u64::from(coins)).wrapping_mul(change as u64);
        self.totals.key = self.totals.key.wrapping_add(hash);
        self.totals.loose_key = self.totals.loose_key.wrapping_add(hash);
        if ring {
            self.totals.rings += i16::from(change);
        } else if coins > 2 {
            self.totals.chains += i16::from(change);
        }
    }
}

/// The same from either end.
#[inline]
fn strand_hash(one: Port, other: Port, coins: u8) -> u64 {
    const JOINTS: [u64; 256] = odd_numbers(1);
    let ends = JOINTS[one.coin() % 256].wrapping_mul(JOINTS[other.coin() % 256]);
    (ends ^ ends >> 32).wrapping_mul(FACTORS[usize::from(coins)])
}
