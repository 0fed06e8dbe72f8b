//! Hands the position or the game on: as text, as a link, or as a picture.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::app::notices::Notices;
use crate::app::online::link_to_study;
use crate::app::platform::{self, FileDialogs};
use crate::app::play::Flipped;
use crate::app::settings::Settings;
use crate::app::styles::PlayerStyles;
use crate::app::theme::Theme;
use crate::app::ui::controls::{self, Buttons, button};
use crate::app::ui::frame::DialogFrame;
use crate::app::ui::picture::Picture;
use crate::app::ui::view::GameView;
use crate::app::ui::{Dialog, Gui, raster};
use crate::art::BoardArt;
use crate::i18n::{Phrase, tr};
use crate::record::{Format, Record, position_text};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum ShareSubject {
    #[default]
    Position,
    Game,
}

#[derive(Clone, Copy)]
enum ShareAction {
    CopyText,
    CopyLink,
    CopyPicture,
    SavePicture,
}

pub fn dialog(
    gui: Res<Gui>,
    view: GameView,
    flipped: Single<&Flipped>,
    settings: Res<Settings>,
    files: Res<FileDialogs>,
    mut dialog: ResMut<Dialog>,
    mut notices: ResMut<Notices>,
    mut subject: Local<ShareSubject>,
) -> Result {
    if *dialog != Dialog::Share {
        return Ok(());
    }
    let mut action = None;
    let buttons = &[(button(tr!("button-close")), None::<()>)];
    let frame = DialogFrame { title: tr!("study-share-title"), width: 460.0, buttons };
    let reply = frame.show(&gui, |ui| action = choose(ui, &mut subject, format_of(&view)));
    reply.closing(&mut dialog);
    let Some(action) = action else { return Ok(()) };
    dialog.close();

    let picture = || raster::draw(&diagram(&view, **flipped));
    let copy = |text: String| platform::copy(&gui, &text);
    let copied = match action {
        ShareAction::CopyText => as_text(&view, *subject).map(copy),
        ShareAction::CopyLink => as_link(&view, *subject, &settings).map(copy),
        ShareAction::CopyPicture => {
            gui.copy_image(picture());
            Ok(())
        }
        ShareAction::SavePicture => {
            files.export(view.game().kind().word(), "png", raster::to_png(&picture())?);
            return Ok(());
        }
    };
    match copied {
        Ok(()) => notices.tell(tr!("study-share-copied")),
        Err(why) => notices.problem(why),
    }
    Ok(())
}

/// Shows the dialog's body, and gives the action whose button was clicked.
fn choose(ui: &mut Ui, subject: &mut ShareSubject, format: Format) -> Option<ShareAction> {
    let subjects = [
        (ShareSubject::Position, tr!("study-share-position")),
        (ShareSubject::Game, tr!("study-share-game")),
    ];
    controls::choice(ui, "", subject, subjects);

    let copy_text = match (*subject, format) {
        (ShareSubject::Position, Format::Pdn) => tr!("study-share-copy-fen"),
        (ShareSubject::Game, Format::Pdn) => tr!("study-share-copy-pdn"),
        (_, Format::Ron) => tr!("study-share-copy-text"),
    };
    let text_buttons = [
        (button(copy_text), ShareAction::CopyText),
        (button(tr!("study-share-copy-link")), ShareAction::CopyLink),
    ];
    let text_action = Buttons(&text_buttons).show(ui);
    controls::caption(ui, tr!("study-share-note"));

    let picture_buttons = [
        (button(tr!("study-share-copy-picture")), ShareAction::CopyPicture),
        (button(tr!("study-share-save-picture")), ShareAction::SavePicture),
    ];
    Buttons(&picture_buttons).show(ui).or(text_action)
}

fn format_of(view: &GameView) -> Format {
    if Format::Pdn.holds(view.game().setup()) { Format::Pdn } else { Format::Ron }
}

fn as_text(view: &GameView, subject: ShareSubject) -> Result<String, Phrase> {
    match subject {
        ShareSubject::Position => Ok(position_text(view.game().position())),
        ShareSubject::Game => {
            format_of(view).write(&view.record().for_readers()).map_err(|why| why.phrase())
        }
    }
}

fn as_link(view: &GameView, subject: ShareSubject, settings: &Settings) -> Result<String, Phrase> {
    let link = match subject {
        ShareSubject::Position => {
            let start = view.game().position().as_start();
            link_to_study(&Record::new_study(start).map_err(|why| why.phrase())?, settings)
        }
        ShareSubject::Game => link_to_study(view.record(), settings),
    };
    link.map_err(|why| why.phrase())
}

/// The picture is on light paper in either theme, since it is for other people's pages.
fn diagram(view: &GameView, Flipped(flipped): Flipped) -> Picture {
    let game = view.game();
    let styles = PlayerStyles::new(&view.record().players, Theme::LIGHT);
    Picture::whole(BoardArt::new(game.setup(), flipped).diagram(game, &styles.board), game.setup())
}
