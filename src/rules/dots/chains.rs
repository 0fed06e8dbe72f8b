//! The chains and loops of a position, as a player counts them.

use super::{Line, Position};
use crate::rules::Point;

/// Two or more boxes in a row, each with at least two sides drawn. Opening one gives them all away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    /// The boxes run from one end to the other, and each is named by its bottom left dot.
    pub boxes: Vec<Point>,
    pub is_loop: bool,
}

impl Chain {
    /// Whoever is given a long chain can always decline its last two boxes. A loop is counted
    /// apart.
    pub fn is_long(&self) -> bool {
        !self.is_loop && self.boxes.len() >= 3
    }
}

impl Position {
    pub fn chains(&self) -> Vec<Chain> {
        let options = self.options();
        let is_link = |&at: &Point| (1..=2).contains(&self.open_sides(at));
        let beside = |at: Point| {
            let open = Line::around(at).into_iter().filter(|&side| self.is_open(side));
            open.flat_map(|side| options.boxes_beside(side))
                .filter(move |it| *it != at)
                .filter(is_link)
        };
        let mut unseen =
            Vec::from_iter(Point::all(options.columns - 1, options.rows - 1).filter(is_link));
        // Each walk starts from an end, for as long as there is one.
        unseen.sort_by_key(|&at| beside(at).count());
        let mut chains = Vec::new();
        while let Some(&first) = unseen.first() {
            let mut boxes = Vec::new();
            let mut next = Some(first);
            while let Some(at) = next {
                unseen.retain(|&it| it != at);
                boxes.push(at);
                next = beside(at).find(|it| unseen.contains(it));
            }
            if boxes.len() > 1 {
                chains.push(Chain { boxes, is_loop: beside(first).count() == 2 });
            }
        }
        chains
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::Setup;

    #[test]
    fn chains_are_listed_from_end_to_end_and_a_loop_is_told_from_them() {
        let ring = "a1-b1,b1-c1,a3-b3,b3-c3,a1-a2,a2-a3,c1-c2,c2-c3";
        let setup = format!("dots size=5x3 position=0:{ring},d1-d2,d3-e3,e2-e3,e1-e2");
        let start = setup.parse::<Setup>().unwrap().start().unwrap();
        let chains = start.dots().unwrap().chains().into_iter().map(|chain| {
            let boxes = Vec::from_iter(chain.boxes.iter().map(ToString::to_string));
            (boxes.join(" "), chain.is_loop)
        });
        // The box at c2 has one side, and so parts c1 from the rest.
        assert_eq!(Vec::from_iter(chains), [("d1 d2".into(), false), ("a1 a2 b2 b1".into(), true)]);
    }
}
