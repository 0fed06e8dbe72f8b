//! What can be asked of a game in more than one mode: another position, another mode, a next game.

use bevy::prelude::*;

use super::{
    Chance, CurrentGame, Flipped, Mode, OpenGame, Playing, Replaying, Reviewing, Shown, Studying,
    enter_mode,
};
use crate::app::pacing::Pacing;

/// An action that does not apply does nothing.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Shows the position after so many moves.
    Show(usize),
    /// Shows the live node, or the end of a replay.
    ShowLatest,
    /// Begins a new game from the position on the board.
    Branch,
    Rematch,
    /// Ends play or the review, and leaves the game to be looked at.
    Replay,
    Review,
    Study,
    /// Goes back to the game, or to its replay if it is not in progress.
    CloseStudy,
}

pub(super) fn act(
    mut actions: MessageReader<Action>,
    game: Single<(Entity, &mut CurrentGame, &mut Shown, &Flipped)>,
    mode: Mode,
    mut chance: ResMut<Chance>,
    mut openings: MessageWriter<OpenGame>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let (entity, mut current, mut shown, &flipped) = game.into_inner();
    let mut game = commands.entity(entity);
    for &action in actions.read() {
        pacing.keep_drawing();
        match action {
            Action::Show(moves) => shown.seek(moves),
            Action::ShowLatest if mode.is_playing() => shown.seek(current.record().game().cursor()),
            Action::ShowLatest => shown.seek(usize::MAX),
            Action::Branch if shown.game().turn().is_some() => {
                openings.write(OpenGame::branch(current.record(), shown.game(), flipped));
            }
            Action::Rematch => {
                openings.write_batch(OpenGame::rematch(current.record(), flipped, &mut chance));
            }
            Action::Replay if !mode.is::<Replaying>() => {
                game.queue(enter_mode(Replaying));
            }
            Action::Review if current.can_review(&mode) && !mode.is::<Reviewing>() => {
                game.queue(enter_mode(Reviewing::default()));
            }
            Action::Study if current.can_study(&mode) => {
                // The clock stops while the board stays in view, so even a look is help.
                if current.record().is_in_progress() {
                    current.note_hint();
                }
                game.queue(enter_mode(Studying::default()));
            }
            Action::CloseStudy if mode.is::<Studying>() => {
                leave_study_line(&current, &mut shown);
                if current.record().is_in_progress() {
                    game.queue(enter_mode(Playing::Live));
                } else {
                    game.queue(enter_mode(Replaying));
                }
            }
            Action::Branch
            | Action::Replay
            | Action::Review
            | Action::Study
            | Action::CloseStudy => {}
        }
    }
}

/// Shows the main line again: at the live node if the game goes on, and else at the last position
/// that it shares with the line that was studied.
fn leave_study_line(current: &CurrentGame, shown: &mut Shown) {
    let mut main_line = current.record().game().clone();
    if !current.record().is_in_progress() {
        let pairs = main_line.line().iter().zip(shown.game().played());
        let shared = pairs.take_while(|(main, studied)| main == studied).count();
        main_line.seek(shared);
    }
    shown.show(main_line, current);
}
