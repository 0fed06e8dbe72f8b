//! The exact worth of moves into the tables, in a game with a history.

use super::material::Material;
use super::retrograde::Subgame;
use super::{EndgameProbe, EndgameResult, PackedResults};
use crate::ai::Budget;
use crate::rules::Rules;
use crate::rules::checkers::{Fen, Move, Position};

pub struct Oracle {
    root: Position,
    probe: EndgameProbe,
    /// These positions have stood twice, and draw the game if they stand again.
    drawn: Vec<Fen>,
    /// This is the root's subgame, solved again with those positions as draws.
    reworked: Option<PackedResults>,
    /// An oracle is not exact if the budget ran out before it knew which wins the repetitions
    /// block.
    pub is_exact: bool,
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
        let stood_twice = |fen: &Fen| stood.iter().filter(|&other| other == fen).count() > 1;
        let drawn = Vec::from_iter(stood.iter().copied().filter(stood_twice));
        // A position blocks nothing if it is drawn in any case by the time that it could stand
        // again.
        let mut verdicts = drawn.iter().filter_map(|&fen| probe.afresh(fen));
        let matters =
            verdicts.any(|it| it.after_quiet(root.quiet_moves() + 1) != EndgameResult::Draw);
        let reworked = if matters { rework(probe, root, &drawn, budget) } else { None };
        Self { root: *root, probe, drawn, is_exact: matters == reworked.is_some(), reworked }
    }

    /// Finds the result for the root's mover, who plays the whole `line`. Gives `None` if the line
    /// leads to no table.
    pub fn after(&self, line: &[Move]) -> Option<EndgameResult> {
        let mut position = self.root;
        let mut are_quiet = Vec::new();
        for &legal in line {
            position.play(legal);
            are_quiet.push(position.quiet_moves() > 0);
        }
        let has_root_men = !are_quiet.contains(&false);
        let verdict = match (position.outcome(), &self.reworked) {
            (Some(outcome), _) => {
                outcome.winner.map_or(EndgameResult::Draw, |_| EndgameResult::LOST)
            }
            _ if self.drawn.contains(&position.fen()) => EndgameResult::Draw,
            (None, Some(verdicts)) if has_root_men => {
                let verdict =
                    EndgameResult::unpack(verdicts[offset(position.fen(), verdicts.len())]);
                verdict.after_quiet(position.quiet_moves())
            }
            (None, _) => self.probe.verdict(&position)?,
        };
        let own = if position.mover() == self.root.mover() { verdict } else { verdict.reversed() };
        Some(are_quiet.into_iter().rev().fold(own, EndgameResult::before_move))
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
    let subgame = Subgame { rules: root.rules(), placings: &placings, men };
    subgame.solve(|fen| probe.endgames.solved(fen), &drawn, || budget.is_spent(), &mut verdicts)?;
    Some(verdicts)
}
