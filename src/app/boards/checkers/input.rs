//! A move is entered hop by hop, by clicking or by dragging.

use bevy::prelude::*;

use super::art::Grid;
use crate::app::boards::pointer::Gesture;
use crate::app::play::{Action, Changes, MoveChosen, MoveRefused, Session, Status};
use crate::rules::checkers::{Position, RuleSet, Square};
use crate::rules::{Refusal, Rules};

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
    Choose(String),
    Refuse(String),
    Wait,
}

/// The paths of the legal moves that begin with `start`.
pub fn routes(position: &Position, start: &[Square]) -> Vec<Vec<Square>> {
    let paths = position.legal_moves().into_iter().map(|legal| legal.path());
    paths.filter(|path| path.starts_with(start)).collect()
}

fn notation<'a>(path: impl IntoIterator<Item = &'a Square>) -> String {
    path.into_iter().map(Square::to_string).collect::<Vec<_>>().join("-")
}

impl Selection {
    fn press(&mut self, position: &Position, square: Square) -> Step {
        if self.path.last() == Some(&square) {
            self.grip = Some(Grip::Again);
            return Step::Wait;
        }
        let is_own = position.board().owner(square) == Some(position.mover());
        if is_own && self.ways_to(position, square).is_empty() {
            return self.pick_up(position, square);
        }
        if self.path.is_empty() {
            return Step::Refuse(Refusal::NotYourPiece.to_string());
        }
        self.dropped = false;
        self.go_to(position, square)
    }

    fn release(&mut self, position: &Position, grip: Grip, square: Square) -> Step {
        if self.path.last() != Some(&square) {
            self.dropped = true;
            return self.go_to(position, square);
        }
        match grip {
            Grip::Again if self.path.len() > 1 => return self.stop(position),
            Grip::Again => *self = default(),
            Grip::First => {}
        }
        Step::Wait
    }

    fn pick_up(&mut self, position: &Position, square: Square) -> Step {
        *self = default();
        if !routes(position, &[square]).is_empty() {
            *self = Self { path: vec![square], grip: Some(Grip::First), shown: 1, ..default() };
            Step::Wait
        } else if position.rules() == RuleSet::English
            && position.board().jumpers(position.mover()) != 0
        {
            Step::Refuse(Refusal::MustCapture.to_string())
        } else {
            Step::Refuse("That piece is blocked.".into())
        }
    }

    /// The shortest ways of carrying the path on to `square`.
    fn ways_to(&self, position: &Position, square: Square) -> Vec<Vec<Square>> {
        let known = self.path.len();
        let mut ways: Vec<_> = (routes(position, &self.path).into_iter().filter(|_| known > 0))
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

    fn go_to(&mut self, position: &Position, square: Square) -> Step {
        match &self.ways_to(position, square)[..] {
            // The referee will say what is wrong with it.
            [] => Step::Choose(notation(self.path.iter().chain([&square]))),
            [only] => {
                self.path.clone_from(only);
                let goes_on = routes(position, only).iter().any(|route| route.len() > only.len());
                if goes_on { Step::Wait } else { self.stop(position) }
            }
            _ => Step::Refuse("Several routes lead there. Go one jump at a time.".into()),
        }
    }

    fn stop(&mut self, position: &Position) -> Step {
        self.complete = routes(position, &self.path).contains(&self.path);
        if self.complete {
            Step::Choose(notation(&self.path))
        } else {
            Step::Refuse(Refusal::MustContinue.to_string())
        }
    }

    pub fn can_stop(&self, position: &Position) -> bool {
        self.path.len() > 1 && position.rules() == RuleSet::House
    }
}

pub fn enter_move(
    mut gestures: MessageReader<Gesture>,
    mut actions: MessageReader<Action>,
    session: Res<Session>,
    mut selection: ResMut<Selection>,
    mut chosen: MessageWriter<MoveChosen>,
    mut refusals: MessageWriter<MoveRefused>,
) {
    let Some(position) = session.game().position().checkers() else { return };
    let grid = Grid { flipped: session.flipped };
    let mut steps = Vec::new();
    for action in actions.read() {
        match action {
            Action::StopChain if selection.can_stop(position) => {
                steps.push(selection.stop(position))
            }
            Action::Cancel => *selection = default(),
            _ => {}
        }
    }
    for &gesture in gestures.read() {
        let grip = selection.grip.take();
        let (Gesture::Press(at) | Gesture::Release { to: at, .. }) = gesture;
        steps.push(match (gesture, grid.square_at(at), grip) {
            (Gesture::Release { .. }, _, None) => continue,
            _ if !grid.contains(at) => continue,
            _ if session.seat_at_screen().is_none() => Step::Refuse(session.why_not_now()),
            (_, None, _) => Step::Refuse(Refusal::NotDiagonal.to_string()),
            (Gesture::Press(_), Some(square), _) => selection.press(position, square),
            (Gesture::Release { .. }, Some(square), Some(grip)) => {
                selection.release(position, grip, square)
            }
        });
    }
    for step in steps {
        match step {
            Step::Choose(text) => _ = chosen.write(MoveChosen(text)),
            Step::Refuse(reason) => _ = refusals.write(MoveRefused(reason)),
            Step::Wait => {}
        }
    }
}

/// Runs once the pieces have followed the selection.
pub fn settle(
    mut changes: Changes,
    session: Res<Session>,
    mut selection: ResMut<Selection>,
    mut status: ResMut<Status>,
) {
    if changes.any() || selection.complete || session.seat_at_screen().is_none() {
        *selection = default();
    }
    selection.shown = selection.path.len();
    let can_stop = session.game().position().checkers().is_some_and(|it| selection.can_stop(it));
    status.can_stop_chain = can_stop;
    status.request = match selection.path.len() {
        0 => None,
        1 => Some("choose where to land"),
        _ if can_stop => Some("jump on, or stop here"),
        _ => Some("finish the chain"),
    };
}
