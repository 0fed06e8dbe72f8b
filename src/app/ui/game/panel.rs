//! The panel beside the board: how the game stands, over the commands that stay in view.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::cards::Cards;
use super::prompt::Prompt;
use super::result::ResultCards;
use super::vote::BallotCard;
use super::{BoardView, GameView, bar, clocks, footer, friends, moves, review};
use crate::app::play::{Action, GameReview, Reviewing};
use crate::app::styles::PlayerStyles;
use crate::app::theme::TOUCH;
use crate::app::ui::commands::CommandList;
use crate::app::ui::flow::{self, GAP};
use crate::app::ui::layout::{Layout, Needs};
use crate::app::ui::modes::{BoardCommand, RecordCommand};
use crate::app::ui::{Dialog, Gui, controls};
use crate::app::voting::BallotAction;
use crate::i18n::tr;

/// The height that a ballot or a review should get, before the players' cards get more than a line.
const DETAIL_HEIGHT: f32 = 130.0;

pub fn show(
    gui: Res<Gui>,
    layout: Res<Layout>,
    dialog: Res<Dialog>,
    view: GameView,
    styles: Res<PlayerStyles>,
    review: Res<GameReview>,
    (prompt, cards, ballot): (Prompt, Cards, BallotCard),
    result: ResultCards,
    mut list: ResMut<CommandList>,
    mut actions: MessageWriter<Action>,
    mut votes: MessageWriter<BallotAction>,
) {
    let ui = &mut gui.region("panel", layout.panel);
    let is_roomy = layout.is_roomy();
    let is_replay = view.mode.is_replay();

    // The foot is filled first, from the bottom up. What is left of the panel scrolls.
    let mut rest = layout.panel;
    let commands = match footer::pressing(&view) {
        Some(pressing) => pressing,
        None if view.shows_result() => result.commands(is_roomy),
        None => footer::commands(&view),
    };
    list.put_at_foot(ui, &mut rest, commands);
    if is_replay {
        list.put_at_foot(ui, &mut rest, footer::transport(&view));
    }
    if let Some(line) = friends::line(&view, &styles, is_roomy) {
        let height = line.height(ui, rest.width());
        line.put(ui, flow::take_bottom(&mut rest, height));
    }
    if is_roomy {
        rest.max.y -= 4.0;
    }

    // Each game, its result and its review have their own scroll offsets, so each starts at its top.
    let page = (&view.current.id, view.shows_result(), view.mode.is::<Reviewing>());
    flow::scroll(ui, rest, page, |ui| {
        ui.spacing_mut().item_spacing.y = if is_roomy { 10.0 } else { 6.0 };
        let mut moves_to_show = None;
        if view.shows_result() {
            result.show(ui, &mut list, is_roomy);
        } else {
            let has_detail = view.mode.is::<Reviewing>() || ballot.is_used();
            let detail_height = if has_detail { DETAIL_HEIGHT } else { 0.0 };
            let others = prompt.height(ui, is_roomy) + detail_height;
            let room = ui.available_height() - others - clocks::height(ui, &view, is_roomy) - GAP;
            if is_roomy {
                prompt.show(ui, is_roomy);
                cards.show(ui, room - 2.0 * TOUCH);
                clocks::show(ui, &view, &styles, is_roomy);
            } else {
                // The prompt goes under the cards here, so that they stay put as it wraps.
                cards.show(ui, room);
                clocks::show(ui, &view, &styles, is_roomy);
                prompt.show(ui, is_roomy);
            }
            votes.write_batch(ballot.show(ui, &mut list, is_roomy));
            if view.mode.is::<Reviewing>() {
                moves_to_show = review::show(ui, &review, &view, &styles);
            } else if is_replay {
                let game = view.game();
                let track = flow::strip(ui, TOUCH);
                let label = tr!("game-position-slider");
                moves_to_show =
                    controls::slider(ui, track, label, game.cursor(), game.line().len());
            }
        }
        if ui.available_height() >= TOUCH + 2.0 * GAP {
            list.place(RecordCommand::Moves);
            let is_covered = dialog.covers_board(&view.current);
            moves_to_show = moves::card(ui, &view, &styles, is_covered).or(moves_to_show);
        }
        if let Some(moves) = moves_to_show {
            actions.write(Action::Show(moves));
        }
    });
}

/// Measures what the bar and the panel need. That depends on the type's size and on what the player
/// is doing, but on nothing that a move changes, so the board keeps its size through a game.
pub fn measure(
    gui: Res<Gui>,
    layout: Res<Layout>,
    view: BoardView,
    game: Option<GameView>,
    list: Res<CommandList>,
    mut needs: ResMut<Needs>,
) {
    let ui = &gui.region("measure", layout.panel);
    let button_height = list.size(ui, BoardCommand::More).y;
    let lines_of_buttons = if view.mode.is_replay() { 2.0 } else { 1.0 };
    let mut status_height = Cards::least_height(ui) + Prompt::least_height(ui, false) + GAP;
    if let Some(game) = &game {
        status_height += clocks::height(ui, game, false) + friends::least_height(ui, game);
    }
    let height = status_height + lines_of_buttons * (button_height + GAP);
    let panel = vec2(bar::least_width(ui, &list), height);
    if needs.set_if_neq(Needs { bar_height: button_height, panel }) {
        gui.request_repaint();
    }
}
