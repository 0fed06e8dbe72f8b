//! A move is entered by clicking or by dragging, hop by hop or straight to its end.

use bevy::prelude::*;

use super::CheckersGame;
use super::routes::Routes;
use crate::app::boards::pointer::Gesture;
use crate::app::boards::stage::Stage;
use crate::app::boards::taps::Taps;
use crate::app::boards::{EntryAction, EntryRequest, MoveEntry};
use crate::app::play::{BoardInput, Changes, Flipped, MoveInput, Shown};
use crate::app::theme::TOUCH;
use crate::art::Geometry;
use crate::art::checkers::Grid;
use crate::i18n::{Phrase, tr};
use crate::rules::checkers::{Attempt, Position, Square};
use crate::rules::{Move, Refusal, Rules, Seat};

/// On a board too small for a finger, a touch on a light square counts for a dark one whose middle
/// is no further than this, in board units.
const FINGER_REACH: f32 = 0.8;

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

/// The position on the board, and the moves that may be entered.
#[derive(Clone, Copy)]
struct Turn<'a> {
    position: &'a Position,
    /// The seat whose move is being entered. For a premove, this is not the position's mover.
    seat: Seat,
    routes: &'a Routes,
}

impl Selection {
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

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
        let is_landing = turn.routes.landings_after(&self.path).contains(&square);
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
        if turn.routes.can_move(square) {
            self.path = vec![square];
            self.grip = Some(Grip::First);
            self.squares_shown = 1;
            self.is_early = turn.seat != turn.position.mover();
            Reaction::Wait
        } else if turn.position.must_capture() {
            let outranked = turn.position.why_outranked(|route| route.from == square);
            Reaction::Refuse(outranked.unwrap_or(Refusal::MustCapture).phrase())
        } else {
            Reaction::Refuse(tr!("checkers-piece-blocked"))
        }
    }

    fn go_to(&mut self, turn: Turn, square: Square) -> Reaction {
        match &turn.routes.ways_on(&self.path, square)[..] {
            [] => self.ask_rules(turn.position, square),
            [only] => {
                self.path.clone_from(only);
                if turn.routes.goes_on_from(only) { Reaction::Wait } else { self.stop(turn) }
            }
            _ => Reaction::Refuse(tr!("checkers-several-routes")),
        }
    }

    /// Finds why no route goes on to `square`.
    fn ask_rules(&self, position: &Position, square: Square) -> Reaction {
        let outranked = position.why_outranked(|route| {
            route.path().strip_prefix(&self.path[..]).is_some_and(|rest| rest.contains(&square))
        });
        let attempt = Attempt::along([&self.path[..], &[square]].concat());
        match position.check(&attempt) {
            Ok(legal) => Reaction::Choose(Move::Checkers(legal)),
            Err(why) => Reaction::Refuse(outranked.unwrap_or(why).phrase()),
        }
    }

    fn stop(&mut self, turn: Turn) -> Reaction {
        let whole = turn.routes.along(&self.path);
        self.is_complete = whole.is_some();
        match whole {
            Some(route) => Reaction::Choose(Move::Checkers(route)),
            None => Reaction::Refuse(Refusal::MustContinue.phrase()),
        }
    }

    /// The nearest square that is of any use, for a finger that has just missed it.
    fn square_in_reach(&self, routes: &Routes, grid: Grid, at: Vec2) -> Option<Square> {
        let pieces = routes.starting(&[]).map(|route| route.from);
        let distance = |&square: &Square| grid.place(square).distance(at);
        let useful = pieces.chain(routes.landings_after(&self.path));
        let near = useful.filter(|square| distance(square) <= FINGER_REACH);
        near.min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }
}

pub fn enter_move(
    mut gestures: MessageReader<Gesture>,
    mut actions: MessageReader<EntryAction>,
    shown: Single<&Shown>,
    flipped: Single<&Flipped>,
    stage: Res<Stage>,
    taps: Res<Taps>,
    mut selection: ResMut<Selection>,
    mut input: MoveInput,
) {
    let Some(game) = CheckersGame::of(shown.game()) else { return };
    let grid = Grid::new(game.options(), flipped.0);
    let board = *input.board;
    let seat = board.entering_seat().unwrap_or(game.position().mover());
    let routes = &Routes::of(game.position(), board);
    let turn = Turn { position: game.position(), seat, routes };
    let is_cramped = taps.is_touch && stage.view.scale < TOUCH;
    let mut reactions = Vec::new();
    for action in actions.read() {
        match action {
            EntryAction::Stop if routes.along(&selection.path).is_some() => {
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
        let square = match grid.square_at(at) {
            // The tap that has picked a piece up must not also move it to a square nearby.
            None if is_cramped && grip.is_some() && gesture.click().is_some() => {
                selection.path.last().copied()
            }
            None if is_cramped => selection.square_in_reach(routes, grid, at),
            exact => exact,
        };
        let reaction = match (board, square, grip) {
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
    shown: Single<&Shown>,
    input: Single<&BoardInput>,
    mut selection: ResMut<Selection>,
    mut entry: ResMut<MoveEntry>,
) {
    let Some(game) = CheckersGame::of(shown.game()) else { return };
    let routes = Routes::of(game.position(), &input);
    // A piece that was picked up for a premove stays in the hand when the opponent's move arrives.
    let stays_in_hand =
        selection.is_early && matches!(selection.path[..], [square] if routes.can_move(square));
    let is_stale = changes.any() && !stays_in_hand;
    if is_stale || selection.is_complete || input.entering_seat().is_none() {
        *selection = default();
    }
    selection.is_early &= input.takes_premove();
    selection.squares_shown = selection.path.len();
    let can_stop = routes.along(&selection.path).is_some();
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
