//! The choice among a game's variants, on Learn and in the help. It is one row until it is opened.

use bevy_egui::egui::Ui;

use super::controls::{self, button};
use super::row::Row;
use super::text;
use crate::app::platform::Locales;
use crate::app::theme::size;
use crate::i18n::{Phrase, tr};
use crate::rules::{RuleSet, Variant};

#[derive(Default)]
pub struct VariantChoice {
    is_open: bool,
}

impl VariantChoice {
    /// Gives another variant, if the player has just chosen one. It shows nothing for a game that
    /// has no others.
    pub fn show(&mut self, ui: &mut Ui, present: Variant, locales: &Locales) -> Option<Variant> {
        let mut variants = Vec::from(RuleSet::local_first(locales).map(Variant::from));
        variants.dedup();
        if !variants.contains(&present) {
            return None;
        }
        let toggle = button(tr!("learn-other-rules"));
        let lines = vec![text::strong(rules_name(present)).size(size::BODY)];
        let place = Row { lines, trail: toggle.size(ui), ..Row::default() }.show(ui).trail;
        if toggle.put(ui, place) {
            self.is_open = !self.is_open;
        }
        if !self.is_open {
            return None;
        }
        let mut chosen = present;
        controls::choice(ui, "", &mut chosen, variants.into_iter().map(|it| (it, rules_name(it))));
        self.is_open = chosen == present;
        (chosen != present).then_some(chosen)
    }
}

/// Names a variant among the others of its game.
pub fn rules_name(variant: Variant) -> Phrase {
    variant.rules.map_or_else(|| tr!("learn-plain-rules"), RuleSet::phrase)
}
