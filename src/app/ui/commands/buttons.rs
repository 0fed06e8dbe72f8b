//! Commands as buttons on the screen.

use bevy_egui::egui::{self, Ui};

use super::{CommandId, CommandList};
use crate::app::ui::controls::{Button, ButtonStyle, Buttons};
use crate::app::ui::flow;

/// Commands that stand side by side, and the one that is the main thing to do. A command that does
/// not apply gets no button.
#[derive(Clone, Default)]
pub struct Group {
    pub commands: Vec<CommandId>,
    pub main: Option<CommandId>,
    pub style: ButtonStyle,
}

impl Group {
    pub fn of(commands: impl IntoIterator<Item = impl Into<CommandId>>) -> Self {
        Self::default().and(commands)
    }

    /// Adds more commands, which may be of another set.
    pub fn and(mut self, commands: impl IntoIterator<Item = impl Into<CommandId>>) -> Self {
        self.commands.extend(commands.into_iter().map(Into::into));
        self
    }

    pub fn styled(self, style: ButtonStyle) -> Self {
        Self { style, ..self }
    }

    /// Adds the main command at the end.
    pub fn then(self, main: impl Into<CommandId>) -> Self {
        let main = main.into();
        Self { main: Some(main), ..self.and([main]) }
    }
}

impl CommandList {
    fn buttons(&self, group: &Group) -> Vec<(Button, CommandId)> {
        let entries = group.commands.iter().filter_map(|&command| self.get(command));
        entries
            .map(|entry| {
                (entry.button(group.style).primary(group.main == Some(entry.id)), entry.id)
            })
            .collect()
    }

    /// The size of a command's button where there is room to spare.
    pub fn size(&self, ui: &Ui, command: impl Into<CommandId>) -> egui::Vec2 {
        self.size_in_style(ui, command, ButtonStyle::Boxed)
    }

    pub fn size_in_style(
        &self,
        ui: &Ui,
        command: impl Into<CommandId>,
        style: ButtonStyle,
    ) -> egui::Vec2 {
        self.get(command).map_or(egui::Vec2::ZERO, |entry| entry.button(style).size(ui))
    }

    pub fn least_width(&self, ui: &Ui, group: &Group) -> f32 {
        Buttons(&self.buttons(group)).least_width(ui)
    }

    pub fn height(&self, ui: &Ui, group: &Group, width: f32) -> f32 {
        Buttons(&self.buttons(group)).height(ui, width)
    }

    /// As much of a group as fits on one line. The main command stays, and More gets the last others.
    pub fn fitted(&self, ui: &Ui, mut group: Group, width: f32) -> Group {
        while self.least_width(ui, &group) > width
            && let Some(last) = group.commands.iter().rposition(|&it| Some(it) != group.main)
        {
            group.commands.remove(last);
        }
        group
    }

    pub fn put(&mut self, ui: &mut Ui, area: egui::Rect, group: &Group) {
        if let Some(clicked) = Buttons(&self.buttons(group)).put(ui, area) {
            self.press(clicked);
        }
        for &command in &group.commands {
            self.place(command);
        }
    }

    /// Puts as much of a group as fits on one line, and cuts that off the bottom of an area.
    pub fn put_at_foot(&mut self, ui: &mut Ui, area: &mut egui::Rect, group: Group) {
        let group = self.fitted(ui, group, area.width());
        let height = self.height(ui, &group, area.width());
        self.put(ui, flow::take_bottom(area, height), &group);
    }

    /// Adds a group to the layout.
    pub fn show(&mut self, ui: &mut Ui, group: &Group) {
        let area = flow::strip(ui, self.height(ui, group, ui.available_width()));
        self.put(ui, area, group);
    }
}
