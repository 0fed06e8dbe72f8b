//! "Play from here": who takes each seat in a game that goes on from the study board's position.

use bevy::prelude::*;

use super::draft::Draft;
use super::{company, seats};
use crate::app::library::Library;
use crate::app::lineup::Lineup;
use crate::app::play::OpenGame;
use crate::app::settings::Settings;
use crate::app::styles::PlayerStyles;
use crate::app::ui::controls::{self, button};
use crate::app::ui::frame::Frame;
use crate::app::ui::game::GameView;
use crate::app::ui::style::theme;
use crate::app::ui::{Dialog, Gui};
use crate::record::{Controller, Player};

/// The player takes the side to move, and their last opponent the others.
fn first_draft(view: &GameView, settings: &Settings) -> Draft {
    let (game, mut draft) = (view.game(), Draft::new(view.game().kind(), settings));
    let computer = draft.computer();
    let seated = |(seat, player): (u8, &Player)| Player {
        name: String::new(),
        controller: if seat == game.position().mover().0 { Controller::Person } else { computer },
        colour: player.colour,
    };
    let players = (0..).zip(&view.record().players).map(seated).collect();
    draft.lineup =
        Lineup { players, by_link: draft.lineup.by_link, ..Lineup::of(game.setup().clone()) };
    draft
}

pub fn show(
    gui: Res<Gui>,
    view: GameView,
    settings: Res<Settings>,
    library: Res<Library>,
    mut dialog: ResMut<Dialog>,
    mut openings: MessageWriter<OpenGame>,
    mut draft: Local<Option<Draft>>,
) {
    if *dialog != Dialog::PlayFrom {
        return *draft = None;
    }
    let draft = draft.get_or_insert_with(|| first_draft(&view, &settings));
    let buttons = &[(button("Start"), Some(())), (button("Cancel"), None)];
    let reply = Frame { title: "Play from here", width: 620.0, buttons }.show(&gui, |ui| {
        let styles = PlayerStyles::new(&draft.lineup.players, *theme(ui));
        for seat in draft.seats() {
            let turn = if seat == view.game().position().mover() { ", to move" } else { "" };
            controls::heading(ui, format!("{:?}{turn}", styles[seat].hue));
            seats::controller(ui, draft, seat, false);
        }
        if draft.lineup.can_go_by_link() {
            company::choose_way(ui, draft, &settings.voting);
        }
        company::choose_opponent(ui, draft, &library);
    });
    if reply.closing(&mut dialog).is_some() {
        let mut record = view.record().branch(view.game());
        (record.players, record.by_link) =
            (draft.lineup.players.clone(), draft.lineup.goes_by_link());
        record.flags.handed_over |= view.game().cursor() > 0;
        openings.write(OpenGame::new(record));
    }
}
