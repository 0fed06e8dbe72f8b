//! The set-up's time control.

use bevy_egui::egui::Ui;

use super::draft::Draft;
use crate::app::ui::controls;
use crate::record::TimeControl;

const USUAL: [TimeControl; 3] =
    [TimeControl::new(3, 2), TimeControl::new(5, 3), TimeControl::new(10, 0)];
const FIRST_OTHER: TimeControl = TimeControl::new(15, 10);
const MOST_MINUTES: u8 = 180;
const MOST_INCREMENT: u8 = 60;

#[derive(Clone, Copy, PartialEq)]
enum Pick {
    Usual(Option<TimeControl>),
    Other,
}

pub fn choose(ui: &mut Ui, draft: &mut Draft) {
    if !draft.lineup.can_be_timed() {
        return;
    }
    let control = &mut draft.lineup.time_control;
    let is_other = draft.has_other_clock || control.is_some_and(|it| !USUAL.contains(&it));
    let mut pick = if is_other { Pick::Other } else { Pick::Usual(*control) };
    let usual = USUAL.map(|it| (Pick::Usual(Some(it)), it.to_string()));
    let none = [(Pick::Usual(None), "None".into())].into_iter();
    controls::choice(
        ui,
        "Clock",
        &mut pick,
        none.chain(usual).chain([(Pick::Other, "Other".into())]),
    );
    draft.has_other_clock = pick == Pick::Other;
    match pick {
        Pick::Usual(usual) => *control = usual,
        Pick::Other => other(ui, control.get_or_insert(FIRST_OTHER)),
    }
}

fn other(ui: &mut Ui, control: &mut TimeControl) {
    // A settings file may hold any time, and the steps only whole minutes.
    let minutes = (control.seconds / 60).clamp(1, MOST_MINUTES.into());
    let increment = control.increment.min(MOST_INCREMENT.into());
    *control = TimeControl::new(minutes, increment);
    let minutes_each = (1..=MOST_MINUTES).map(|it| (TimeControl::new(it.into(), increment), it));
    let increments = (0..=MOST_INCREMENT).map(|it| (TimeControl::new(minutes, it.into()), it));
    let (minutes_each, increments) = (Vec::from_iter(minutes_each), Vec::from_iter(increments));
    controls::steppers(ui, control, &[("min each", &minutes_each), ("s a turn", &increments)]);
}
