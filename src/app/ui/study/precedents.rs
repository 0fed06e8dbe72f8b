//! The library's games that reach the position on the board, and what was played in them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{StrokeKind, Ui, Vec2};

use crate::app::library::{Browsing, Library, Purpose, Scan};
use crate::app::play::StudyAction;
use crate::app::styles::PlayerStyles;
use crate::app::theme::{CARD_RADIUS, size};
use crate::app::ui::controls::{self, button};
use crate::app::ui::flow::{self, GAP};
use crate::app::ui::frame::Frame;
use crate::app::ui::game::GameView;
use crate::app::ui::listing::{standing, title};
use crate::app::ui::row::Row;
use crate::app::ui::style::theme;
use crate::app::ui::text::{self, Text};
use crate::app::ui::{Dialog, Gui};
use crate::app::words::{self, count};
use crate::rules::PositionKey;
use crate::store::{Precedent, Precedents, Tally};

/// Whether the panel lists them in place of the moves. A small screen has a dialog instead.
#[derive(Resource, Default)]
pub struct ListsPrecedents(pub bool);

#[derive(SystemParam)]
pub struct PrecedentList<'w, 's> {
    view: GameView<'w>,
    styles: Res<'w, PlayerStyles>,
    library: ResMut<'w, Library>,
    browsing: ResMut<'w, Browsing>,
    scan: Local<'s, Scan<PositionKey, Precedents>>,
}

impl PrecedentList<'_, '_> {
    pub fn show(&mut self, ui: &mut Ui) -> Option<StudyAction> {
        let Self { view, styles, library, browsing, scan } = self;
        let position = view.game().position();
        scan.advance(library, position.key(), |_| Precedents::new(position));
        if scan.is_behind(library) {
            ui.ctx().request_repaint();
        }
        // The last answer may be of another game, with more seats.
        let found = scan.answer().filter(|it| styles.seats().any(|seat| seat == it.mover))?;
        let games = &found.games;
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        let mover = styles[found.mover].hue;
        controls::caption(
            ui,
            &match games.len() {
                0 if !library.is_listed => "Reading the games…".into(),
                0 => "No saved game reaches this position.".into(),
                number => format!(
                    "{} this position. The results are for {mover:?}.",
                    count(number, "game reaches", "games reach")
                ),
            },
        );
        let is_chosen = |tally: &&Tally| {
            choice(ui, &format!("Play {}", words::notation(tally.played)), tally_lines(tally))
        };
        let chosen = found.tallies().filter(is_chosen).last();
        if !games.is_empty() {
            controls::heading(ui, "The games");
        }
        flow::long_list(ui, games.len(), |ui, index| {
            let Precedent { game, moves, .. } = &games[index];
            if choice(ui, &format!("Open {}", title(game)), game_lines(ui, &games[index])) {
                browsing.list = games.iter().map(|it| it.game.id.clone()).collect();
                library.read(game.id.clone(), Purpose::Study(*moves));
            }
        });
        chosen.map(|tally| StudyAction::Play(vec![tally.played]))
    }
}

/// It stays open when a move is chosen, so that one can walk down an opening.
pub fn dialog(
    gui: Res<Gui>,
    mut list: PrecedentList,
    mut dialog: ResMut<Dialog>,
    mut actions: MessageWriter<StudyAction>,
) {
    if *dialog == Dialog::Precedents {
        let frame = Frame::<()> {
            title: "Games from here",
            width: 560.0,
            buttons: &[(button("Close"), None)],
        };
        frame.show(&gui, |ui| _ = actions.write_batch(list.show(ui))).closing(&mut dialog);
    }
}

fn choice(ui: &mut Ui, name: &str, lines: Vec<Text>) -> bool {
    let row = Row { lines, padding: Vec2::new(12.0, 6.0), ..Row::default() };
    let area = row.allocate(ui);
    let is_chosen = controls::card_button(ui, area, name);
    ui.painter().rect_stroke(area, CARD_RADIUS, (1.0, theme(ui).grid), StrokeKind::Inside);
    row.put(ui, area);
    is_chosen
}

fn tally_lines(&Tally { played, games, won, drawn, lost }: &Tally) -> Vec<Text> {
    let results = [
        (won, "won"),
        (drawn, "drawn"),
        (lost, "lost"),
        (games - won - drawn - lost, "unfinished"),
    ];
    let results =
        results.iter().filter(|it| it.0 > 0).map(|(number, word)| format!("{number} {word}"));
    let heading = format!("{} · {}", words::notation(played), count(games, "game", "games"));
    vec![text::strong(heading), text::quiet(Vec::from_iter(results).join(", "))]
}

fn game_lines(ui: &Ui, Precedent { game, next, .. }: &Precedent) -> Vec<Text> {
    let styles = PlayerStyles::new(&game.players, *theme(ui));
    let facts = [
        next.map(words::notation),
        Some(standing(game, &styles)),
        game.name.clone(),
        Some(words::date(game)),
    ];
    let facts = Vec::from_iter(facts.into_iter().flatten().filter(|fact| !fact.is_empty()));
    vec![text::plain(styles.list()).size(size::BUTTON), text::quiet(facts.join(" · "))]
}
