//! Which commands stand at the foot of the panel, where they stay in view.

use super::{BoardView, GameView};
use crate::app::play::{Replaying, Reviewing};
use crate::app::ui::commands::{CommandSet, Group};
use crate::app::ui::modes::{
    BoardCommand, ConfirmCommand, PlayCommand, RecordCommand, ReplayCommand, ReviewCommand,
    VoteCommand,
};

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
pub fn commands(view: &GameView) -> Group {
    if view.mode.is::<Reviewing>() {
        Group::of([ReviewCommand::NextMistake])
            .and([ReplayCommand::PlayOn])
            .then(ReviewCommand::NextTurningPoint)
    } else if view.mode.is::<Replaying>() && view.record().link_unsent {
        Group::of([RecordCommand::Review]).then(RecordCommand::SendGame)
    } else if view.mode.is::<Replaying>() {
        Group::of([RecordCommand::Review]).and([ReplayCommand::PlayOn]).and([RecordCommand::Study])
    } else {
        commands_in_play(view)
    }
}

fn commands_in_play(view: &GameView) -> Group {
    use PlayCommand::{Hint, OfferDraw, PlayOn, Redo, Resign, Restart, ShowLatest, TakeBack, Undo};
    use VoteCommand::{CloseVote, ExtendVote, PauseVote};
    let record = view.record();
    if !view.shown.is_live(&view.current) {
        Group::of([PlayOn]).then(ShowLatest)
    } else if view.awaits_crowd() {
        // These stay between a crowd's ballots, so that a late "Close vote" never lands on "Restart".
        Group::of([Undo]).and([PauseVote, ExtendVote]).then(CloseVote)
    } else if record.by_link && view.is_own_turn() {
        Group::of([Resign])
    } else if record.link_unsent {
        Group::of([RecordCommand::OpenTheirLink]).then(RecordCommand::SendGame)
    } else if record.by_link {
        Group::of([RecordCommand::SendGame]).then(RecordCommand::OpenTheirLink)
    } else if view.friends.needs_invitation() {
        Group::default().then(RecordCommand::Invite)
    } else if record.has_friend() {
        Group::of([TakeBack, OfferDraw, Resign])
    } else {
        Group::of([Undo, Redo, Hint, Restart])
    }
}
