//! A command that applies in this frame, with what it does.

use std::sync::Arc;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use super::Shortcut;
use crate::app::schedule::Screen;
use crate::app::ui::Dialog;
use crate::app::ui::icon::Icon;
use crate::i18n::Phrase;

/// A held key can press a command several times in one frame, so an action can run more than once.
pub(super) type CommandAction = Arc<dyn Fn(&mut World) + Send + Sync>;

#[must_use]
pub struct CommandOffer {
    pub(super) action: CommandAction,
    /// A command that applies can still have nothing to do just now, as Undo has before the first
    /// move. Its key still runs the action, which then does nothing or says why not.
    pub(super) is_enabled: bool,
    /// The command has a place on the screen, or needs none in More.
    pub(super) is_placed: bool,
    pub(super) label: Option<Phrase>,
    pub(super) name: Option<Phrase>,
    pub(super) tooltip: Option<Phrase>,
    pub(super) icon: Option<Icon>,
    pub(super) shortcuts: Option<&'static [Shortcut]>,
}

/// Each of these makes an offer from its action.
impl CommandOffer {
    pub fn doing(action: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self {
            action: Arc::new(action),
            is_enabled: true,
            is_placed: false,
            label: None,
            name: None,
            tooltip: None,
            icon: None,
            shortcuts: None,
        }
    }

    pub fn sending(message: impl Message + Clone) -> Self {
        Self::doing(move |world| {
            world.write_message(message.clone());
        })
    }

    pub fn opening(dialog: Dialog) -> Self {
        Self::doing(move |world| *world.resource_mut::<Dialog>() = dialog.clone())
    }

    pub fn going_to(screen: Screen) -> Self {
        Self::doing(move |world| NextState::set_if_neq(&mut world.resource_mut(), screen))
    }

    /// Changes a resource, or a component of the open game.
    pub fn changing<C: Component<Mutability = Mutable>>(
        change: impl Fn(&mut C) + Send + Sync + 'static,
    ) -> Self {
        Self::doing(move |world| {
            for mut value in world.query::<&mut C>().iter_mut(world) {
                change(&mut value);
            }
        })
    }

    pub fn running<M>(system: impl IntoSystem<(), (), M> + Copy + Send + Sync + 'static) -> Self {
        Self::doing(move |world| {
            world.run_system_cached(system).expect("a command is offered only where it can run");
        })
    }
}

impl CommandOffer {
    /// Makes the offer only if the command applies.
    pub fn when(self, applies: bool) -> Option<Self> {
        applies.then_some(self)
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn not_in_more(self) -> Self {
        Self { is_placed: true, ..self }
    }

    /// Shows a sign or a state on the button. A screen reader still gives the command's name.
    pub fn shown_as(self, label: Phrase) -> Self {
        Self { label: Some(label), ..self }
    }

    /// Gives the command another name for now, on its button and for a screen reader.
    pub fn renamed(self, name: Phrase) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn shown_as_if(self, condition: bool, label: Phrase) -> Self {
        if condition { self.shown_as(label) } else { self }
    }

    pub fn renamed_if(self, condition: bool, name: Phrase) -> Self {
        if condition { self.renamed(name) } else { self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn tooltip(self, tooltip: Phrase) -> Self {
        Self { tooltip: Some(tooltip), ..self }
    }

    /// Lets Enter press the command, while it is the main thing to do.
    pub fn on_enter_if(self, is_main: bool) -> Self {
        const ENTER: &[Shortcut] = &[Shortcut::Plain(bevy_egui::egui::Key::Enter)];
        Self { shortcuts: is_main.then_some(ENTER), ..self }
    }

    /// Closes whichever dialog the command was pressed in.
    pub fn closing_dialog(self) -> Self {
        let action = self.action.clone();
        let closing = move |world: &mut World| {
            world.resource_mut::<Dialog>().close();
            action(world);
        };
        Self { action: Arc::new(closing), ..self }
    }
}
