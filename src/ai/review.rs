//! The review of a two-player game, worked out from one judgement of each move.

use super::{Job, Judgement, Task};
use crate::rules::{Game, Seat};

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Severity {
    /// By the winning chance that a move threw away.
    fn of(loss: f32) -> Option<Self> {
        [(0.3, Self::Blunder), (0.15, Self::Mistake), (0.07, Self::Inaccuracy)]
            .into_iter()
            .find_map(|(least, severity)| (loss >= least).then_some(severity))
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub severity: Severity,
    pub better: String,
    /// The winning chance that was thrown away, from 0 to 1.
    pub loss: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedMove {
    pub seat: Seat,
    /// Seat 0's chance of winning after the move: a point of the graph.
    pub chance: f32,
    /// From 0 to 1. `None` where the player had no choice.
    pub quality: Option<f32>,
    pub fault: Option<Fault>,
    pub exact: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// One for each move of the game's line, as far as it has been judged.
    pub moves: Vec<ReviewedMove>,
}

/// The job that judges the move at `index` of the game's line, or `None` past its end.
pub fn job(game: &Game, index: usize, ms: u64) -> Option<Job> {
    let candidates = vec![game.line().get(index)?.played.to_string()];
    let moves = game.line()[..index].iter().map(|ply| ply.played.to_string()).collect();
    Some(Job { setup: game.setup().clone(), moves, task: Task::Judge { candidates, ms } })
}

impl Review {
    /// From the answers to [`job`] for the line's first moves, in order.
    pub fn new(game: &Game, judgements: &[Judgement]) -> Self {
        let review = |(index, judgement): (usize, &Judgement)| {
            let (ply, value) = (game.line().get(index)?, judgement.candidates.first()?);
            let loss = judgement.chance - value.chance;
            let severity = Severity::of(loss).filter(|_| judgement.best != ply.played.to_string());
            let had_choice = game.position_at(index).perft(1) > 1;
            Some(ReviewedMove {
                seat: ply.seat,
                chance: if ply.seat == Seat(0) { value.chance } else { 1.0 - value.chance },
                quality: had_choice.then_some(value.quality),
                fault: severity.map(|severity| Fault {
                    severity,
                    better: judgement.best.clone(),
                    loss,
                }),
                exact: judgement.exact,
            })
        };
        let mut moves: Vec<_> = judgements.iter().enumerate().map_while(review).collect();
        // The graph of a finished game ends on its result.
        let mut whole = game.clone();
        whole.seek(moves.len());
        if let (Some(last), Some(outcome)) = (moves.last_mut(), whole.outcome()) {
            last.chance = outcome.winner.map_or(0.5, |winner| f32::from(winner == Seat(0)));
        }
        Self { moves }
    }

    /// Seat 0's chance after each move.
    pub fn graph(&self) -> impl Iterator<Item = f32> {
        self.moves.iter().map(|reviewed| reviewed.chance)
    }

    /// The faulty moves, each with its index in the line.
    pub fn faults(&self) -> impl Iterator<Item = (usize, &Fault)> {
        let faults = self.moves.iter().map(|reviewed| reviewed.fault.as_ref());
        faults.enumerate().filter_map(|(index, fault)| Some((index, fault?)))
    }

    /// The mean quality of a seat's choices, from 0 to 1, or `None` if it had none to make.
    pub fn accuracy(&self, seat: Seat) -> Option<f32> {
        let own = self.moves.iter().filter(|reviewed| reviewed.seat == seat);
        let qualities: Vec<_> = own.filter_map(|reviewed| reviewed.quality).collect();
        (!qualities.is_empty()).then(|| qualities.iter().sum::<f32>() / qualities.len() as f32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::MoveValue;

    #[test]
    fn judgements_become_a_graph_faults_and_accuracies() {
        let mut game = Game::new("dots size=2x2".parse().unwrap()).unwrap();
        for text in ["a1-b1", "a1-a2", "a2-b2", "b1-b2"] {
            game.play_text(text).unwrap();
        }
        game.seek(1);
        let judgements = [(0.5, 0.5, 1.0), (0.5, 0.25, 0.5), (0.75, 0.25, 0.0), (0.75, 0.75, 1.0)]
            .map(|(best, chance, quality)| Judgement {
                best: "b1-b2".into(),
                chance: best,
                candidates: vec![MoveValue { chance, quality }],
                exact: false,
            });
        let review = Review::new(&game, &judgements);
        assert_eq!(review.graph().collect::<Vec<_>>(), [0.5, 0.75, 0.25, 0.0]);
        let faults: Vec<_> =
            review.faults().map(|(index, fault)| (index, fault.severity)).collect();
        assert_eq!(faults, [(1, Severity::Mistake), (2, Severity::Blunder)]);
        assert_eq!([Seat(0), Seat(1)].map(|seat| review.accuracy(seat)), [Some(0.5), Some(0.5)]);

        assert_eq!(Review::new(&game, &judgements[..1]).accuracy(Seat(1)), None);
        assert_eq!(job(&game, 3, 10).map(|job| job.moves.len()), Some(3));
        assert_eq!(job(&game, 4, 10), None);
    }
}
