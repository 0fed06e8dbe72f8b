//! A position as strings and coins, with its chains collapsed.
//!
//! A box is a coin, and an open line is a string to the next coin or to the ground. A coin with
//! three or four strings is a *joint*. The coins with two lie along *strands*, which run from a
//! joint to a joint or to the ground, or else in *loose* chains and rings. No coin has only one
//! string: a cut lifts out the coins that it frees, and returns them as an [`BoxOffer`].

use super::offer::{BoxOffer, boxes};
use super::strand::{Cut, Joint, MAX_COINS, PORTS, Port, Strand};
use crate::ai::mix_bits;
use crate::rules::dots::{Line, Position};
use crate::rules::{Point, bits};

/// Running totals over a web.
#[derive(Clone, Copy, Debug, Default)]
struct Totals {
    key: u64,
    loose_key: u64,
    coins: i32,
    size: u32,
    /// This counts the loose chains of three coins or more.
    chains: i32,
    rings: i32,
    /// One set has a bit for the lower port of each short strand, and the other for each long one.
    strands: [[u64; PORTS.div_ceil(64)]; 2],
}

/// Whether a strand or chain has three coins or more, so that its taker can decline the last two.
#[derive(Clone, Copy)]
pub enum Length {
    Short,
    Long,
}

/// The arrays have room for any byte as an index, which spares the search a check of each.
#[derive(Clone, Debug)]
pub struct Web {
    totals: Totals,
    /// The board has this many boxes.
    boxes: usize,
    two_players: bool,
    joints: [Joint; 256],
    /// This counts the loose chains, and the rings, of each length.
    loose: [[u8; 2]; 256],
}

impl Default for Web {
    fn default() -> Self {
        let joints = [Joint::default(); 256];
        let loose = [[0; 2]; 256];
        Self { totals: Totals::default(), boxes: 0, two_players: false, joints, loose }
    }
}

impl Web {
    /// Makes the web of a position in which no box can be taken.
    pub fn new(position: &Position) -> Self {
        let options = position.options();
        let number = |at: Point| at.row * (options.columns - 1) + at.column;
        let count = boxes(position).count();
        let two_players = options.players == 2;
        let mut web = Self { boxes: count, two_players, ..Self::default() };
        for line in options.lines().filter(|&line| position.is_open(line)) {
            let mut ports = options.boxes_beside(line).filter_map(|at| {
                let side = Line::around(at).iter().position(|&side| side == line)?;
                Some(Port::new(number(at), side as u32))
            });
            let mut next = || ports.next().unwrap_or(Port::GROUND);
            web.tie(next(), Strand { far: next(), coins: 0 });
        }
        for at in boxes(position).filter(|&at| position.open_sides(at) > 0) {
            web.totals.coins += 1;
            web.collapse(number(at));
        }
        web
    }

    /// Becomes the `other` web, by copying only as much as its board uses.
    #[inline]
    pub fn copy(&mut self, other: &Self) {
        let Self { totals, boxes, two_players, .. } = *other;
        self.totals = totals;
        self.boxes = boxes;
        self.two_players = two_players;
        self.joints[..boxes].copy_from_slice(&other.joints[..boxes]);
        self.loose[..=boxes].copy_from_slice(&other.loose[..=boxes]);
    }

    /// The key is the sum of a hash of each strand, loose chain and ring.
    pub fn key(&self) -> u64 {
        self.totals.key
    }

    /// Webs with one key may have their strands at different ports. Those that share this have the
    /// same short cuts too.
    pub fn layout_key(&self) -> u64 {
        self.lower_ports(Length::Short).iter().fold(self.key(), |key, ports| mix_bits(key ^ ports))
    }

    /// Returns the part of the key that comes from loose chains and rings.
    pub fn loose_key(&self) -> u64 {
        self.totals.loose_key
    }

    pub fn coins(&self) -> i32 {
        self.totals.coins
    }

    /// Counts the strands. A search's work is exponential in their number.
    pub fn size(&self) -> u32 {
        self.totals.size
    }

    /// Counts the short strands of at most this many `coins`.
    pub fn count_short(&self, coins: u8) -> u32 {
        let mut count = 0;
        self.for_each_strand(Length::Short, |_, own| count += u32::from(own <= coins));
        count
    }

    /// Gives each joint, with its coin's number.
    #[inline]
    pub fn joints(&self) -> impl Iterator<Item = (u8, &Joint)> {
        (0..).zip(&self.joints[..self.boxes]).filter(|(_, joint)| joint.sides != 0)
    }

    /// Calls `visit` with each cut that may be best, and the coins along it.
    #[inline(always)]
    pub fn for_each_cut(&self, length: Length, mut visit: impl FnMut(Cut, u8)) {
        self.for_each_strand(length, |port, coins| visit(Cut::Strand(port), coins));
        self.for_each_loose(length, visit);
    }

    #[inline(always)]
    pub fn for_each_strand(&self, length: Length, mut visit: impl FnMut(Port, u8)) {
        for (word, &ports) in self.lower_ports(length).iter().enumerate() {
            for port in bits(ports).map(|bit| Port::at(64 * word + usize::from(bit))) {
                visit(port, self.strand(port).coins);
            }
        }
    }

    /// A shorter loose chain or ring is as good to open as a longer one of its kind.
    #[inline(always)]
    fn for_each_loose(&self, length: Length, mut visit: impl FnMut(Cut, u8)) {
        let shortest = |ring: bool, mut lengths: std::ops::Range<u8>| {
            lengths.find(|&coins| self.count_of(ring, coins) > 0)
        };
        let long = 3..MAX_COINS as u8 + 1;
        let (chain, ring) = match length {
            Length::Short => (shortest(false, 1..3), None),
            Length::Long => (
                (self.totals.chains > 0).then(|| shortest(false, long.clone())).flatten(),
                (self.totals.rings > 0).then(|| shortest(true, long)).flatten(),
            ),
        };
        if let Some(coins) = chain {
            visit(Cut::Chain(coins), coins);
        }
        if let Some(coins) = ring {
            visit(Cut::Ring(coins), coins);
        }
    }

    /// Whether a cut from an earlier state is still there, with as many coins.
    pub fn still_has(&self, cut: Cut, coins: u8) -> bool {
        match cut {
            Cut::Strand(port) => self.has_strand(port) && self.strand(port).coins == coins,
            Cut::Chain(_) => self.count_of(false, coins) > 0,
            Cut::Ring(_) => self.count_of(true, coins) > 0,
        }
    }

    #[inline]
    pub fn cut(&mut self, cut: Cut) -> BoxOffer {
        let offer = match cut {
            Cut::Strand(port) => self.cut_strand(port),
            Cut::Chain(coins) => {
                self.count_loose(false, coins, -1);
                BoxOffer::chain(coins.into())
            }
            Cut::Ring(coins) => {
                self.count_loose(true, coins, -1);
                BoxOffer::ring(coins.into())
            }
        };
        self.totals.coins -= offer.coins;
        offer
    }

    /// Foresees the key after a cut, without making it, if the cut frees just the coins along it.
    /// Where it makes a ring, cancels chains, or joins strands that meet again, this may be the key
    /// of no web, which only misses a look-up.
    #[inline(always)]
    pub fn key_after(&self, cut: Cut) -> u64 {
        let port = match cut {
            Cut::Strand(port) => port,
            Cut::Chain(coins) => return self.key().wrapping_sub(loose_hash(false, coins)),
            Cut::Ring(coins) => return self.key().wrapping_sub(loose_hash(true, coins)),
        };
        let mut key = self.key().wrapping_sub(self.joint(port.coin).hash(port));
        for end in [port, self.strand(port).far] {
            key = key.wrapping_add(self.joint(end.coin).key_change(end));
        }
        key
    }

    /// Estimates the size after a cut.
    #[inline(always)]
    pub fn size_after(&self, cut: Cut) -> i32 {
        let Cut::Strand(port) = cut else { return self.size() as i32 };
        let mut size = self.size() as i32 - 1;
        for end in [port, self.strand(port).far] {
            let joint = self.joint(end.coin);
            let (joins, [one, other]) = joint.left_after(end);
            let meet = joint.strand(one).far.coin == joint.strand(other).far.coin;
            size -= i32::from(joins) + i32::from(joins & meet);
        }
        size
    }

    #[inline(always)]
    fn cut_strand(&mut self, port: Port) -> BoxOffer {
        let Strand { far, coins } = self.untie(port);
        let sides = self.joint(port.coin).sides;
        if sides.is_power_of_two() {
            // The strand was a noose on a stem, so the joint and the stem fall with it.
            let stem = self.untie(Port::new(port.coin, sides.trailing_zeros()));
            self.collapse(stem.far.coin);
            return BoxOffer::chain(i32::from(coins) + 1 + i32::from(stem.coins));
        }
        self.collapse(port.coin);
        self.collapse(far.coin);
        BoxOffer::chain(coins.into())
    }

    /// If the coin has just two strings, joins its strands into one.
    #[inline(always)]
    fn collapse(&mut self, coin: u8) {
        let sides = self.joint(coin).sides;
        let later = sides & sides.wrapping_sub(1);
        if !later.is_power_of_two() {
            return;
        }
        let [one, other] = [sides, later].map(|set| Port::new(coin, set.trailing_zeros()));
        let first = self.untie(one);
        if first.far == other {
            return self.count_loose(true, first.coins + 1, 1);
        }
        let second = self.untie(other);
        self.tie(second.far, first.joined(second));
    }

    #[inline(always)]
    fn lower_ports(&self, length: Length) -> &[u64] {
        &self.totals.strands[length as usize][..self.boxes.div_ceil(16)]
    }

    #[inline(always)]
    fn joint(&self, coin: u8) -> &Joint {
        &self.joints[usize::from(coin)]
    }

    #[inline(always)]
    fn strand(&self, port: Port) -> Strand {
        self.joint(port.coin).strand(port.side())
    }

    fn has_strand(&self, port: Port) -> bool {
        self.joint(port.coin).sides >> port.side() & 1 == 1
    }

    fn count_of(&self, ring: bool, coins: u8) -> u8 {
        self.loose[usize::from(coins)][usize::from(ring)]
    }

    #[inline(always)]
    fn tie(&mut self, port: Port, strand: Strand) {
        if port == strand.far {
            return self.add_chain(strand.coins);
        }
        for (port, far) in [(port, strand.far), (strand.far, port)] {
            self.joints[usize::from(port.coin)].set(port.side(), Strand { far, ..strand });
        }
        self.count_strand(port, strand, 1);
    }

    #[inline(always)]
    fn untie(&mut self, port: Port) -> Strand {
        let strand = self.strand(port);
        debug_assert!(self.has_strand(port), "{port:?} is free");
        self.count_strand(port, strand, -1);
        strand
    }

    #[inline(always)]
    fn count_strand(&mut self, port: Port, strand: Strand, change: i32) {
        for end in [port, strand.far] {
            self.joints[usize::from(end.coin)].sides ^= 1 << end.side();
        }
        let totals = &mut self.totals;
        let lower = port.index().min(strand.far.index());
        totals.strands[usize::from(strand.coins > 2)][lower / 64] ^= 1 << (lower % 64);
        totals.key = totals.key.wrapping_add(strand.hash(port).wrapping_mul(change as u64));
        totals.size = totals.size.wrapping_add_signed(change);
    }

    fn add_chain(&mut self, coins: u8) {
        // Two equal short chains cancel: whoever is given one can give the other back.
        let cancels = self.two_players & (coins <= 2) & (self.count_of(false, coins) > 0);
        self.totals.coins -= 2 * i32::from(coins) * i32::from(cancels);
        self.count_loose(false, coins, 1 - 2 * i8::from(cancels));
    }

    #[inline(always)]
    fn count_loose(&mut self, ring: bool, coins: u8, change: i8) {
        let count = &mut self.loose[usize::from(coins)][usize::from(ring)];
        *count = count.wrapping_add_signed(change);
        let hash = loose_hash(ring, coins).wrapping_mul(change as u64);
        self.totals.key = self.totals.key.wrapping_add(hash);
        self.totals.loose_key = self.totals.loose_key.wrapping_add(hash);
        if ring {
            self.totals.rings += i32::from(change);
        } else {
            self.totals.chains += i32::from(change) * i32::from(coins > 2);
        }
    }
}

/// A loose chain is a strand from the ground to the ground.
#[inline(always)]
fn loose_hash(ring: bool, coins: u8) -> u64 {
    if ring {
        mix_bits(coins.into())
    } else {
        Strand { far: Port::GROUND, coins }.hash(Port::GROUND)
    }
}
