//! A move is entered hop by hop, by clicking or by dragging.

use bevy::prelude::*;

use super::CheckersGame;
use crate::app::boards::pointer::Gesture;
use crate::app::boards::{EntryAction, EntryRequest, MoveEntry};
use crate::app::play::{BoardInput, Changes, Flipped, MoveInput, Shown};
use crate::art::Geometry;
use crate::art::checkers::Grid;
use crate::i18n::{Phrase, tr};
use crate::rules::checkers::{Attempt, Position, Square};
use crate::rules::{Move, Refusal, Rules, Seat};

/// The move being entered.
#[derive(Resource, Default)]
pub struct Selection {
    /// The chosen piece's square, then its landings so far.
    pub path: Vec<Square>,
    /// Whether the last landing was reached by dragging, so that it needs no animation.
    pub was_dropped: bool,
    pub grip: Option<Grip>,
    /// How many squares of the path the piece has been drawn moving through.
    pub squares_shown: usize,
    /// Whether the path has been handed in as a legal move.
    is_complete: bool,
    /// Whether the piece was chosen during the opponent's turn.
    is_early: bool,
}

/// How the pointer came to be held down on the chosen piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grip {
    /// This press chose the piece.
    First,
    /// The piece was already chosen, so a click deselects it, or after a jump ends the move there.
    Again,
}

/// What a click or a drop comes to.
enum Reaction {
    Choose(Move),
    Refuse(Phrase),
    Wait,
}

/// The paths of the legal moves that begin with `start`.
pub fn routes(legal: &[Move], start: &[Square]) -> Vec<Vec<Square>> {
    let paths = legal.iter().filter_map(|it| Some(it.checkers()?.path()));
    paths.filter(|path| path.starts_with(start)).collect()
}

/// The position on the board, and the moves that may be entered.
#[derive(Clone, Copy)]
struct Turn<'a> {
    position: &'a Position,
    /// The seat whose move is being entered. For a premove, this is not the position's mover.
    seat: Seat,
    legal: &'a [Move],
}

impl Selection {
    /// A premove's piece stays where it is until the move is played.
    pub fn is_whole_premove(&self) -> bool {
        self.is_early && self.is_complete
    }

    /// Whether a press on `square` takes hold of a piece. Any other press may be the start of a
    /// swipe, and so means nothing until it has ended as a click.
    fn takes_hold(&self, turn: Turn, square: Square) -> bool {
        let is_own = turn.position.board().owner(square) == Some(turn.seat);
        // A king's chain of jumps can come back to the square that it left, and a recapture can be
        // entered while the piece that will be taken first still stands on its landing.
        let is_landing = !self.ways_to(turn, square).is_empty();
        self.path.last() == Some(&square) || (is_own && !is_landing)
    }

    fn press(&mut self, turn: Turn, square: Square) -> Reaction {
        if !self.takes_hold(turn, square) {
            return Reaction::Wait;
        }
        if self.path.last() == Some(&square) {
            self.grip = Some(Grip::Again);
            return Reaction::Wait;
        }
        self.pick_up(turn, square)
    }

    fn click(&mut self, turn: Turn, square: Square) -> Reaction {
        if self.takes_hold(turn, square) {
            // The press has already been answered.
            return Reaction::Wait;
        }
        if self.path.is_empty() {
            return Reaction::Refuse(Refusal::NotYourPiece.phrase());
        }
        self.was_dropped = false;
        self.go_to(turn, square)
    }

    fn release(&mut self, turn: Turn, grip: Grip, square: Square) -> Reaction {
        if self.path.last() != Some(&square) {
            self.was_dropped = true;
            return self.go_to(turn, square);
        }
        match grip {
            Grip::Again if self.path.len() > 1 => return self.stop(turn),
            Grip::Again => *self = default(),
            Grip::First => {}
        }
        Reaction::Wait
    }

    fn pick_up(&mut self, turn: Turn, square: Square) -> Reaction {
        *self = default();
        if !routes(turn.legal, &[square]).is_empty() {
            self.path = vec![square];
            self.grip = Some(Grip::First);
            self.squares_shown = 1;
            self.is_early = turn.seat != turn.position.mover();
            Reaction::Wait
        } else if turn.position.must_capture() {
            Reaction::Refuse(Refusal::MustCapture.phrase())
        } else {
            Reaction::Refuse(tr!("checkers-piece-blocked"))
        }
    }

    /// The shortest ways of carrying the path on to `square`.
    fn ways_to(&self, turn: Turn, square: Square) -> Vec<Vec<Square>> {
        let entered = self.path.len();
        if entered == 0 {
            return Vec::new();
        }
        let mut ways = Vec::new();
        for route in routes(turn.legal, &self.path) {
            if let Some(hops) = route[entered..].iter().position(|&landing| landing == square) {
                ways.push(route[..=entered + hops].to_vec());
            }
        }
        ways.sort();
        ways.dedup();
        let shortest = ways.iter().map(Vec::len).min();
        ways.retain(|way| Some(way.len()) == shortest);
        ways
    }

    fn go_to(&mut self, turn: Turn, square: Square) -> Reaction {
        match &self.ways_to(turn, square)[..] {
            // No legal move goes there, so the rules are asked why not.
            [] => {
                match turn.position.check(&Attempt::along([&self.path[..], &[square]].concat())) {
                    Ok(legal) => Reaction::Choose(Move::Checkers(legal)),
                    Err(why) => Reaction::Refuse(why.phrase()),
                }
            }
            [only] => {
                self.path.clone_from(only);
                let goes_on = routes(turn.legal, only).iter().any(|route| route.len() > only.len());
                if goes_on { Reaction::Wait } else { self.stop(turn) }
            }
            _ => Reaction::Refuse(tr!("checkers-several-routes")),
        }
    }

    fn stop(&mut self, turn: Turn) -> Reaction {
        let whole = self.whole_move(turn.legal);
        self.is_complete = whole.is_some();
        match whole {
            Some(legal) => Reaction::Choose(legal),
            None => Reaction::Refuse(Refusal::MustContinue.phrase()),
        }
    }

    /// The legal move that the path is, as it stands.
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
    shown: Single<&Shown>,
    flipped: Single<&Flipped>,
    mut selection: ResMut<Selection>,
    mut input: MoveInput,
) {
    let Some(game) = CheckersGame::of(shown.game()) else { return };
    let grid = Grid::new(game.options(), flipped.0);
    let board = *input.board;
    let seat = board.entering_seat().unwrap_or(game.position().mover());
    let turn = Turn { position: game.position(), seat, legal: board.legal() };
    let mut reactions = Vec::new();
    for action in actions.read() {
        match action {
            EntryAction::Stop if selection.can_stop(turn.legal) => {
                reactions.push(selection.stop(turn))
            }
            EntryAction::Stop => {}
            EntryAction::Cancel => *selection = default(),
        }
    }
    for &gesture in gestures.read() {
        let grip = selection.grip.take();
        let (Gesture::Press(at) | Gesture::Release { to: at, .. }) = gesture;
        let is_press = matches!(gesture, Gesture::Press(_));
        let is_idle_swipe = !is_press && grip.is_none() && gesture.click().is_none();
        if !grid.contains(at) || is_idle_swipe {
            continue;
        }
        let reaction = match (board, grid.square_at(at), grip) {
            (BoardInput::Closed(_), ..) | (_, None, _) if is_press => Reaction::Wait,
            (BoardInput::Closed(why), ..) => Reaction::Refuse(why.clone()),
            // The place is a light square.
            (_, None, _) => Reaction::Refuse(Refusal::NotDiagonal.phrase()),
            (_, Some(square), _) if is_press => selection.press(turn, square),
            (_, Some(square), Some(grip)) => selection.release(turn, grip, square),
            (_, Some(square), None) => selection.click(turn, square),
        };
        // Picking up a piece begins another move, in place of any that is waiting.
        if selection.grip.is_some() {
            input.cancel_premove();
        }
        reactions.push(reaction);
    }
    for reaction in reactions {
        match reaction {
            Reaction::Choose(legal) => input.choose(legal),
            Reaction::Refuse(reason) => input.refuse(reason),
            Reaction::Wait => {}
        }
    }
}

/// Clears a selection that is finished with, and says what the player must do next. It runs once the
/// pieces have followed the selection.
pub fn settle(
    mut changes: Changes,
    input: Single<&BoardInput>,
    mut selection: ResMut<Selection>,
    mut entry: ResMut<MoveEntry>,
) {
    // A piece that was picked up for a premove stays in the hand when the opponent's move arrives.
    let stays_in_hand = selection.is_early
        && selection.path.len() == 1
        && !routes(input.legal(), &selection.path).is_empty();
    let is_stale = changes.any() && !stays_in_hand;
    if is_stale || selection.is_complete || input.entering_seat().is_none() {
        *selection = default();
    }
    selection.is_early &= input.takes_premove();
    selection.squares_shown = selection.path.len();
    let can_stop = selection.can_stop(input.legal());
    let request = match selection.path.len() {
        0 => None,
        1 => Some(EntryRequest {
            prompt: |name| tr!("checkers-prompt-land", name = name),
            spoken: tr!("checkers-spoken-land"),
        }),
        _ if can_stop => Some(EntryRequest {
            prompt: |name| tr!("checkers-prompt-jump-or-stop", name = name),
            spoken: tr!("checkers-spoken-jump-or-stop"),
        }),
        _ => Some(EntryRequest {
            prompt: |name| tr!("checkers-prompt-finish", name = name),
            spoken: tr!("checkers-spoken-finish"),
        }),
    };
    *entry = MoveEntry { request, can_stop };
}
