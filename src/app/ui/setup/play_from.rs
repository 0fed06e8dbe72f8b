//! "Play from here": who takes each seat in a game that goes on from the study board's position.

use bevy::prelude::*;

use super::draft::SetupDraft;
use super::{friend, level, seats};
use crate::app::play::OpenGame;
use crate::app::settings::Settings;
use crate::app::styles::PlayerStyles;
use crate::app::ui::controls::{self, button};
use crate::app::ui::frame::DialogFrame;
use crate::app::ui::style::theme;
use crate::app::ui::view::GameView;
use crate::app::ui::{Dialog, Gui};
use crate::i18n::tr;
use crate::record::Lineup;
use crate::record::{Controller, Player};

/// The player takes the side to move, and their last opponent the others.
fn first_draft(view: &GameView, settings: &Settings) -> SetupDraft {
    let game = view.game();
    let mut draft = SetupDraft::new(game.kind(), settings);
    let computer = draft.computer();
    let seated = |(seat, player): (u8, &Player)| Player {
        name: String::new(),
        controller: if seat == game.position().mover().0 { Controller::Person } else { computer },
        colour: player.colour,
    };
    let players = (0..).zip(&view.record().players).map(seated).collect();
    draft.lineup = Lineup {
        players,
        slow: draft.lineup.slow,
        by_link: draft.lineup.by_link,
        ..Lineup::of(game.setup().clone())
    };
    draft
}

pub fn show(
    gui: Res<Gui>,
    view: GameView,
    settings: Res<Settings>,
    past: level::PastResults,
    mut dialog: ResMut<Dialog>,
    mut openings: MessageWriter<OpenGame>,
    mut draft: Local<Option<SetupDraft>>,
) {
    if *dialog != Dialog::PlayFrom {
        *draft = None;
        return;
    }
    let draft = draft.get_or_insert_with(|| first_draft(&view, &settings));
    let buttons = &[(button(tr!("setup-start")), Some(())), (button(tr!("button-cancel")), None)];
    let frame = DialogFrame { title: tr!("setup-play-from-here"), width: 620.0, buttons };
    let reply = frame.show(&gui, |ui| {
        let styles = PlayerStyles::new(&draft.lineup.players, *theme(ui));
        for seat in draft.seats() {
            let colour = styles[seat].hue.phrase();
            if seat == view.game().position().mover() {
                controls::heading(ui, tr!("setup-side-to-move", colour = colour));
            } else {
                controls::heading(ui, colour);
            }
            seats::controller(ui, draft, seat, false);
        }
        if draft.lineup.can_be_slow() {
            friend::choose_way(ui, &mut draft.lineup, &settings.voting);
        }
        level::choose(ui, draft, &past, true);
    });
    if reply.closing(&mut dialog).is_some() {
        let mut record = view.record().branch(view.game());
        record.players.clone_from(&draft.lineup.players);
        settings.name_owner_in(&mut record.players);
        draft.lineup.set_pace_of(&mut record);
        record.flags.handed_over |= view.game().cursor() > 0;
        openings.write(OpenGame::new(record));
    }
}
