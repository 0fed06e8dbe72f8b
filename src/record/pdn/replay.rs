//! Plays written lines through the rules, and grows a tree from them.

use std::collections::VecDeque;

use super::movetext::{Line, Written, WrittenMove};
use super::path::{self, Corner};
use super::{Fault, comment, routes, tags};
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
    corner: Corner,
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
    pub fn new(corner: Corner) -> Self {
        Self { corner, ..Self::default() }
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
        // Each whole move, with the index of its first piece.
        let mut paths = Vec::<(usize, Vec<u8>)>::new();
        for (index, next) in moves.iter().enumerate() {
            let next = path::read(next.written.text, self.corner);
            match paths.last_mut() {
                Some((_, last)) if path::goes_on(last, &next) => last.extend(&next[1..]),
                _ => paths.push((index, next)),
            }
        }
        let (mut readings, mut settled) = (vec![Reading::Hop; moves.len()], Vec::new().into_iter());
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
            let WrittenMove { written, is_among_words, follows_word, .. } = moves[*index];
            readings[*index] = match played {
                Err(_) if is_among_words => Reading::Remark,
                // As in "time 5:00".
                Err(MoveError::Refused(Refusal::OffBoard))
                    if follows_word && squares.contains(&0) =>
                {
                    Reading::Remark
                }
                Err(error) => return Err(refusal(written, squares, &position, error)),
                Ok(_) if is_among_words && number + 1 == paths.len() => return Err(doubt(written)),
                Ok((legal, after)) => {
                    position = after;
                    Reading::Move(legal)
                }
            };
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

fn doubt(Written { text, line }: Written) -> Fault {
    let text = quote(text);
    let message = format!(
        "{text} may be the last move, or part of the remark around it. Expected remarks in braces."
    );
    Fault { line, error: ReadError::new("ambiguous", message) }
}
