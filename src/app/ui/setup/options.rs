//! The set-up's options: the board, who starts, and how a crowd votes.

use bevy_egui::egui::Ui;

use super::draft::Draft;
use crate::app::boards::{PositionText, SetupOption, SetupOptions, board};
use crate::app::settings::Voting;
use crate::app::styles::PlayerStyles;
use crate::app::ui::controls::{self, Field, button};
use crate::app::ui::style::theme;
use crate::rules::{Seat, Setup, Starting};

/// Some of the game's own options.
pub fn show(ui: &mut Ui, draft: &mut Draft, which: fn(SetupOptions) -> Vec<SetupOption>) {
    let setup = &mut draft.lineup.setup;
    board_options(ui, setup, which(board(setup.kind()).options(setup)));
}

pub fn board_options(ui: &mut Ui, setup: &mut Setup, options: Vec<SetupOption>) {
    for option in options {
        match option {
            SetupOption::Choice { heading, alternatives } => {
                controls::choice(ui, heading, setup, alternatives);
            }
            SetupOption::Steppers { heading, steppers } => {
                controls::heading(ui, heading);
                let all = Vec::from_iter(steppers.iter().map(|it| (it.unit, &it.alternatives[..])));
                controls::steppers(ui, setup, &all);
            }
            SetupOption::Note(note) => controls::caption(ui, note),
        }
    }
}

/// How many, in a game that leaves it open.
pub fn players(ui: &mut Ui, draft: &mut Draft) {
    let alternatives = board(draft.kind()).options(&draft.lineup.setup).players;
    if !alternatives.is_empty() {
        controls::choice(ui, "Players", &mut draft.lineup.setup, alternatives);
        draft.lineup.fill_seats();
    }
}

/// Who starts, or from which position.
pub fn start(ui: &mut Ui, draft: &mut Draft) {
    if draft.position.is_none() {
        who_starts(ui, draft);
    }
    let Some(PositionText { name, example, .. }) = board(draft.kind()).position_text() else {
        return;
    };
    let mut is_wanted = draft.position.is_some();
    controls::switch(ui, format!("Start from a position ({name})"), &mut is_wanted);
    draft.position = is_wanted.then(|| draft.position.take().unwrap_or_default());
    if let Some(position) = &mut draft.position {
        Field { label: name.into(), hint: example.into(), limit: 400 }.show(ui, position);
    }
}

fn who_starts(ui: &mut Ui, Draft { lineup, .. }: &mut Draft) {
    let styles = PlayerStyles::new(&lineup.players, *theme(ui));
    let named = |seat| (Some(seat), styles[seat].name.clone());
    match lineup.setup.starting() {
        Starting::Die => {
            let options =
                [(None, "Roll the die".into())].into_iter().chain(styles.seats().map(named));
            controls::choice(ui, "Who starts", &mut lineup.starter, options);
        }
        Starting::FirstSeat => {
            let mut starter = lineup.starter.or(Some(Seat(0)));
            controls::choice(ui, "Who starts", &mut starter, styles.seats().map(named));
            lineup.starter = starter;
        }
        Starting::FixedColour => {
            lineup.starter = None;
            controls::heading(ui, "Who starts");
            let label = format!("{} does. Swap the players", styles[Seat(0)].name);
            if button(&label).known_as("Swap the players").fill(ui)
                && let [first, second] = &mut lineup.players[..]
            {
                std::mem::swap(first, second);
                std::mem::swap(&mut first.colour, &mut second.colour);
            }
        }
    }
}

pub fn ballots(ui: &mut Ui, voting: &mut Voting, seats: usize) {
    let places = [(true, "On phones"), (false, "At this screen")];
    controls::choice(ui, "The crowd votes", &mut voting.phones, places);
    let times =
        [(5, "5 s"), (15, "15 s"), (30, "30 s"), (60, "1 min"), (120, "2 min"), (300, "5 min")];
    controls::choice(ui, "", &mut voting.seconds, times);
    count(ui, voting, seats);
}

/// The recommendation follows the simulated crowds in docs/performance.md.
fn count(ui: &mut Ui, voting: &mut Voting, seats: usize) {
    let counts = [
        ((false, false), "Most votes"),
        ((true, false), "Run-off"),
        ((false, true), "Earned weight"),
        ((true, true), "Both (recommended)"),
    ];
    let can_weigh = voting.can_weigh_votes(seats);
    let mut count = (voting.run_off, voting.weighs_votes(seats));
    let offered = counts.into_iter().filter(|((_, weighs), _)| can_weigh || !weighs);
    controls::choice(ui, "The count", &mut count, offered);
    let (runs_off, weighs) = count;
    voting.run_off = runs_off;
    if can_weigh {
        voting.earned_weight = weighs;
    }
    if runs_off {
        controls::caption(ui, "If no move wins clearly, the room votes again on the leaders.");
    }
    if weighs {
        controls::caption(ui, "Voters whose moves prove good count for more, game after game.");
    }
}
