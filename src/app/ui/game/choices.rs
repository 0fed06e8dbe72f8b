//! A game's small dialogs: more things to do, pause, and "are you sure?".

use bevy::prelude::*;

use super::GameView;
use crate::app::library::Library;
use crate::app::play::Action;
use crate::app::styles::PlayerStyles;
use crate::app::ui::commands::{CommandList, Group};
use crate::app::ui::controls::button;
use crate::app::ui::frame::Frame;
use crate::app::ui::{Dialog, Gui, text};
use crate::record::Declared;

/// Every command that applies, and that the screen has no place for.
pub fn more(gui: Res<Gui>, mut list: ResMut<CommandList>, mut dialog: ResMut<Dialog>) {
    if *dialog != Dialog::More {
        return;
    }
    let frame =
        Frame::<()> { title: "This game", width: 460.0, buttons: &[(button("Close"), None)] };
    let reply = frame.show(&gui, |ui| {
        for pair in list.unplaced().commands.chunks(2) {
            list.show(ui, &Group::of(pair));
        }
    });
    reply.closing(&mut dialog);
}

pub fn paused(gui: Res<Gui>, mut dialog: ResMut<Dialog>) {
    if *dialog == Dialog::Paused {
        let frame =
            Frame::<()> { title: "Paused", width: 360.0, buttons: &[(button("Resume"), None)] };
        frame
            .show(&gui, |ui| {
                text::plain("The clock is stopped, and the board is covered.").show(ui)
            })
            .closing(&mut dialog);
    }
}

pub fn confirm(
    gui: Res<Gui>,
    styles: Res<PlayerStyles>,
    library: Res<Library>,
    view: GameView,
    mut dialog: ResMut<Dialog>,
    mut actions: MessageWriter<Action>,
) {
    let Dialog::Confirm(action) = *dialog else { return };
    let (title, detail, yes) = match action {
        Action::Declare(Declared::Resigned(seat)) => {
            ("Resign?", format!("{} gives up the game.", styles[seat].name), "Yes, resign")
        }
        Action::Declare(_) => {
            ("A draw?", format!("The game ends if {} agree.", styles.list()), "We agree")
        }
        _ if !view.current.is_lost_by_restart() && !library.is_unstored(&view.current.id) => {
            ("Start again?", "This game stays in Saved games.".into(), "Start again")
        }
        _ => ("Start again?", "The moves so far will be lost.".into(), "Start again"),
    };
    let buttons = &[(button("Keep playing"), None), (button(yes), Some(action))];
    let reply =
        Frame { title, width: 420.0, buttons }.show(&gui, |ui| text::plain(detail).show(ui));
    actions.write_batch(reply.closing(&mut dialog));
}
