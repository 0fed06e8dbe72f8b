//! The tree of moves in a file: flat lines, so that no depth of variations is too deep to read.

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::ballots::{SavedBallot, Voters};
use super::{is_default, millis};
use crate::i18n::tr;
use crate::record::tree::Edge;
use crate::record::{Mark, NodeId, Note, ReadError, Tree};
use crate::rules::{Game, MoveError, Position};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedMove<'a> {
    #[serde(borrow)]
    play: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "is_default")]
    ms: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    mark: Option<Mark>,
    #[serde(default, skip_serializing_if = "is_default")]
    comment: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ballot: Option<Box<SavedBallot>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedVariation<'a> {
    /// See [`TreeLine::after`](crate::record::tree::TreeLine::after).
    after: usize,
    #[serde(borrow)]
    pub moves: Vec<SavedMove<'a>>,
}

/// Gives the main line and the variations. The ballots' names are added to `voters`.
pub fn write(
    tree: &Tree,
    voters: &mut Voters,
) -> (Vec<SavedMove<'static>>, Vec<SavedVariation<'static>>) {
    let mut save = |edge: Edge| {
        let note = &tree[edge.node];
        SavedMove {
            play: edge.played.to_string().into(),
            ms: millis(note.spent),
            mark: note.mark,
            comment: note.comment.clone(),
            ballot: note.ballot.as_ref().map(|it| Box::new(SavedBallot::new(it, voters))),
        }
    };
    let mut lines = tree.lines().into_iter().map(|line| SavedVariation {
        after: line.after,
        moves: line.moves.into_iter().map(&mut save).collect(),
    });
    (lines.next().map(|main| main.moves).unwrap_or_default(), lines.collect())
}

/// Replays a file's lines through the rules.
pub struct TreeReader<'a> {
    /// The whole file, for the line numbers of faults.
    text: &'a str,
    voters: &'a Voters,
    pub tree: Tree,
    /// The start, and what each move read so far led to.
    reached: Vec<(NodeId, Position)>,
}

impl<'a> TreeReader<'a> {
    pub fn new(text: &'a str, voters: &'a Voters, start: Position) -> Self {
        Self { text, voters, tree: Tree::default(), reached: vec![(NodeId::START, start)] }
    }

    /// Adds the main line to the tree, and also plays it in `game`.
    pub fn main_line(&mut self, moves: Vec<SavedMove>, game: &mut Game) -> Result<(), ReadError> {
        let mut node = NodeId::START;
        for saved in moves {
            let before = *game.position();
            let ply =
                game.play_past_draw(&saved.play).map_err(|it| self.refused(&saved, &before, it))?;
            node = self.tree.extend(node, ply.played);
            self.reach(node, ply.after, saved)?;
        }
        Ok(())
    }

    pub fn variation(&mut self, saved: SavedVariation) -> Result<(), ReadError> {
        let SavedVariation { after, moves } = saved;
        let Some(&(mut node, mut position)) = self.reached.get(after) else {
            let last = self.reached.len() - 1;
            let message = tr!("files-variation-after-end", after = after.to_string(), last = last);
            return Err(ReadError::syntax(message));
        };
        for (index, saved) in moves.into_iter().enumerate() {
            let (played, reached) = position
                .after_text(&saved.play)
                .map_err(|error| self.refused(&saved, &position, error))?;
            position = reached;
            node = match index {
                0 if self.tree.child(node, played).is_some() => {
                    let message = tr!("files-variation-repeated", played = played.to_string());
                    return Err(self.locate(&saved, ReadError::syntax(message)));
                }
                0 => self.tree.add_variation(node, played),
                _ => self.tree.extend(node, played),
            };
            self.reach(node, position, saved)?;
        }
        Ok(())
    }

    fn reach(
        &mut self,
        node: NodeId,
        after: Position,
        mut saved: SavedMove,
    ) -> Result<(), ReadError> {
        let ballot = saved.ballot.take().map(|ballot| ballot.read(self.voters)).transpose();
        self.tree[node] = Note {
            spent: Duration::from_millis(saved.ms.into()),
            ballot: ballot.map_err(|error| self.locate(&saved, error))?.map(Arc::new),
            comment: saved.comment,
            mark: saved.mark,
        };
        self.reached.push((node, after));
        Ok(())
    }

    fn refused(&self, saved: &SavedMove, before: &Position, error: MoveError) -> ReadError {
        let mover = tr!("files-mover-player", number = before.place_of(before.mover()) + 1);
        self.locate(saved, ReadError::bad_move(&saved.play, error, before, mover))
    }

    /// Adds to an error where the move that is being read stands.
    fn locate(&self, saved: &SavedMove, error: ReadError) -> ReadError {
        let number = self.reached.len();
        error.at(|problem| match line_of(&saved.play, self.text) {
            Some(line) => {
                tr!("files-at-line-and-move", line = line, number = number, problem = problem)
            }
            None => tr!("files-at-move", number = number, problem = problem),
        })
    }
}

/// The line on which `part` stands, if it is a slice of `text`.
fn line_of(part: &str, text: &str) -> Option<usize> {
    let offset = part.as_ptr().addr().checked_sub(text.as_ptr().addr())?;
    Some(text.get(..offset)?.matches('\n').count() + 1)
}
