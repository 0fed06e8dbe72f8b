//! Asks before all progress is reset.

use bevy::prelude::*;

use crate::app::play::Learner;
use crate::app::ui::controls::{self, button};
use crate::app::ui::frame::DialogFrame;
use crate::app::ui::{Dialog, Gui, text};
use crate::i18n::tr;

pub fn ask(gui: Res<Gui>, mut dialog: ResMut<Dialog>, mut learner: ResMut<Learner>) {
    if *dialog != Dialog::ResetProgress {
        return;
    }
    // Enter presses the first button, so that is the one which loses nothing.
    let buttons =
        &[(button(tr!("progress-reset-no")), None), (button(tr!("progress-reset-yes")), Some(()))];
    let frame = DialogFrame { title: tr!("progress-reset-title"), width: 440.0, buttons };
    let reply = frame.show(&gui, |ui| {
        text::plain(tr!("progress-reset-loses")).show(ui);
        controls::caption(ui, tr!("progress-reset-keeps"));
    });
    if reply.closing(&mut dialog).is_some() {
        learner.reset();
    }
}
