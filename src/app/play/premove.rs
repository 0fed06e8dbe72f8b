//! A premove: a move that is entered during the opponent's turn, and waits for the player's own.
//!
//! Only this window knows of it. It is requested like any other move when the turn comes, and it is
//! dropped without a word if it is no longer legal.

use bevy::prelude::*;

use super::{BoardInput, CurrentGame, Feedback, MoveChosen, MoveRequested, Playing, Shown};
use crate::app::schedule::Phase;
use crate::app::words::notation;
use crate::i18n::{Phrase, tr};
use crate::rules::{Game, Move, Position, Seat};

pub fn plugin(app: &mut App) {
    app.add_message::<PremoveAction>()
        .register_required_components::<Shown, Premove>()
        .add_systems(Update, (act, request_or_drop).chain().in_set(Phase::Seats))
        .add_systems(Update, explain.in_set(Phase::Effects));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum PremoveAction {
    Enter(Move),
    Cancel,
}

#[derive(Component, Default)]
pub struct Premove(Option<Waiting>);

struct Waiting {
    wanted: Move,
    /// The moves that had been played when this one was entered.
    after: Vec<Move>,
}

impl Premove {
    /// The move that is waiting.
    pub fn get(&self) -> Option<Move> {
        self.0.as_ref().map(|waiting| waiting.wanted)
    }
}

impl Waiting {
    fn new(wanted: Move, game: &Game) -> Self {
        Self { wanted, after: game.moves().collect() }
    }

    /// Whether the game has only gone forward since the move was entered.
    fn follows_on(&self, game: &Game) -> bool {
        game.moves().take(self.after.len()).eq(self.after.iter().copied())
    }
}

/// The seat that may enter a premove while someone else is to move.
///
/// With several people at the screen, nobody could tell whose the move was. A slow game or a game by
/// link is closed long before the reply comes, and the premove would be lost.
pub(super) fn seat(current: &CurrentGame) -> Option<Seat> {
    let record = current.record();
    current.lone_person().filter(|_| record.slow.is_none() && !record.by_link)
}

/// The moves that may be legal for `seat` when its turn comes.
pub(super) fn candidates(position: &Position, seat: Seat) -> Vec<Move> {
    let replies = position.legal_moves();
    let mut with_seat_to_move = position.as_start();
    with_seat_to_move.set_mover(seat);
    let are_moves_shared = with_seat_to_move.start().is_ok_and(|own| own.legal_moves() == replies);
    if are_moves_shared {
        return replies;
    }
    // Where each side has pieces of its own, a move such as a recapture exists only after a reply.
    let mut candidates = Vec::new();
    for after in replies.into_iter().map(|reply| position.after(reply)) {
        for answer in after.legal_moves() {
            if after.mover() == seat && !candidates.iter().any(|it| answer.is_same_as(*it)) {
                candidates.push(answer);
            }
        }
    }
    candidates
}

/// The premove that some text means, if it means the same after each reply that allows it.
pub(super) fn read(position: &Position, seat: Seat, text: &str) -> Option<Move> {
    let after_replies = position.legal_moves().into_iter().map(|reply| position.after(reply));
    let mut meant = after_replies
        .filter(|after| after.mover() == seat)
        .filter_map(|after| after.after_text(text).ok().map(|(legal, _)| legal));
    let first = meant.next()?;
    meant.all(|other| other.is_same_as(first)).then_some(first)
}

fn act(mut actions: MessageReader<PremoveAction>, game: Single<(&mut Premove, &Shown)>) {
    let (mut premove, shown) = game.into_inner();
    for action in actions.read() {
        premove.0 = match *action {
            PremoveAction::Enter(wanted) => Some(Waiting::new(wanted, shown.game())),
            PremoveAction::Cancel => None,
        };
    }
}

fn request_or_drop(
    game: Single<(&mut Premove, &Shown, &BoardInput, &CurrentGame, Option<&Playing>)>,
    chosen: Res<Messages<MoveChosen>>,
    mut requests: MessageWriter<MoveRequested>,
) {
    let (mut premove, shown, input, current, playing) = game.into_inner();
    let Some(waiting) = premove.0.take() else { return };
    let game = shown.game();
    // A move that the player makes in this very frame goes before the premove.
    if playing != Some(&Playing::Live) || !waiting.follows_on(game) || !chosen.is_empty() {
        return;
    }
    let same = input.find(waiting.wanted);
    if input.takes_premove() {
        premove.0 = same.map(|_| waiting);
        return;
    }
    // The squares that were entered count, though a flying king may take other pieces on its way
    // along them than it would have after another reply.
    let wanted = same.or_else(|| game.read_move(&waiting.wanted.to_string()).ok());
    if let Some(wanted) = wanted
        && input.seat().is_some_and(|mover| seat(current) == Some(mover))
    {
        requests.write(MoveRequested { wanted, revision: current.revision(), ballot: None });
    }
}

/// Says beside the board that a move is waiting, for as long as it is.
fn explain(game: Single<(&Premove, &mut Feedback)>, mut said: Local<Option<Phrase>>) {
    let (premove, mut feedback) = game.into_inner();
    if said.take().is_some_and(|words| *feedback == Feedback::Advice(words)) {
        *feedback = Feedback::None;
    }
    if let Some(wanted) = premove.get()
        && *feedback == Feedback::None
    {
        let words = tr!("play-premove-waits", played = notation(wanted));
        *feedback = Feedback::Advice(words.clone());
        *said = Some(words);
    }
}
