//! The mode in which a position is set up, to be studied. The board shows the draft as a game with
//! no moves.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::messages::discard;
use super::{CurrentGame, Shown, StudyAction, Studying, enter_mode};
use crate::app::pacing::Pacing;
use crate::app::schedule::Phase;
use crate::i18n::Phrase;
use crate::rules::{Game, Seat, Setup};
use crate::store::GameId;

pub fn plugin(app: &mut App) {
    let systems = (open, act, show_draft, discard::<EditorAction>).chain();
    app.add_message::<EditorAction>()
        .add_systems(Update, systems.in_set(Phase::Seats).before(super::studying::act));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum EditorAction {
    /// Opens the editor from the study board.
    Open,
    Clear,
    /// Sets out the usual opening.
    Reset,
    Undo,
    Done,
    Cancel,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PositionDraft {
    pub setup: Setup,
    /// The mover is kept apart from the set-up, where a blocked seat's turn passes at once.
    pub mover: Seat,
}

impl PositionDraft {
    /// The opening of a set-up, whatever position it has.
    fn usual(setup: &Setup) -> Self {
        let setup = setup.without_position();
        let mover = setup.start().map_or(Seat(0), |start| start.first_seat());
        Self { setup, mover }
    }

    /// Changes to a set-up with other rules. An opening stays one, with the side to move that these
    /// rules give it.
    pub fn change_rules(&mut self, setup: Setup) {
        let usual = Self::usual(&setup);
        let mut changed = setup.clone();
        changed.set_mover(usual.mover);
        let key = |setup: &Setup| setup.start().map(|start| start.key());
        if key(&changed) == key(&usual.setup) {
            self.mover = usual.mover;
        }
        self.setup = setup;
    }

    /// The usual opening is not a set position, however it came about.
    fn game(&self) -> Option<Game> {
        let usual = Game::new(self.setup.without_position()).ok()?;
        let game = Game::new(self.setup.clone()).ok()?;
        Some(if usual.position().key() == game.position().key() { usual } else { game })
    }
}

/// The draft that was in the editor when the page was reloaded, and the game that it was begun from.
#[derive(Resource)]
pub struct InterruptedDraft {
    pub game: GameId,
    pub draft: PositionDraft,
}

#[derive(Component)]
pub struct Editing {
    pub draft: PositionDraft,
    /// The index of the chosen tool among those of the game's editor.
    pub tool: usize,
    /// Every draft that has been shown, the present one last.
    history: Vec<PositionDraft>,
    /// The line that the study board showed.
    line: Game,
}

impl Editing {
    pub fn can_undo(&self) -> bool {
        self.history.len() > 1
    }

    /// Why the position is not valid, if it is not.
    pub fn fault(&self) -> Option<Phrase> {
        match self.draft.setup.start() {
            Ok(start) => start.why_unplayable(),
            Err(error) => Some(error.into()),
        }
    }
}

fn open(
    mut actions: MessageReader<EditorAction>,
    game: Single<(Entity, &CurrentGame, &Shown), With<Studying>>,
    interrupted: Option<Res<InterruptedDraft>>,
    mut commands: Commands,
) {
    let (entity, current, shown) = *game;
    let is_asked = actions.read().any(|&action| action == EditorAction::Open);
    let position = shown.game().position();
    let draft = match interrupted.filter(|interrupted| interrupted.game == current.id) {
        Some(interrupted) => interrupted.draft.clone(),
        None if is_asked => PositionDraft { setup: position.as_start(), mover: position.mover() },
        None => return,
    };
    commands.remove_resource::<InterruptedDraft>();
    let editing = Editing { draft, tool: 0, history: Vec::new(), line: shown.game().clone() };
    commands.entity(entity).queue(enter_mode(editing));
}

fn act(
    mut actions: MessageReader<EditorAction>,
    game: Single<(Entity, &mut Editing, &CurrentGame, &mut Shown)>,
    mut study: MessageWriter<StudyAction>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let (entity, mut editing, current, mut shown) = game.into_inner();
    for &action in actions.read() {
        match action {
            EditorAction::Clear => editing.draft.setup.clear_position(),
            EditorAction::Reset => editing.draft = PositionDraft::usual(&editing.draft.setup),
            EditorAction::Undo if let [.., earlier, _] = &editing.history[..] => {
                editing.draft = earlier.clone();
                editing.history.pop();
            }
            EditorAction::Done if editing.fault().is_some() => {}
            EditorAction::Done | EditorAction::Cancel => {
                if action == EditorAction::Done
                    && let Some(game) = editing.draft.game()
                    && game.position().key() != editing.line.position().key()
                {
                    study.write(StudyAction::SetUp(game.into()));
                }
                shown.show(current.record().game_along(editing.line.moves()), current);
                commands.entity(entity).queue(enter_mode(Studying::default()));
                return pacing.keep_drawing();
            }
            EditorAction::Open | EditorAction::Undo => {}
        }
    }
}

/// Puts the draft on the board, however it was changed, and notes it for Undo.
fn show_draft(game: Single<(&mut Editing, &CurrentGame, &mut Shown)>, mut pacing: ResMut<Pacing>) {
    let (editing, current, mut shown) = game.into_inner();
    let editing = editing.into_inner();
    let PositionDraft { setup, mover } = &mut editing.draft;
    setup.set_mover(*mover);
    if setup != shown.game().setup()
        && let Ok(game) = Game::new(setup.clone())
    {
        *mover = Seat(mover.0.min(game.seats() as u8 - 1));
        shown.show(game, current);
    }
    if editing.history.last() != Some(&editing.draft) {
        editing.history.push(editing.draft.clone());
        pacing.keep_drawing();
    }
}
