//! The place that shows how the player is getting on.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::app_commands::AppCommand;
use super::commands::CommandList;
use super::icon::Icon;
use super::link_row::LinkRow;
use super::page::PlacePage;
use super::places::Place;
use super::{Gui, Layer};
use crate::app::schedule::Screen;
use crate::i18n::tr;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Layer::Screen).run_if(in_state(Screen::Progress)),
    );
}

fn show(gui: Res<Gui>, mut list: ResMut<CommandList>) {
    PlacePage::new(Place::Progress).show(&gui, &mut list, |ui, list| {
        let top_ten = LinkRow {
            detail: Some(tr!("command-top-ten-tip")),
            ..LinkRow::new(Icon::TIMER, tr!("command-top-ten"))
        };
        if top_ten.show(ui) {
            list.press(AppCommand::TopTen);
        }
    });
}
