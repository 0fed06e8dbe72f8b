//! The fastest wins of each kind of game.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, Vec2, vec2};

use super::commands::CommandList;
use super::game_tabs::GameTabs;
use super::row::Row;
use super::style::theme;
use super::{Gui, Layer, controls, page, text};
use crate::app::boards::setup_form;
use crate::app::library::{Library, Purpose};
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::app::styles::PlayerStyles;
use crate::app::theme::{letters_on, size};
use crate::app::{opponents, words};
use crate::i18n::{Phrase, tr};
use crate::rules::Colour;
use crate::store::Summary;
use crate::store::top_ten::{self, Category, Opponent};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Layer::Screen).run_if(in_state(Screen::TopTen)),
    );
}

fn show(
    gui: Res<Gui>,
    settings: Res<Settings>,
    mut tabs: ResMut<GameTabs>,
    mut library: ResMut<Library>,
    mut list: ResMut<CommandList>,
) {
    let mut categories = top_ten::categories(library.games());
    let mut opened = None;
    page::titled(&gui, tr!("library-top-title"), &mut list, |ui, _| {
        let kind = tabs.show(ui);
        categories.retain(|category| category.setup.kind() == kind);
        if categories.is_empty() {
            page::empty(ui, tr!("library-top-empty"), tr!("library-top-empty-advice"));
        }
        for category in &categories {
            controls::card(ui, |ui| {
                text::bold(heading(category), size::BODY).show(ui);
                ui.spacing_mut().item_spacing.y = 0.0;
                for (rank, game) in (1..).zip(top_ten::table(library.games(), category)) {
                    if place_row(ui, rank, game, &settings.name) {
                        opened = Some(game.id.clone());
                    }
                }
            });
        }
    });
    if let Some(id) = opened {
        library.read(id, Purpose::Open);
    }
}

fn heading(category: &Category) -> Phrase {
    let board = setup_form(&category.setup).describe();
    match category.opponent {
        Opponent::People => tr!("library-top-against-people", board = board),
        Opponent::Computer(level) => {
            tr!("library-top-against-computer", board = board, computer = opponents::name(level))
        }
    }
}

/// Shows one place of a table, and says whether it was clicked.
fn place_row(ui: &mut Ui, rank: usize, game: &Summary, own_name: &str) -> bool {
    let Some(winner) = game.win.as_ref().map(|win| win.winner) else { return false };
    let theme = theme(ui);
    // The winner's score comes first.
    let scores = game.scores.iter().cycle().skip(winner.index()).take(game.scores.len());
    let scores = words::scores(scores.copied());
    let tenths = game.time.subsec_millis() / 100;
    let time = tr!("library-top-time", clock = words::clock(game.time), tenths = tenths);
    let time = text::strong(time).right();
    let styles = PlayerStyles::seen_by(game.own_seat, own_name, &game.players, *theme);
    let row = Row {
        lead: Vec2::splat(28.0),
        lines: vec![
            text::strong(&styles[winner].name),
            text::quiet(tr!(
                "library-top-details",
                scores = scores,
                date = words::date_played(game)
            )),
        ],
        trail: time.extent(ui),
        padding: vec2(4.0, 5.0),
    };
    let area = row.allocate(ui);
    let label = tr!("library-top-replay", place = words::ordinal(rank));
    let is_clicked = controls::card_button(ui, area, label);
    let ends = row.put(ui, area);
    time.put(ui, ends.trail);
    let fill = if rank == 1 { theme.player(Colour::Gold) } else { theme.paper };
    ui.painter().circle_filled(ends.lead.center(), 14.0, fill);
    text::stamp(ui, ends.lead.center(), size::SMALL, rank, letters_on(fill));
    is_clicked
}
