//! A key for a web's shape, wherever it lies on the board.
//!
//! Each joint gets a name from what surrounds it, and the key sums the strands between the named
//! joints. The names all differ, so the sum describes the whole graph and equal keys mean equal
//! games. The converse nearly always holds, and takes in the board's reflections and rotations.

use super::strand::{Port, odd_numbers};
use super::web::Web;
use crate::ai::mix_bits;

/// A web of more strands is slow to name and far beyond the solver, so it keeps its running key.
const LARGEST: u32 = 64;
/// There is one factor for each length of strand.
const FACTORS: [u64; 256] = odd_numbers(0);
const GROUND_NAME: u64 = mix_bits(1 << 32);
const FIRST_NAME: u64 = mix_bits(2 << 32);

/// A joint, and its name so far.
struct Named {
    coin: u8,
    /// Each side's strand has this coin at its far end.
    far: [u8; 4],
    /// Each side has the factor for its strand's length, or 0 if it has no strand.
    factors: [u64; 4],
    name: u64,
}

/// Working space, kept between calls.
pub struct Shaper {
    joints: Vec<Named>,
    /// These are the names from the round before, indexed by coin.
    names: [u64; 256],
}

impl Shaper {
    pub fn new() -> Self {
        let mut names = [0; 256];
        names[usize::from(Port::GROUND.coin)] = GROUND_NAME;
        Self { joints: Vec::new(), names }
    }

    pub fn key(&mut self, web: &Web) -> u64 {
        if web.size() > LARGEST {
            return web.key();
        }
        self.joints.clear();
        for (coin, joint) in web.joints() {
            let far = std::array::from_fn(|side| joint.strand(side).far.coin);
            let factors = std::array::from_fn(|side| {
                FACTORS[usize::from(joint.strand(side).coins)] * u64::from(joint.sides >> side & 1)
            });
            self.joints.push(Named { coin, far, factors, name: FIRST_NAME });
        }
        self.refine();
        self.refine();
        let mut twins_before = usize::MAX;
        while self.may_have_twins()
            && let twins @ 1.. = self.twins().count()
        {
            // When looking further tells no more joints apart, the twins are almost surely mirror
            // images, and it does not matter which is singled out.
            if twins == twins_before
                && let Some(twin) = self.twins().min_by_key(|&twin| self.joints[twin].name)
            {
                self.joints[twin].name = mix_bits(self.joints[twin].name);
            }
            twins_before = twins;
            self.refine();
        }
        // One more round ties each name to the distinct names at the ends of its strands.
        self.refine();
        self.joints
            .iter()
            .map(|joint| joint.name ^ joint.name >> 29)
            .fold(web.loose_key(), u64::wrapping_add)
    }

    /// Renames each joint after its own name and those of its neighbours.
    fn refine(&mut self) {
        for joint in &self.joints {
            self.names[usize::from(joint.coin)] = joint.name;
        }
        for Named { far, factors, name, .. } in &mut self.joints {
            let seen = |side: usize| self.names[usize::from(far[side])].wrapping_mul(factors[side]);
            // The products have spread the low bits upward already.
            let sum = (0..4).map(seen).fold(*name, u64::wrapping_add);
            *name = (sum ^ sum >> 32).wrapping_mul(FACTORS[255]);
        }
    }

    /// Whether two names begin alike, which is quicker to see than whether two are the same.
    fn may_have_twins(&self) -> bool {
        let mut seen = [0u64; 4];
        let mut repeated = 0;
        for Named { name, .. } in &self.joints {
            let word = &mut seen[(name >> 62) as usize];
            let bit = 1 << (name >> 56 & 63);
            repeated |= *word & bit;
            *word |= bit;
        }
        repeated != 0
    }

    /// Gives the indices of the joints that have the name of an earlier one.
    fn twins(&self) -> impl Iterator<Item = usize> {
        (1..self.joints.len()).filter(|&index| {
            self.joints[..index].iter().any(|earlier| earlier.name == self.joints[index].name)
        })
    }
}
