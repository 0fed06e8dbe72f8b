//! The commands of the four places, and those that every screen has.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::commands::Shortcut::{Ctrl, Plain};
use super::commands::{
    self, About, CommandList, CommandOffer, CommandSection, CommandSet, command_set,
};
use super::icon::Icon;
use super::navigation::Navigation;
use super::{Dialog, Gui};
use crate::app::online::TextPasted;
use crate::app::platform;
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::i18n::tr;

pub fn plugin(app: &mut App) {
    commands::add_set::<AppCommand, _>(app, offer);
}

command_set! {
    pub enum AppCommand {
        Back,
        NewStudy,
        TopTen,
        Join,
        Paste,
        Settings,
        Quit,
        FullScreen,
    }
}

impl CommandSet for AppCommand {
    fn about(self) -> About {
        let about = |label, tooltip| About::new(CommandSection::App, label, tooltip);
        match self {
            Self::Back => {
                About::new(CommandSection::Leaving, tr!("command-back"), tr!("command-back-tip"))
                    .icon(Icon::CARET_LEFT)
                    .keys(&[Plain(Key::Escape)])
            }
            Self::NewStudy => {
                about(tr!("command-new-study"), tr!("command-new-study-tip")).icon(Icon::FLASK)
            }
            Self::TopTen => about(tr!("command-top-ten"), tr!("command-top-ten-tip")),
            Self::Join => about(tr!("command-join"), tr!("command-join-tip")).icon(Icon::SIGN_IN),
            Self::Paste => {
                about(tr!("command-paste"), tr!("command-paste-tip")).keys(&[Ctrl(Key::V)])
            }
            Self::Settings => {
                about(tr!("command-settings"), tr!("command-settings-tip")).icon(Icon::GEAR)
            }
            Self::Quit => about(tr!("command-quit"), tr!("command-quit-tip")),
            Self::FullScreen => {
                // A browser has its own full screen, with the same key.
                let keys: &[_] = if platform::IS_DESKTOP { &[Plain(Key::F11)] } else { &[] };
                about(tr!("command-full-screen"), tr!("command-full-screen-tip"))
                    .keys(keys)
                    .even_in_dialogs()
            }
        }
    }
}

fn offer(navigation: Navigation, mut list: ResMut<CommandList>) {
    let is_menu = navigation.screen() == Screen::Menu;
    let parent = navigation.parent();
    list.offer(|command| match command {
        AppCommand::Back => CommandOffer::running(go_back)
            .renamed_if(navigation.leads_to_menu(), tr!("command-menu"))
            .renamed_if(navigation.leads_to_summary(), tr!("command-back-to-summary"))
            .when(parent.is_some()),
        AppCommand::NewStudy => {
            CommandOffer::opening(Dialog::NewStudy).when(navigation.screen() == Screen::Library)
        }
        AppCommand::TopTen => {
            CommandOffer::going_to(Screen::TopTen).when(navigation.screen() == Screen::Progress)
        }
        AppCommand::Join => CommandOffer::opening(Dialog::Join).when(is_menu),
        AppCommand::Paste => CommandOffer::running(paste).when(navigation.screen() != Screen::Game),
        AppCommand::Settings => Some(CommandOffer::opening(Dialog::Settings)),
        AppCommand::Quit => {
            CommandOffer::sending(AppExit::Success).when(platform::IS_DESKTOP && is_menu)
        }
        AppCommand::FullScreen => {
            CommandOffer::running(toggle_full_screen).not_in_more().when(platform::IS_DESKTOP)
        }
    });
}

fn go_back(mut navigation: Navigation) {
    navigation.go_back();
}

pub fn paste(gui: Res<Gui>, mut pastes: MessageWriter<TextPasted>) {
    pastes.write_batch(gui.pasted_text().map(TextPasted));
}

fn toggle_full_screen(mut settings: ResMut<Settings>) {
    settings.full_screen = !settings.full_screen;
}
