//! Keys that stand for commands.

use std::fmt;

use bevy::prelude::*;
use bevy_egui::egui::{Event, Key, Modifiers};

use super::{CommandList, UiCommand};
use crate::app::platform;
use crate::app::ui::{Dialog, Gui};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    Plain(Key),
    /// With Cmd on a Mac.
    Ctrl(Key),
    CtrlShift(Key),
}

impl fmt::Display for Shortcut {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.name(platform::is_mac()))
    }
}

impl Shortcut {
    fn name(self, is_mac: bool) -> String {
        let command = if is_mac { "Cmd" } else { "Ctrl" };
        match self {
            Self::Plain(Key::Escape) => "Esc".into(),
            Self::Plain(key) => key.name().into(),
            Self::Ctrl(key) => format!("{command}+{}", key.name()),
            Self::CtrlShift(key) => format!("{command}+Shift+{}", key.name()),
        }
    }

    fn of(event: &Event) -> Option<Self> {
        match *event {
            Event::Paste(_) => Some(Self::Ctrl(Key::V)),
            // The text follows, if there is any.
            Event::Key { key: Key::V, modifiers: Modifiers { command: true, .. }, .. } => None,
            Event::Key { key, modifiers, pressed: true, .. } if !modifiers.alt => {
                Some(match (modifiers.command, modifiers.shift) {
                    (false, _) => Self::Plain(key),
                    (true, false) => Self::Ctrl(key),
                    (true, true) => Self::CtrlShift(key),
                })
            }
            _ => None,
        }
    }

    /// Whether a button that has the focus takes it.
    fn is_for_buttons(self) -> bool {
        use Key::*;
        matches!(self, Self::Plain(Enter | Space | Escape | ArrowLeft | ArrowRight))
    }
}

pub(super) fn read(
    gui: Res<Gui>,
    dialog: Res<Dialog>,
    mut list: ResMut<CommandList>,
    mut had_focus: Local<bool>,
) {
    // egui has already let Esc take the focus from a button, and that is all that it should do.
    let has_focus = std::mem::replace(&mut *had_focus, gui.has_focus()) || gui.has_focus();
    let is_free = dialog.is_closed() && !gui.text_edit_focused();
    let shortcuts = gui.input(|input| Vec::from_iter(input.events.iter().filter_map(Shortcut::of)));
    for shortcut in shortcuts.into_iter().filter(|it| !(has_focus && it.is_for_buttons())) {
        let entries =
            list.entries.iter().filter(|it| it.applies && it.shortcuts.contains(&shortcut));
        let command =
            entries.map(|it| it.command).find(|&it| is_free || it == UiCommand::FullScreen);
        list.pressed.extend(command);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mac_has_cmd_in_the_place_of_ctrl() {
        let undo = |modifiers| {
            Shortcut::of(&Event::Key {
                key: Key::Z,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers,
            })
        };
        let undo = undo(Modifiers::MAC_CMD | Modifiers::COMMAND).unwrap();
        assert_eq!([true, false].map(|is_mac| undo.name(is_mac)), ["Cmd+Z", "Ctrl+Z"]);
    }
}
