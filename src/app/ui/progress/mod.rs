//! The place that shows how the player is getting on in each game.

mod figures;
mod graph;
mod practice;
mod rating;
mod reset;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::app_commands::AppCommand;
use super::commands::CommandList;
use super::game_tabs::GameTabs;
use super::icon::Icon;
use super::link_row::LinkRow;
use super::page::PlacePage;
use super::places::Place;
use super::{Dialog, Gui, Layer, controls, text};
use crate::app::play::{Learner, OpenExercise};
use crate::app::progress::Ratings;
use crate::app::schedule::Screen;
use crate::app::theme::size;
use crate::i18n::tr;
use crate::learn::Progress;
use crate::rules::{GameKind, Variant};

const WIDEST: f32 = 1040.0;
/// The page has two columns if each can be this many ems wide.
const NARROWEST_COLUMN: f32 = 24.0;

pub fn plugin(app: &mut App) {
    let systems = (
        show.in_set(Layer::Screen).run_if(in_state(Screen::Progress)),
        reset::ask.in_set(Layer::Dialog),
    );
    app.add_systems(EguiPrimaryContextPass, systems);
}

fn show(
    gui: Res<Gui>,
    learner: Res<Learner>,
    ratings: Res<Ratings>,
    mut tabs: ResMut<GameTabs>,
    mut list: ResMut<CommandList>,
    mut dialog: ResMut<Dialog>,
    mut exercises: MessageWriter<OpenExercise>,
    mut clicked: Local<Option<Variant>>,
) {
    let page = PlacePage { widest: WIDEST, ..PlacePage::new(Place::Progress) };
    page.show(&gui, &mut list, |ui, list| {
        let kind = tabs.show(ui);
        let variant = choose_variant(ui, kind, &learner, &mut clicked);
        let mut wants_game = false;
        let results = |ui: &mut Ui| {
            wants_game = rating::show(ui, &ratings[variant]);
            figures::show_tiles(ui, variant, &learner);
        };
        let learning = |ui: &mut Ui| {
            figures::show_bars(ui, variant, &learner);
            if let Some(source) = practice::show(ui, variant, &learner) {
                exercises.write(OpenExercise(source));
            }
            show_links(ui, &learner, list, &mut dialog);
        };
        side_by_side_if_wide(ui, results, learning);
        if wants_game {
            *dialog = Dialog::Setup(kind);
        }
    });
}

/// Offers the variants that the player has played, unless that is only the plain game. The last
/// played is shown until another is `clicked`.
fn choose_variant(
    ui: &mut Ui,
    kind: GameKind,
    progress: &Progress,
    clicked: &mut Option<Variant>,
) -> Variant {
    let mut played = progress.variants_played(kind);
    if played.iter().all(|&variant| variant == kind.into()) {
        return kind.into();
    }
    let shown = clicked.filter(|variant| played.contains(variant)).unwrap_or(played[0]);
    let mut chosen = shown;
    played.sort();
    controls::choice(ui, "", &mut chosen, played.into_iter().map(|it| (it, it.phrase())));
    if chosen != shown {
        *clicked = Some(chosen);
    }
    chosen
}

fn side_by_side_if_wide(ui: &mut Ui, first: impl FnOnce(&mut Ui), second: impl FnOnce(&mut Ui)) {
    if ui.available_width() < 2.0 * NARROWEST_COLUMN * text::enlarged(ui, size::BODY) {
        first(ui);
        second(ui);
        return;
    }
    ui.spacing_mut().item_spacing.x = ui.spacing().item_spacing.y;
    ui.columns_const(|[left, right]| {
        first(left);
        second(right);
    });
}

fn show_links(ui: &mut Ui, progress: &Progress, list: &mut CommandList, dialog: &mut Dialog) {
    let top_ten = LinkRow {
        detail: Some(tr!("command-top-ten-tip")),
        ..LinkRow::new(Icon::TIMER, tr!("command-top-ten"))
    };
    if top_ten.show(ui) {
        list.press(AppCommand::TopTen);
    }
    if !progress.is_empty() && LinkRow::new(Icon::ERASER, tr!("progress-reset")).show(ui) {
        *dialog = Dialog::ResetProgress;
    }
}
