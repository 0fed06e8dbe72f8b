//! A game's small dialogs: more things to do, pause, and "are you sure?".

use bevy::prelude::*;

use super::GameView;
use crate::app::library::Library;
use crate::app::play::PlayAction;
use crate::app::styles::PlayerStyles;
use crate::app::ui::commands::{CommandList, Group};
use crate::app::ui::controls::{ButtonStyle, button};
use crate::app::ui::flow::{self, Places};
use crate::app::ui::frame::DialogFrame;
use crate::app::ui::{Dialog, Gui, text};
use crate::i18n::tr;
use crate::record::Declared;

/// Shows every command that applies, and that the screen has no place for.
pub fn more(gui: Res<Gui>, mut list: ResMut<CommandList>, mut dialog: ResMut<Dialog>) {
    if *dialog != Dialog::More {
        return;
    }
    let buttons = &[(button(tr!("button-close")), None)];
    let frame = DialogFrame::<()> { title: tr!("ask-more-title"), width: 540.0, buttons };
    let reply = frame.show(&gui, |ui| {
        let style = ButtonStyle::MenuLine;
        let commands = list.unplaced().commands;
        let line = |index: usize| Group::of([commands[index]]).styled(style);
        let widest = flow::greatest((0..commands.len()).map(|it| list.least_width(ui, &line(it))));
        let width = ui.available_width();
        let across = flow::across(width, widest, 0.0, commands.len());
        let height = |index, width| list.height(ui, &line(index), width);
        let places = Places::grid(width, across, 0.0, commands.len(), height);
        for (index, area) in places.allocate(ui).enumerate() {
            list.put(ui, area, &line(index));
        }
    });
    reply.closing(&mut dialog);
}

pub fn paused(gui: Res<Gui>, mut dialog: ResMut<Dialog>) {
    if *dialog != Dialog::Paused {
        return;
    }
    let buttons = &[(button(tr!("ask-resume")), None)];
    let frame = DialogFrame::<()> { title: tr!("ask-paused-title"), width: 360.0, buttons };
    let reply = frame.show(&gui, |ui| text::plain(tr!("ask-paused-detail")).show(ui));
    reply.closing(&mut dialog);
}

pub fn confirm(
    gui: Res<Gui>,
    styles: Res<PlayerStyles>,
    library: Res<Library>,
    view: GameView,
    mut dialog: ResMut<Dialog>,
    mut actions: MessageWriter<PlayAction>,
) {
    let Dialog::Confirm(action) = *dialog else { return };
    let (title, detail, yes) = match action {
        PlayAction::Declare(Declared::Resigned(seat)) => {
            let detail = tr!("ask-resign-detail", player = &styles[seat].name);
            (tr!("ask-resign-title"), detail, tr!("ask-resign-yes"))
        }
        PlayAction::Declare(_) => {
            let detail = tr!("ask-draw-detail", players = styles.list());
            (tr!("ask-draw-title"), detail, tr!("ask-draw-yes"))
        }
        _ => {
            let is_lost =
                view.current.is_lost_by_restart() || library.is_unstored(&view.current.id);
            let detail = if is_lost { tr!("ask-restart-lost") } else { tr!("ask-restart-kept") };
            (tr!("ask-restart-title"), detail, tr!("ask-restart-yes"))
        }
    };
    let buttons = &[(button(tr!("ask-keep-playing")), None), (button(yes), Some(action))];
    let frame = DialogFrame { title, width: 420.0, buttons };
    let reply = frame.show(&gui, |ui| text::plain(detail).show(ui));
    if let Some(action) = reply.closing(&mut dialog) {
        actions.write(action);
    }
}
