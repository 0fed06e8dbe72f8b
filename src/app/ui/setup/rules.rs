//! The choice among a game's rule sets. The likeliest are offered at once, and "More" lists them all.

use bevy_egui::egui::{Align, Ui, vec2};

use crate::app::boards::{RuleChoice, setup_form};
use crate::app::platform::Locales;
use crate::app::ui::flow::GAP;
use crate::app::ui::row::Row;
use crate::app::ui::style::theme;
use crate::app::ui::{controls, text};
use crate::i18n::tr;
use crate::rules::Setup;

const OFFERED_AT_ONCE: usize = 2;

/// What egui remembers of the whole list while it is open.
#[derive(Clone, Copy)]
struct OpenList {
    /// The list stays open only while it is drawn in every pass, so a dialog opens without it.
    last_pass: u64,
    has_been_shown: bool,
}

/// Gives the set-up under other rules, if the player has just chosen any. It shows nothing for a
/// game that has only one rule set.
pub fn choose(ui: &mut Ui, setup: &Setup, locales: &Locales) -> Option<Setup> {
    let choices = setup_form(setup).rule_choices(locales);
    let present = choices.iter().position(|choice| choice.setup == *setup)?;
    let id = ui.id().with("list of rules");
    let pass = ui.ctx().cumulative_pass_nr();
    let open = ui.data(|data| data.get_temp::<OpenList>(id)).filter(|it| it.last_pass + 1 == pass);
    if open.is_some_and(|list| !list.has_been_shown) {
        ui.scroll_to_cursor(Some(Align::TOP));
    }
    controls::heading(ui, tr!("option-rules"));

    let is_open = open.is_some();
    let answer =
        if is_open { show_all(ui, &choices, present) } else { show_few(ui, &choices, present) };
    if is_open != (answer == Answer::More) {
        ui.ctx().request_repaint();
    }
    match answer {
        Answer::More => {
            let list = OpenList { last_pass: pass, has_been_shown: is_open };
            ui.data_mut(|data| data.insert_temp(id, list));
            None
        }
        Answer::Rules(index) => (index != present).then(|| choices[index].setup.clone()),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    /// This is an index into the choices.
    Rules(usize),
    /// The player wants to see the whole list, or has yet to choose from it.
    More,
}

fn show_few(ui: &mut Ui, choices: &[RuleChoice], present: usize) -> Answer {
    let mut options = Vec::new();
    for (index, choice) in choices.iter().enumerate() {
        if index < OFFERED_AT_ONCE || index == present {
            options.push((Answer::Rules(index), choice.name.clone()));
        }
    }
    options.push((Answer::More, tr!("option-more-rules")));
    let mut answer = Answer::Rules(present);
    controls::choice(ui, "", &mut answer, options);
    controls::caption(ui, &choices[present].summary);
    answer
}

fn show_all(ui: &mut Ui, choices: &[RuleChoice], present: usize) -> Answer {
    let mut answer = Answer::More;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        for (index, RuleChoice { name, summary, .. }) in choices.iter().enumerate() {
            let lines = vec![text::strong(name), text::quiet(summary)];
            let row = Row { lines, padding: vec2(12.0, 7.0), ..Row::default() };
            let area = row.allocate(ui);
            if controls::tile(ui, area, name.clone(), index == present, theme(ui).grid) {
                answer = Answer::Rules(index);
            }
            // The summary is a label, so that a screen reader finds it beside the name.
            row.put(ui, area);
        }
    });
    answer
}
