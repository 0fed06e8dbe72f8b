//! The commands of a slow game's turn that is on the board, and has yet to be sent.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use crate::app::play::{Shown, TurnAnswer};
use crate::app::ui::commands::Shortcut::{Ctrl, Plain};
use crate::app::ui::commands::{
    About, CommandList, CommandOffer, CommandSection, CommandSet, command_set,
};
use crate::i18n::tr;

command_set! {
    pub enum ConfirmCommand {
        Send,
        TakeBack,
    }
}

impl CommandSet for ConfirmCommand {
    fn about(self) -> About {
        let about = |label, tooltip| About::new(CommandSection::Leaving, label, tooltip);
        match self {
            Self::Send => {
                about(tr!("confirm-send"), tr!("confirm-send-tip")).keys(&[Plain(Key::Enter)])
            }
            Self::TakeBack => about(tr!("confirm-take-back"), tr!("confirm-take-back-tip"))
                .keys(&[Plain(Key::Escape), Plain(Key::U), Ctrl(Key::Z)]),
        }
    }
}

pub fn offer(shown: Single<&Shown>, mut list: ResMut<CommandList>) {
    let is_holding = !shown.held_moves().is_empty();
    list.offer(|command| match command {
        ConfirmCommand::Send => CommandOffer::sending(TurnAnswer::Send)
            .enabled(shown.holds_whole_turn())
            .when(is_holding),
        ConfirmCommand::TakeBack => CommandOffer::sending(TurnAnswer::TakeBack).when(is_holding),
    });
}
