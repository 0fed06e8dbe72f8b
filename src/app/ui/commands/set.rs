//! What is always true of a command: its identity, words, keys and place in the list.

use std::any::TypeId;

use super::Shortcut;
use crate::app::ui::icon::Icon;
use crate::i18n::Phrase;

/// Declares an enum of commands, in the order in which they are listed.
macro_rules! command_set {
    ($(#[$meta:meta])* pub enum $Set:ident { $($(#[$doc:meta])* $Command:ident),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $Set { $($(#[$doc])* $Command),+ }

        impl $crate::app::ui::commands::AllCommands for $Set {
            const ALL: &[Self] = &[$(Self::$Command),+];

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}

pub(in crate::app::ui) use command_set;

/// [`command_set!`] implements this, so that no command can be left out.
pub trait AllCommands: Copy + 'static {
    const ALL: &[Self];

    fn index(self) -> usize;
}

/// The commands of one mode or screen.
pub trait CommandSet: AllCommands {
    fn about(self) -> About;

    fn id(self) -> CommandId {
        CommandId { set: TypeId::of::<Self>(), index: self.index() }
    }
}

/// Names a command of any set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CommandId {
    set: TypeId,
    index: usize,
}

impl<C: CommandSet> From<C> for CommandId {
    fn from(command: C) -> Self {
        command.id()
    }
}

/// More and the key help list commands by section, whichever set they come from. Of two commands
/// that share a key, the first that is on offer gets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CommandSection {
    /// The ways out of a move, a mode or a screen.
    Leaving,
    History,
    Play,
    Friends,
    Vote,
    Outcome,
    Steps,
    OtherViews,
    /// What only the present mode has.
    Mode,
    Tools,
    Help,
    App,
    Last,
}

pub struct About {
    pub(super) section: CommandSection,
    /// An offer may show another label, but a screen reader is given this one, unless the offer
    /// renames the command.
    pub(super) label: Phrase,
    pub(super) tooltip: Phrase,
    pub(super) icon: Option<Icon>,
    pub(super) needs_no_label: bool,
    pub(super) shortcuts: &'static [Shortcut],
    /// Most keys do nothing while a dialog is open or a field has the focus.
    pub(super) works_in_dialogs: bool,
}

impl About {
    pub fn new(section: CommandSection, label: Phrase, tooltip: Phrase) -> Self {
        Self {
            section,
            label,
            tooltip,
            icon: None,
            needs_no_label: false,
            shortcuts: &[],
            works_in_dialogs: false,
        }
    }

    /// The icon shows wherever the command's [`Group`](super::Group) has a style with icons.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Lets the icon stand for the label in a box, for a sign that everyone knows, such as an arrow.
    pub fn without_label(self) -> Self {
        Self { needs_no_label: true, ..self }
    }

    pub fn keys(self, shortcuts: &'static [Shortcut]) -> Self {
        Self { shortcuts, ..self }
    }

    pub fn even_in_dialogs(self) -> Self {
        Self { works_in_dialogs: true, ..self }
    }
}
