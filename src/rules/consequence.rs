//! What a choice leads to, counted from the rules alone: the points of this turn and of the next.

use super::{Move, Position, Rules, Seat};
use crate::games::with_games;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Consequence {
    /// The points of the choice itself.
    pub scored: u32,
    /// Whether the turn stays with the mover.
    pub moves_again: bool,
    /// What the mover can then go on to score in the same turn.
    pub to_come: u32,
    /// What the next player can score in theirs. If the mover has first to make a move that scores
    /// nothing, it is the least that such a move leaves.
    pub conceded: u32,
}

impl Consequence {
    fn of<R: Rules>(before: R, moves: impl Iterator<Item = R::Move>) -> Self {
        let mover = before.mover();
        let chosen = moves.fold(before, R::after);
        let (to_come, spent) = score_greedily(chosen, mover);
        let reply =
            |left: R| if left.mover() == mover { 0 } else { score_greedily(left, left.mover()).0 };
        let conceded = if has_turn(&spent, mover) {
            spent.legal_moves().into_iter().map(|it| reply(spent.after(it))).min().unwrap_or(0)
        } else {
            reply(spent)
        };
        let scored = score(&chosen, mover) - score(&before, mover);
        Self { scored, moves_again: has_turn(&chosen, mover), to_come, conceded }
    }

    /// The mover's points in this turn, less the next player's.
    pub fn balance(self) -> i64 {
        i64::from(self.scored + self.to_come) - i64::from(self.conceded)
    }
}

macro_rules! any_consequence {
    ($($Game:ident: $module:ident $title:literal),+) => {
        impl Position {
            /// What follows from one or more legal `moves` in a row by the mover.
            pub fn consequence(&self, moves: &[Move]) -> Consequence {
                match *self { $(Self::$Game(position) => {
                    Consequence::of(position, moves.iter().filter_map(|it| it.$module()))
                }),+ }
            }
        }
    };
}

with_games!(any_consequence);

fn score(position: &impl Rules, seat: Seat) -> u32 {
    position.scores()[seat.index()]
}

fn has_turn(position: &impl Rules, seat: Seat) -> bool {
    position.mover() == seat && position.outcome().is_none()
}

/// What `seat` gets by scoring the most with each move, while it has the turn and any move scores,
/// and the position that this leaves.
fn score_greedily<R: Rules>(start: R, seat: Seat) -> (u32, R) {
    let mut position = start;
    while has_turn(&position, seat) {
        let mut richest = position;
        position.for_each_move(|legal| {
            let after = position.after(legal);
            if score(&after, seat) > score(&richest, seat) {
                richest = after;
            }
        });
        if richest == position {
            break;
        }
        position = richest;
    }
    (score(&position, seat) - score(&start, seat), position)
}

#[cfg(test)]
mod tests {
    use crate::rules::Game;

    /// The fields of the choice's consequence, in their order.
    fn facts(setup: &str, played: &str, choice: &str) -> (u32, bool, u32, u32) {
        let mut game = Game::new(setup.parse().unwrap()).unwrap();
        for text in played.split_whitespace() {
            game.play_text(text).unwrap();
        }
        let before = *game.position();
        let moves = Vec::from_iter(choice.split(' ').map(|it| game.play_text(it).unwrap().played));
        let it = before.consequence(&moves);
        (it.scored, it.moves_again, it.to_come, it.conceded)
    }

    #[test]
    fn taking_a_chain_costs_the_next_one_and_declining_it_costs_two_boxes() {
        // Two rows of three boxes, each a chain. The lower one has been opened.
        let rows = "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 c3-d3";
        let opened = format!("{rows} a1-a2");
        assert_eq!(facts("dots size=4x3", rows, "a1-a2"), (0, false, 0, 3));
        assert_eq!(facts("dots size=4x3", &opened, "b1-b2"), (1, true, 2, 3));
        assert_eq!(facts("dots size=4x3", &opened, "b1-b2 c1-c2 d1-d2"), (3, true, 0, 3));
        assert_eq!(facts("dots size=4x3", &opened, "b1-b2 d1-d2"), (1, false, 0, 2));
    }

    #[test]
    fn the_last_move_of_a_game_leads_to_nothing_more() {
        assert_eq!(facts("dots size=2x2", "a1-b1 a2-b2 a1-a2", "b1-b2"), (1, false, 0, 0));
    }

    #[test]
    fn a_square_is_scored_or_blocked() {
        let threats = "a1 e5 a2 e7 b1 g5";
        assert_eq!(facts("tribe", threats, "b2"), (4, false, 0, 9));
        assert_eq!(facts("tribe", threats, "g7"), (0, false, 0, 0));
    }

    #[test]
    fn a_capture_can_be_answered() {
        let setup = "checkers fen=B:W14,23,27:B4,9";
        assert_eq!(facts(setup, "", "9x18"), (1, false, 0, 1));
        assert_eq!(facts(setup, "", "9-13"), (0, false, 0, 0));
    }
}
