//! A tree of moves in the order that a book prints it: each move, then the variations that could
//! have replaced it, then the rest of its line.

use super::tree::Edge;
use super::{NodeId, Record};
use crate::rules::{Move, Position};

#[derive(Clone, Copy, Debug)]
pub enum SheetEntry {
    Move(Numbered),
    /// A variation begins. One that leaves the end of a line replaces no move, and names the one
    /// that it `follows`.
    Open {
        follows: Option<Numbered>,
    },
    Close,
}

#[derive(Clone, Copy, Debug)]
pub struct Numbered {
    pub node: NodeId,
    pub played: Move,
    pub before: Position,
    /// The number of the round, in which every seat has a turn.
    pub round: usize,
    /// The move before it was another seat's.
    pub starts_turn: bool,
}

impl Numbered {
    pub fn starts_round(&self) -> bool {
        self.starts_turn && self.before.mover() == self.before.first_seat()
    }

    fn after(last: Option<&Self>, start: Position, Edge { played, node }: Edge) -> Self {
        let before = last.map_or(start, |last| last.before.after(last.played));
        let starts_turn = last.is_none_or(|last| last.before.mover() != before.mover());
        let next = Self { node, played, before, round: 1, starts_turn };
        Self { round: last.map_or(1, |last| last.round + usize::from(next.starts_round())), ..next }
    }
}

enum Task {
    Write(SheetEntry),
    GoOnFrom(Option<Numbered>),
}

impl Record {
    pub fn score_sheet(&self) -> Vec<SheetEntry> {
        let start = *self.game.position_at(0);
        // This keeps a stack in place of recursing, since a saved game's variations can be of any
        // depth.
        let mut sheet = Vec::new();
        let mut tasks = vec![Task::GoOnFrom(None)];
        while let Some(task) = tasks.pop() {
            let last = match task {
                Task::GoOnFrom(last) => last,
                Task::Write(entry) => {
                    sheet.push(entry);
                    continue;
                }
            };
            let node = last.map_or(NodeId::START, |last| last.node);
            let number = |edge| Numbered::after(last.as_ref(), start, edge);
            let next = self.tree.next(node).map(number);
            if next.is_some() {
                tasks.push(Task::GoOnFrom(next));
            }
            for first in self.tree.variations(node).iter().rev().copied().map(number) {
                tasks.extend([
                    Task::Write(SheetEntry::Close),
                    Task::GoOnFrom(Some(first)),
                    Task::Write(SheetEntry::Move(first)),
                    Task::Write(SheetEntry::Open { follows: last.filter(|_| next.is_none()) }),
                ]);
            }
            if let Some(next) = next {
                sheet.push(SheetEntry::Move(next));
            }
        }
        sheet
    }
}
