//! The ballot's card, with its countdown and bars, and the invitation under it.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};

use super::{GameView, Slots};
use crate::app::styles::PlayerStyles;
use crate::app::theme::{TOUCH, Theme, size};
use crate::app::ui::carve::Carve;
use crate::app::ui::controls::{self, button};
use crate::app::ui::{Dialog, Gui, room, text};
use crate::app::voting::{BallotAction, OpenBallot, Poll, Room, VoteCounts};
use crate::app::words::count;

const BAR_PITCH: f32 = 30.0;

pub fn invitation(
    gui: Res<Gui>,
    view: GameView,
    room: NonSend<Room>,
    mut slots: ResMut<Slots>,
    mut dialog: ResMut<Dialog>,
) {
    if !room.is_wanted() || !view.activity().is_live() || slots.detail.height() < 230.0 {
        return;
    }
    let height = (slots.detail.height() * 0.38).min(150.0);
    let area = slots.detail.take_bottom(height, 10.0);
    let ui = &mut gui.region("invitation", area);
    controls::card(ui, area);
    room::invitation(ui, area.shrink(12.0), &room);
    if controls::target(ui, area, "The room", true).clicked() {
        *dialog = Dialog::Room;
    }
}

pub fn ballot(
    gui: Res<Gui>,
    view: GameView,
    styles: Res<PlayerStyles>,
    poll: Res<Poll>,
    counts: Res<VoteCounts>,
    mut slots: ResMut<Slots>,
    mut actions: MessageWriter<BallotAction>,
) {
    let open = poll.open.as_ref().filter(|ballot| ballot.clock().is_some());
    let is_live = open.is_some() || poll.decided.is_some();
    if (!is_live && counts.summary.is_none()) || slots.detail.height() < 40.0 {
        return;
    }
    // The move list gets the rest, if that is enough to be of use.
    let wanted = if is_live { 260.0 } else { 56.0 + BAR_PITCH * counts.rows.len().min(4) as f32 };
    let height = if wanted + 70.0 > slots.detail.height() { slots.detail.height() } else { wanted };
    let area = slots.detail.take_top(height, 10.0);
    let ui = &mut gui.region("ballot", area);
    controls::card(ui, area);
    let mut rest = area.shrink2(vec2(18.0, if area.height() > 150.0 { 12.0 } else { 4.0 }));
    let voter = view
        .game()
        .played()
        .last()
        .filter(|_| !is_live)
        .map_or(view.record().game().position().mover(), |ply| ply.seat);
    let colour = styles[voter].colour;

    let heading = rest.take_top(30.0, 2.0);
    if let Some(ballot) = open {
        countdown(ui, heading, rest.take_top(8.0, 8.0), ballot, colour);
        if let Some(run) = ballot.choices().iter().find(|choice| choice.taps.is_empty())
            && button(&format!("Vote: {}", run.label)).put(ui, rest.take_bottom(TOUCH, 4.0))
        {
            actions.write(BallotAction::Vote(run.key.clone()));
        }
        if counts.rows.is_empty() && rest.height() > 20.0 {
            let words = match ballot.electorate() {
                Some(_) => "Tap a move on your phone.",
                None => "Take turns to click a move. Each click is a vote.",
            };
            let secrecy =
                if ballot.is_hidden() { " The tallies are hidden until the close." } else { "" };
            text::quiet([words, secrecy].concat()).put(ui, rest, Align2::LEFT_TOP);
        }
    } else if let Some(summary) = &counts.summary {
        text::strong(summary).shrinking_to(12.0).put(ui, heading, Align2::LEFT_CENTER);
    }
    bars(ui, rest, &counts, colour, &styles.theme);
}

fn countdown(ui: &mut Ui, mut heading: Rect, track: Rect, ballot: &OpenBallot, colour: Color32) {
    let Some(clock) = ballot.clock() else { return };
    let seconds = clock.remaining.as_millis().div_ceil(1000);
    let time = if clock.paused {
        "Paused".into()
    } else {
        format!("{}:{:02}", seconds / 60, seconds % 60)
    };
    text::bold(time, size::HEADING).put(ui, heading.take_right(88.0, 4.0), Align2::RIGHT_CENTER);
    let turnout = match ballot.electorate() {
        _ if seconds == 0 && ballot.voted() == 0 => "Waiting for a first vote".into(),
        Some(everyone) => format!(
            "{} of {everyone} {} voted",
            ballot.voted(),
            if ballot.voted() == 1 { "has" } else { "have" }
        ),
        None => count(ballot.voted(), "vote", "votes"),
    };
    text::strong(turnout).shrinking_to(12.0).put(ui, heading, Align2::LEFT_CENTER);
    controls::progress(ui, track, clock.remaining.div_duration_f32(clock.total), colour);
}

fn bars(ui: &mut Ui, mut area: Rect, counts: &VoteCounts, colour: Color32, theme: &Theme) {
    let most = counts.rows.iter().map(|row| row.votes).max().unwrap_or(1) as f32;
    let widest = counts
        .rows
        .iter()
        .take(8)
        .map(|row| text::strong(&row.label).width(ui))
        .fold(52.0, f32::max);
    for row in counts.rows.iter().take((area.height() / BAR_PITCH) as usize) {
        let mut line = area.take_top(BAR_PITCH, 0.0).shrink2(vec2(0.0, 4.0));
        let is_marked = counts.marked.as_ref() == Some(&row.key);
        let label = if is_marked {
            text::strong(&row.label)
        } else {
            text::plain(&row.label).size(size::BUTTON)
        };
        label.put(ui, line.take_left(widest.min(130.0), 10.0), Align2::LEFT_CENTER);
        let share = ui.ctx().animate_value_with_time(
            ui.id().with(&row.key),
            row.votes as f32 / most,
            ui.style().animation_time,
        );
        let bar =
            line.take_left(((line.width() - 48.0) * share).max(8.0), 8.0).shrink2(vec2(0.0, 3.0));
        let strength = if is_marked {
            1.0
        } else if counts.marked.is_some() {
            0.3
        } else {
            0.25 + 0.75 * share
        };
        ui.painter().rect_filled(bar, 5, theme.tint(colour, strength));
        text::strong(row.votes).put(ui, line, Align2::LEFT_CENTER);
    }
}
