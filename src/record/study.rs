//! What the study board does to a record. A game keeps its main line and result whatever is tried.
//! Only in a study, which nobody played, is the main line as free as any other.

use std::time::Duration;

use super::{Flags, MAX_MOVES, Mark, NodeId, Note, Player, ReadError, Record, Tree, now};
use crate::rules::{Game, Move, Setup, SetupError};

impl Record {
    pub fn new_study(setup: Setup) -> Result<Self, SetupError> {
        Ok(Self {
            flags: Flags { study: true, ..Flags::default() },
            ..Self::new(setup, Vec::new())?
        })
    }

    /// Whether this is a study with nothing in it but its position, which another may then replace.
    pub fn is_empty_study(&self) -> bool {
        let is_described = self.name.is_some()
            || !self.tags.is_empty()
            || self.players.iter().any(|player| !player.name.is_empty())
            || self.collection.is_some();
        let has_notes = self.tree.count_moves() > 0 || !self.note(0).comment.is_empty();
        self.flags.study && !is_described && !has_notes
    }

    /// Makes an empty study start from another position.
    pub fn move_study_to(&mut self, game: Game) {
        super::follow_usual_colours(&mut self.players, self.game.setup(), game.setup());
        let Self { players, series, clocks, game, .. } = Self::undated(game, self.players.clone());
        self.players = players;
        self.series = series;
        self.clocks = clocks;
        self.game = game;
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The game along as many of these moves as the tree has, and on to the end of their line. Its
    /// cursor is after the last of them.
    pub fn game_along(&self, moves: impl IntoIterator<Item = Move>) -> Game {
        let mut game = self.game.clone();
        let mut node = NodeId::START;
        game.seek(0);
        game.forget_undone();
        for played in moves {
            let Some(child) = self.tree.child(node, played) else { break };
            game.push(played);
            node = child;
        }
        let cursor = game.cursor();
        for edge in self.tree.line_after(node) {
            game.push(edge.played);
        }
        game.seek(cursor);
        game
    }

    /// Adds moves that are legal from a node on, as far as they are new.
    pub fn add_line(&mut self, from: NodeId, moves: &[Move]) -> Result<(), ReadError> {
        let known = self.tree.count_moves();
        if known + moves.len() > MAX_MOVES {
            return Err(ReadError::too_many_moves());
        }
        let mut node = from;
        for &played in moves {
            node = match self.tree.child(node, played) {
                Some(child) => child,
                None if self.tree.next(node).is_some() || self.is_fixed(node) => {
                    self.tree.add_variation(node, played)
                }
                None => self.tree.extend(node, played),
            };
        }
        if self.tree.count_moves() > known {
            self.follow_study();
        }
        Ok(())
    }

    /// Whether the node is of the game as it was played.
    pub fn is_fixed(&self, node: NodeId) -> bool {
        !self.flags.study && self.tree.fork_before(node).is_none()
    }

    pub fn can_promote(&self, node: NodeId) -> bool {
        self.tree.fork_before(node).is_some_and(|(fork, first)| {
            !self.is_fixed(fork) || self.tree.variations(fork)[0].node != first.node
        })
    }

    /// Puts the node's line in the place of the one that it leaves. Where that is the game as it
    /// was played, it becomes the first variation instead.
    pub fn promote(&mut self, node: NodeId) {
        let Some((fork, first)) = self.tree.fork_before(node) else { return };
        if self.is_fixed(fork) {
            self.tree.put_first(fork, first.node);
        } else {
            let replaced = self.tree.next(fork);
            self.tree.extend(fork, first.played);
            if let Some(replaced) = replaced {
                self.tree.put_first(fork, replaced.node);
            }
        }
        self.follow_study();
    }

    pub fn can_delete(&self, node: NodeId) -> bool {
        node != NodeId::START && !self.is_fixed(node)
    }

    /// Removes the move that leads to the node, and all that follows it.
    pub fn delete(&mut self, node: NodeId) {
        if self.can_delete(node) {
            self.tree.remove(node);
            self.follow_study();
        }
    }

    pub fn annotate(&mut self, node: NodeId, comment: String, mark: Option<Mark>) {
        self.tree[node].comment = comment;
        self.tree[node].mark = mark;
    }

    /// Adds the moves, comments and marks that another copy gained between `before` and `after`.
    /// Two changes to one comment are both kept.
    pub fn add_changes(&mut self, before: &Self, after: &Self) {
        if self.game.setup() != after.game.setup() {
            return;
        }
        let untouched = Note::default();
        let mut pairs = vec![(NodeId::START, Some(NodeId::START))];
        while let Some((node, earlier)) = pairs.pop() {
            let old = earlier.map_or(&untouched, |it| &before.tree[it]);
            let new = &after.tree[node];
            if earlier.is_none() || old.comment != new.comment || old.mark != new.mark {
                let moves = after.tree.moves_to(node);
                if self.add_line(NodeId::START, &moves).is_err() {
                    return;
                }
                let own = self.tree.find(moves);
                let own = &mut self.tree[own];
                own.comment = merge_comments(&old.comment, &new.comment, &own.comment);
                if old.mark != new.mark {
                    own.mark = new.mark;
                }
            }
            for edge in after.tree.edges(node) {
                pairs.push((edge.node, earlier.and_then(|it| before.tree.child(it, edge.played))));
            }
        }
    }

    /// A copy for others to read. It has the notes and variations, but no votes, no times and no
    /// place in a library.
    pub fn for_readers(&self) -> Self {
        let seated = |player: &Player| Player { controller: Default::default(), ..player.clone() };
        let mut copy = Self {
            name: self.name.clone(),
            started: self.started,
            flags: Flags { study: self.flags.study, ..Flags::default() },
            first_chosen: self.first_chosen,
            tags: self.tags.clone(),
            declared: self.declared,
            tree: self.tree.clone(),
            ..Self::undated(self.game.clone(), self.players.iter().map(seated).collect())
        };
        for note in copy.tree.notes_mut() {
            note.spent = Duration::ZERO;
            note.ballot = None;
        }
        copy
    }

    /// A study's game is whatever its main line now is.
    fn follow_study(&mut self) {
        if self.flags.study {
            self.game = self.game_along(self.tree.main_line().map(|edge| edge.played));
            self.declared = None;
            self.last_played = Some(now());
        }
    }
}

/// The comment that holds what two windows have each made of the `old` one.
fn merge_comments(old: &str, one: &str, other: &str) -> String {
    if one == old || (other != old && other.contains(one)) {
        other.into()
    } else if other == old || one.contains(other) {
        one.into()
    } else if let Some(added) = one.strip_prefix(old) {
        format!("{other} {}", added.trim_start())
    } else {
        format!("{other}\n{one}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::samples::{self, ENGLISH, rng};

    #[test]
    fn no_study_changes_a_game_as_it_was_played_and_every_tree_is_saved_whole() {
        for seed in 0..60 {
            let (rng, setup) =
                (&mut rng(seed), ["dots size=3x3", "tribe size=5", ENGLISH][seed as usize % 3]);
            let played = samples::random(setup, 30, rng);
            for mut record in [played.clone(), Record::new_study(setup.parse().unwrap()).unwrap()] {
                samples::study(&mut record, 40, rng);
                assert_eq!(Record::from_ron(&record.to_ron().unwrap()).as_ref(), Ok(&record));
                let facts =
                    |it: &Record| (it.game().clone(), it.result(), it.flags, it.last_played);
                assert!(record.flags.study || facts(&record) == facts(&played), "seed {seed}");
            }
        }
    }

    #[test]
    fn two_changes_to_one_comment_are_both_kept() {
        for (old, one, other, merged) in [
            ("Good", "Good", "Bad", "Bad"),
            ("Good", "Goo", "Good", "Goo"),
            ("Good", "Good move", "Good m", "Good move"),
            ("Good.", "Good. Mine.", "Good. Yours.", "Good. Yours. Mine."),
            ("Good", "Fine", "Bad", "Bad\nFine"),
        ] {
            assert_eq!(merge_comments(old, one, other), merged);
        }
    }

    #[test]
    fn promoting_replaces_a_line_unless_it_was_played() {
        let lines = |record: &Record| {
            let first = |line: &crate::record::tree::TreeLine| line.moves[0].played.to_string();
            Vec::from_iter(record.tree.lines().iter().map(first)).join(" ")
        };
        let study = Record::new_study("tribe".parse().unwrap()).unwrap();
        for (mut record, promoted, deleted) in
            [(study, "c1 a1 b1", "a1 b1"), (samples::played("tribe", "a1"), "a1 c1 b1", "a1 b1")]
        {
            let moves =
                ["a1", "b1", "c1"].map(|it| record.game.position_at(0).after_text(it).unwrap().0);
            for played in moves {
                record.add_line(NodeId::START, &[played]).unwrap();
            }
            let last = record.tree.child(NodeId::START, moves[2]).unwrap();
            record.promote(last);
            assert_eq!((lines(&record).as_str(), record.can_promote(last)), (promoted, false));
            record.delete(last);
            assert_eq!((lines(&record).as_str(), record.tree.count_moves()), (deleted, 2));
        }
    }
}
