//! Plays written lines through the rules, and grows a tree from them.

use std::collections::VecDeque;

use super::movetext::{SourceText, WrittenLine, WrittenMove};
use super::path::{self, LetterLayout};
use super::{LineError, comment, remarks, routes, tags};
use crate::i18n::tr;
use crate::record::error::quote;
use crate::record::{NodeId, ReadError, Tree};
use crate::rules::Rules;
use crate::rules::checkers::BLACK;
use crate::rules::{Move, MoveError, Position, Refusal};

/// A node, and the position there.
#[derive(Clone, Copy)]
pub struct TreeLocation {
    pub node: NodeId,
    pub position: Position,
}

#[derive(Default)]
pub struct Replay<'a> {
    pub tree: Tree,
    layout: LetterLayout,
    /// Variations to come, each with the places before and after the move that it stands at.
    waiting: VecDeque<(TreeLocation, TreeLocation, WrittenLine<'a>)>,
    /// The variations that were not legal.
    pub kept_as_comments: Vec<SourceText<'a>>,
}

/// What a written move turned out to be.
#[derive(Clone, Copy)]
enum MoveRole {
    Move(Move),
    /// A further hop of the move before it.
    Hop,
    Remark,
}

impl<'a> Replay<'a> {
    pub fn new(layout: LetterLayout) -> Self {
        Self { layout, ..Self::default() }
    }

    /// Adds to the main line, and gives its new end.
    pub fn main_line(
        &mut self,
        from: TreeLocation,
        line: WrittenLine<'a>,
    ) -> Result<TreeLocation, LineError> {
        let roles = self.read(from.position, &line.moves)?;
        self.annotate(from, from, line.head);
        let end = self.grow(from, line.moves, roles, true);
        while let Some((before, after, line)) = self.waiting.pop_front() {
            self.variation(before, after, line);
        }
        Ok(end)
    }

    fn read(
        &self,
        mut position: Position,
        moves: &[WrittenMove],
    ) -> Result<Vec<MoveRole>, LineError> {
        let own = *position.checkers().expect("PDN is of checkers");
        let is_remark = remarks::find(own, moves, self.layout)?;
        let played = moves.iter().enumerate().filter(|&(index, _)| !is_remark[index]);
        let paths = path::whole_moves(played, self.layout);
        // Each move that is played takes the place of its first hop.
        let role = |&is_remark: &bool| if is_remark { MoveRole::Remark } else { MoveRole::Hop };
        let mut roles = Vec::from_iter(is_remark.iter().map(role));
        let mut settled = Vec::new().into_iter();
        for (number, (index, squares)) in paths.iter().enumerate() {
            let text = settled.next().unwrap_or_else(|| path::notation(squares));
            let mut played = position.after_text(&text);
            if played == Err(Refusal::Ambiguous.into())
                && let Some(&own) = position.checkers()
            {
                let attempts = paths[number..]
                    .iter()
                    .map_while(|it| own.read_attempt(&path::notation(&it.1)).ok());
                let certain = routes::settle(own, attempts);
                settled = Vec::from_iter(certain.iter().map(ToString::to_string)).into_iter();
                played = settled.next().map_or(played, |route| position.after_text(&route));
            }
            let refuse = |error| refusal(moves[*index].written, squares, &position, error);
            let (legal, after) = played.map_err(refuse)?;
            roles[*index] = MoveRole::Move(legal);
            position = after;
        }
        Ok(roles)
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
        let read = |from: TreeLocation| Some((from, self.read(from.position, &line.moves).ok()?));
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

fn refusal(
    written: SourceText,
    squares: &[u8],
    position: &Position,
    error: MoveError,
) -> LineError {
    let is_foreign = path::has_letters(written.text)
        && !path::is_step(squares)
        && matches!(error, MoveError::Refused(Refusal::Backward | Refusal::CannotReach));
    let error = if is_foreign {
        tags::other_game(tr!("files-pdn-foreign-move", text = quote(written.text)))
    } else {
        let side = if position.mover() == BLACK {
            tr!("files-mover-black")
        } else {
            tr!("files-mover-white")
        };
        ReadError::bad_move(written.text, error, position, side)
    };
    LineError { line: written.line, error }
}
