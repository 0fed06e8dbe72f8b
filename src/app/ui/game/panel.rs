//! The panel beside the board: how the game stands, over the commands that stay in view.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::cards::Cards;
use super::prompt::Prompt;
use super::result::ResultCards;
use super::vote::Ballot;
use super::{GameView, bar, clocks, footer, friends, moves, review};
use crate::app::play::{Action, GameReview};
use crate::app::styles::PlayerStyles;
use crate::app::theme::TOUCH;
use crate::app::ui::commands::{CommandList, UiCommand};
use crate::app::ui::flow::{self, GAP};
use crate::app::ui::layout::{Layout, Needs};
use crate::app::ui::{Dialog, Gui, controls};
use crate::app::voting::BallotAction;

/// What a ballot or a review should get, before the players' cards get more than a line.
const DETAIL_HEIGHT: f32 = 130.0;

pub fn show(
    gui: Res<Gui>,
    layout: Res<Layout>,
    dialog: Res<Dialog>,
    view: GameView,
    styles: Res<PlayerStyles>,
    review: Res<GameReview>,
    (prompt, cards, ballot): (Prompt, Cards, Ballot),
    result: ResultCards,
    mut list: ResMut<CommandList>,
    mut actions: MessageWriter<Action>,
    mut votes: MessageWriter<BallotAction>,
) {
    let (ui, mut rest) = (&mut gui.region("panel", layout.panel), layout.panel);
    let (is_roomy, is_replay) = (layout.is_roomy(), view.activity().is_replay());

    let commands = footer::offer(&view).unwrap_or_else(|| match view.shows_result() {
        true => result.commands(is_roomy),
        false => footer::commands(&view),
    });
    for group in [Some(commands), is_replay.then(|| footer::transport(&view))].into_iter().flatten()
    {
        list.put_at_foot(ui, &mut rest, group);
    }
    if let Some(line) = friends::line(&view, &styles, is_roomy) {
        let height = line.height(ui, rest.width());
        line.put(ui, flow::take_bottom(&mut rest, height));
    }
    rest.max.y -= if is_roomy { 4.0 } else { 0.0 };

    // Whatever is new starts from its top.
    let page = (&view.current.id, view.shows_result(), view.is_reviewing());
    flow::scroll(ui, rest, page, |ui| {
        ui.spacing_mut().item_spacing.y = if is_roomy { 10.0 } else { 6.0 };
        let mut shown = None;
        if view.shows_result() {
            result.show(ui, &mut list, is_roomy);
        } else {
            let has_detail = view.is_reviewing() || ballot.is_used();
            let others = prompt.height(ui, is_roomy) + DETAIL_HEIGHT * f32::from(has_detail);
            let room = ui.available_height() - others - clocks::height(ui, &view, is_roomy) - GAP;
            // On a small screen the prompt goes under the cards, so that they stay put as it wraps.
            if !is_roomy {
                cards.show(ui, room);
                clocks::show(ui, &view, &styles, is_roomy);
            }
            prompt.show(ui, is_roomy);

            if is_roomy {
                cards.show(ui, room - 2.0 * TOUCH);
                clocks::show(ui, &view, &styles, is_roomy);
            }
            votes.write_batch(ballot.show(ui, &mut list, is_roomy));
            if view.is_reviewing() {
                shown = review::show(ui, &review, &view, &styles);
            } else if is_replay {
                let (game, track) = (view.game(), flow::strip(ui, TOUCH));
                let label = "Position in the game";
                shown = controls::slider(ui, track, label, game.cursor(), game.line().len());
            }
        }
        if ui.available_height() >= TOUCH + 2.0 * GAP {
            list.place(UiCommand::Moves);
            shown = moves::card(ui, &view, &styles, dialog.covers_board(&view.current)).or(shown);
        }
        actions.write_batch(shown.map(Action::Show));
    });
}

/// It depends on the type's size and on what the player is doing, and on nothing that a move
/// changes, so the board keeps its size through a game.
pub fn measure(
    gui: Res<Gui>,
    layout: Res<Layout>,
    view: GameView,
    list: Res<CommandList>,
    mut needs: ResMut<Needs>,
) {
    let (ui, view, list) = (&gui.region("measure", layout.panel), &view, &*list);
    let button = list.size(ui, UiCommand::More).y;
    let lines_of_buttons = if view.activity().is_replay() { 2.0 } else { 1.0 };
    let status = Cards::least_height(ui)
        + clocks::height(ui, view, false)
        + Prompt::least_height(ui, false)
        + GAP;
    let status = status + friends::least_height(ui, view);
    let panel = vec2(bar::least_width(ui, list), status + lines_of_buttons * (button + GAP));
    if needs.set_if_neq(Needs { bar_height: button, panel }) {
        gui.request_repaint();
    }
}
