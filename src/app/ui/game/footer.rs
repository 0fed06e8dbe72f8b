//! Which commands stand at the foot of the panel, where they stay in view.

use super::GameView;
use crate::app::play::Activity;
use crate::app::ui::commands::Group;
use crate::app::ui::commands::UiCommand::*;

/// A replay's steps, which have a line of their own.
pub fn transport(view: &GameView) -> Group {
    let main = (!view.is_reviewing()).then_some(PlayBack);
    Group { commands: vec![StepBack, PlayBack, StepForward, Speed], main }
}

/// The answers to an offer that waits. They go before any other commands, except those for a move
/// that is half made.
pub fn offer(view: &GameView) -> Option<Group> {
    if view.entry.can_stop {
        None
    } else if view.question().is_some() {
        Some(Group::of([Decline]).then(Accept))
    } else if view.has_offered() {
        Some(Group::of([Decline]))
    } else {
        None
    }
}

/// The commands of a game that has no result to show. Those least needed come last.
pub fn commands(view: &GameView) -> Group {
    match view.activity() {
        _ if view.entry.can_stop => Group::of([CancelMove]).then(StopMove),
        Activity::Reviewing => Group::of([NextMistake, PlayOn]).then(NextTurningPoint),
        Activity::Replaying => Group::of([Review, PlayOn, Study]),
        _ if !view.shown.is_live(&view.current) => Group::of([PlayOn]).then(ShowLatest),
        // These commands stay between a crowd's ballots, so that a late "Close vote" never lands on "Restart".
        _ if view.awaits_crowd() => Group::of([Undo, PauseVote, ExtendVote]).then(CloseVote),
        _ if view.record().by_link && view.is_own_turn() => Group::of([Resign]),
        _ if view.record().by_link => Group::of([Join]).then(SendGame),
        _ if view.friends.has_free_seat() => Group::default().then(Invite),
        _ if view.record().has_friend() => Group::of([TakeBack, OfferDraw, Resign]),
        _ => Group::of([Undo, Redo, Hint, Restart]),
    }
}
