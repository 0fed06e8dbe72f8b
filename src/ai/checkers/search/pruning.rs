//! By how much a search may cut its work short.

use crate::ai::checkers::evaluate::MAN;
use crate::rules::Rules;
use crate::rules::checkers::{BareMove, Position};

/// A search of this depth seldom brings a value down by more than this margin.
#[inline(always)]
pub fn margin(depth: i32) -> i32 {
    MAN / 8 + MAN / 16 * depth
}

/// Says how much less deeply to look at a move, after this many were `tried` in vain.
#[inline(always)]
pub fn reduction(
    position: &Position,
    legal: BareMove,
    depth: i32,
    tried: usize,
    is_scout: bool,
) -> i32 {
    if legal.is_capture() || depth < 2 || tried < if is_scout { 1 } else { 3 } {
        return 0;
    }
    let quarter_bits = |number: u64| number.pow(4).ilog2() as i32;
    let usual =
        quarter_bits(depth as u64) * quarter_bits(tried as u64 + 1) / 28 + i32::from(is_scout);
    // A shot is a run of forced moves, which cost no depth, so even a glance finds it.
    let offers = position.after_bare(legal).board().jumpers(position.mover().opponent()) != 0;
    (usual + 2 * i32::from(offers && usual > 0)).min(depth - 1)
}
