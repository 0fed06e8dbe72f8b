//! The commands that only the study board and its editor have.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::Shortcut::Plain;
use super::list::entry;
use super::{Entry, UiCommand};
use crate::app::boards::board;
use crate::app::boards::editor::Editor;
use crate::app::play::{Study, StudyEngine};
use crate::app::ui::game::GameView;
use crate::app::ui::layout::Layout;
use crate::app::ui::study::ListsPrecedents;

#[derive(SystemParam)]
pub(super) struct StudyList<'w> {
    study: Res<'w, Study>,
    engine: Res<'w, StudyEngine>,
    editor: Option<Res<'w, Editor>>,
    layout: Res<'w, Layout>,
    lists_precedents: Res<'w, ListsPrecedents>,
}

impl StudyList<'_> {
    pub fn can_undo(&self) -> bool {
        self.editor.as_ref().map_or(self.study.can_undo(), |editor| editor.can_undo())
    }

    pub fn can_redo(&self) -> bool {
        self.study.can_redo()
    }

    #[rustfmt::skip]
    pub fn entries(&self, view: Option<&GameView>) -> Vec<Entry> {
        use UiCommand::*;
        let Self { engine, editor, layout, lists_precedents, .. } = self;
        let game = |test: fn(&GameView) -> bool| view.is_some_and(test);
        let (is_studying, is_editing) = (game(|it| it.is_studying()), editor.is_some());
        let is_unfinished = game(|it| it.record().is_in_progress());
        vec![
            entry(CloseStudy, if is_unfinished { "Back to the game" } else { "Replay" }, "Leave the study board")
                .keys(&[Plain(Key::Y)]).when(is_studying),
            entry(Engine, if engine.is_on { "Engine on" } else { "Engine" }, "In a study, switch the engine on or off").known_as("Engine")
                .keys(&[Plain(Key::T)]).when(is_studying && game(|it| StudyEngine::can_analyse(it.game()))),
            entry(Sidestep(-1), "Line above", "In a study, show the variation above").keys(&[Plain(Key::ArrowUp)]).when(is_studying).not_in_more(),
            entry(Sidestep(1), "Line below", "In a study, show the variation below").keys(&[Plain(Key::ArrowDown)]).when(is_studying).not_in_more(),
            entry(Annotate, if layout.is_roomy() { "Mark" } else { "Note" }, "In a study, comment on this move, or mark it").known_as("Note and mark")
                .keys(&[Plain(Key::W)]).when(is_studying),
            entry(Promote, "Promote line", "In a study, move this line up").keys(&[Plain(Key::P)])
                .when(is_studying).enabled(is_studying && game(|it| it.record().can_promote(it.node()))),
            entry(DeleteLine, "Delete line", "In a study, delete this move and all after it").keys(&[Plain(Key::Delete)])
                .when(is_studying).enabled(is_studying && game(|it| it.record().can_delete(it.node()))),
            entry(FindGames, if lists_precedents.0 && layout.is_roomy() { "Moves" } else { "Find games" }, "In a study, list the saved games that reach this position")
                .keys(&[Plain(Key::Q)]).when(is_studying),
            entry(PlayFrom, "Play from here", "Begin a game from this position").when(is_studying).enabled(game(|it| it.game().turn().is_some())),
            entry(Share, "Share", "Copy the position or the game, as text, a link or a picture").when(is_studying),
            entry(Tags, "Tags", "See and change the event, players and date").when(is_studying),
            entry(EditPosition, "Edit position", "Set up any position").when(is_studying),
            entry(ClearBoard, "Clear", "Take everything off the board").when(is_editing),
            entry(ResetBoard, "Usual start", "Set the board as a game begins").when(is_editing && game(|it| board(it.game().kind()).flips())),
            entry(FinishEditing, "Done", "Study this position").when(is_editing).enabled(editor.as_ref().is_some_and(|it| it.fault().is_none())),
        ]
    }
}
