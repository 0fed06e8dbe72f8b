//! The position on the board, which need not be the live one.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::activity::NextActivity;
use super::{Activity, CurrentGame, Revision};
use crate::app::lineup::Lineup;
use crate::app::schedule::Phase;
use crate::app::styles::PlayerStyles;
use crate::app::theme::Theme;
use crate::record::GameResult;
use crate::rules::{Game, Ply};

pub fn plugin(app: &mut App) {
    app.add_message::<BoardChanged>()
        .init_resource::<Flipped>()
        .insert_resource(PlayerStyles::new(&[], Theme::LIGHT))
        // Again for the drawing, since the editor may have changed the number of seats.
        .add_systems(
            Update,
            (style_players.in_set(Phase::Stage), style_players.in_set(Phase::Clear)),
        );
}

/// Seat 0 is at the bottom, on a board that has sides.
#[derive(Resource, Default, Clone, Copy)]
pub struct Flipped(pub bool);

#[derive(Resource)]
pub struct Shown {
    /// The record's main line, or any line on the study board, with a cursor of its own.
    game: Game,
    final_result: Option<GameResult>,
    /// Of the record, when the line was copied.
    revision: Revision,
    is_fresh: bool,
    change: Option<BoardChanged>,
}

impl Shown {
    pub(super) fn new(current: &CurrentGame, is_fresh: bool) -> Self {
        let (mut game, final_result) =
            (current.record().game().clone(), current.record().final_result());
        if final_result.is_some() {
            game.seek(usize::MAX);
        }
        let (revision, change) = (current.revision(), Some(BoardChanged::Jumped));
        Self { game, final_result, revision, is_fresh, change }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How the game stands in this position.
    pub fn result(&self) -> Option<GameResult> {
        self.final_result.filter(|_| self.game.cursor() == self.game.line().len())
    }

    /// The game has just been set up, and nothing has happened yet.
    pub fn is_fresh(&self) -> bool {
        self.is_fresh
    }

    /// Whether this is the game's live node.
    pub fn is_live(&self, current: &CurrentGame) -> bool {
        self.game.cursor() == current.record().game().cursor()
    }

    pub(super) fn seek(&mut self, moves: usize) {
        let before = self.game.cursor();
        self.game.seek(moves);
        self.note_step(before);
    }

    /// Shows another line, or a position that is being set up.
    pub fn show(&mut self, line: Game, current: &CurrentGame) {
        let (before, main) = (self.game.cursor(), current.record().game());
        let still_stands =
            self.game.setup() == line.setup() && line.played().starts_with(self.game.played());
        self.final_result = match (main.setup(), main.line()) == (line.setup(), line.line()) {
            true => current.record().final_result(),
            false => line.final_outcome().map(GameResult::from),
        };
        (self.game, self.revision) = (line, current.revision());
        if !still_stands {
            (self.change, self.is_fresh) = (Some(BoardChanged::Jumped), false);
        }
        self.note_step(before);
    }

    /// Takes in a change of the record. The board goes to the live node, unless the player is
    /// studying, or looking at a position that still stands.
    pub(super) fn follow(&mut self, current: &CurrentGame, activity: &mut NextActivity) {
        if self.revision == current.revision() {
            return;
        }
        let has_same_start = self.game.setup() == current.record().game().setup();
        match activity.get() {
            Activity::Editing => {
                self.revision = current.revision();
                return;
            }
            Activity::Studying if has_same_start => {
                return self.show(current.record().game_along(self.game.moves()), current);
            }
            _ => {}
        }
        let (before, new) = (self.game.cursor(), Self::new(current, false));
        let still_stands = self.game.setup() == new.game.setup()
            && new.game.played().starts_with(self.game.played());
        let is_looking_back = activity.get() == Activity::LookingBack && new.final_result.is_none();
        let stays = (is_looking_back || activity.get() == Activity::Replaying)
            && still_stands
            && before < new.game.cursor();
        *self = Self { change: if still_stands { self.change } else { new.change }, ..new };
        if stays {
            return self.game.seek(before);
        }
        self.note_step(before);
        if matches!(activity.get(), Activity::LookingBack | Activity::RollingDie) {
            activity.set(Activity::Playing);
        }
    }

    fn note_step(&mut self, before: usize) {
        if self.game.cursor() != before {
            let is_one_move = self.game.cursor() == before + 1 && self.change.is_none();
            self.change =
                Some(if is_one_move { BoardChanged::MovePlayed } else { BoardChanged::Jumped });
            self.is_fresh = false;
        }
    }

    pub(super) fn take_change(&mut self) -> Option<BoardChanged> {
        self.change.take()
    }
}

/// At most one is sent in a frame.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardChanged {
    /// One move was played or redone. Its effects are those of the shown game's last ply.
    MovePlayed,
    /// Any other change: a new game, an undo, a step back in a replay.
    Jumped,
}

/// This frame's change, for the systems that follow it. Each method reads it once.
#[derive(SystemParam)]
pub struct Changes<'w, 's>(MessageReader<'w, 's, BoardChanged>);

impl Changes<'_, '_> {
    fn latest(&mut self) -> Option<BoardChanged> {
        self.0.read().last().copied()
    }

    pub fn any(&mut self) -> bool {
        self.latest().is_some()
    }

    pub fn jumped(&mut self) -> bool {
        self.latest() == Some(BoardChanged::Jumped)
    }

    pub fn stepped(&mut self) -> bool {
        self.latest() == Some(BoardChanged::MovePlayed)
    }

    /// The moves whose effects the entities lack: the last one with its `motion`, or after a jump
    /// all of them, already at rest.
    pub fn moves_to_show<'a, M: Default>(&mut self, shown: &'a Shown, motion: M) -> (&'a [Ply], M) {
        let played = shown.game.played();
        match self.latest() {
            Some(BoardChanged::MovePlayed) => (&played[played.len().saturating_sub(1)..], motion),
            Some(BoardChanged::Jumped) => (played, default()),
            None => (&[], default()),
        }
    }
}

fn style_players(
    current: Res<CurrentGame>,
    shown: Res<Shown>,
    theme: Res<Theme>,
    mut styles: ResMut<PlayerStyles>,
) {
    let mut players = current.record().players.clone();
    if players.len() != shown.game.seats() {
        let mut lineup = Lineup { players, ..Lineup::of(shown.game.setup().clone()) };
        lineup.fill_seats();
        players = lineup.players;
    }
    *styles = PlayerStyles::new(&players, *theme);
}
