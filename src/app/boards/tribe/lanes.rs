//! Keeps apart the outlines of squares whose sides run along each other.

use bevy::math::IVec2;

use crate::rules::tribe::Square;

/// With more, a corner would leave its piece. Past this many, outlines share a lane.
pub const LANES: usize = 3;

/// For each square in turn, the lane on which it runs over the fewest of those before it.
pub fn assign_lanes(squares: impl Iterator<Item = Square>) -> Vec<usize> {
    let mut placed: Vec<(Square, usize)> = Vec::new();
    for square in squares {
        let mut rivals = [0; LANES];
        placed
            .iter()
            .filter(|(it, _)| run_together(&square, it))
            .for_each(|&(_, it)| rivals[it] += 1);
        placed.push((square, (0..LANES).min_by_key(|&lane| rivals[lane]).unwrap_or(0)));
    }
    placed.into_iter().map(|(_, lane)| lane).collect()
}

/// Each side's start, and the way to its end. All go round anticlockwise.
fn sides(square: &Square) -> [(IVec2, IVec2); 4] {
    let corners = square.corners.map(|corner| IVec2::new(corner.column.into(), corner.row.into()));
    std::array::from_fn(|index| (corners[index], corners[(index + 1) % 4] - corners[index]))
}

/// Whether two sides overlap with both squares on the same hand. On opposite hands they are
/// neighbours, which may share a line.
fn run_together(one: &Square, other: &Square) -> bool {
    sides(one).into_iter().any(|(start, way)| {
        sides(other).into_iter().any(|(other_start, other_way)| {
            let offset = other_start - start;
            let in_line = way.perp_dot(other_way) == 0 && way.perp_dot(offset) == 0;
            let overlaps = way.dot(offset) < way.dot(way) && way.dot(offset + other_way) > 0;
            in_line && way.dot(other_way) > 0 && overlaps
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tribe::SQUARES;

    fn upright(bottom_left: &str, value: u32) -> Square {
        let fits = |it: &&Square| {
            !it.rotated && it.value == value && it.corners[0].to_string() == bottom_left
        };
        *SQUARES.iter().find(fits).unwrap()
    }

    #[test]
    fn only_sides_that_would_cover_each_other_change_lane() {
        // The third is nested in both, the fourth beside the first, and the last in its far corner.
        let squares = [("a1", 9), ("a1", 16), ("a1", 4), ("c1", 4), ("b2", 4)];
        let lanes = assign_lanes(squares.into_iter().map(|(corner, value)| upright(corner, value)));
        assert_eq!(lanes, [0, 1, 2, 0, 1]);
    }
}
