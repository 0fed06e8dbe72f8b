//! The exact worth of moves into the tables, in a game with a history.

use super::limit::{count_goes_on, deciding_rule, escapes_other_rules, moves_left};
use super::material::Material;
use super::retrograde::Subgame;
use super::verdict::Distance;
use super::{EndgameProbe, EndgameResult, PackedResults};
use crate::ai::Budget;
use crate::rules::Rules;
use crate::rules::checkers::{Fen, Move, Position};

pub struct Oracle {
    root: Position,
    probe: EndgameProbe,
    /// These positions draw the game if they stand once more.
    drawn: Vec<Fen>,
    /// This is the root's subgame, solved again with those positions as draws.
    reworked: Option<PackedResults>,
    /// This is false if the budget ran out before the oracle knew which wins the repetitions block.
    pub knows_repetitions: bool,
}

impl Oracle {
    pub fn new(
        probe: EndgameProbe,
        root: &Position,
        earlier: &[Position],
        budget: &Budget,
    ) -> Self {
        let recent = earlier.iter().rev().take(root.quiet_moves() as usize);
        let stood = Vec::from_iter(recent.chain([root]).map(Position::fen));
        let repetitions = usize::from(root.board().definition().repetitions);
        let would_draw =
            |fen: &Fen| stood.iter().filter(|&other| other == fen).count() + 1 >= repetitions;
        let drawn = Vec::from_iter(stood.iter().copied().filter(would_draw));
        // A position blocks nothing if it is drawn in any case by the time that it could stand
        // again.
        let mut verdicts = drawn.iter().filter_map(|&fen| probe.afresh(fen));
        let matters =
            verdicts.any(|it| it.within(moves_left(root).saturating_sub(1)) != EndgameResult::Draw);
        let reworked = if matters { rework(probe, root, &drawn, budget) } else { None };
        Self {
            root: *root,
            probe,
            drawn,
            knows_repetitions: matters == reworked.is_some(),
            reworked,
        }
    }

    /// Whether one of the oracle's results is certain. A draw rule that the tables leave out can take
    /// a win away, and can give none.
    pub fn proves(&self, result: EndgameResult) -> bool {
        let comes_in_time = |it: Distance| escapes_other_rules(&self.root, it.to_end.into());
        self.knows_repetitions && result.distance().is_none_or(comes_in_time)
    }

    /// Finds the result for the root's mover, who plays the whole `line`. Gives `None` if the line
    /// leads to no table.
    pub fn after(&self, line: &[Move]) -> Option<EndgameResult> {
        let mut position = self.root;
        let mut counts_go_on = Vec::new();
        for &legal in line {
            let before = *position.board();
            position.play(legal);
            counts_go_on.push(count_goes_on(deciding_rule(&before), &before, position.board()));
        }
        let has_root_men = position.quiet_moves() as usize >= line.len();
        let verdict = match (position.outcome(), &self.reworked) {
            (Some(outcome), _) => {
                outcome.winner.map_or(EndgameResult::Draw, |_| EndgameResult::LOST)
            }
            _ if position.is_drawn_by_count() || self.drawn.contains(&position.fen()) => {
                EndgameResult::Draw
            }
            (None, Some(verdicts)) if has_root_men => {
                let verdict =
                    EndgameResult::unpack(verdicts[offset(position.fen(), verdicts.len())]);
                verdict.under_counts_of(&position)?
            }
            (None, _) => self.probe.verdict(&position)?,
        };
        let own = if position.mover() == self.root.mover() { verdict } else { verdict.reversed() };
        Some(counts_go_on.into_iter().rev().fold(own, EndgameResult::before_move))
    }

    /// Gives each of the `moves` with its result, the best first, if all lead to tables.
    pub fn rank(&self, moves: &[Move]) -> Option<Vec<(Move, EndgameResult)>> {
        let judged = moves.iter().map(|&legal| Some((legal, self.after(&[legal])?)));
        let mut ranked = judged.collect::<Option<Vec<_>>>()?;
        ranked.sort_by_key(|&(_, verdict)| std::cmp::Reverse(verdict));
        Some(ranked)
    }
}

/// Finds a position's offset in its subgame, which has `run` places.
fn offset(position: Fen, run: usize) -> usize {
    let (material, position) = Material::of(position);
    material.place(position) % run
}

fn rework(
    probe: EndgameProbe,
    root: &Position,
    drawn: &[Fen],
    budget: &Budget,
) -> Option<PackedResults> {
    let (material, Fen { board, .. }) = Material::of(root.fen());
    let placings = material.placings();
    let men = board.pieces.map(|own| own & !board.kings);
    let drawn = Vec::from_iter(drawn.iter().map(|&fen| offset(fen, placings.run())));
    let mut verdicts = vec![[0; 2]; placings.run()];
    let subgame = Subgame { placings: &placings, men };
    subgame.solve(|fen| probe.endgames.solved(fen), &drawn, || budget.is_spent(), &mut verdicts)?;
    Some(verdicts)
}
