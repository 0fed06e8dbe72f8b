//! The commands of a game that a crowd is playing.

use bevy::prelude::*;

use crate::app::play::Playing;
use crate::app::ui::Dialog;
use crate::app::ui::commands::{
    About, CommandList, CommandOffer, CommandSection, CommandSet, command_set,
};
use crate::app::ui::icon::Icon;
use crate::app::ui::view::GameView;
use crate::app::voting::{BallotAction, Poll, Room};
use crate::i18n::tr;

command_set! {
    pub enum VoteCommand {
        Room,
        /// Locks or unlocks the room.
        LockRoom,
        PauseVote,
        ExtendVote,
        CloseVote,
    }
}

impl CommandSet for VoteCommand {
    fn about(self) -> About {
        let about = |label, tooltip| About::new(CommandSection::Vote, label, tooltip);
        match self {
            Self::Room => {
                about(tr!("command-room"), tr!("command-room-tip")).icon(Icon::USERS_THREE)
            }
            Self::LockRoom => about(tr!("command-lock-room"), tr!("command-lock-room-tip"))
                .icon(Icon::LOCK_SIMPLE),
            Self::PauseVote => {
                about(tr!("command-pause-or-resume-vote"), tr!("command-pause-or-resume-vote-tip"))
                    .icon(Icon::PAUSE)
            }
            Self::ExtendVote => {
                about(tr!("command-extend-vote"), tr!("command-extend-vote-tip")).icon(Icon::TIMER)
            }
            Self::CloseVote => {
                about(tr!("command-close-vote"), tr!("command-close-vote-tip")).icon(Icon::CHECK)
            }
        }
    }
}

pub fn offer(
    poll: Single<&Poll, With<Playing>>,
    view: GameView,
    room: NonSend<Room>,
    mut list: ResMut<CommandList>,
) {
    let hosts_crowd = room.is_for(&view.current.id);
    let is_locked = room.connection().is_some_and(|connection| connection.is_locked());
    let is_voting = view.awaits_crowd();
    let is_paused = poll.open.as_ref().is_some_and(|ballot| ballot.is_paused_by_host);

    list.offer(|command| match command {
        VoteCommand::Room => CommandOffer::opening(Dialog::Room).when(hosts_crowd),
        VoteCommand::LockRoom => CommandOffer::running(toggle_lock)
            .renamed_if(is_locked, tr!("command-unlock-room"))
            .when(hosts_crowd && view.is_in_play() && room.code().is_some()),
        VoteCommand::PauseVote => CommandOffer::sending(BallotAction::Pause(!is_paused))
            .shown_as(if is_paused {
                tr!("command-resume-vote")
            } else {
                tr!("command-pause-vote")
            })
            .when(is_voting),
        VoteCommand::ExtendVote => CommandOffer::sending(BallotAction::Extend).when(is_voting),
        VoteCommand::CloseVote => {
            CommandOffer::sending(BallotAction::Close).enabled(poll.has_votes()).when(is_voting)
        }
    });
}

fn toggle_lock(mut room: NonSendMut<Room>) {
    if let Some(connection) = room.connection_mut() {
        connection.set_locked(!connection.is_locked());
    }
}
