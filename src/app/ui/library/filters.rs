//! Narrows the library's list by game, result and date, and sorts it.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::app::ui::controls::{self, Field, button};
use crate::app::ui::frame::DialogFrame;
use crate::app::ui::{Dialog, Gui};
use crate::i18n::{Phrase, tr};
use crate::rules::GameKind;
use crate::store::{Day, GameStatus, Order, Query};

/// The search and the filters, as the player has typed and chosen them.
#[derive(Resource, Default)]
pub struct Filters {
    pub words: String,
    kind: Option<GameKind>,
    status: Option<GameStatus>,
    dates: [String; 2],
    order: Order,
}

impl Filters {
    pub fn query(&self) -> Query {
        let Self { kind, status, order, .. } = *self;
        let [from, until] = self.dates.each_ref().map(|text| Day::read(text));
        Query { shelf: None, words: self.words.trim().into(), kind, status, from, until, order }
    }

    /// Whether a filter that is out of sight, in its dialog, leaves games out.
    pub fn is_on(&self) -> bool {
        Query { words: String::new(), ..self.query() }.is_narrow()
    }
}

pub fn dialog(gui: Res<Gui>, filters: ResMut<Filters>, mut dialog: ResMut<Dialog>) {
    if *dialog != Dialog::Filter {
        return;
    }
    let filters = filters.into_inner();
    let buttons =
        &[(button(tr!("button-done")), None), (button(tr!("library-filter-clear")), Some(()))];
    let reply = DialogFrame { title: tr!("library-filter-title"), width: 620.0, buttons }.show(
        &gui,
        |ui| {
            let mut kinds = vec![(None, tr!("library-filter-any-game"))];
            kinds.extend(GameKind::ALL.iter().map(|&kind| (Some(kind), kind.phrase())));
            controls::choice(ui, tr!("library-filter-game"), &mut filters.kind, kinds);
            let results = [
                (None, tr!("library-filter-any-result")),
                (Some(GameStatus::Won(0)), tr!("library-filter-won", number = 1)),
                (Some(GameStatus::Won(1)), tr!("library-filter-won", number = 2)),
                (Some(GameStatus::Drawn), tr!("library-filter-drawn")),
                (Some(GameStatus::Unfinished), tr!("library-filter-unfinished")),
            ];
            controls::choice(ui, tr!("library-filter-result"), &mut filters.status, results);
            ui.columns(2, |columns| {
                let [from, until] = &mut filters.dates;
                date_field(&mut columns[0], tr!("library-filter-from"), from);
                date_field(&mut columns[1], tr!("library-filter-until"), until);
            });
            let orders = [
                (Order::Recent, tr!("library-order-recent")),
                (Order::Newest, tr!("library-order-newest")),
                (Order::Oldest, tr!("library-order-oldest")),
                (Order::Players, tr!("library-order-players")),
                (Order::Longest, tr!("library-order-longest")),
            ];
            controls::choice(ui, tr!("library-order"), &mut filters.order, orders);
        },
    );
    if reply.closing(&mut dialog).is_some() {
        *filters = Filters { words: std::mem::take(&mut filters.words), ..default() };
    }
}

fn date_field(ui: &mut Ui, label: Phrase, text: &mut String) {
    controls::heading(ui, &label);
    let field = Field { label, hint: tr!("library-filter-date-hint"), limit: 12 };
    let is_typing = field.show(ui, text).has_focus();
    if !is_typing && !text.trim().is_empty() && Day::read(text).is_none() {
        controls::warning(ui, tr!("library-filter-bad-date"));
    }
}
