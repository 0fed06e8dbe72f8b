//! Carries out the commands that belong to the study board and its editor, or mean something else there.

use bevy::prelude::*;

use super::{CommandList, UiCommand};
use crate::app::boards::editor::EditorAction;
use crate::app::play::{Activity, StudyAction, StudyEngine};
use crate::app::ui::game::GameView;
use crate::app::ui::layout::Layout;
use crate::app::ui::study::ListsPrecedents;
use crate::app::ui::{Dialog, Gui};

/// It leaves the others pressed.
pub(super) fn run(
    gui: Res<Gui>,
    view: GameView,
    mut list: ResMut<CommandList>,
    mut dialog: ResMut<Dialog>,
    layout: Res<Layout>,
    mut lists_precedents: ResMut<ListsPrecedents>,
    mut engine: ResMut<StudyEngine>,
    mut study: MessageWriter<StudyAction>,
    mut editor: MessageWriter<EditorAction>,
) {
    use UiCommand::*;
    let mut shown = view.game().cursor();
    list.pressed.retain(|&command| {
        let mut act = |action| _ = study.write(action);
        let mut edit = |action| _ = editor.write(action);
        let mut next_dialog = Dialog::Closed;
        match (view.activity(), command) {
            (Activity::Editing, Undo) => edit(EditorAction::Undo),
            (Activity::Editing, ClearBoard) => edit(EditorAction::Clear),
            (Activity::Editing, ResetBoard) => edit(EditorAction::Reset),
            (Activity::Editing, FinishEditing) => edit(EditorAction::Done),
            (Activity::Editing, CancelEditing) => edit(EditorAction::Cancel),
            _ if !view.is_studying() => return true,
            (_, ShowFirst | ShowLatest | StepBack | StepForward) => {
                // A held key can give several steps in one frame.
                shown = match command {
                    ShowFirst => 0,
                    StepBack => shown.saturating_sub(1),
                    StepForward => shown + 1,
                    _ => view.game().line().len(),
                };
                act(StudyAction::Show(shown));
            }
            (_, Sidestep(places)) => act(StudyAction::Sidestep(places)),
            (_, Undo) => act(StudyAction::Undo),
            (_, Redo) => act(StudyAction::Redo),
            (_, Promote) => act(StudyAction::Promote),
            (_, DeleteLine) => act(StudyAction::Delete),
            (_, Engine) => engine.is_on ^= true,
            (_, Annotate) => next_dialog = Dialog::Note,
            (_, FindGames) if layout.is_roomy() => lists_precedents.0 ^= true,
            (_, FindGames) => next_dialog = Dialog::Precedents,
            (_, PlayFrom) => next_dialog = Dialog::PlayFrom,
            (_, Share) => next_dialog = Dialog::Share,
            (_, Tags) => next_dialog = Dialog::Tags,
            _ => return true,
        }
        *dialog = next_dialog;
        gui.request_repaint();
        false
    });
}
