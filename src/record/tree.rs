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
    /// The marks stand in the order of PDN's glyphs, from `$1`.
    pub const ALL: [Self; 6] = [
        Self::Good,
        Self::Mistake,
        Self::Brilliant,
        Self::Blunder,
        Self::Interesting,
        Self::Dubious,
    ];

    /// The sign that books print after the move.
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
    /// The ballot is shared, so that the copy made for each save is cheap.
    pub ballot: Option<Arc<Ballot>>,
    pub comment: String,
    pub mark: Option<Mark>,
}

/// A position of one tree, as reached by one line of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

impl NodeId {
    pub const START: Self = Self(0);
}

#[derive(Clone, Debug, Default)]
struct Node {
    note: Note,
    /// The move that leads here, and the node that it is played from.
    back: Option<Edge>,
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
pub struct TreeLine {
    /// The number of the move that it follows, counting through all earlier lines. 0 is the start.
    pub after: usize,
    pub moves: Vec<Edge>,
}

/// Indexing gives a node's note. No node has one move twice.
#[derive(Clone, Debug)]
pub struct Tree {
    /// A removed node keeps its place, so that no id changes.
    nodes: Vec<Node>,
    removed: usize,
}

impl Default for Tree {
    fn default() -> Self {
        Self { nodes: vec![Node::default()], removed: 0 }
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
    /// Counts the moves of every line.
    pub fn count_moves(&self) -> usize {
        self.nodes.len() - 1 - self.removed
    }

    pub fn main_line(&self) -> impl Iterator<Item = Edge> {
        self.line_after(NodeId::START)
    }

    pub fn line_after(&self, node: NodeId) -> impl Iterator<Item = Edge> {
        self.follow(self.next(node))
    }

    /// How the node's own line goes on.
    pub fn next(&self, node: NodeId) -> Option<Edge> {
        self.nodes[node.0].next
    }

    pub fn variations(&self, node: NodeId) -> &[Edge] {
        &self.nodes[node.0].variations
    }

    /// The node that as many of these moves lead to as the tree has.
    pub fn find(&self, moves: impl IntoIterator<Item = Move>) -> NodeId {
        let mut node = NodeId::START;
        for played in moves {
            let Some(child) = self.child(node, played) else { break };
            node = child;
        }
        node
    }

    /// Each move on the way to a node, last first, with the node that it is played from.
    fn way_back(&self, node: NodeId) -> impl Iterator<Item = (NodeId, Edge)> {
        let step =
            |node: NodeId| self.nodes[node.0].back.map(|back| (back.node, Edge { node, ..back }));
        std::iter::successors(step(node), move |&(parent, _)| step(parent))
    }

    pub fn moves_to(&self, node: NodeId) -> Vec<Move> {
        let mut moves = Vec::from_iter(self.way_back(node).map(|(_, edge)| edge.played));
        moves.reverse();
        moves
    }

    /// Where the node's line branches off, and its first move. The main line never does.
    pub fn fork_before(&self, node: NodeId) -> Option<(NodeId, Edge)> {
        self.way_back(node)
            .find(|&(from, edge)| self.next(from).is_none_or(|it| it.node != edge.node))
    }

    /// Every node's note, in no particular order.
    pub fn notes(&self) -> impl Iterator<Item = &Note> {
        self.nodes.iter().map(|node| &node.note)
    }

    pub fn notes_mut(&mut self) -> impl Iterator<Item = &mut Note> {
        self.nodes.iter_mut().map(|node| &mut node.note)
    }

    /// The node after so many moves of the main line, or else its last.
    pub fn main_node(&self, moves: usize) -> NodeId {
        self.main_line().take(moves).last().map_or(NodeId::START, |edge| edge.node)
    }

    fn follow(&self, first: Option<Edge>) -> impl Iterator<Item = Edge> {
        std::iter::successors(first, |edge| self.nodes[edge.node.0].next)
    }

    /// The line's own move, then the variations.
    pub fn edges(&self, from: NodeId) -> impl Iterator<Item = Edge> {
        let node = &self.nodes[from.0];
        node.next.iter().chain(&node.variations).copied()
    }

    pub fn child(&self, from: NodeId, played: Move) -> Option<NodeId> {
        self.edges(from).find(|edge| edge.played == played).map(|edge| edge.node)
    }

    /// Makes the line go on with `played`. How it went on before becomes a variation.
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
        if let Some(next) = node.next.take() {
            node.variations.push(next);
        }
    }

    /// The node that `played` leads to, which starts a variation if it is new.
    pub fn add_variation(&mut self, from: NodeId, played: Move) -> NodeId {
        self.child(from, played).unwrap_or_else(|| {
            let node = NodeId(self.nodes.len());
            self.nodes.push(Node { back: Some(Edge { played, node: from }), ..Node::default() });
            self.nodes[from.0].variations.push(Edge { played, node });
            node
        })
    }

    /// Makes the variation that starts with `first` the first of those that leave a node.
    pub fn put_first(&mut self, from: NodeId, first: NodeId) {
        self.nodes[from.0].variations.sort_by_key(|edge| edge.node != first);
    }

    /// Removes a node with all that follows it. The first variation takes the place of a line's own
    /// move.
    pub fn remove(&mut self, node: NodeId) {
        let Some(back) = self.nodes[node.0].back else { return };
        let parent = &mut self.nodes[back.node.0];
        parent.variations.retain(|edge| edge.node != node);
        let was_next = parent.next.take_if(|edge| edge.node == node).is_some();
        if was_next && !parent.variations.is_empty() {
            parent.next = Some(parent.variations.remove(0));
        }
        let mut to_remove = vec![node];
        while let Some(node) = to_remove.pop() {
            to_remove.extend(self.edges(node).map(|edge| edge.node));
            self.nodes[node.0] = Node::default();
            self.removed += 1;
        }
    }

    /// Every move once: the main line, then each variation somewhere after the line that it leaves.
    /// The order depends on the tree's shape alone.
    pub fn lines(&self) -> Vec<TreeLine> {
        let mut lines = vec![TreeLine { after: 0, moves: self.main_line().collect() }];
        let mut numbered = vec![NodeId::START];
        numbered.extend(self.main_line().map(|edge| edge.node));
        for after in 0..=self.count_moves() {
            for &first in &self.nodes[numbered[after].0].variations {
                let moves = Vec::from_iter(self.follow(Some(first)));
                numbered.extend(moves.iter().map(|edge| edge.node));
                lines.push(TreeLine { after, moves });
            }
        }
        lines
    }

    /// Whether this tree has every move, comment and mark of `other`.
    pub fn includes(&self, other: &Self) -> bool {
        let mut pairs = vec![(NodeId::START, NodeId::START)];
        while let Some((own, theirs)) = pairs.pop() {
            let note = &self[own];
            let their_note = &other[theirs];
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
