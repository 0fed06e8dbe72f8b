//! A key for a web's shape, wherever it lies on the board.
//!
//! Each joint gets a name from what surrounds it, and the key sums the strands between the named
//! joints. The names all differ, so the sum describes the whole graph and equal keys mean equal
//! games. The converse nearly always holds, and takes in the board's reflections and rotations.

use super::web::{MAX_COINS, Web};
use crate::ai::Table;

/// One end of a strand.
#[derive(Clone, Copy)]
struct Link {
    joint: u8,
    far: u8,
    coins: u8,
}

/// Working space, kept between calls.
pub struct Shaper {
    links: Vec<Link>,
    joints: Vec<u8>,
    /// By coin. The ground keeps the name 0.
    names: [u64; 256],
    sums: [u64; 256],
}

const _: () = assert!(MAX_COINS < 256);

impl Shaper {
    pub fn new() -> Self {
        Self { links: Vec::new(), joints: Vec::new(), names: [0; 256], sums: [0; 256] }
    }

    pub fn key(&mut self, web: &Web) -> u64 {
        self.links.clear();
        self.joints.clear();
        web.for_each_end(|port, strand| {
            let joint = port.coin() as u8;
            self.links.push(Link { joint, far: strand.far.coin() as u8, coins: strand.coins });
            if self.joints.last() != Some(&joint) {
                self.joints.push(joint);
                self.names[usize::from(joint)] = 1 << 32;
            }
        });
        self.refine();
        let mut twins_before = usize::MAX;
        while let twins @ 1.. = self.twins().count() {
            // When looking further tells no more joints apart, the twins are almost surely mirror
            // images, and it does not matter which is singled out.
            if twins == twins_before
                && let Some(twin) = self.twins().min_by_key(|&twin| self.names[twin])
            {
                self.names[twin] = Table::mix(self.names[twin]);
            }
            twins_before = twins;
            self.refine();
        }
        // One more round makes each name a hash of the joint's own name and its strands.
        self.refine();
        let names = self.joints.iter().map(|&joint| self.names[usize::from(joint)]);
        names.fold(web.tally().loose_key, u64::wrapping_add)
    }

    fn refine(&mut self) {
        for link in &self.links {
            let seen = self.names[usize::from(link.far)] ^ (u64::from(link.coins) + 1);
            let sum = &mut self.sums[usize::from(link.joint)];
            *sum = sum.wrapping_add(Table::mix(seen));
        }
        for joint in self.joints.iter().map(|&joint| usize::from(joint)) {
            let sum = std::mem::take(&mut self.sums[joint]);
            self.names[joint] = Table::mix(sum.wrapping_add(self.names[joint]));
        }
    }

    /// The joints that have the name of an earlier one.
    fn twins(&self) -> impl Iterator<Item = usize> {
        let name = |joint: u8| self.names[usize::from(joint)];
        // A bit for each name's last six bits spares most of the comparisons.
        let mut seen = 0_u64;
        self.joints.iter().enumerate().filter_map(move |(index, &joint)| {
            let bit = 1 << (name(joint) % 64);
            let is_twin = seen & bit != 0
                && self.joints[..index].iter().any(|&earlier| name(earlier) == name(joint));
            seen |= bit;
            is_twin.then_some(usize::from(joint))
        })
    }
}
