//! What a player can ask for by a button, from More, or by a key. All three read one list.
//!
//! This module knows no command. Each mode and screen has a [`CommandSet`] of its own, and a system
//! that offers those of its commands that apply in this frame, each with its action.

mod buttons;
mod list;
mod offer;
mod set;
mod shortcuts;

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use buttons::Group;
pub use list::CommandList;
pub use offer::CommandOffer;
pub(super) use set::command_set;
pub use set::{About, AllCommands, CommandId, CommandSection, CommandSet};
pub use shortcuts::Shortcut;

use super::{Dialog, Gui, Layer};

pub fn plugin(app: &mut App) {
    let withdraw_offers = |mut list: ResMut<CommandList>| list.withdraw_offers();
    let systems = (
        withdraw_offers.before(Layer::Offers),
        shortcuts::read.after(Layer::Keys).before(Layer::Screen),
        run_pressed.in_set(Layer::Commands),
    );
    app.init_resource::<CommandList>().add_systems(EguiPrimaryContextPass, systems);
}

/// Adds a set of commands, and the system that offers them.
pub fn add_set<C: CommandSet, M>(
    app: &mut App,
    offer: impl IntoScheduleConfigs<ScheduleSystem, M>,
) {
    app.world_mut().resource_mut::<CommandList>().add_set::<C>();
    app.add_systems(EguiPrimaryContextPass, offer.in_set(Layer::Offers));
}

fn run_pressed(world: &mut World) {
    for action in world.resource_mut::<CommandList>().take_pressed() {
        world.resource::<Gui>().request_repaint();
        let mut dialog = world.resource_mut::<Dialog>();
        if *dialog == Dialog::More {
            dialog.close();
        }
        action(world);
    }
}
