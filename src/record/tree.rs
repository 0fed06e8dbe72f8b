//! The moves of a game as a tree: its main line, and the variations that leave it.

use std::ops::{Index, IndexMut};
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Ballot;
use crate::rules::Move;

/// What someone thinks of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mark {
    Good,
    Mistake,
    Brilliant,
    Blunder,
    Interesting,
    Dubious,
}

impl Mark {
    /// As books print it after the move.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Good => "!",
            Self::Mistake => "?",
            Self::Brilliant => "!!",
            Self::Blunder => "??",
            Self::Interesting => "!?",
            Self::Dubious => "?!",
        }
    }
}

/// What a record knows of a node, beyond the rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    /// How long the mover took.
    pub spent: Duration,
    /// Shared, so that the copy made for each save is cheap.
    pub ballot: Option<Arc<Ballot>>,
    pub comment: String,
    pub mark: Option<Mark>,
}

/// A position of one tree, as reached by one line of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(usize);

impl NodeId {
    pub const START: Self = Self(0);
}

#[derive(Clone, Debug, Default)]
struct Node {
    note: Note,
    /// How this node's own line goes on. A line may end where variations still leave it.
    next: Option<Edge>,
    variations: Vec<Edge>,
}

/// A move, and the node that it leads to.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub played: Move,
    pub node: NodeId,
}

/// A run of moves that follow one another.
pub struct Line {
    /// The number of the move that it follows, counting through all earlier lines. 0 is the start.
    pub after: usize,
    pub moves: Vec<Edge>,
}

/// Indexing gives a node's note. No node has one move twice.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
}

impl Default for Tree {
    fn default() -> Self {
        Self { nodes: vec![Node::default()] }
    }
}

impl Index<NodeId> for Tree {
    type Output = Note;

    fn index(&self, node: NodeId) -> &Note {
        &self.nodes[node.0].note
    }
}

impl IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, node: NodeId) -> &mut Note {
        &mut self.nodes[node.0].note
    }
}

impl Tree {
    /// The moves of every line.
    pub fn count_moves(&self) -> usize {
        self.nodes.len() - 1
    }

    pub fn main_line(&self) -> impl Iterator<Item = Edge> {
        self.follow(self.nodes[0].next)
    }

    /// The node after so many moves of the main line, or else its last.
    pub fn main_node(&self, moves: usize) -> NodeId {
        self.main_line().take(moves).last().map_or(NodeId::START, |edge| edge.node)
    }

    fn follow(&self, first: Option<Edge>) -> impl Iterator<Item = Edge> {
        std::iter::successors(first, |edge| self.nodes[edge.node.0].next)
    }

    fn edges(&self, from: NodeId) -> impl Iterator<Item = Edge> {
        let node = &self.nodes[from.0];
        node.next.iter().chain(&node.variations).copied()
    }

    pub fn child(&self, from: NodeId, played: Move) -> Option<NodeId> {
        self.edges(from).find(|edge| edge.played == played).map(|edge| edge.node)
    }

    /// Has the line go on with `played`. How it went on before becomes a variation.
    pub fn extend(&mut self, from: NodeId, played: Move) -> NodeId {
        self.end_line(from);
        let node = self.add_variation(from, played);
        let parent = &mut self.nodes[from.0];
        parent.variations.retain(|edge| edge.node != node);
        parent.next = Some(Edge { played, node });
        node
    }

    /// Ends a line at `last`. What followed becomes a variation.
    pub fn end_line(&mut self, last: NodeId) {
        let node = &mut self.nodes[last.0];
        node.variations.extend(node.next.take());
    }

    /// The node that `played` leads to, which starts a variation if it is new.
    pub fn add_variation(&mut self, from: NodeId, played: Move) -> NodeId {
        self.child(from, played).unwrap_or_else(|| {
            let node = NodeId(self.nodes.len());
            self.nodes.push(Node::default());
            self.nodes[from.0].variations.push(Edge { played, node });
            node
        })
    }

    /// Every move once: the main line, then each variation somewhere after the line that it leaves.
    /// The order depends on the tree's shape alone.
    pub fn lines(&self) -> Vec<Line> {
        let mut lines = vec![Line { after: 0, moves: self.main_line().collect() }];
        let mut numbered = vec![NodeId::START];
        numbered.extend(self.main_line().map(|edge| edge.node));
        for after in 0..self.nodes.len() {
            for &first in &self.nodes[numbered[after].0].variations {
                let moves = Vec::from_iter(self.follow(Some(first)));
                numbered.extend(moves.iter().map(|edge| edge.node));
                lines.push(Line { after, moves });
            }
        }
        lines
    }

    /// Whether it has every move, comment and mark of `other`.
    pub fn includes(&self, other: &Self) -> bool {
        let mut pairs = vec![(NodeId::START, NodeId::START)];
        while let Some((own, theirs)) = pairs.pop() {
            let (note, their_note) = (&self[own], &other[theirs]);
            if !note.comment.contains(&their_note.comment)
                || their_note.mark.is_some_and(|mark| note.mark != Some(mark))
            {
                return false;
            }
            for edge in other.edges(theirs) {
                let Some(child) = self.child(own, edge.played) else { return false };
                pairs.push((child, edge.node));
            }
        }
        true
    }
}

/// Trees are equal whatever order they grew in.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        fn contents(tree: &Tree) -> Vec<(usize, Vec<(Move, &Note)>)> {
            let noted = |edge: &Edge| (edge.played, &tree[edge.node]);
            let lines = tree.lines().into_iter();
            lines.map(|line| (line.after, line.moves.iter().map(noted).collect())).collect()
        }
        self[NodeId::START] == other[NodeId::START] && contents(self) == contents(other)
    }
}
