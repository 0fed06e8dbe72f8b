//! What a player can ask for by a button, from More, or by a key. All three read one list.

mod coach_list;
mod coach_run;
mod list;
mod run;
mod shortcuts;
mod study_list;
mod study_run;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui};

pub use list::export_label;
pub use shortcuts::Shortcut;

use super::Layer;
use super::controls::{Button, Buttons, button};
use super::flow;
use crate::app::schedule::Screen;
use crate::record::Format;
use crate::rules::Level;

pub fn plugin(app: &mut App) {
    let systems = (
        list::make.before(Layer::Keys),
        shortcuts::read.after(Layer::Keys).before(Layer::Screen),
        ((study_run::run, coach_run::run).run_if(in_state(Screen::Game)), run::run)
            .chain()
            .in_set(Layer::Commands),
    );
    app.init_resource::<CommandList>().add_systems(EguiPrimaryContextPass, systems);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UiCommand {
    Back,
    More,
    Library,
    TopTen,
    Settings,
    FullScreen,
    Quit,
    Import,
    Backup,
    Filter,
    ManageCollection,
    Paste,
    Join,

    Undo,
    Redo,
    Hint,
    Pause,
    Restart,
    Resign,
    OfferDraw,
    StopMove,
    CancelMove,

    Invite,
    SendGame,
    TakeBack,
    Accept,
    Decline,

    Room,
    /// Locks or unlocks the room.
    LockRoom,
    PauseVote,
    ExtendVote,
    CloseVote,

    Rematch,
    Challenge(Level),
    BestMove,
    Review,
    NextMistake,
    CloseReview,
    CrowdReport,

    Moves,
    ShowFirst,
    ShowLatest,
    StepBack,
    StepForward,
    PlayBack,
    Speed,
    PlayOn,

    NextGame,
    PreviousGame,

    NewStudy,
    Study,
    CloseStudy,
    Engine,
    Sidestep(isize),
    Annotate,
    Promote,
    DeleteLine,
    FindGames,
    PlayFrom,
    Share,
    Tags,
    EditPosition,
    ClearBoard,
    ResetBoard,
    FinishEditing,
    CancelEditing,

    Learn,
    Nudge,
    Reveal,
    Explain,
    Retry,
    NextExercise,
    NextLesson,
    NextTurningPoint,
    LearnIdea,

    Flip,
    Aid,
    Overlay,
    Name,
    Export(Format),
    Help,
}

/// A command as it stands in this frame.
pub struct Entry {
    pub command: UiCommand,
    pub label: String,
    pub tooltip: String,
    pub shortcuts: &'static [Shortcut],
    /// For a screen reader, if the label is only a sign, or changes.
    name: Option<&'static str>,
    applies: bool,
    /// One that applies can still have nothing to do just now, as Undo has before the first move.
    is_enabled: bool,
    /// It has a place on the screen, or needs none.
    is_placed: bool,
}

impl Entry {
    /// The tooltip with its first shortcut.
    pub fn hint(&self) -> String {
        match self.shortcuts.first() {
            Some(shortcut) => format!("{} ({shortcut})", self.tooltip),
            None => self.tooltip.clone(),
        }
    }

    fn button(&self) -> Button {
        button(&self.label).known_as(self.name.unwrap_or(&self.label)).enabled(self.is_enabled)
    }
}

/// It is made anew for each frame.
#[derive(Resource, Default)]
pub struct CommandList {
    entries: Vec<Entry>,
    pressed: Vec<UiCommand>,
}

/// Commands that stand side by side, and the one that is the main thing to do.
#[derive(Clone, Default)]
pub struct Group {
    pub commands: Vec<UiCommand>,
    pub main: Option<UiCommand>,
}

impl Group {
    pub fn of(commands: impl Into<Vec<UiCommand>>) -> Self {
        Self { commands: commands.into(), main: None }
    }

    /// Adds the main command at the end.
    pub fn then(mut self, main: UiCommand) -> Self {
        self.commands.push(main);
        Self { main: Some(main), ..self }
    }
}

impl CommandList {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Its entry, if it applies.
    pub fn get(&self, command: UiCommand) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.command == command && entry.applies)
    }

    pub fn press(&mut self, command: UiCommand) {
        self.pressed.push(command);
    }

    /// Keeps it out of More, since something on the screen stands for it.
    pub fn place(&mut self, command: UiCommand) {
        let entries = self.entries.iter_mut();
        entries.filter(|entry| entry.command == command).for_each(|entry| entry.is_placed = true);
    }

    /// What could be done now, and has no place on the screen.
    pub fn unplaced(&self) -> Group {
        let entries = self.entries.iter().filter(|it| it.applies && it.is_enabled && !it.is_placed);
        Group::of(Vec::from_iter(entries.map(|entry| entry.command)))
    }

    /// Lends the buttons of those in a group that apply.
    pub fn with_buttons<R>(&self, group: &Group, act: impl FnOnce(Buttons<UiCommand>) -> R) -> R {
        let entries = group.commands.iter().filter_map(|&command| self.get(command));
        let entries = Vec::from_iter(entries.map(|entry| (entry, entry.hint())));
        let buttons = entries.iter().map(|(entry, hint)| {
            let is_main = group.main == Some(entry.command);
            (entry.button().tooltip(hint).primary(is_main), entry.command)
        });
        act(Buttons(&Vec::from_iter(buttons)))
    }

    /// Its button's size where there is room to spare.
    pub fn size(&self, ui: &Ui, command: UiCommand) -> egui::Vec2 {
        self.get(command).map_or(egui::Vec2::ZERO, |entry| entry.button().size(ui))
    }

    pub fn least_width(&self, ui: &Ui, group: &Group) -> f32 {
        self.with_buttons(group, |buttons| buttons.least_width(ui))
    }

    pub fn height(&self, ui: &Ui, group: &Group, width: f32) -> f32 {
        self.with_buttons(group, |buttons| buttons.height(ui, width))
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
        let clicked = self.with_buttons(group, |buttons| buttons.put(ui, area));
        self.pressed.extend(clicked);
        group.commands.iter().for_each(|&command| self.place(command));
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
