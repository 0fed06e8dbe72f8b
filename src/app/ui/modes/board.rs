//! The commands that a board has in every mode.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use crate::app::boards::EntryAction;
use crate::app::boards::aid::AidSwitch;
use crate::app::play::{Flipped, Premove, PremoveAction};
use crate::app::settings::Settings;
use crate::app::ui::Dialog;
use crate::app::ui::commands::Shortcut::Plain;
use crate::app::ui::commands::{
    About, CommandList, CommandOffer, CommandSection, CommandSet, command_set,
};
use crate::app::ui::icon::Icon;
use crate::app::ui::view::BoardView;
use crate::art;
use crate::i18n::tr;

command_set! {
    pub enum BoardCommand {
        StopMove,
        CancelMove,
        More,
        /// Switches the board's aid where a game is looked into.
        Overlay,
        /// Switches the board's aid where a game is played.
        Aid,
        Flip,
        Help,
    }
}

impl CommandSet for BoardCommand {
    fn about(self) -> About {
        use CommandSection::{Leaving, Tools};
        match self {
            Self::StopMove => {
                About::new(Leaving, tr!("command-stop-move"), tr!("command-stop-move-tip"))
                    .icon(Icon::CHECK)
            }
            Self::CancelMove => {
                About::new(Leaving, tr!("command-cancel-move"), tr!("command-cancel-move-tip"))
                    .keys(&[Plain(Key::Escape)])
            }
            Self::More => About::new(Leaving, tr!("command-more"), tr!("command-more-tip"))
                .icon(Icon::DOTS_THREE),
            Self::Overlay | Self::Aid => {
                About::new(Tools, tr!("command-show-aid"), tr!("command-show-aid-tip"))
                    .icon(Icon::EYE)
            }
            Self::Flip => About::new(Tools, tr!("command-flip"), tr!("command-flip-tip"))
                .icon(Icon::ARROWS_DOWN_UP)
                .keys(&[Plain(Key::V)]),
            Self::Help => {
                About::new(CommandSection::Help, tr!("command-help"), tr!("command-help-tip"))
                    .icon(Icon::QUESTION)
                    .keys(&[Plain(Key::F1)])
            }
        }
    }
}

pub fn offer(
    view: BoardView,
    premove: Single<&Premove>,
    switch: AidSwitch,
    settings: Res<Settings>,
    mut list: ResMut<CommandList>,
) {
    let kind = view.game().kind();
    let aid = switch.aid();
    let is_aid_on = switch.is_on(&settings);
    list.offer(|command| match command {
        BoardCommand::StopMove => {
            CommandOffer::sending(EntryAction::Stop).when(view.entry.can_stop)
        }
        BoardCommand::CancelMove if premove.get().is_some() => {
            Some(CommandOffer::sending(PremoveAction::Cancel).not_in_more())
        }
        BoardCommand::CancelMove => CommandOffer::sending(EntryAction::Cancel)
            .not_in_more()
            .when(view.entry.request.is_some()),
        BoardCommand::More => Some(CommandOffer::opening(Dialog::More)),
        BoardCommand::Overlay => {
            let aid = aid.as_ref().filter(|_| switch.is_overlay())?;
            let label = aid.overlay_label?(is_aid_on);
            Some(CommandOffer::running(toggle_aid).renamed(label).tooltip(aid.tooltip.clone()))
        }
        BoardCommand::Aid => CommandOffer::running(toggle_aid)
            .renamed_if(is_aid_on, tr!("command-hide-aid"))
            .tooltip(aid.as_ref()?.tooltip.clone())
            .when(!switch.is_overlay()),
        BoardCommand::Flip => {
            CommandOffer::changing(|flipped: &mut Flipped| flipped.0 = !flipped.0)
                .when(art::can_flip(kind))
        }
        BoardCommand::Help => {
            Some(CommandOffer::opening(Dialog::Help(view.game().setup().variant())))
        }
    });
}

fn toggle_aid(switch: AidSwitch, mut settings: ResMut<Settings>) {
    switch.toggle(&mut settings);
}
