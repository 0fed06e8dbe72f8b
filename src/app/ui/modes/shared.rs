//! The words and keys of commands that several modes have. Each mode gives them its own action.

use bevy_egui::egui::Key;

use crate::app::ui::commands::Shortcut::{Ctrl, CtrlShift, Plain};
use crate::app::ui::commands::{About, CommandSection};
use crate::i18n::tr;

pub fn undo() -> About {
    About::new(CommandSection::History, tr!("command-undo"), tr!("command-undo-tip"))
        .keys(&[Plain(Key::U), Ctrl(Key::Z)])
}

pub fn redo() -> About {
    About::new(CommandSection::History, tr!("command-redo"), tr!("command-redo-tip")).keys(&[
        Plain(Key::R),
        CtrlShift(Key::Z),
        Ctrl(Key::Y),
    ])
}

pub fn show_first() -> About {
    About::new(CommandSection::Steps, tr!("command-show-first"), tr!("command-show-first-tip"))
        .keys(&[Plain(Key::Home)])
}

pub fn show_latest() -> About {
    About::new(CommandSection::Steps, tr!("command-show-latest"), tr!("command-show-latest-tip"))
        .keys(&[Plain(Key::End)])
}

pub fn step_back() -> About {
    About::new(CommandSection::Steps, tr!("command-step-back"), tr!("command-step-back-tip"))
        .keys(&[Plain(Key::ArrowLeft)])
}

pub fn step_forward() -> About {
    About::new(CommandSection::Steps, tr!("command-step-forward"), tr!("command-step-forward-tip"))
        .keys(&[Plain(Key::ArrowRight)])
}

pub fn play_on() -> About {
    About::new(CommandSection::Steps, tr!("command-play-on"), tr!("command-play-on-tip"))
}
