//! The words and keys of commands that several modes have. Each mode gives them its own action.

use bevy_egui::egui::Key;

use crate::app::ui::commands::Shortcut::{Ctrl, CtrlShift, Plain};
use crate::app::ui::commands::{About, CommandSection};
use crate::app::ui::icon::Icon;
use crate::i18n::tr;

pub fn undo() -> About {
    About::new(CommandSection::History, tr!("command-undo"), tr!("command-undo-tip"))
        .icon(Icon::ARROW_U_UP_LEFT)
        .keys(&[Plain(Key::U), Ctrl(Key::Z)])
}

pub fn redo() -> About {
    About::new(CommandSection::History, tr!("command-redo"), tr!("command-redo-tip"))
        .icon(Icon::ARROW_U_UP_RIGHT)
        .keys(&[Plain(Key::R), CtrlShift(Key::Z), Ctrl(Key::Y)])
}

pub fn show_first() -> About {
    About::new(CommandSection::Steps, tr!("command-show-first"), tr!("command-show-first-tip"))
        .icon(Icon::CARET_LINE_LEFT)
        .keys(&[Plain(Key::Home)])
}

pub fn show_latest() -> About {
    About::new(CommandSection::Steps, tr!("command-show-latest"), tr!("command-show-latest-tip"))
        .icon(Icon::CARET_LINE_RIGHT)
        .keys(&[Plain(Key::End)])
}

pub fn step_back() -> About {
    About::new(CommandSection::Steps, tr!("command-step-back"), tr!("command-step-back-tip"))
        .icon(Icon::CARET_LEFT)
        .without_label()
        .keys(&[Plain(Key::ArrowLeft)])
}

pub fn step_forward() -> About {
    About::new(CommandSection::Steps, tr!("command-step-forward"), tr!("command-step-forward-tip"))
        .icon(Icon::CARET_RIGHT)
        .without_label()
        .keys(&[Plain(Key::ArrowRight)])
}

pub fn play_on() -> About {
    About::new(CommandSection::Steps, tr!("command-play-on"), tr!("command-play-on-tip"))
        .icon(Icon::GIT_BRANCH)
}
