//! The commands of each mode of the open game.
//!
//! Each file but `shared` has an enum of commands, what is always true of them, and a system that
//! offers them with their actions. That system runs only while the open game has the components
//! that it asks for, such as those of one mode.

mod board;
mod confirming;
mod editing;
mod exercise;
mod playing;
mod record;
mod replaying;
mod reviewing;
mod shared;
mod studying;
mod voting;

use bevy::prelude::*;

pub use board::BoardCommand;
pub use confirming::ConfirmCommand;
pub use editing::EditCommand;
pub use exercise::ExerciseCommand;
pub use playing::PlayCommand;
pub use record::{RecordCommand, export_label};
pub use replaying::ReplayCommand;
pub use reviewing::ReviewCommand;
pub use studying::StudyCommand;
pub use voting::VoteCommand;

use super::commands::add_set;

/// Within a section of the list, commands stand in the order in which their sets are added.
pub fn plugin(app: &mut App) {
    add_set::<BoardCommand, _>(app, board::offer);
    add_set::<ConfirmCommand, _>(app, confirming::offer);
    add_set::<RecordCommand, _>(app, record::offer);
    add_set::<PlayCommand, _>(app, playing::offer);
    add_set::<VoteCommand, _>(app, voting::offer);
    add_set::<ReplayCommand, _>(app, replaying::offer);
    add_set::<StudyCommand, _>(app, studying::offer);
    add_set::<EditCommand, _>(app, editing::offer);
    add_set::<ExerciseCommand, _>(app, exercise::offer);
    add_set::<ReviewCommand, _>(app, reviewing::offer);
}
