//! The position editor. It changes a set-up, which the board shows as a game with no moves.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::pointer::Gesture;
use super::position_editor;
use crate::app::pacing::Pacing;
use crate::app::play::{Action, Activity, CurrentGame, Flipped, Shown, StudyAction};
use crate::app::schedule::Phase;
use crate::i18n::Phrase;
use crate::rules::{Game, Seat, Setup};
use crate::store::GameId;

pub fn plugin(app: &mut App) {
    let edit = edit.after(super::pointer::deliver).in_set(Phase::Pointer);
    app.add_message::<EditorAction>()
        .configure_sets(Update, Phase::Input.run_if(not(in_state(Activity::Editing))))
        .add_systems(OnEnter(Activity::Editing), begin)
        .add_systems(OnExit(Activity::Editing), |mut commands: Commands| {
            commands.remove_resource::<Editor>()
        })
        .add_systems(Update, edit.run_if(resource_exists::<Editor>))
        .add_systems(OnEnter(Activity::Studying), resume);
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum EditorAction {
    Clear,
    /// Sets out the usual opening.
    Reset,
    Undo,
    Done,
    Cancel,
}

// FORWARD: launch/web.rs should use `PositionDraft`.
#[cfg(target_family = "wasm")]
pub use PositionDraft as Draft;

/// A position as it stands in the editor. It may not be valid.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PositionDraft {
    pub setup: Setup,
    /// The seat to move is kept apart from the set-up, in which a blocked seat's turn passes at once.
    pub mover: Seat,
}

impl PositionDraft {
    /// The game that starts from here. The usual opening is no set position, however it came about.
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

/// The state of the editor, which exists during [`Activity::Editing`].
#[derive(Resource)]
pub struct Editor {
    pub draft: PositionDraft,
    /// An index into the game's [tools](super::PositionEditor::tools).
    pub tool: usize,
    /// Every draft that has been shown, the present one last.
    history: Vec<PositionDraft>,
    /// The line that the study board showed when the editor opened.
    line: Game,
}

impl Editor {
    pub fn can_undo(&self) -> bool {
        self.history.len() > 1
    }

    /// Why the position is not valid, as a sentence.
    pub fn fault(&self) -> Option<Phrase> {
        match self.draft.setup.start() {
            Ok(start) => start.why_unplayable(),
            Err(error) => Some(error.phrase()),
        }
    }
}

/// Opens the editor again if the page was reloaded while it was open.
fn resume(
    interrupted: Option<Res<InterruptedDraft>>,
    current: Res<CurrentGame>,
    mut actions: MessageWriter<Action>,
    mut pacing: ResMut<Pacing>,
) {
    if interrupted.is_some_and(|it| it.game == current.id) {
        actions.write(Action::EditPosition);
        pacing.keep_drawing();
    }
}

fn begin(
    shown: Res<Shown>,
    current: Res<CurrentGame>,
    interrupted: Option<Res<InterruptedDraft>>,
    mut commands: Commands,
) {
    let line = shown.game().clone();
    let position = line.position();
    let draft = match interrupted.filter(|it| it.game == current.id) {
        Some(interrupted) => interrupted.draft.clone(),
        None => PositionDraft { setup: position.as_start(), mover: position.mover() },
    };
    commands.remove_resource::<InterruptedDraft>();
    commands.insert_resource(Editor { draft, tool: 0, history: Vec::new(), line });
}

/// Applies the player's clicks and actions to the draft, shows it, and keeps it for Undo.
fn edit(
    mut gestures: MessageReader<Gesture>,
    mut actions: MessageReader<EditorAction>,
    flipped: Res<Flipped>,
    current: Res<CurrentGame>,
    editor: ResMut<Editor>,
    mut shown: ResMut<Shown>,
    mut activity: ResMut<NextState<Activity>>,
    mut study: MessageWriter<StudyAction>,
    mut pacing: ResMut<Pacing>,
) {
    let editor = editor.into_inner();
    for gesture in gestures.read() {
        if let Gesture::Release { to, .. } = *gesture {
            position_editor(&mut editor.draft.setup).use_tool(editor.tool, to, flipped.0);
        }
    }
    for action in actions.read() {
        match action {
            EditorAction::Clear => editor.draft.setup.clear_position(),
            EditorAction::Reset => {
                editor.draft =
                    PositionDraft { setup: editor.draft.setup.without_position(), mover: Seat(0) }
            }
            EditorAction::Undo if let [.., earlier, _] = &editor.history[..] => {
                editor.draft = earlier.clone();
                editor.history.pop();
            }
            EditorAction::Done if editor.fault().is_none() => {
                if let Some(game) = editor.draft.game()
                    && game.position().key() != editor.line.position().key()
                {
                    study.write(StudyAction::SetUp(game.into()));
                }
            }
            EditorAction::Cancel => {}
            EditorAction::Undo | EditorAction::Done => continue,
        }
        if matches!(action, EditorAction::Done | EditorAction::Cancel) {
            activity.set(Activity::Studying);
            pacing.keep_drawing();
            shown.show(current.record().game_along(editor.line.moves()), &current);
            return;
        }
    }
    let PositionDraft { setup, mover } = &mut editor.draft;
    setup.set_mover(*mover);
    if setup != shown.game().setup()
        && let Ok(game) = Game::new(setup.clone())
    {
        // The draft may now have fewer players.
        *mover = Seat(mover.0.min(game.seats() as u8 - 1));
        shown.show(game, &current);
    }
    if editor.history.last() != Some(&editor.draft) {
        editor.history.push(editor.draft.clone());
        pacing.keep_drawing();
    }
}
