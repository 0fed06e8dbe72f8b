//! Keeps apart the outlines of squares whose sides run along each other.

use bevy::math::IVec2;

use crate::rules::tribe::Square;

/// The lowest lane on which `square` runs over none of the `earlier` outlines.
pub fn free_lane(square: &Square, earlier: &[(Square, u8)]) -> u8 {
    let rivals = earlier.iter().filter(|(other, _)| run_together(square, other));
    (0..u8::MAX).find(|&lane| rivals.clone().all(|&(_, taken)| taken != lane)).unwrap_or(0)
}

/// Each side's start, and the way to its end. All go round anticlockwise.
fn sides(square: &Square) -> [(IVec2, IVec2); 4] {
    let corners = square.corners.map(|corner| IVec2::new(corner.column.into(), corner.row.into()));
    std::array::from_fn(|index| (corners[index], corners[(index + 1) % 4] - corners[index]))
}

/// Whether two sides overlap with both squares on the same hand. On opposite hands, drawing each
/// inside its corners already parts them.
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
        let earlier = [(upright("a1", 9), 0), (upright("a1", 16), 1)];
        assert_eq!(free_lane(&upright("a1", 4), &earlier), 2, "nested in both");
        assert_eq!(
            free_lane(&upright("c1", 4), &earlier),
            0,
            "beside the first, inside the second"
        );
        assert_eq!(free_lane(&upright("b2", 4), &earlier), 1, "in the first one's far corner");
    }
}
