//! Numbers that stand between a minus button and a plus button.

use bevy_egui::egui::{Ui, Vec2};

use super::button;
use crate::app::theme::TOUCH;
use crate::app::ui::flow::{self, GAP, Places};
use crate::app::ui::text;
use crate::i18n::Phrase;

pub struct NumberStepper<T> {
    /// The number with its unit, such as "5 across". Its message must call the number `$count`.
    pub reading: Phrase,
    pub down: StepperButton<T>,
    pub up: StepperButton<T>,
}

pub struct StepperButton<T> {
    /// What a screen reader calls the button.
    pub name: Phrase,
    /// The value that a click sets. At the end of the range there is none, and the button is off.
    pub leads_to: Option<T>,
}

/// Shows steppers side by side, which all change `value`.
pub fn stepper_row<T: Clone>(ui: &mut Ui, value: &mut T, steppers: &[NumberStepper<T>]) {
    // Each stepper has room for three digits, so that the layout stays as its number changes.
    let longest_reading = |stepper: &NumberStepper<T>| stepper.reading.clone().with("count", "000");
    let widest =
        flow::greatest(steppers.iter().map(|it| text::plain(longest_reading(it)).width(ui)));
    let width = ui.available_width();
    let gap = 2.0 * GAP;
    let across = flow::across(width, widest + 2.0 * (TOUCH + GAP), gap, steppers.len());
    let places = Places::grid(width, across, gap, steppers.len(), |_, _| TOUCH).allocate(ui);

    for (area, stepper) in places.zip(steppers) {
        let minus = ("−", &stepper.down, area.with_max_x(area.left() + TOUCH));
        let plus = ("+", &stepper.up, area.with_min_x(area.right() - TOUCH));
        for (sign, StepperButton { name, leads_to }, place) in [minus, plus] {
            let button = button(Phrase::verbatim(sign)).known_as(name).enabled(leads_to.is_some());
            if button.put(ui, place)
                && let Some(next) = leads_to
            {
                value.clone_from(next);
                ui.ctx().request_repaint();
            }
        }
        text::plain(&stepper.reading).centred().put(ui, area.shrink2(Vec2::X * TOUCH));
    }
}
