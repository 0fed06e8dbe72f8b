//! The invitation to a room, and the ballot's card with its countdown and bars.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Color32, Ui, Vec2, vec2};

use super::GameView;
use crate::app::boards::taps::Taps;
use crate::app::styles::PlayerStyles;
use crate::app::theme::{letters_on, size};
use crate::app::ui::commands::{CommandList, Group};
use crate::app::ui::controls::{self, button};
use crate::app::ui::flow::{self, GAP, greatest};
use crate::app::ui::invite::Invitation;
use crate::app::ui::modes::VoteCommand;
use crate::app::ui::row::Row;
use crate::app::ui::{in_view, text};
use crate::app::voting::{BallotAction, OpenBallot, OpenRunOff, Poll, Room, VoteCounts};
use crate::app::words;
use crate::i18n::{Phrase, tr};

#[derive(SystemParam)]
pub struct BallotCard<'w, 's> {
    view: GameView<'w, 's>,
    styles: Res<'w, PlayerStyles>,
    poll: Single<'w, 's, &'static Poll>,
    counts: Res<'w, VoteCounts>,
    taps: Res<'w, Taps>,
    room: NonSend<'w, Room>,
}

impl BallotCard<'_, '_> {
    /// Shows the invitation and the ballot, and returns any vote that was cast with a button.
    pub fn show(
        &self,
        ui: &mut Ui,
        list: &mut CommandList,
        is_roomy: bool,
    ) -> Option<BallotAction> {
        if is_roomy && let Some(entry) = list.get(VoteCommand::Room) {
            let invitation = Invitation::new(&self.room, 108.0, 10.0);
            let area = invitation.row.allocate(ui);
            if controls::card_button(ui, area, entry.label()) {
                list.press(VoteCommand::Room);
            }
            list.place(VoteCommand::Room);
            invitation.put(ui, area);
            list.show(ui, &Group::of([VoteCommand::LockRoom]));
        }

        let open = self.poll.open.as_ref().filter(|ballot| ballot.clock().is_some());
        let is_live = open.is_some() || self.poll.decided.is_some();
        if !is_live && self.counts.summary.is_none() {
            return None;
        }
        // A ballot that is over is drawn in the colour of the side that it moved.
        let voter = match self.view.game().played().last() {
            Some(last) if !is_live => last.seat,
            _ => self.view.record().game().position().mover(),
        };
        let colour = self.styles[voter].colour;
        controls::card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            if let Some(ballot) = open
                && let Some(run_off) = &ballot.run_off
            {
                countdown(ui, ballot, colour);
                let vote = finalists(ui, ballot, run_off, colour);
                in_view::note(ui, "run-off", ui.min_rect());
                return vote;
            }
            let vote = open.and_then(|ballot| self.open(ui, ballot, colour));
            if open.is_none()
                && let Some(summary) = &self.counts.summary
            {
                text::strong(summary).aloud().show(ui);
            }
            self.bars(ui, colour, if is_live { 6 } else { 4 });
            vote
        })
    }

    fn open(&self, ui: &mut Ui, ballot: &OpenBallot, colour: Color32) -> Option<BallotAction> {
        countdown(ui, ballot, colour);
        let run = ballot.choices().iter().find(|choice| choice.taps.is_empty());
        let mut vote = None;
        if let Some(run) = run
            && button(tr!("ballot-vote-button", choice = &run.label)).fill(ui)
        {
            vote = Some(BallotAction::Vote(run.key.clone()));
        }
        if self.counts.rows.is_empty() {
            let pointer = self.taps.pointer_kind();
            controls::caption(ui, how_to_vote(ballot).with("pointer", pointer));
        }
        vote
    }

    /// Shows bars for the leading moves: as many as there is room for, but no fewer than three.
    fn bars(&self, ui: &mut Ui, colour: Color32, most_rows: usize) {
        let counts = &*self.counts;
        let most = counts.rows.iter().map(|row| row.votes).max().unwrap_or(1);
        let figure = text::strong(most).extent(ui) + Vec2::X * GAP;
        let room = (ui.available_height() / (figure.y + ui.spacing().item_spacing.y)) as usize;
        let rows = &counts.rows[..counts.rows.len().min(room.clamp(3, most_rows))];
        let widest = greatest(rows.iter().map(|row| text::strong(&row.label).width(ui)));
        let column = widest.min(ui.available_width() / 2.0);
        for row in rows {
            let is_marked = counts.marked.as_ref() == Some(&row.key);
            let label = if is_marked { text::strong(&row.label) } else { text::plain(&row.label) };
            let label = label.size(size::BUTTON);
            let line = flow::strip(ui, label.height(ui, column));
            label.put(ui, line.with_max_x(line.left() + column));
            let id = ui.id().with(&row.key);
            let seconds = ui.style().animation_time;
            let share =
                ui.ctx().animate_value_with_time(id, row.votes as f32 / most as f32, seconds);
            let track = line.with_min_x(line.left() + column + GAP);
            let bar =
                track.with_max_x(track.left() + ((track.width() - figure.x) * share).max(GAP));
            let strength = match &counts.marked {
                _ if is_marked => 1.0,
                Some(_) => 0.3,
                None => 0.25 + 0.75 * share,
            };
            let fill = self.styles.theme.tint(colour, strength);
            ui.painter().rect_filled(bar.shrink2(Vec2::Y * 2.0), 5, fill);
            text::strong(row.votes).put(ui, line.with_min_x(bar.right() + GAP / 2.0));
        }
    }
}

fn how_to_vote(ballot: &OpenBallot) -> Phrase {
    let has_phones = ballot.electorate().is_some();
    let how = if has_phones { tr!("ballot-how-on-phones") } else { tr!("ballot-how-at-screen") };
    if ballot.is_hidden() { tr!("ballot-how-with-hidden-tallies", how = how) } else { how }
}

/// Shows a button for each finalist of a run-off, with what it leads to and, unless they are
/// hidden, its votes.
fn finalists(
    ui: &mut Ui,
    ballot: &OpenBallot,
    run_off: &OpenRunOff,
    colour: Color32,
) -> Option<BallotAction> {
    let mut vote = None;
    let side = text::enlarged(ui, 28.0);
    for (finalist, votes) in run_off.finalists.iter().zip(ballot.counts()) {
        let figure = (!ballot.is_hidden()).then(|| text::bold(votes, size::NAME).right());
        let row = Row {
            lead: Vec2::splat(side),
            lines: vec![
                text::strong(&finalist.name),
                text::plain(&finalist.leads_to).size(size::SMALL),
            ],
            trail: figure.as_ref().map_or(Vec2::ZERO, |figure| figure.extent(ui)),
            padding: vec2(10.0, 4.0),
        };
        let area = row.allocate(ui);
        let name = tr!(
            "ballot-vote-for-finalist",
            finalist = finalist.name.clone(),
            outcome = finalist.leads_to.clone()
        );
        if button(Phrase::verbatim("")).known_as(name).put(ui, area) {
            vote = Some(BallotAction::Vote(finalist.key.clone()));
        }
        let ends = row.paint(ui, area);
        ui.painter().circle_filled(ends.lead.center(), side / 2.0, colour);
        text::stamp(ui, ends.lead.center(), 0.58 * side, finalist.letter, letters_on(colour));
        if let Some(figure) = figure {
            figure.put(ui, ends.trail);
        }
    }
    vote
}

fn countdown(ui: &mut Ui, ballot: &OpenBallot, colour: Color32) {
    let Some(clock) = ballot.clock() else { return };
    let voted = ballot.voted();
    let time = if clock.paused {
        tr!("ballot-paused")
    } else {
        Phrase::verbatim(words::countdown(clock.remaining))
    };
    let mut turnout = match ballot.electorate() {
        _ if clock.remaining.is_zero() && voted == 0 => tr!("ballot-no-vote-yet"),
        Some(all) => tr!("ballot-turnout", voted = voted, all = all),
        None => tr!("ballot-votes", count = voted),
    };
    if ballot.run_off.is_some() {
        turnout = tr!("ballot-run-off-turnout", turnout = turnout);
    }
    let time = text::bold(time, size::HEADING).right();
    let row = Row { lines: vec![text::strong(turnout)], trail: time.extent(ui), ..Row::default() };
    let place = row.show(ui).trail;
    time.put(ui, place);
    let track = flow::strip(ui, 8.0);
    controls::progress(ui, track, clock.remaining.div_duration_f32(clock.total), colour);
}
