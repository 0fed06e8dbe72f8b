//! Hands the position or the game on: as text, as a link, or as a picture.

use std::error::Error;

use bevy::prelude::*;

use crate::app::boards::board;
use crate::app::notices::Notices;
use crate::app::online::link_to_study;
use crate::app::platform::{self, FileDialogs};
use crate::app::play::Flipped;
use crate::app::settings::Settings;
use crate::app::styles::PlayerStyles;
use crate::app::theme::Theme;
use crate::app::ui::controls::{self, Buttons, button};
use crate::app::ui::frame::Frame;
use crate::app::ui::game::GameView;
use crate::app::ui::picture::Picture;
use crate::app::ui::{Dialog, Gui, raster};
use crate::record::{Format, Record, position_text};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Subject {
    #[default]
    Position,
    Game,
}

#[derive(Clone, Copy)]
enum Way {
    Text,
    Link,
    CopiedPicture,
    SavedPicture,
}

pub fn dialog(
    gui: Res<Gui>,
    view: GameView,
    flipped: Res<Flipped>,
    settings: Res<Settings>,
    files: Res<FileDialogs>,
    mut dialog: ResMut<Dialog>,
    mut notices: ResMut<Notices>,
    mut subject: Local<Subject>,
) -> Result {
    if *dialog != Dialog::Share {
        return Ok(());
    }
    let (game, mut way) = (view.game(), None);
    let frame = Frame::<()> { title: "Share", width: 460.0, buttons: &[(button("Close"), None)] };
    let reply = frame.show(&gui, |ui| {
        controls::choice(
            ui,
            "",
            &mut *subject,
            [(Subject::Position, "This position"), (Subject::Game, "The whole game")],
        );
        let text = match (*subject, format_of(&view)) {
            (Subject::Position, Format::Pdn) => "Copy the FEN",
            (Subject::Game, Format::Pdn) => "Copy the PDN",
            (_, Format::Ron) => "Copy as text",
        };
        let words =
            Buttons(&[(button(text), Way::Text), (button("Copy a link"), Way::Link)]).show(ui);
        controls::caption(ui, "Either opens on the study board when it is pasted into Quadrille.");
        let pictures = [
            (button("Copy a picture"), Way::CopiedPicture),
            (button("Save a picture"), Way::SavedPicture),
        ];
        way = Buttons(&pictures).show(ui).or(words);
    });
    reply.closing(&mut dialog);
    let Some(way) = way else { return Ok(()) };
    dialog.close();
    let picture = || raster::draw(&diagram(&view, *flipped));
    match way {
        Way::Text | Way::Link => match words(&view, way, *subject, &settings) {
            Ok(text) => platform::copy(&gui, &text),
            Err(why) => {
                notices.problem(why);
                return Ok(());
            }
        },
        Way::CopiedPicture => gui.copy_image(picture()),
        Way::SavedPicture => {
            files.export(game.kind().word(), "png", raster::to_png(&picture())?);
            return Ok(());
        }
    }
    notices.tell("Copied.");
    Ok(())
}

fn format_of(view: &GameView) -> Format {
    if Format::Pdn.holds(view.game().setup()) { Format::Pdn } else { Format::Ron }
}

fn words(
    view: &GameView,
    way: Way,
    subject: Subject,
    settings: &Settings,
) -> Result<String, Box<dyn Error>> {
    let position = view.game().position();
    Ok(match (way, subject) {
        (Way::Link, Subject::Position) => {
            link_to_study(&Record::new_study(position.as_start())?, settings)?
        }
        (Way::Link, Subject::Game) => link_to_study(view.record(), settings)?,
        (_, Subject::Position) => position_text(position),
        (_, Subject::Game) => format_of(view).write(&view.record().for_readers())?,
    })
}

/// On light paper in either theme, as it is for other people's pages.
fn diagram(view: &GameView, Flipped(flipped): Flipped) -> Picture {
    let (game, styles) = (view.game(), PlayerStyles::new(&view.record().players, Theme::LIGHT));
    Picture::whole(board(game.kind()).diagram(game, flipped, &styles), game.setup())
}
