//! Every command, with this frame's offers and presses.

use bevy::prelude::*;

use super::offer::CommandAction;
use super::{About, CommandId, CommandOffer, CommandSet, Group, Shortcut};
use crate::app::ui::controls::{Button, ButtonStyle, button};
use crate::i18n::{Phrase, tr};

#[derive(Resource, Default)]
pub struct CommandList {
    /// The commands are in the order of their sections.
    entries: Vec<CommandEntry>,
    pressed: Vec<CommandId>,
}

pub struct CommandEntry {
    pub(super) id: CommandId,
    pub(super) about: About,
    /// A command that does not apply in this frame has none.
    offer: Option<CommandOffer>,
}

impl CommandEntry {
    /// What a screen reader calls the command.
    pub fn name(&self) -> &Phrase {
        self.offer.as_ref().and_then(|offer| offer.name.as_ref()).unwrap_or(&self.about.label)
    }

    pub fn label(&self) -> &Phrase {
        self.offer.as_ref().and_then(|offer| offer.label.as_ref()).unwrap_or(self.name())
    }

    pub fn tooltip(&self) -> &Phrase {
        self.offer.as_ref().and_then(|offer| offer.tooltip.as_ref()).unwrap_or(&self.about.tooltip)
    }

    pub fn shortcuts(&self) -> &'static [Shortcut] {
        self.offer.as_ref().and_then(|offer| offer.shortcuts).unwrap_or(self.about.shortcuts)
    }

    /// The tooltip with the command's first shortcut.
    pub fn hint(&self) -> Phrase {
        let tooltip = self.tooltip().clone();
        match self.shortcuts().first() {
            Some(shortcut) => tr!("command-tip-with-key", tip = tooltip, key = shortcut.phrase()),
            None => tooltip,
        }
    }

    pub(super) fn button(&self, style: ButtonStyle) -> Button {
        let is_enabled = self.offer.as_ref().is_some_and(|offer| offer.is_enabled);
        let button =
            button(self.label()).known_as(self.name()).tooltip(self.hint()).enabled(is_enabled);
        let icon = self.offer.as_ref().and_then(|offer| offer.icon).or(self.about.icon);
        match (icon, style) {
            (Some(icon), ButtonStyle::Boxed) if self.about.needs_no_label => {
                button.with_icon(icon, ButtonStyle::IconInBox)
            }
            (Some(icon), _) => button.with_icon(icon, style),
            (None, ButtonStyle::MenuLine) => button.in_menu(),
            (None, _) => button,
        }
    }
}

impl CommandList {
    pub(super) fn add_set<C: CommandSet>(&mut self) {
        for &command in C::ALL {
            self.entries.push(CommandEntry {
                id: command.id(),
                about: command.about(),
                offer: None,
            });
        }
        self.entries.sort_by_key(|entry| entry.about.section);
    }

    pub(super) fn withdraw_offers(&mut self) {
        for entry in &mut self.entries {
            entry.offer = None;
        }
    }

    /// Asks about each command of a set whether it applies in this frame, and what it does.
    pub fn offer<C: CommandSet>(&mut self, offer: impl Fn(C) -> Option<CommandOffer>) {
        for &command in C::ALL {
            if let Some(entry) = self.entry_mut(command.id()) {
                entry.offer = offer(command);
            }
        }
    }

    fn entry_mut(&mut self, command: CommandId) -> Option<&mut CommandEntry> {
        self.entries.iter_mut().find(|entry| entry.id == command)
    }

    pub(super) fn on_offer(&self) -> impl Iterator<Item = &CommandEntry> {
        self.entries.iter().filter(|entry| entry.offer.is_some())
    }

    /// The command's entry, if it applies.
    pub fn get(&self, command: impl Into<CommandId>) -> Option<&CommandEntry> {
        let command = command.into();
        self.on_offer().find(|entry| entry.id == command)
    }

    /// Every command that has a key, whether it applies or not. One that several modes have is
    /// listed once.
    pub fn with_shortcuts(&self) -> Vec<&CommandEntry> {
        let mut listed: Vec<&CommandEntry> = Vec::new();
        for entry in self.entries.iter().filter(|entry| !entry.shortcuts().is_empty()) {
            if listed.iter().all(|earlier| earlier.tooltip() != entry.tooltip()) {
                listed.push(entry);
            }
        }
        listed
    }

    pub fn press(&mut self, command: impl Into<CommandId>) {
        self.pressed.push(command.into());
    }

    pub(super) fn take_pressed(&mut self) -> Vec<CommandAction> {
        let pressed = std::mem::take(&mut self.pressed);
        let offers = pressed.into_iter().filter_map(|command| self.get(command)?.offer.as_ref());
        offers.map(|offer| offer.action.clone()).collect()
    }

    /// Keeps a command out of More, since something on the screen stands for it.
    pub fn place(&mut self, command: impl Into<CommandId>) {
        if let Some(offer) = self.entry_mut(command.into()).and_then(|entry| entry.offer.as_mut()) {
            offer.is_placed = true;
        }
    }

    /// What could be done now, and has no place on the screen.
    pub fn unplaced(&self) -> Group {
        let needs_place = |offer: &CommandOffer| offer.is_enabled && !offer.is_placed;
        let entries = self.entries.iter();
        Group::of(entries.filter(|it| it.offer.as_ref().is_some_and(needs_place)).map(|it| it.id))
    }
}
