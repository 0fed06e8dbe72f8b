//! Applies the clicks on the board to the position that is being set up.

use bevy::prelude::*;

use super::pointer::Gesture;
use super::position_editor;
use crate::app::play::{Editing, Flipped};
use crate::app::schedule::Phase;

pub fn plugin(app: &mut App) {
    app.configure_sets(Update, Phase::Input.run_if(not(any_with_component::<Editing>)))
        .add_systems(Update, use_tool.after(super::pointer::deliver).in_set(Phase::Pointer));
}

fn use_tool(
    mut gestures: MessageReader<Gesture>,
    flipped: Single<&Flipped>,
    mut editing: Single<&mut Editing>,
) {
    for gesture in gestures.read() {
        if let Some(at) = gesture.click() {
            let tool = editing.tool;
            position_editor(&mut editing.draft.setup).use_tool(tool, at, flipped.0);
        }
    }
}
