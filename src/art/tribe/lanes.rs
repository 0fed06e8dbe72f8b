//! Keeps apart the outlines of squares whose sides run along each other.

use glam::IVec2;

use crate::rules::tribe::Square;

/// How many outlines can run side by side. With more lanes a corner would leave its piece, so further
/// outlines share a lane.
pub const LANES: usize = 3;

/// Gives each square in turn the lane on which it runs over the fewest of those before it.
pub fn assign_lanes(squares: impl Iterator<Item = Square>) -> Vec<usize> {
    let mut placed: Vec<(Square, usize)> = Vec::new();
    for square in squares {
        let mut rivals = [0; LANES];
        for (earlier, lane) in &placed {
            if run_together(&square, earlier) {
                rivals[*lane] += 1;
            }
        }
        placed.push((square, (0..LANES).min_by_key(|&lane| rivals[lane]).unwrap_or(0)));
    }
    placed.into_iter().map(|(_, lane)| lane).collect()
}

/// Gives each side's start, and the vector to its end. The sides of every square go anticlockwise.
fn sides(square: &Square) -> [(IVec2, IVec2); 4] {
    let corners = square.corners.map(|corner| IVec2::new(corner.column.into(), corner.row.into()));
    std::array::from_fn(|index| (corners[index], corners[(index + 1) % 4] - corners[index]))
}

/// Whether two sides overlap with both squares on the same side of the line. Squares on opposite
/// sides of it are neighbours, which may share the line.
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
