//! The panel beside the board: how the game stands, over the commands that stay in view.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};

use super::cards::{Cards, Side};
use super::prompt::Prompt;
use super::result::ResultCards;
use super::vote::BallotCard;
use super::{GameView, footer, friends, moves, review};
use crate::app::play::{Action, GameReview, Reviewing};
use crate::app::styles::PlayerStyles;
use crate::app::theme::TOUCH;
use crate::app::ui::commands::CommandList;
use crate::app::ui::flow::{self, GAP};
use crate::app::ui::layout::{Layout, SIDE_GAP};
use crate::app::ui::{Dialog, Gui, controls, in_view};
use crate::app::voting::BallotAction;
use crate::i18n::tr;

/// The height that a ballot or a review should get, before the players' cards get more than a line.
pub const DETAIL_HEIGHT: f32 = 130.0;
/// With this much height, the result has large type and large faces.
const LARGE_RESULT_HEIGHT: f32 = 320.0;

/// Whether the panel has a ballot or a review to show.
pub fn has_detail(view: &GameView) -> bool {
    view.mode.is::<Reviewing>() || view.record().has_crowd()
}

#[derive(SystemParam)]
pub struct Panel<'w, 's> {
    layout: Res<'w, Layout>,
    dialog: Res<'w, Dialog>,
    view: GameView<'w, 's>,
    styles: Res<'w, PlayerStyles>,
    review: Res<'w, GameReview>,
    prompt: Prompt<'w, 's>,
    cards: Cards<'w, 's>,
    ballot: BallotCard<'w, 's>,
    result: ResultCards<'w, 's>,
    list: ResMut<'w, CommandList>,
    actions: MessageWriter<'w, Action>,
    votes: MessageWriter<'w, BallotAction>,
}

pub fn show(gui: Res<Gui>, mut panel: Panel) {
    let layout = *panel.layout;
    let ui = &mut gui.region("panel", layout.panel);
    // The layout follows the game a frame late, so it may still have sides when the result is shown.
    let shows_result = panel.view.shows_result();
    let far_side = layout.far_side.filter(|_| !shows_result);

    // The foot is filled first, from the bottom up. What is left of the panel scrolls.
    let mut rest = layout.panel;
    panel.put_foot(ui, &mut rest);
    if let Some(far_side) = far_side {
        panel.cards.put_side(ui, far_side, Side::Far, &layout);
        if !layout.is_upright {
            let height = panel.cards.side_height(ui, Side::Near, &layout);
            panel.cards.put_side(ui, flow::take_bottom(&mut rest, height), Side::Near, &layout);
        }
    }

    // Each game, its result and its review have their own scroll offsets, so each starts at its top.
    let page = (panel.view.current.id.clone(), shows_result, panel.view.mode.is::<Reviewing>());
    flow::scroll(ui, rest, page, |ui| {
        ui.spacing_mut().item_spacing.y = if layout.is_roomy() { 10.0 } else { SIDE_GAP };
        if shows_result {
            panel.show_result(ui);
        } else if far_side.is_none() {
            panel.show_with_all_cards(ui);
        } else if layout.is_upright {
            panel.show_under_board(ui);
        } else {
            panel.show_between_players(ui);
        }
    });
}

impl Panel<'_, '_> {
    fn put_foot(&mut self, ui: &mut Ui, rest: &mut Rect) {
        let is_roomy = self.layout.is_roomy();
        let commands = match footer::pressing(&self.view) {
            Some(pressing) => pressing,
            None if self.view.shows_result() => self.result.commands(),
            None => footer::commands(&self.view, is_roomy),
        };
        footer::put(ui, rest, commands, &mut self.list, &self.layout);
        if self.view.mode.is_replay() {
            self.list.put_at_foot(ui, rest, footer::transport(&self.view));
        }
        if let Some(line) = friends::line(&self.view, &self.styles, is_roomy) {
            let height = line.height(ui, rest.width());
            line.put(ui, flow::take_bottom(rest, height));
        }
    }

    fn show_result(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = GAP;
        let is_large = ui.available_height() >= LARGE_RESULT_HEIGHT;
        self.result.show(ui, &mut self.list, is_large);
        // On a phone the result has the stage, and the moves keep to one line.
        let most_height = if self.layout.is_roomy() { f32::INFINITY } else { TOUCH + 1.0 };
        self.show_moves(ui, ui.available_height().min(most_height));
    }

    /// On an upright screen the far players and the latest moves are over the board.
    fn show_under_board(&mut self, ui: &mut Ui) {
        let area = flow::strip(ui, self.cards.side_height(ui, Side::Near, &self.layout));
        self.cards.put_side(ui, area, Side::Near, &self.layout);
        // A long hint may scroll the cards away. They come back into view when it goes.
        if !self.prompt.has_feedback() {
            in_view::note(ui, "near side", area);
        }
        self.prompt.lines(ui, &self.layout).show(ui);
        self.show_details(ui);
    }

    /// Beside the board, the prompt stands next to the near player unless there is more to say.
    fn show_between_players(&mut self, ui: &mut Ui) {
        let prompt = self.prompt.lines(ui, &self.layout);
        if has_detail(&self.view) || self.view.mode.is_replay() {
            prompt.show(ui);
            self.show_details(ui);
            self.show_moves(ui, ui.available_height());
        } else {
            self.show_moves(
                ui,
                ui.available_height() - prompt.height - ui.spacing().item_spacing.y,
            );
            prompt.show(ui);
        }
    }

    fn show_with_all_cards(&mut self, ui: &mut Ui) {
        let wanted_below = if has_detail(&self.view) { DETAIL_HEIGHT } else { TOUCH + GAP };
        let prompt_height = self.prompt.kept_height(ui, &self.layout);
        self.cards.show(ui, ui.available_height() - prompt_height - wanted_below - GAP);
        self.prompt.lines(ui, &self.layout).show(ui);
        self.show_details(ui);
        self.show_moves(ui, ui.available_height());
    }

    /// Shows whichever the game has of a ballot, a review's graph and a replay's slider.
    fn show_details(&mut self, ui: &mut Ui) {
        self.votes.write_batch(self.ballot.show(ui, &mut self.list, self.layout.is_roomy()));
        let mut moves_to_show = None;
        if self.view.mode.is::<Reviewing>() {
            moves_to_show = review::show(ui, &self.review, &self.view, &self.styles);
        } else if self.view.mode.is_replay() {
            let game = self.view.game();
            let track = flow::strip(ui, TOUCH);
            let label = tr!("game-position-slider");
            moves_to_show = controls::slider(ui, track, label, game.cursor(), game.line().len());
        }
        self.actions.write_batch(moves_to_show.map(Action::Show));
    }

    fn show_moves(&mut self, ui: &mut Ui, height: f32) {
        let is_covered = self.dialog.covers_board(&self.view.current);
        let clicked = moves::show(ui, height, &self.view, &self.styles, &mut self.list, is_covered);
        self.actions.write_batch(clicked.map(Action::Show));
    }
}
