//! Grows a tree from written lines, with their notes and variations.

use std::collections::VecDeque;

use super::comment;
use super::movetext::{SourceText, WrittenLine, WrittenMove};
use super::path::SquareNames;
use super::resolve::{self, MoveRole};
use crate::record::{NodeId, Tree};
use crate::rules::Position;

/// A node, and the position there.
#[derive(Clone, Copy)]
pub struct TreeLocation {
    pub node: NodeId,
    pub position: Position,
}

pub struct Replay<'a> {
    pub tree: Tree,
    names: SquareNames,
    /// Variations to come, each with the places before and after the move that it stands at.
    waiting: VecDeque<(TreeLocation, TreeLocation, WrittenLine<'a>)>,
    /// The variations that were not legal.
    pub kept_as_comments: Vec<SourceText<'a>>,
}

impl<'a> Replay<'a> {
    pub fn new(names: SquareNames) -> Self {
        Self {
            tree: Tree::default(),
            names,
            waiting: VecDeque::new(),
            kept_as_comments: Vec::new(),
        }
    }

    /// Adds to the main line, and gives its new end. There is a role for each of the line's moves.
    pub fn main_line(
        &mut self,
        from: TreeLocation,
        line: WrittenLine<'a>,
        roles: Vec<MoveRole>,
    ) -> TreeLocation {
        self.annotate(from, from, line.head);
        let end = self.grow(from, line.moves, roles, true);
        while let Some((before, after, line)) = self.waiting.pop_front() {
            self.variation(before, after, line);
        }
        end
    }

    /// A variation may repeat moves that the tree has. It branches off at its first new one.
    fn grow(
        &mut self,
        from: TreeLocation,
        moves: Vec<WrittenMove<'a>>,
        roles: Vec<MoveRole>,
        mut is_own_line: bool,
    ) -> TreeLocation {
        let mut before = from;
        let mut at = from;
        for (written, role) in moves.into_iter().zip(roles) {
            if let MoveRole::Move(played) = role {
                let is_new = self.tree.child(at.node, played).is_none();
                let add = if is_own_line { Tree::extend } else { Tree::add_variation };
                let node = add(&mut self.tree, at.node, played);
                before = at;
                at = TreeLocation { node, position: at.position.after(played) };
                is_own_line |= is_new;
            }
            if let MoveRole::Remark = role {
                comment::append(&mut self.tree[at.node].comment, written.written.text);
            }
            self.annotate(before, at, written);
        }
        at
    }

    fn annotate(&mut self, before: TreeLocation, after: TreeLocation, written: WrittenMove<'a>) {
        let note = &mut self.tree[after.node];
        comment::append(&mut note.comment, &written.note.comment);
        note.mark = note.mark.or(written.note.mark);
        self.waiting.extend(written.variations.into_iter().map(|line| (before, after, line)));
    }

    /// Adds a variation. It should replace the move between the two places, but people also write
    /// what could follow that move.
    fn variation(&mut self, before: TreeLocation, after: TreeLocation, mut line: WrittenLine<'a>) {
        let is_sound = !line.is_garbled && line.head.variations.is_empty();
        let mut starts = [before, after].into_iter().filter(|_| is_sound && !line.moves.is_empty());
        let read = |from: TreeLocation| {
            Some((from, resolve::roles(&from.position, &line.moves, self.names).ok()?))
        };
        let found = starts.find_map(read).filter(|(_, it)| matches!(it[0], MoveRole::Move(_)));
        let Some((from, roles)) = found else {
            let words = comment::read(&line.source.text.replace(['{', '}'], " "));
            comment::append(&mut self.tree[after.node].comment, &words);
            if !line.moves.is_empty() {
                self.kept_as_comments.push(line.source);
            }
            return;
        };
        // A tree has no place for a comment before a variation's first move.
        let first = &mut line.moves[0].note.comment;
        comment::append(&mut line.head.note.comment, first);
        *first = line.head.note.comment;
        self.grow(from, line.moves, roles, false);
    }
}
