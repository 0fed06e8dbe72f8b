//! Plays written lines through the rules, and grows a tree from them.

use std::collections::VecDeque;

use super::movetext::{Line, Written, WrittenMove};
use super::path::{self, View};
use super::{Fault, comment, remarks, routes, tags};
use crate::record::error::quote;
use crate::record::{NodeId, ReadError, Tree};
use crate::rules::checkers::BLACK;
use crate::rules::{Move, MoveError, Position, Refusal};

/// A node, and the position there.
#[derive(Clone, Copy)]
pub struct Place {
    pub node: NodeId,
    pub position: Position,
}

#[derive(Default)]
pub struct Replay<'a> {
    pub tree: Tree,
    view: View,
    /// Variations to come, each with the places before and after the move that it stands at.
    waiting: VecDeque<(Place, Place, Line<'a>)>,
    /// The variations that were not legal.
    pub kept_as_comments: Vec<Written<'a>>,
}

/// What a written move turned out to be.
#[derive(Clone, Copy)]
enum Reading {
    Move(Move),
    /// A further hop of the move before it.
    Hop,
    Remark,
}

impl<'a> Replay<'a> {
    pub fn new(view: View) -> Self {
        Self { view, ..Self::default() }
    }

    /// Adds to the main line, and gives its new end.
    pub fn main_line(&mut self, from: Place, line: Line<'a>) -> Result<Place, Fault> {
        let readings = self.read(from.position, &line.moves)?;
        self.annotate(from, from, line.head);
        let end = self.grow(from, line.moves, readings, true);
        while let Some((before, after, line)) = self.waiting.pop_front() {
            self.variation(before, after, line);
        }
        Ok(end)
    }

    fn read(&self, mut position: Position, moves: &[WrittenMove]) -> Result<Vec<Reading>, Fault> {
        let own = *position.checkers().expect("PDN is of checkers");
        let is_remark = remarks::find(own, moves, self.view)?;
        let played = moves.iter().enumerate().filter(|&(index, _)| !is_remark[index]);
        let paths = path::whole_moves(played, self.view);
        // Each move that is played takes the place of its first hop.
        let reading = |&is_remark: &bool| if is_remark { Reading::Remark } else { Reading::Hop };
        let mut readings = Vec::from_iter(is_remark.iter().map(reading));
        let mut settled = Vec::new().into_iter();
        for (number, (index, squares)) in paths.iter().enumerate() {
            let text = settled.next().unwrap_or_else(|| path::notation(squares));
            let mut played = position.after_text(&text);
            if played == Err(Refusal::Ambiguous.into())
                && let Some(&own) = position.checkers()
            {
                let attempts =
                    paths[number..].iter().map_while(|it| path::notation(&it.1).parse().ok());
                let certain = routes::settle(own, attempts);
                settled = Vec::from_iter(certain.iter().map(ToString::to_string)).into_iter();
                played = settled.next().map_or(played, |route| position.after_text(&route));
            }
            let refuse = |error| refusal(moves[*index].written, squares, &position, error);
            let (legal, after) = played.map_err(refuse)?;
            readings[*index] = Reading::Move(legal);
            position = after;
        }
        Ok(readings)
    }

    /// A variation may repeat moves that the tree has. It branches off at its first new one.
    fn grow(
        &mut self,
        from: Place,
        moves: Vec<WrittenMove<'a>>,
        readings: Vec<Reading>,
        mut is_own_line: bool,
    ) -> Place {
        let (mut before, mut at) = (from, from);
        for (written, reading) in moves.into_iter().zip(readings) {
            if let Reading::Move(played) = reading {
                let is_new = self.tree.child(at.node, played).is_none();
                let add = if is_own_line { Tree::extend } else { Tree::add_variation };
                let node = add(&mut self.tree, at.node, played);
                (before, at) = (at, Place { node, position: at.position.after(played) });
                is_own_line |= is_new;
            }
            if let Reading::Remark = reading {
                comment::append(&mut self.tree[at.node].comment, written.written.text);
            }
            self.annotate(before, at, written);
        }
        at
    }

    fn annotate(&mut self, before: Place, after: Place, written: WrittenMove<'a>) {
        let note = &mut self.tree[after.node];
        comment::append(&mut note.comment, &written.note.comment);
        note.mark = note.mark.or(written.note.mark);
        self.waiting.extend(written.variations.into_iter().map(|line| (before, after, line)));
    }

    /// It should replace the move between the two places, but people also write what could follow.
    fn variation(&mut self, before: Place, after: Place, mut line: Line<'a>) {
        let is_sound = !line.is_garbled && line.head.variations.is_empty();
        let mut starts = [before, after].into_iter().filter(|_| is_sound && !line.moves.is_empty());
        let read = |from: Place| Some((from, self.read(from.position, &line.moves).ok()?));
        let found = starts.find_map(read).filter(|(_, it)| matches!(it[0], Reading::Move(_)));
        let Some((from, readings)) = found else {
            let words = comment::read(&line.source.text.replace(['{', '}'], " "));
            comment::append(&mut self.tree[after.node].comment, &words);
            return self.kept_as_comments.extend((!line.moves.is_empty()).then_some(line.source));
        };
        // A tree has no place for a comment before a variation's first move.
        let first = &mut line.moves[0].note.comment;
        comment::append(&mut line.head.note.comment, first);
        *first = line.head.note.comment;
        self.grow(from, line.moves, readings, false);
    }
}

fn refusal(written: Written, squares: &[u8], position: &Position, error: MoveError) -> Fault {
    let is_foreign = path::has_letters(written.text)
        && !path::is_step(squares)
        && matches!(error, MoveError::Refused(Refusal::Backward | Refusal::CannotReach));
    let error = if is_foreign {
        let text = quote(written.text);
        tags::other_game(&format!(
            "{text} looks like a backward capture or a flying king, as in Russian draughts"
        ))
    } else {
        let side = if position.mover() == BLACK { "Black" } else { "White" };
        ReadError::bad_move(written.text, error, position, side)
    };
    Fault { line: written.line, error }
}
