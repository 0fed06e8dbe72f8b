//! The commands of the position editor.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::shared;
use crate::app::play::{Editing, EditorAction};
use crate::app::ui::commands::Shortcut::Plain;
use crate::app::ui::commands::{
    About, CommandList, CommandOffer, CommandSection, CommandSet, command_set,
};
use crate::art;
use crate::i18n::tr;

command_set! {
    pub enum EditCommand {
        Cancel,
        Undo,
        Clear,
        Reset,
        Done,
    }
}

impl CommandSet for EditCommand {
    fn about(self) -> About {
        use CommandSection::{Leaving, Mode};
        match self {
            Self::Cancel => About::new(
                Leaving,
                tr!("command-cancel-editing"),
                tr!("command-cancel-editing-tip"),
            )
            .keys(&[Plain(Key::Escape)]),
            Self::Undo => shared::undo(),
            Self::Clear => {
                About::new(Mode, tr!("command-clear-board"), tr!("command-clear-board-tip"))
            }
            Self::Reset => {
                About::new(Mode, tr!("command-reset-board"), tr!("command-reset-board-tip"))
            }
            Self::Done => {
                About::new(Mode, tr!("command-finish-editing"), tr!("command-finish-editing-tip"))
            }
        }
    }
}

pub fn offer(editing: Single<&Editing>, mut list: ResMut<CommandList>) {
    // Only a game whose players have sides begins with pieces on the board.
    let has_usual_start = art::can_flip(editing.draft.setup.kind());
    let act = |action: EditorAction| CommandOffer::sending(action);
    list.offer(|command| match command {
        EditCommand::Cancel => Some(act(EditorAction::Cancel)),
        EditCommand::Undo => Some(act(EditorAction::Undo).enabled(editing.can_undo())),
        EditCommand::Clear => Some(act(EditorAction::Clear)),
        EditCommand::Reset => act(EditorAction::Reset).when(has_usual_start),
        EditCommand::Done => Some(act(EditorAction::Done).enabled(editing.fault().is_none())),
    });
}
