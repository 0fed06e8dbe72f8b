//! Which commands stand at the foot of the panel, where they stay in view.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::{BoardView, GameView};
use crate::app::play::{Replaying, Reviewing};
use crate::app::ui::commands::{CommandList, CommandSet, Group};
use crate::app::ui::controls::ButtonStyle;
use crate::app::ui::flow::{self, GAP};
use crate::app::ui::layout::{Layout, SIDE_GAP};
use crate::app::ui::modes::{
    BoardCommand, ConfirmCommand, PlayCommand, RecordCommand, ReplayCommand, ReviewCommand,
    VoteCommand,
};
use crate::app::ui::style::theme;

/// A replay's steps, which have a line of their own.
pub fn transport(view: &GameView) -> Group {
    use ReplayCommand::{PlayBack, Speed, StepBack, StepForward};
    let main = view.mode.is::<Replaying>().then_some(PlayBack.id());
    Group { main, ..Group::of([StepBack, PlayBack, StepForward, Speed]) }
}

/// The ways to end a move that could go on. They go before any other commands.
pub fn half_made_move(view: &BoardView) -> Option<Group> {
    view.entry.can_stop.then(|| Group::of([BoardCommand::CancelMove]).then(BoardCommand::StopMove))
}

/// The commands that go before a mode's own: those of a half-made or unconfirmed move, or else the
/// answers to an offer that waits.
pub fn pressing(view: &GameView) -> Option<Group> {
    use RecordCommand::{Accept, Decline};
    if let Some(endings) = half_made_move(view) {
        Some(endings)
    } else if !view.shown.held_moves().is_empty() {
        Some(Group::of([ConfirmCommand::TakeBack]).then(ConfirmCommand::Send))
    } else if view.offer_to_answer().is_some() {
        Some(Group::of([Decline]).then(Accept))
    } else if view.has_offered() {
        Some(Group::of([Decline]))
    } else {
        None
    }
}

/// The commands of a game that has no result to show. Those least needed come last.
pub fn commands(view: &GameView, is_roomy: bool) -> Group {
    if view.mode.is::<Reviewing>() {
        Group::of([ReviewCommand::NextMistake])
            .and([ReplayCommand::PlayOn])
            .then(ReviewCommand::NextTurningPoint)
    } else if view.mode.is::<Replaying>() && view.record().link_unsent {
        Group::of([RecordCommand::Review]).then(RecordCommand::SendGame)
    } else if view.mode.is::<Replaying>() {
        Group::of([RecordCommand::Review]).and([ReplayCommand::PlayOn]).and([RecordCommand::Study])
    } else {
        commands_in_play(view, is_roomy)
    }
}

fn commands_in_play(view: &GameView, is_roomy: bool) -> Group {
    use PlayCommand::{Hint, OfferDraw, PlayOn, Redo, Resign, ShowLatest, TakeBack, Undo};
    use VoteCommand::{CloseVote, ExtendVote, PauseVote};
    let record = view.record();
    if !view.shown.is_live(&view.current) {
        Group::of([PlayOn]).then(ShowLatest)
    } else if view.awaits_crowd() {
        // These stay between a crowd's ballots, so that a late "Close vote" never lands on "Restart".
        Group::of([Undo]).and([PauseVote, ExtendVote]).then(CloseVote)
    } else if record.by_link && view.is_own_turn() {
        tools(Group::of([Resign]), is_roomy)
    } else if record.link_unsent {
        Group::of([RecordCommand::OpenTheirLink]).then(RecordCommand::SendGame)
    } else if record.by_link {
        Group::of([RecordCommand::SendGame]).then(RecordCommand::OpenTheirLink)
    } else if view.friends.needs_invitation() {
        Group::default().then(RecordCommand::Invite)
    } else if record.has_friend() {
        tools(Group::of([TakeBack, OfferDraw, Resign]), is_roomy)
    } else if is_roomy {
        tools(Group::of([Undo, Redo, Hint]), is_roomy)
    } else {
        tools(Group::of([Undo, Hint]), is_roomy)
    }
}

/// Gives icons to commands of which none is the main thing to do. On a phone they make a toolbar,
/// which has Flip too and ends with More.
fn tools(group: Group, is_roomy: bool) -> Group {
    if is_roomy {
        group.styled(ButtonStyle::IconBeside)
    } else {
        group.and([BoardCommand::Flip]).styled(ButtonStyle::IconAbove)
    }
}

fn is_toolbar(group: &Group) -> bool {
    group.style == ButtonStyle::IconAbove
}

/// Whether the panel's foot is a toolbar now, so that the top bar needs no More.
pub fn has_toolbar(view: &GameView, layout: &Layout) -> bool {
    view.mode.is_playing()
        && !view.shows_result()
        && pressing(view).is_none()
        && is_toolbar(&commands(view, layout.is_roomy()))
}

/// The height of the foot, which stays the same as a toolbar and buttons take each other's place.
pub fn height(ui: &Ui, list: &CommandList, layout: &Layout) -> f32 {
    let style = if layout.is_roomy() { ButtonStyle::Boxed } else { ButtonStyle::IconAbove };
    list.size_in_style(ui, BoardCommand::More, style).y
}

/// Puts as much of a group as fits on one line, and cuts that off the bottom of `rest`.
pub fn put(ui: &mut Ui, rest: &mut Rect, group: Group, list: &mut CommandList, layout: &Layout) {
    let width = rest.width();
    let group = if is_toolbar(&group) {
        let more = Group::of([BoardCommand::More]).styled(group.style);
        list.fitted(ui, group, width - list.least_width(ui, &more) - GAP).and(more.commands)
    } else if list.least_width(ui, &group) > width {
        // Icons are given up before commands are.
        list.fitted(ui, group.styled(ButtonStyle::Boxed), width)
    } else {
        group
    };
    let buttons = vec2(width, list.height(ui, &group, width));
    let foot = flow::take_bottom(rest, buttons.y.max(height(ui, list, layout)));
    if layout.is_between_players() && is_toolbar(&group) {
        let band = layout.screen.with_min_y(foot.top() - SIDE_GAP / 2.0);
        ui.painter().rect_filled(band, 0, theme(ui).card);
        ui.painter().hline(band.x_range(), band.top(), (1.0, theme(ui).grid));
    }
    list.put(ui, Rect::from_center_size(foot.center(), buttons), &group);
}
