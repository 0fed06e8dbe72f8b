//! A move is entered hop by hop, by clicking or by dragging.

use bevy::prelude::*;

use super::art::Grid;
use crate::app::boards::pointer::Gesture;
use crate::app::boards::{EntryAction, MoveEntry};
use crate::app::play::{BoardInput, Changes, Flipped, MoveInput, Shown};
use crate::rules::checkers::{Attempt, Position, Square};
use crate::rules::{Move, Refusal, Rules};

/// The move being entered.
#[derive(Resource, Default)]
pub struct Selection {
    /// The chosen piece's square, then its landings so far.
    pub path: Vec<Square>,
    /// The last landing was reached by dragging, so it needs no animation.
    pub dropped: bool,
    pub grip: Option<Grip>,
    /// How much of the path the board has shown.
    pub shown: usize,
    /// The path has been sent off as a legal move.
    complete: bool,
}

/// The pointer is down on the chosen piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grip {
    First,
    /// It was already chosen, so a click lets go of it, or stops its chain.
    Again,
}

/// What a click or a drop comes to.
enum Step {
    Choose(Move),
    Refuse(String),
    Wait,
}

/// The paths of the legal moves that begin with `start`.
pub fn routes(legal: &[Move], start: &[Square]) -> Vec<Vec<Square>> {
    let paths = legal.iter().filter_map(|it| Some(it.checkers()?.path()));
    paths.filter(|path| path.starts_with(start)).collect()
}

/// The position on the board, and the moves that it takes.
#[derive(Clone, Copy)]
struct Turn<'a> {
    position: &'a Position,
    legal: &'a [Move],
}

impl Selection {
    fn press(&mut self, turn: Turn, square: Square) -> Step {
        if self.path.last() == Some(&square) {
            self.grip = Some(Grip::Again);
            return Step::Wait;
        }
        let is_own = turn.position.board().owner(square) == Some(turn.position.mover());
        if is_own && self.ways_to(turn, square).is_empty() {
            return self.pick_up(turn, square);
        }
        if self.path.is_empty() {
            return Step::Refuse(Refusal::NotYourPiece.to_string());
        }
        self.dropped = false;
        self.go_to(turn, square)
    }

    fn release(&mut self, turn: Turn, grip: Grip, square: Square) -> Step {
        if self.path.last() != Some(&square) {
            self.dropped = true;
            return self.go_to(turn, square);
        }
        match grip {
            Grip::Again if self.path.len() > 1 => return self.stop(turn),
            Grip::Again => *self = default(),
            Grip::First => {}
        }
        Step::Wait
    }

    fn pick_up(&mut self, turn: Turn, square: Square) -> Step {
        *self = default();
        if !routes(turn.legal, &[square]).is_empty() {
            *self = Self { path: vec![square], grip: Some(Grip::First), shown: 1, ..default() };
            Step::Wait
        } else if turn.position.must_capture() {
            Step::Refuse(Refusal::MustCapture.to_string())
        } else {
            Step::Refuse("That piece is blocked.".into())
        }
    }

    /// The shortest ways of carrying the path on to `square`.
    fn ways_to(&self, turn: Turn, square: Square) -> Vec<Vec<Square>> {
        let known = self.path.len();
        let mut ways: Vec<_> = (routes(turn.legal, &self.path).into_iter().filter(|_| known > 0))
            .filter_map(|route| {
                Some(route[..=known + route[known..].iter().position(|&at| at == square)?].to_vec())
            })
            .collect();
        ways.sort();
        ways.dedup();
        let shortest = ways.iter().map(Vec::len).min();
        ways.retain(|way| Some(way.len()) == shortest);
        ways
    }

    fn go_to(&mut self, turn: Turn, square: Square) -> Step {
        match &self.ways_to(turn, square)[..] {
            // The rules will say what is wrong with it.
            [] => {
                match turn.position.check(&Attempt::along([&self.path[..], &[square]].concat())) {
                    Ok(legal) => Step::Choose(Move::Checkers(legal)),
                    Err(why) => Step::Refuse(why.to_string()),
                }
            }
            [only] => {
                self.path.clone_from(only);
                let goes_on = routes(turn.legal, only).iter().any(|route| route.len() > only.len());
                if goes_on { Step::Wait } else { self.stop(turn) }
            }
            _ => Step::Refuse("Several routes lead there. Go one jump at a time.".into()),
        }
    }

    fn stop(&mut self, turn: Turn) -> Step {
        let whole = self.whole_move(turn.legal);
        self.complete = whole.is_some();
        whole.map_or_else(|| Step::Refuse(Refusal::MustContinue.to_string()), Step::Choose)
    }

    fn whole_move(&self, legal: &[Move]) -> Option<Move> {
        legal.iter().copied().find(|it| it.checkers().is_some_and(|own| own.path() == self.path))
    }

    pub fn can_stop(&self, legal: &[Move]) -> bool {
        self.whole_move(legal).is_some()
    }
}

pub fn enter_move(
    mut gestures: MessageReader<Gesture>,
    mut actions: MessageReader<EntryAction>,
    shown: Res<Shown>,
    flipped: Res<Flipped>,
    mut selection: ResMut<Selection>,
    mut input: MoveInput,
) {
    let Some(position) = shown.game().position().checkers() else { return };
    let (grid, turn) = (Grid { flipped: flipped.0 }, Turn { position, legal: input.board.legal() });
    let mut steps = Vec::new();
    for action in actions.read() {
        match action {
            EntryAction::Stop if selection.can_stop(turn.legal) => steps.push(selection.stop(turn)),
            EntryAction::Stop => {}
            EntryAction::Cancel => *selection = default(),
        }
    }
    for &gesture in gestures.read() {
        let grip = selection.grip.take();
        let (Gesture::Press(at) | Gesture::Release { to: at, .. }) = gesture;
        steps.push(match (gesture, grid.square_at(at), grip) {
            (Gesture::Release { .. }, _, None) => continue,
            _ if !grid.contains(at) => continue,
            _ if let BoardInput::Closed(why) = &*input.board => Step::Refuse(why.to_string()),
            (_, None, _) => Step::Refuse(Refusal::NotDiagonal.to_string()),
            (Gesture::Press(_), Some(square), _) => selection.press(turn, square),
            (Gesture::Release { .. }, Some(square), Some(grip)) => {
                selection.release(turn, grip, square)
            }
        });
    }
    for step in steps {
        match step {
            Step::Choose(legal) => input.choose(legal),
            Step::Refuse(reason) => input.refuse(reason),
            Step::Wait => {}
        }
    }
}

/// Runs once the pieces have followed the selection.
pub fn settle(
    mut changes: Changes,
    input: Res<BoardInput>,
    mut selection: ResMut<Selection>,
    mut entry: ResMut<MoveEntry>,
) {
    if changes.any() || selection.complete || input.seat().is_none() {
        *selection = default();
    }
    selection.shown = selection.path.len();
    let can_stop = selection.can_stop(input.legal());
    let request = match selection.path.len() {
        0 => None,
        1 => Some("choose where to land"),
        _ if can_stop => Some("jump on, or stop here"),
        _ => Some("finish the chain"),
    };
    *entry = MoveEntry { request, can_stop };
}
