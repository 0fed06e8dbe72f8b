//! The commands of the study board.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::shared;
use crate::app::play::{Action, EditorAction, StudyAction, StudyHistory, StudyOptions, Studying};
use crate::app::ui::Dialog;
use crate::app::ui::commands::Shortcut::Plain;
use crate::app::ui::commands::{
    About, CommandList, CommandOffer, CommandSection, CommandSet, command_set,
};
use crate::app::ui::icon::Icon;
use crate::app::ui::layout::Layout;
use crate::app::ui::view::GameView;
use crate::i18n::tr;

command_set! {
    pub enum StudyCommand {
        Undo,
        Redo,
        ShowFirst,
        ShowLatest,
        StepBack,
        StepForward,
        CloseStudy,
        Engine,
        LineAbove,
        LineBelow,
        Annotate,
        Promote,
        DeleteLine,
        FindGames,
        PlayFrom,
        Share,
        Tags,
        EditPosition,
    }
}

impl CommandSet for StudyCommand {
    fn about(self) -> About {
        let about = |label, tooltip| About::new(CommandSection::Mode, label, tooltip);
        match self {
            Self::Undo => shared::undo(),
            Self::Redo => shared::redo(),
            Self::ShowFirst => shared::show_first().without_label(),
            Self::ShowLatest => shared::show_latest().without_label(),
            Self::StepBack => shared::step_back(),
            Self::StepForward => shared::step_forward(),
            Self::CloseStudy => about(tr!("command-close-study"), tr!("command-close-study-tip"))
                .icon(Icon::X)
                .keys(&[Plain(Key::Y)]),
            Self::Engine => about(tr!("command-engine"), tr!("command-engine-tip"))
                .icon(Icon::CPU)
                .keys(&[Plain(Key::T)]),
            Self::LineAbove => about(tr!("command-line-above"), tr!("command-line-above-tip"))
                .keys(&[Plain(Key::ArrowUp)]),
            Self::LineBelow => about(tr!("command-line-below"), tr!("command-line-below-tip"))
                .keys(&[Plain(Key::ArrowDown)]),
            Self::Annotate => about(tr!("command-annotate"), tr!("command-annotate-tip"))
                .icon(Icon::NOTE_PENCIL)
                .keys(&[Plain(Key::W)]),
            Self::Promote => about(tr!("command-promote"), tr!("command-promote-tip"))
                .icon(Icon::ARROW_UP)
                .keys(&[Plain(Key::P)]),
            Self::DeleteLine => about(tr!("command-delete-line"), tr!("command-delete-line-tip"))
                .icon(Icon::TRASH)
                .keys(&[Plain(Key::Delete)]),
            Self::FindGames => about(tr!("command-find-games"), tr!("command-find-games-tip"))
                .icon(Icon::MAGNIFYING_GLASS)
                .keys(&[Plain(Key::Q)]),
            Self::PlayFrom => {
                about(tr!("command-play-from"), tr!("command-play-from-tip")).icon(Icon::PLAY)
            }
            Self::Share => {
                about(tr!("command-share"), tr!("command-share-tip")).icon(Icon::SHARE_NETWORK)
            }
            Self::Tags => about(tr!("command-tags"), tr!("command-tags-tip")).icon(Icon::TAG),
            Self::EditPosition => {
                about(tr!("command-edit-position"), tr!("command-edit-position-tip"))
                    .icon(Icon::PENCIL_SIMPLE)
            }
        }
    }
}

pub fn offer(
    mode: Single<(&StudyHistory, &StudyOptions), With<Studying>>,
    view: GameView,
    layout: Res<Layout>,
    mut list: ResMut<CommandList>,
) {
    let (history, options) = *mode;
    let record = view.record();
    let is_roomy = layout.is_roomy();
    let end = view.game().line().len();
    let can_go_back = view.game().cursor() > 0;
    let can_go_on = view.game().cursor() < end;
    let act = |action: StudyAction| CommandOffer::sending(action);

    list.offer(|command| {
        Some(match command {
            StudyCommand::Undo => act(StudyAction::Undo).enabled(history.can_undo()),
            StudyCommand::Redo => act(StudyAction::Redo).enabled(history.can_redo()),
            StudyCommand::ShowFirst => act(StudyAction::Show(0)).enabled(can_go_back),
            StudyCommand::ShowLatest => {
                act(StudyAction::Show(end)).renamed(tr!("command-show-last")).enabled(can_go_on)
            }
            StudyCommand::StepBack => act(StudyAction::Step(-1)).enabled(can_go_back),
            StudyCommand::StepForward => act(StudyAction::Step(1)).enabled(can_go_on),
            StudyCommand::CloseStudy => CommandOffer::sending(Action::CloseStudy)
                .renamed_if(record.is_in_progress(), tr!("command-back-to-game")),
            StudyCommand::Engine => CommandOffer::changing(toggle_engine)
                .shown_as_if(options.engine_is_on, tr!("command-engine-on"))
                .when(Studying::can_analyse(view.game()))?,
            StudyCommand::LineAbove => act(StudyAction::Sidestep(-1)).not_in_more(),
            StudyCommand::LineBelow => act(StudyAction::Sidestep(1)).not_in_more(),
            // A roomy panel has a field for the note, so its button is only for the mark.
            StudyCommand::Annotate => CommandOffer::opening(Dialog::Note).shown_as(if is_roomy {
                tr!("command-mark")
            } else {
                tr!("command-note")
            }),
            StudyCommand::Promote => {
                act(StudyAction::Promote).closing_dialog().enabled(record.can_promote(view.node()))
            }
            StudyCommand::DeleteLine => {
                act(StudyAction::Delete).closing_dialog().enabled(record.can_delete(view.node()))
            }
            StudyCommand::FindGames if is_roomy => CommandOffer::changing(toggle_precedents)
                .renamed_if(options.lists_precedents, tr!("command-moves")),
            StudyCommand::FindGames => CommandOffer::opening(Dialog::Precedents),
            StudyCommand::PlayFrom => {
                CommandOffer::opening(Dialog::PlayFrom).enabled(view.game().turn().is_some())
            }
            StudyCommand::Share => CommandOffer::opening(Dialog::Share),
            StudyCommand::Tags => CommandOffer::opening(Dialog::Tags),
            StudyCommand::EditPosition => CommandOffer::sending(EditorAction::Open),
        })
    });
}

fn toggle_engine(options: &mut StudyOptions) {
    options.engine_is_on = !options.engine_is_on;
}

fn toggle_precedents(options: &mut StudyOptions) {
    options.lists_precedents = !options.lists_precedents;
}
