//! Narrows the library's list by game, result and date, and sorts it.

use bevy::prelude::*;

use crate::app::ui::controls::{self, Field, button};
use crate::app::ui::frame::Frame;
use crate::app::ui::{Dialog, Gui};
use crate::rules::{GameKind, Seat};
use crate::store::{Day, Order, Query, Standing};

/// As they are typed and chosen.
#[derive(Resource, Default)]
pub struct Filters {
    pub words: String,
    kind: Option<GameKind>,
    standing: Option<Standing>,
    dates: [String; 2],
    order: Order,
}

impl Filters {
    pub fn query(&self) -> Query {
        let Self { kind, standing, order, .. } = *self;
        let [from, until] = self.dates.each_ref().map(|text| Day::read(text));
        Query { shelf: None, words: self.words.trim().into(), kind, standing, from, until, order }
    }

    /// Whether something that is out of sight leaves games out.
    pub fn is_on(&self) -> bool {
        Query { words: String::new(), ..self.query() }.is_narrow()
    }
}

pub fn dialog(gui: Res<Gui>, filters: ResMut<Filters>, mut dialog: ResMut<Dialog>) {
    if *dialog != Dialog::Filter {
        return;
    }
    let (filters, buttons) =
        (filters.into_inner(), &[(button("Done"), None), (button("Clear"), Some(()))]);
    let reply = Frame { title: "Filter and sort", width: 620.0, buttons }.show(&gui, |ui| {
        let kinds = GameKind::ALL.iter().map(|&kind| (Some(kind), kind.title()));
        controls::choice(
            ui,
            "Game",
            &mut filters.kind,
            [(None, "Any game")].into_iter().chain(kinds),
        );
        let results = [
            (None, "Any result"),
            (Some(Standing::Won(Seat(0))), "Player 1 won"),
            (Some(Standing::Won(Seat(1))), "Player 2 won"),
            (Some(Standing::Drawn), "Drawn"),
            (Some(Standing::Unfinished), "Unfinished"),
        ];
        controls::choice(ui, "Result", &mut filters.standing, results);
        ui.columns(2, |columns| {
            let fields = ["From", "Until"].into_iter().zip(&mut filters.dates);
            for (ui, (label, text)) in columns.iter_mut().zip(fields) {
                controls::heading(ui, label);
                let is_typing =
                    Field { label: label.into(), hint: "Year or date".into(), limit: 12 }
                        .show(ui, text)
                        .has_focus();
                if !is_typing && !text.trim().is_empty() && Day::read(text).is_none() {
                    controls::warning(ui, "Begin with a year, in four digits.");
                }
            }
        });
        let orders = [
            (Order::Recent, "As saved"),
            (Order::Newest, "Newest"),
            (Order::Oldest, "Oldest"),
            (Order::Players, "By player"),
            (Order::Longest, "Longest"),
        ];
        controls::choice(ui, "Order", &mut filters.order, orders);
    });
    if reply.closing(&mut dialog).is_some() {
        *filters = Filters { words: std::mem::take(&mut filters.words), ..default() };
    }
}
