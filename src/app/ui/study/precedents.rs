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
use crate::app::ui::frame::DialogFrame;
use crate::app::ui::game_caption::GameCaption;
use crate::app::ui::listing::title;
use crate::app::ui::row::Row;
use crate::app::ui::style::theme;
use crate::app::ui::text::{self, Text};
use crate::app::ui::view::GameView;
use crate::app::ui::{Dialog, Gui};
use crate::app::words;
use crate::i18n::{Phrase, tr};
use crate::rules::PositionKey;
use crate::store::{MoveResults, Precedent, Precedents};

#[derive(SystemParam)]
pub struct PrecedentList<'w, 's> {
    view: GameView<'w, 's>,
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
        // Until the scan catches up, its answer may be for another game, which has more seats.
        let found = scan.answer().filter(|it| styles.seats().any(|seat| seat == it.mover))?;
        let games = &found.games;
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        let summary = match games.len() {
            0 if !library.is_listed => tr!("study-precedents-reading"),
            0 => tr!("study-precedents-none"),
            count => {
                let colour = styles[found.mover].hue.phrase();
                tr!("study-precedents-found", count = count, colour = colour)
            }
        };
        controls::caption(ui, summary);

        let mut action = None;
        for tally in found.tallies() {
            let name = tr!("study-precedents-play", played = words::notation(tally.played));
            if list_item(ui, name, tally_lines(tally)) {
                action = Some(StudyAction::Play(vec![tally.played]));
            }
        }

        if !games.is_empty() {
            controls::heading(ui, tr!("study-precedents-games"));
        }
        flow::long_list(ui, games.len(), |ui, index| {
            let Precedent { game, moves, .. } = &games[index];
            let name = tr!("study-precedents-open", title = title(game));
            if list_item(ui, name, game_lines(ui, &games[index])) {
                browsing.list = games.iter().map(|it| it.game.id.clone()).collect();
                library.read(game.id.clone(), Purpose::Study(*moves));
            }
        });
        action
    }
}

/// The dialog stays open when a move is chosen, so that the player can walk down an opening.
pub fn dialog(
    gui: Res<Gui>,
    mut list: PrecedentList,
    mut dialog: ResMut<Dialog>,
    mut actions: MessageWriter<StudyAction>,
) {
    if *dialog != Dialog::Precedents {
        return;
    }
    let buttons = &[(button(tr!("button-close")), None::<()>)];
    let frame = DialogFrame { title: tr!("study-precedents-title"), width: 560.0, buttons };
    let reply = frame.show(&gui, |ui| {
        if let Some(action) = list.show(ui) {
            actions.write(action);
        }
    });
    reply.closing(&mut dialog);
}

/// Adds an outlined card with some lines of text, and says whether it was clicked.
fn list_item(ui: &mut Ui, name: Phrase, lines: Vec<Text>) -> bool {
    let row = Row { lines, padding: Vec2::new(12.0, 6.0), ..Row::default() };
    let area = row.allocate(ui);
    let is_clicked = controls::card_button(ui, area, name);
    ui.painter().rect_stroke(area, CARD_RADIUS, (1.0, theme(ui).grid), StrokeKind::Inside);
    row.put(ui, area);
    is_clicked
}

fn tally_lines(&MoveResults { played, games, won, drawn, lost }: &MoveResults) -> Vec<Text> {
    let unfinished = games - won - drawn - lost;
    let results = [
        (won, tr!("study-tally-won", count = won)),
        (drawn, tr!("study-tally-drawn", count = drawn)),
        (lost, tr!("study-tally-lost", count = lost)),
        (unfinished, tr!("study-tally-unfinished", count = unfinished)),
    ];
    let results = results.iter().filter(|(count, _)| *count > 0).map(|(_, phrase)| phrase);
    let heading = tr!("study-tally", played = words::notation(played), count = games);
    vec![text::strong(heading), text::quiet(words::list(results))]
}

fn game_lines(ui: &Ui, Precedent { game, next, .. }: &Precedent) -> Vec<Text> {
    let styles = PlayerStyles::new(&game.players, *theme(ui));
    let facts = [
        next.map(words::notation).unwrap_or_default(),
        GameCaption::new(game, theme(ui)).status().to_string(),
        game.name.clone().unwrap_or_default(),
        words::date_played(game).to_string(),
    ];
    let facts = words::facts(facts.iter().filter(|fact| !fact.is_empty()));
    vec![text::plain(styles.list()).size(size::BUTTON), text::quiet(facts)]
}
